"""Recorded pay-outs that disagree with the cards in one way, and so are no dealer's mistakes."""

import random
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from fcpengine.auditing.money.dues import Bets, Play, dues
from fcpengine.payouts import House
from fcpengine.rules import MAX_PAY

_FEWEST = 3  # rows that make a habit
_FEWEST_FOR_A_TABLE = 2  # since the hands that tell pay tables apart are rare
_FEWEST_UNEXPLAINED = 10
_SAMPLE = 200  # of the wrong rows: a reading that fails on them is not tried on the rest
_SIDE_BET_SIZES = 3  # that one player is taken to use


class Cause(Enum):
    HOUSES_VIEW = auto()
    STAKE_INCLUDED = auto()
    IN_ANTES = auto()
    UNSIGNED = auto()
    SIDE_BETS_LEFT_OUT = auto()
    UNEXPLAINED = auto()
    UNRECORDED_SIDE_BET = auto()
    OTHER_RULES = auto()

    @property
    def spoils_net(self) -> bool:
        """The recorded amounts are not the player's gain."""
        return self not in (Cause.UNRECORDED_SIDE_BET, Cause.OTHER_RULES)


class Mismatch(NamedTuple):
    cause: Cause
    rows: tuple[int, ...]  # that it explains
    players: tuple[str, ...] = ()  # who seem to have made a side bet that is not recorded
    house: House | None = None  # the other rules


class Paid(NamedTuple):
    """A pay-out that can be checked."""

    net: Decimal
    bets: Bets
    play: Play

    def fits(self, house: House) -> bool:
        return self.net in self.dues(house)

    def dues(self, house: House) -> frozenset[Decimal]:
        return dues(self.play.possible, self.bets, house)


def sift(paid: Sequence[Paid], house: House) -> tuple[list[Mismatch], list[Paid]]:
    """The mismatches, and the wrong pay-outs that are left."""
    right, wrong = _split(paid, lambda each: each.fits(house))
    if habit := _habit(right, wrong, house):
        return [habit], []
    found = []
    if mismatch := _unrecorded_side_bets(right, wrong, house):
        found.append(mismatch)
        wrong = _without(wrong, mismatch.rows)
    for other in _other_houses(wrong, house):
        if rows := _explained(right, wrong, partial(Paid.fits, house=other), _FEWEST_FOR_A_TABLE):
            found.append(Mismatch(Cause.OTHER_RULES, rows, house=other))
            wrong = _without(wrong, rows)
    # A hand that was not seen fits almost any amount, so it says nothing for the column.
    telling = sum(len(each.dues(house)) == 1 for each in right)
    if len(wrong) >= _FEWEST_UNEXPLAINED and 2 * len(wrong) > len(wrong) + telling:
        return [Mismatch(Cause.UNEXPLAINED, tuple(each.play.seat.row for each in wrong))], []
    return found, wrong


def _includes_stake(house: House, paid: Paid) -> bool:
    (ante, sides), stakes = paid.bets, paid.play.seat.stakes
    return any(paid.net - ante * (1 + stake) - sum(sides) in paid.dues(house) for stake in stakes)


_HABITS: dict[Cause, Callable[[House, Paid], bool]] = {
    Cause.HOUSES_VIEW: lambda house, paid: -paid.net in paid.dues(house),
    Cause.STAKE_INCLUDED: _includes_stake,
    Cause.IN_ANTES: lambda house, paid: paid.net * paid.bets.ante in paid.dues(house),
    Cause.UNSIGNED: lambda house, paid: paid.net in map(abs, paid.dues(house)),
    Cause.SIDE_BETS_LEFT_OUT: lambda house, paid: (
        paid.net in dues(paid.play.possible, Bets(paid.bets.ante), house)
    ),
}


def _habit(right: Sequence[Paid], wrong: Sequence[Paid], house: House) -> Mismatch | None:
    """Of those that explain most of the wrong rows, the one that fits the column best."""
    fitted, sample = {}, _sample(wrong)
    for cause, fits in _HABITS.items():
        if 4 * sum(fits(house, each) for each in sample) < len(sample):
            continue
        rows = _explained(right, wrong, partial(fits, house), _FEWEST)
        if 2 * len(rows) > len(wrong):
            fitted[Mismatch(cause, rows)] = len(rows) + sum(fits(house, each) for each in right)
    return max(fitted, key=fitted.__getitem__, default=None)


def _explained(
    right: Sequence[Paid], wrong: Sequence[Paid], fits: Callable[[Paid], bool], fewest: int
) -> tuple[int, ...]:
    """The wrong rows that another reading makes right, if they outnumber those it makes wrong."""
    if not any(map(fits, _sample(wrong))):
        return ()
    rows = tuple(each.play.seat.row for each in wrong if fits(each))
    if len(rows) < fewest:
        return ()
    spoilt = 0
    for each in right:
        if (spoilt := spoilt + (not fits(each))) >= len(rows):
            return ()
    return rows


def _unrecorded_side_bets(
    right: Sequence[Paid], wrong: Sequence[Paid], house: House
) -> Mismatch | None:
    """Each player apart, since only some make them."""
    hands: defaultdict[str, tuple[list[Paid], list[Paid]]] = defaultdict(lambda: ([], []))
    for is_wrong, group in enumerate((right, wrong)):
        for each in group:
            hands[each.play.seat.player][is_wrong].append(each)
    rows: list[int] = []
    players = []
    for player, (his_right, his_wrong) in hands.items():
        shortfalls = Counter(min(each.dues(house)) - each.net for each in his_wrong)
        common = shortfalls.most_common(_SIDE_BET_SIZES)
        sizes = [size for size, times in common if size > 0 and times > 1]
        if his := _explained(his_right, his_wrong, partial(_fits_with, sizes, house), _FEWEST):
            rows += his
            players.append(player)
    return Mismatch(Cause.UNRECORDED_SIDE_BET, tuple(rows), tuple(players)) if rows else None


def _fits_with(sizes: Sequence[Decimal], house: House, paid: Paid) -> bool:
    """With one more side bet, of one of these sizes."""
    sides = paid.bets.sides or (Decimal(0),) * len(house.sides)
    return any(
        paid._replace(bets=Bets(paid.bets.ante, (*sides[:at], size, *sides[at + 1 :]))).fits(house)
        for size in sizes
        for at, recorded in enumerate(sides)
        if not recorded
    )


def _other_houses(wrong: Sequence[Paid], house: House) -> Iterator[House]:
    """Each differs in one rule: a table that casinos use, or one that these pay-outs imply."""
    game = house.game
    for bonus in game.usual_bonuses:
        yield replace(house, game=game.with_bonus(bonus))
    for place, (bet, rule) in enumerate(zip(game.side_bets, house.sides, strict=True)):
        for table in bet.presets:
            yield house.with_side(place, rule._replace(pays=bet.parse(table)))
        yield house.with_side(place, rule._replace(fold_forfeits=not rule.fold_forfeits))
    yield from _implied_houses(wrong, house)


def _implied_houses(wrong: Sequence[Paid], house: House) -> Iterator[House]:
    """A line that several pay-outs put at the same other odds is taken at those odds."""
    game = house.game
    bonuses: Counter[tuple[str, Decimal]] = Counter()
    lines: Counter[tuple[int, int, Decimal]] = Counter()
    for net, bets, play in wrong:
        if len(play.possible) == 1:
            (way,) = play.possible
            excess, category = net - way.due(bets, house), way.ending.category
            if way.stake and (pays := game.bonus.pays(category)):
                bonuses[category.name.lower(), pays + excess / bets.ante] += 1
            for place, (amount, line) in enumerate(zip(bets.sides, way.ending.lines, strict=False)):
                if amount and (pays := house.sides[place].odds(line, way.stake)) >= 0:
                    lines[place, line, pays + excess / amount] += 1
    changes = {
        name: int(pay) for (name, pay), n in reversed(bonuses.most_common()) if _is_pay(pay, n)
    }
    yield replace(house, game=game.with_bonus(replace(game.bonus, **changes)))
    for place, rule in enumerate(house.sides):
        table = list(rule.pays)
        for (at, line, pay), times in reversed(lines.most_common()):
            if at == place and _is_pay(pay, times):
                table[line] = int(pay)
        yield house.with_side(place, rule._replace(pays=tuple(table)))


def _is_pay(odds: Decimal, times: int) -> bool:
    return times >= _FEWEST_FOR_A_TABLE and 1 <= odds <= MAX_PAY and odds == int(odds)


def _sample(paid: Sequence[Paid]) -> Sequence[Paid]:
    """Not every nth, which at a full table could be one player's."""
    return paid if len(paid) <= _SAMPLE else random.Random(0).sample(paid, _SAMPLE)


def _split(paid: Sequence[Paid], fits: Callable[[Paid], bool]) -> tuple[list[Paid], list[Paid]]:
    right: list[Paid] = []
    wrong: list[Paid] = []
    for each in paid:
        (right if fits(each) else wrong).append(each)
    return right, wrong


def _without(paid: Sequence[Paid], rows: Sequence[int]) -> list[Paid]:
    dropped = set(rows)
    return [each for each in paid if each.play.seat.row not in dropped]
