"""A step of a lesson, and the hands that steps and questions are made from."""

import random
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple, Self

from fcpengine import Action, Decision, parse_cards
from fcpengine.cards import DECK, Cards, card_label
from fcpengine.decision import decide_spot
from fcpengine.games import Game
from fcpengine.simulation import Sight
from fcpengine.spot import Spot
from fcpengine.streets import BoardFlash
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
    def __init__(
        self,
        game: Game,
        cards: Cards,
        hole_cards: int = 0,
        street: int = 0,
        flashed: BoardFlash | None = None,
    ) -> None:
        """The player's cards, the dealer's and any board. `hole_cards` are exposed."""
        sight = Sight(game.up_cards + hole_cards, flashed=flashed)
        dealt = lay_out(list(cards), Viewing.of(game, hole_cards).only(sight), game.bonus)
        self.game, self.deal = game, replace(dealt, street=street)

    @classmethod
    def of(
        cls,
        game: Game,
        player: str,
        rest: str,
        hole_cards: int = 0,
        street: int = 0,
        flashed: BoardFlash | None = None,
    ) -> Self:
        return cls(game, parse_cards(f"{player} {rest}"), hole_cards, street, flashed)

    @classmethod
    def fresh(
        cls, game: Game, rng: random.Random, hole_cards: int = 0, flashed: BoardFlash | None = None
    ) -> Self:
        size = game.player_cards + game.dealer_cards + game.board_cards
        return cls(game, tuple(rng.sample(DECK, size)), hole_cards, flashed=flashed)

    def with_dealer(self, cards: Cards) -> "Hand":
        return Hand(self.game, self.deal.player + cards + self.deal.board)

    @cached_property
    def blind(self) -> Decision:
        deal, up_cards = self.deal, self.deal.dealer[: self.game.up_cards]
        return decide_spot(Spot.at(self.game, deal.player, up_cards, deal.turned))

    @cached_property
    def seeing(self) -> Decision:
        is_blind = len(self.deal.seen) == self.game.up_cards
        return self.blind if is_blind else decide_spot(self.deal.spot)

    @cached_property
    def last_play(self) -> Action:
        """An expert's, from this street on."""
        deal, action = self.deal, self.seeing.best[0]
        while onward := deal.after(action):
            deal, action = onward, decide_spot(onward.spot).best[0]
        return action

    def asks(self, text: str, stake: int | None = None) -> CourseStep:
        return CourseStep(text, self.deal, stake=stake)

    def turned(self, text: str, stake: int = 1) -> CourseStep:
        return CourseStep(text, self.deal, stake=stake, turned=True)

    def plays(self, text: str) -> CourseStep:
        return CourseStep(text, self.deal, self.last_play)

    def decides(self, text: str, action: Action | None = None) -> CourseStep:
        """On its own street, just after that play, or else an expert's."""
        action = action or self.seeing.best[0]
        return self.asks(text, None if action is Action.CHECK else action.stake)

    @property
    def stake(self) -> int:
        """This and the next are of the hand as `plays` shows it, in antes."""
        return self.last_play.stake

    @property
    def net(self) -> float:
        return self.game.settle(self.deal.player, self.deal.dealer, self.stake, self.deal.board).net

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
