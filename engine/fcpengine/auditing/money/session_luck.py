"""Is a win more than luck, with the antes and side bets that were really made?

A session's Fourier transform is the product of its rounds'. Seats in one round are independent only
once the dealer's hand and any board are given, so they are multiplied at each level of those and
then averaged.
"""

import math
from collections import Counter
from collections.abc import Mapping
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from fcpengine.arrays import Floats
from fcpengine.auditing.money.dues import Bets
from fcpengine.auditing.money.luck import (
    CURVE_POINTS,
    DEVIATIONS,
    DRAWN,
    NORMAL,
    Luck,
    parts_of_a_bet,
)
from fcpengine.auditing.money.seat_odds import seat_odds
from fcpengine.payouts import House
from fcpengine.strategy import OPTIMAL

Session = Mapping[tuple[Bets, ...], int]  # how many rounds had each set of seats' bets

_CENT = 0.01
_MOST_POINTS = 2**15
_FAINTEST = 1e-13  # a weaker wave is too little to matter
_WAVES_AT_ONCE = 32
_BLUR = 2  # in steps, where amounts fall between the points
_RARE = 1e-3  # a result that fewer sessions see has no say in the size of the window
_MOST_BETS = 500  # past so many different ones, each is rounded to two figures


def expected_result(house: House, session: Session, strategy: str = OPTIMAL) -> float:
    odds = seat_odds(house, _side_bets(session), strategy)
    hands: Counter[Bets] = Counter()
    for seats, rounds in session.items():
        for bets in seats:
            hands[bets] += rounds
    amounts = np.array([_amounts(bets, odds.pays.shape[1]) for bets in hands])
    means = _gains(amounts, odds.pays, house) @ odds.chances.mean(axis=1)
    return math.fsum(means * list(hands.values()))


def weigh_session(
    house: House, session: Session, result: float, strategy: str = OPTIMAL, unpriced: float = 0
) -> Luck:
    """For players who see no hole card.

    `unpriced` is the part of the result that came from bets outside the session. It moves the whole
    range of luck, so a progressive's jackpot is not taken for a sign of cheating.
    """
    total, whole, result = _MixedRounds(house, session, strategy), result, result - unpriced
    far = total if result <= total.limit else _MixedRounds(house, session, strategy, result)
    low, high, first, last = map(total.quantile, (*NORMAL, *DRAWN))
    # A jackpot's long, flat tail would leave no room for the rest of the curve.
    last = min(last, 2 * high - low)
    shown = np.unique(np.append(np.linspace(first, last, CURVE_POINTS), result))
    expected = expected_result(house, session, strategy)
    antes = sum(rounds * bets.ante for seats, rounds in session.items() for bets in seats)
    return Luck(
        result=whole,
        edge=expected / float(antes) if antes else 0,
        expected=expected,
        least=round(total.least + unpriced, 2),
        low=round(max(total.least, low - total.margin) + unpriced, 2),
        high=round(high + total.margin + unpriced, 2),
        chance=far.at_least(result),
        amounts=shown + unpriced,
        at_least=np.array([(far if x == result else total).at_least(x) for x in shown]),
    )


def _amounts(bets: Bets, wagers: int, figures: str = "") -> tuple[float, ...]:
    amounts = [float(format(each, figures)) for each in (bets.ante, *bets.sides)]
    return (*amounts, *[0.0] * wagers)[:wagers]


def _gains(amounts: Floats, pays: Floats, house: House) -> Floats:
    """[bets, result]. Under a cap, the ante, the play bet and the bonus count as one wager."""
    gains = amounts @ pays.T
    if house.cap is None:
        return gains
    return np.asarray(gains - np.maximum(amounts @ np.maximum(pays, 0).T - float(house.cap), 0))


def _side_bets(session: Session) -> int:
    """How many of the game's it takes to reach the last that was made."""
    made = {bets.sides for seats in session for bets in seats}
    return max((place for sides in made for place, side in enumerate(sides, 1) if side), default=0)


class _MixedRounds:
    """The distribution of a session's result, on evenly spaced points.

    If the bets have a common unit that is not too fine, the points are its multiples. If not, the
    result is blurred, and `margin` gives the blur to the player.
    """

    def __init__(self, house: House, session: Session, strategy: str, limit: float = 0) -> None:
        odds = seat_odds(house, _side_bets(session), strategy)
        amounts, self._rounds = _tabulate(session, odds.pays.shape[1])
        self._chances, chance = odds.chances, odds.chances.mean(axis=1)
        pays = _gains(amounts, odds.pays, house)
        self.least = self._add_up(pays.min(axis=1))
        cents = np.round(amounts / _CENT).astype(np.int64)
        unit = _CENT * max(1, int(np.gcd.reduce(cents, axis=None))) / parts_of_a_bet(odds.pays)
        # A jackpot would stretch the window. One that passes `limit` alone is cut down to that.
        hands = self._add_up(np.ones(len(pays)))
        usual = np.where(hands * chance > _RARE, pays, 0)
        swing = self._reach(usual, chance) + abs(self._add_up(usual @ chance))
        self.limit = max(limit, swing)
        self._pays = pays = np.minimum(pays, unit * math.ceil((self.limit + swing) / unit))
        mean, reach = self._add_up(pays @ chance), self._reach(pays, chance)
        first = max(self.least, unit * math.floor((mean - reach) / unit))
        last = min(self._add_up(pays.max(axis=1)), mean + reach + 3 * pays.max())
        self._step = max(unit, (last - first) / _MOST_POINTS)
        is_exact = self._step == unit and np.allclose(pays / unit, np.round(pays / unit), 0, 1e-6)
        self._blur = 0 if is_exact else _BLUR * self._step
        self.margin = float(4 * self._blur)
        self._first = first - 2 * self.margin
        self._points = math.ceil((last + 2 * self.margin - self._first) / self._step + 1) | 1

    def at_least(self, amount: float) -> float:
        place = math.ceil(round((amount - self.margin - self._first) / self._step, 6))
        if place <= 0 or amount <= self.least:
            return 1.0
        return float(self._tail[place]) if place < self._points else 0.0

    def quantile(self, share: float) -> float:
        return float(self._first + self._step * np.count_nonzero(1 - self._tail[1:] < share))

    @cached_property
    def _tail(self) -> Floats:
        """The chance of each point or more."""
        waves = np.zeros(self._points // 2 + 1, np.complex128)
        pitches = 2 * np.pi * np.arange(len(waves)) / (self._points * self._step)
        for start in range(0, len(waves), _WAVES_AT_ONCE):
            block = slice(start, start + _WAVES_AT_ONCE)
            waves[block] = self._transform(pitches[block])
            if abs(waves[block]).max() < _FAINTEST:
                break
        waves *= np.exp(1j * pitches * self._first - (pitches * self._blur) ** 2 / 2)
        shares = np.fft.irfft(waves, self._points)
        return np.asarray(np.clip(shares[::-1].cumsum()[::-1], 0, 1))

    def _transform(self, pitches: Floats) -> NDArray[np.complex128]:
        angles = self._pays[:, None] * pitches[:, None]
        seats = np.cos(angles) @ self._chances - 1j * (np.sin(angles) @ self._chances)
        product = np.ones(len(pitches), np.complex128)
        for places, rounds in self._rounds.items():
            product *= (seats[list(places)].prod(axis=0).mean(axis=1)) ** rounds
            if abs(product[-1]) < _FAINTEST and abs(product).max() < _FAINTEST:
                return 0 * product
        return product

    def _reach(self, pays: Floats, chance: Floats) -> float:
        """From the mean, were the seats of a round to move as one."""
        return DEVIATIONS * math.sqrt(self._add_up(np.sqrt(pays**2 @ chance), 2))

    def _add_up(self, by_bets: Floats, power: int = 1) -> float:
        """Over each round's seats, and then that power of it over the rounds."""
        values = by_bets.tolist()
        return math.fsum(
            rounds * sum(values[place] for place in places) ** power
            for places, rounds in self._rounds.items()
        )


def _tabulate(session: Session, wagers: int) -> tuple[Floats, Counter[tuple[int, ...]]]:
    """Each different set of bets as a row, and the session in terms of those rows."""
    different = {bets for seats in session for bets in seats}
    figures = ".2g" if len(different) > _MOST_BETS else ""
    rows: dict[tuple[float, ...], int] = {}
    places = {}
    for bets in sorted(different):
        places[bets] = rows.setdefault(_amounts(bets, wagers, figures), len(rows))
    rounds: Counter[tuple[int, ...]] = Counter()
    for seats, times in session.items():
        rounds[tuple(places[bets] for bets in seats)] += times
    return np.array(list(rows)), rounds
