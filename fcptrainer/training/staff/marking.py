"""Marking an attempt. Every key is worked out afresh from the cards."""

import json
from datetime import datetime
from typing import NamedTuple

from fcpengine import Action
from fcpengine.steps import Progress, Steps, finish
from fcpengine.surveillance.audit import audit
from fcptrainer.storage.results import Attempt
from fcptrainer.text import surveillance
from fcptrainer.text.grammar import listed
from fcptrainer.training.deal import Deal, plain_deal
from fcptrainer.training.grading import Answer, grade
from fcptrainer.training.staff.dealer_check import SettledRound
from fcptrainer.training.staff.exam import Exam, Question
from fcptrainer.training.staff.exam_file import parse_exam
from fcptrainer.training.staff.watching import TERMS, is_informed

# An answer is an action's name, or one of these.
FLAG, PASS = "flag", "pass"
_CALLS = {
    "watching": {FLAG: "Hole-carding", PASS: "Ordinary"},
    "dealer": {FLAG: "Error", PASS: "Correct"},
}

Scores = dict[str, tuple[int, int]]  # for each section: right, and asked


class Marked(NamedTuple):
    section: str
    given: str
    key: str
    right: bool
    why: str
    deal: Deal  # to show on the table
    stake: int | None  # None leaves the dealer's cards face down


def mark(attempt: Attempt) -> Steps[list[Marked]]:
    """A question that was not reached is wrong."""
    questions, answers, marked = parse_exam(attempt.exam).questions, json.loads(attempt.answers), []
    for number, (section, question) in enumerate(questions):
        yield Progress(number / len(questions))
        marked.append(
            _mark(section, question, answers[number] if number < len(answers) else "", attempt)
        )
        if number >= len(answers):  # or handing in at once would be a way to get the key
            marked[-1] = marked[-1]._replace(
                key="", why="This question was not reached.", stake=None
            )
    return marked


def _mark(section: str, question: Question, answer: str, attempt: Attempt) -> Marked:
    if isinstance(question, Deal):
        action = Action(answer or Action.FOLD)
        graded = grade(question, Answer(action, 0, datetime.fromisoformat(attempt.at)))
        key = listed([best.label for best in graded.decision.best], "or")
        given, right = (action.label, graded.correct) if answer else ("No answer", False)
        return Marked(section, given, key, right, graded.why, question, action.stake)
    if isinstance(question, SettledRound):
        wagers, present = question.wagers, question.has_error
        why, stake = question.explanation, wagers.stake
        deal = plain_deal(wagers.player, wagers.dealer, question.house.bonus)
    else:
        result = finish(audit(question, TERMS))
        finding, present = result.findings[0], is_informed(result)
        telling = finding.explanation.telling if present and finding.explanation else []
        hand = telling[0].played if telling else question[0]
        assert hand.cards is not None
        sort = (
            "had extra information"
            if present
            else "was honest: odd plays did not follow the hole cards"
        )
        why = (
            f"This player {sort}. "
            + " ".join(surveillance.account(finding, result))
            + f" Hand {hand.hand} is shown."
        )
        deal, stake = plain_deal(*hand.cards), hand.stake or 0
    key, names = FLAG if present else PASS, _CALLS[section]
    return Marked(
        section, names.get(answer, "No answer"), names[key], answer == key, why, deal, stake
    )


def with_scores(attempt: Attempt, marked: list[Marked]) -> Attempt:
    scores: Scores = {}
    for each in marked:
        right, asked = scores.get(each.section, (0, 0))
        scores[each.section] = right + each.right, asked + 1
    return attempt._replace(scores=json.dumps(scores))


def outcome(exam: Exam, attempt: Attempt) -> tuple[float, bool]:
    """The score, in which each section weighs the same, and whether it passes."""
    shares = [right / asked for right, asked in json.loads(attempt.scores).values()]
    score = sum(shares) / len(shares)
    return score, round(100 * score, 9) >= exam.pass_mark
