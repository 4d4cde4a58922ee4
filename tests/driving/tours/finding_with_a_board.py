"""The sample case's finding, in Ultimate Texas Hold'em."""

from fcpengine.games import ULTIMATE
from fcptrainer.kit.widgets.layout import scroll_to


def visit(user):
    user.open("Practice")
    user.menu(user.window.game, ULTIMATE.title)
    tab = user.open("Surveillance", "Review a table")
    yield "ultimate-surveillance"
    if tab.new.isVisible():
        user.menu(tab.new, "Try the sample")
    else:
        user.click("Try the sample")
    user.until(lambda: tab.review.audit and tab.review.audit.terms.game == ULTIMATE)
    yield "ultimate-finding"
    scroll_to(tab.review.finding.telling)
    yield "ultimate-telling-hands"
    tab.review.people.table.selectRow(4)
    yield "ultimate-no-evidence"
    user.click("Change the answers…")
    yield "ultimate-questions"
    user.click("Dealt order: No")
    user.click("Done")
    user.sees("could not be weighed")
    assert not tab.review.guarantee.isVisible()
    yield "ultimate-not-weighed"
