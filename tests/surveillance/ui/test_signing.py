import re

from PySide6.QtCore import Qt

from fcptrainer.storage.cases import FIELDS
from tests.driving.tours.signing import edit_a_payout, name_the_supervisor, set_a_pin
from tests.support import pdf_pages


def printed(user, path):
    user.until(lambda: user.window.context.is_idle and user.button("Save as PDF…").isEnabled())
    user.click("Save as PDF…")
    user.pick_file(path)
    user.sees(path.name)
    return re.sub(r"Prepared[\d:/-]+", "", "".join(pdf_pages(path)))


def test_a_signed_report_shows_the_changed_cell_and_outlasts_the_settings(start, tmp_path):
    user = start()
    tab = edit_a_payout(user)
    assert tab.grid.model.headerData(0, Qt.Orientation.Vertical) == "5  Edited"
    name_the_supervisor(user)
    user.click("Sign off")
    set_a_pin(user)
    user.sees("Signed off by M. Ortiz")
    report = printed(user, tmp_path / "first.pdf")
    for words in (
        "Signed off by M. Ortiz",
        "M. Ortiz, under",
        "1 hand was edited",
        "(round 1, Seat 3, 01/09/2026) -100 777",
    ):
        assert words.replace(" ", "") in report
    user.window.context.change(flag_odds=1_000_000, bonus="30-15-2")
    user.quit()

    user = start()
    tab = user.open("Surveillance", "Review a table")
    user.sees("The case is locked")
    user.until(lambda: user.window.context.is_idle)
    entries = tab.editor.entries
    user.click("Show: Chart")
    user.sees("Charting is closed")
    user.click("Show: Hands")
    tab.grid.go_to(1, FIELDS.index("net"))
    for key in ("5", "Return", "Delete"):
        user.press(key)
    user.sees("Reopen it to make changes")
    assert tab.editor.entries == entries
    user.click("Show: Finding")
    assert printed(user, tmp_path / "second.pdf") == report

    user.click("Reopen…")
    user.type(user.dialog.name.edit, "M. Ortiz")
    assert not user.dialog.confirm.isEnabled()
    user.type(user.dialog.reason.edit, "More video")
    user.click("Reopen")
    for pin, is_signed in (("1111", True), ("2468", False)):
        user.type(user.dialog.pin.edit, pin)
        user.click("Continue")
        assert tab.editor.is_signed == is_signed
    assert tab.case.terms.one_in == 1_000_000
    user.menu(tab.more, "Log of changes…")
    user.until(lambda: user.dialog.lines.sheet)
    assert user.dialog.lines.sheet.rows[-1][2] == "Reopened: More video"


def test_a_new_case_starts_with_the_last_casino_and_currency(user):
    tab = user.open("Surveillance", "Review a table")
    user.click("Type a new case")
    user.click("Show: Finding")
    user.click("Details…")
    for name, text in {"casino": "Red Rock", "currency": "pesos", "video": "Camera 2"}.items():
        user.type(user.dialog.lines[name], text)
    user.click("Done")
    user.menu(tab.new, "Type a new case")
    case = tab.editor.case
    assert (case.casino, case.currency, case.video) == ("Red Rock", "pesos", "")
