"""Recorded payouts that disagree with the cards in one way, and so are no dealer's mistakes."""

import math
import random
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from decimal import Decimal
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from fcpengine.auditing.money.dues import Bets, Paid, dues
from fcpengine.auditing.money.usual_tables import best_fitting
from fcpengine.payouts import BONUS, House

_FEWEST = 3  # rows that make a habit
_FEWEST_UNEXPLAINED = 10
_SAMPLE = 200  # of the wrong rows: a reading that fails on them is not tried on the rest
_CAP_STEP = 2500  # caps are multiples of this
_SIDE_BET_SIZES = 3  # that one player is taken to use


class Cause(Enum):
    HOUSES_VIEW = auto()
    STAKE_INCLUDED = auto()
    IN_ANTES = auto()
    UNSIGNED = auto()
    SIDE_BETS_LEFT_OUT = auto()
    BLIND_LEFT_OUT = auto()
    UNEXPLAINED = auto()
    UNRECORDED_SIDE_BET = auto()
    OTHER_ANTE = auto()
    CAP = auto()

    @property
    def spoils_net(self) -> bool:
        """The recorded amounts are not the player's gain."""
        return self not in (*_OF_ONE_PLAYER, Cause.CAP)


class Mismatch(NamedTuple):
    cause: Cause
    rows: tuple[int, ...]  # that it explains
    players: tuple[str, ...] = ()  # who seem to have bet otherwise than is recorded


class Sifted(NamedTuple):
    house: House  # with the usual tables that fit best, in place of any that are not confirmed
    mismatches: list[Mismatch]
    wrong: list[Paid]  # that are left


def sift(paid: Sequence[Paid], house: House) -> Sifted:
    right, wrong = _split(paid, house)
    if not wrong:
        return Sifted(house, [], [])
    if habit := _habit(right, wrong, house):
        return Sifted(house, [habit], [])
    if (fitted := best_fitting(paid, house)) != house:
        right, wrong = _split(paid, fitted)
    found = []
    if capped := _capped(right, wrong, fitted):
        found.append(Mismatch(Cause.CAP, tuple(each.play.seat.row for each in capped)))
        wrong = [each for each in wrong if each not in capped]
    for cause in _OF_ONE_PLAYER:
        if mismatch := _of_each_player(cause, right, wrong, fitted):
            found.append(mismatch)
            explained = set(mismatch.rows)
            wrong = [each for each in wrong if each.play.seat.row not in explained]
    # A hand that was not seen fits almost any amount, so it says nothing for the column.
    telling = sum(len(each.dues(fitted)) == 1 for each in right)
    if len(wrong) >= _FEWEST_UNEXPLAINED and len(wrong) > telling:
        rows = tuple(each.play.seat.row for each in wrong)
        return Sifted(house, [Mismatch(Cause.UNEXPLAINED, rows)], [])
    return Sifted(fitted, found, wrong)


def _includes_stake(house: House, paid: Paid) -> bool:
    (ante, sides), stakes = paid.bets, paid.play.seat.stakes
    put_up = ante * (1 + house.game.bonus.stake) + sum(sides) + paid.other_bet
    return any(paid.net - put_up - ante * stake in paid.dues(house) for stake in stakes)


def _leaves_out_blind(house: House, paid: Paid) -> bool:
    if not house.game.bonus.stake:
        return False
    gains = (house.gains(*paid.bets, house.odds(x, *ending)) for x, ending in paid.play.possible)
    return any(paid.net + paid.other_bet == sum(each) - each[2] for each in gains)


_HABITS: dict[Cause, Callable[[House, Paid], bool]] = {
    Cause.HOUSES_VIEW: lambda house, paid: -paid.net in paid.dues(house),
    Cause.STAKE_INCLUDED: _includes_stake,
    Cause.IN_ANTES: lambda house, paid: paid.net * paid.bets.ante in paid.dues(house),
    Cause.UNSIGNED: lambda house, paid: paid.net in map(abs, paid.dues(house)),
    Cause.SIDE_BETS_LEFT_OUT: lambda house, paid: (
        paid.net in dues(paid.play.possible, Bets(paid.bets.ante), house)
        or bool(paid.other_bet and paid.net in dues(paid.play.possible, paid.bets, house))
    ),
    Cause.BLIND_LEFT_OUT: _leaves_out_blind,
}


def _habit(right: Sequence[Paid], wrong: Sequence[Paid], house: House) -> Mismatch | None:
    """Of those that explain most of the wrong rows, the one that fits the column best."""
    fitted, sample = {}, _sample(wrong)
    for cause, fits in _HABITS.items():
        if 4 * sum(fits(house, each) for each in sample) < len(sample):
            continue
        rows = _explained(right, wrong, partial(fits, house))
        if 2 * len(rows) > len(wrong):
            fitted[Mismatch(cause, rows)] = len(rows) + sum(fits(house, each) for each in right)
    return max(fitted, key=fitted.__getitem__, default=None)


def _explained(
    right: Sequence[Paid], wrong: Sequence[Paid], fits: Callable[[Paid], bool]
) -> tuple[int, ...]:
    """The wrong rows that another reading makes right, if they outnumber those it makes wrong."""
    if not any(map(fits, _sample(wrong))):
        return ()
    rows = tuple(each.play.seat.row for each in wrong if fits(each))
    if len(rows) < _FEWEST:
        return ()
    spoiled = 0
    for each in right:
        if (spoiled := spoiled + (not fits(each))) >= len(rows):
            return ()
    return rows


def _capped(right: Sequence[Paid], wrong: Sequence[Paid], house: House) -> list[Paid]:
    """Those that a round cap would explain, if it spoils no other and none is ruled out."""
    if house.cap is not None or BONUS in house.confirmed:
        return []
    most = max((each.net for each in wrong), default=0)
    capped = replace(house, cap=Decimal(_CAP_STEP * max(1, math.ceil(most / _CAP_STEP))))
    explained = [each for each in wrong if each.fits(capped)]
    return explained if explained and all(each.fits(capped) for each in right) else []


def _of_each_player(
    cause: Cause, right: Sequence[Paid], wrong: Sequence[Paid], house: House
) -> Mismatch | None:
    hands: defaultdict[str, tuple[list[Paid], list[Paid]]] = defaultdict(lambda: ([], []))
    for is_wrong, group in enumerate((right, wrong)):
        for each in group:
            hands[each.play.seat.player][is_wrong].append(each)
    rows: list[int] = []
    players = []
    for player, (his_right, his_wrong) in hands.items():
        if his := _OF_ONE_PLAYER[cause](his_right, his_wrong, house):
            rows += his
            players.append(player)
    return Mismatch(cause, tuple(rows), tuple(players)) if rows else None


def _on_another_ante(_: Sequence[Paid], wrong: Sequence[Paid], house: House) -> tuple[int, ...]:
    """His folds show the size. It must fit played hands too, or it may be a side bet."""
    folds = [each for each in wrong if each.play.seat.stake == 0]
    lost = 1 + house.game.bonus.stake  # antes, by a fold
    antes = {x.bets.ante + (min(x.dues(house)) - x.net) / lost for x in _sample(folds)}
    rows: set[int] = set()
    for ante in (ante for ante in antes if ante > 0):
        fitting = [x for x in wrong if x._replace(bets=x.bets._replace(ante=ante)).fits(house)]
        if sum(each.play.seat.stake != 0 for each in fitting) >= _FEWEST:
            rows.update(each.play.seat.row for each in fitting)
    return tuple(sorted(rows))


def _with_a_side_bet(right: Sequence[Paid], wrong: Sequence[Paid], house: House) -> tuple[int, ...]:
    shortfalls = Counter(min(each.dues(house)) - each.net for each in wrong)
    common = shortfalls.most_common(_SIDE_BET_SIZES)
    sizes = [size for size, times in common if size > 0 and times > 1]
    return _explained(right, wrong, partial(_fits_with, sizes, house))


_OF_ONE_PLAYER = {Cause.OTHER_ANTE: _on_another_ante, Cause.UNRECORDED_SIDE_BET: _with_a_side_bet}


def _fits_with(sizes: Sequence[Decimal], house: House, paid: Paid) -> bool:
    """With one more side bet, of one of these sizes."""
    sides = paid.bets.sides or (Decimal(0),) * len(house.sides)
    return any(
        paid._replace(bets=Bets(paid.bets.ante, (*sides[:at], size, *sides[at + 1 :]))).fits(house)
        for size in sizes
        for at, recorded in enumerate(sides)
        if not recorded
    )


def _sample(paid: Sequence[Paid]) -> Sequence[Paid]:
    """Not every nth, which at a full table could be one player's."""
    return paid if len(paid) <= _SAMPLE else random.Random(0).sample(paid, _SAMPLE)


def _split(paid: Sequence[Paid], house: House) -> tuple[list[Paid], list[Paid]]:
    right: list[Paid] = []
    wrong: list[Paid] = []
    for each in paid:
        (right if each.fits(house) else wrong).append(each)
    return right, wrong
