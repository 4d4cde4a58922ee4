"""Payouts in Ultimate Texas Hold'em, by keys and clicks."""

from fcpengine.games import ULTIMATE
from tests.driving.tours.board_money import open_case


def test_a_run_down_is_settled_and_its_trips_table_confirmed(user):
    open_case(user)
    user.sees("Ann was short-paid $37.50 and Ann was overpaid $25")
    user.sees("Blind pays 500-50-10-3-1.5-1. Trips pays 50-40-30-8-7-4-3")
    user.click("Confirm the pay tables…")
    assert [field.edit.text() for field in user.dialog.house.fields] == ["50-40-30-8-7-4-3", ""]
    user.click("Done")
    assert "trips" in user.window.context.house_of(ULTIMATE).confirmed
    user.until(lambda: user.window.context.is_idle)
    user.click("Is this luck?")
    user.sees("The house’s theoretical win is $2.88")
    tab = user.open("Surveillance", "Is the table dumping?")
    tab.show_player(None)
    user.sees("2.18% of the antes")
    assert (tab.hands.isVisible(), tab.bonus.isVisible()) == (True, False)
