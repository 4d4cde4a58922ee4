"""The ways that a round could have ended, given what the record says of the two hands.

A set of strengths is an int with a bit for each. It never lacks one that the hand could have, but
may hold one that it could not: the cards of other hands are not ruled out, for one.
"""

from functools import cache, lru_cache
from itertools import combinations, pairwise, product
from typing import NamedTuple

from fcpengine.auditing.record import Holding
from fcpengine.cards import RANKS, SUITS, is_red, rank_of, suit_of
from fcpengine.game import Game
from fcpengine.hands import HandCategory, HandOrder
from fcpengine.reads import Read, ReadKind
from fcpengine.rules import Outcome
from fcpengine.side_bets import SideBet, color_line

Ranks = tuple[int, ...]  # in increasing order


class Ending(NamedTuple):
    """All that a payout takes from the cards."""

    outcome: Outcome  # after a fold, how it would have ended
    category: HandCategory  # the player's
    lines: tuple[int, ...]  # of each side bet's table


def strengths_of(holding: Holding, hands: HandOrder) -> int:
    named = holding.named or range(len(hands.values))
    fitting = _span(named.start, named.stop)
    ranks: list[int] = []
    suits: list[list[int]] = [[] for _ in SUITS]
    for read in filter(None, holding.reads):
        if read.kind is ReadKind.CARD:
            ranks.append(rank := rank_of(read.value))
            suits[suit_of(read.value)].append(rank)
        elif read.kind is ReadKind.RANK:
            ranks.append(read.value)
    if not ranks:
        return fitting
    longest, unsuited = max(suits, key=len), len(holding.reads) - sum(map(len, suits))
    may_flush = unsuited > 0 and len(longest) + unsuited >= hands.size
    held = _from_ranks(hands, tuple(sorted(ranks)), len(holding.reads), may_flush)
    if len(set(longest)) >= hands.size:
        held = _at_least(held, _best(hands, tuple(sorted(set(longest))), True))
    # Where the record contradicts itself, either part of it may be right.
    return held & fitting or held | fitting


def endings_of(game: Game, mine: int, theirs: int) -> frozenset[Ending]:
    """Within one band of strengths on each side, all that matters is who wins."""
    cuts, pairs = _cuts(game), []
    for start, players in _bands(cuts, mine):
        for their_start, dealers in _bands(cuts, theirs):
            if start != their_start:
                pairs.append((start, their_start))
                continue
            if players.bit_length() > _weakest(dealers).bit_length():
                pairs.append((start + 1, start))
            if players & dealers:
                pairs.append((start, start))
            if dealers.bit_length() > _weakest(players).bit_length():
                pairs.append((start, start + 1))
    return _endings(game, tuple(pairs))


def lines_of(bet: SideBet, mine: Holding, theirs: Holding) -> frozenset[int]:
    """The lines that a bet which `needs_cards` could have been paid on."""
    if bet.order:
        strengths = strengths_of(Holding(mine.reads + theirs.reads), bet.order)
        cuts = 0, *reversed(bet.floors), len(bet.order.values)
        return frozenset(bet.line_at(start) for start, _ in _bands(cuts, strengths))
    colors = (product(*map(_colors, holding.reads)) for holding in (mine, theirs))
    return frozenset(color_line(*each) for each in product(*colors))


@cache
def _colors(read: Read | None) -> frozenset[bool]:
    return frozenset(map(is_red, read.cards) if read else (False, True))


@lru_cache(maxsize=16384)
def with_lines(endings: frozenset[Ending], place: int, lines: frozenset[int]) -> frozenset[Ending]:
    """Each ending, with each of these lines for the side bet in that place."""
    return frozenset(
        each._replace(lines=(*each.lines[:place], line, *each.lines[place + 1 :]))
        for each, line in product(endings, lines)
    )


@lru_cache(maxsize=16384)
def _endings(game: Game, pairs: tuple[tuple[int, int], ...]) -> frozenset[Ending]:
    return frozenset(
        Ending(
            game.outcome(mine, theirs),
            game.hands.values[mine].category,
            tuple(bet.line(mine, theirs) for bet in game.side_bets),
        )
        for mine, theirs in pairs
    )


@lru_cache(maxsize=64)
def _cuts(game: Game) -> tuple[int, ...]:
    """The strengths at which some pay changes."""
    floors = (floor for bet in game.side_bets if not bet.needs_cards for floor in bet.floors)
    return tuple(sorted({*game.hands.starts, game.qualifier, *floors}))


@lru_cache(maxsize=32768)
def _bands(cuts: tuple[int, ...], strengths: int) -> list[tuple[int, int]]:
    """The start of each band that the set reaches into, and the part of it that lies there."""
    parts = ((start, strengths & _span(start, stop)) for start, stop in pairwise(cuts))
    return [(start, part) for start, part in parts if part]


def _weakest(strengths: int) -> int:
    return strengths & -strengths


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
