from PySide6.QtCore import Qt

from fcptrainer.common.disk import DiskError
from fcptrainer.practice.analysis import analyse
from fcptrainer.storage.hands import add_hands
from tests.support import graded, stored_hands

ROW = "No pair, no draw, queen high or lower"


def test_progress_opens_on_all_hands_and_drills_the_costliest_row(user, db):
    tab = user.open("Progress", "Overview")
    user.sees("No hands yet")
    user.click("Start practising")
    hands = [graded("fold"), graded("raise_1"), graded("raise_1"), graded("fold", viewing="0")]
    add_hands(db, None, [hand.record for hand in hands])
    user.open("Progress")
    user.sees("3 right and 1 mistake.")
    user.sees("56 more hands to go")
    assert tab.which_hands.currentText() == "All hands"
    assert not any(chart.isVisible() for chart in tab.charts)
    assert [row[3] for row in tab.edges.sheet.rows] == [f"Needs {n} more hands" for n in (29, 27)]
    user.choose(tab.which_hands, "2 hole cards")
    user.sees("2 right and 1 mistake.")
    user.sees("You know 0 of 7 rows")
    user.choose(tab.mastery.card, "Full card: 2 hole cards")
    user.sees("You know 0 of 17 rows")
    user.sees("0.07 antes, from 1 mistake. Short card: 2 hole cards.")
    user.click(f"Drill: {ROW}")
    user.until(lambda: user.round.deal.drill == "row")
    assert analyse(user.round.deal).placing.row.label == ROW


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
    user.sees("Right. Raise 1 was best")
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
