"""One round on tape, to be charted with no slip."""

import json
import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Self

import msgspec
import numpy as np

from fcpengine.auditing import honest_players
from fcpengine.errors import InputError, check_range
from fcpengine.limits import Limit
from fcpengine.payouts import House
from fcpengine.steps import Progress, Steps
from fcptrainer.common.grammar import counted, mid_sentence, sentence
from fcptrainer.common.names import plain
from fcptrainer.staff.charting.rows import Row, draft_of, true_rows
from fcptrainer.staff.charting.slips import Slip, SlipKind, slips_in
from fcptrainer.staff.exams.questions.base import Mix, Plan, Question, Share, Shown, Solution
from fcptrainer.staff.exams.questions.watching import TapeToWatch
from fcptrainer.staff.watching import tables
from fcptrainer.staff.watching.tape import Tape
from fcptrainer.storage.cases import Entry

_HANDS_SHOWN = 2  # of the seats', so that each round is as much work as the next
_FEWEST_CHARTS = 52 * 51 * 50  # the first three cards to be charted can fall in so many ways
_MOST_ROWS = 20
_NAME_THEIR_HAND = SlipKind.ARRANGED, SlipKind.NO_SUCH_SEAT, SlipKind.OUT_OF_ORDER


@dataclass(frozen=True)
class RoundToChart(Question):
    """An answer is the rows that were charted, whichever keys made them."""

    tape: Tape

    section = "charting"
    heading = "Charting"
    length = Limit("the number of rounds to chart", 0, 30)
    spares = 8
    effort = 0.002

    @classmethod
    def pool(cls, rng: random.Random, plan: Plan) -> Steps[Sequence[Sequence[Self]]]:
        game, total, drawn = plan.house.game, plan.counts[cls.section] * cls.spares, list[Self]()
        generator = np.random.default_rng(rng.getrandbits(64))
        while len(drawn) < total:
            yield Progress(len(drawn) / total)
            players = rng.sample(list(honest_players(game).values()), tables.SEATS)
            pool = tables.natural_rounds(game, generator, tables.DEALERS[0], players, total)
            for dealt in map(pool.round, range(total)):
                tape = Tape.filmed(game, rng, rng.choices(tables.ANTES, k=tables.SEATS), [dealt])
                if sum(bool(seat.cards) for seat in tape.rounds[0].seats) == _HANDS_SHOWN:
                    drawn.append(cls(tape))
        return [drawn[at : at + cls.spares] for at in range(0, total, cls.spares)]

    @classmethod
    def mix(cls, plan: Plan) -> Mix:
        return (Share(plan.counts[cls.section], _FEWEST_CHARTS),)

    @classmethod
    def seconds(cls, plan: Plan) -> float:
        return 45

    @classmethod
    def load(cls, stored: Any, house: House) -> Self:
        tape = TapeToWatch.load(stored, house).tape
        if len(tape.rounds) != 1 or tape.is_of_one:
            raise InputError("a tape to chart is not one round at a whole table")
        return cls(tape)

    def stored(self) -> object:
        return TapeToWatch(self.tape).stored()

    @property
    def prompt(self) -> str:
        return "Chart this round, with every suit."

    def answer_for(self, entries: Iterable[Entry]) -> str:
        return json.dumps([Row.of(entry) for entry in entries])

    def words(self, answer: str) -> str:
        return _chart_text(_rows(answer))

    def summary(self, count: int) -> str:
        return f"{counted(count, 'round')} to chart"

    def _solve(self, answer: str | None, at: datetime) -> Solution:
        key = _chart_text(true_rows(self.tape.game, self.tape.seats, self.tape.rounds[0]))
        if not (rows := _rows(answer or "[]")):
            return Solution(False, key, "The round was not charted.", self.tape, 0)
        slips = list(slips_in(draft_of(self.tape.game, rows), self.tape, 1))
        why = " ".join(map(self._slip_text, slips)) or "The chart matches the tape."
        return Solution(not slips, key, why, self.tape, 0)

    def _slip_text(self, slip: Slip) -> str:
        if slip.seats or slip.kind in _NAME_THEIR_HAND:
            return sentence(slip.kind.label)
        return f"{slip.whose(self.tape)}: {mid_sentence(slip.kind.label)}."

    def _cards(self, deal: Shown) -> str:
        return "a round to chart"


def _rows(answer: str) -> list[Row]:
    rows = msgspec.convert(json.loads(answer), list[Row])
    check_range("the seats charted", len(rows), 0, _MOST_ROWS)
    return rows


def _chart_text(rows: Sequence[Row]) -> str:
    if not rows:
        return "Nothing charted"
    hands = [("Board:", rows[0].board, "")] if rows[0].board else []
    hands.append(("Dealer:", rows[0].up_card, rows[0].hole_cards))
    hands += [(f"{row.player}:", row.shown_cards, row.action) for row in rows]
    return plain("; ".join(" ".join(filter(None, hand)) for hand in hands))
