"""A simulated player: what he gets to see, how well he uses it, and what he bets."""

from dataclasses import dataclass

from fcpengine import limits
from fcpengine.errors import InputError, check_range
from fcpengine.game import Game
from fcpengine.playbook import FixedStrategy
from fcpengine.reads import MAX_PARTIAL_READS, Kinds
from fcpengine.rules import MAX_OTHER_SEATS
from fcpengine.simulation.habits import Habits
from fcpengine.simulation.sight import Sight
from fcpengine.strategy import CARD, OPTIMAL, SHORT_CARD, StrategyCard, strategy_card

MAX_PATH_HANDS = 200_000


@dataclass(frozen=True)
class Player:
    game: Game
    known: int  # dealer cards, counting the up-card, on a hand that is exposed
    strategy: str = OPTIMAL
    exposed: float = 1.0  # share of hands; on the others he has only the up-card
    misread: float = 0.0  # chance that each hole card is taken for some other card
    mistakes: float = 0.0  # chance that he makes some other play
    seats: int = 0  # other players who show him their cards
    partial: Kinds = ()  # how the last of the known cards are seen
    habits: tuple[Habits, ...] = ()  # in place of a strategy; a sight with none has best play

    def __post_init__(self) -> None:
        check_range("the number of known cards", self.known, 0, self.game.dealer_cards)
        check_range("the number of other seats", self.seats, 0, MAX_OTHER_SEATS)
        for name, share in (
            ("the share of hands exposed", self.exposed),
            ("the misread rate", self.misread),
            ("the rate of mistakes", self.mistakes),
        ):
            check_range(name, share, 0, 1)
        most = min(self.hole_cards, MAX_PARTIAL_READS)
        if len(self.partial) > most:
            raise InputError(
                f"with this exposure at most {most} reads can be partial, not {len(self.partial)}"
            )
        self.game.check_strategy(self.strategy)
        self.rules_for(self.known)

    @property
    def hole_cards(self) -> int:
        return max(self.known - self.game.up_cards, 0)

    @property
    def known_when_hidden(self) -> int:
        return min(self.known, self.game.up_cards)

    @property
    def sight(self) -> Sight:
        """On a hand that is exposed."""
        return Sight(self.known, self.partial, self.seats)

    @property
    def hidden_sight(self) -> Sight:
        return Sight(self.known_when_hidden, (), self.seats)

    def habits_for(self, sight: Sight) -> Habits | None:
        return next((each for each in self.habits if each.sight == sight), None)

    def rules_for(self, known: int) -> StrategyCard | FixedStrategy | None:
        """What he follows when he sees that many cards; None is exact best play."""
        if self.strategy in (CARD, SHORT_CARD):
            partial = self.partial if known == self.known else ()
            return strategy_card(self.game, known, self.strategy == SHORT_CARD, partial)
        return self.game.playbook.fixed.get(self.strategy)


@dataclass(frozen=True)
class Stakes:
    ante: float
    hands_per_hour: float
    bankroll: float
    hours: float

    def __post_init__(self) -> None:
        for name, limit in limits.STAKES.items():
            limit.check(getattr(self, name))
        check_range("hours times hands an hour", self.hands, 1, MAX_PATH_HANDS)

    @property
    def hands(self) -> int:
        return round(self.hours * self.hands_per_hour)
