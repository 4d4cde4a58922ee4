"""An exam's file. It holds the questions themselves, and no answers or seeds."""

from functools import lru_cache
from typing import Any

from fcpengine.payouts import House
from fcptrainer.files.envelope import typed, unwrap, wrap
from fcptrainer.staff.exam import Exam, check_plan
from fcptrainer.staff.questions import SECTIONS
from fcptrainer.storage.trainees import clean_name
from fcptrainer.terms.staff import STAFF_GAME
from fcptrainer.text.game import pays_text

SUFFIX, VERSION = ".fcpexam", 1


def exam_text(exam: Exam) -> str:
    content = {
        "uid": exam.uid,
        "title": exam.title,
        "minutes": exam.minutes,
        "pass_mark": exam.pass_mark,
        "bonus": str(exam.house.game.bonus),
        "aces_up": pays_text(exam.house.side_pays),
        "fold_forfeits_aces_up": exam.house.fold_forfeits_side,
    }
    sections = {name: [each.stored() for each in asked] for name, asked in exam.sections.items()}
    return wrap("exam", VERSION, content | sections)


@lru_cache(maxsize=64)
def parse_exam(text: str | bytes, source: str = "the exam") -> Exam:
    return unwrap(text, source, "exam", VERSION, _exam)


def _exam(stored: Any) -> Exam:
    minutes, pass_mark = typed(stored["minutes"], int), typed(stored["pass_mark"], int)
    check_plan(minutes, pass_mark, {name: len(typed(stored[name], list)) for name in SECTIONS})
    game = STAFF_GAME.with_bonus(typed(stored["bonus"], str))
    forfeits = typed(stored["fold_forfeits_aces_up"], bool)
    house = House(game, game.side_bets[0].parse(stored["aces_up"]), forfeits)
    uid, title = typed(stored["uid"], str), clean_name(typed(stored["title"], str))
    questions = [kind.load(each, house) for name, kind in SECTIONS.items() for each in stored[name]]
    return Exam(uid, title, minutes, pass_mark, house, questions)
