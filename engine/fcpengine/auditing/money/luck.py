"""Is a win more than luck? The result of many hands, from the real payouts, not a bell curve."""

import math
from bisect import bisect_left
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fcpengine import limits
from fcpengine.arrays import Floats, Ints
from fcpengine.cycle import Tally, cycle_strategies, exact_tally, fixed_tally
from fcpengine.errors import InputError, check_range
from fcpengine.game import Game
from fcpengine.strategy import OPTIMAL

MAX_BONUS = 1000
DEVIATIONS = 14  # the window; what lies outside it is too little to matter
_FAINTEST = 1e-20  # and so is a wave weaker than this
_WAVES_AT_ONCE = 8192
NORMAL, DRAWN = (0.025, 0.975), (1e-4, 1 - 1e-4)  # the shares that end normal luck, and the curve
CURVE_POINTS = 300


class Luck(NamedTuple):
    """Amounts are the player's, in money."""

    result: float
    edge: float
    expected: float
    least: float  # were every hand to go as badly as one can
    low: float  # 95% of honest results lie from here
    high: float  # to here
    chance: float  # of a result at least this good
    amounts: Floats
    at_least: Floats  # the chance of each of those amounts or more


def honest_tally(game: Game, strategy: str) -> Tally:
    """Of the whole game, for a player who sees no hole card."""
    game.check_strategy(strategy, cards=False)
    if strategy not in cycle_strategies(game):
        raise InputError(f"luck in {game.title} is worked out for best play only")
    return exact_tally(game, game.up_cards) if strategy == OPTIMAL else fixed_tally(game, strategy)


def parts_of_a_bet(pays: Floats) -> int:
    """In which all these pays are whole: 2 if one is 3 to 2."""
    return 2 if (pays % 1).any() else 1


def weigh_result(
    game: Game, hands: int, ante: float, result: float, strategy: str = OPTIMAL
) -> Luck:
    """For a player who sees no hole card and bets the same ante on every hand."""
    limits.LUCK_HANDS.check(hands)
    limits.ANTE.check(ante)
    limits.RESULT.check(result)
    check_range("an Ante Bonus", max(game.bonus.lines.values()), 1, MAX_BONUS)
    tally = honest_tally(game, strategy)
    in_antes, chances = tally.distribution()
    parts = parts_of_a_bet(in_antes)
    pays, unit = (in_antes * parts).astype(np.int64), ante / parts
    total = _EqualHands(hands, pays, chances)
    low, high, first, last = map(total.quantile, (*NORMAL, *DRAWN))
    shown = np.unique(np.append(np.linspace(first, last, CURVE_POINTS), result / unit).round())
    return Luck(
        result=result,
        edge=tally.edge,
        expected=tally.edge * hands * ante,
        least=round(hands * int(pays[0]) * unit, 2),
        low=float(low * unit),
        high=float(high * unit),
        chance=chance_of_at_least(math.ceil(round(result / unit, 9)), hands, pays, chances),
        amounts=shown * unit,
        at_least=np.array([total.at_least(int(units)) for units in shown]),
    )


def chance_of_at_least(target: int, hands: int, pays: Ints, chances: Floats) -> float:
    """The payouts are tilted until the target is typical, so even a far tail keeps its digits."""
    if target <= hands * pays[0] or target > hands * pays[-1]:
        return float(target <= hands * pays[0])
    gaps, low, high = pays - pays[-1], 0.0, 30.0
    for _ in range(60):
        tilt = (low + high) / 2
        typical = np.average(pays, weights=chances * np.exp(tilt * gaps))
        low, high = (tilt, high) if hands * typical < target else (low, tilt)
    tilted = chances * np.exp(low * gaps)
    scale = math.exp(hands * math.log(tilted.sum()) + low * (hands * int(pays[-1]) - target))
    if not scale:
        return 0.0
    return min(1.0, scale * _EqualHands(hands, pays, tilted / tilted.sum()).at_least(target, low))


class _EqualHands:
    """The distribution of the sum of many payouts: their Fourier transform, raised to a power.

    A total may take millions of values, but the power leaves few waves of any strength. Only
    those are kept, and a tail is summed from them directly. That needs one whole-number ante;
    `session_luck.py` takes any bets, at the price of a grid and of the far tail's digits.
    """

    def __init__(self, hands: int, pays: Ints, chances: Floats) -> None:
        mean = float(chances @ pays)
        reach = DEVIATIONS * math.sqrt(hands * (chances @ (pays - mean) ** 2)) + 10 * np.ptp(pays)
        first = max(hands * int(pays[0]), math.floor(hands * mean - reach))
        last = min(hands * int(pays[-1]), math.ceil(hands * mean + reach))
        self._values = range(first, last + 1)
        self._period = len(self._values) | 1  # odd, so that each wave above 0 has a mirror image
        count = self._period // 2
        block = self._turn(-np.outer(np.arange(min(count, _WAVES_AT_ONCE)), pays))
        waves, heights = [np.empty(0, np.int64)], [np.empty(0, np.complex128)]
        for start in range(1, count + 1, _WAVES_AT_ONCE):
            transform = (block * (chances * self._turn(-start * pays)))[: count + 1 - start].sum(1)
            strong = np.flatnonzero(abs(transform) > _FAINTEST ** (1 / hands))
            waves.append(start + strong)
            heights.append(transform[strong] ** hands)
        self._waves, self._heights = np.concatenate(waves), np.concatenate(heights)

    def at_least(self, target: int, fade: float = 0) -> float:
        """The chance of the target or more, where x more counts for only exp(-fade × x)."""
        target = max(target, self._values.start)
        if not (span := len(range(target, self._values.stop))):
            return 0.0
        # Over the span, each wave is a geometric series.
        near, far = (self._turn(self._waves * end) for end in (target, self._values.stop))
        ratio = -np.expm1(2j * np.pi * self._waves / self._period - fade)
        ripples = (self._heights * (near - far * math.exp(-fade * span)) / ratio).real.sum()
        level = math.expm1(-fade * span) / math.expm1(-fade) if fade else span
        return min(1.0, max(0.0, float(level + 2 * ripples) / self._period))

    def quantile(self, share: float) -> int:
        place = bisect_left(self._values, share, key=lambda value: 1 - self.at_least(value + 1))
        return self._values[place]

    def _turn(self, steps: Ints) -> NDArray[np.complex128]:
        """Whole turns are taken off in integers, which keeps the angle exact."""
        return np.asarray(np.exp(2j * np.pi / self._period * (steps % self._period)))
