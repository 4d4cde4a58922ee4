"""Results that come from another computer."""

import json

import pytest

from fcpengine.errors import InputError
from fcpengine.steps import finish
from fcptrainer.common.times import today
from fcptrainer.staff.attempts import attempts_of
from fcptrainer.staff.exams import results_file
from fcptrainer.staff.exams.arrivals import look_over
from fcptrainer.staff.exams.exam_file import parse_exam
from fcptrainer.staff.exams.results_file import parse_results, results_text
from fcptrainer.storage import results
from fcptrainer.storage.database import Database
from fcptrainer.storage.merging import merge
from fcptrainer.storage.results import Attempt, Record, new_result, stamp
from fcptrainer.storage.trainees import Trainee, all_trainees, save_trainee
from tests.candidates import answers_to, key_to, sat
from tests.staff.papers import KEY, STORED_EXAM, attempt, regraded, small_exam

ANN = Trainee("a1", "Ann")
PERFECT = '{"decisions": [6, 6], "dealer": [4, 4]}'


def failed():
    return sat(small_exam(), lambda asked: answers_to(asked)[0], "Ann")


def saved(*attempts):
    return json.loads(results_text([Record(ANN, [new_result("lesson", "game")], list(attempts))]))


def bring_in(db, file):
    approved = [parse_exam(each).digest for each in (small_exam(), STORED_EXAM.read_text())]
    carried = parse_results(json.dumps(file).encode(), "x")
    arrivals = finish(look_over(carried, results.all_records(db), approved))
    merge(db, arrivals.without_strange_exams)
    return " ".join(arrivals.doubts), attempts_of(regraded(results.record_of(db, ANN)), today())


def test_a_file_too_large_to_be_read_is_not_saved(monkeypatch):
    monkeypatch.setattr(results_file, "MAX_BYTES", 1000)
    with pytest.raises(InputError, match="too many results"):
        saved(failed())


def test_an_honest_file_raises_no_doubt(db):
    doubts, (first,) = bring_in(db, saved(sat(small_exam(), key_to, "Ann")))
    assert (doubts, first.outcome.passed) == ("", True)


def test_edited_scores_are_marked_again_and_the_difference_stays_on_the_record(db):
    file = saved(failed())
    file["trainees"][0]["attempts"][0]["scores"] = PERFECT
    for _ in range(2):
        doubts, (only,) = bring_in(db, file)
        assert "The file said 100.0%, passed" in doubts
        assert only.remark.endswith("Its answers earn 41.6%, not passed.")
        assert not only.outcome.passed


@pytest.mark.parametrize("version", [3, 2, 1])
def test_edited_answers_are_left_out_even_if_the_file_poses_as_an_old_one(db, version):
    own = failed()
    file, key = saved(own) | {"version": version}, map(key_to, parse_exam(own.exam).questions)
    file["trainees"][0]["attempts"][0] |= {"answers": json.dumps(list(key)), "scores": PERFECT}
    doubts, attempts = bring_in(db, file)
    assert ("attempt 1 of the file’s 1 was edited" in doubts, attempts) == (True, [])


def test_a_failure_cannot_be_cut_from_the_end(db):
    file = saved(sat(small_exam(), key_to, "Ann"), failed())
    file["trainees"][0]["attempts"].pop()
    assert bring_in(db, file) == (
        "Ann: The list of exam attempts was edited, and will be left out.",
        [],
    )


def test_a_pass_from_the_future_is_pointed_out(db):
    doubts, attempts = bring_in(db, saved(attempt(KEY)._replace(at="2099-01-01T00:00:00+00:00")))
    assert "dated in the future" in doubts
    assert "dated in the future" in attempts[0].remark


def test_another_name_on_the_file_brings_in_nothing(db):
    file = saved(sat(small_exam(), key_to, "Ann"))
    file["trainees"][0]["name"] = "Bob"
    doubts, attempts = bring_in(db, file)
    assert (doubts.count("edited"), attempts) == (2, [])
    assert results.record_of(db, ANN).results == []


def test_a_missing_attempt_and_a_change_of_name_are_remarked_on(db):
    _, (only,) = bring_in(db, saved(sat(small_exam(), key_to, "Bob", number=2)))
    assert only.remark.endswith(
        "It was taken under the name Bob. It was taken as attempt 2, so an earlier one is missing."
    )


def test_an_exam_that_was_set_elsewhere_is_pointed_out(db):
    doubts, attempts = bring_in(db, saved(sat(small_exam(pass_mark=1), key_to, "Ann")))
    assert attempts == []
    assert "was not created or taken on this computer" in doubts
    assert "passing score 1%" in doubts


def as_release_1_0_wrote(*attempts):
    lesson = new_result("lesson", "game")
    trainee = ANN._asdict() | {
        "results": [dict(zip(lesson._fields, lesson[:7], strict=False))],
        "attempts": [dict(zip(each._fields, each[:7], strict=False)) for each in attempts],
    }
    return {"format": "fcptrainer results", "version": 1, "program": "1.0.0", "trainees": [trainee]}


def test_a_file_of_format_1_comes_in_whole_and_is_marked_again(db):
    honest, forged = attempt(KEY), attempt(KEY[:1])._replace(scores=attempt(KEY).scores)
    doubts, (first, second) = bring_in(db, as_release_1_0_wrote(honest, forged))
    assert (first.attempt, first.outcome.passed, second.outcome.passed) == (honest, True, False)
    assert (doubts.count("The file said"), "cannot show whether" in doubts) == (1, True)
    assert [each.subject for each in results.record_of(db, ANN).results] == ["game"]


def test_the_true_file_is_not_blamed_for_a_false_score_in_the_records(db):
    true = attempt(KEY[:1])
    results.save(db, ANN, [true._replace(scores=attempt(KEY).unchecked().scores)])
    doubts, (only,) = bring_in(db, saved(true))
    assert (doubts, only.outcome.passed) == ("", False)


def test_a_void_travels_and_no_earlier_file_takes_it_back(db):
    passed = sat(small_exam(), key_to, "Ann")
    unfinished = Attempt(*stamp(), STORED_EXAM.read_text()).with_void("Power cut")
    bring_in(db, saved(passed))
    doubts, _ = bring_in(db, saved(passed.with_void("Had help"), unfinished))
    assert ("“Had help”" in doubts, "“Power cut”" in doubts) == (True, True)
    doubts, attempts = bring_in(db, saved(passed))
    reasons = [each.attempt.void.reason for each in attempts]
    assert (doubts, reasons) == ("", ["Had help", "Power cut"])
    assert results.unfinished_attempt(db, lambda _: None) is None


def test_a_void_cannot_be_cut_from_a_file(db):
    file = saved(sat(small_exam(), key_to, "Ann").with_void("Had help"))
    file["trainees"][0]["attempts"][0]["voided"] = ""
    doubts, attempts = bring_in(db, file)
    assert ("was edited" in doubts, attempts) == (True, [])


def test_an_old_exam_with_a_lowered_pass_mark_is_not_taken_for_the_managers(db):
    easy = STORED_EXAM.read_text().replace('"pass_mark": 75', '"pass_mark": 5')
    assert "passing score 5%" in bring_in(db, as_release_1_0_wrote(attempt(KEY[:1], easy)))[0]


def test_results_merge_once_and_attempts_are_numbered_across_computers(db, tmp_path):
    with Database(tmp_path / "other.sqlite3") as other:
        for each, answers in ((other, []), (db, KEY)):
            rows = [attempt(answers), new_result("lesson", "game")]
            results.save(each, save_trainee(each, "=1+1 李"), rows)
            results.save(each, None, [new_result("watch", "expert", False, True, 9)])
        carried = parse_results(results_text(results.all_records(other)).encode(), "x")
    assert [merge(db, [each.record for each in carried]) for _ in range(2)] == [3, 0]
    names = [trainee.name for trainee in all_trainees(db)]
    assert (len(names), names.count("=1+1 李")) == (3, 1)  # the two first trainees stay apart
    own = attempts_of(regraded(results.all_records(db)[1]))
    assert [(each.number, each.outcome.passed) for each in own] == [(1, False), (2, True)]
