"""What every kind of question can do."""

import random
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any, ClassVar, NamedTuple, Self

import msgspec

from fcpengine import format_cards, parse_cards
from fcpengine.cards import Cards
from fcpengine.dealt import DealtRound
from fcpengine.limits import Limit
from fcpengine.payouts import House
from fcpengine.steps import Steps
from fcptrainer.common.deal import Deal
from fcptrainer.common.game_words import cards_text
from fcptrainer.common.typed import parse_number
from fcptrainer.staff.leaks.drill import LeakCase
from fcptrainer.staff.watching.tape import Tape

FLAG, PASS = "flag", "pass"
Shown = Deal | LeakCase | Tape  # what a review draws: a hand, a packet on its way, or a whole table


class Plan(NamedTuple):
    """The manager's choices. The mappings go by section."""

    title: str
    house: House
    counts: Mapping[str, int]
    minimums: Mapping[str, int]  # right answers
    hole_cards: int  # exposed in the decisions
    camera: bool = True  # whole tables are watched, and not single players
    minutes: int = 80
    pass_mark: int = 80  # percent
    shows_key: bool = False


class Share(NamedTuple):
    """Of a section, for one answer."""

    questions: int  # to which it is the right one
    variants: int = 1  # of it, each as likely, of which only one is right
    part: int = 0  # a guesser can see which part a question is in, such as its street


Mix = tuple[Share, ...]


def even_mix(count: int, *answers: int) -> Mix:
    """`answers` are how many each part has. They all take turns."""
    parts = [part for part, own in enumerate(answers) for _ in range(own)]
    return tuple(Share(len(range(n, count, len(parts))), part=x) for n, x in enumerate(parts))


class Solution(NamedTuple):
    right: bool  # whether the answer that was given is
    key: str
    why: str
    deal: Shown
    stake: int | None  # None leaves a hand on the street that was asked
    ante: float = 1
    caption: str = ""  # of the deal, where it is one among many
    close_by: int | None = (
        None  # rounds to spare, in a call that another version may mark otherwise
    )


class Marked(NamedTuple):
    section: str
    given: str
    key: str
    right: bool
    why: str
    deal: Shown
    stake: int | None  # None leaves the answer hidden, and the dealer's cards face down
    cards: str
    ante: float = 1
    caption: str = ""
    close_by: int | None = None


class Question(ABC):
    section: ClassVar[str]  # its name in files and records
    heading: ClassVar[str]
    length: ClassVar[Limit]  # of its section
    spares: ClassVar[int]  # questions in the pool for each that is asked
    effort: ClassVar[float]  # of drawing one, for the progress bar

    @classmethod
    @abstractmethod
    def pool(cls, rng: random.Random, plan: Plan) -> Steps[Sequence[Sequence[Self]]]:
        """A group of like questions for each that is asked, so every paper has the same mix."""

    @classmethod
    @abstractmethod
    def mix(cls, plan: Plan) -> Mix:
        """What `pool` makes of every paper, and so what a guesser may know."""

    @classmethod
    @abstractmethod
    def seconds(cls, plan: Plan) -> float:
        """Roughly how long one takes."""

    @classmethod
    @abstractmethod
    def load(cls, stored: Any, house: House) -> Self: ...

    @abstractmethod
    def stored(self) -> object:
        """What `load` reads, which must not give the answer away."""

    @property
    @abstractmethod
    def prompt(self) -> str: ...

    @abstractmethod
    def words(self, answer: str) -> str:
        """Of an answer as it is stored. Raises for one that cannot be given."""

    @abstractmethod
    def summary(self, count: int) -> str:
        """A section of `count` questions like this one, in words."""

    def mark(self, answer: str | None, at: datetime) -> Marked:
        """A question that was not reached has no answer, and is wrong."""
        right, key, why, deal, stake, ante, caption, close_by = self._solve(answer, at)
        if answer is None:  # the key stays hidden, or handing in at once would be a way to get it
            why = "This question was not reached."
            return Marked(self.section, "No answer", "", False, why, deal, None, "")
        given, cards = self.words(answer), self._cards(deal)
        return Marked(
            self.section, given, key, right, why, deal, stake, cards, ante, caption, close_by
        )

    @abstractmethod
    def _solve(self, answer: str | None, at: datetime) -> Solution: ...

    def _cards(self, deal: Shown) -> str:
        """The question in a few words, for a printed review."""
        assert isinstance(deal, Deal)
        return hands_text(deal.player, deal.dealer, deal.board)


def hands_text(player: Cards, dealer: Cards, board: Cards) -> str:
    """`A♠ K♠ against 8♦, on a board of 2♣ 5♦ J♥`, with whichever parts there are."""
    against = f" against {cards_text(dealer)}" if dealer else ""
    return cards_text(player) + against + (f", on a board of {cards_text(board)}" if board else "")


def stored_cards(player: Cards, dealer: Cards, board: Cards = ()) -> dict[str, object]:
    hands = {"player": player, "dealer": dealer, "board": board}
    return {name: format_cards(cards) for name, cards in hands.items() if cards}


class _StoredRound(msgspec.Struct):
    player: str
    dealer: str
    board: str = ""
    stake: int = msgspec.field(default=0, name="raise")
    ante: str = "1"
    side: str = msgspec.field(default="0", name="aces_up")  # the game's first side bet, by any name


def stored_round(house: House, stored: Any) -> DealtRound:
    found = msgspec.convert(stored, _StoredRound)
    cards = parse_cards(found.player), parse_cards(found.dealer)
    dealt = DealtRound.heads_up(*cards, found.stake, *map(parse_number, (found.ante, found.side)))
    dealt = dealt._replace(board=parse_cards(found.board))
    house.check(dealt)
    return dealt
