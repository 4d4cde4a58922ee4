"""Cells going into a case, and out to a file."""

import pytest

from fcptrainer.storage.cases import FIELDS, Case, Entry, add_case
from fcptrainer.surveillance.rundown.writing import write_rundown
from tests.driving.answering import answer
from tests.driving.opening import open_rundown
from tests.surveillance.ui.test_surveillance import paste

ACTION = FIELDS.index("action")


@pytest.fixture
def tab(user):
    tab = user.open("Surveillance", "Review a table")
    user.click("Type a new case")
    user.click("Show: Hands")
    return tab


def pasted(user, tab, text, line, column):
    tab.grid.go_to(line, column)
    paste(user, text)
    user.until(lambda: user.window.context.is_idle)
    return list(tab.editor.entries.values())


def test_columns_pasted_one_by_one_into_a_new_case_line_up(user, tab):
    pasted(user, tab, "\nAs\n\nKd\n\n", 0, FIELDS.index("up_card"))
    rows = pasted(user, tab, "f\n1\nf\n3\nf\n", 0, ACTION)
    assert [row.up_card + row.action for row in rows] == ["f", "As1", "f", "Kd3", "f"]


def test_a_long_cell_is_refused_when_pasted_and_marked_when_typed(user, tab):
    assert pasted(user, tab, f"Ann\n\n{'x' * 201}\n", 0, 0) == []
    tab.case.rechecked.emit()
    user.sees("The clipboard, row 3, column player: this cell is too long")
    user.press("x")
    paste(user, "x" * 200)
    user.sees("201 characters, where the limit is 200")
    user.press("Return")
    user.sees("Player: this cell is too long")


def test_a_stored_case_with_a_long_cell_opens_whole_and_can_be_mended(start, db):
    entry = Entry("Ann", action="f", dealer="x" * 130_000)
    add_case(db, Case("1", "Old"), {1: entry})
    user = start()
    tab = user.open("Surveillance", "Review a table")
    user.until(lambda: tab.editor.entries)
    user.click("Show: Hands")
    user.sees("1 row in 1 round, 1 bad")
    user.click("Next problem")
    user.press("F2")
    user.press("Return")
    assert tab.editor.entries == {1: entry}
    user.click("Next problem")
    user.press("Delete")
    user.click("Show: Finding")
    answer(user)
    user.sees("Ann: could not be weighed")


def test_players_over_the_limit_are_shown_as_bad_rows(user, tab):
    pasted(user, tab, "".join(f"No {n}\t\t\t\t\tf\n" for n in range(1002)), 0, 0)
    user.click("Show: Finding")
    user.sees("2 rows cannot be read")
    user.click("Show me")
    user.sees("at most 1,000 players")


def test_saving_keeps_the_opened_file_and_says_what_a_csv_lacks(user, tab, tmp_path):
    write_rundown(path := tmp_path / "a.txt", {1: Entry("Ann", action="f", skipped=True)})
    before = path.read_bytes()
    open_rundown(user, path)
    answer(user)
    user.sees("Ann: could not be weighed")
    assert tab.editor.entries[2].skipped
    user.menu(tab.more, "Save as CSV")
    user.dialog.setOption(user.dialog.Option.DontConfirmOverwrite)
    user.pick_file(path)
    user.sees("would replace a file that was opened here")
    user.menu(tab.more, "Save as CSV")
    user.pick_file(tmp_path / "b.csv")
    user.sees("The file holds only the hands")
    assert path.read_bytes() == before
    assert (tmp_path / "b.csv").read_text().endswith(",yes\n")


def test_a_bad_row_at_the_cursor_is_counted_unless_it_is_being_typed(user, tab):
    pasted(user, tab, "Ann", 0, 0)
    tab.grid.go_to(0, 1)
    user.sees("1 row in 1 round, 1 bad")
    user.press("7")
    user.press("Return")
    user.until(lambda: tab.grid.count.text() == "1 row in 1 round")
