"""The sentences that only a game with a board needs. Each has at most 20 words."""

from dataclasses import dataclass

from fcpengine import Action
from fcpengine.rules import Counts
from fcptrainer.common.card_words import a_hand
from fcptrainer.common.game_words import plays_text
from fcptrainer.common.numbers import chance, places_apart
from fcptrainer.practice.claims import Claim
from fcptrainer.practice.made import MadeHand, Reads
from fcptrainer.practice.placing import Placing

_MOST_WORDS = 20


@dataclass(frozen=True)
class _AboutCards(Claim):
    cards: Reads  # the player's own, and those that he saw early

    @property
    def ringed(self) -> Reads:
        return self.cards


@dataclass(frozen=True)
class ScaledRule(_AboutCards):
    """The row of the card that decides the hand."""

    placing: Placing

    @property
    def words(self) -> str:
        """If that would be long, it does not say when the row applies."""
        placing, (label, rule) = self.placing, self.placing.statement
        if len(placing.starts) > 1 and not placing.play:
            rule += f"; otherwise {plays_text(placing.row.card.game, [placing.action])}"
        said = f"{label}: {rule}."
        return said if len(said.split()) <= _MOST_WORDS else f"Here the card says: {rule}."


@dataclass(frozen=True)
class TwoHands(Claim):
    """What each side makes with the cards seen so far."""

    street: str
    mine: MadeHand
    theirs: MadeHand
    standing: str = ""  # as the card's row puts it, if that compares the two

    @property
    def ringed(self) -> Reads:
        """Between two hands of one name, the kickers count too."""
        if a_hand(self.mine.value) == a_hand(self.theirs.value):
            return self.mine.cards + self.theirs.cards
        return self.mine.core + self.theirs.core

    @property
    def words(self) -> str:
        mine, his = a_hand(self.mine.value), a_hand(self.theirs.value)
        hands = f"you both have {mine}" if mine == his else f"you have {mine}; he shows {his}"
        if self.standing and mine != his:
            hands = f"{mine} against {his}"
        lead = self.standing and f"you have {self.standing}: "
        return f"{self.street} {lead}{hands}."


@dataclass(frozen=True)
class BetOrWait(_AboutCards):
    """Where he may check. A bet gains on a later, smaller one only if he wins more than he loses,
    and it gives up the chance to see more cards first."""

    counts: Counts[int]
    best: Action

    @property
    def words(self) -> str:
        total, wins, ties, _ = self.counts
        losses = total - wins - ties
        if wins == losses:
            return "You win exactly as often as you lose, so a bet now gains nothing."
        if wins == total:
            return "You win whatever comes, so bet now, while you may bet the most."
        places = places_apart(wins / total, [losses / total], 0)
        won, lost = (chance(ways / total, places) for ways in (wins, losses))
        if self.best is not Action.CHECK:
            return f"You win {won} and lose {lost}, so bet now, while you may bet the most."
        if wins < losses:
            return f"You win {won} but lose {lost}, so see more cards for free."
        return f"You win {won} and lose {lost}: too little lead to give up seeing more cards."


@dataclass(frozen=True)
class BetOrFold(_AboutCards):
    """On the last street, where a fold loses the wagers that are already made."""

    counts: Counts[int]
    best: Action
    gains: bool  # the bet wins on average

    @property
    def words(self) -> str:
        total, wins, ties, _ = self.counts
        if ties == total:
            return "Whatever he holds, you tie, and a tie costs nothing, unlike a fold."
        if wins == total:
            return "You win, whatever else the dealer holds."
        if not (wins or ties):
            return "Every hand that the dealer can hold beats you, so a bet only loses more."
        ends = "win or tie" if wins and ties else "win" if wins else "tie"
        often = f"{chance((wins + ties) / total, 0)} of the time"
        if self.best is Action.FOLD:
            return f"You {ends} {often}: so seldom that betting loses more than folding."
        if self.gains:
            return f"You {ends} {often}, so betting wins on average."
        return f"You {ends} {often}: enough that betting loses less than folding."
