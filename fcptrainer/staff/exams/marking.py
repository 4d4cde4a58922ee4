"""Marking an attempt, and saying how it went."""

import math
from datetime import datetime
from typing import NamedTuple

from fcpengine.steps import Progress, Steps
from fcptrainer.common.game_words import verdict_word
from fcptrainer.common.grammar import counted, listed
from fcptrainer.common.numbers import percent
from fcptrainer.common.sheet import Bad, Sheet
from fcptrainer.common.times import duration, local_time
from fcptrainer.staff.exams.exam import Exam
from fcptrainer.staff.exams.exam_file import parse_exam
from fcptrainer.staff.exams.questions import SECTIONS, Marked, TapeToWatch
from fcptrainer.storage.results import Attempt, Score
from fcptrainer.storage.trainees import Trainee

VOID = "Void"
_MARK_KEPT = "This call was close, and keeps the grade it was given when the exam was taken."


class Outcome(NamedTuple):
    score: float  # in which each section weighs the same
    passed: bool
    failed: tuple[str, ...] = ()  # sections under their minimums; or else under the pass mark

    @property
    def failed_text(self) -> str:
        return (
            listed([SECTIONS[name].heading.lower() for name in self.failed]) if self.failed else ""
        )


def outcome(exam: Exam, attempt: Attempt) -> Outcome:
    scores = attempt.section_scores
    shares = {name: each.right / each.asked for name, each in scores.items()}
    score = sum(shares.values()) / len(shares)
    if short := tuple(name for name in scores if scores[name].right < exam.minimums[name]):
        return Outcome(score, False, short)
    if reaches(score, exam.pass_mark):
        return Outcome(score, True)
    return Outcome(score, False, tuple(x for x in shares if not reaches(shares[x], exam.pass_mark)))


def least_score(pass_mark: int) -> float:
    """A shade under the mark, to allow for rounding in a sum of shares."""
    return (pass_mark - 5e-10) / 100


def reaches(score: float, pass_mark: int) -> bool:
    return score >= least_score(pass_mark)


class SectionMarked(NamedTuple):
    heading: str
    right: int
    asked: int
    minimum: int
    is_short: bool
    pass_mark: int

    @property
    def is_under_the_mark(self) -> bool:
        """It has its minimum, if there is one, but it pulled the score down."""
        return self.is_short and self.right >= self.minimum

    @property
    def verdict(self) -> str:
        if self.is_under_the_mark:
            return Bad(f"Under {self.pass_mark}%")
        return Bad("Too few") if self.is_short else "Enough"


class MarkedExam(NamedTuple):
    trainee: Trainee
    attempt: Attempt  # with the scores that its answers earn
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
        return not self.attempt.voided and outcome(self.exam, self.attempt).passed

    @property
    def result(self) -> str:
        if self.attempt.voided:
            return f"{VOID}: this attempt does not count"
        found, mark = outcome(self.exam, self.attempt), self.exam.pass_mark
        said = f"{pass_word(found.passed)}: {score_text(found.score)}"
        if not found.passed and reaches(found.score, mark):
            return f"{said}, but under the minimum in {found.failed_text}"
        return f"{said} ({mark}% needed)"

    @property
    def details(self) -> str:
        """The code comes first, where no line will break it."""
        began, taken = local_time(self.attempt.at), duration(self.attempt.seconds)
        said = f"Exam code {self.exam.code}. Attempt {self.number}, started {began}, took {taken}."
        remarks = (text(self.attempt) for text in (interruptions_text, void_text, claim_text))
        return " ".join(filter(None, (said, *remarks)))

    @property
    def scores_text(self) -> str:
        return sections_text(self.attempt)

    @property
    def sections(self) -> list[SectionMarked]:
        failed, least = outcome(self.exam, self.attempt).failed, self.exam.minimums
        mark = self.exam.pass_mark
        return [
            SectionMarked(SECTIONS[name].heading, right, asked, least[name], name in failed, mark)
            for name, (right, asked) in self.attempt.section_scores.items()
        ]

    @property
    def sections_sheet(self) -> Sheet:
        """It gives away no answer."""
        rows = [(x.heading, x.right, x.asked, x.minimum, x.verdict) for x in self.sections]
        return Sheet(self.title, ("Section", "Right", "Asked", "Minimum", "Result"), rows)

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
    """A question that was not reached is wrong. Scores that were given before are only a claim."""
    questions, answers = parse_exam(attempt.exam).questions, iter(attempt.answers_given)
    began, marked = datetime.fromisoformat(attempt.at), []
    for place, question in enumerate(questions):
        yield Progress(place / len(questions))
        marked.append(question.mark(next(answers, None), began))
    given = attempt.section_scores
    if watching := given.get(TapeToWatch.section):
        marked = _with_close_calls_as_given(marked, watching)
    if attempt.is_marked and given != _scores(marked):
        attempt = attempt._replace(claimed=attempt.unchecked().scores)
    return MarkedExam(trainee, attempt.with_scores(_scores(marked)), number, marked)


def checked(attempt: Attempt) -> Steps[Attempt]:
    """With the scores that its answers earn. This takes seconds, unless it is checked already."""
    if attempt.is_checked or not attempt.is_marked:
        return attempt
    return (yield from mark(Trainee("", ""), attempt)).attempt


def _with_close_calls_as_given(marked: list[Marked], given: Score) -> list[Marked]:
    """Close calls keep their marks, if they alone can account for the section's given score.

    Only that score is stored, so the closest calls are taken to be those that went the other way.
    """
    earned = _scores(marked).get(TapeToWatch.section, Score(0, 0))
    was_higher, difference = given.right > earned.right, abs(given.right - earned.right)
    close = sorted(
        (abs(each.close_by), place)
        for place, each in enumerate(marked)
        if each.close_by is not None and each.right != was_higher
    )
    if given.asked != earned.asked or difference not in range(len(close) + 1):
        return marked
    kept = {place for _, place in close[: int(difference)]}
    return [
        each._replace(right=was_higher, why=_MARK_KEPT) if place in kept else each
        for place, each in enumerate(marked)
    ]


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
    return ", ".join(
        f"{SECTIONS[name].heading} {score.right} of {score.asked}"
        for name, score in attempt.section_scores.items()
    )


def interruptions_text(attempt: Attempt) -> str:
    if not (count := attempt.interruptions):
        return ""
    times = {1: "once", 2: "twice"}.get(count) or counted(count, "time")
    return f"It was interrupted {times}, when the program closed."


def void_text(attempt: Attempt) -> str:
    if (void := attempt.void) is None:
        return ""
    return f"It was voided on {local_time(void.at)}, with the reason “{void.reason}”."


def claim_text(attempt: Attempt, opening: str = "It was recorded as") -> str:
    """The scores that it came with, where the answers earn something else."""
    if not attempt.claimed:
        return ""
    claimed = attempt._replace(scores=attempt.claimed)
    said, earned = (outcome(parse_exam(attempt.exam), each) for each in (claimed, attempt))
    return (
        f"{opening} {score_text(said.score)}, {pass_word(said.passed).lower()} "
        f"({sections_text(claimed)}). Its answers earn {score_text(earned.score)}, "
        f"{pass_word(earned.passed).lower()}."
    )
