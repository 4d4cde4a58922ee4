"""Four Card Poker's compiled paths. Importing this loads numba."""

from functools import partial, reduce
from math import comb
from operator import add

import numpy as np

from fcpengine.arrays import Ints
from fcpengine.cards import DECK
from fcpengine.counting.card_sets import all_sets, cards_in, suit_classes
from fcpengine.cycle.run import best_play
from fcpengine.cycle.tally import Tally
from fcpengine.game import Game
from fcpengine.games.four_card import queries, sweep
from fcpengine.games.four_card.effort import effort
from fcpengine.games.four_card.queries import count_at_most, count_rows_at_most, strength, strengths
from fcpengine.games.four_card.rules import PLAYER_CARDS
from fcpengine.steps import Progress, Steps, gather, in_parallel

__all__ = [
    "count_at_most",
    "count_rows_at_most",
    "cycle_counts",
    "effort",
    "hand_classes",
    "strength",
    "strengths",
    "warm_up",
]

_DECISIONS_PER_STEP = 200_000


def warm_up(rows: float = 0, known: int = 0) -> None:
    """Compile or load what a decision needs, and build its tables."""
    hand = np.arange(PLAYER_CARDS)[None]
    count_rows_at_most(hand[:, :0], hand, strengths(hand))


def hand_classes() -> tuple[Ints, Ints]:
    masks, weights = suit_classes(PLAYER_CARDS)
    return cards_in(masks), weights


def cycle_counts(game: Game, known: int) -> Steps[Ints]:
    if known <= 1:
        return (yield from one_by_one(game, known)).counts
    parts = yield from gather(partial(sweep.sweep, game), sweep.blocks(known))
    return sweep.complete(reduce(add, parts), known).counts


def one_by_one(game: Game, known: int) -> Steps[Tally]:
    """Decide each situation by itself: quickest for few known cards, and a check on the sweep."""
    masks, mine, weights = queries.player_classes()
    seen, total = all_sets(known), queries.completions(known, PLAYER_CARDS)

    def decide(chosen: Ints) -> Tally:
        place, column = np.nonzero(masks[chosen, None] & seen == 0)
        row = chosen[place]
        counts = game.count(
            mine[row], partial(queries.count_masks, seen[column], masks[row]), total
        )
        return best_play(game, mine[row], counts, weights[row])

    steps = 1 + len(masks) * comb(len(DECK) - PLAYER_CARDS, known) // _DECISIONS_PER_STEP
    tallies = []
    for tally in in_parallel(decide, np.array_split(mine.argsort(), steps)):
        tallies.append(tally)
        yield Progress(len(tallies) / steps)
    return reduce(add, tallies)
