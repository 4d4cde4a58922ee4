"""What one seat was due, and what kind of mistake another amount would be."""

from collections.abc import Iterable, Iterator
from decimal import Decimal
from enum import StrEnum
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from fcpengine.auditing.money.endings import Ending, endings_of, lines_of, strengths_of, with_lines
from fcpengine.auditing.record import Round, Seat, exactly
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

    ante: Decimal  # 0 if he made only side bets
    sides: tuple[Decimal, ...] = ()  # on the game's side bets; () if there are none


class Completion(NamedTuple):
    """One way to complete what the record says of a seat."""

    stake: int
    ending: Ending

    def due(self, bets: Bets, house: House) -> Decimal:
        return sum(house.gains(*bets, house.odds(self.stake, *self.ending)), NOTHING)


class Play(NamedTuple):
    """A seat, and the ways that it could have gone."""

    seat: Seat
    round: Round
    bets: Bets | None  # None if the ante is not known
    possible: frozenset[Completion]  # a payout is right if any of these makes it so
    likely: frozenset[Completion]  # those by which his result is reckoned

    def may_win_other_bet(self, game: Game, ways: frozenset[Completion]) -> bool:
        """Progressives pay on the hands that earn an Ante Bonus, which nobody folds unseen. They
        also pay an envy bonus when another seat shows one of the best hands."""
        seat, hands = self.seat, game.hands
        if seat.other_bet == 0:
            return False
        shown = (way for way in ways if way.stake or not seat.holding.is_unseen)
        others = (each.holding.cards for each in self.round.seats if each is not seat)
        return any(game.bonus.pays(way.ending.category) for way in shown) or any(
            hands.best(cards).strength >= hands.starts[-2] for cards in others if cards
        )

    def belies_result(self, game: Game) -> bool:
        """The record says that he won, or lost, and the cards say the opposite."""
        if self.seat.won is None:
            return False
        gains = (game.payout(stake, ending.outcome) for stake, ending in self.possible)
        return all(gain < 0 if self.seat.won else gain > 0 for gain in gains)


class Paid(NamedTuple):
    """A payout that can be checked."""

    net: Decimal
    bets: Bets
    play: Play
    other_bet: Decimal  # which was lost

    def fits(self, house: House) -> bool:
        return self.net + self.other_bet in dues(self.play.possible, self.bets, house)

    def dues(self, house: House) -> list[Decimal]:
        return [due - self.other_bet for due in dues(self.play.possible, self.bets, house)]


def plays_in(rounds: Iterable[Round], game: Game) -> Iterator[Play]:
    for each in rounds:
        theirs = strengths_of(each.holding, game.hands)
        for seat in each.seats:
            endings = endings_of(game, strengths_of(seat.holding, game.hands), theirs)
            for place, (bet, amount) in enumerate(zip(game.side_bets, seat.sides, strict=False)):
                if amount and bet.needs_cards:
                    endings = with_lines(endings, place, lines_of(bet, seat.holding, each.holding))
            stakes = exactly(1) if seat.has_no_ante else seat.stakes  # no ante, no fold
            ways = _ways(game, endings, stakes, seat.won, seat.holding.is_unseen)
            yield Play(seat, each, None if seat.ante is None else bets_of(seat, seat.ante), *ways)


def bets_of(seat: Seat, ante: Decimal) -> Bets:
    return Bets(ante, tuple(side or NOTHING for side in seat.sides) if any(seat.sides) else ())


@lru_cache(maxsize=16384)
def dues(ways: frozenset[Completion], bets: Bets, house: House) -> frozenset[Decimal]:
    return frozenset(
        sum(house.gains(*bets, odds), NOTHING) for odds in _odds(ways, house, len(bets.sides))
    )


@lru_cache(maxsize=16384)
def _odds(ways: frozenset[Completion], house: House, sides: int) -> frozenset[tuple[float, ...]]:
    return frozenset(house.odds(stake, *ending)[: 3 + sides] for stake, ending in ways)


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
    for amount, odds in zip(bets.sides, house.odds(stake, *ending)[3:], strict=False):
        if (won := amount * Decimal(odds)) > 0 and due - paid - won in (0, amount):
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
