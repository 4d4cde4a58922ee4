"""The hands of a readiness test, drawn from a large fair deal with known unequal chances.

A hand's chance goes by what a wrong answer to it costs, with more beside the lines of the card,
where wrong answers are likely. So every hand can come, and one blunder weighs much like another.
"""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fcpengine.arrays import Floats, Ints
from fcpengine.decision import decide_dealt
from fcpengine.games import Game
from fcpengine.rules import Bonus
from fcpengine.simulation import Sight, deal_rounds
from fcpengine.strategy import StrategyCard, rungs_from
from fcptrainer.common.deal import Deal, lay_out
from fcptrainer.common.terms.card_rows import CardId
from fcptrainer.common.terms.sources import TEST
from fcptrainer.common.terms.viewing import Viewing
from fcptrainer.practice.analysis import CLOSE_GAP
from fcptrainer.practice.placing import NEAR

HANDS = 150  # with fewer, not even a clean sheet rules out blunders that would eat the edge
_POOL = 12_000
_LEAST_STAKE, _MOST_STAKE = 0.25, 4.0  # antes
_FOR_LINES = 0.14  # chance added beside the lines, as a share of the rest
_MOST_ADDED = 10.0  # to one hand's stake, which keeps it from being drawn twice
_FOR_EACH_ROW = 2  # hands, however rare the row


class Draw(NamedTuple):
    """A hand to a row."""

    decks: Ints  # the top of each: the player, the dealer, then the other seats
    sights: Ints  # places among the viewing's `shares`
    weights: Floats  # how many natural deals each stands for; about 1 on average
    blunder: float  # the weighted cost of a wrong answer to an obvious hand

    def deals(self, viewing: Viewing, bonus: Bonus, standard: str) -> list[Deal]:
        sights = list(viewing.shares)
        return [
            replace(lay_out(deck, viewing, bonus, sights[at]), drill=TEST, standard=standard)
            for deck, at in zip(self.decks.tolist(), self.sights.tolist(), strict=True)
        ]


def draw_hands(viewing: Viewing, bonus: Bonus, standard: str, rng: np.random.Generator) -> Draw:
    """It uses the engine, so it belongs on a worker."""
    game, shares = viewing.game.with_bonus(bonus), viewing.shares
    pool = deal_rounds(game, rng, _POOL, viewing.seats)
    sights = rng.choice(len(shares), _POOL, p=list(shares.values()))
    sizes, shelves = np.zeros(_POOL), np.zeros(_POOL, np.int64)
    for place, sight in enumerate(shares):
        if (here := sights == place).any():
            players, seen = pool.players[here], pool.dealers[here, : sight.known]
            sizes[here], shelves[here] = _sizes(game, sight, standard, players, seen)
    sizes = _with_every_row(sizes, len(shares) * shelves + sights)
    # Even steps along the sorted pool give each row, and each strength of hand, its due.
    order = np.lexsort((game.counter().strengths(pool.players), shelves, sights))
    ends = np.cumsum(sizes[order])
    marks = (rng.random() + np.arange(HANDS)) * ends[-1] / HANDS
    drawn = rng.permutation(order[np.searchsorted(ends, marks)])
    decks = np.hstack([pool.players, pool.dealers, pool.dead])[drawn]
    return Draw(decks, sights[drawn], sizes.mean() / sizes[drawn], float(sizes.mean()))


def _with_every_row(sizes: Floats, rows: Ints) -> Floats:
    """A rare row's hands get larger chances, and so smaller weights."""
    step, has = sizes.sum() / HANDS, np.bincount(rows, sizes)[rows]
    wanted = np.minimum(_FOR_EACH_ROW, np.bincount(rows)[rows] / 2) * step
    return np.asarray(sizes + np.maximum(wanted - has, 0) / np.bincount(rows)[rows])


def _sizes(
    game: Game, sight: Sight, standard: str, players: Ints, seen: Ints
) -> tuple[Floats, Ints]:
    """Each hand's share of the chances, and its row of the card."""
    ev = decide_dealt(game, players, seen, seen[:, :0]).ev
    costs = np.sort(ev.max(axis=1, keepdims=True) - ev)[:, 1:]
    stakes = np.clip(costs.mean(axis=1), _LEAST_STAKE, _MOST_STAKE)
    if sight.seats or sight.partial:
        stakes = (stakes + stakes.mean()) / 2  # those costs were for a clear view, and no seats
    if card := CardId.covering(game, sight, standard):
        rows = card.strategy.row_for(players, seen)
        plays, is_close = _on_the_card(card.strategy, players, seen)
    else:
        rows = np.zeros(len(players), np.int64)
        plays, is_close = ev.argmax(axis=1), costs[:, 0] < CLOSE_GAP
    # Each answer gets an equal part, so that a close hand gives no hint of its side.
    counts = np.bincount(plays[is_close], minlength=len(game.actions))
    each = _FOR_LINES * stakes.sum() / max(np.count_nonzero(counts), 1) / np.maximum(counts, 1)
    return stakes + is_close * np.minimum(each, _MOST_ADDED)[plays], rows


def _on_the_card(card: StrategyCard, players: Ints, seen: Ints) -> tuple[Ints, NDArray[np.bool_]]:
    """The card's play, and whether the hand is beside a line that has hands on both sides."""
    hands, strengths = card.game.hands, card.game.counter().strengths(players)
    lines, is_close = card.lines(players, seen)[:, 1:-1], np.zeros(len(players), np.bool_)
    for line in np.unique(lines[(lines > 0) & (lines < len(hands.values))]).tolist():
        rungs = rungs_from(hands, line)[strengths]
        is_close |= (lines == line).any(axis=1) & (rungs >= -NEAR) & (rungs < NEAR)
    return (strengths[:, None] >= lines).sum(axis=1), is_close
