"""The ways that a round could have ended, given what the record says of the two hands.

A set of strengths is an int with a bit for each. It never lacks one that the hand could have, but
may hold one that it could not: the cards of other hands are not ruled out, for one. A board
ties the two hands together, so where it can be completed in few enough ways, each is dealt out.
"""

import math
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import accumulate, combinations, pairwise, product
from typing import NamedTuple

import numpy as np

from fcpengine.arrays import Ints
from fcpengine.auditing.record import Holding, Round
from fcpengine.cards import DECK, RANKS, SUITS, is_red, rank_of, suit_of
from fcpengine.game import Game
from fcpengine.hands import HandCategory, HandOrder
from fcpengine.reads import Read, ReadKind
from fcpengine.rules import Outcome
from fcpengine.side_bets import SideBet, color_line

Ranks = tuple[int, ...]  # in increasing order
Reads = tuple[Read | None, ...]
Bands = list[tuple[int, int]]  # the start of each that a set reaches into, and its part there
Pairs = tuple[tuple[int, int], ...]  # of strengths: the player's, and the dealer's

_RANKS_AND_SUITS = [(rank_of(card), suit_of(card)) for card in DECK]
_MOST_DEALT = 2100  # ways to fill the gaps: enough for any two cards, or the suits of five
_MOST_UNRANKED = 2  # of seven cards. With more unknown, all that is kept is the least they make


class Ending(NamedTuple):
    """All that a payout takes from the cards."""

    outcome: Outcome  # after a fold, how it would have ended
    category: HandCategory  # the player's
    lines: tuple[int, ...]  # of each side bet's table


def endings_in(game: Game, round_: Round) -> Iterator[frozenset[Ending]]:
    """For each seat."""
    theirs, board, cuts = round_.holding, _board(game, round_), _cuts(game)
    dealers, unseen = _bands(cuts, _strengths_of(theirs, game.hands, board)), None

    def against(mine: Holding) -> frozenset[Ending]:
        if board and (dealt := _dealt_out(game, mine, theirs, board)):
            return dealt
        players = _bands(cuts, _strengths_of(mine, game.hands, board))
        return _endings(game, _pairs_among(players, dealers))

    for seat in round_.seats:
        if seat.holding.is_unseen:  # the mucked hands of a round are all alike
            yield (unseen := unseen or against(seat.holding))
        else:
            yield against(seat.holding)


def is_at_least(game: Game, holding: Holding, round_: Round, strength: int) -> bool:
    """Whatever the cards that were not seen."""
    return not _strengths_of(holding, game.hands, _board(game, round_)) & _span(0, strength)


def _board(game: Game, round_: Round) -> Reads:
    return round_.board + (None,) * (game.board_cards - len(round_.board))


def _dealt_out(game: Game, mine: Holding, theirs: Holding, board: Reads) -> frozenset[Ending]:
    """Empty if nothing is missing, or too much; or if the record contradicts itself."""
    deals = _deals(mine.reads, board, theirs.reads)
    if not len(deals):
        return frozenset()
    players, his = game.strengths(deals[:, : -len(theirs.reads)]), deals[:, len(mine.reads) :]
    is_same = (his == his[0]).all()
    dealers = np.broadcast_to(game.strengths(his[:1] if is_same else his), len(deals))
    fits = np.ones(len(deals), bool)
    for named, strengths in (mine.named, players), (theirs.named, dealers):
        if named:
            fits &= (named.start <= strengths) & (strengths < named.stop)
    return _endings(game, _band_pairs(np.array(_cuts(game)), players[fits], dealers[fits]))


def _deals(*hands: Reads) -> Ints:
    """[deal, place]: the ways to fill the gaps. Two unseen neighbors come in one order only."""
    reads = sum(hands, ())
    known = [read.value if read and not read.is_partial else -1 for read in reads]
    gaps = [place for place, card in enumerate(known) if card < 0]
    free = [card for card in DECK if card not in known] if gaps else []
    choices = [read.cards if (read := reads[place]) else free for place in gaps]
    if not 1 < (count := math.prod(map(len, choices))) <= _MOST_DEALT:
        return np.empty((0, len(reads)), np.int64)
    places = np.repeat(np.array(known, np.int64)[:, None], count, axis=1)
    places[gaps] = np.reshape(np.meshgrid(*choices, copy=False), (len(gaps), count))
    is_kept = np.bitwise_count(np.bitwise_or.reduce(1 << places)) == len(reads)
    starts = {0, *accumulate(map(len, hands))}
    for place in gaps:
        if place not in starts and not (reads[place - 1] or reads[place]):
            is_kept &= places[place - 1] < places[place]
    return np.ascontiguousarray(places[:, is_kept].T)


def _band_pairs(cuts: Ints, players: Ints, dealers: Ints) -> Pairs:
    """Each different pair of bands, as their starts; within one band, the winner is one higher."""
    mine, theirs = (cuts[np.searchsorted(cuts, each, "right") - 1] for each in (players, dealers))
    lead = np.sign(players - dealers) * (mine == theirs)
    pairs = np.unique((mine + (lead > 0)) * cuts[-1] + theirs + (lead < 0))
    return tuple(divmod(pair, int(cuts[-1])) for pair in pairs.tolist())


def _strengths_of(holding: Holding, hands: HandOrder, board: Reads = ()) -> int:
    reads = holding.reads + board
    named = holding.named or range(len(hands.values))
    fitting = _span(named.start, named.stop)
    ranks: list[int] = []
    suits: list[list[int]] = [[] for _ in SUITS]
    whole = ReadKind.CARD
    for read in filter(None, reads):
        if read.kind is whole:
            rank, suit = _RANKS_AND_SUITS[read.value]
            ranks.append(rank)
            suits[suit].append(rank)
        elif read.kind is ReadKind.RANK:
            ranks.append(read.value)
    if not ranks:
        return fitting
    longest, unsuited = max(suits, key=len), len(reads) - sum(map(len, suits))
    may_flush = unsuited > 0 and len(longest) + unsuited >= hands.size
    if board and len(reads) - len(ranks) > _MOST_UNRANKED:
        held = _span(_least(hands, tuple(sorted(ranks))), len(hands.values))
    else:
        held = _from_ranks(hands, tuple(sorted(ranks)), len(reads), may_flush)
    if len(set(longest)) >= hands.size:
        held = _at_least(held, _best(hands, tuple(sorted(set(longest))), True))
    # Where the record contradicts itself, either part of it may be right.
    return held & fitting or held | fitting


def _pairs_among(mine: Bands, theirs: Bands) -> Pairs:
    """Within one band of strengths on each side, all that matters is who wins."""
    pairs = []
    for start, players in mine:
        for their_start, dealers in theirs:
            if start != their_start:
                pairs.append((start, their_start))
                continue
            if players.bit_length() > _weakest(dealers).bit_length():
                pairs.append((start + 1, start))
            if players & dealers:
                pairs.append((start, start))
            if dealers.bit_length() > _weakest(players).bit_length():
                pairs.append((start, start + 1))
    return tuple(pairs)


def lines_of(bet: SideBet, mine: Holding, theirs: Holding) -> frozenset[int]:
    """The lines that a bet which `needs_cards` could have been paid on."""
    if bet.order:
        strengths = _strengths_of(Holding(mine.reads + theirs.reads), bet.order)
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
def _endings(game: Game, pairs: Pairs) -> frozenset[Ending]:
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
def _bands(cuts: tuple[int, ...], strengths: int) -> Bands:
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
def _least(hands: HandOrder, ranks: Ranks) -> int:
    """That a hand can be, if these ranks are among its cards. They are no more than play."""
    every = _from_ranks(hands, ranks, hands.size, False)
    return max(_weakest(every).bit_length() - 1, 0)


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
