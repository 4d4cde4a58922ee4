"""What a file leaves open, put to the user. `fcp audit` takes the answers by their keys."""

from collections.abc import Mapping
from typing import NamedTuple

from fcpengine.errors import InputError, quoted
from fcptrainer.common.grammar import listed

Answers = Mapping[str, str]  # by the question's key
NOTHING, REMARKS = "nothing", "remarks"  # as an answer and its key: no other remark changes a thing


class Question(NamedTuple):
    key: str
    text: str
    options: Mapping[str, str]  # each answer, with its words; the first does the least
    usual: str | None = None  # taken if there is no answer; None if a wrong guess could do harm
    given: str | None = None
    sheet: str = ""
    rows: tuple[int, ...] = ()  # of that sheet, which it is about
    is_of_layout: bool = False  # its answer holds for every file with these headers
    is_told: bool = True  # taking its usual answer is worth a warning
    places: Mapping[str, str] | None = None  # for a remark: who is where, the table, the ante

    @property
    def answer(self) -> str | None:
        return self.given or self.usual

    @property
    def as_answered(self) -> str:
        """For the case's record."""
        return f"{self.text} {self._words}."

    @property
    def as_assumed(self) -> str:
        return f"{self.text} Assumed: {self._words}."

    @property
    def _words(self) -> str | None:
        return self.options.get(self.answer or "", self.answer)


class Asker:
    """Gathers the questions that come up as a file is read, and gives what is known of each."""

    def __init__(self, answers: Answers) -> None:
        self._answers = {key.casefold(): answer for key, answer in answers.items()}
        self.questions: dict[str, Question] = {}

    def given(self, key: str) -> str | None:
        return self._answers.get(key.casefold())

    def ask(self, question: Question) -> str:
        """While it has no answer, reading goes on with its first option."""
        given = self.given(question.key)
        if question.places is not None:  # the answer may name people, in words of its own
            given = given or (None if question.usual else self._answers.get(REMARKS))
        elif given is not None and given not in question.options:
            raise no_answer(given, question, listed(list(question.options), "or"))
        asked = self.questions.setdefault(question.key, question._replace(given=given))
        return asked.answer or next(iter(asked.options))


def no_answer(given: str, question: Question, choices: str) -> InputError:
    return InputError(f"{quoted(given)} is not an answer to {question.key}: write {choices}")


def keyed(name: str, sheet: str) -> str:
    """The key of a question about one sheet. `sheet` is empty if only one is read."""
    return f"{sheet}:{name}" if sheet else name


def rows_named(rows: tuple[int, ...], sheet: str) -> str:
    """`Row 5`, or `Friday, 3 rows from 5 to 40`."""
    words = f"{len(rows):,} rows from {rows[0]} to {rows[-1]}" if rows[1:] else f"row {rows[0]}"
    return f"{sheet}, {words}" if sheet else words.capitalize()
