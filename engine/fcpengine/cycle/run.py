"""Running a full cycle.

A fixed strategy, and a dealer whose cards are all known, need only each hand's counts with no card
known, and are worked out here. Each game counts its other cycles itself.
"""

from functools import partial, reduce
from math import comb
from operator import add

import numpy as np

from fcpengine.arrays import Ints
from fcpengine.cycle.tally import Tally
from fcpengine.errors import InputError, check_range
from fcpengine.game import Game
from fcpengine.playbook import OPTIMAL
from fcpengine.rules import Counts, Outcome
from fcpengine.steps import Progress, Steps
from fcpengine.streets import BoardFlash

_CERTAIN = {
    Outcome.UNQUALIFIED: (1, 0, 1),
    Outcome.WIN: (1, 0, 0),
    Outcome.TIE: (0, 1, 0),
    Outcome.LOSE: (0, 0, 0),
}


def cycle_strategies(game: Game) -> dict[str, str]:
    """Those that a full cycle can follow, with their labels."""
    return game.strategies(cards=False, fixed=game.cycle is None)


def run_cycle(
    game: Game, known: int, strategy: str = OPTIMAL, flashed: BoardFlash | None = None
) -> Steps[Tally]:
    check_range("the number of known cards", known, 0, game.dealer_cards)
    game.check_strategy(strategy, cards=False)
    game.check_flash(known, flashed)
    if strategy not in cycle_strategies(game):
        raise InputError(f"the full cycle of {game.title} is for best play: simulate any other")
    yield Progress(0)
    if game.cycle:
        return Tally.of_outcomes(game, (yield from game.cycle(game, known, flashed)))
    if strategy != OPTIMAL:
        return _fixed_strategy(game, known, strategy)
    if known == game.dealer_cards:
        return _all_cards_known(game)
    counts = yield from game.counter().cycle_counts(game, known)
    return Tally(game, counts, comb(52 - game.player_cards - known, game.dealer_cards - known))


def best_play(game: Game, strengths: Ints, counts: Counts[Ints], weights: Ints | int) -> Tally:
    plays = game.best_plays(counts, game.bonuses(strengths))
    return Tally.count(game, strengths, plays, counts, weights)


def _unseen(game: Game) -> tuple[Ints, Counts[Ints], Ints]:
    """For each class of player hand: its strength, its counts with no card known, its weight."""
    counter = game.counter()
    players, weights = counter.hand_classes()
    strengths, total = counter.strengths(players), comb(52 - game.player_cards, game.dealer_cards)
    at_most = partial(counter.count_rows_at_most, players[:, :0], players)
    return strengths, game.count(strengths, at_most, total), weights


def _fixed_strategy(game: Game, known: int, strategy: str) -> Tally:
    """It ignores the dealer's cards, so knowing them only multiplies the counts."""
    strengths, counts, weights = _unseen(game)
    nothing = np.empty((len(strengths), 0), np.int64)
    plays = game.playbook.fixed[strategy].play(nothing, strengths, nothing)
    tally = Tally.count(game, strengths, plays, counts, weights * comb(game.dealer_cards, known))
    completions = comb(52 - game.player_cards - known, game.dealer_cards - known)
    return Tally(game, tally.counts, completions)


def _all_cards_known(game: Game) -> Tally:
    """Each situation has a certain outcome, and the ways to each have been counted already."""
    strengths, counts, weights = _unseen(game)
    each = np.ones_like(strengths)
    tallies = []
    for outcome, ways in counts.by_outcome.items():
        wins, ties, unqualified = _CERTAIN[outcome]
        certain = Counts(1, wins * each, ties, unqualified)
        tallies.append(best_play(game, strengths, certain, weights * ways))
    return reduce(add, tallies)
