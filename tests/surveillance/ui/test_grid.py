"""The grid of a case's hands."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QStyledItemDelegate

from fcptrainer.storage.cases import FIELDS, Case, Entry, add_case

ANN = Entry("Ann", "1", "2c 3c 4d", "", "As Ks 9h", action="play", ante="5")


def opened(start, db, *entries):
    add_case(db, Case("1", "Table 7", game="three-card"), dict(enumerate(entries, 1)))
    user = start()
    tab = user.open("Surveillance", "Review a table")
    user.until(lambda: tab.editor.entries)
    user.click("Show: Hands")
    user.sees(f"{len(entries)} rows in")
    return user, tab.grid


def headings(grid):
    shown = (c for c in range(grid.model.columnCount()) if not grid.table.isColumnHidden(c))
    return [grid.model.headerData(column, Qt.Orientation.Horizontal) for column in shown]


def test_it_follows_the_game_shades_rounds_and_leads_to_warnings(start, db):
    bo = Entry("Bo", player_cards="4d 8s 8h", action="play")
    user, grid = opened(start, db, ANN, bo, Entry("Ann", "2", action="fold"))
    user.sees("3 rows in 2 rounds, 1 warning")
    assert headings(grid)[2:5] == ["Player cards", "Dealer cards", "Action"]
    shades = [grid.model.index(row, 0).data(Qt.ItemDataRole.BackgroundRole) for row in range(3)]
    assert shades[0] == shades[1] != shades[2]
    states = [grid.model.headerData(row, Qt.Orientation.Vertical) for row in range(4)]
    assert states == ["1", "2  Warning", "3", "new"]
    grid.go_to(2, 0)
    user.press("F8")
    user.sees("rows 1 and 2 both hold 4d")
    assert grid.table.currentIndex() == grid.model.index(1, FIELDS.index("player_cards"))
    user.click("Skip or use rows")
    user.sees("3 rows in 2 rounds, 1 skipped")
    assert "Pair Plus" not in headings(grid)
    user.click("All columns")
    assert {"Net", "Pair Plus"} < set(headings(grid))


def test_the_case_and_the_view_that_were_left_are_reopened(start, db):
    add_case(db, Case("0", "Table 6", game="three-card"), {1: ANN})
    user, _ = opened(start, db, ANN, Entry("Ann", "2", action="fold"))
    tab = user.open("Surveillance", "Review a table")
    user.choose(tab.picker, "Table 6")
    user.sees("1 row in 1 round")
    user.quit()
    user = start()
    user.open("Surveillance", "Review a table")
    user.sees("1 row in 1 round")


def test_a_fault_that_a_column_shares_is_said_once(start, db):
    user, _ = opened(start, db, *[Entry("Ann", action="call")] * 6)
    user.sees("Action: 6 of 6 rows cannot be read")
    user.click("Show: Finding")
    user.sees("Check that this is the right column")


def test_cells_are_painted_as_qt_would_paint_them(start, db):
    bad, skipped = Entry("Bo", "2", "4d 1s", note="two\nlines"), Entry("Cy", "3", skipped=True)
    _, grid = opened(start, db, ANN, bad, skipped)
    ours = grid.table.grab().toImage()
    grid.table.setItemDelegate(QStyledItemDelegate(grid.table))
    assert grid.table.grab().toImage() == ours
