"""Marking an attempt, and saying how it went."""

import math
from datetime import datetime
from typing import NamedTuple

from fcpengine.steps import Progress, Steps
from fcptrainer.staff.exam import Exam
from fcptrainer.staff.exam_file import parse_exam
from fcptrainer.staff.questions import SECTIONS, Marked
from fcptrainer.storage.results import Attempt, Score
from fcptrainer.storage.trainees import Trainee
from fcptrainer.text.game import verdict_word
from fcptrainer.text.grammar import counted
from fcptrainer.text.numbers import percent
from fcptrainer.text.sheet import Bad, Sheet
from fcptrainer.text.times import duration, local_time


class MarkedExam(NamedTuple):
    trainee: Trainee
    attempt: Attempt  # with its scores
    number: int  # among this trainee's attempts at this exam, from 1
    questions: list[Marked]

    @property
    def exam(self) -> Exam:
        return parse_exam(self.attempt.exam)

    @property
    def title(self) -> str:
        return f"{self.exam.title}: {self.trainee.name}"

    @property
    def passed(self) -> bool:
        return outcome(self.exam, self.attempt)[1]

    @property
    def result(self) -> str:
        score, passed = outcome(self.exam, self.attempt)
        return (
            f"{pass_word(passed)}: {score_text(score)}, with a pass mark of {self.exam.pass_mark}%"
        )

    @property
    def details(self) -> str:
        began, taken = local_time(self.attempt.at), duration(self.attempt.seconds)
        return (
            f"Attempt {self.number}, begun {began}, took {taken}. {sections_text(self.attempt)}. "
            "Each section weighs the same."
        )

    @property
    def sheet(self) -> Sheet:
        rows = [
            (str(n), SECTIONS[each.section].heading, each.given, each.key, verdict_word(each.right))
            for n, each in enumerate(self.questions, 1)
        ]
        return Sheet(
            self.title, ("No.", "Section", "Answer given", "Right answer", "Verdict"), rows
        )


def mark(trainee: Trainee, attempt: Attempt, number: int = 1) -> Steps[MarkedExam]:
    """A question that was not reached is wrong. Scores that were recorded before stand."""
    questions, answers = parse_exam(attempt.exam).questions, iter(attempt.answers_given)
    began, marked = datetime.fromisoformat(attempt.at), []
    for place, question in enumerate(questions):
        yield Progress(place / len(questions))
        marked.append(question.mark(next(answers, None), began))
    scored = attempt if attempt.is_marked else attempt.with_scores(_scores(marked))
    return MarkedExam(trainee, scored, number, marked)


def _scores(marked: list[Marked]) -> dict[str, Score]:
    scores: dict[str, Score] = {}
    for each in marked:
        right, asked = scores.get(each.section, Score(0, 0))
        scores[each.section] = Score(right + each.right, asked + 1)
    return scores


def score_text(score: float) -> str:
    """Rounded down, so that a near miss never reads as the pass mark."""
    return percent(math.floor(round(1000 * score, 6)) / 1000)


def pass_word(passed: bool) -> str:
    return "Passed" if passed else Bad("Not passed")


def sections_text(attempt: Attempt) -> str:
    parts = [
        f"{SECTIONS[name].heading} {score.right} of {score.asked}"
        for name, score in attempt.section_scores.items()
    ]
    if attempt.interruptions:
        parts.append(f"interrupted {counted(attempt.interruptions, 'time')}")
    return ", ".join(parts)


def outcome(exam: Exam, attempt: Attempt) -> tuple[float, bool]:
    """The score, in which each section weighs the same, and whether it passes."""
    shares = [each.right / each.asked for each in attempt.section_scores.values()]
    score = sum(shares) / len(shares)
    return score, round(100 * score, 9) >= exam.pass_mark
