"""A lesson's check: short for someone who has read the lesson, and endless for a guesser.

Each right answer leaves one fewer to go, and each wrong one adds several. Guesses are wrong so
often that the number climbs to its ceiling, where luck takes millions of tries to clear it.
"""

import math
import random
from collections import defaultdict, deque

from fcptrainer.staff.course.lessons import Lesson
from fcptrainer.staff.course.questions import CheckQuestion
from fcptrainer.storage.results import LESSON, Result, new_result

_WORDS_A_SECOND = 10  # faster than this, a step was not read
_IF_SKIPPED, _AT_MOST = 3, 5  # times the lesson's own number of questions


class Quiz:
    def __init__(self, key: str, lesson: Lesson, rng: random.Random) -> None:
        self.key, self.lesson, self._rng = key, lesson, rng
        self.earlier_wrong_tries = 0  # so that opening the lesson again is no fresh start
        self.right_answers = 0
        self.choice: int | None = None  # on the question in hand, which takes only one
        self.question = lesson.asks[0](lesson.game, rng)
        self._recent = deque([self._gist(self.question)], maxlen=len(lesson.asks))
        self._seconds_shown = defaultdict[int, float](float)
        self._to_go: int | None = None  # until the first answer

    @property
    def was_read(self) -> bool:
        return all(
            self._seconds_shown[place] >= len(step.text.split()) / _WORDS_A_SECOND
            for place, step in enumerate(self.lesson.steps)
        )

    @property
    def has_begun(self) -> bool:
        return self._to_go is not None

    @property
    def to_go(self) -> int:
        """The right answers that would pass the lesson."""
        if self._to_go is not None:
            return self._to_go
        first = len(self.lesson.asks) * (1 if self.was_read else _IF_SKIPPED)
        return self._after_wrong_tries(first, self.earlier_wrong_tries)

    @property
    def is_passed(self) -> bool:
        return self.to_go == 0

    @property
    def was_right(self) -> bool:
        return self.choice == self.question.answer

    def note_reading(self, step: int, seconds: float) -> None:
        """That step of the lesson has been on the screen for so much longer."""
        self._seconds_shown[step] += seconds

    def answer(self, choice: int) -> Result | None:
        """What goes on the record: a wrong try, or the pass."""
        if self.choice is not None:
            return None
        self.choice = choice
        self.right_answers += self.was_right
        self._to_go = self.to_go - 1 if self.was_right else self._after_wrong_tries(self.to_go, 1)
        if self.was_right and not self.is_passed:
            return None
        return new_result(LESSON, self.key, called=self.was_right, game=self.lesson.game)

    def draw(self) -> CheckQuestion:
        """The next question, for `pose`. It uses the engine, so it belongs on a worker."""
        ask = self.lesson.asks[self.right_answers % len(self.lesson.asks)]
        while True:
            question = ask(self.lesson.game, self._rng)
            if self._gist(question) not in self._recent:
                return question

    def pose(self, question: CheckQuestion) -> None:
        self.question, self.choice = question, None
        self._recent.append(self._gist(question))

    def _after_wrong_tries(self, to_go: int, tries: int) -> int:
        """A lesson with fewer choices has more questions, and a wrong try costs more."""
        questions = len(self.lesson.asks)
        return min(to_go + tries * math.ceil(questions / 2), _AT_MOST * questions)

    @staticmethod
    def _gist(question: CheckQuestion) -> tuple[str, str]:
        return question.step.text, question.because
