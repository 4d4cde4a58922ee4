"""A lesson's check. A run of right answers passes it, and a wrong one starts the run again."""

import random

from fcptrainer.staff.course.lessons import Lesson
from fcptrainer.staff.course.questions import Question
from fcptrainer.storage.results import LESSON, Result, new_result


class Quiz:
    def __init__(self, key: str, lesson: Lesson, rng: random.Random) -> None:
        self.key, self.lesson, self._rng = key, lesson, rng
        self.run = 0
        self.choice: int | None = None  # on the question in hand, which takes only one
        self.question = lesson.asks[0](lesson.game, rng)
        self._asked = {self._gist(self.question)}

    @property
    def needed(self) -> int:
        return len(self.lesson.asks)

    @property
    def is_passed(self) -> bool:
        return self.run == self.needed

    @property
    def was_right(self) -> bool:
        return self.choice == self.question.answer

    def answer(self, choice: int) -> Result | None:
        """What goes on the record: a wrong try, or the pass."""
        if self.choice is not None:
            return None
        self.choice = choice
        self.run = self.run + 1 if self.was_right else 0
        if self.was_right and not self.is_passed:
            return None
        return new_result(LESSON, self.key, called=self.was_right, game=self.lesson.game)

    def draw(self) -> Question:
        """The next question, for `pose`. It uses the engine, so it belongs on a worker."""
        while True:
            question = self.lesson.asks[self.run](self.lesson.game, self._rng)
            if self._gist(question) not in self._asked:
                return question

    def pose(self, question: Question) -> None:
        kept = self._asked if self.run else set()
        self.question, self.choice, self._asked = question, None, kept | {self._gist(question)}

    @staticmethod
    def _gist(question: Question) -> tuple[str, str]:
        return question.step.text, question.because
