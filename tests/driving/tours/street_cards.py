"""The strategy cards of a game with a board."""

from fcptrainer.kit.widgets.layout import scroll_to
from fcptrainer.strategy.ui.row_panel import RowPanel


def _show(user, widget):
    """The rows take their heights over several turns of the event loop."""
    for _ in range(8):
        user.qtbot.wait(5)
    scroll_to(widget)


def visit(user):
    user.window.context.change(game="ultimate")
    page = user.open("Strategy")
    yield "street-cards"
    for name, title, place in (
        ("flop", "1 hole card", 6),
        ("river", "2 hole cards and a turn card", 6),
        ("normal", "no dealer card", 7),
    ):
        user.choose(page.cards, f"Strategy card: {title}")
        user.qtbot.wait(5)
        _show(user, [each for each in page.findChildren(RowPanel) if each.isVisible()][place])
        yield f"street-cards-{name}"
    user.choose(page.cards, "Strategy card: 1 hole card")
    _show(user, page.worth)
    yield "street-cards-notes"
    user.open("Practice")
    user.press("s")
    yield "street-cards-open"
    user.answer("check")
    user.press("Space")
    yield "street-cards-open-later"
