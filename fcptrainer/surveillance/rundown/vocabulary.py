# ruff: noqa: RUF001
"""What operators write for an action, a result, an empty seat, "not seen" and "as above".

Finding a sheet's layout and checking its cells both go by these. Hands' names are in `hand_names`.
"""

import re
import unicodedata
from enum import Enum, auto
from functools import lru_cache
from itertools import filterfalse


class Result(Enum):
    WON = auto()
    LOST = auto()
    FOLDED = auto()
    PUSHED = auto()


_FOLD_WORDS = r"fo?ld(?:s|ed)?"
_RAISE_WORDS = r"raise[sd]?|play(?:s|ed)?|bets?|r|p"
WON_WORDS, LOST_WORDS = r"w|w[io]n", r"l|los[set]{1,2}"  # which may stand beside an amount

_FOLD = re.compile(rf"(?i)(?:f|{_FOLD_WORDS})\.*")
_RAISE = re.compile(rf"(?i)(?:{_RAISE_WORDS})\b.*|[rx×] ?[1-4]|[1-4] ?[x×]")
# In the column for the action, more words will do. Elsewhere they may be a header or an initial.
_FOLD_AS_ACTION = re.compile(r"pass(?:e[sd])?|no?|no (?:play|bet|raise)|out|surrender(?:ed)?")
RAISE_AS_ACTION = re.compile(rf"(?:{_RAISE_WORDS}|b)(?![a-z]{{2}})[ _:-]*")  # before its size
YES_AS_ACTION = ("y", "yes", "in", "✓", "✔")

_RESULTS = {
    Result.WON: re.compile(rf"{WON_WORDS}|wins|winner|paid|\+|player(?: wins)?|dnq|nq"),
    Result.LOST: re.compile(rf"{LOST_WORDS}|loser|dealer(?: wins)?|house"),
    Result.FOLDED: _FOLD,
    Result.PUSHED: re.compile(r"p|push(?:ed)?|t|tied?|draw|even|stand-?off"),
}
_NOBODY = re.compile(r"(?i)empty|vacant|open|(?:sat|sits|sitting) out|out|no (?:bet|player)|away")

_DASHES = str.maketrans("‐‑‒–—―−’×", "-------'x", "\ufe0e\ufe0f\u200b\ufeff")
_SHOWN = (
    "seen?|shown?|showed|visible|visual|vis|viewed|view|known|exposed|revealed|turned(?: over| up)?"
    "|read(?:able)?|legible|clear|recorded|observed|available|captured|sure|tell|determine|id"
    "|identify|(?:on|in) (?:camera|cam|video|tape|view|frame|shot)|video|coverage|footage|data|info"
)
_NOT = "not?|never|did ?n[o']?t|(?:can|could) ?n?[o']?t|(?:unable|not able) to"
UNSEEN_WORDS = (
    rf"(?:cards? )?(?:(?:{_NOT})[ _-]?(?:be )?(?:{_SHOWN})"
    rf"|muck(?:ed|s)?|mkd|toss(?:ed)?|rack(?:ed)?|{_FOLD_WORDS}|discard(?:ed)?|thrown(?: in| away)?"
    r"|scooped|swept|collected|killed|dead|burne?[dt]|hidden|covered|concealed|blocked"
    r"|obscured|obstructed|blurr(?:ed|y)|glare|illegible|missed|missing|none|null|nil|blank"
    r"|un(?:seen|shown|known|kn?|clear|readable|exposed|revealed|sure|available|determined)"
    r"|(?:face[ -]?)?down|(?:off|out of)[ -](?:camera|cam|screen|view|frame|shot|sight)"
    r"|#?n ?[/.]? ?[asvk]|f/?d|dns|cns|utd|tbd)\.?"
)
_UNSEEN = re.compile(rf"(?:{UNSEEN_WORDS}|[-?x*_./\\#…,;:()\[\] ])*+")
_DITTO = re.compile(
    r"(?i)[-–— ]*(?:[\"“”„″〃^↑]|['’′]{2}|,,)[-–—\"“”„″〃^↑'’′ ]*|do\.|s/a|saa"
    r"|(?:ditto|idem|same|(?:same |see )?(?:as )?(?:above|before|prev(?:ious)?))\.?"
)
_NO_NAME = re.compile(r"[-? ]*|n/[as]|unk(?:nown)?\.?|not (?:seen|known)")
_LONGEST = 200


def simplified(text: str) -> str:
    """In lower case, with single spaces and one kind of dash."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).translate(_DASHES)
    return " ".join(text.lower().split())


def is_fold(text: str) -> bool:
    """Whether it says "fold" in whichever column it stands."""
    return _FOLD.fullmatch(text) is not None


def is_fold_as_action(text: str) -> bool:
    """Whether it says "fold", given that it tells what a player did: "no" then does too."""
    word = simplified(text).rstrip(".")
    return is_fold(word) or _FOLD_AS_ACTION.fullmatch(word) is not None


def is_action(text: str) -> bool:
    """Whether it says "fold" or "raise" in whichever column it stands."""
    return is_fold(text) or _RAISE.fullmatch(text) is not None


def result_named(text: str) -> Result | None:
    word = simplified(text).rstrip(".")
    return next((result for result, words in _RESULTS.items() if words.fullmatch(word)), None)


def is_result(text: str) -> bool:
    return result_named(text) is not None


def is_nobody(text: str) -> bool:
    """Whether it says that a seat is empty."""
    return _NOBODY.fullmatch(text) is not None


@lru_cache(maxsize=1024)
def seat_named(text: str) -> str:
    """`Seat 3` for that, `S3` or `seat #03`; empty if it is not a seat's name."""
    number = re.fullmatch(r"(?i)(?:s|seat|spot|box)[ #]*0?([0-9]{1,2})", text)
    return f"Seat {number[1]}" if number else ""


def is_dash(text: str) -> bool:
    return set(simplified(text)) == {"-"}


def is_unseen(text: str) -> bool:
    """Whether it says "I could not see it", as a blank does too."""
    return _says(_UNSEEN, text)


def is_ditto(text: str) -> bool:
    return len(text) <= _LONGEST and _DITTO.fullmatch(text.strip()) is not None


def dittos_in(texts: set[str]) -> set[str]:
    return set(filter(is_ditto, filterfalse(re.compile(r"\d").search, texts)))


def names_no_one(text: str) -> bool:
    """Fewer words count than for cards, since a dealer may be called X, or Na."""
    return _says(_NO_NAME, text)


def _says(words: re.Pattern[str], text: str) -> bool:
    return len(text) <= _LONGEST and words.fullmatch(simplified(text)) is not None
