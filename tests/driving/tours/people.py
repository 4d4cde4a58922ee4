"""A case of two tables on two nights: its people, and looking one of them up."""

from PySide6.QtCore import Qt

from fcptrainer.surveillance.cases.sample import sample_case, sample_entries
from tests.driving.answering import answer

NAMES = {"Seat 1": "Ann Lee", "Seat 2": "Seat 2", "Seat 3": "Ray Lee"}


def open_nights(user, title="March", sittings=("2026-03-02", "2026-03-02", "2026-03-09"), every=1):
    """The sample's rounds, as three visits whose numbers start again."""
    tab, game = user.open("Surveillance", "Review a table"), user.window.context.game
    user.until(lambda: user.window.context.is_idle)
    entries = {}
    for number, entry in sample_entries(game).items():
        visit, hand = divmod(int(entry.hand) - 1, 30)
        if hand % every == 0:
            entries[number] = entry._replace(
                player=NAMES[entry.player],
                player_id="88214" if entry.player == "Seat 3" else "",
                dealer="Kim Soto" if visit else "Joe Park",
                hand=str(hand + 1),
                table_name="4CP-02" if visit else "4CP-01",
                sitting=sittings[visit],
            )
    tab._start(sample_case(game)._replace(title=title), entries)
    user.until(lambda: tab.review.audit and user.window.context.is_idle)
    return tab


def choose_lines(user, *places):
    table = user.dialog.table
    user.until(lambda: table.sheet.rows and user.window.context.is_idle)
    for place in places:
        held = Qt.KeyboardModifier.ControlModifier if place != places[0] else Qt.KeyboardModifier(0)
        spot = table.visualRect(table.model().index(place, 0)).center()
        user.qtbot.mouseClick(table.viewport(), Qt.MouseButton.LeftButton, held, spot)


def visit(user):
    user.open("Surveillance", "Look up")
    yield "look-up-empty"
    open_nights(user, "February", ("2026-02-03", "2026-02-10", "2026-02-17"), every=5)
    tab = open_nights(user)
    user.click("Change the answers…")
    user.click("Prompted by a win: Yes")
    user.type(user.dialog.form.called_after.edit, "31")
    yield "called-at-a-sitting"
    user.type(user.dialog.form.called_after.edit, "12")
    answer(user, None, None, None)
    user.menu(tab.more, "People…")
    choose_lines(user, 0)
    yield "people"
    for button, places in (("Split…", [0]), ("Join…", [1, 3]), ("Swap seats…", [0, 2])):
        choose_lines(user, *places)
        user.click(button)
        yield f"people-{button.split()[0].strip('…').lower()}"
        user.click("Cancel")
    user.click("Done")
    look_up = user.open("Surveillance", "Look up")
    user.type(look_up.field, "lee")
    user.press("Return")
    user.sees("2 matches")
    user.choose(look_up.who, "Patron: Ray")
    yield "look-up"
