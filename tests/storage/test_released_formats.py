"""A file written by each released format must open whole. Never write those files again."""

import shutil
from datetime import date
from pathlib import Path

from fcptrainer.practice.review import queue_for
from fcptrainer.staff.attempts import attempts_of
from fcptrainer.storage import cases, results
from fcptrainer.storage.hands import all_hands
from tests.support import replays


def test_format_1(db, home):
    home.mkdir()
    shutil.copy(Path(__file__).parents[1] / "data" / "format-1.sqlite3", db.path)
    hands = list(all_hands(db))
    assert [name for name, _ in hands] == ["Trainee 1", "Zoë 李"]
    assert all(replays(hand) for _, hand in hands)
    record = results.all_records(db)[1]
    assert (record.results[0].subject, attempts_of(record)[0].outcome.passed) == ("game", True)
    assert [kind.hand for kind in queue_for(db, record.trainee, date.max).today] == ["high"]
    (case,) = cases.all_cases(db)
    assert (case.title, cases.entries_of(db, case)[4].action) == ("Table 12", "R1")
