"""The order of five-card hands, in plain Python."""

from bisect import bisect_left
from collections import Counter
from functools import cache
from itertools import combinations, combinations_with_replacement

from fcpengine.cards import ACE, RANKS, plural
from fcpengine.errors import InputError, quoted

CATEGORIES = (
    *("High card", "Pair", "Two pair", "Three of a kind", "Straight"),
    *("Flush", "Full house", "Four of a kind", "Straight flush"),
)
STRAIGHT, FLUSH, FULL_HOUSE, QUADS, STRAIGHT_FLUSH = range(4, 9)
BOARD_CARDS, HOLE_CARDS = 5, 2

Value = tuple[int, tuple[int, ...]]  # the category, and the ranks with the most telling first

_BY_SHAPE = {(2, 1, 1, 1): 1, (2, 2, 1): 2, (3, 1, 1): 3, (3, 2): FULL_HOUSE, (4, 1): QUADS}


def value_of_ranks(ranks: tuple[int, ...], suited: bool) -> Value:
    counts = Counter(ranks)
    ordered = tuple(sorted(ranks, key=lambda rank: (counts[rank], rank), reverse=True))
    if len(counts) < 5:
        return _BY_SHAPE[tuple(sorted(counts.values(), reverse=True))], ordered
    if ordered == (ACE, 3, 2, 1, 0):
        ordered = (3, 2, 1, 0, ACE)
    elif ordered[0] - ordered[4] != 4:
        return (FLUSH if suited else 0), ordered
    return (STRAIGHT_FLUSH if suited else STRAIGHT), ordered


@cache
def all_values() -> list[Value]:
    """All 7,462, weakest first. A strength is a place in this list."""
    mixed = (r for r in combinations_with_replacement(range(13), 5) if r[0] != r[4])
    suited = (value_of_ranks(ranks, True) for ranks in combinations(range(13), 5))
    return sorted([*(value_of_ranks(ranks, False) for ranks in mixed), *suited])


def strength_of_ranks(ranks: tuple[int, ...], suited: bool) -> int:
    return bisect_left(all_values(), value_of_ranks(ranks, suited))


def first_strength(category: int, *ranks: int) -> int:
    return bisect_left(all_values(), (category, ranks))


def parse_minimum(text: str) -> Value:
    """A jackpot's least hand, by its ranks: `AAAJJ` for a full house, or `2222` for quads."""
    letters = "".join(text.upper().replace("10", "T").replace("-", " ").split())
    ranks = tuple(RANKS.find(letter) for letter in letters[:6])
    if -1 not in ranks and len(ranks) == 4 and len(set(ranks)) == 1:
        return QUADS, ranks
    if -1 not in ranks and sorted(Counter(ranks).values()) == [2, 3]:
        return value_of_ranks(ranks, False)
    raise InputError(f"{quoted(text)} is not a full house or four of a kind, like AAAJJ or 2222")


def minimum_name(value: Value) -> str:
    category, ranks = value
    return (
        f"quad {plural(ranks[0])}"
        if category == QUADS
        else f"{plural(ranks[0])} full of {plural(ranks[3])}"
    )
