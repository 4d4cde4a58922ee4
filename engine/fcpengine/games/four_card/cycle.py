"""The full cycle: every player hand against every set of known dealer cards, in exact integers."""

from functools import partial, reduce
from math import comb
from operator import add

import numpy as np

from fcpengine.arrays import Ints
from fcpengine.counting.card_sets import all_sets, suit_classes
from fcpengine.cycle.tally import Tally
from fcpengine.decision import Decisions, bonus_by_strength
from fcpengine.errors import check_range
from fcpengine.games.four_card import queries, sweep
from fcpengine.rules import DEALER_CARDS, PLAYER_CARDS, STANDARD_BONUS, AnteBonus
from fcpengine.steps import Progress, Steps, gather, in_parallel
from fcpengine.strategy.strategies import FIXED, OPTIMAL

_DECISIONS_PER_STEP = 200_000


def run_cycle(
    known: int, bonus: AnteBonus = STANDARD_BONUS, strategy: str = OPTIMAL
) -> Steps[Tally]:
    check_range("the number of known cards", known, 0, DEALER_CARDS)
    yield Progress(0)
    if strategy != OPTIMAL:
        tally = _fixed_strategy(known, strategy)
    elif known == DEALER_CARDS:
        tally = _all_cards_known()
    elif known <= 1:
        tally = yield from one_by_one(known)
    else:
        parts = yield from gather(sweep.sweep, sweep.blocks(known))
        tally = sweep.complete(reduce(add, parts), known)
    return tally.priced(bonus)


def one_by_one(known: int) -> Steps[Tally]:
    """Decide each situation by itself: quickest for few known cards, and a check on the sweep."""
    classes = suit_classes(PLAYER_CARDS)
    order = queries.strengths_of_masks(classes.masks).argsort()
    parts = np.array_split(order, 1 + len(order) * comb(47, known) // _DECISIONS_PER_STEP)
    tallies = []
    for tally in in_parallel(partial(_decide_classes, known), parts):
        tallies.append(tally)
        yield Progress(len(tallies) / len(parts))
    return reduce(add, tallies)


def _decide_classes(known: int, chosen: Ints) -> Tally:
    classes, seen = suit_classes(PLAYER_CARDS), all_sets(known)
    players, weights = classes.masks[chosen], classes.weights[chosen]
    row, column = np.nonzero(players[:, None] & seen == 0)
    strengths = queries.strengths_of_masks(players)[row]
    wins = queries.count_masks(seen[column], players[row], strengths)
    total = queries.completions(known, PLAYER_CARDS)
    return Tally.count(strengths, _best_plays(strengths, wins, total), wins, total, weights[row])


def _best_plays(strengths: Ints, wins: Ints, total: int) -> Ints:
    return Decisions(wins, total, bonus_by_strength(STANDARD_BONUS)[strengths]).play


def _unseen() -> tuple[Ints, Ints, Ints]:
    """For each class of player hand: its strength, its wins with no card known, its weight."""
    classes = suit_classes(PLAYER_CARDS)
    strengths = queries.strengths_of_masks(classes.masks)
    wins = queries.count_masks(np.zeros_like(classes.masks), classes.masks, strengths)
    return strengths, wins, classes.weights


def _fixed_strategy(known: int, strategy: str) -> Tally:
    """It ignores the dealer's cards, so knowing them only multiplies the counts."""
    strengths, wins, weights = _unseen()
    nothing = np.empty((len(strengths), 0), np.int64)
    tally = Tally.count(
        strengths, FIXED[strategy].play(nothing, strengths, nothing), wins, 1, weights
    )
    played, wins = tally.played * comb(47, known), tally.wins * comb(DEALER_CARDS, known)
    return Tally(played, wins, queries.completions(known, PLAYER_CARDS))


def _all_cards_known() -> Tally:
    """Each situation is a sure win or a sure loss, and the wins have been counted already."""
    strengths, wins, weights = _unseen()
    losses = queries.completions(0, PLAYER_CARDS) - wins
    won, lost = (
        Tally.count(strengths, _best_plays(strengths, result, 1), result, 1, weights * ways)
        for result, ways in ((np.ones_like(wins), wins), (np.zeros_like(wins), losses))
    )
    return won + lost
