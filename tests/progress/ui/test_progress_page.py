from PySide6.QtCore import Qt

from fcptrainer.common.disk import DiskError
from fcptrainer.common.sheet import shown
from fcptrainer.common.terms.viewing import Viewing
from fcptrainer.kit import theme
from fcptrainer.practice.analysis import analyze
from fcptrainer.storage.hands import add_hands
from tests.support import graded, own_dealer, stored_hands

ROW = "No pair, no draw, queen high or lower"


def test_progress_opens_on_all_hands_and_drills_the_costliest_row(user, db):
    tab = user.open("Progress", "Overview")
    user.sees("No hands yet")
    user.click("Start practicing")
    hands = [graded("fold"), graded("raise_1"), graded("raise_1"), graded("fold", viewing="0")]
    add_hands(db, None, [hand.record for hand in hands])
    user.open("Progress")
    user.sees("3 of 4\nright")
    assert tab.which_hands.currentText() == "All hands"
    assert (tab.antes.isVisible(), tab.accuracy.isVisible()) == (True, False)
    assert list(tab.antes.plot.series[0].y) == [0, -1, -3, -5]
    user.choose(tab.which_hands, "2 hole cards")
    user.sees("2 of 3\nright")
    user.sees("You know 0 of 7 rows")
    user.choose(tab.mastery.card, "Full card: 2 hole cards")
    user.sees("You know 0 of 17 rows")
    user.sees("0.07 antes, from 1 mistake. Short card: 2 hole cards.")
    user.click(f"Drill: {ROW}")
    user.until(lambda: user.round.deal.drill == "row")
    assert analyze(user.round.deal).placing.row.label == ROW


def test_one_hand_against_his_own_dealer(start, db):
    joe = "2 partial=paint share=45 + 2 share=30 + 1 share=15"
    hands = [graded("raise_3", viewing=joe), *[graded("fold", viewing="3")] * 40]
    add_hands(db, None, [hand.record for hand in hands])
    user = start(**own_dealer("Joe", joe))
    tab = user.open("Progress", "Overview")
    user.sees("Antes won: Joe")
    assert [row[0] for row in tab.edges.sheet.rows] == ["3 hole cards", "Joe"]
    cards = [tab.mastery.card.itemText(at) for at in range(3)]
    assert cards == [
        "1 clear card and a paint read",
        *(f"Short card: {x}" for x in ("2 hole cards", "1 hole card")),
    ]
    user.sees("from 1 mistake. Strategy card: 1 clear card and a paint read.")
    user.choose(tab.which_hands, "Joe")
    user.sees("0 of 1\nright")
    assert (tab.antes.isVisible(), len(tab.marks.shown)) == (True, 1)


def test_history_shows_a_red_card_before_a_glimpse_in_red(start, db):
    add_hands(db, None, [graded(viewing="2 partial=paint").record])
    user = start()
    table = user.open("Progress", "History").list.table
    user.sees("Hands 1 to 1 of 1")
    assert table.sheet.rows[0][2].runs == [("2♣, ", False), ("6♥", True), (", paint", False)]
    cell = table.viewport().grab(table.visualRect(table.model().index(0, 2))).toImage()
    pixels = (cell.pixelColor(x, y) for x in range(cell.width()) for y in range(cell.height()))
    assert theme.current().color("bad") in pixels


def test_history_names_his_dealer_and_each_view_has_its_own_row(start, db):
    joe = "2 share=40 + 1 share=30"
    views = Viewing.parse(joe).shares
    hands = [graded(viewing=str(x.known - 1)).record._replace(viewing=joe) for x in views]
    other = graded(viewing="3 share=50 + 2 share=20 + 1 share=10").record
    add_hands(db, None, [hands[0], other, *hands[1:], hands[0]._replace(drill="close")])
    user = start(**own_dealer("Joe", joe))
    tab = user.open("Progress", "History")
    user.sees("Hands 1 to 5 of 5")
    assert len({row[3] for row in tab.list.sheet.rows if row[8] == "Joe"} - {"–"}) == 3
    tab.list.table.horizontalHeader().setSortIndicator(8, Qt.SortOrder.AscendingOrder)
    names = ["Close decisions", "Joe", "Joe", "Joe", "3 hole cards on 50% of hands;…"]
    user.until(lambda: [row[8] for row in tab.list.sheet.rows] == names)


def test_history_never_shows_a_mistake_at_the_toss_up_limit(start, db):
    hand = graded("fold").record
    add_hands(db, None, [hand._replace(cost=0.0231), hand._replace(cost=0.0199)])
    user = start()
    tab = user.open("Progress", "History")
    user.sees("Hands 1 to 2 of 2")
    found = [(row[6], shown(row[7])) for row in tab.list.sheet.rows]
    assert found == [("Toss-up", "0.02"), ("Mistake", "0.023")]


def test_t_starts_todays_work(user):
    user.open("Progress", "History")
    user.press("t")
    assert user.window.pages["learn"].isVisible()


def test_history_sorts_filters_and_replays(start, db):
    others = graded("raise_3", "Ac Ad Ah 7s 2d", "3c 4h 9s Jh 8d 4s").record
    add_hands(db, None, [graded("raise_3").record, *[others] * 300, graded("fold").record])
    user = start()
    tab = user.open("Progress", "History")
    assert not user.button("Replay").isEnabled()  # nothing has been read yet
    user.sees("Hands 1 to 200 of 302")
    user.click("Next")
    user.sees("Hands 201 to 302")
    user.type(tab.cards.edit, "as")
    user.sees("No hands to show")
    user.type(tab.cards.edit, "")
    user.choose(tab.verdict, "Mistake")
    user.sees("Hands 1 to 2 of 2")
    tab.list.table.horizontalHeader().setSortIndicator(7, Qt.SortOrder.DescendingOrder)
    user.until(lambda: [hand.action for hand in tab.hands] == ["raise_3", "fold"])
    assert tab.list.sheet.rows[0][3:7:3] == ("No pair, no draw, queen high or lower", "Mistake")
    user.click("Replay")
    user.sees("What would you do?")
    user.press("Space")
    user.sees("Raising 3 costs 0.93 antes")
    user.press("Space")
    user.sees("Hand 2 of 2")
    user.press("Left")
    user.sees("Hand 1 of 2")
    user.until(lambda: user.dialog.graded)
    user.press("1")
    user.sees("Right.\nRaise 1 was best")
    assert len(stored_hands()) == 302


def test_a_replay_that_fails_closes_so_that_its_notice_can_be_seen(start, db, monkeypatch):
    def fail(hand):
        raise DiskError("That hand cannot be read.")

    monkeypatch.setattr("fcptrainer.progress.ui.history.replay", fail)
    add_hands(db, None, [graded().record])
    user = start()
    user.open("Progress", "History")
    user.sees("Hands 1 to 1 of 1")
    user.click("Replay")
    user.sees("That hand cannot be read.")
    assert user.dialog is None
