"""A step of a lesson, and the hands that steps and questions are made from."""

import random
from functools import cached_property
from typing import NamedTuple, Self

from fcpengine import Action, Decision, decide, parse_cards
from fcpengine.cards import DECK, Cards, card_label
from fcpengine.games import Game
from fcptrainer.common.deal import Deal, lay_out
from fcptrainer.common.numbers import percent
from fcptrainer.common.terms.viewing import Viewing


class CourseStep(NamedTuple):
    text: str
    deal: Deal
    action: Action | None = None  # with one, the round is shown played out
    stake: int | None = None  # or else, chips that are already down
    turned: bool = False  # and the dealer's cards face up, with no hand named


class Hand:
    def __init__(self, game: Game, cards: Cards, hole_cards: int = 0) -> None:
        """The player's cards come first. `hole_cards` of the dealer's are exposed."""
        self.game = game
        self.deal = lay_out(list(cards), Viewing.of(game, hole_cards), game.bonus)

    @classmethod
    def of(cls, game: Game, player: str, dealer: str, hole_cards: int = 0) -> Self:
        return cls(game, parse_cards(f"{player} {dealer}"), hole_cards)

    @classmethod
    def fresh(cls, game: Game, rng: random.Random, hole_cards: int = 0) -> Self:
        return cls(game, tuple(rng.sample(DECK, game.player_cards + game.dealer_cards)), hole_cards)

    @cached_property
    def blind(self) -> Decision:
        return decide(self.deal.player, self.deal.dealer[: self.game.up_cards], game=self.game)

    @cached_property
    def seeing(self) -> Decision:
        return decide(self.deal.player, self.deal.dealer[: len(self.deal.seen)], game=self.game)

    def asks(self, text: str, stake: int | None = None) -> CourseStep:
        return CourseStep(text, self.deal, stake=stake)

    def turned(self, text: str, stake: int = 1) -> CourseStep:
        return CourseStep(text, self.deal, stake=stake, turned=True)

    def plays(self, text: str) -> CourseStep:
        return CourseStep(text, self.deal, self.seeing.best[0])

    @property
    def stake(self) -> int:
        """This and the next are of the hand as `plays` shows it, in antes."""
        return self.seeing.best[0].stake

    @property
    def net(self) -> float:
        return self.game.settle(self.deal.player, self.deal.dealer, self.stake).net

    @property
    def advice(self) -> str:
        view = "On the up-card" if self.game.up_cards else "With nothing seen"
        chance, play = self._odds_and_play(self.blind)
        return f"{view}, this hand wins {chance} of the time, so an expert would {play}."

    @property
    def change(self) -> str:
        chance, play = self._odds_and_play(self.seeing)
        return f"{self.advice} With what is exposed it wins {chance}, and he would {play}."

    def _odds_and_play(self, decision: Decision) -> tuple[str, str]:
        return percent(decision.win_probability), self.game.labels[decision.best[0]].lower()


def spelled(cards: Cards) -> str:
    return " ".join(map(card_label, cards))
