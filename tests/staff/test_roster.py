import json
from datetime import date

import pytest
from pypdf import PdfReader

from fcpengine.games import FOUR_CARD, THREE_CARD
from fcptrainer.common.sheet import Sheet
from fcptrainer.kit.paper.document import Document
from fcptrainer.staff import roster
from fcptrainer.staff.progress import lessons_tried
from fcptrainer.staff.ui.record_pdf import trainee_document
from fcptrainer.storage.results import DEALER, GUESS, LESSON, WATCH, Attempt, Record, new_result
from fcptrainer.storage.trainees import Trainee
from tests import candidates
from tests.staff.papers import KEY, STORED_EXAM, attempt, regraded, small_exam

TODAY = date(2026, 3, 1)


def sat(day, dealer_checks, title="Floor", times=8):
    """At the stored exam, with each question asked so many times."""
    exam = json.loads(STORED_EXAM.read_text()) | {"uid": title, "title": title}
    exam = json.dumps(
        exam | {name: exam[name] * times for name in ("decisions", "dealer")} | {"pass_mark": 80}
    )
    marks = {"decisions": [3 * times] * 2, "dealer": [dealer_checks * times, 2 * times]}
    begun = Attempt(day, f"{day}T12:00:00.000+00:00", exam, seconds=200)
    return begun.with_scores(marks | {"watching": [1, 1]})


def file_of(name, *attempts, results=(), months=12):
    return roster.File.of(Record(Trainee(name, name), list(results), list(attempts)), months, TODAY)


def test_the_roster_says_who_is_due_and_who_failed_what_the_most_pressing_first():
    files = [
        file_of("Ann", sat("2025-06-01", 0), sat("2025-06-02", 2)),
        file_of("Bob", sat("2025-03-20", 2)),
        file_of("Cal"),
        file_of("Dee", sat("2024-02-29", 2)),
        file_of("Eve", sat("2026-01-01", 2), sat("2026-02-01", 0)),
    ]
    sheet = roster.roster_sheet(roster.most_pressing_first(files, FOUR_CARD), FOUR_CARD)
    assert [row[:5] for row in sheet.rows] == [
        ("Eve", "Failed", "Now", "Dealer checks", 2),
        ("Dee", "Overdue", "2025-02-28", "", 1),
        ("Cal", "Not examined", "Now", "", 0),
        ("Bob", "Due soon", "2026-03-20", "", 1),
        ("Ann", "Current", "2026-06-02", "", 2),
    ]
    assert roster.roster_sheet(files, THREE_CARD).title == "Three Card Poker: 5 not examined"
    assert file_of("Ann", sat("2025-06-02", 2), months=6).standing(FOUR_CARD).status == "Overdue"


@pytest.mark.parametrize(
    ("passed", "name", "why"),
    [
        (sat("2026-02-02", 2, times=1), "Too easy", "passed by guessing"),
        (sat("2036-01-01", 2), "Future date", "the future"),
        (sat("2026-02-02", 2).with_void("Had help"), "Void", "“Had help”"),
    ],
)
def test_a_pass_that_shows_nothing_does_not_set_a_failure_aside(passed, name, why):
    file = file_of("Ann", sat("2026-02-01", 0), passed)
    (row,) = roster.roster_sheet([file], FOUR_CARD).rows
    assert (row[1], row[-1], why in file.attempts[1].remark) == ("Failed", name, True)
    rows = roster.brief_attempts_sheet(file.attempts).rows
    assert [row[-2:].count(name) for row in rows] == [0, 1]  # as the result, or else as the remark


@pytest.mark.parametrize(
    ("passed", "months", "today", "status"),
    [
        ("2025-03-15", 12, "2026-02-12", "Current"),
        ("2025-03-15", 12, "2026-02-13", "Due soon"),
        ("2025-03-15", 12, "2026-03-15", "Due soon"),
        ("2025-03-15", 12, "2026-03-16", "Overdue"),
        ("2025-08-31", 6, "2026-02-28", "Due soon"),
        ("2025-08-31", 6, "2026-03-01", "Overdue"),
    ],
)
def test_a_pass_lasts_through_its_last_day(passed, months, today, status):
    record = file_of("Ann", sat(passed, 2)).record
    file = roster.File.of(record, months, date.fromisoformat(today))
    assert file.standing(FOUR_CARD).status == status


@pytest.mark.parametrize(
    "false_pass",
    [
        lambda failed, passed: failed._replace(scores=passed.unchecked().scores),
        lambda failed, passed: failed._replace(scores=passed.scores),
        lambda failed, passed: passed._replace(answers=failed.answers),
    ],
    ids=["from an earlier release", "scores edited", "answers edited"],
)
def test_a_stored_pass_that_its_answers_do_not_earn_is_never_shown(false_pass):
    stored = false_pass(attempt(KEY[:2]), attempt(KEY))
    record = Record(Trainee("a", "Ann"), [], [stored])
    waiting, done = (roster.File.of(x, 12, date.max) for x in (record, regraded(record)))
    assert roster.awaiting_check([waiting, done]) == [stored]
    assert [x.standing(FOUR_CARD).status for x in (waiting, done)] == ["Being checked", "Failed"]
    (row,) = roster.attempts_sheet(waiting.attempts).rows
    assert row[-2:] == ("Being checked", "")
    assert "It was recorded as 100.0%, passed" in done.attempts[0].remark


def test_a_void_failure_leaves_an_earlier_pass_standing():
    file = file_of("Ann", sat("2026-01-01", 2), sat("2026-02-01", 0).with_void("Fire alarm"))
    assert file.standing(FOUR_CARD).status == "Current"
    assert [row[5] for row in roster.attempts_sheet(file.attempts).rows] == ["Passed", "Void"]


def test_a_pass_on_the_record_says_what_it_leaves_out(qapp, tmp_path):
    passed = candidates.sat(small_exam((10, 0, 10), (7, 0, 7)), candidates.key_to, "Ann")
    file = file_of("Ann", passed, results=[new_result(LESSON, "game")])
    file = roster.File.of(file.record, 12, file.attempts[0].day)
    trainee_document(file, FOUR_CARD).save(tmp_path / "record.pdf")
    said = " ".join(PdfReader(tmp_path / "record.pdf").pages[0].extract_text().split())
    assert "The exam left out Watching, Sight lines and Charting." in said
    assert "The course is not finished: 1 of 8 lessons." in said


def test_each_kind_of_call_has_its_own_column_and_each_game_its_own_count():
    watched = [(True, True), (False, False), *[(True, False)] * 2, *[(False, True)] * 3]
    calls = [new_result(WATCH, "table", *each) for each in watched]
    calls += [calls[0]._replace(fault=GUESS), new_result(DEALER, "tie taken", True, False)]
    calls += [new_result(DEALER, "", game=THREE_CARD)]
    sheet = roster.training_sheet([file_of("Ann", results=calls)], FOUR_CARD)
    row = dict(zip(sheet.headers, sheet.rows[0], strict=True))
    names = "caught", "missed", "false alarms", "guesses"
    assert [row[f"Watch a table: {name}"] for name in names] == [1, 2, 3, 1]
    assert [row[f"Check the dealer: {name}"] for name in names] == [0, 1, 0, 0]


def test_attempts_are_numbered_exam_by_exam():
    own = file_of("Ann", sat("2025-03-01", 2), sat("2025-03-02", 0, "Pit"), sat("2025-03-03", 2))
    numbers = [(row[1].split()[0], row[2]) for row in roster.attempts_sheet(own.attempts).rows]
    assert numbers == [("Floor", 1), ("Pit", 1), ("Floor", 2)]


def test_a_crowded_table_on_paper_keeps_its_words_whole(qapp, tmp_path):
    words = ["Recertification", *["ab cd ef gh ij kl"] * 9]
    (document := Document("Crowded")).table(Sheet("", words, [words]))
    document.save(tmp_path / "table.pdf")
    assert "Recertification" in PdfReader(tmp_path / "table.pdf").pages[0].extract_text().split()


def test_a_lesson_is_dated_from_its_first_pass_and_keeps_its_wrong_tries():
    tries = [
        new_result(LESSON, "game", True, x)._replace(at=at)
        for at, x in zip("abcd", (0, 1, 0, 1), strict=True)
    ]
    assert lessons_tried(file_of("Ann", results=tries).record, FOUR_CARD) == {"game": ("b", 2)}


@pytest.mark.parametrize(
    "title", ["Floor", "Quarterly recertification of overnight surveillance staff"]
)
def test_the_record_is_one_page_to_sign_and_breaks_no_word(qapp, tmp_path, title):
    attempts = [
        sat(f"2025-03-{day:02}", day % 3, title)._replace(interruptions=2) for day in range(1, 21)
    ]
    attempts[0] = attempts[0].with_void("Had help")
    attempts[-1] = attempts[-1]._replace(claimed=attempts[0].scores)
    trainee_document(file_of("Ann", *attempts), FOUR_CARD).save(tmp_path / "record.pdf")
    (page,) = PdfReader(tmp_path / "record.pdf").pages
    words = page.extract_text().split()
    assert {"Attempt", "Minutes", "2025-03-20", "Manager’s", "signature", *title.split()} <= {
        *words
    }
    assert "Before these: 15 attempts, of which 9 passed and 15 had a remark." in " ".join(words)
