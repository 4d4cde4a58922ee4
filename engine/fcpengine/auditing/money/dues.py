"""What one seat was due, on each way to complete what the record says of it."""

from collections.abc import Iterable, Iterator
from decimal import Decimal
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from fcpengine.auditing.money.endings import Ending, endings_in, is_at_least, lines_of, with_lines
from fcpengine.auditing.record import Holding, Round, Seat, exactly
from fcpengine.game import Game
from fcpengine.payouts import House

NOTHING = Decimal(0)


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

    def on_ante_and_play(self, game: Game) -> int:
        """In antes. Its sign says whether he won."""
        ante, play, *_ = game.settlement(self.stake, *self.ending[:2])
        return ante + play


class Play(NamedTuple):
    """A seat, and the ways that it could have gone."""

    seat: Seat
    round: Round
    number: int  # of the round in the record, from 1
    bets: Bets | None  # None if the ante is not known
    possible: frozenset[Completion]  # a payout is right if any of these makes it so
    likely: frozenset[Completion]  # those by which his result is reckoned

    @property
    def label(self) -> str:
        return self.round.name(self.number)

    def may_win_other_bet(self, game: Game, ways: frozenset[Completion]) -> bool:
        """Progressives pay on the hands that earn an Ante Bonus or, with a board, the side bet.
        Nobody folds those unseen, unless the board makes them. They also pay an envy bonus when
        another seat shows one of the best hands: with a board, any straight flush."""
        seat, hands = self.seat, game.hands
        if seat.other_bet == 0:
            return False
        board = Holding(self.round.board).ranks or ()
        may_fold_any = not seat.holding.is_unseen or len(board) < game.board_cards
        made = {way.ending.category for way in ways if way.stake or may_fold_any}
        made.add(min(way.ending.category for way in ways))
        if game.board_cards and hands.starts[max(made)] >= game.side_bets[0].floors[-1]:
            return True
        envied = hands.starts[-3 if game.board_cards else -2]
        others = (each.holding for each in self.round.seats if each is not seat)
        return any(map(game.bonus.pays, made)) or any(
            is_at_least(game, each, self.round, envied) for each in others if each.cards
        )

    def belies_result(self, game: Game) -> bool:
        """The record says that he won, or lost, and the cards say the opposite."""
        if self.seat.won is None:
            return False
        gains = (way.on_ante_and_play(game) for way in self.possible)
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
    shared_bets = cache(bets_of)  # most seats bet alike
    for number, each in enumerate(rounds, 1):
        for seat, endings in zip(each.seats, endings_in(game, each), strict=True):
            for place, (bet, amount) in enumerate(zip(game.side_bets, seat.sides, strict=False)):
                if amount and bet.needs_cards:
                    endings = with_lines(endings, place, lines_of(bet, seat.holding, each.holding))
            stakes = exactly(1) if seat.has_no_ante else seat.stakes  # no ante, no fold
            ways = _ways(game, endings, stakes, seat.won, seat.holding.is_unseen)
            bets = None if seat.ante is None else shared_bets(seat.ante, seat.sides)
            yield Play(seat, each, number, bets, *ways)


def bets_of(ante: Decimal, sides: tuple[Decimal | None, ...]) -> Bets:
    return Bets(ante, tuple(side or NOTHING for side in sides) if any(sides) else ())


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
    agreement = {way: sign * way.on_ante_and_play(game) for way in ways}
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
