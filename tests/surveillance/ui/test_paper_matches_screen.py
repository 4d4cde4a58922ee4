"""What is printed, saved or copied is what the window shows."""

import threading

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from fcptrainer.kit.widgets import printing
from tests.driving.answering import answer
from tests.driving.opening import open_rundown
from tests.support import pdf_pages
from tests.surveillance.ui.test_chart_view import ROUND, keys, new_case
from tests.surveillance.ui.test_surveillance import paste

REMARKED = "Round,Player,Action,Hole cards\n1,Li,F,flush\nFill of green chips\n2,Li,F,pair\n"


def report(user, path):
    user.click("Save as PDF…")
    user.pick_file(path)
    user.sees(path.name)
    return "".join(pdf_pages(path))


def test_what_the_reader_said_reaches_the_report_after_a_restart(start, tmp_path):
    (path := tmp_path / "night.csv").write_text(REMARKED)
    user = start()
    open_rundown(user, path)
    answer(user)
    user.click("Show: Hands")
    paste(user, "Round\tPlayer\tAction\tHole cards\n3\tLi\tF\tpair\nNew deck\n4\tLi\tF\tpair\n")
    user.sees("4 rows")
    user.quit()
    user = start()
    user.until(user.open("Surveillance", "Review a table").grid.isVisible)
    user.click("Show: Finding")
    user.sees('says "New deck"')
    printed = report(user, tmp_path / "report.pdf")
    assert "Fillofgreenchips" in printed
    assert "Newdeck" in printed


def test_a_pace_that_was_not_entered_is_in_the_finding(user):
    tab = user.open("Surveillance", "Review a table")
    user.click("Try the sample")
    user.until(lambda: tab.review.audit)
    user.click("Details…")
    user.type(user.dialog.pace.edit, "55")
    user.press("Escape")
    assert not user.button("Save as PDF…").isEnabled()
    user.until(lambda: tab.review.audit)
    assert tab.review.audit.terms.hands_per_hour == 55


def test_a_cell_that_is_being_typed_is_in_the_csv(user, tmp_path):
    tab = new_case(user)
    keys(user, ROUND)
    user.click("Show: Hands")
    tab.grid.go_to(0, 0)
    for key in "Zed":
        user.press(key)
    user.menu(tab.more, "Save as CSV")
    user.pick_file(tmp_path / "hands.csv")
    user.sees("hands.csv")
    assert "Zed" in (tmp_path / "hands.csv").read_text()


def test_results_that_the_form_has_left_behind_cannot_be_copied(user):
    def copied():
        QApplication.clipboard().clear()
        user.qtbot.keyClick(tab.sheet.table, "c", Qt.KeyboardModifier.ControlModifier)
        return bool(QApplication.clipboard().text())

    tab = user.open("Hold’em odds", "Hand frequencies")
    user.until(lambda: user.window.context.is_idle)
    user.type(tab.games.edit, "5,000")
    user.sees("Out of date")
    assert [tab.sheet.export.isEnabled(), tab.chart.export.isEnabled(), copied()] == [False] * 3
    user.press("Return")
    user.until(lambda: user.window.context.is_idle)
    assert tab.sheet.export.isEnabled()
    assert copied()


def test_a_card_that_is_chosen_while_a_printer_is_sought_is_the_one_printed(user, monkeypatch):
    found = threading.Event()
    monkeypatch.setattr(printing, "_find_printer", lambda: found.wait() and None)
    page = user.open("Strategy")
    user.click("Print…")
    user.choose(page.cards, "Full card: 2")
    found.set()
    user.sees("No printer is set up")
    user.click("Save as PDF…")
    name = page.findChild(printing.PrintButtons)._printable.name
    assert user.dialog.selectedFiles()[0].endswith(f"{printing.file_name(name)}.pdf")
