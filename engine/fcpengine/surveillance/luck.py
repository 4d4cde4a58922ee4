"""Is a win more than luck? The result of many hands, from the real pay-outs, not a bell curve."""

import math
from typing import NamedTuple

import numpy as np

from fcpengine import limits
from fcpengine.analysis.strategies import OPTIMAL
from fcpengine.analysis.tally import Tally
from fcpengine.analysis.totals import exact_tally
from fcpengine.arrays import Floats, Ints
from fcpengine.errors import check_range
from fcpengine.rules import AnteBonus
from fcpengine.steps import finish

MAX_BONUS = 1000
_DEVIATIONS = 40  # the window; what lies outside it is too little to matter


class Luck(NamedTuple):
    """Amounts are the player's, in money."""

    edge: float
    expected: float
    low: float  # 95% of honest results lie from here
    high: float  # to here
    chance: float  # of a result at least this good
    amounts: Floats
    at_least: Floats  # the chance of each of those amounts or more


def weigh_result(hands: int, ante: float, result: float, strategy: str, bonus: AnteBonus) -> Luck:
    """For a player who sees only the up-card and bets the same ante on every hand."""
    limits.LUCK_HANDS.check(hands)
    limits.ANTE.check(ante)
    limits.RESULT.check(result)
    check_range("an Ante Bonus", max(bonus.quads, bonus.straight_flush, bonus.trips), 1, MAX_BONUS)
    tally = _tally(strategy, bonus)
    pays, chances = tally.distribution()
    totals, shares = _sum_of(hands, pays, chances)
    low, high, first, last = np.searchsorted(shares.cumsum(), [0.025, 0.975, 1e-4, 1 - 1e-4])
    shown = np.unique(np.linspace(first, last, 300).astype(np.int64))
    return Luck(
        edge=tally.edge,
        expected=tally.edge * hands * ante,
        low=float(totals[low] * ante),
        high=float(totals[high] * ante),
        chance=chance_of_at_least(math.ceil(round(result / ante, 9)), hands, pays, chances),
        amounts=totals[shown].astype(np.float64) * ante,
        at_least=shares[::-1].cumsum()[::-1][shown],
    )


def chance_of_at_least(target: int, hands: int, pays: Ints, chances: Floats) -> float:
    """The pay-outs are tilted until the target is typical, so even a far tail keeps its digits."""
    if target <= hands * pays[0] or target > hands * pays[-1]:
        return float(target <= hands * pays[0])
    gaps, low, high = pays - pays[-1], 0.0, 30.0
    for _ in range(60):
        tilt = (low + high) / 2
        typical = np.average(pays, weights=chances * np.exp(tilt * gaps))
        low, high = (tilt, high) if hands * typical < target else (low, tilt)
    tilted = chances * np.exp(low * gaps)
    totals, shares = _sum_of(hands, pays, tilted / tilted.sum())
    tail = shares[totals >= target] @ np.exp(-low * (totals[totals >= target] - target))
    scale = hands * math.log(tilted.sum()) + low * (hands * int(pays[-1]) - target)
    return min(1.0, float(tail * math.exp(scale)))


def _sum_of(hands: int, pays: Ints, chances: Floats) -> tuple[Ints, Floats]:
    """The distribution of the total, by raising the pay-outs' Fourier transform to a power."""
    mean = float(chances @ pays)
    reach = _DEVIATIONS * math.sqrt(hands * (chances @ (pays - mean) ** 2)) + 10 * np.ptp(pays)
    first = max(hands * int(pays[0]), math.floor(hands * mean - reach))
    totals = np.arange(first, min(hands * int(pays[-1]), math.ceil(hands * mean + reach)) + 1)
    size = 1 << len(totals).bit_length()
    spectrum = np.fft.rfft(np.bincount(pays % size, chances, size))
    return totals, np.maximum(np.fft.irfft(spectrum**hands, size)[totals % size], 0)


def _tally(strategy: str, bonus: AnteBonus) -> Tally:
    if strategy == OPTIMAL:
        return exact_tally(1, bonus)
    from fcpengine.analysis.cycle import run_cycle

    return finish(run_cycle(1, bonus, strategy))
