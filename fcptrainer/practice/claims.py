"""Everything that a reason can say. Each claim is worded here alone, so that it can be checked."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from fcpengine import Action
from fcpengine.games import Game
from fcpengine.hands import HandCategory, HandValue
from fcpengine.reads import Read, ReadKind, read_of
from fcptrainer.common.card_words import a_hand, hand_noun, reads_text
from fcptrainer.common.game_words import doing, plays_text, qualifier_name
from fcptrainer.common.grammar import counted, listed, sentence_case
from fcptrainer.common.numbers import chance, percent, places_apart
from fcptrainer.common.terms.card_rows import Line
from fcptrainer.practice.blockers import Cause, SeatChange
from fcptrainer.practice.made import MadeHand, Reads
from fcptrainer.strategy.hand_words import share_a_name, short_of, weakest_text

_MASS_NOUNS = ("TWO_PAIR", "TRIPS", "QUADS")
_LONGEST = 300  # characters in a reason's text
_ROOM_FOR_MORE = 170  # a text that is longer than this gets no aside


def _closed(value: HandValue, name: str) -> str:
    """With the second comma of `two pair, kings and twos,`."""
    return f"{name}," if value.category.name == "TWO_PAIR" else name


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
    claims: tuple[Claim, ...]  # chosen without a word being written

    @cached_property
    def printed(self) -> tuple[Claim, ...]:
        """The claims as there is room to print them. The rule and any exception always are."""
        said = tuple(x for x in self.claims if not isinstance(x, _ASIDES))
        for aside in self.claims[len(said) :]:
            if len(_text(said)) <= _ROOM_FOR_MORE:
                said += (aside,)
        return _shortened(said)

    @property
    def text(self) -> str:
        return _text(self.printed)

    @property
    def ringed(self) -> frozenset[Read]:
        """The cards that the text speaks of, as they were seen."""
        return frozenset(read for claim in self.printed for read in claim.ringed)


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
        return self.seen if self.all_matter else ()


@dataclass(frozen=True)
class _AboutHand(Claim):
    mine: MadeHand

    @property
    def ringed(self) -> Reads:
        return self.mine.cards if self.mine.is_high_card else self.mine.core

    @property
    def _with(self) -> str:
        """A high card's other cards often decide the play, so they are spelled out."""
        value = self.mine.value
        return f"with {value.spelled if self.mine.is_high_card else _closed(value, a_hand(value))}"


@dataclass(frozen=True)
class _Showdown(_AboutHand):
    theirs: MadeHand

    @property
    def ringed(self) -> Reads:
        if self._alike:
            return self.mine.cards + self.theirs.cards
        return self.mine.core + self.theirs.core

    @property
    def _alike(self) -> bool:
        return share_a_name(self.mine.value, self.theirs.value)

    @property
    def _names(self) -> tuple[str, str]:
        """His, and what follows "your"."""
        his, mine = self.theirs.value, self.mine.value
        if self._alike:
            return f"{a_hand(his)} ({his.spelled})", mine.spelled
        return a_hand(his), _closed(mine, hand_noun(mine))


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
            f"playing {playing} and folding loses {'only 1' if self.gain < -1 else '1'}."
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
        name = self.category.label.lower()
        if self.is_mine_too:
            name = f"higher {name}"
        if self.category.name == "HIGH_CARD":
            name = "higher cards"
        elif self.category.name not in _MASS_NOUNS:
            name = f"a {name}"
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
    short: tuple[HandValue, HandValue] | None = None  # the player's hand, and the one it needed
    is_met: bool = False

    @property
    def words(self) -> str:
        """The hand that it takes here comes first; then the row, and its rule if that differs."""
        line, card = self.line, self.line.row.card
        source = f"{card.name}, row “{line.row.label}”" if card.known else card.name
        act, least = plays_text(card.game, [line.action]), line.words.phrase
        if line.threshold.is_any_hand:
            return f"you {act} any hand here. See the {source}."
        is_whole_category = line.threshold.is_whole_category
        if self.here is not None:
            source += f": {least}; the ace is the top card" if self.ace_is_top else f": {least}"
            least = weakest_text(card.game, self.here)
            is_whole_category = self.here in card.game.hands.starts
        if not is_whole_category:
            least += " or better"
        takes = f"you need {least} to {act} here"
        if self.is_met:
            takes = f"you have enough to {act}: it takes {least}"
        return f"{takes}{self._remark}. See the {source}."

    @property
    def _remark(self) -> str:
        if self.outranked_by:
            return f", and any {self.outranked_by.label.lower()} beats that"
        return f", and have {short_of(*self.short)}" if self.short else ""

    @property
    def ringed(self) -> Reads:
        return self.telling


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
        return f"{best} is {'a shade better' if self.slight else 'better'} than {ruled}"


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
        if self.brief:
            held = "cards that change the odds"
        elif told_by is ReadKind.CARD:
            held = f"the {listed([read_of(card).label for card in cards])}"
        else:
            held = reads_text(read_of(card, told_by) for card in cards)
        without, best = (plays_text(self.game, [x]) for x in (self.change.without, self.best))
        words = f"other seats hold {held}, so you {best} rather than {without}."
        return f"this hand is an exception: {words}" if self.against_the_rule else words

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


_ASIDES = WithoutHoleCards | Threat  # they come last, and a reason can do without them
_ODDS = WinChance | NeedsNoQualifier | Average


def _text(said: tuple[Claim, ...]) -> str:
    return " ".join(
        claim.words if isinstance(before, Glimpsed) else sentence_case(claim.words)
        for before, claim in zip((None, *said), said, strict=False)
    )


def _shortened(whole: tuple[Claim, ...]) -> tuple[Claim, ...]:
    """What the window shows anyway goes first: the hand's second mention, then the win chance."""

    def is_long(said: tuple[Claim, ...]) -> bool:
        return len(_text(said)) > _LONGEST

    def naming_the_hand_once(said: tuple[Claim, ...]) -> tuple[Claim, ...]:
        return tuple(replace(x, short=None) if isinstance(x, RowRule) else x for x in said)

    said = naming_the_hand_once(whole) if is_long(whole) else whole
    if is_long(said) and any(isinstance(x, RowRule) for x in said):
        said = tuple(x for x in whole if not isinstance(x, _ODDS))
    if is_long(said):
        said = tuple(replace(x, brief=True) if isinstance(x, OtherSeats) else x for x in said)
    return naming_the_hand_once(said) if is_long(said) else said
