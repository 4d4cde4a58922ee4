"""Simulated candidates, who sit real papers from one exam and are really marked."""

import json
import random
from datetime import UTC, datetime
from functools import cache
from itertools import combinations, product

from fcpengine.steps import finish
from fcptrainer.staff.charting.work import Work
from fcptrainer.staff.exams.exam import Sitter
from fcptrainer.staff.exams.exam_file import paper_text, parse_exam
from fcptrainer.staff.exams.marking import mark, outcome
from fcptrainer.staff.exams.questions import (
    FLAG,
    PASS,
    SECTIONS,
    HandToPlay,
    LeakToCall,
    RoundToChart,
    TapeToWatch,
)
from fcptrainer.staff.watching.judging import Call, choices
from fcptrainer.storage.results import Attempt, Score, stamp
from fcptrainer.surveillance.charting.keys import ENTER
from tests.staff.charters import keys_for

NOW = datetime(2026, 3, 2, tzinfo=UTC)


def answers_to(question):
    """A tape is watched to its end."""
    if isinstance(question, HandToPlay):
        return [action.value for action in question.deal.spot.street.labels]
    if isinstance(question, TapeToWatch):
        return [Call(each, len(question.tape.rounds)).code for each in choices(question.tape)]
    if isinstance(question, LeakToCall):
        taken = question.case.carry.taken
        return [question.answer_for(x) for size in range(4) for x in combinations(taken, size)]
    if isinstance(question, RoundToChart):
        return [question.answer_for([]), charted(question)]
    return [FLAG, PASS]


@cache
def charted(question, keys=None):
    """The answer that these keys give, or else the right keys."""
    work, tape = Work(question.tape), question.tape
    for key in (*(keys or keys_for(tape.game, tape.rounds[0])), ENTER):
        work.press(key)
    return question.answer_for(work.rounds[0].entries("1"))


@cache
def is_right(question, answer):
    return question.mark(answer, NOW).right


@cache
def key_to(question):
    (key,) = (answer for answer in answers_to(question) if is_right(question, answer))
    return key


def sat(exam, answer, name="Trainee 1", number=1):
    """A marked attempt, with `answer` asked for each question."""
    uid, at = stamp()
    paper = paper_text(exam, Sitter(name, number, uid, at, with_pin=True))
    answers = json.dumps(list(map(answer, parse_exam(paper).questions)))
    return finish(mark(None, Attempt(uid, at, paper, answers))).attempt


@cache
def biggest_winner(question):
    tape = question.tape

    def won(suspect):
        his = (each for each in tape.rounds if each.dealer == tape.dealers[suspect.dealer])
        return sum(tape.net(each, suspect.seat) for each in his) / tape.antes[suspect.seat]

    return Call(max(choices(tape)[1:], key=won), len(tape.rounds)).code


def pass_rates(exam, attempts):
    """For each way of answering. The copier has the key of the attempt before his."""
    rng, shared, passes = random.Random(1), {}, {}

    def draw(number):
        paper = parse_exam(paper_text(exam, Sitter("Candidate", 1, str(number), "")))
        return paper, [shared.setdefault(each, each) for each in paper.questions]

    def passed(paper, questions, answers):
        right = [x for x, answer in zip(questions, answers, strict=True) if answer == key_to(x)]
        marks = {x: sum(each.section == x for each in right) for x in SECTIONS}
        scores = {x: Score(marks[x], asked) for x, asked in paper.counts.items() if asked}
        return outcome(paper, Attempt("", "", "").with_scores(scores)).passed

    def guess(question):
        """Nobody guesses a chart."""
        answers = answers_to(question)
        return answers[0] if isinstance(question, RoundToChart) else rng.choice(answers)

    def slip(question):
        return rng.choice([each for each in answers_to(question) if each != key_to(question)])

    def but_for_tapes(questions, call):
        return [call(x) if isinstance(x, TapeToWatch) else key_to(x) for x in questions]

    def at_once(question):
        return Call.parse(key_to(question), question.tape)._replace(seen=1).code

    _, earlier = draw(-1)
    samples = {each.section: each for each in earlier}.values()
    by_table = LeakToCall, RoundToChart  # whose other answers fit only their own question
    fixed = list(
        product(*(answers_to(x)[: 1 if isinstance(x, by_table) else None] for x in samples))
    )
    sections = list(dict.fromkeys(each.section for each in earlier))
    for number in range(attempts):
        paper, asked = draw(number)
        met = set(earlier)
        ways = {
            "Random answers": map(guess, asked),
            "The last attempt’s key, in its order": map(key_to, earlier),
            "That key wherever a question recurs, and else guesses": [
                key_to(each) if each in met else guess(each) for each in asked
            ],
            "Calls every table at once, even rightly": but_for_tapes(asked, at_once),
            "Guesses at the end of each table": but_for_tapes(asked, guess),
            "Accuses the biggest winner": but_for_tapes(asked, biggest_winner),
            "Right 9 times in 10": [key_to(x) if rng.random() < 0.9 else slip(x) for x in asked],
        }
        ways |= {same: [same[sections.index(x.section)] for x in asked] for same in fixed}
        for way, answers in ways.items():
            passes[way] = passes.get(way, 0) + passed(paper, asked, answers)
        earlier = asked
    same = {"Always the same answers, the best such": max(passes.pop(each) for each in fixed)}
    return {way: count / attempts for way, count in (same | passes).items()}
