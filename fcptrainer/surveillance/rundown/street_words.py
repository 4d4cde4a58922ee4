"""What operators write for play on several streets: `check, check, fold`, or `bet flop`."""

import re

from fcpengine.game import Game

# For each street: how it is written here, and the other ways to write it.
_NAMES = {
    "pre-flop": r"pre[ -]?flop|pre|pf|before(?: the)? flop",
    "flop": r"(?:post[ -]?)?flop",
    "river": r"(?:turn ?(?:/|and|&) ?)?river|turn",
}
STREET_NAMES = tuple(_NAMES)
_STREETS = [
    re.compile(rf"\(?\b(?:(?:on|at|after) )?(?:the )?(?:{x})\b\)?") for x in _NAMES.values()
]
_CHECK = r"che?c?k(?:s|ed)?|ck"
_CHECKED = re.compile(rf"(?:{_CHECK})\b[ ,;/>-]*(?:then )?|[ckx](?:[ ,;/>-]+(?=\D|\d ?x)|[,;/>-]+)")


def is_check(word: str) -> bool:
    """`word` is `simplified`."""
    return re.fullmatch(_CHECK, word) is not None


def checks_in(word: str) -> tuple[int, str]:
    """How many checks a `simplified` action begins with, and the rest of it."""
    checks = 0
    while found := _CHECKED.match(word):
        checks, word = checks + 1, word[found.end() :]
    return checks, word


def street_in(word: str) -> tuple[int | None, str]:
    """The street that a `simplified` action names, from 0, and the rest of it."""
    if re.fullmatch(r"call(?:s|ed)?", word):  # the last bet, which only matches the ante
        return len(_STREETS) - 1, "bet"
    for street, names in enumerate(_STREETS):
        if names.search(word):
            return street, names.sub("", word).strip(" ,:-")
    return None, word


def bets_on(game: Game, street: int) -> range:
    """In antes: any that is larger than a later street allows. Empty past the last street."""
    most = [max(action.stake for action in each.labels) for each in game.streets[street:]]
    largest, later, *_ = *most, 0, 0
    return range(later + 1, largest + 1)
