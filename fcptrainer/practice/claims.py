"""Everything that a reason can say. Each claim is worded here alone, so that it can be checked."""

import re
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from fcpengine import Action
from fcpengine.cards import Cards
from fcpengine.games import Game
from fcpengine.hands import HandCategory
from fcpengine.reads import Read, ReadKind, read_of
from fcptrainer.common.card_words import a_hand, hand_noun, reads_text, threshold_text, weakest_text
from fcptrainer.common.game_words import doing, plays_text, qualifier_name
from fcptrainer.common.grammar import counted
from fcptrainer.common.numbers import chance, percent, places_apart
from fcptrainer.common.terms.rows import Line
from fcptrainer.practice.blockers import Cause
from fcptrainer.practice.made import Made, Reads

_MASS_NOUNS = ("TWO_PAIR", "TRIPS", "QUADS")


class SeatChange(NamedTuple):
    cards: Cards  # of other seats: enough by themselves to change the play
    told_by: ReadKind  # by rank or by suit, they are all that the seats hold of those
    without: Action


def _closed(name: str) -> str:
    """With the second comma of `two pair, kings and twos,`."""
    return name + "," * ("," in name)


def _as_a_pair(hand: str) -> str:
    """A bare `9s` does not tell a beginner that a pair is meant."""
    return "a pair of " * bool(re.fullmatch(r"\w+s", hand)) + hand


class Claim:
    @property
    def words(self) -> str:
        """A sentence, less its capital."""
        raise NotImplementedError

    @property
    def ringed(self) -> Reads:
        return ()


@dataclass(frozen=True)
class Reason:
    claims: tuple[Claim, ...]

    @property
    def text(self) -> str:
        words = " ".join(claim.words for claim in self.claims)
        return re.sub(r"(?:^|\. )[a-z]", lambda start: start[0].upper(), words)

    @property
    def ringed(self) -> frozenset[Read]:
        """The cards that matter, as they were seen."""
        return frozenset(read for claim in self.claims for read in claim.ringed)


@dataclass(frozen=True)
class Glimpsed(Claim):
    """It opens the sentence of the next claim."""

    seen: Reads
    all_matter: bool

    @property
    def words(self) -> str:
        return f"you saw {reads_text(self.seen)}, so"

    @property
    def ringed(self) -> Reads:
        return self.seen * self.all_matter


@dataclass(frozen=True)
class _AboutHand(Claim):
    mine: Made

    @property
    def ringed(self) -> Reads:
        return self.mine.cards if self.mine.is_high_card else self.mine.core

    @property
    def _with(self) -> str:
        """A high card's other cards often decide the play, so they are spelled out."""
        value = self.mine.value
        return f"with {value.spelled if self.mine.is_high_card else _closed(a_hand(value))}"


@dataclass(frozen=True)
class _Showdown(_AboutHand):
    theirs: Made

    @property
    def ringed(self) -> Reads:
        if self._alike:
            return self.mine.cards + self.theirs.cards
        return self.mine.core + self.theirs.core

    @property
    def _alike(self) -> bool:
        return self.mine.value.name == self.theirs.value.name

    @property
    def _names(self) -> tuple[str, str]:
        """His, and what follows "your"."""
        his, mine = self.theirs.value, self.mine.value
        if self._alike:
            return f"{a_hand(his)} ({his.spelled})", mine.spelled
        return a_hand(his), _closed(hand_noun(mine))


@dataclass(frozen=True)
class AlreadyBeaten(_Showdown):
    @property
    def words(self) -> str:
        his, mine = self._names
        return f"the dealer already has {his}; your {mine} cannot win."


@dataclass(frozen=True)
class Beats(_Showdown):
    """With all of the dealer's cards seen."""

    @property
    def words(self) -> str:
        his, mine = self._names
        return f"the dealer has only {his}; your {mine} must win."


@dataclass(frozen=True)
class CannotWin(_AboutHand):
    @property
    def words(self) -> str:
        return f"{self._with} you lose, whatever else the dealer holds."


@dataclass(frozen=True)
class CannotLose(_AboutHand):
    @property
    def words(self) -> str:
        return f"{self._with} you win, whatever else the dealer holds."


@dataclass(frozen=True)
class Tied(_Showdown):
    ties_win: bool

    @property
    def words(self) -> str:
        end = "you win ties" if self.ties_win else "a tie costs nothing, unlike a fold"
        return f"you and the dealer both have {self.mine.value.spelled}, and {end}."


@dataclass(frozen=True)
class CannotQualify(Claim):
    game: Game
    seen: Reads

    @property
    def words(self) -> str:
        needs = qualifier_name(self.game)
        return f"the dealer is short of {needs} and cannot qualify, so any hand wins if you play."

    @property
    def ringed(self) -> Reads:
        return self.seen


@dataclass(frozen=True)
class _AgainstALine(_AboutHand):
    game: Game
    share: Fraction
    line: Fraction
    action: Action  # which is best from the line up

    @property
    def _how_often(self) -> str:
        share, line = float(self.share), float(self.line)
        places = places_apart(share, [line], 0)
        side = "exactly" if share == line else "more than" if share > line else "short of"
        needed = percent(line, places if 100 * self.line % 1 else 0)
        return (
            f"{chance(share, places)} of the time, "
            f"{side} the {needed} needed to {plays_text(self.game, [self.action])}"
        )


@dataclass(frozen=True)
class WinChance(_AgainstALine):
    @property
    def words(self) -> str:
        return f"{self._with} you win {self._how_often}."


@dataclass(frozen=True)
class NeedsNoQualifier(_AgainstALine):
    @property
    def words(self) -> str:
        return (
            f"{self._with} you win only if the dealer does not qualify "
            f"(under {qualifier_name(self.game)}): {self._how_often}, "
            "since a fold loses 1 and a play wins 1 or loses 2."
        )


@dataclass(frozen=True)
class Average(_AboutHand):
    """Where the win chance alone does not settle the play."""

    share: float
    gain: float  # of playing

    @property
    def words(self) -> str:
        size = f"{abs(self.gain):.{places_apart(abs(self.gain) / 100, [0, 0.01], 2)}f} antes"
        playing = f"{'wins' if self.gain > 0 else 'loses'} {size}" if self.gain else "breaks even"
        return (
            f"{self._with} you win {chance(self.share, 0)} of the time; on average, "
            f"playing {playing} and folding loses {'only ' * (self.gain < -1)}1."
        )


@dataclass(frozen=True)
class BonusPaid(_AboutHand):
    antes: int

    @property
    def words(self) -> str:
        pays, hand = counted(self.antes, "ante"), a_hand(self.mine.value)
        return f"the Ante Bonus pays {pays} for {hand}, win or lose, but not if you fold."


@dataclass(frozen=True)
class Threat(Claim):
    category: HandCategory
    is_mine_too: bool
    telling: Reads

    @property
    def words(self) -> str:
        name = "higher " * self.is_mine_too + self.category.label.lower()
        name = name if self.category.name in _MASS_NOUNS else f"a {name}"
        name = "higher cards" if self.category.name == "HIGH_CARD" else name
        return f"the likeliest way to lose is to {name}."

    @property
    def ringed(self) -> Reads:
        return self.telling


@dataclass(frozen=True)
class RowRule(Claim):
    line: Line
    here: int | None  # the line's strength, where the dealer's cards set it
    telling: Reads  # those of his cards that set it, or else put the hand in the row
    outranked_by: HandCategory | None = None  # the player's, where the line is a high card
    ace_is_top: bool = False  # where it might be taken for the lowest
    short: str = ""  # the player's hand, where it is under the line
    is_met: bool = False

    @property
    def words(self) -> str:
        """The hand that it takes here comes first; then the row, and its rule if that differs."""
        row, card = self.line.row, self.line.row.card
        source = card.name + f", row “{row.label}”" * bool(card.known)
        act, least = plays_text(card.game, [self.line.action]), threshold_text(self.line.weakest)
        if least == "any hand":
            return f"you {act} any hand here. See the {source}."
        if self.here is not None:
            source += f": {least}" + "; the ace is the top card" * self.ace_is_top
            least = _as_a_pair(weakest_text(card.game, self.here))
        least += " or better" * (not least.startswith("any"))
        takes = f"you need {least} to {act} here"
        if self.is_met:
            takes = f"you have enough to {act}: it takes {least}"
        return f"{takes}{self._remark}. See the {source}."

    @property
    def _remark(self) -> str:
        if self.outranked_by:
            return f", and any {self.outranked_by.label.lower()} beats that"
        return f", and have {_as_a_pair(self.short)}" * bool(self.short)

    @property
    def ringed(self) -> Reads:
        return self.telling


@dataclass(frozen=True)
class GlimpseRule(Claim):
    """For a glimpse that is solved, but has no card."""

    game: Game
    weakest: int

    @property
    def words(self) -> str:
        least = weakest_text(self.game, self.weakest) + " or better" * bool(self.weakest)
        return f"after that glimpse, the rule is to play {least}."


@dataclass(frozen=True)
class Excepted(Claim):
    game: Game
    best: Action
    ruled: Action
    slight: bool

    @property
    def words(self) -> str:
        return f"this hand is an exception: {self._outcome}."

    @property
    def _outcome(self) -> str:
        best, ruled = (doing(self.game, each).lower() for each in (self.best, self.ruled))
        return f"{best} is {'a shade ' * self.slight}better than {ruled}"


@dataclass(frozen=True)
class Blocking(Excepted):
    cause: Cause

    @property
    def words(self) -> str:
        held = reads_text(read_of(card, self.cause.told_by) for card in self.cause.cards)
        return (
            f"this hand is an exception: you hold {held} that the dealer needs, so {self._outcome}."
        )

    @property
    def ringed(self) -> Reads:
        return tuple(map(read_of, self.cause.cards))


@dataclass(frozen=True)
class NotBlocking(Excepted):
    cause: Cause

    @property
    def words(self) -> str:
        suit = read_of(self.cause.cards[0], ReadKind.SUIT).label
        kind = "rank" if self.cause.told_by is ReadKind.RANK else suit
        return (
            f"this hand is an exception: you hold none of the dealer’s {kind}s, so {self._outcome}."
        )


@dataclass(frozen=True)
class OtherSeats(Claim):
    game: Game
    change: SeatChange
    best: Action
    against_the_rule: bool
    brief: bool = False  # the cards are ringed, but not named

    @property
    def words(self) -> str:
        cards, told_by, _ = self.change
        held = reads_text(read_of(card, told_by) for card in cards).replace(" the ", " ")
        held = "cards that change the odds" if self.brief else held
        without, best = (plays_text(self.game, [x]) for x in (self.change.without, self.best))
        return (
            f"{'this hand is an exception: ' * self.against_the_rule}"
            f"other seats hold {held}, so you {best} rather than {without}."
        )

    @property
    def ringed(self) -> Reads:
        return tuple(map(read_of, self.change.cards))


@dataclass(frozen=True)
class WithoutHoleCards(Claim):
    game: Game
    up_cards: Reads
    best: Action

    @property
    def words(self) -> str:
        seen = f"only {reads_text(self.up_cards)}" if self.up_cards else "no dealer card"
        return f"{doing(self.game, self.best).lower()} would be right if you had seen {seen}."
