"""A case of a game with a board, from its file to its report, by keys and clicks."""

from PySide6.QtCore import Qt

from fcptrainer.storage.cases import FIELDS
from fcptrainer.surveillance.report.change_log import log_sheet
from tests.driving.opening import confirm_opening, opening_screen
from tests.support import pdf_pages
from tests.surveillance.board_sheets import as_paid, saved
from tests.surveillance.ui.test_chart_view import cells, keys

BOARD = FIELDS.index("board")


def test_a_file_is_opened_corrected_charted_on_and_reported(user, tmp_path):
    tab = user.open("Surveillance", "Review a table")
    user.until(lambda: user.window.context.is_idle)
    tab.open_file(saved(tmp_path / "night.csv", as_paid(3)))
    screen = opening_screen(user)
    assert screen.game.currentText() == "Ultimate Texas Hold’em"
    for key in ("Home", "End"):  # a look at another game loses no column
        user.qtbot.keyClick(screen.game, getattr(Qt.Key, f"Key_{key}"))
        opening_screen(user)
    assert screen.rounds.accessibleDescription().startswith("Board: ")
    confirm_opening(user)
    user.sees("Two questions first")
    for button in ("Dealt order: Yes", "Prompted by a win: No", "Show the finding"):
        user.click(button)

    user.click("Show: Hands")
    user.until(lambda: not tab.grid.table.isColumnHidden(BOARD))
    first = tab.editor.entry_at(0).board
    tab.grid.go_to(0, BOARD)
    for key in (*first[:-2], "?", "?", "Return"):
        user.press(key)
    user.until(lambda: tab.grid.model.edit_note(0, BOARD) == f"Edited. It was first: {first}")
    assert log_sheet(tab.editor.log, tab.editor.game).rows[-1][2].startswith("Board of row 3")

    user.click("Show: Chart")
    user.sees("Seat 3’s check or bet")
    keys(user, "40ks7d2c09h4sfqhjsahkd")
    user.until(lambda: "Pair of kings Due +100" in tab.chart.entry.felt.accessibleDescription())
    keys(user, "⏎")
    assert cells(tab, "board", "action")[-2:] == ["Ks 7d 2c 9h 4s bet 4", "Ks 7d 2c 9h 4s fold"]

    user.click("Show: Finding")
    user.until(lambda: user.window.context.is_idle)
    user.click("Save as PDF…")
    user.pick_file(tmp_path / "report.pdf")
    user.sees("report.pdf")
    assert "K♠7♦2♣9♥4♠Q♥J♠Seat3A♥K♦Bet4" in pdf_pages(tmp_path / "report.pdf")[-1]
