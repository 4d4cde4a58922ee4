"""A tape to watch and call."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from typing import Any, Self

import msgspec

from fcpengine import format_cards, parse_cards
from fcpengine.dealt import DealtRound, DealtSeat
from fcpengine.errors import InputError, check_range
from fcpengine.games import Game
from fcpengine.limits import Limit
from fcpengine.payouts import House
from fcpengine.steps import Steps, finish, portion
from fcptrainer.common.deal import plain_deal
from fcptrainer.common.grammar import counted
from fcptrainer.staff.exams.questions.base import (
    FLAG,
    PASS,
    Mix,
    Plan,
    Question,
    Share,
    Shown,
    Solution,
    stored_round,
)
from fcptrainer.staff.watching import players, tables
from fcptrainer.staff.watching.judging import Call, Truth, choices, suspect_words, truth_of
from fcptrainer.staff.watching.replay import playing_seconds
from fcptrainer.staff.watching.tape import Tape
from fcptrainer.storage.results import GUESS
from fcptrainer.storage.trainees import clean_name

_MOST_ROUNDS, _MOST_SEATS = 1000, 6
_WITH_PAUSES = 1.4


@dataclass(frozen=True)
class TapeToWatch(Question):
    tape: Tape

    section = "watching"
    heading = "Watching"
    length = Limit("the number of cases to watch", 0, 10)
    spares = 4
    effort = 1

    @classmethod
    def pool(cls, rng: random.Random, plan: Plan) -> Steps[Sequence[Sequence[Self]]]:
        draw = tables.draw_table if plan.camera else players.draw_player
        total, drawn = plan.counts[cls.section] * cls.spares, []
        for number in range(total):
            steps = draw(plan.house.game, rng, _is_informed(plan, number // cls.spares))
            case = yield from portion(steps, number / total, (number + 1) / total)
            drawn.append(cls(case.truth.tape))
        return [drawn[at : at + cls.spares] for at in range(0, total, cls.spares)]

    @classmethod
    def mix(cls, plan: Plan) -> Mix:
        count = plan.counts[cls.section]
        informed = sum(_is_informed(plan, group) for group in range(count))
        suspects = tables.SEATS * len(tables.DEALERS) if plan.camera else 1
        return Share(count - informed), Share(informed, suspects)

    @classmethod
    def seconds(cls, plan: Plan) -> float:
        rounds = tables.STINT * len(tables.DEALERS) if plan.camera else players.HANDS
        return playing_seconds(plan.house.game, rounds, not plan.camera) * (
            _WITH_PAUSES if plan.camera else 1
        )

    @classmethod
    def load(cls, stored: Any, house: House) -> Self:
        antes = msgspec.convert(stored["antes"], list[int])
        rounds = msgspec.convert(stored["rounds"], list[list[Any]])
        check_range("the seats", len(antes), 1, _MOST_SEATS)
        check_range("the rounds in a case", len(rounds), 1, _MOST_ROUNDS)
        for ante in antes:
            check_range("an ante", ante, 1, 10**6)
        shown = (_round(house.game, len(antes), each) for each in rounds)
        return cls(Tape(house.game, tuple(antes), tuple(shown)))

    def stored(self) -> object:
        """Any board follows the dealer's own cards."""
        rounds = [
            [each.dealer, format_cards(each.cards + each.board), *map(_stored_seat, each.seats)]
            for each in self.tape.rounds
        ]
        return {"antes": list(self.tape.antes), "rounds": rounds}

    @property
    def prompt(self) -> str:
        return self.tape.question

    def answer_for(self, call: Call) -> str:
        return call.code

    def words(self, answer: str) -> str:
        return Call.parse(answer, self.tape).words(self.tape)

    def summary(self, count: int) -> str:
        return f"{counted(count, 'player' if self.tape.is_of_one else 'table')} to watch"

    def _solve(self, answer: str | None, at: datetime) -> Solution:
        truth, call = _truth(self.tape), Call.parse(answer or "0", self.tape)
        key = f"{suspect_words(truth.suspect, self.tape)}, from round {truth.supported_from}"
        why = truth.words
        if truth.fault(call) == GUESS:
            why += " The call came before that, so it was a guess."
        close_by = call.seen - truth.supported_from if truth.is_close(call) else None
        return _with_a_hand(truth, truth.is_right(call), key, why)._replace(close_by=close_by)

    def _cards(self, deal: Shown) -> str:
        return self.summary(1).removeprefix("1 ")


@dataclass(frozen=True)
class PlayerToWatch(TapeToWatch):
    """As format 1 has it: the moment of the call is not kept."""

    @classmethod
    def load(cls, stored: Any, house: House) -> Self:
        check_range("the hands in a case", len(stored), 1, _MOST_ROUNDS)
        rounds = (stored_round(house, each) for each in stored)
        return cls(Tape.of_one(house.game, rounds))

    def answer_for(self, call: Call) -> str:
        return FLAG if call.suspect else PASS

    def words(self, answer: str) -> str:
        return suspect_words(choices(self.tape)[(PASS, FLAG).index(answer)], self.tape)

    def _solve(self, answer: str | None, at: datetime) -> Solution:
        truth = _truth(self.tape)
        key = self.answer_for(Call(truth.suspect, 0))
        return _with_a_hand(truth, answer == key, self.words(key), truth.verdict)


def _is_informed(plan: Plan, group: int) -> bool:
    """One table in three has nobody informed; of single players, one in two."""
    return group % (3 if plan.camera else 2) != 1


@lru_cache(maxsize=32)
def _truth(tape: Tape) -> Truth:
    """Trainees share a pool, and weighing a table takes a second or two."""
    return finish(truth_of(tape))


def _with_a_hand(truth: Truth, right: bool, key: str, why: str) -> Solution:
    """The most telling one whose cards were shown; failing that, the suspect's first, or any."""
    tape, seat = truth.tape, truth.suspect.seat if truth.suspect else 0
    telling = sorted(truth.finding.telling, key=lambda hand: -hand.factor) * bool(truth.suspect)
    places = [(hand.number, seat) for hand in telling]
    if truth.suspect:
        dealer = tape.dealers[truth.suspect.dealer]
        places += [(n, seat) for n, each in enumerate(tape.rounds, 1) if each.dealer == dealer]
    places += [(n + 1, place) for n in range(len(tape.rounds)) for place in range(len(tape.antes))]
    for number, place in places:
        shown = tape.rounds[number - 1]
        if cards := shown.seats[place].cards:
            deal = plain_deal(tape.game, cards, shown.cards, shown.board)
            stake = shown.seats[place].stake
            where = f"Here is {tape.seats[place].lower()} in round {number}."
            return Solution(right, key, why, deal, stake, tape.antes[place], where)
    raise InputError("a case shows no player’s cards")


def _stored_seat(seat: DealtSeat) -> list[object]:
    return [format_cards(seat.cards), seat.stake]


def _round(game: Game, seats: int, stored: list[Any]) -> DealtRound:
    dealer, cards = msgspec.convert(stored[:2], tuple[str, str])
    played, theirs = msgspec.convert(stored[2:], list[tuple[str, int]]), parse_cards(cards)
    shown = tuple(DealtSeat(parse_cards(held), stake) for held, stake in played)
    dealt = [card for hand in (theirs, *(seat.cards for seat in shown)) for card in hand]
    sizes = (game.player_cards,) if seats == 1 else (0, game.player_cards)
    is_sound = all(len(x.cards) in sizes and 0 <= x.stake <= game.actions[-1].stake for x in shown)
    own = game.dealer_cards
    if (len(theirs), len(shown), len(set(dealt))) != (own + game.board_cards, seats, len(dealt)):
        is_sound = False
    if not is_sound:
        raise InputError("a case has a round that cannot be dealt")
    return DealtRound(theirs[:own], shown, dealer and clean_name(dealer), theirs[own:])
