"""The number, the hours and the wrong tries on a training record."""

import json
from datetime import date

import pytest

from fcpengine.games import FOUR_CARD, THREE_CARD
from fcptrainer.staff.exams.results_file import parse_results, results_text
from fcptrainer.staff.roster import File, record_facts
from fcptrainer.staff.stopwatch import Stopwatch
from fcptrainer.storage.merging import merge
from fcptrainer.storage.results import LESSON, TIME, Record, all_records, new_result
from fcptrainer.storage.trainees import Trainee, save_trainee
from tests.staff.papers import KEY, attempt
from tests.support import DATA

ANN = Trainee("a1", "Ann", "NV-17")


def stretch(seconds, subject="", game=FOUR_CARD):
    return new_result(TIME, subject, game=game)._replace(seconds=seconds)


def file_of(record):
    return File.of(record, 12, date.max)


def carried(text):
    return [each.record for each in parse_results(text.encode(), "x")]


def test_a_long_pause_counts_as_no_time():
    watch = Stopwatch()
    for moment in (1000, 1030, 1150, 1271, 1276, 9000):
        watch.note_work(moment)
    watch.stop()
    watch.note_work(9001)
    assert watch.seconds == 30 + 120 + 5


def test_the_record_counts_one_game_s_hours_and_wrong_tries():
    taken = [attempt(KEY[:1]), attempt(KEY[:1]).with_void("Fire drill"), attempt(KEY)]
    lessons = [new_result(LESSON, "game", called=right) for right in (False, False, True)]
    times = [stretch(1790, each.uid) for each in taken] + [stretch(9000, game=THREE_CARD)]
    file = file_of(Record(ANN, lessons + times, taken))
    facts = ["NV-17", "1.4", "2 in lessons, 1 failed exam, 1 voided exam"]
    assert (list(record_facts(file, FOUR_CARD).values()), file.effort(FOUR_CARD).gaps) == (
        facts,
        "",
    )


def test_no_hours_are_invented_for_older_results():
    (record, *_) = carried((DATA / "format-1.fcpresults").read_text())
    effort = file_of(record).effort(FOUR_CARD)
    assert effort.hours_text == "not recorded"
    assert effort.untimed_results == len(record.results)
    later = file_of(record._replace(results=[*record.results, stretch(3600)])).effort(FOUR_CARD)
    assert (later.hours_text, "The hours leave out" in later.gaps) == ("1.0", True)


@pytest.mark.parametrize(
    ("number_here", "people"),
    [
        ("", [("Ann", "NV-17", 1)]),
        ("nv-17", [("Ann", "nv-17", 1)]),
        ("NV-99", [("Ann", "NV-99", 0), ("Ann (NV-17)", "NV-17", 1)]),
    ],
)
def test_number_and_time_are_carried_once_and_to_the_right_person(db, number_here, people):
    save_trainee(db, "Ann", number=number_here)
    text = results_text([Record(ANN, [stretch(60)], [])])
    for _ in range(2):
        merge(db, carried(text))
    assert [(*each.trainee[1:], len(each.results)) for each in all_records(db)[1:]] == people


def test_an_edited_number_is_left_out():
    file = json.loads(results_text([Record(ANN, [stretch(60)], [])]))
    file["trainees"][0]["number"] = "NV-18"
    ((record, edited, _),) = parse_results(json.dumps(file).encode(), "x")
    assert (record.trainee.number, len(edited), len(record.results)) == ("", 1, 1)
