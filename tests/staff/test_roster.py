import json

from fcpengine.games import FOUR_CARD
from fcpengine.payouts import House
from fcptrainer.staff import roster
from fcptrainer.staff.exams.exam import Exam
from fcptrainer.staff.exams.exam_file import exam_text
from fcptrainer.staff.exams.questions import HandToPlay
from fcptrainer.storage import results
from fcptrainer.storage.results import DEALER, LESSON, WATCH, Attempt, Result, new_result
from fcptrainer.storage.trainees import save_trainee
from tests.support import deal


def on(day):
    return f"2025-03-{day:02}T12:00:00.000+00:00"


def sat(day, title, right):
    exam = Exam(title, title, 10, 50, House.usual(FOUR_CARD), [HandToPlay(deal())])
    scores = json.dumps({"decisions": [right, 1]})
    return Attempt(f"attempt-{day}", on(day), exam_text(exam), '["fold"]', scores=scores)


def record(db, *rows):
    trainee = save_trainee(db, "Night shift")
    results.save(db, trainee, rows)
    return results.record_of(db, trainee)


def summary(record):
    sheet = roster.roster_sheet([record])
    return dict(zip(sheet.headers, sheet.rows[0], strict=True))


def test_each_kind_of_call_has_its_own_column(db):
    watched = [(True, True, 10), (False, False, 40), *[(True, False, 99)] * 2]
    watched += [(False, True, 3)] * 3
    calls = [new_result(WATCH, "expert", *each) for each in watched]
    row = summary(record(db, *calls, new_result(DEALER, "tie taken", True, False)))
    names = "caught", "missed", "false alarms"
    assert [row[f"Watching: {name}"] for name in names] == [1, 2, 3]
    assert [row[f"Dealer checks: {name}"] for name in names] == [0, 1, 0]
    assert row["Watching: hands needed"].text == "25"  # of the two right calls


def test_attempts_are_numbered_and_passes_counted_exam_by_exam(db):
    own = record(db, sat(1, "Floor", 1), sat(2, "Pit", 0), sat(3, "Floor", 1))
    numbers = [row[1:3] for row in roster.attempts_sheet(own).rows]
    assert numbers == [("Floor", 1), ("Pit", 1), ("Floor", 2)]
    assert (summary(own)["Exams: attempts"], summary(own)["Exams: passed"]) == (3, 1)


def test_a_lesson_is_dated_from_its_first_pass(db):
    passes = (Result(f"pass-{day}", on(day), LESSON, "game", True, True, 0) for day in (1, 2))
    assert roster.lessons_done(record(db, *passes)) == {"game": on(1)}
