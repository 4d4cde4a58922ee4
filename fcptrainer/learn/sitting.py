"""One sitting with the coach. Whatever is missed in it comes back until it is right."""

import random
from collections import Counter
from dataclasses import dataclass, field, replace
from itertools import takewhile
from typing import NamedTuple

from fcptrainer.common.terms.card_rows import CardRow, Line
from fcptrainer.common.terms.sources import FIRST, REVIEW
from fcptrainer.common.terms.topics import Side, Topic, both_sides
from fcptrainer.common.terms.verdicts import Verdict
from fcptrainer.learn.pace import seconds_for
from fcptrainer.learn.standing import PathStanding
from fcptrainer.learn.steps import ShowRow, Step, Teach, WhichRow
from fcptrainer.practice.drills import Drill, LedHand
from fcptrainer.practice.grading import Graded
from fcptrainer.practice.mastery import RowMastery
from fcptrainer.storage.milestones import PATH, Milestone, new_milestone

_SOON = 1, 3  # steps before a missed one comes back; twice as many for each further miss
_BREAK_AFTER = 15, 0.5  # so many hands not right, and that share of them
_MOST_DOUBLINGS = 5
_MISSES_PER_REMINDER = 3
_UNAIDED = "Try this one without the strategy card."


@dataclass
class Part:
    title: str
    steps: list[Step]
    reaches: tuple[str, ...] = ()  # what finishing it adds to `PathStanding.reached`
    missed: set[Topic] = field(default_factory=set)
    row: CardRow | None = None  # if it is one row's lesson
    asked: int = 0  # hands and questions, so far
    slips: int = 0  # those that were missed or helped
    countdown: str = ""  # see `Stage.countdown`
    seconds_behind: float = 0  # what earlier sittings did of its stage


class Summary(NamedTuple):
    verdicts: Counter[Verdict]
    helped: int
    cost: float  # of the mistakes, in antes
    rows: list[tuple[RowMastery, RowMastery]]  # before and after, for those that moved
    played: list[Graded]

    @property
    def hands(self) -> int:
        return self.verdicts.total()

    @property
    def right(self) -> int:
        return sum(count for verdict, count in self.verdicts.items() if verdict.is_right)


class Sitting:
    """`taught`, `chose` and `played` each answer the step, and return the milestones to keep."""

    def __init__(self, standing: PathStanding, parts: list[Part], rng: random.Random) -> None:
        self.standing, self._rng = standing, rng
        self._parts = [part for part in parts if part.steps]
        self.title = self._parts[0].title if self._parts else ""
        self.finished: list[Part] = []
        self._before = self._rows()
        self._hands: list[Graded] = []
        self._comebacks = Counter[object]()
        self._passed: set[Side] = set()  # since their topics were last missed
        self.rows_missed = Counter[CardRow]()
        behind = sum(part.seconds_behind for part in self._parts)
        self._length = behind + self.seconds_left
        self.done = behind and behind / self._length  # by time; it never falls

    @property
    def step(self) -> Step | None:
        return self._parts[0].steps[0] if self._parts and not self.needs_a_break else None

    @property
    def lessons(self) -> list[Teach]:
        """Those that come next, one after another."""
        ahead = takewhile(lambda step: isinstance(step, Teach), self._parts[0].steps)
        return [step for step in ahead if isinstance(step, Teach)]

    @property
    def hands_left(self) -> int:
        """Hands and questions in the present part, with those that a miss still owes."""
        if not self._parts:
            return 0
        part = self._parts[0]
        coming = {step.drill.side for step in part.steps if isinstance(step, LedHand)}
        owed = {side for topic in part.missed for side in both_sides(topic)} - self._passed
        return sum(isinstance(step, LedHand | WhichRow) for step in part.steps) + len(owed - coming)

    @property
    def seconds_left(self) -> int:
        return sum(seconds_for(step) for part in self._parts for step in part.steps)

    @property
    def needs_a_break(self) -> bool:
        """It ends unfinished, rather than wear down someone who is getting nowhere."""
        misses, (fewest, share) = sum(not x.verdict.is_right for x in self._hands), _BREAK_AFTER
        return bool(self._parts) and misses >= max(fewest, share * len(self._hands))

    @property
    def summary(self) -> Summary:
        return Summary(
            Counter(hand.verdict for hand in self._hands),
            sum(hand.answer.helped for hand in self._hands),
            sum(hand.cost for hand in self._hands if not hand.verdict.is_right),
            [pair for pair in zip(self._before, self._rows(), strict=True) if pair[0] != pair[1]],
            self._hands,
        )

    def turned_to(self, place: int) -> list[Milestone]:
        """A page of the lesson, which stays the step."""
        step = self.step
        assert isinstance(step, Teach)
        if place <= step.place:
            return []
        self._parts[0].steps[0] = replace(step, place=place)
        return self._reach(step.mark(place)) + self._go_on()

    def taught(self) -> list[Milestone]:
        step = self._take()
        return (self._reach(step.mark()) if isinstance(step, Teach) else []) + self._go_on()

    def chose(self, row: CardRow) -> list[Milestone]:
        step = self._take()
        assert isinstance(step, WhichRow)
        self._count(row == step.row)
        if row != step.row:
            self._again_soon(step)
        return self._go_on()

    def played(self, graded: Graded) -> list[Milestone]:
        """One decision. A natural deal stays the step until its last."""
        step, shown = self._take(), graded.shown
        assert isinstance(step, LedHand)
        self._hands.append(graded)
        self._count(graded.verdict.is_right and not graded.answer.helped)
        self.standing.schedule.note(graded)
        placing = graded.analysis.placing
        if placing and (mastery := self.standing.masteries.get(placing.row.card)):
            mastery.note(graded.record, placing)
        self._passed.update(shown.passed)
        side = step.drill.side
        if side is not None and side not in shown.passed:
            is_helped = graded.answer.helped and graded.verdict.is_right
            self._again_soon(replace(step, remark=_UNAIDED) if is_helped else step)
        elif step.drill.name == FIRST and not graded.verdict.is_right:
            self._again_soon(step)
        if (topic := graded.lapse) is not None:
            self._lapse(topic)
        self._ask_what_is_owed(step)
        if graded.onward:
            self._parts[0].steps.insert(0, step)
        return self._count_down() + self._go_on()

    def _count_down(self) -> list[Milestone]:
        countdown, left = self._parts[0].countdown, self.hands_left
        return self._reach(f"{countdown}{left}") if countdown and left else []

    def _lapse(self, topic: Topic) -> None:
        self._parts[0].missed.add(topic)
        self._passed.difference_update(both_sides(topic))
        if isinstance(topic, Line):
            self.rows_missed[topic.row] += 1
            is_new = self.rows_missed[topic.row] == 1 and not self._is_taught(topic.row)
            if is_new or self.rows_missed[topic.row] % _MISSES_PER_REMINDER == 0:
                self._parts[0].steps.insert(0, ShowRow(topic.row, again=not is_new))

    def _is_taught(self, row: CardRow) -> bool:
        return self.standing.has_met(row) or row.code in self._parts[0].reaches

    def _ask_what_is_owed(self, like: LedHand) -> None:
        """A missed topic is owed both sides, but the second only once the first is right."""
        part = self._parts[0]
        coming = [step.drill.side for step in part.steps if isinstance(step, LedHand)]
        for topic in sorted(part.missed - {side.topic for side in coming if side}, key=_code):
            if owed := [side for side in both_sides(topic) if side not in self._passed]:
                name = like.drill.name if like.drill.side else REVIEW
                drill = Drill(name, side=self._rng.choice(owed))
                self._again_soon(replace(like, drill=drill, remark=""))

    def _again_soon(self, step: Step) -> None:
        asked = step.drill.side or step.drill.answer if isinstance(step, LedHand) else step
        self._parts[0].steps.insert(self._rng.randint(*_SOON) << self._comebacks[asked], step)
        self._comebacks[asked] = min(self._comebacks[asked] + 1, _MOST_DOUBLINGS)

    def _count(self, is_clean: bool) -> None:
        self._parts[0].asked += 1
        self._parts[0].slips += not is_clean

    def _take(self) -> Step:
        return self._parts[0].steps.pop(0)

    def _go_on(self) -> list[Milestone]:
        self.done = max(self.done, 1 - self.seconds_left / self._length)
        if self._parts[0].steps:
            return []
        self.finished.append(self._parts.pop(0))
        self.title = self._parts[0].title if self._parts else self.title
        return self._reach(*self.finished[-1].reaches)

    def _reach(self, *subjects: str) -> list[Milestone]:
        new = [subject for subject in subjects if subject not in self.standing.reached]
        self.standing.reached.update(new)
        return [new_milestone(self.standing.game.key, PATH, subject) for subject in new]

    def _rows(self) -> list[RowMastery]:
        return [row for mastery in self.standing.masteries.values() for row in mastery.rows]


def _code(topic: Topic) -> str:
    return topic.code
