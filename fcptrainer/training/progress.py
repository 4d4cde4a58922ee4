"""One trainee's record, summed up."""

import contextlib
import math
from collections import defaultdict
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

import numpy as np

from fcpengine import AnteBonus
from fcpengine.analysis.totals import exact_edge
from fcpengine.arrays import Floats, Ints
from fcpengine.errors import InputError
from fcpengine.steps import Progress, Steps
from fcptrainer.storage import history
from fcptrainer.storage.database import Database
from fcptrainer.storage.hands import NATURAL
from fcptrainer.storage.trainees import Trainee
from fcptrainer.text.times import now
from fcptrainer.training.kinds import Kind
from fcptrainer.training.scoreboard import margin
from fcptrainer.training.viewing import Viewing

_MOST_POINTS, _FEWEST_HANDS_IN_A_POINT = 40, 20
_COSTLY_KINDS = 5
_DAY = 86_400


class Summary(NamedTuple):
    """NaN stands for a figure that does not exist."""

    hands: int
    accuracy: float
    hard_accuracy: float  # on hands that are not obvious
    cost_per_100: float
    edge: float  # luck-free; or where the game is not solved, the mean EV of the choices
    edge_margin: float
    seconds: float  # the median


@dataclass(frozen=True)
class Strand:
    """The hands played under one viewing: either its natural deals, or its drills."""

    viewing: Viewing
    natural: bool
    overall: Summary
    points: list[tuple[float, Summary]]  # over time; each x is a day, or a count of hands
    by_day: bool

    @property
    def label(self) -> str:
        return self.viewing.label + ("" if self.natural else ": drills")


class CostlyKind(NamedTuple):
    kind: Kind
    mistakes: int
    cost: float


class Report(NamedTuple):
    strands: list[Strand]  # the most recently played first
    costly: list[CostlyKind]
    damaged: int  # hands that could not be read


def report_on(db: Database, trainee: Trainee) -> Steps[Report]:
    """One pass over the hands, so the time grows in step with them."""
    conditions: defaultdict[str, int] = defaultdict(count().__next__)
    codes, runs = list[int](), [np.empty((0, 6))]
    for run in history.measures(db, trainee):
        codes += map(conditions.__getitem__, run.conditions)
        runs.append(run.numbers)
        yield Progress(0)
    strands = _strands(conditions, np.array(codes, np.int64), np.concatenate(runs))
    costly = []
    for code, mistakes, cost in history.costliest(db, trainee, _COSTLY_KINDS):
        with contextlib.suppress(InputError):
            costly.append(CostlyKind(Kind.parse(code), mistakes, cost))
    return Report(strands, costly, len(codes) - sum(each.overall.hands for each in strands))


def _strands(conditions: dict[str, int], codes: Ints, table: Floats) -> list[Strand]:
    members: dict[tuple[Viewing, bool], list[int]] = {}
    exact = np.zeros(len(conditions))
    for text, code in conditions.items():
        with contextlib.suppress(ValueError, LookupError):  # the report counts what is left out
            viewing, drill, known, bonus = text.split("|")
            exact[code] = exact_edge(int(known), AnteBonus.parse(bonus))
            members.setdefault((Viewing.parse(viewing), drill == NATURAL), []).append(code)
    strands = []
    for (seen_as, natural), its_codes in members.items():
        chosen = np.isin(codes, its_codes)
        hands = table[chosen]
        if not natural:
            hands[:, -1] = np.nan  # chosen hands say nothing of an edge
        elif seen_as.has_exact_edge:
            hands[:, -1] = exact[codes[chosen]] - hands[:, 3]
        last_played = hands[-1, 0]
        strands.append((last_played, Strand(seen_as, natural, _summary(hands), *_over_time(hands))))
    return [strand for _, strand in sorted(strands, key=lambda pair: -pair[0])]


def _summary(hands: Floats) -> Summary:
    _, correct, obvious, cost, seconds, edge = hands.T
    hard = correct[obvious == 0]
    return Summary(
        hands=len(hands),
        accuracy=float(correct.mean()),
        hard_accuracy=float(hard.mean()) if len(hard) else math.nan,
        cost_per_100=100 * float(cost.mean()),
        edge=float(edge.mean()),
        edge_margin=float(margin(edge.mean(), np.square(edge).mean(), np.array(len(edge)))),
        seconds=float(np.median(seconds)),
    )


def _over_time(hands: Floats) -> tuple[list[tuple[float, Summary]], bool]:
    """By day (since 1970, local) once there are three to show; until then, by runs of hands."""
    offset = now().utcoffset()
    days = np.maximum.accumulate((hands[:, 0] + (offset.total_seconds() if offset else 0)) // _DAY)
    starts = np.flatnonzero(np.diff(days)) + 1
    if by_day := len(starts) >= 2:
        cuts = starts[(step := -(-len(starts) // _MOST_POINTS)) - 1 :: step]
        x = days[np.append(cuts, len(hands)) - 1]
    else:
        points = min(_MOST_POINTS, max(min(len(hands), 2), len(hands) // _FEWEST_HANDS_IN_A_POINT))
        x = np.linspace(0, len(hands), points + 1)[1:].round()
        cuts = x[:-1].astype(np.int64)
    return list(zip(x.tolist(), map(_summary, np.split(hands, cuts)), strict=True)), by_day
