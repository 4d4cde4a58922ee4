"""Real cards beside the lines of a strategy card."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

import numpy as np

from fcpengine.arrays import Flags, Ints
from fcpengine.cards import DECK, Cards, masks_of
from fcpengine.decision import decide_dealt
from fcpengine.game import Game
from fcpengine.playbook import Places
from fcpengine.strategy.card import StrategyCard
from fcpengine.strategy.rungs import rungs_from

_POOL = 30_000  # enough to meet the rarest row, and the rarest rung, a dozen times
_USUAL = 0.2  # the share of a row's deals on which a side must have hands, to be worth teaching
_PER_RUNG = 8
_FEWEST = 10  # deals in the pool, for a side of a stated row to be worth teaching


class Beside(NamedTuple):
    """The hands just above or just below one line of one row."""

    row: int
    place: int  # of the threshold, among the row's
    above: bool

    @property
    def play(self) -> int:
        """What the card says there, as a place among the street's actions."""
        return self.place + self.above


@lru_cache(maxsize=16)
def sides_of(card: StrategyCard) -> tuple[Beside, ...]:
    """Those that hold any hands: nothing lies below "any hand", or over "never"."""
    if card.game.playbook.stated:
        both = (Beside(row, 0, above) for row in range(len(card.rows)) for above in (False, True))
        return tuple(side for side in both if len(tables_for(card, side)[0]) >= _FEWEST)
    lines, rows = card.lines(*_deals(card)), _rows(card)
    has_hands, is_a_line = np.diff(lines) > 0, lines[:, 1:-1] < lines[:, -1:]
    sides = (
        Beside(row, place, above)
        for row in range(len(card.rows))
        for place in range(is_a_line.shape[1])
        for above in (False, True)
    )
    return tuple(
        side
        for side in sides
        if (has_hands[:, side.play] & is_a_line[:, side.place])[rows == side.row].mean() > _USUAL
    )


def row_gains(card: StrategyCard) -> tuple[float, ...]:
    game, (players, seen) = card.game, _deals(card)
    ev = decide_dealt(game, players, seen, seen[:, :0]).ev
    strengths = game.counter().strengths(players)
    mine, usual = (
        np.take_along_axis(ev, rules.play(players, strengths, seen)[:, None], 1)[:, 0]
        for rules in (card, game.playbook.simplest)
    )
    gains = np.bincount(_rows(card), mine - usual, len(card.rows)) / _POOL
    return tuple(round(float(gain), 6) for gain in gains)


def hands_beside(
    card: StrategyCard, side: Beside, rungs: range, rng: np.random.Generator
) -> Iterator[tuple[Cards, Cards, Cards]]:
    """Some player's hands, nearest the line first, with one set of seen cards and one whole board.

    `rungs` counts outward from the line, on either side from 0.
    """
    search = _on_a_scale if card.rows[side.row].scale else _on_the_order
    hands, seen, board = search(card, side, rungs, rng)
    suits = np.arange(4) ^ rng.integers(4)  # for variety; suits of one color stay so

    def recolored(cards: Ints) -> Cards:
        return tuple(((cards & ~3) | suits[cards & 3]).tolist())

    for hand in hands:
        yield recolored(hand), recolored(seen), recolored(board)


def tables_for(card: StrategyCard, side: Beside) -> tuple[Ints, Ints]:
    """The dealer's seen cards and the boards of fair deals that come to a side of a stated row."""
    places, is_reached = _pool_places(card, card.rows[side.row].street)
    here = is_reached & (places.rows == side.row) & (places.plays == side.play)
    return _deals(card)[1][here], _boards(card)[here]


def every_hand(card: StrategyCard, side: Beside, seen: Ints, board: Ints) -> tuple[Ints, Places]:
    """That comes to a side of a stated row, at one table."""
    free = np.setdiff1d(DECK, np.append(seen, board)).tolist()
    hands = np.array(list(combinations(free, card.game.player_cards)))
    table = (np.tile(cards, (len(hands), 1)) for cards in (seen, board))
    places, is_reached = _follow(card, card.rows[side.row].street, hands, *table)
    here = is_reached & (places.rows == side.row) & (places.plays == side.play)
    return hands[here], Places._make(each[here] for each in places)


def _on_a_scale(
    card: StrategyCard, side: Beside, rungs: range, rng: np.random.Generator
) -> tuple[Ints, Ints, Ints]:
    """A scale is short, so rungs past its end mean its last. Empty rungs are not counted."""
    tables = tables_for(card, side)
    one = rng.integers(len(tables[0]))
    seen, board = (each[one] for each in tables)
    hands, places = every_hand(card, side, seen, board)
    away = np.unique(np.abs(places.rungs - places.lines[:, 0] + 0.5), return_inverse=True)[1]
    wanted = sorted({min(rung, away.max()) for rung in rungs})
    picks = [rng.permutation(np.flatnonzero(away == rung))[:_PER_RUNG] for rung in wanted]
    return rng.permuted(hands[np.concatenate(picks)], axis=1), seen, board


def _on_the_order(
    card: StrategyCard, side: Beside, rungs: range, rng: np.random.Generator
) -> tuple[Ints, Ints, Ints]:
    (players, seen), (ladder, strengths) = _deals(card), _ladder(card.game)
    one = rng.choice(np.flatnonzero(_rows(card) == side.row), 1)
    (lines,) = card.lines(players[one], seen[one])
    low, high = np.searchsorted(strengths, lines[side.play : side.play + 2])
    steps = rungs_from(card.game.hands, lines[side.place + 1])[strengths[low:high]]
    away = steps if side.above else -1 - steps
    picks = [rng.permutation(np.flatnonzero(away == rung))[:_PER_RUNG] for rung in rungs]
    mine = ladder[low + np.concatenate(picks)]
    mine = mine[masks_of(mine) & masks_of(seen[one]) == 0]
    is_in_row = card.row_for(mine, seen[one].repeat(len(mine), axis=0)) == side.row
    return mine[is_in_row], seen[one[0]], seen[0, :0]


def _follow(card: StrategyCard, street: int, *deals: Ints) -> tuple[Places, Flags]:
    """Their places on that street, and whether the card would have checked until then."""
    players, seen, boards = deals
    is_reached = np.ones(len(players), np.bool_)
    for earlier in range(street):
        is_reached &= card.place(players, seen, boards, earlier).plays == 0
    return card.place(players, seen, boards, street), is_reached


@lru_cache(maxsize=12)
def _pool_places(card: StrategyCard, street: int) -> tuple[Places, Flags]:
    return _follow(card, street, *_deals(card), _boards(card))


def _boards(card: StrategyCard) -> Ints:
    return _pool()[:, len(DECK) - card.game.board_cards :].astype(np.int64)


@cache
def _pool() -> Ints:
    decks = np.tile(np.array(DECK, np.int8), (_POOL, 1))
    return np.asarray(np.random.default_rng(0).permuted(decks, axis=1))


def _deals(card: StrategyCard) -> tuple[Ints, Ints]:
    size = card.game.player_cards
    cards = _pool()[:, : size + card.known].astype(np.int64)
    return cards[:, :size], cards[:, size:]


@lru_cache(maxsize=16)
def _rows(card: StrategyCard) -> Ints:
    return card.row_for(*_deals(card))


@lru_cache(maxsize=4)
def _ladder(game: Game) -> tuple[Ints, Ints]:
    """Players' hands and their strengths, weakest first."""
    players = _pool()[:, : game.player_cards].astype(np.int64)
    strengths = game.counter().strengths(players)
    order = np.argsort(strengths, kind="stable")
    return players[order], strengths[order]
