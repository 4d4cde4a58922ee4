"""A hand to play, with some hole cards exposed."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import cycle, islice
from typing import Any, Self

import msgspec
import numpy as np

from fcpengine import Action
from fcpengine.cards import JACK
from fcpengine.decision import decide_dealt
from fcpengine.errors import InputError, check_range
from fcpengine.limits import Limit
from fcpengine.payouts import House
from fcpengine.simulation import deal_rounds
from fcpengine.steps import Progress, Steps
from fcpengine.strategy import OPTIMAL
from fcptrainer.common.deal import Deal, lay_out
from fcptrainer.common.game_words import cards_text, plays_text, question
from fcptrainer.common.grammar import counted
from fcptrainer.common.terms.card_rows import CardId
from fcptrainer.common.terms.viewing import Viewing
from fcptrainer.practice.grading import Answer, grade
from fcptrainer.practice.placing import placings
from fcptrainer.staff.exams.questions.base import (
    Mix,
    Plan,
    Question,
    Shown,
    Solution,
    even_mix,
    stored_cards,
    stored_round,
)

_DEALS = 30_000
_HIGH = JACK + 1
_CLEAR = 0.25  # antes between the best play and the next


@dataclass(frozen=True)
class HandToPlay(Question):
    deal: Deal

    section = "decisions"
    heading = "Decisions"
    length = Limit("the number of decisions", 0, 200)
    spares = 8
    effort = 0.002

    @classmethod
    def pool(cls, rng: random.Random, plan: Plan) -> Steps[Sequence[Sequence[Self]]]:
        """The answers take turns, and so do hands that the exposed cards change and do not.

        Each has one clear answer, which is the strategy card's too, so its reason agrees with it.
        """
        yield Progress(0)
        game, count = plan.house.game, plan.counts[cls.section]
        viewing = Viewing.of(game, plan.hole_cards)
        players, dead, dealers, *_ = deal_rounds(
            game, np.random.default_rng(rng.getrandbits(64)), _DEALS
        )
        seeing, blind = (
            decide_dealt(game, players, dealers[:, :known], dead)
            for known in (viewing.main.known, game.up_cards)
        )
        plays, ev = seeing.play, np.sort(seeing.ev)
        is_clear, is_changed = ev[:, -1] - ev[:, -2] >= _CLEAR, plays != blind.play
        is_high = (dealers[:, : viewing.main.known] >= 4 * _HIGH).any(axis=1)
        if card := CardId.covering(game, viewing.main, OPTIMAL):
            placed = placings(card, players.tolist(), dealers.tolist())
            is_clear &= plays == [each.play for each in placed]
        turns = (rng.sample((False, True), 2), rng.sample(game.actions, len(game.actions)))
        kinds = []
        for changed in turns[0]:
            for action in turns[1]:
                own = is_clear & (plays == game.actions.index(action))
                # Some stay in against high cards, or those cards alone would give every answer.
                despite = changed or action is Action.FOLD or is_high
                rows = np.flatnonzero(own & (is_changed == changed) & despite)
                kinds.append(rows if len(rows) >= cls.spares * count / 4 else np.flatnonzero(own))
        if len({plays[rows[0]] for rows in kinds if len(rows)}) < 2:
            raise InputError("with so few cards exposed, one answer would pass the decisions")
        hands = np.hstack([players, dealers]).tolist()
        dealt = [cycle(rng.sample(rows.tolist(), len(rows))) for rows in kinds if len(rows)]
        return [
            [cls(lay_out(hands[row], viewing, game.bonus)) for row in islice(rows, cls.spares)]
            for rows in islice(cycle(dealt), count)
        ]

    @classmethod
    def mix(cls, plan: Plan) -> Mix:
        return even_mix(plan.counts[cls.section], len(plan.house.game.actions))

    @classmethod
    def seconds(cls, plan: Plan) -> float:
        return 20

    @classmethod
    def load(cls, stored: Any, house: House) -> Self:
        game, hole_cards = house.game, msgspec.convert(stored["hole_cards"], int)
        check_range("hole cards", hole_cards, 0, game.hole_cards)
        dealt, viewing = stored_round(house, stored), Viewing.of(game, hole_cards)
        return cls(lay_out([*dealt.seat.cards, *dealt.cards], viewing, game.bonus))

    def stored(self) -> object:
        deal = self.deal
        hole_cards = len(deal.seen) - deal.game.up_cards
        return stored_cards(deal.player, deal.dealer) | {"hole_cards": hole_cards}

    @property
    def prompt(self) -> str:
        return question(self.deal.game)

    def words(self, answer: str) -> str:
        return self.deal.game.labels[Action(answer)]

    def summary(self, count: int) -> str:
        return f"{counted(count, 'decision')} ({self.deal.viewing.label.lower()})"

    def _solve(self, answer: str | None, at: datetime) -> Solution:
        action = Action(answer or Action.FOLD)
        graded = grade(self.deal, Answer(action, 0, at))
        key = plays_text(self.deal.game, graded.decision.best).capitalize()
        return Solution(graded.correct, key, graded.reason.sentence, self.deal, action.stake)

    def _cards(self, deal: Shown) -> str:
        seen = cards_text(self.deal.dealer[: len(self.deal.seen)])
        return cards_text(self.deal.player) + (f" against {seen}" if seen else "")
