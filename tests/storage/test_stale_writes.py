"""Two writers, each of which has read the records before the other wrote."""

import pytest

from fcptrainer.storage import cases, results
from fcptrainer.storage.case_writer import CaseWriter
from fcptrainer.storage.cases import Case, Entry
from fcptrainer.storage.database import StaleError
from tests.staff.papers import STORED_EXAM

CASE, ROWS = Case("1", "Table 12", dealt_order=True), {1: Entry("Ann")}


@pytest.fixture
def writers(db):
    cases.add_case(db, CASE, ROWS)
    copies = []
    return *(CaseWriter(CASE, ROWS, lambda copy, _: copies.append(copy)) for _ in range(2)), copies


def players(db):
    return {
        case.title: [entry.player for entry in cases.entries_of(db, case).values()]
        for case in cases.all_cases(db)
    }


@pytest.mark.parametrize(
    ("number", "first", "second"),
    [(2, ["Ann", "Bo"], ["Ann", "Cy", "Di"]), (1, ["Bo"], ["Cy", "Di"])],
)
def test_a_clash_keeps_both_versions(db, writers, number, first, second):
    one, other, copies = writers
    one.change(db, {}, {number: Entry("Bo")})
    other.change(db, {}, {number: Entry("Cy")})
    other.change(db, {}, {3: Entry("Di")})
    assert players(db) == {"Table 12": first, "Table 12 (copy)": second}
    assert [copy.title for copy in copies] == ["Table 12 (copy)"]


def test_an_edit_brings_back_no_setting_that_was_cleared(db, writers):
    one, other, copies = writers
    one.change(db, {"dealt_order": False}, {})
    other.change(db, {}, {2: Entry("Bo")})
    other.change(db, {"one_in": 50}, {})
    assert (cases.all_cases(db), copies) == ([Case("1", "Table 12", False, one_in=50)], [])


def test_a_setting_that_both_change_is_refused(db, writers):
    writers[0].change(db, {"one_in": 50}, {})
    with pytest.raises(StaleError):
        cases.change_case(db, CASE, {"one_in": 20})


def test_a_deleted_case_is_not_brought_back_in_part(db, writers):
    cases.delete_case(db, CASE)
    writers[0].change(db, {}, {2: Entry("Bo")})
    assert players(db) == {"Table 12 (copy)": ["Ann", "Bo"]}


def test_an_attempt_goes_on_from_one_place_only(db):
    begun = results.Attempt(*results.stamp(), STORED_EXAM.read_text())
    results.save(db, None, [begun])
    results.advance_attempt(db, begun, first := begun._replace(answers='["fold"]'))
    with pytest.raises(StaleError):
        results.advance_attempt(db, begun, begun._replace(answers='["raise_1"]'))
    results.advance_attempt(db, first, marked := first._replace(scores='{"decisions": [0, 3]}'))
    with pytest.raises(StaleError):
        results.advance_attempt(db, marked, marked._replace(scores='{"decisions": [3, 3]}'))
    assert results.all_records(db)[0].attempts == [marked]
