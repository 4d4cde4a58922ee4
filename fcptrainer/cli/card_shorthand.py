"""A Four Card Poker card's rows in release 1.0's shorthand, which programs read from the JSON."""

import re
from collections.abc import Callable

_RANK = r"(\d+|[JQKA])"
# In order.
_REWORDINGS: tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...] = (
    (r"\b(jack|queen|king|ace)s?\b", lambda found: found[1][0].upper()),
    (r"^(Pair of \d+)s(?: to (\w))?", lambda found: "–".join(filter(None, found.groups()))),
    (rf", {_RANK} (?:to|or) A high", r", top \1 or higher"),
    (rf", {_RANK} (?:to|or) {_RANK} high", r", top \1–\2"),
    (rf", {_RANK} high", r", top \1"),
    ("second-highest card", "second"),
    ("at most 1 match", "0–1 matches"),
    ("2 or more matches", "2+ matches"),
    (r"(?<=, )a match(?=,)", "1+ matches"),
)


def row_shorthand(dealer: str) -> str:
    for words, shorthand in _REWORDINGS:
        dealer = re.sub(words, shorthand, dealer)
    return dealer


def line_shorthand(weakest: str) -> str:
    return weakest.replace("as high as", "of").replace(" his ", " the ").replace("-highest", "")
