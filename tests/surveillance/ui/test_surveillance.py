import threading

from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication

from tests.cli.test_audit import DATA, SOME, lines
from tests.driving.answering import answer, answer_beside_the_chart
from tests.driving.opening import confirm_opening
from tests.support import pdf_pages


def enter(user, *cells):
    for cell in cells:
        for key in cell:
            user.press(key)
        user.press("Return")


def paste(user, text):
    QApplication.clipboard().setText(text)
    user.press("v", Qt.KeyboardModifier.ControlModifier)


def test_hands_are_typed_checked_saved_and_reopened(start):
    user = start()
    tab = user.open("Surveillance", "Review a table")
    user.click("Type a new case")
    user.click("Show: Hands")
    enter(user, "Seat 4", "7", "2d6stcjckd", "2c", "6h js jh 8d 4s", "r1")
    for key in "2d 1x":
        user.press(key)
    user.sees('"1x" is not a card')
    enter(user, "", "as", "", "f")
    user.sees("2 rows in 2 rounds, 1 bad")
    user.click("Show: Finding")
    user.sees("1 row cannot be read")
    user.click("Show me")
    enter(user, "??")
    user.click("Show: Finding")
    answer(user)
    user.sees("1 of 2\nhands count as evidence")
    user.sees("too few hands to clear this player")
    typed = dict(tab.editor.entries)
    assert typed[2][:7] == ("Seat 4", "8", "??", "as", "", "", "f")
    user.quit()
    again = start()
    tab = again.open("Surveillance", "Review a table")
    again.until(lambda: tab.editor.entries == typed)


def test_pasting_with_and_without_headers_and_skipping_a_repeat(user):
    tab = user.open("Surveillance", "Review a table")
    user.click("Type a new case")
    paste(user, lines(SOME, "\t"))
    user.sees("24 rows")
    assert tab.grid.model.headerData(1, Qt.Orientation.Horizontal) == "Round"
    pasted = dict(tab.editor.entries)
    tab.grid.go_to(1, 2)
    user.press("Delete")
    assert tab.editor.entries[2].player_cards == ""
    user.press("z", Qt.KeyboardModifier.ControlModifier)
    assert tab.editor.entries == pasted
    tab.grid.go_to_end()
    paste(user, "\t".join(SOME[2][3:]))
    user.sees("25 rows in 24 rounds, 1 bad")
    user.click("Next problem")
    user.sees("a hand entered twice: row 2 has the same cards")
    user.click("Skip or use rows")
    user.click("Show: Finding")
    answer(user)
    user.sees("of 24\nhands count as evidence")


def test_a_dropped_file_is_flagged_only_as_far_as_the_user_confirms(user, tmp_path):
    (path := tmp_path / "table 12.csv").write_bytes((DATA / "rundowns/table.csv").read_bytes())
    tab, files = user.open("Surveillance", "Review a table"), QMimeData()
    files.setUrls([QUrl.fromLocalFile(path)])
    buttons = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    tab.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, files, *buttons))
    confirm_opening(user)
    answer(user)
    user.sees("The guarantee")
    assert "strong evidence" not in user.text.lower()
    user.click("Change the answers…")
    answer(user, "Yes")
    user.sees("Strong evidence that")
    assert tab.review.finding.telling.hands
    user.click("Save as PDF…")
    user.pick_file(tmp_path / "report.pdf")
    user.sees("report.pdf")
    assert "table12" in pdf_pages(tmp_path / "report.pdf")[0]


def test_the_sample_the_template_and_deleting(user, tmp_path, fcp):
    tab = user.open("Surveillance", "Review a table")
    user.click("Try the sample")
    user.sees("Seat 3: strong evidence")
    user.sees("By dealer: Dealer B")
    user.menu(tab.new, "Save a blank template")
    user.pick_file(tmp_path / "blank.csv")
    user.sees("blank.csv")
    assert "has headers but no hands" in fcp("audit", tmp_path / "blank.csv", status=2)
    user.menu(tab.new, "Open a file")
    user.pick_file(DATA / "decisions.csv")
    user.sees("no column for")
    user.click("Cancel")
    user.menu(tab.more, "Delete")
    user.click("Delete")
    user.sees("Is anyone at this table seeing")


def test_is_the_table_dumping(user):
    tab = user.open("Surveillance", "Is the table dumping?")
    user.sees("within normal luck")
    user.type(tab.result.edit, "$4,000")
    user.sees("better than normal luck")
    user.sees("theoretical win is $139.39")


def test_delete_with_no_cell_chosen_does_nothing(user):
    tab = user.open("Surveillance", "Review a table")
    user.click("Type a new case")
    user.click("Show: Hands")
    tab.grid.table.selectionModel().clear()
    user.press("Delete")
    assert tab.editor.entries == {}


def test_a_slow_reread_of_the_last_case_does_not_displace_a_new_one(user):
    tab = user.open("Surveillance", "Review a table")
    user.click("Type a new case")
    old, reading = tab.editor.case, threading.Event()
    user.window.records.use(lambda _: reading.wait())
    tab.picker.activated.emit(0)
    user.menu(tab.new, "Type a new case")
    reading.set()
    user.until(lambda: user.window.context.is_idle)
    assert tab.editor.case.uid != old.uid


def test_choosing_the_open_case_again_keeps_what_was_entered(user):
    tab = user.open("Surveillance", "Review a table")
    user.click("Type a new case")
    answer_beside_the_chart(user, "Yes")
    entered = tab.editor.case
    assert entered.dealt_order
    tab.picker.activated.emit(0)
    user.until(lambda: user.window.context.is_idle)
    assert tab.editor.case == entered
