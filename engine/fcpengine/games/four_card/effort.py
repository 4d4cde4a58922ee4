"""The cost of each of the two ways to count in `wins.py`."""

from functools import cache
from math import comb

from fcpengine.games.four_card.rules import DEALER_CARDS

_DEALS_PER_LOOKUP = 3  # measured: a look-up costs about as much as this many dealt hands
_WORTH_LOADING = 50_000  # dealt hands


def dealing_is_quicker(known: int, blocked: int, rows: int) -> bool:
    """By enough to be worth loading a second kernel."""
    by_lookup, by_dealing = _efforts(known, blocked)
    return rows * (by_lookup - by_dealing) > _WORTH_LOADING


def effort(known: int, blocked: int) -> int:
    """The cost of one count by the quicker method, in dealt hands."""
    return min(_efforts(known, blocked))


@cache
def _efforts(known: int, blocked: int) -> tuple[int, int]:
    hidden = DEALER_CARDS - known
    lookups = sum(comb(blocked, size) for size in range(hidden + 1))
    return _DEALS_PER_LOOKUP * lookups, comb(52 - known - blocked, hidden)
