"""Any one cell may be damaged. No reader fails, the other rows are read, and the loss is noted."""

import shutil
from datetime import date

import pytest

from fcpengine.games import FOUR_CARD
from fcpengine.steps import finish
from fcptrainer.cli.main import main
from fcptrainer.practice.review import queue_for
from fcptrainer.progress.history_csv import write_history
from fcptrainer.progress.report import report_on
from fcptrainer.staff import roster
from fcptrainer.staff.exams.soundness import fits_its_exam
from fcptrainer.storage import cases, results
from fcptrainer.storage.hand_rows import HAND_FIELDS
from fcptrainer.storage.hands import HandRecord, add_hands, all_hands
from fcptrainer.storage.history import Query, find_hands
from fcptrainer.storage.reviews import Review
from fcptrainer.storage.trainees import all_trainees
from tests.staff.papers import regraded
from tests.support import DATA, graded, replays

RUBBISH = "'x'", "x'ff00'", "CAST(x'ff41' AS TEXT)", "-9e999"
IN_THE_FIGURES = {
    *("played_at", "viewing", "known", "bonus", "drill", "game"),
    *("correct", "cost", "seconds", "best_ev"),
}


@pytest.fixture
def spoil(db, home):
    """Yields once for each kind of rubbish in that column of the table's last row."""

    def spoiled(table, column):
        for rubbish in RUBBISH:
            with db.connected() as connection:
                connection.execute("BEGIN")
                key = "hand" if table == "decisions" else "rowid"
                last = f"{key} = (SELECT max({key}) FROM {table})"
                connection.execute(f"UPDATE {table} SET {column} = {rubbish} WHERE {last}")
                db.damaged.clear()
                yield
                connection.rollback()

    home.mkdir()
    shutil.copy(DATA / "format-1.sqlite3", db.path)
    return spoiled


def noted(db):
    return {noun: len(rows) for noun, rows in db.damaged.items() if rows}


@pytest.mark.parametrize("column", HandRecord._fields)
def test_a_hand(db, spoil, column, tmp_path):
    trainee = all_trainees(db)[1]
    add_hands(db, trainee, [graded().record])
    for _ in spoil("hands" if column in HAND_FIELDS else "decisions", column):
        counted = sum(each.totals.hands for each in finish(report_on(db, trainee)).summaries)
        if column in IN_THE_FIGURES:
            assert (counted, noted(db)) == (1, {"hand": 1})
        (hand,), _ = find_hands(db, trainee, Query())
        assert replays(hand)
        assert finish(write_history(tmp_path / "out.csv", all_hands(db), 3)) == 2
        assert noted(db) == {"hand": 1}


def test_a_hand_that_has_lost_its_decisions(db):
    add_hands(db, None, [graded().record] * 2)
    with db.transaction() as connection:
        connection.execute("DELETE FROM decisions WHERE hand = 1")
    report = finish(report_on(db, all_trainees(db)[0]))
    assert (report.overall.totals.hands, noted(db)) == (1, {"hand": 1})


def test_fcp_history_says_what_it_left_out(db, spoil, capsys):
    with db.transaction() as connection:
        connection.execute("UPDATE decisions SET seen = 'As As' WHERE hand = 1")
    assert main(["history"]) == 0
    out, err = capsys.readouterr()
    assert ("Zoë" in out, err) == (True, "fcp: Left out: 1 damaged hand in the records.\n")


@pytest.mark.parametrize("column", Review._fields)
def test_a_review(db, spoil, column):
    with db.transaction() as connection:
        connection.execute("UPDATE reviews SET reviewed = due, stability = 2, difficulty = 5")
    for _ in spoil("reviews", column):
        queues = [queue_for(db, trainee, date.max).today for trainee in all_trainees(db)]
        assert (queues[1], noted(db)) == ([], {"review": 1})


@pytest.mark.parametrize(
    ("table", "column"),
    [
        *(("results", name) for name in ("at", "kind", "present", "called", "hands")),
        *(("attempts", name) for name in results.Attempt._fields[1:]),
    ],
)
def test_a_result(db, spoil, table, column):
    for _ in spoil(table, column):
        records = results.all_records(db, fits_its_exam)
        files = [roster.File.of(regraded(each), 12, date.max) for each in records]
        assert len(roster.roster_sheet(files, FOUR_CARD).rows) == 2
        assert (getattr(records[1], table), sum(noted(db).values())) == ([], 1)


@pytest.mark.parametrize(
    "column", [name for name in cases.Case._fields[2:] if name not in cases.DETAILS]
)
def test_a_case_setting_takes_its_default(db, spoil, column):
    for _ in spoil("cases", column):
        (case,) = cases.all_cases(db)
        assert getattr(case, column) == cases.Case._field_defaults[column]
        assert noted(db) == {"case setting": 1}


def test_what_people_typed_is_kept_as_text(db, spoil):
    for _ in spoil("case_rows", "action"):
        assert isinstance(cases.entries_of(db, *cases.all_cases(db))[4].action, str)
    for _ in spoil("cases", "narrative"):
        assert isinstance(cases.all_cases(db)[0].narrative, str)
    for _ in spoil("trainees", "name"):
        assert [type(name) for name, _ in all_hands(db)] == [str, str]
        assert isinstance(all_trainees(db)[1].name, str)
