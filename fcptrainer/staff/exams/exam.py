"""An exam: a pool of questions, or the paper that one attempt drew from it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from fcpengine.errors import InputError, check_range
from fcpengine.limits import Limit
from fcpengine.payouts import House
from fcptrainer.common.game_words import house_rules
from fcptrainer.common.grammar import counted, listed
from fcptrainer.staff.exams.questions import SECTIONS, Question

MINUTES = Limit("the time limit", 1, 480, " min")
PASS_MARK = Limit("the passing score", 1, 100, "%")


class Sitter(NamedTuple):
    """Whom a paper was drawn for. These settle the draw, so they cannot be changed afterwards."""

    name: str
    number: int  # of the attempt, on that computer
    uid: str  # this and the next are the attempt's
    at: str
    with_pin: bool = False  # a manager's was given to begin it


@dataclass(frozen=True)
class Exam:
    uid: str
    digest: str  # of all that the manager chose, and of every question in the pool
    title: str
    minutes: int
    pass_mark: int  # percent
    house: House
    counts: Mapping[str, int]  # this and the next go by section
    minimums: Mapping[str, int]
    load: Callable[[], list[Question]] = field(repr=False)
    is_pooled: bool = False  # as all are since format 1
    shows_key: bool = False
    sitter: Sitter | None = None

    @property
    def questions(self) -> list[Question]:
        """Section by section; of a pool, one from each group. A roster has no need of them."""
        return self.load()

    @property
    def code(self) -> str:
        """For people to tell whether two exams are the very same."""
        return f"{self.digest[:4]}-{self.digest[4:8]}-{self.digest[8:12]}".upper()

    @property
    def seconds(self) -> int:
        return 60 * self.minutes

    @property
    def section_summaries(self) -> list[str]:
        one_of_each = {each.section: each for each in self.questions}
        return [
            question.summary(self.counts[name])
            + (f", at least {self.minimums[name]} right" if self.minimums[name] else "")
            for name, question in one_of_each.items()
        ]

    @property
    def limits(self) -> str:
        return f"{counted(self.minutes, 'minute')}; passing score {self.pass_mark}%"

    @property
    def settings(self) -> str:
        parts = self.section_summaries
        sections = "; ".join(parts) if any(self.minimums.values()) else listed(parts)
        return f"{self.house.game.title}: {sections}; {self.limits}. {house_rules(self.house)}"


def check_plan(
    minutes: int, pass_mark: int, counts: Mapping[str, int], minimums: Mapping[str, int]
) -> None:
    MINUTES.check(minutes)
    PASS_MARK.check(pass_mark)
    for name, kind in SECTIONS.items():
        kind.length.check(counts[name])
        check_range(f"the minimum for {kind.heading.lower()}", minimums[name], 0, counts[name])
    if not any(counts.values()):
        raise InputError("an exam needs at least one question")
