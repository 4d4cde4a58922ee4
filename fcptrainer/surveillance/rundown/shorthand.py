# ruff: noqa: RUF001
"""What operators write for "I could not see it", and for "as above"."""

import re
import unicodedata
from itertools import filterfalse

_DASHES = str.maketrans("‐‑‒–—―−’×", "-------'x", "\ufe0e\ufe0f\u200b\ufeff")
_SHOWN = (
    "seen?|shown?|showed|visible|visual|vis|viewed|view|known|exposed|revealed|turned(?: over| up)?"
    "|read(?:able)?|legible|clear|recorded|observed|available|captured|sure|tell|determine|id"
    "|identify|(?:on|in) (?:camera|cam|video|tape|view|frame|shot)|video|coverage|footage|data|info"
)
_NOT = "not?|never|did ?n[o']?t|(?:can|could) ?n?[o']?t|(?:unable|not able) to"
UNSEEN_WORDS = (
    rf"(?:cards? )?(?:(?:{_NOT})[ _-]?(?:be )?(?:{_SHOWN})"
    r"|muck(?:ed|s)?|mkd|toss(?:ed)?|rack(?:ed)?|fold(?:ed|s)?|discard(?:ed)?|thrown(?: in| away)?"
    r"|scooped|swept|collected|killed|dead|burne?[dt]|hidden|covered|concealed|blocked"
    r"|obscured|obstructed|blurr(?:ed|y)|glare|illegible|missed|missing|none|null|nil|blank"
    r"|un(?:seen|shown|known|kn?|clear|readable|exposed|revealed|sure|available|determined)"
    r"|(?:face[ -]?)?down|(?:off|out of)[ -](?:camera|cam|screen|view|frame|shot|sight)"
    r"|#?n ?[/.]? ?[asvk]|f/?d|dns|cns|utd|tbd)\.?"
)
_UNSEEN = re.compile(rf"(?:{UNSEEN_WORDS}|[-?x*_./\\#…,;:()\[\] ])*+")
_DITTO = re.compile(
    r"(?i)[-–— ]*(?:[\"“”„″〃^↑]|['’′]{2}|,,)[-–—\"“”„″〃^↑'’′ ]*|do\.|s/a"
    r"|(?:ditto|idem|same|(?:same |see )?(?:as )?(?:above|before|prev(?:ious)?))\.?"
)
_NO_NAME = re.compile(r"[-? ]*|n/[as]|unk(?:nown)?\.?|not (?:seen|known)")
_LONGEST = 200


def simplified(text: str) -> str:
    """In lower case, with single spaces and one kind of dash."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).translate(_DASHES)
    return " ".join(text.lower().split())


def is_unseen(text: str) -> bool:
    """A blank is too."""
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
