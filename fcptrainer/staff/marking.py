"""Marking an attempt. Every key is worked out afresh from the cards."""

import json
import math
from datetime import datetime
from typing import NamedTuple

from fcpengine import Action
from fcpengine.steps import Progress, Steps, finish
from fcpengine.surveillance.audit import audit
from fcptrainer.practice.deal import Deal, plain_deal
from fcptrainer.practice.grading import Answer, grade
from fcptrainer.staff.dealer_check import SettledRound
from fcptrainer.staff.exam import SECTIONS, Exam, Question
from fcptrainer.staff.exam_file import parse_exam
from fcptrainer.staff.watching import TERMS, is_informed
from fcptrainer.storage.results import Attempt
from fcptrainer.storage.trainees import Trainee
from fcptrainer.text import surveillance
from fcptrainer.text.game import cards_text, plays_text, verdict_word
from fcptrainer.text.grammar import counted
from fcptrainer.text.numbers import percent
from fcptrainer.text.sheet import Bad, Sheet
from fcptrainer.text.times import duration, local_time

# An answer is an action's name, or one of these.
FLAG, PASS = "flag", "pass"
_CALLS = {
    "watching": {FLAG: "Hole-carding", PASS: "Ordinary"},
    "dealer": {FLAG: "An error", PASS: "Paid correctly"},
}

_INFORMED = "This player had extra information."
_HONEST = "This player was honest: odd plays did not follow the hole cards."
Scores = dict[str, tuple[int, int]]  # for each section: right, and asked


class Marked(NamedTuple):
    section: str
    given: str
    key: str
    right: bool
    why: str
    deal: Deal  # to show on the table
    stake: int | None  # None leaves the dealer's cards face down

    @property
    def cards(self) -> str:
        """The dealer's are those that a decision was made on, or else all six."""
        known = len(self.deal.seen) if self.section == "decisions" else None
        return f"{cards_text(self.deal.player)} against {cards_text(self.deal.dealer[:known])}"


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
            (str(number), SECTIONS[each.section], each.given, each.key, verdict_word(each.right))
            for number, each in enumerate(self.questions, 1)
        ]
        return Sheet(
            self.title, ("No.", "Section", "Answer given", "Right answer", "Verdict"), rows
        )


def mark(trainee: Trainee, attempt: Attempt, number: int = 1) -> Steps[MarkedExam]:
    """A question that was not reached is wrong. Scores that were recorded before stand."""
    questions, answers = parse_exam(attempt.exam).questions, json.loads(attempt.answers)
    marked = []
    for place, (section, question) in enumerate(questions):
        yield Progress(place / len(questions))
        reached = place < len(answers)
        each = _mark(section, question, answers[place] if reached else "", attempt)
        if not reached:  # or handing in at once would be a way to get the key
            each = each._replace(key="", why="This question was not reached.", stake=None)
        marked.append(each)
    scored = attempt._replace(scores=attempt.scores or _scores(marked))
    return MarkedExam(trainee, scored, number, marked)


def _mark(section: str, question: Question, answer: str, attempt: Attempt) -> Marked:
    if isinstance(question, Deal):
        action = Action(answer or Action.FOLD)
        graded = grade(question, Answer(action, 0, datetime.fromisoformat(attempt.at)))
        key = plays_text(graded.decision.best).capitalize()
        given, right = (action.label, graded.correct) if answer else ("No answer", False)
        return Marked(section, given, key, right, graded.why, question, action.stake)
    if isinstance(question, SettledRound):
        wagers, present = question.wagers, question.has_error
        why, stake = question.explanation, wagers.stake
        deal = plain_deal(wagers.player, wagers.dealer, question.house.bonus)
    else:
        result = finish(audit(question, TERMS))
        finding, present = result.findings[0], is_informed(result)
        hand = finding.telling[0].played if present and finding.telling else question[0]
        assert hand.cards is not None
        who = _INFORMED if present else _HONEST
        why = " ".join([who, *surveillance.account(finding, result), f"This is hand {hand.hand}."])
        deal, stake = plain_deal(*hand.cards), hand.stake or 0
    key, names = FLAG if present else PASS, _CALLS[section]
    return Marked(
        section, names.get(answer, "No answer"), names[key], answer == key, why, deal, stake
    )


def _scores(marked: list[Marked]) -> str:
    scores: Scores = {}
    for each in marked:
        right, asked = scores.get(each.section, (0, 0))
        scores[each.section] = right + each.right, asked + 1
    return json.dumps(scores)


def score_text(score: float) -> str:
    """Rounded down, so that a near miss never reads as the pass mark."""
    return percent(math.floor(round(1000 * score, 6)) / 1000)


def pass_word(passed: bool) -> str:
    return "Passed" if passed else Bad("Not passed")


def sections_text(attempt: Attempt) -> str:
    scores: Scores = json.loads(attempt.scores or "{}")
    parts = [f"{SECTIONS[name]} {right} of {asked}" for name, (right, asked) in scores.items()]
    if attempt.interruptions:
        parts.append(f"interrupted {counted(attempt.interruptions, 'time')}")
    return ", ".join(parts)


def outcome(exam: Exam, attempt: Attempt) -> tuple[float, bool]:
    """The score, in which each section weighs the same, and whether it passes."""
    shares = [right / asked for right, asked in json.loads(attempt.scores).values()]
    score = sum(shares) / len(shares)
    return score, round(100 * score, 9) >= exam.pass_mark
