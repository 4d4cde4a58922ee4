"""The kinds of exam question. Each saves and marks itself, and works its key out from the cards."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from typing import Any, ClassVar, NamedTuple, Self

from fcpengine import Action, format_cards, parse_cards
from fcpengine.cards import Cards
from fcpengine.errors import check_range
from fcpengine.limits import Limit
from fcpengine.payouts import House, Payout, Wagers
from fcpengine.steps import finish
from fcpengine.surveillance import ChartedHand, audit, rounds_of
from fcptrainer.files.envelope import typed
from fcptrainer.practice.deal import Deal, lay_out, plain_deal
from fcptrainer.practice.grading import Answer, grade
from fcptrainer.staff.dealer_check import SettledRound
from fcptrainer.staff.watching import HANDS, TERMS, is_informed
from fcptrainer.terms.staff import STAFF_GAME
from fcptrainer.terms.viewing import Viewing
from fcptrainer.text import surveillance
from fcptrainer.text.game import cards_text, plays_text, question
from fcptrainer.text.grammar import counted
from fcptrainer.text.typed import parse_number

FLAG, PASS = "flag", "pass"
_INFORMED = "This player had extra information."
_HONEST = "This player was honest: odd plays did not follow the hole cards."


class Solution(NamedTuple):
    right: bool  # whether the answer that was given is
    key: str
    why: str
    deal: Deal  # to show on the table
    stake: int


class Marked(NamedTuple):
    section: str
    given: str
    key: str
    right: bool
    why: str
    deal: Deal  # to show on the table
    stake: int | None  # None leaves the dealer's cards face down
    cards: str


class Question(ABC):
    section: ClassVar[str]  # its name in files and records
    heading: ClassVar[str]
    length: ClassVar[Limit]  # of its section
    prompt: ClassVar[str]
    choices: ClassVar[dict[str, str]]  # each answer as it is stored, and in words

    @classmethod
    @abstractmethod
    def load(cls, stored: Any, house: House) -> Self: ...

    @abstractmethod
    def stored(self) -> object:
        """What `load` reads, which must not give the answer away."""

    @abstractmethod
    def summary(self, count: int) -> str:
        """A section of `count` questions like this one, in words."""

    def mark(self, answer: str | None, at: datetime) -> Marked:
        """A question that was not reached has no answer, and is wrong."""
        right, key, why, deal, stake = self._solve(answer, at)
        cards = f"{cards_text(deal.player)} against {cards_text(self._dealer_shown(deal))}"
        if answer is None:  # the key stays hidden, or handing in at once would be a way to get it
            why = "This question was not reached."
            return Marked(self.section, "No answer", "", False, why, deal, None, cards)
        return Marked(self.section, self.choices[answer], key, right, why, deal, stake, cards)

    @abstractmethod
    def _solve(self, answer: str | None, at: datetime) -> Solution: ...

    def _dealer_shown(self, deal: Deal) -> Cards:
        return deal.dealer


@dataclass(frozen=True)
class HandToPlay(Question):
    deal: Deal

    section = "decisions"
    heading = "Decisions"
    length = Limit("the number of decisions", 0, 200)
    prompt = question(STAFF_GAME)
    choices: ClassVar = {action.value: label for action, label in STAFF_GAME.labels.items()}

    @classmethod
    def load(cls, stored: Any, house: House) -> Self:
        hole_cards = typed(stored["hole_cards"], int)
        check_range("hole cards", hole_cards, 0, house.game.hole_cards)
        wagers = _wagers(house, stored)
        return cls(lay_out([*wagers.player, *wagers.dealer], Viewing(hole_cards), house.game.bonus))

    def stored(self) -> object:
        deal = self.deal
        return _stored_cards(deal.player, deal.dealer) | {"hole_cards": deal.viewing.hole_cards}

    def summary(self, count: int) -> str:
        return f"{counted(count, 'decision')} ({self.deal.viewing.label.lower()})"

    def _solve(self, answer: str | None, at: datetime) -> Solution:
        action = Action(answer or Action.FOLD)
        graded = grade(self.deal, Answer(action, 0, at))
        key = plays_text(STAFF_GAME, graded.decision.best).capitalize()
        return Solution(graded.correct, key, graded.why, self.deal, action.stake)

    def _dealer_shown(self, deal: Deal) -> Cards:
        return deal.dealer[: len(deal.seen)]


@dataclass(frozen=True)
class PlayerToWatch(Question):
    hands: Sequence[ChartedHand]

    section = "watching"
    heading = "Watching"
    length = Limit("the number of players to watch", 0, 10)
    prompt = "Is this player hole-carding? Call when you are sure."
    choices: ClassVar = {FLAG: "Hole-carding", PASS: "Ordinary"}

    @classmethod
    def load(cls, stored: Any, house: House) -> Self:
        check_range("the hands in a case", len(stored), 1, 10 * HANDS)
        return cls(
            [
                ChartedHand("This player", each.stake, (each.player, each.dealer), str(number))
                for number, each in enumerate(map(partial(_wagers, house), stored), 1)
            ]
        )

    def stored(self) -> object:
        return [_stored_cards(*hand.cards) | {"raise": hand.stake} for hand in self.hands]

    def summary(self, count: int) -> str:
        return f"{counted(count, 'player')} to watch"

    def _solve(self, answer: str | None, at: datetime) -> Solution:
        result = finish(audit(rounds_of(self.hands), TERMS))
        finding, informed = result.players[0], is_informed(result)
        hand = self.hands[finding.telling[0].number - 1 if informed and finding.telling else 0]
        call, who = (FLAG, _INFORMED) if informed else (PASS, _HONEST)
        why = " ".join([who, *surveillance.account(finding, result), f"This is hand {hand.hand}."])
        deal = plain_deal(STAFF_GAME, *hand.cards)
        return Solution(answer == call, self.choices[call], why, deal, hand.stake)


@dataclass(frozen=True)
class PayoutToCheck(Question):
    settled: SettledRound

    section = "dealer"
    heading = "Dealer checks"
    length = Limit("the number of dealer checks", 0, 100)
    prompt = "Was this paid correctly?"
    choices: ClassVar = {FLAG: "An error", PASS: "Paid correctly"}

    @classmethod
    def load(cls, stored: Any, house: House) -> Self:
        return cls(
            SettledRound(_wagers(house, stored), house, Payout(*map(parse_number, stored["paid"])))
        )

    def stored(self) -> object:
        wagers = self.settled.wagers
        return _stored_cards(wagers.player, wagers.dealer) | {
            "raise": wagers.stake,
            "ante": str(wagers.ante),
            "aces_up": str(wagers.side),
            "paid": list(map(str, self.settled.paid)),
        }

    def summary(self, count: int) -> str:
        return counted(count, "dealer check")

    def _solve(self, answer: str | None, at: datetime) -> Solution:
        settled, wagers = self.settled, self.settled.wagers
        call = FLAG if settled.has_error else PASS
        deal = plain_deal(settled.house.game, wagers.player, wagers.dealer)
        return Solution(answer == call, self.choices[call], settled.explanation, deal, wagers.stake)


# In the order that they are asked.
SECTIONS: dict[str, type[Question]] = {
    kind.section: kind for kind in (HandToPlay, PlayerToWatch, PayoutToCheck)
}


def _stored_cards(player: Cards, dealer: Cards) -> dict[str, object]:
    return {"player": format_cards(player), "dealer": format_cards(dealer)}


def _wagers(house: House, stored: Any) -> Wagers:
    player, dealer = (parse_cards(typed(stored[side], str)) for side in ("player", "dealer"))
    ante, aces_up = parse_number(stored.get("ante", "1")), parse_number(stored.get("aces_up", "0"))
    house.check(wagers := Wagers(player, dealer, ante, typed(stored.get("raise", 0), int), aces_up))
    return wagers
