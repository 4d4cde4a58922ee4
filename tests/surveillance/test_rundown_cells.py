"""A run-down's cells: their limits, and coming back from a file as they went in."""

import io
from itertools import combinations

import openpyxl
import pytest

from fcpengine.errors import InputError
from fcpengine.games import DEFAULT_GAME
from fcpengine.steps import finish
from fcptrainer.common.disk import forget_inputs
from fcptrainer.storage.cases import FIELDS, Entry
from fcptrainer.surveillance.rundown.cell_limits import LONGEST, MAX_LABEL
from fcptrainer.surveillance.rundown.checking.checker import check_rows
from fcptrainer.surveillance.rundown.checking.identity import MAX_NAMES
from fcptrainer.surveillance.rundown.reading import read_rundown
from fcptrainer.surveillance.rundown.sheets import grids
from fcptrainer.surveillance.rundown.writing import write_rundown

FOLD = Entry("Ann", action="fold")
HAND = Entry("Ann", "1", "2d 6s Tc Jc Kd", "2c", "6h Js Jh 8d 4s", action="1")


def read(path):
    entries = read_rundown(path, DEFAULT_GAME).entries.values()
    return [entry._replace(sitting=entry.sitting.removeprefix(path.stem)) for entry in entries]


@pytest.fixture
def saved(tmp_path):
    def save(*entries):
        forget_inputs()
        write_rundown(path := tmp_path / "case.csv", dict(enumerate(entries)))
        return path

    return save


def test_skip_marks_and_awkward_text_come_back(saved):
    prose = "Seen twice.\nHe " + "looks, waits, bets, " * 5 + "and goes."
    notes = ("=1+1", "'=1+1", "''-", "'tis", '"so", he said', prose, "x" * LONGEST["note"])
    entries = [FOLD._replace(note=note, skipped=bool(n % 2)) for n, note in enumerate(notes)]
    assert read(saved(*entries)) == entries


def test_antes_come_back_at_the_same_value(saved):
    entries = [FOLD._replace(ante=ante) for ante in ("1.250", "2,50", "$1,000", "-")]
    assert [each.ante for each in read(saved(*entries))] == ["1.25", "2.5", "1000", "-"]


def test_the_template_has_no_column_for_skip_marks(saved):
    assert saved().read_text("utf-8-sig").split() == [
        "player,hand,player_cards,up_card,hole_cards,action,ante,dealer,time,result,net,"
        "aces_up,bad_beat,note"
    ]


def test_the_audit_honors_skip_marks_and_names_the_rows(fcp, saved):
    path = saved(HAND, HAND._replace(skipped=True), FOLD._replace(action="?", skipped=True))
    found = fcp("audit", path, "--json")
    assert (found["players"][0]["hands_used"], found["bad_rows"]) == (1, [])
    assert found["warnings"][0].startswith("Skipped 2 rows: 3 and 4.")
    path.write_bytes(path.read_bytes().replace(b"yes", b"perhaps"))
    assert "row 3, column skipped: write yes" in fcp("audit", path, status=2)


@pytest.mark.parametrize("field", [x for x in FIELDS if x not in ("third_side_bet", "board")])
def test_a_cell_may_reach_its_limit_and_no_further(fcp, saved, field):
    assert read(saved(FOLD._replace(**{field: "x" * LONGEST[field]})))
    for length in (LONGEST[field] + 1, 200_000):
        path = saved(FOLD, FOLD._replace(**{field: "LONG"}))
        path.write_bytes(path.read_bytes().replace(b"LONG", b"x" * length))
        refusal = fcp("audit", path, status=2)
        assert f"case.csv, row 3, column {field}: this cell is too long" in refusal


def test_an_ignored_column_may_be_as_long_as_it_likes(tmp_path):
    text = f"player cards,up,hole cards,action,transcript\n,,,fold,{'x' * 200_000}\n"
    (path := tmp_path / "case.csv").write_text(text)
    assert read(path) == [Entry(action="fold")]


def test_a_text_that_a_workbook_repeats_counts_each_time():
    rows = [["x" * 30_000]] * 2000
    with pytest.raises(InputError, match="when unzipped"):
        grids.collect("book.xlsx", rows)


def test_a_sheet_name_brings_no_override_into_the_warning(tmp_path):
    book, content = openpyxl.Workbook(), io.BytesIO()
    for sheet in (book.active, book.create_sheet("a\u202eb")):
        sheet.append(FIELDS)
        sheet.append(FOLD[:-1])
    book.save(content)
    (path := tmp_path / "book.xlsx").write_bytes(content.getvalue())
    assert read_rundown(path, DEFAULT_GAME).notes[0].startswith("The sheets Sheet and ab ")


@pytest.mark.parametrize("field", FIELDS)
def test_a_long_cell_in_a_stored_case_is_a_bad_row_and_goes_no_further(field):
    long = HAND._replace(**{field: "x" * 130_000 + "1"})
    checked = finish(check_rows({1: long, 2: long._replace(skipped=True)}, DEFAULT_GAME))
    assert {number: each.field for number, each in checked.problems.items()} == {1: field}
    parts = [part for each in checked.rounds for row in (each, *each.seats) for part in row]
    assert max(len(part) for part in parts if isinstance(part, str)) <= MAX_LABEL


@pytest.mark.parametrize("field", ["player", "dealer"])
@pytest.mark.parametrize("extra", [0, 1, 3])
def test_each_name_too_many_is_a_fault_of_its_rows(field, extra):
    hands = map(" ".join, combinations([f"{rank}s" for rank in "23456789TJQKA"], 5))
    seen = FOLD._replace(hole_cards="mucked")
    entries = {
        n: seen._replace(hand=str(n), player_cards=next(hands), **{field: f"No {n}"})
        for n in range(MAX_NAMES + extra)
    }
    entries[5000] = FOLD._replace(**{field: "no. 7"})
    checked = finish(check_rows(entries, DEFAULT_GAME))
    assert list(checked.problems) == list(range(MAX_NAMES, MAX_NAMES + extra))
    assert all(each.field == field for each in checked.problems.values())
    for first in (0, MAX_NAMES):  # skipping either the newcomers or as many others mends it
        skips = {n: entries[n]._replace(skipped=True) for n in range(first, first + extra)}
        checked = finish(check_rows(entries | skips, DEFAULT_GAME))
        assert not checked.problems
        rows = [row for each in checked.rounds for row in (each, *each.seats)]
        assert len({getattr(row, field, "") for row in rows} - {""}) == MAX_NAMES


def test_a_case_that_could_not_be_read_back_is_not_saved(tmp_path):
    with pytest.raises(ValueError, match="row 7, column player: this cell is too long"):
        write_rundown(tmp_path / "case.csv", {7: Entry("x" * 201, skipped=True)})
