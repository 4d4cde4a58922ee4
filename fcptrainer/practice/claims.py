"""Every sentence that a reason can have. Each is worded here alone, so that it can be checked.

Any that can come first has at most 20 words, whatever the cards.
"""

from dataclasses import dataclass
from fractions import Fraction

from fcpengine import Action
from fcpengine.cards import RANK_LABELS, RANK_NAMES
from fcpengine.games import Game
from fcpengine.reads import ReadKind, read_of
from fcptrainer.common.card_words import a_hand, glimpse_text, reads_text
from fcptrainer.common.game_words import doing, plays_text, qualifier_name
from fcptrainer.common.grammar import counted, listed, mid_sentence, sentence_case
from fcptrainer.common.numbers import chance, cost
from fcptrainer.common.terms.card_rows import CardId, Line
from fcptrainer.practice.blockers import Cause, SeatChange
from fcptrainer.practice.ladder import line_text, places_for
from fcptrainer.practice.made import MadeHand, Reads, rank_seen
from fcptrainer.practice.placing import Placing
from fcptrainer.strategy.hand_words import category_text, hand_beside, hand_text, weakest_text
from fcptrainer.strategy.row_words import row_rules, rule_text

_MOST_NAMED = 4  # cards or ranks of other seats


class Claim:
    @property
    def words(self) -> str:
        raise NotImplementedError

    @property
    def ringed(self) -> Reads:
        """The cards that it speaks of, as they were seen."""
        return ()


@dataclass(frozen=True)
class _AboutHand(Claim):
    mine: MadeHand

    @property
    def ringed(self) -> Reads:
        return self.mine.cards if self.mine.is_high_card else self.mine.core

    @property
    def _hand(self) -> str:
        return hand_text(self.mine.value)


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
        his, mine = self.theirs.value, self.mine.value
        return (his.category, his.ranks[0]) == (mine.category, mine.ranks[0])

    @property
    def _names(self) -> tuple[str, str]:
        """His, and the player's."""
        his, mine = self.theirs.value, self.mine.value
        if self.theirs.is_high_card and not self._alike:
            return a_hand(his), hand_text(mine)
        return hand_text(his, self._alike), hand_text(mine, self._alike)


@dataclass(frozen=True)
class AlreadyBeaten(_Showdown):
    @property
    def words(self) -> str:
        return "The dealer already has {}, so you cannot win with {}.".format(*self._names)


@dataclass(frozen=True)
class Beats(_Showdown):
    """With all of the dealer's cards seen."""

    @property
    def words(self) -> str:
        return "The dealer has only {}, so you must win with {}.".format(*self._names)


@dataclass(frozen=True)
class Tied(_Showdown):
    ties_win: bool

    @property
    def words(self) -> str:
        end = "you win ties" if self.ties_win else "a tie costs nothing, unlike a fold"
        return f"You and the dealer both have {self.mine.value.spelled}, and {end}."


@dataclass(frozen=True)
class CannotWin(_AboutHand):
    seen: Reads

    @property
    def words(self) -> str:
        return f"Even the weakest hand that the dealer can make here beats {self._hand}."

    @property
    def ringed(self) -> Reads:
        return super().ringed + self.seen


@dataclass(frozen=True)
class CannotLose(_AboutHand):
    @property
    def words(self) -> str:
        return f"With {self._hand} you win, whatever else the dealer holds."


@dataclass(frozen=True)
class CannotQualify(Claim):
    game: Game
    seen: Reads

    @property
    def words(self) -> str:
        needs = qualifier_name(self.game)
        return f"The dealer cannot reach {needs} to qualify, so any hand wins if you play."

    @property
    def ringed(self) -> Reads:
        return self.seen


@dataclass(frozen=True)
class BonusPaid(_AboutHand):
    antes: int
    is_beaten: bool

    @property
    def words(self) -> str:
        pays = f"Ante Bonus pays {counted(self.antes, 'ante')} for {a_hand(self.mine.value)}"
        if self.is_beaten:
            return f"You cannot win, but the {pays} unless you fold."
        return f"The {pays}, win or lose, unless you fold."


@dataclass(frozen=True)
class WinChance(_AboutHand):
    game: Game
    share: Fraction
    line: Fraction
    action: Action  # which is best from the line up
    misled_by: CardId | None = None  # a card that gives the same answer as the player

    @property
    def words(self) -> str:
        share, line = self.share, self.line
        places = places_for(share, [line])
        wins = f"you win {chance(float(share), places)}"
        side = "exactly" if share == line else "more than" if share > line else "short of"
        needed = f"the {line_text(line, places)} needed to {plays_text(self.game, [self.action])}"
        if self.misled_by:
            return f"The {self.misled_by.name} agrees with you, but {wins}, {side} {needed}."
        return f"With {self._hand} {wins} of the time, {side} {needed}."


@dataclass(frozen=True)
class RowRule(_AboutHand):
    """The line of the card that decides the hand, as it stands against these dealer cards."""

    placing: Placing
    line: Line
    ranked: Reads  # the dealer's cards whose ranks the card goes by
    glimpsed: Reads  # and the rest that were seen
    unqualified: float  # the share of his hands

    @property
    def words(self) -> str:
        game, weakest = self.line.row.card.game, self.placing.weakest[self.line.place]
        against, act = f"Against {self._dealer}", plays_text(game, [self.line.action])
        if not weakest:
            if not self.unqualified:
                return f"{against}, {act} with any hand."
            fails = f"he fails to qualify {chance(self.unqualified, 0)} of the time"
            return f"{against}, {act} any hand: {fails}, and then you win."
        if self.placing.action is Action.FOLD and not game.has_one_line:
            act = "stay in"
        if weakest == len(game.hands.values):
            return f"{against}, no hand is enough to {act}."
        least = weakest_text(game, weakest)
        mine = hand_beside(game, self.mine.value, list(self.placing.weakest))
        held = ", and you have it" if mine == least else f"; you have {mine}"
        return f"Card rule against {self._dealer}: {least} to {act}{held}."

    @property
    def ringed(self) -> Reads:
        made = self._made
        return super().ringed + (made.core if made else self.ranked + self.glimpsed)

    @property
    def _made(self) -> MadeHand | None:
        """A pair or better that the dealer shows."""
        theirs = MadeHand.of(self.line.row.card.game, self.ranked)
        return None if theirs is None or theirs.is_high_card else theirs

    @property
    def _dealer(self) -> str:
        """What he shows, in four words at most."""
        pattern = self.line.row.pattern
        if made := self._made:
            if made.value.category.name == "PAIR":
                return f"his {hand_text(made.value).removeprefix('a ')}"
            return f"his {category_text(made.value.category)}"
        if pattern.is_one_draw:
            return "his flush draw" if pattern.is_suited else "his straight draw"
        ranks = sorted(map(rank_seen, self.ranked), reverse=True)
        spelled = "-".join(RANK_LABELS[rank] for rank in ranks)
        match len(ranks), self.glimpsed:
            case 0, ():
                return "unseen cards"
            case 1, ():
                return f"his {RANK_NAMES[ranks[0]]}"
            case _, ():
                return f"his {spelled}"
            case 0, (glimpse,):
                return reads_text([glimpse])
            case _, (glimpse,):
                return f"{spelled} and {glimpse_text(glimpse)}"
        return "what you saw"


@dataclass(frozen=True)
class OnTheCard(Claim):
    """The same line as it is printed, to be learned for other hands."""

    line: Line

    @property
    def words(self) -> str:
        line, card = self.line, self.line.row.card
        source = f"{card.name}, row “{line.row.label}”" if card.known else card.name
        rules = row_rules(card.strategy, line.row.place)  # a play that no hand makes is left out
        rule = next(each for each in rules if each.action.stake >= line.action.stake)
        return f"{sentence_case(source)}: {mid_sentence(rule_text(card.strategy, rule))}."


@dataclass(frozen=True)
class BeyondTheCard(Claim):
    """The card's play is the one that was named, and best play is another."""

    game: Game
    best: Action
    gain: float

    @property
    def words(self) -> str:
        best = doing(self.game, self.best).lower()
        return (
            f"No card covers every case: on this hand, {best} gains {cost(self.gain)} antes more."
        )


@dataclass(frozen=True)
class CardDiffers(Claim):
    """Best play is the one that was named, and the card's is another."""

    card: CardId
    ruled: Action

    @property
    def words(self) -> str:
        says = plays_text(self.card.game, [self.ruled])
        return f"This hand is an exception to the {self.card.name}, which says {says}."


@dataclass(frozen=True)
class Blocking(Claim):
    cause: Cause

    @property
    def words(self) -> str:
        held = reads_text(read_of(card, self.cause.told_by) for card in self.cause.cards)
        return f"You hold {held} that the dealer needs."


@dataclass(frozen=True)
class NotBlocking(Claim):
    cause: Cause

    @property
    def words(self) -> str:
        suit = read_of(self.cause.cards[0], ReadKind.SUIT).label
        kind = "rank" if self.cause.told_by is ReadKind.RANK else suit
        return f"You hold none of the dealer’s {kind}s, so more are left for him."


@dataclass(frozen=True)
class OtherSeats(Claim):
    game: Game
    change: SeatChange
    best: Action

    @property
    def words(self) -> str:
        cards, told_by, without = self.change
        reads = [read_of(card, told_by) for card in cards]
        if len(set(reads)) > _MOST_NAMED:
            held = "cards that change the odds"
        elif told_by is ReadKind.CARD:
            held = f"the {listed([read.label for read in reads])}"
        else:
            held = reads_text(reads)
        best, worse = (doing(self.game, action).lower() for action in (self.best, without))
        return f"Other seats hold {held}, so {best} beats {worse}."

    @property
    def ringed(self) -> Reads:
        return tuple(map(read_of, self.change.cards))
