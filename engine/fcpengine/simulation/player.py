"""A simulated player: what he gets to see, how well he uses it, and what he bets.

It loads no numba, so the window can check a form against these limits at once.
"""

from dataclasses import dataclass

from fcpengine import limits
from fcpengine.errors import InputError, check_range, quoted
from fcpengine.rules import DEALER_CARDS, MAX_OTHER_SEATS, STANDARD_BONUS, AnteBonus
from fcpengine.strategy.card import strategy_card
from fcpengine.strategy.strategies import CARD, FIXED, LABELS, OPTIMAL, SHORT_CARD, Strategy

MAX_PATH_HANDS = 200_000


@dataclass(frozen=True)
class Player:
    known: int = 3  # dealer cards, counting the up-card, on a hand that is exposed
    strategy: str = OPTIMAL
    exposed: float = 1.0  # share of hands; on the others he has only the up-card
    misread: float = 0.0  # chance that each hole card is taken for some other card
    mistakes: float = 0.0  # chance that he makes one of the other two plays
    seats: int = 0  # other players who show him their cards
    bonus: AnteBonus = STANDARD_BONUS

    def __post_init__(self) -> None:
        check_range("the number of known cards", self.known, 0, DEALER_CARDS)
        check_range("the number of other seats", self.seats, 0, MAX_OTHER_SEATS)
        for name, share in (
            ("the share of hands exposed", self.exposed),
            ("the misread rate", self.misread),
            ("the rate of mistakes", self.mistakes),
        ):
            check_range(name, share, 0, 1)
        if self.strategy not in LABELS:
            raise InputError(f"{quoted(self.strategy)} is not one of {', '.join(LABELS)}")
        self.rules_for(self.known)

    @property
    def hole_cards(self) -> int:
        return max(self.known - 1, 0)

    @property
    def known_when_hidden(self) -> int:
        return min(self.known, 1)

    def rules_for(self, known: int) -> Strategy | None:
        """What he follows when he sees that many cards; None is exact best play."""
        if self.strategy in (CARD, SHORT_CARD):
            return strategy_card(known, self.strategy == SHORT_CARD and known == self.known)
        return FIXED.get(self.strategy)


@dataclass(frozen=True)
class Stakes:
    ante: float = 10
    hands_per_hour: float = 40
    bankroll: float = 2000
    hours: float = 100

    def __post_init__(self) -> None:
        for name, limit in limits.STAKES.items():
            limit.check(getattr(self, name))
        check_range("hours times hands an hour", self.hands, 1, MAX_PATH_HANDS)

    @property
    def hands(self) -> int:
        return round(self.hours * self.hands_per_hour)
