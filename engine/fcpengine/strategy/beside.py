"""Real cards beside the lines of a strategy card."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from fcpengine.arrays import Ints
from fcpengine.cards import DECK, Cards, masks_of
from fcpengine.decision import decide_dealt
from fcpengine.game import Game
from fcpengine.strategy.card import StrategyCard
from fcpengine.strategy.rungs import rungs_from

_POOL = 30_000  # enough to meet the rarest row, and the rarest rung, a dozen times
_USUAL = 0.2  # the share of a row's deals on which a side must have hands, to be worth teaching
_PER_RUNG = 8


class Beside(NamedTuple):
    """The hands just above or just below one line of one row."""

    row: int
    place: int  # of the threshold, among the row's
    above: bool

    @property
    def play(self) -> int:
        """What the card says there, as a place among the game's actions."""
        return self.place + self.above


@lru_cache(maxsize=16)
def sides_of(card: StrategyCard) -> tuple[Beside, ...]:
    """Those that hold any hands: nothing lies below "any hand", or on either side of "never"."""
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
) -> Iterator[tuple[Cards, Cards]]:
    """Some player's hands, nearest the line first, against one set of seen cards from the row.

    `rungs` counts outward from the line, on either side from 0.
    """
    (players, seen), (ladder, strengths) = _deals(card), _ladder(card.game)
    one = rng.choice(np.flatnonzero(_rows(card) == side.row), 1)
    (lines,) = card.lines(players[one], seen[one])
    low, high = np.searchsorted(strengths, lines[side.play : side.play + 2])
    steps = rungs_from(card.game.hands, lines[side.place + 1])[strengths[low:high]]
    away = steps if side.above else -1 - steps
    picks = [rng.permutation(np.flatnonzero(away == rung))[:_PER_RUNG] for rung in rungs]
    mine = ladder[low + np.concatenate(picks)]
    mine = mine[masks_of(mine) & masks_of(seen[one]) == 0]
    suits = np.arange(4) ^ rng.integers(4)  # for variety; suits of one colour stay so

    def recoloured(cards: Ints) -> Cards:
        return tuple(((cards & ~3) | suits[cards & 3]).tolist())

    for hand in mine[card.row_for(mine, seen[one].repeat(len(mine), axis=0)) == side.row]:
        yield recoloured(hand), recoloured(seen[one[0]])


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
