"""What an audit is asked, and what it finds."""

import math
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from fcpengine import limits
from fcpengine.arrays import Floats
from fcpengine.auditing.record import Round, Seat
from fcpengine.game import Game
from fcpengine.games import DEFAULT_GAME
from fcpengine.rules import Action

WATCH_AT, STRONG_AT = 1.0, 3.0  # log10: odds of 10 to 1, and of 1,000 to 1


def by_order_alone(game: Game) -> bool:
    """Whether only the order factor is weighed. A board is turned between decisions, so the other
    two would need a proof of their own, and a count of every board for every sight."""
    return bool(game.board_cards)


@dataclass(frozen=True)
class Terms:
    dealt_order: bool | None = None  # hole cards were written as dealt; None if it is not known
    complete: bool = False  # every round is there, with each bet as it was made
    one_in: int = 1000  # honest players are flagged at most this seldom
    hands_per_hour: float = 40
    game: Game = DEFAULT_GAME  # with the house's Ante Bonus
    called_after: int = 0  # the first rounds, whose result is why there is a review

    def __post_init__(self) -> None:
        limits.ONE_IN.check(self.one_in)
        limits.HANDS_AN_HOUR.check(self.hands_per_hour)
        limits.CALLED_AFTER.check(self.called_after)

    @property
    def threshold(self) -> float:
        return math.log10(self.one_in)

    @property
    def strong_threshold(self) -> float:
        """A flag may be asked for at lower odds, but it is not then strong evidence."""
        return max(self.threshold, STRONG_AT)

    @property
    def results_from(self) -> int | None:
        """The first round, from 0, that is complete and was not chosen for a win."""
        return self.called_after if self.complete and not by_order_alone(self.game) else None


class Conclusion(StrEnum):
    """The values are the codes in `fcp`'s JSON. A report has its own words."""

    NONE = "no evidence"
    WATCH = "keep watching"
    STRONG = "strong evidence of extra information"


class Factor(StrEnum):
    """The three factors of the evidence, by what each can show."""

    ORDER = "order"  # the dealer's cards are seen
    SAME_RESULT = "same result"  # he uses cards that he should not know, maybe other seats'
    RESULTS = "results"  # he knows how hands will end, unless the record is not complete


class Lead(NamedTuple):
    """A factor that cannot count as the record stands, and what the evidence would be with it."""

    factor: Factor
    log10_evidence: float
    rounds: int | None  # of a new record on which it would count: the median to a flag


class Habit(Enum):
    """A way of charting that breaks what a test assumes."""

    ARRANGED = auto()  # hole cards said to be in dealt order are not: no order test
    PICKED_UP_CARD = auto()  # the up-card is chosen by its rank: no test at all
    SHARED_NAME = auto()  # one name has several seats in a round: the set test averages them


class Fault(NamedTuple):
    habit: Habit
    row: int  # by which it was plain
    player: str = ""  # if it is one player's


class Obstacle(Enum):
    """Why none of someone's hands could be weighed."""

    SKIPPED = auto()  # every row is skipped or unreadable
    NO_ACTIONS = auto()
    NO_DEALER_CARDS = auto()
    NO_PLAYER_CARDS = auto()  # and no dealt order, which would not need them
    NO_ORDER = auto()  # which is all that a dealer is weighed by, and in some games a player
    SPOILED = auto()  # by one of the audit's faults


class Detail(StrEnum):
    """How much a record shows, from most to least. All but the first have their folds mucked."""

    EVERY_CARD = "every card"
    FOLDS_MUCKED = "folds mucked"
    RANKS = "ranks alone"
    LOSERS_MUCKED = "losers mucked"
    NO_BOARD = "no board"
    ACTIONS = "actions alone"  # and the dealer's cards
    NAMES = "hand names"

    @classmethod
    def of(cls, game: Game) -> list["Detail"]:
        return [each for each in cls if game.board_cards or each is not cls.NO_BOARD]


class Outlook(NamedTuple):
    """Median rounds to a flag for the game's usual reader, who sees `size` hole cards.

    None means that a record of that kind would not get there in any sensible time.
    """

    size: int
    detail: Detail  # what this record is most like
    usual: int | None  # from the start, for a record like this one
    more: int | None  # from here
    in_dealt_order: int | None  # from the start, were the dealer's cards all charted as dealt
    at_best: int  # and were every card that is turned up charted too
    dealer_gaps: int  # hands that hold the evidence down, for want of some of the dealer's cards


class TellingHand(NamedTuple):
    number: int  # among that player's hands, or that dealer's rounds, from 1
    round: Round
    seat: Seat
    on_up_card: Action | None  # the best play without hole cards; None if his cards are not known
    positions: tuple[int, ...]  # the hole cards that explain it; () if none are singled out
    factor: float
    on_seen_cards: Action | None = None  # the best play with those at `positions` too

    @property
    def departs(self) -> bool:
        """From the best honest play."""
        return self.on_up_card is not None and self.on_up_card.stake not in self.seat.stakes


class Explanation(NamedTuple):
    """What the evidence singles out. It is a description, and carries no guarantee."""

    size: int  # hole cards seen
    is_told: bool  # he knows whether the hand wins, as if he saw them all
    positions: tuple[int, ...] | None  # from 0; None unless they are singled out too
    cover: float  # share of hands played without them
    gain: float  # over honest best play, as a fraction of the ante
    hourly: float | None  # the same in money, at the recorded antes


class Part(NamedTuple):
    """A player's hands under one dealer."""

    name: str  # the dealer's, in a player's finding; the player's, in a dealer's
    hands: int
    log10_evidence: float


@dataclass(frozen=True)
class Finding:
    """For a player, by his hands; or for a dealer, by his rounds."""

    name: str  # "" for a dealer who is not named
    is_dealer: bool
    curve: Floats  # log10 of the evidence after each
    used: int  # how many held something that a test could use
    flagged_at: int | None  # from 1
    verdict: Conclusion
    rests_on: Factor | None  # of strong evidence: the last factor that it cannot do without
    lead: Lead | None  # only without strong evidence
    short: bool  # too few to clear anyone
    lacks_results: bool  # so it would miss a player who is told the result
    obstacle: Obstacle | None  # where none could be used
    outlook: Outlook | None  # short of a flag, unless the record is long and shows nothing
    explanation: Explanation | None  # only with strong evidence, and not always then
    telling: list[TellingHand]  # the heaviest, and some that depart; from "keep watching" up
    telling_in_all: int
    parts: list[Part]
    flagged_in: Round | None = None  # if it has no label, its place in the record stands for one
    by_order_alone: bool = False  # so it would miss anyone who knows all the dealer's cards

    @property
    def rows(self) -> int:
        return len(self.curve)

    @property
    def log10_evidence(self) -> float:
        return float(self.curve[-1])


@dataclass(frozen=True)
class Audit:
    terms: Terms
    players: list[Finding]  # both in order of appearance
    dealers: list[Finding]
    faults: list[Fault]
