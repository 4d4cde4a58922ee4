"""Check the dealer, by keys and clicks."""

import random

from fcpengine.games import FOUR_CARD, THREE_CARD, ULTIMATE
from fcpengine.payouts import House
from fcptrainer.staff.dealer_check import board_traps, plant, traps
from fcptrainer.staff.ui import dealer_drill
from fcptrainer.storage import results


def shown(tab):
    return [(each.value.text(), each.caption.text()) for each in tab.view.bets]


def marked(tab):
    return [mark.isVisible() for mark in tab.view.marks]


def test_a_raise_that_was_added_to_shows_only_by_looking_back(user, monkeypatch, spoken):
    late = plant(random.Random(1), House.usual(FOUR_CARD), traps.ADDED_TO, error=True)
    before, after = (each.seat.ante * each.seat.stake for each in (late.placed, late.lying))
    monkeypatch.setattr(dealer_drill, "settled_round", lambda *_: late)
    tab = user.open("Staff training", "Check the dealer")
    user.until(lambda: tab.round)
    table, placed = tab.view.table, tab.view.table.scene
    assert (shown(tab)[1], placed.stake) == ((f"{before}", "Raise"), late.placed.seat.stake)
    assert sum(map(bool, placed.player + placed.dealer)) == 1  # the up-card
    user.press("f")
    assert tab.round  # no call is taken before the cards are turned
    user.press("Space")
    settled = table.scene
    assert shown(tab)[1] == (f"Paid {after}", f"Raise of {after}")
    assert all(settled.player + settled.dealer)
    assert (settled.stake, settled.winner, any(marked(tab))) == (late.lying.seat.stake, "", False)
    user.press("b")
    assert (table.scene, shown(tab)[1][0]) == (placed, f"{before}")
    user.click("Look forward")
    assert table.scene == settled
    user.press("p")
    user.sees("Missed")
    assert spoken[-1].startswith("Missed. Chips were added")
    user.sees(f"It cost the house {after - before}.")
    assert (marked(tab), table.scene.winner) == ([False, True, False, False], "player")
    user.press("b")
    assert table.scene == placed
    user.press("Space")
    user.until(lambda: tab.round)
    assert (table.scene, any(marked(tab))) == (placed, False)
    user.click("Turn the cards")
    assert table.scene == settled


def test_each_call_is_kept_once_under_its_game_and_error(user, db):
    user.menu(user.window.game, "Three Card Poker")
    tab, names = user.open("Staff training", "Check the dealer"), []
    for _ in range(4):
        user.until(lambda: tab.round)
        names.append(tab.round.error_name)
        for key in ("Space", "f", "f", "Space"):
            user.press(key)
    user.sees("Pair Plus pays")
    expected = [str(4 - names.count("")), "0", str(names.count("")), "0"]
    user.until(lambda: [figure.text() for figure in tab.figures] == expected)
    kept = results.all_records(db)[0].results_in(THREE_CARD, results.DEALER)
    assert [(x.subject, x.present, x.called) for x in kept] == [(x, bool(x), True) for x in names]


def test_a_seed_deals_the_same_rounds_again(start):
    def first_round(seed):
        user = start(seed=seed)
        tab = user.open("Staff training", "Check the dealer")
        user.until(lambda: tab.round)
        dealt = tab.round
        user.quit()
        return dealt

    assert first_round(7) == first_round(7)


def test_a_board_is_turned_with_the_hands_and_the_blind_is_checked(user, monkeypatch):
    wrong = plant(random.Random(1), House.usual(ULTIMATE), board_traps.BLIND_MISSED, error=True)
    monkeypatch.setattr(dealer_drill, "settled_round", lambda *_: wrong)
    user.menu(user.window.game, ULTIMATE.title)
    tab, ante = user.open("Staff training", "Check the dealer"), wrong.placed.seat.ante
    user.until(lambda: tab.round)
    assert (shown(tab)[2], any(tab.view.table.scene.board)) == ((f"{ante}", "Blind"), False)
    user.press("Space")
    assert (shown(tab)[2], all(tab.view.table.scene.board)) == (
        ("Pushed", f"Blind of {ante}"),
        True,
    )
    user.press("f")
    user.sees("The Blind was not paid.")
    assert marked(tab) == [False, False, True, False]
