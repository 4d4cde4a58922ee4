"""The People dialog, the Look up tab and a case of several sittings."""

from fcptrainer.common.sheet import shown
from fcptrainer.storage.cases import Entry
from fcptrainer.storage.dealer_audits import DealerAudit, save_audit
from tests.driving.answering import answer
from tests.driving.tours.people import choose_lines, open_nights


def lines(table):
    return [[shown(cell) for cell in row] for row in table.sheet.rows]


def test_seats_are_joined_swapped_split_and_put_back(start):
    user = start()
    tab = open_nights(user, every=10)
    before = tab.editor.entries
    user.menu(tab.more, "People…")
    table = user.dialog.table
    choose_lines(user, 1, 3)
    user.click("Join…")
    user.type(user.dialog.name.edit, "Seat 2")
    user.sees("A seat is one person only at one table and sitting")
    user.type(user.dialog.name.edit, "Bo Diaz")
    user.click("Join")
    user.until(lambda: lines(table)[1][:5] == ["Bo Diaz", "Player", "", "6", "4CP-01 and 4CP-02"])
    choose_lines(user, 0, 2)
    user.click("Swap seats…")
    user.type(user.dialog.round.edit, "21")
    user.click("Swap")
    user.until(lambda: list(tab.editor.entries.values())[-3].player_id == "88214")
    assert [x.player[0] for x in tab.editor.entries.values()][-6:] == list("ASRRSA")
    choose_lines(user, 0)
    user.click("Split…")
    user.click("Split: By sitting")
    user.click("Split")
    user.until(lambda: "Ann Lee, 2026-03-09" in [line[0] for line in lines(table)])
    for _ in range(3):
        user.click("Undo")
    assert tab.editor.entries == before
    assert not user.button("Undo").isEnabled()


def test_the_call_and_the_next_charted_round_belong_to_a_sitting(start):
    user = start()
    tab = open_nights(user, every=10)
    user.click("Change the answers…")
    user.click("Prompted by a win: Yes")
    user.choose(user.dialog.form.called_after.visit, "4CP-02, 2026-03-02")
    user.type(user.dialog.form.called_after.edit, "11")
    answer(user, None, None, None)
    user.sees("Called after round\n11\n4CP-02, 2026-03-02")
    assert tab.editor.case.called_after == 5
    user.window.activateWindow()
    user.click("Show: Chart")
    user.until(lambda: user.window.context.is_idle)
    for key in (*"9h6dqhtdad7hfff", "Return"):
        user.press(key)
    seat = list(tab.editor.entries.values())[-2]
    assert (seat.player, seat.hand, seat.table_name, seat.sitting) == (
        ("Seat 2", "22", "4CP-02", "2026-03-09")
    )


def test_someone_is_looked_up_in_date_order_and_a_line_opens_its_case(start):
    user = start()
    tab = open_nights(user, "March", every=10)
    open_nights(user, "January", ("1/5/2026", "1/6/2026", "1/7/2026"), every=15)
    lost = Entry(
        "R. Lee",
        "1",
        "2c 3d 7s 9c Jh",
        "Ah",
        "Ad Kc 8d 5s 4h",
        action="1",
        ante="100",
        dealer="Kim Soto",
    )
    lost = lost._replace(net="200", player_id="88214")  # an ante and a raise, paid as a win
    tab.editor.put(
        dict.fromkeys(tab.editor.entries, Entry()) | {1: lost._replace(sitting="1/5/26")}
    )
    look_up = user.open("Surveillance", "Look up")
    for asked, hands in (("88214", "9"), ("soto k", "6")):
        user.type(look_up.field, asked)
        user.press("Return")
        user.until(lambda: look_up.cases.isVisible())
        first, second = lines(look_up.cases.table)
        assert first[:2] + first[-2:] == ["2026-01-05", "January", "+$200", "1 ($400 overpaid)"]
        assert (second[1], second[3], second[-1]) == ("March", hands, "Not checked")
    look_up.cases.table.setFocus()
    user.press("Down")
    user.press("Return")
    user.until(lambda: tab.editor.case.title == "March" and tab.review.isVisible())
    assert [tab.picker.itemText(n) for n in range(2)] == ["January", "March"]
    user.menu(tab.more, "Delete…")
    user.click("Delete")
    user.open("Surveillance", "Look up")
    user.until(lambda: look_up.cases.isVisible())
    assert len(lines(look_up.cases.table)) == 1
    user.type(look_up.field, "Seat 2")
    user.press("Return")
    user.sees("No case has “Seat 2”")


def test_a_dealers_audits_are_in_his_history_even_with_no_case(start, db):
    for uid, name, number in (("1", "Kim Soto", "E17"), ("2", "K. Soto", "e17"), ("3", "Ng", "")):
        day = f"2026-03-0{uid}"
        save_audit(db, DealerAudit(uid, name, number, day, "4CP-02", "Ruiz", "seat-3"))
    user = start()
    open_nights(user, every=15)
    look_up = user.open("Surveillance", "Look up")
    for asked, cases, days in (("soto", 1, "21"), ("ng", 0, "3")):
        user.type(look_up.field, asked)
        user.press("Return")
        user.until(lambda: look_up.audits.isVisible())
        assert "".join(line[0][-1] for line in lines(look_up.audits.table)) == days
        assert len(lines(look_up.cases.table)) == cases
