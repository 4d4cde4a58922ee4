"""An attempt under way: the present question, the clock, and when to save."""

from collections.abc import Callable
from enum import Enum, auto

from fcptrainer.staff.exams.exam_file import parse_exam
from fcptrainer.staff.exams.questions import Question
from fcptrainer.storage.results import Attempt

_SAVE_EVERY = 2.0  # seconds: the most that killing the program can win back


class Ending(Enum):
    HANDED_IN = auto()
    TAKEN_OVER = auto()  # by another window


class ExamSitting:
    """`save` is given the attempt as it last stood and as it stands now. `ended` is called once."""

    def __init__(
        self,
        attempt: Attempt,
        clock: Callable[[], float],
        save: Callable[[Attempt, Attempt], object],
        ended: Callable[[Ending], object],
    ) -> None:
        self.exam = parse_exam(attempt.exam)
        self.attempt = attempt  # as last saved
        self.over = False
        self._clock, self._save, self._ended = clock, save, ended
        self._zero = clock() - attempt.seconds

    @property
    def answered(self) -> int:
        return len(self.attempt.answers_given)

    @property
    def unanswered(self) -> int:
        return len(self.exam.questions) - self.answered

    @property
    def question(self) -> Question | None:
        """None once the sitting is over."""
        return None if self.over or self.unanswered <= 0 else self.exam.questions[self.answered]

    @property
    def seconds_used(self) -> float:
        return min(self._clock() - self._zero, self.exam.seconds)

    @property
    def seconds_left(self) -> float:
        return self.exam.seconds - self.seconds_used

    def begin(self, interrupted: bool) -> None:
        self._advance(self.attempt._replace(interruptions=self.attempt.interruptions + interrupted))
        self._hand_in_if_complete()

    def answer(self, answer: str) -> None:
        """Each answer is final, and the last hands the exam in."""
        self._advance(self.attempt.with_answer(answer))
        self._hand_in_if_complete()

    def tick(self, writes_waiting: bool) -> None:
        """Call this often. While the disk is refusing writes, the clock adds none to the queue."""
        if self.seconds_left <= 0:
            self.hand_in()
        elif self.seconds_used - self.attempt.seconds > _SAVE_EVERY and not writes_waiting:
            self.save_time()

    def save_time(self) -> None:
        self._advance(self.attempt)

    def hand_in(self) -> None:
        self.save_time()
        self._end(Ending.HANDED_IN)

    def give_up(self) -> None:
        """A save was refused as out of date. After handing in, marking is refused in its turn."""
        self._end(Ending.TAKEN_OVER)

    def _hand_in_if_complete(self) -> None:
        if self.unanswered <= 0:
            self.hand_in()

    def _advance(self, attempt: Attempt) -> None:
        if not self.over:
            before, self.attempt = self.attempt, attempt._replace(seconds=self.seconds_used)
            self._save(before, self.attempt)

    def _end(self, ending: Ending) -> None:
        if not self.over:
            self.over = True
            self._ended(ending)
