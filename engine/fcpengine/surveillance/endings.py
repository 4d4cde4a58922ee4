"""The ways that a round could have ended, given what the record says of the two hands.

A set of strengths is an int with a bit for each. It never lacks one that the hand could have, but
may hold one that it could not: the cards of other hands are not ruled out, for one.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import combinations, pairwise
from typing import NamedTuple

from fcpengine.cards import RANKS, SUITS, rank_of, suit_of
from fcpengine.game import Game
from fcpengine.hands import HandCategory, HandOrder
from fcpengine.rules import Outcome
from fcpengine.surveillance.record import Holding, rank_in

Ranks = tuple[int, ...]  # in increasing order


class Ending(NamedTuple):
    """All that a pay-out takes from the cards."""

    outcome: Outcome  # after a fold, how it would have ended
    category: HandCategory  # the player's
    lines: tuple[int, ...]  # of each side bet's table


def strengths_of(holding: Holding, hands: HandOrder) -> int:
    anything = _span(0, len(hands.values))
    named = _span(holding.named.start, holding.named.stop) if holding.named else anything
    ranks: list[int] = []
    suits: list[list[int]] = [[] for _ in SUITS]
    for read in holding.reads:
        if (rank := rank_in(read)) is not None:
            ranks.append(rank)
        if read and not read.is_partial:
            suits[suit_of(read.value)].append(rank_of(read.value))
    if not ranks:
        return named
    longest, unsuited = max(suits, key=len), len(holding.reads) - sum(map(len, suits))
    may_flush = unsuited > 0 and len(longest) + unsuited >= hands.size
    held = _from_ranks(hands, tuple(sorted(ranks)), len(holding.reads), may_flush)
    if len(set(longest)) >= hands.size:
        held = _at_least(held, _best(hands, tuple(sorted(set(longest))), True))
    # Where the record contradicts itself, either part of it may be right.
    return (held & named if holding.named else held) or held | named


@lru_cache(maxsize=65536)
def endings_of(game: Game, mine: int, theirs: int) -> frozenset[Ending]:
    return frozenset(
        Ending(
            game.outcome(player, dealer),
            game.hands.values[player].category,
            tuple([bet.line(player, dealer) for bet in game.side_bets]),
        )
        for player, dealer in _telling_pairs(game, mine, theirs)
    )


def _telling_pairs(game: Game, mine: int, theirs: int) -> Iterator[tuple[int, int]]:
    """Within one band on each side, only who wins matters: try the best, the worst and a tie."""
    for low, high, players in _bands(game, mine):
        for their_low, their_high, dealers in _bands(game, theirs):
            yield from {(high, their_low), (low, their_high)}
            if shared := players & dealers:
                yield shared.bit_length() - 1, shared.bit_length() - 1


@lru_cache(maxsize=65536)
def _bands(game: Game, strengths: int) -> list[tuple[int, int, int]]:
    """The set, cut wherever a pay changes: each part's weakest and strongest, and the part."""
    parts = (strengths & span for span in _spans(game))
    return [
        ((part & -part).bit_length() - 1, part.bit_length() - 1, part) for part in parts if part
    ]


@lru_cache(maxsize=64)
def _spans(game: Game) -> list[int]:
    floors = (floor for bet in game.side_bets for floor in bet.floors)
    return [
        _span(*ends) for ends in pairwise(sorted({*game.hands.starts, game.qualifier, *floors}))
    ]


@cache
def _from_ranks(hands: HandOrder, ranks: Ranks, size: int, may_flush: bool) -> int:
    """Of a hand of `size` cards that has these ranks among them."""
    strengths = 0
    if len(ranks) < size:
        for rank in range(len(RANKS)):
            strengths |= _from_ranks(hands, tuple(sorted((*ranks, rank))), size, may_flush)
    elif max(map(ranks.count, ranks)) <= len(SUITS):
        plain = _best(hands, ranks, False)
        for suited in combinations(sorted(set(ranks)) if may_flush else (), hands.size):
            strengths |= 1 << max(plain, _best(hands, suited, True))
        strengths |= 1 << plain
    return strengths


@cache
def _best(hands: HandOrder, ranks: Ranks, suited: bool) -> int:
    if len(ranks) == hands.size:
        return hands.strength_of_ranks(ranks, suited)
    return max(_best(hands, fewer, suited) for fewer in combinations(ranks, len(ranks) - 1))


def _span(start: int, stop: int) -> int:
    return (1 << stop) - (1 << start)


def _at_least(strengths: int, floor: int) -> int:
    above = strengths >> floor << floor
    return above if above == strengths else above | 1 << floor
