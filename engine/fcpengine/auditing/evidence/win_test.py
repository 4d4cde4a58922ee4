"""The results factor for a record that lacks cards or suits, but says how the hands ended.

Score 1 for a raise that wins, -1 for a raise that does not, and 0 for a fold. An honest player's
mean score is highest if he raises just when he is the favorite. So a bet on a score above that
mean averages at most 1, whatever he holds and however he plays.
"""

from itertools import combinations

import numpy as np

from fcpengine.arrays import Floats
from fcpengine.auditing.evidence.completions import hands_within
from fcpengine.auditing.evidence.models import Models
from fcpengine.auditing.record import Holding, Seat
from fcpengine.cards import masks_of
from fcpengine.game import Game
from fcpengine.rules import Outcome
from fcpengine.shipped import EVIDENCE, shipped

BEST_SCORE = "best honest score"  # in the shipped table
_STAKES = np.array([0.95, 0.7, 0.4])  # [style]: the share of the evidence that a lost raise costs


def is_won(game: Game, seat: Seat, dealer: Holding) -> bool | None:
    """Whether a raise is paid: by the cards or the hands' names, or else as the record has it."""
    mine, theirs = (_strengths(game, each) for each in (seat.holding, dealer))
    if mine and theirs:
        ends = game.outcome(mine[0], theirs[-1]), game.outcome(mine[-1], theirs[0])
        at_worst, at_best = (game.payout(1, end) > 0 for end in ends)
        if at_worst == at_best:
            return at_worst
    if theirs and game.outcome(0, theirs[-1]) is Outcome.UNQUALIFIED:
        return True
    return seat.won


def log_factors(models: Models, seat: Seat, won: bool | None) -> Floats:
    """[style]. Whatever the record leaves open is taken in the player's favor."""
    if_raised = 1 if won else -1
    score = 0 if seat.stake == 0 else min(0, if_raised) if 0 in seat.stakes else if_raised
    best = shipped(models.game.key, EVIDENCE)[BEST_SCORE]
    return np.asarray(np.log1p(_STAKES * (score - best) / (1 + best)))


def best_honest_score(models: Models) -> float:
    """Counted over every hand and up-card, which takes some seconds."""
    game = models.game
    hands, strengths, weights = hands_within(models, range(len(game.hands.values)))
    gained = dealt = 0
    for up in combinations(models.deck, game.up_cards):
        ups = np.tile(np.array(up, np.int64), (len(hands), 1))
        free = masks_of(hands) & masks_of(ups) == 0
        counts = models.outcomes(hands[free], strengths[free], ups[free])
        gained += int(weights[free] @ np.maximum(2 * counts.wins - counts.total, 0))
        dealt += int((weights[free] * counts.total).sum())
    return gained / dealt


def _strengths(game: Game, holding: Holding) -> range | None:
    if (cards := holding.cards) is None:
        return holding.named
    strength = game.counter().strength(cards)
    return range(strength, strength + 1)
