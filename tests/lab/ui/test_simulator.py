import numpy as np
import pytest
from PySide6.QtWidgets import QApplication

from fcpengine.games import THREE_CARD
from fcpengine.reads import ReadKind
from fcptrainer.storage.hands import add_hands
from tests import imperfect

STALE = "Out of date"


def test_the_table_fills_the_form_and_a_change_marks_the_answers(start):
    user = start(game="three-card", **{"three-card.viewing": "1 partial=pip share=50 flash=1"})
    tab = user.open("Lab", "Simulator")
    user.click("Fill in from my table")
    player = tab.form.require().player
    assert (player.known, player.partial, player.exposed) == (1, (ReadKind.PIP,), 0.5)
    user.type(tab.form.stakes["hours"].edit, "1")
    user.press("Return")
    user.sees("This play loses money\nThe edge is −0.48% of each ante. That is exact.")
    user.sees("Risk of going broke\nUnder 1%")
    assert STALE not in user.text
    user.type(tab.form.exposed.edit, "100")
    user.sees(f"{STALE}: the form has changed")
    user.type(tab.form.exposed.edit, "50")
    assert STALE not in user.text
    user.choose(tab.form.reads[0], "None")
    user.type(tab.form.exposed.edit, "100")
    user.press("Return")
    user.sees("Time to get ahead\n62 hours\nFive players in six are ahead after 2,500 hands")
    assert STALE not in user.text
    user.menu(tab.answers.export, "Copy")
    assert "Most to ante\t23." in QApplication.clipboard().text()


def test_a_range_with_no_width_is_left_out(user):
    tab = user.open("Lab", "Simulator")
    user.choose(tab.form.strategy, "Full card")
    user.type(tab.form.exposed.edit, "60")
    user.type(tab.form.rounds.edit, "1,000")
    user.click("Simulate")
    user.sees("of each ante. All sums are in the same money as your ante.")
    user.sees("at an ante of 10 and 40 hands an hour.")


@pytest.mark.slow
def test_play_as_i_do(start):
    user = start(game="three-card")
    tab, records = user.open("Lab", "Simulator"), user.window.records
    user.choose(tab.form.strategy, "Play as I do")
    user.click("Simulate")
    user.sees("Too few hands to play as you do: you have 0 unhelped hands")
    pool = imperfect.pool_of(THREE_CARD, 1)
    chances = imperfect.true_chances(pool, "careless")
    hands = imperfect.records_of(
        pool, *imperfect.play(pool, chances, np.random.default_rng(1), 300, 0)
    )
    saved = []
    records.keep(lambda db: add_hands(db, records.trainee, hands), lambda: saved.append(True))
    user.until(lambda: saved)
    user.click("Simulate")
    user.sees("your latest 300 hands")
    user.sees("edge over 100,000 rounds")
    assert STALE not in user.text
    user.window.context.change_for(THREE_CARD, standard="card")
    user.sees(f"{STALE}: you are graded in another way")
    records.keep(lambda db: add_hands(db, records.trainee, hands[:1]))
    user.sees(f"{STALE}: your records have changed")


def test_a_middle_player_who_falls_under_a_rising_average_is_explained(user):
    tab = user.open("Lab", "Simulator")
    user.type(tab.form.rounds.edit, "1,000")
    for bankroll, falls in (("100", True), ("2,000", False)):
        user.type(tab.form.stakes["bankroll"].edit, bankroll)
        user.click("Simulate")
        user.until(lambda: user.window.context.is_idle)
        lines = {each.name: each for each in tab.fan.plot.series}
        middle, average = lines["The middle player"].y, lines["The average"].y
        assert (average[-1] > average[0], middle[-1] < middle[0]) == (True, falls)
        assert ("Big winners lift the average" in user.text) == falls


def test_an_ambiguous_amount_is_explained_beside_its_field(user):
    user.type(user.open("Lab", "Simulator").form.stakes["bankroll"].edit, "25.000")
    user.sees("write 25000 or 25.")


def test_a_percentage_may_have_three_decimals(user):
    form = user.open("Lab", "Simulator").form
    user.type(form.misread.edit, "1.125%")
    assert form.misread.value == 1.125
