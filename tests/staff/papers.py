"""Small exams, and attempts at them."""

import json
import random
from functools import cache
from itertools import zip_longest

from fcpengine.games import FOUR_CARD
from fcpengine.payouts import House
from fcpengine.steps import finish
from fcptrainer.staff.exams.marking import checked, mark
from fcptrainer.staff.exams.questions import SECTIONS
from fcptrainer.staff.exams.setting import set_exam, usual_plan
from fcptrainer.storage.results import Attempt, stamp
from tests.support import DATA

STORED_EXAM, STORED_POOL = DATA / "format-1.fcpexam", DATA / "format-2.fcpexam"
KEY = ["raise_3", "raise_1", "fold", "flag", "flag", "pass"]  # of the first


def attempt(answers, text=None):
    """At the exam of format 1."""
    begun = Attempt(*stamp(), text or STORED_EXAM.read_text(), json.dumps(answers))
    return finish(mark(None, begun)).attempt


def regraded(record):
    """As the Records tab has it, once every stored score has been checked."""
    return record._replace(attempts=[finish(checked(each)) for each in record.attempts])


def by_section(numbers):
    """In their order. The rest are 0."""
    return dict(zip_longest(SECTIONS, numbers, fillvalue=0))


@cache
def small_exam(counts=(6, 0, 4), minimums=(4, 0, 3), game=FOUR_CARD, **changes):
    counts, minimums = by_section(counts), by_section(minimums)
    plan = usual_plan(House.usual(game))._replace(counts=counts, minimums=minimums, **changes)
    return finish(set_exam(random.Random(1), plan))
