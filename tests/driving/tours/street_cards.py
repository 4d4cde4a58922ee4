"""The strategy cards of a game with a board."""

from fcptrainer.strategy.ui.row_panel import RowPanel
from tests.driving.tours.learning import scroll_to


def visit(user):
    user.window.context.change(game="ultimate")
    page = user.open("Strategy")
    yield "street-cards"
    for name, title, place in (
        ("flop", "1 hole card", 6),
        ("river", "2 hole cards and a turn card", 7),
        ("normal", "no dealer card", 7),
    ):
        user.choose(page.cards, f"Strategy card: {title}")
        user.qtbot.wait(50)
        scroll_to([x for x in page.findChildren(RowPanel) if x.isVisible()][place])
        yield f"street-cards-{name}"
    user.choose(page.cards, "Strategy card: 1 hole card")
    user.qtbot.wait(50)
    scroll_to(page.worth)
    yield "street-cards-notes"
    user.open("Practice")
    user.click("Just play")
    user.press("s")
    yield "street-cards-open"
    user.answer("check")
    user.press("Space")
    yield "street-cards-open-later"
