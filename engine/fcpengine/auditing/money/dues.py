"""What one seat was due, and what kind of mistake another amount would be."""

from collections.abc import Iterable, Iterator
from decimal import Decimal
from enum import StrEnum
from functools import lru_cache
from itertools import product
from operator import mul
from typing import NamedTuple

from fcpengine.auditing.money.endings import Ending, endings_of, strengths_of
from fcpengine.auditing.record import Round, Seat
from fcpengine.game import Game
from fcpengine.payouts import House
from fcpengine.rules import Outcome

NOTHING = Decimal(0)


class Slip(StrEnum):
    LOSER_PAID = "a loser paid"
    LOSER_PUSHED = "a loser not collected"
    WINNER_TAKEN = "a winner taken"
    WINNER_PUSHED = "a winner not paid"
    PUSH_PAID = "a push paid"
    PUSH_TAKEN = "a push taken"
    BONUS_MISSED = "a bonus missed"
    SIDE_BET_MISSED = "a side bet missed"
    WRONG_AMOUNT = "a wrong amount"


class Bets(NamedTuple):
    """What a seat put down before the deal."""

    ante: Decimal
    sides: tuple[Decimal, ...] = ()  # on the game's side bets; () if there are none

    def gain(self, odds: tuple[int, ...]) -> Decimal:
        return sum(map(mul, self.sides, odds[1:]), self.ante * odds[0])


class Completion(NamedTuple):
    """One way to complete what the record says of a seat."""

    stake: int
    ending: Ending

    def odds(self, house: House) -> tuple[int, ...]:
        """His gain on each unit of the ante, and of each side bet."""
        game, (stake, (outcome, category, lines)) = house.game, self
        sides = (rule.odds(line, stake) for rule, line in zip(house.sides, lines, strict=True))
        return game.payout(stake, outcome, game.bonus.pays(category)), *sides

    def due(self, bets: Bets, house: House) -> Decimal:
        return bets.gain(self.odds(house))


class Play(NamedTuple):
    """A seat, and the ways that it could have gone."""

    seat: Seat
    round: Round
    bets: Bets | None  # None without an ante
    possible: frozenset[Completion]  # a pay-out is right if any of these makes it so
    likely: frozenset[Completion]  # those by which his result is reckoned

    def belies_result(self, game: Game) -> bool:
        """The record says that he won, or lost, and the cards say the opposite."""
        if self.seat.won is None:
            return False
        gains = (game.payout(stake, ending.outcome) for stake, ending in self.possible)
        return all(gain < 0 if self.seat.won else gain > 0 for gain in gains)


def plays_in(rounds: Iterable[Round], game: Game) -> Iterator[Play]:
    for each in rounds:
        theirs = strengths_of(each.holding, game.hands)
        for seat in each.seats:
            endings = endings_of(game, strengths_of(seat.holding, game.hands), theirs)
            ways = _ways(game, endings, seat.stakes, seat.won, seat.holding.is_unseen)
            yield Play(seat, each, None if seat.ante is None else bets_of(seat, seat.ante), *ways)


def bets_of(seat: Seat, ante: Decimal) -> Bets:
    return Bets(ante, tuple(side or NOTHING for side in seat.sides) if any(seat.sides) else ())


@lru_cache(maxsize=16384)
def dues(ways: frozenset[Completion], bets: Bets, house: House) -> frozenset[Decimal]:
    return frozenset(map(bets.gain, _odds(ways, house, 1 + len(bets.sides))))


@lru_cache(maxsize=16384)
def _odds(ways: frozenset[Completion], house: House, wagers: int) -> frozenset[tuple[int, ...]]:
    return frozenset(way.odds(house)[:wagers] for way in ways)


@lru_cache(maxsize=16384)
def _ways(
    game: Game, endings: frozenset[Ending], stakes: range, won: bool | None, is_mucked: bool
) -> tuple[frozenset[Completion], frozenset[Completion]]:
    """The possible and the likely. The cards overrule a result that they cannot have given."""
    ways = frozenset(Completion(*each) for each in product(stakes, endings))
    if won is None:
        return ways, ways
    sign = 1 if won else -1
    agreement = {way: sign * game.payout(way.stake, way.ending.outcome) for way in ways}
    likely = frozenset(way for way in ways if agreement[way] > 0)
    if not likely:
        return ways, ways
    if is_mucked and not won:  # a loser with a hand that pays shows it, to be paid
        weakest = min(way.ending.category for way in likely)
        unpaid = max(way.ending.lines for way in likely)
        likely = frozenset(
            way for way in likely if not way.stake or way.ending[1:] == (weakest, unpaid)
        )
    # A push may have been written down as either.
    return frozenset(way for way in ways if agreement[way] >= 0), likely or ways


def slip_in(paid: Decimal, way: Completion, bets: Bets, house: House) -> Slip:
    game, (stake, ending) = house.game, way
    due, wagered = way.due(bets, house), bets.ante * (1 + stake)
    on_wagers = bets.ante * game.payout(stake, ending.outcome)
    as_settled = on_wagers + paid - due  # if the bonus and the side bets were paid rightly
    if stake and due - paid == bets.ante * game.bonus.pays(ending.category):
        return Slip.BONUS_MISSED
    for amount, rule, line in zip(bets.sides, house.sides, ending.lines, strict=False):
        if (winnings := amount * rule.odds(line, stake)) > 0 and due - paid - winnings in (
            0,
            amount,
        ):
            return Slip.SIDE_BET_MISSED
    if on_wagers < 0 and (as_settled == wagered or due < 0 < min(paid, as_settled)):
        return Slip.LOSER_PAID
    if on_wagers > 0 and (as_settled == -wagered or due > 0 > max(paid, as_settled)):
        return Slip.WINNER_TAKEN
    if not as_settled:
        return Slip.LOSER_PUSHED if on_wagers < 0 else Slip.WINNER_PUSHED
    if ending.outcome is not Outcome.LOSE and stake and abs(as_settled) == wagered:
        return Slip.PUSH_PAID if as_settled > 0 else Slip.PUSH_TAKEN
    return Slip.WRONG_AMOUNT
