"""A case is edited, signed off and reopened."""

from fcptrainer.storage.cases import FIELDS
from tests.driving.answering import answer
from tests.driving.opening import open_rundown
from tests.support import DATA


def edit_a_payout(user):
    """Types over what the first hand was paid, which makes it a wrong payout."""
    tab = user.open("Surveillance", "Review a table")
    before = tab.editor
    open_rundown(user, DATA / "rundowns" / "table-in-money.xlsx")
    user.until(lambda: tab.editor is not before and user.window.context.is_idle)
    answer(user, "Yes")
    user.click("Show: Hands")
    tab.grid.go_to(0, FIELDS.index("net"))
    for key in (*"777", "Return"):
        user.press(key)
    tab.grid.go_to(0, FIELDS.index("net"))
    user.sees("Edited. It was first")
    return tab


def name_the_supervisor(user):
    user.click("Show: Finding")
    user.until(user.button("Sign off…").isEnabled)
    user.click("Sign off…")
    user.type(user.dialog.name.edit, "M. Ortiz")


def set_a_pin(user):
    user.type(user.dialog.pin.edit, "2468")
    user.type(user.dialog.again.edit, "2468")
    user.click("Set")


def visit(user):
    tab = edit_a_payout(user)
    yield "hands-edited"
    name_the_supervisor(user)
    yield "sign-off"
    user.click("Sign off")
    set_a_pin(user)
    yield "signed"
    user.menu(tab.more, "Log of changes…")
    yield "log-of-changes"
    user.click("Close")
    user.click("Show: Chart")
    yield "chart-signed"
    user.click("Reopen…")
    user.type(user.dialog.name.edit, "M. Ortiz")
    user.type(user.dialog.reason.edit, "A second night’s video arrived")
    yield "reopen"
    user.click("Reopen")
    user.type(user.dialog.pin.edit, "2468")
    user.click("Continue")
    user.window.context.change(pin="")  # the other visits expect none
