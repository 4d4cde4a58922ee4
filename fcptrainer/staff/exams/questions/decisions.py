"""A hand to play, with some hole cards exposed."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import chain, cycle, islice, product
from typing import Any, NamedTuple, Self

import msgspec
import numpy as np

from fcpengine import Action
from fcpengine.arrays import Flags, Ints
from fcpengine.cards import JACK
from fcpengine.decision import decide_dealt, decide_spot
from fcpengine.errors import InputError, check_range
from fcpengine.games import Game
from fcpengine.limits import Limit
from fcpengine.payouts import House
from fcpengine.simulation import Rounds, deal_rounds
from fcpengine.steps import Progress, Steps
from fcpengine.strategy import OPTIMAL
from fcpengine.streets import Street
from fcptrainer.common.deal import Deal, lay_out
from fcptrainer.common.game_words import plays_text, question
from fcptrainer.common.grammar import counted
from fcptrainer.common.terms.card_rows import CardId
from fcptrainer.common.terms.viewing import Viewing
from fcptrainer.practice.grading import Answer, grade
from fcptrainer.practice.placing import placings
from fcptrainer.staff.by_card import card_plays
from fcptrainer.staff.exams.questions.base import (
    Mix,
    Plan,
    Question,
    Shown,
    Solution,
    even_mix,
    hands_text,
    stored_cards,
    stored_round,
)

_DEALS = 30_000
_HIGH = JACK + 1
_CLEAR = 0.25  # antes between the best play and the next
_MOST_MISSES = 15  # deals in a row that prove close, before their kind is taken to have no others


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
        if not count:
            return []
        viewing = Viewing.of(game, plan.hole_cards)
        dealt = deal_rounds(game, np.random.default_rng(rng.getrandbits(64)), _DEALS)
        sifted = [_sift(game, viewing, dealt, street) for street in range(len(game.streets))]
        is_high = (dealt.dealers[:, : viewing.main.known] >= 4 * _HIGH).any(axis=1)
        changes = rng.sample((False, True), 2)
        answers = [
            (street, play)
            for street, each in enumerate(game.streets)
            for play in rng.sample(range(len(each.labels)), len(each.labels))
        ]
        hands = np.hstack([dealt.players, dealt.dealers, dealt.boards])

        def deals(rows: Ints, street: int, play: int) -> Iterator[Deal]:
            action, misses = list(game.streets[street].labels)[play], 0
            for row in rng.sample(rows.tolist(), len(rows)):
                deal = replace(lay_out(hands[row].tolist(), viewing, game.bonus), street=street)
                misses = 0 if sifted[street].is_exact or _is_clear(deal, action) else misses + 1
                if not misses:
                    yield deal
                elif misses == _MOST_MISSES:
                    return

        kinds, given = [], set()
        for changed, (street, play) in product(changes, answers):
            is_clear, plays, is_changed, _ = sifted[street]
            own = is_clear & (plays == play)
            # Some stay in against high cards, or those cards alone would give every answer.
            wanted = own & (is_changed == changed) & (changed or not play or is_high)
            if wanted.sum() < cls.spares * count / 4:
                wanted = own
            if own.any():
                tiers = [deals(np.flatnonzero(x), street, play) for x in (wanted, own & ~wanted)]
                kinds.append(cycle(chain(*tiers)))
                given.add(play)
        if len(given) < 2:
            raise InputError("with so few cards exposed, one answer would pass the decisions")
        groups = list[list[Self]]()
        for kind in islice(cycle(kinds), count):
            yield Progress(len(groups) / count)
            groups.append(list(map(cls, islice(kind, cls.spares))))
        return groups

    @classmethod
    def mix(cls, plan: Plan) -> Mix:
        answers = (len(street.labels) for street in plan.house.game.streets)
        return even_mix(plan.counts[cls.section], *answers)

    @classmethod
    def seconds(cls, plan: Plan) -> float:
        return 20

    @classmethod
    def load(cls, stored: Any, house: House) -> Self:
        game, hole_cards = house.game, msgspec.convert(stored["hole_cards"], int)
        check_range("hole cards", hole_cards, 0, game.hole_cards)
        dealt, viewing = stored_round(house, stored), Viewing.of(game, hole_cards)
        street = msgspec.convert(stored.get("street", 0), int)
        check_range("a street", street, 0, len(game.streets) - 1)
        deal = lay_out([*dealt.seat.cards, *dealt.cards, *dealt.board], viewing, game.bonus)
        return cls(replace(deal, street=street))

    def stored(self) -> object:
        deal = self.deal
        hole_cards = len(deal.seen) - deal.game.up_cards
        stored = stored_cards(deal.player, deal.dealer, deal.board) | {"hole_cards": hole_cards}
        return stored | {"street": deal.street} if deal.street else stored

    @property
    def prompt(self) -> str:
        return question(self.deal.game, self.deal.street)

    @property
    def _street(self) -> Street:
        return self.deal.game.streets[self.deal.street]

    def words(self, answer: str) -> str:
        return self._street.labels[Action(answer)]

    def summary(self, count: int) -> str:
        return f"{counted(count, 'decision')} ({self.deal.viewing.label.lower()})"

    def _solve(self, answer: str | None, at: datetime) -> Solution:
        action = Action(answer or self._street.passive)
        graded = grade(self.deal, Answer(action, 0, at))
        key = plays_text(self.deal.game, graded.decision.best).capitalize()
        stake = action.stake if len(self.deal.game.streets) == 1 else None
        return Solution(graded.correct, key, graded.reason.sentence, self.deal, stake)

    def _cards(self, deal: Shown) -> str:
        own = self.deal
        return hands_text(own.player, own.dealer[: len(own.seen)], own.turned)


class _Sifted(NamedTuple):
    """Of many deals, on one street."""

    is_clear: Flags
    plays: Ints  # places among the street's actions
    is_changed: Flags  # by the exposed cards
    is_exact: bool  # or else it is by the strategy cards, and each deal is still to be checked


def _sift(game: Game, viewing: Viewing, dealt: Rounds, street: int) -> _Sifted:
    views = viewing.main.known, game.up_cards
    if len(game.streets) > 1:
        (reached, plays), normal = (card_plays(game, known, dealt, street) for known in views)
        return _Sifted(reached, plays, plays != normal.plays, is_exact=False)
    players, dead, dealers, *_ = dealt
    seeing, blind = (decide_dealt(game, players, dealers[:, :known], dead) for known in views)
    plays, ev = seeing.play, np.sort(seeing.ev)
    is_clear = ev[:, -1] - ev[:, -2] >= _CLEAR
    if card := CardId.covering(game, viewing.main, OPTIMAL):
        is_clear &= plays == [x.play for x in placings(card, players.tolist(), dealers.tolist())]
    return _Sifted(is_clear, plays, plays != blind.play, is_exact=True)


def _is_clear(deal: Deal, action: Action) -> bool:
    decision = decide_spot(deal.spot)
    return all(decision.cost(x) >= _CLEAR for x in decision.actions if x is not action)
