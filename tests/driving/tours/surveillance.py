"""Surveillance."""

from fcptrainer.kit.widgets.layout import scroll_to
from tests.driving.answering import answer, give_answers
from tests.driving.opening import open_rundown, opening_screen
from tests.support import DATA


def surveillance(user):
    tab = user.open("Surveillance", "Review a table")
    user.click("Open a file…")
    user.pick_file(DATA / "decisions.csv")
    opening_screen(user)
    yield "opening-unread"
    user.click("Cancel")
    for name in ("two-tables.xlsx", "seat-change.xlsx"):
        tab.open_file(DATA / "as-kept" / name)
        opening_screen(user)
        yield f"opening-{name.removesuffix('.xlsx')}"
        if name.startswith("seat"):
            user.click("Other…")
            yield "opening-who-is-where"
            user.click("Cancel")
        user.click("Cancel")
    user.click("Try the sample")
    yield "surveillance"
    scroll_to(tab.review.guarantee)
    yield "guarantee"
    scroll_to(tab.review.finding.telling_title)
    yield "telling-hands"
    scroll_to(tab.review.finding.headline)
    user.click("Details…")
    yield "report-details"
    user.click("Done")
    user.click("Change the answers…")
    yield "questions-again"
    answer(user, "No", "Not known", "Not known")
    yield "finding-unconfirmed"
    user.click("Show: Hands")
    yield "surveillance-hands"
    open_rundown(user, DATA / "rundowns" / "table-in-money.xlsx")
    user.until(lambda: len(tab.editor.entries) == 80 and user.window.context.is_idle)
    yield "questions"
    give_answers(user, "Yes", "Not known", "Yes")
    user.type(tab.review.questions.form.called_after.edit, "41")
    yield "questions-refused"
    user.type(tab.review.questions.form.called_after.edit, "12")
    user.click("Show the finding")
    yield "finding-after-a-win"
    user.click("Show: Hands")
    tab.grid.go_to(3, 2)
    for key in (*"5c 3c Tc Kc Qh", "Return"):
        user.press(key)
    user.sees("1 warning")
    user.click("Next problem")
    yield "surveillance-warning"
    user.menu(tab.new, "Type a new case")
    yield "chart-empty"
    for key in ("b", *"100", "Return", "+"):
        user.press(key)
    yield "chart-new-seat"
    for line in ("\t50\t5", "9h6dqhtdad7hff", "2cqhjs4d9c7sf5c3ctckc8d3", "as7d7c2hk"):
        for key in line:
            user.press("Tab" if key == "\t" else key)
        if line[-1] != "k":
            user.press("Return")
        user.until(lambda: user.window.context.is_idle)
    yield "chart-unanswered"
    user.click("Answer three questions…")
    answer(user, "Yes", "Yes")
    user.window.activateWindow()
    for key in "x9s9d4c4hjh3qs8d":
        user.press(key)
    yield "chart"
    for key in "9s1f":
        user.press(key)
    yield "chart-stopped"
    for key in ("Escape", *"xxxr"):
        user.press(key)
    user.press("Return")
    for key in ("+", "Return") * 4:
        user.press(key)
    yield "chart-full-table"
    user.click("Show: Hands")
    for key in (*"2d6s", "Return"):
        user.press(key)
    yield "surveillance-typing"
    user.open("Surveillance", "Is the table dumping?")
    yield "luck"


def money(user):
    tab = open_rundown(user, DATA / "rundowns" / "table-in-money.xlsx")
    user.until(lambda: tab.editor.case.title.startswith("table-in-money"))
    answer(user, "Yes")
    yield "finding-with-a-wrong-payout"
    user.click("Show: Money")
    yield "money"
    user.click("Confirm the pay tables…")
    yield "pay-tables"
    user.click("Done")
    user.until(lambda: user.window.context.is_idle)
    user.click("Is this luck?")
    yield "luck-of-a-case"
