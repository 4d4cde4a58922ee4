import pytest
from PySide6.QtWidgets import QApplication

from fcpengine.games import THREE_CARD
from fcptrainer.storage.hands import add_hands
from tests import imperfect
from tests.driving.tours.own_dealer import enter_dealer

STALE = "Out of date"
ONE_HOUR = {f"form.{game}.simulator": {"hours": "1"} for game in ("four-card", "three-card")}


def fill(user, tab, **amounts):
    for name, amount in amounts.items():
        user.type(tab.form.stakes[name].edit, amount)


def test_it_opens_on_the_exact_edge_and_follows_the_money_as_it_is_typed(start, spoken):
    user = start(game="three-card", **ONE_HOUR)
    tab = user.open("Lab", "Simulator")
    user.sees("Edge +3.48%: you take home $13.93 per hour\nExact edge, per ante.")
    user.sees("Time to get ahead\n62 hours")
    assert not any(each.isVisible() for each in (tab.form.rounds, tab.form.seed, tab.check))
    user.sees("Less is safer.")
    fill(user, tab, tips="5", expenses="15")
    user.sees("you lose $6.07 per hour")
    assert spoken[-1] == "Edge +3.48%: you lose $6.07 per hour"
    user.sees("An ante of $15 would cover them.")
    fill(user, tab, table_max="12")
    user.sees("No ante at this table covers them.")
    fill(user, tab, ante="25")
    user.sees("The ante is over the table maximum of 12.")
    user.sees(STALE)
    fill(user, tab, table_max="30", bankroll="9,000")
    user.sees("Most to ante\n$30\nThe table maximum")
    assert "safer" not in user.text  # a smaller ante would not cover the costs
    user.sees("Risk of going broke\nUnder 1%")
    assert STALE not in user.text
    user.menu(tab.answers.export, "Copy")
    assert "Take-home\t14.82" in QApplication.clipboard().text()


def test_it_plays_the_dealer_of_practice_by_his_cards(start):
    user = start(show_welcome=False, **ONE_HOUR)
    enter_dealer(user, user.practice.controls.dealer)
    user.click("Save")
    tab = user.open("Lab", "Simulator")
    user.sees("Edge +1.35%")  # by the cards that he prints
    user.sees("Estimated edge, per ante: likely +1.3")
    user.choose(tab.form.strategy, "Best play")
    user.sees("Edge +1.95%")
    user.menu(tab.form.dealer, "Clear view")
    user.sees("Edge +4.")
    user.open("Practice")
    user.until(lambda: user.round.deal.viewing.code == "2")


def test_the_check_by_dealing_waits_under_advanced(start):
    user = start(game="three-card", **ONE_HOUR)
    tab = user.open("Lab", "Simulator")
    user.click("▸ Advanced")
    user.until(tab.checker.isEnabled)
    user.type(tab.form.rounds.edit, "10")
    user.click("Check by dealing")
    user.sees("the edge needs 20 more rounds")
    user.type(tab.form.rounds.edit, "20,000")
    user.press("Return")
    user.sees("edge over 20,000 rounds")
    assert tab.check.plot.series[-1].name == "Exact +3.483%"
    user.type(tab.form.misread.edit, "150")
    user.sees("The misread rate must be from 0% to 100%")
    user.type(tab.form.misread.edit, "1.125%")
    user.sees("It allows for 1.125% of hole cards misread.")
    assert not tab.check.isVisible()


@pytest.mark.slow
def test_as_i_do_follows_his_hands_under_a_mix_of_views(start):
    user = start(game="three-card", **ONE_HOUR, **{"three-card.viewing": "1 share=80"})
    tab, records = user.open("Lab", "Simulator"), user.window.records
    user.choose(tab.form.strategy, "As I do")
    user.sees("To copy how you play, the simulator needs about")
    assert "per hour" not in user.text
    exposed = imperfect.record("careless", 300)
    records.keep(lambda db: add_hands(db, records.trainee, exposed))
    user.sees("your latest 300 hands. On the 20% of hands that you have hardly practiced")
    hidden = imperfect.record("careless", 200, table=(THREE_CARD, 0))
    records.keep(lambda db: add_hands(db, records.trainee, hidden))
    user.sees("your latest 500 hands. It assumes")


def test_the_chart_and_the_risk_say_that_they_are_on_their_way(start):
    user = start(game="three-card", **{"form.three-card.simulator": {"hours": "5,000"}})
    tab = user.open("Lab", "Simulator")
    user.sees("Risk of going broke\nSimulating…")
    assert user.text.count("Simulating…") == 2
    user.until(tab.runner.cancel.isVisible)
    user.click("Cancel")
    assert "Simulating…" not in user.text


def test_an_ambiguous_amount_is_explained_beside_its_field(user):
    user.type(user.open("Lab", "Simulator").form.stakes["bankroll"].edit, "25.000")
    user.sees("write 25000 or 25.")
