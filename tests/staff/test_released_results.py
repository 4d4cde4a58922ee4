"""Results that earlier releases marked keep their scores. Never write those files again.

In the file of release 2.0, one trainee makes every call in the very round from which that release
counted it, and the other makes every call one round before.
"""

import json

import pytest

from fcpengine.steps import finish
from fcptrainer.staff.attempts import attempts_of
from fcptrainer.staff.exams.arrivals import look_over
from fcptrainer.staff.exams.exam_file import parse_exam
from fcptrainer.staff.exams.marking import mark
from fcptrainer.staff.exams.questions import watching
from fcptrainer.staff.exams.results_file import parse_results
from fcptrainer.staff.watching.judging import Call
from tests.staff.papers import regraded
from tests.support import DATA

WATCHING = {
    "format-1.fcpresults": [(1, 2), (2, 2)],
    "format-2.fcpresults": [(3, 3), (3, 3), (1, 1), (0, 3), (0, 3), (0, 1)],
}


def carried_in(name):
    return parse_results((DATA / name).read_bytes(), name)


def scores_in(records):
    return [each.section_scores for record in records for each in record.attempts]


@pytest.mark.parametrize("name", WATCHING)
def test_an_honest_file_comes_in_with_its_scores(name):
    carried = carried_in(name)
    given = [each.record for each in carried]
    approved = [parse_exam(each.exam).digest for record in given for each in record.attempts]
    arrivals = finish(look_over(carried, [], approved))
    assert scores_in(arrivals.records) == scores_in(given)
    assert [each["watching"] for each in scores_in(given)] == WATCHING[name]
    assert [each for each in arrivals.doubts if "release 1.0" not in each] == []


@pytest.mark.parametrize("name", WATCHING)
def test_honest_records_keep_their_scores(name):
    records = [each.record for each in carried_in(name)]
    shown = [each for record in records for each in attempts_of(regraded(record))]
    assert [each.attempt.section_scores for each in shown] == scores_in(records)
    assert not any(each.attempt.claimed for each in shown)


@pytest.mark.parametrize("shift", [-2, 2])
def test_they_keep_them_under_an_engine_that_supports_a_call_sooner_or_later(monkeypatch, shift):
    def shifted(tape, truth_of=watching._truth):
        truth = truth_of(tape)
        return truth._replace(supported_from=truth.supported_from + shift * bool(truth.suspect))

    monkeypatch.setattr(watching, "_truth", shifted)
    for record, *_ in carried_in("format-2.fcpresults"):
        for attempt in record.attempts:
            paper = finish(mark(record.trainee, attempt))
            assert paper.attempt.unchecked() == attempt
            calls = [each.right for each in paper.questions if each.section == "watching"]
            assert sum(calls) == attempt.section_scores["watching"].right


@pytest.mark.parametrize(
    "spoil",
    [
        lambda call: call._replace(seen=0),
        lambda call: call._replace(suspect=call.suspect._replace(seat=(call.suspect.seat + 1) % 3)),
    ],
    ids=["far too early", "the wrong seat"],
)
def test_a_call_that_no_version_would_allow_is_marked_afresh(spoil):
    attempt = carried_in("format-2.fcpresults")[0].record.attempts[0]
    answers, tape = attempt.answers_given, parse_exam(attempt.exam).questions[4].tape
    answers[4] = spoil(Call.parse(answers[4], tape)).code
    earned = finish(mark(None, attempt._replace(answers=json.dumps(answers)))).attempt
    assert (earned.section_scores["watching"].right < 3, earned.claimed) == (True, attempt.scores)
