"""The Lab's and Hold’em's forms: kept, following the settings, and marking stale results."""

import pytest

from fcptrainer.holdem.ui import jackpots
from fcptrainer.storage.paths import settings_file
from fcptrainer.storage.settings import load_settings

STALE = "Out of date"
HOUSE_RULE = "Hold’em odds", "Jackpot: a house rule"


def test_forms_reopen_as_they_were_left_for_each_game(start):
    user = start()
    rule = user.open(*HOUSE_RULE)
    user.click("Both hole cards play")
    user.type(rule.room["prize"].edit, "75,000")
    user.type(rule.games.edit, "lots")
    form = user.open("Lab", "Simulator").form
    user.choose(form.strategy, "Full card")
    user.type(form.stakes["table_max"].edit, "50")
    user.type(user.open("Lab", "Edge by exposure").bonus.edit, "30-15-2")
    user.quit()

    user = start()
    form = user.open("Lab", "Simulator").form
    assert (form.strategy.currentText(), form.stakes["table_max"].value) == ("Full card", 50)
    assert user.open("Lab", "Edge by exposure").bonus.edit.text() == "30-15-2"
    rule = user.open(*HOUSE_RULE)
    assert (rule.both_play.value, rule.room["prize"].value) == (False, 75_000)
    assert rule.games.value == 160_000_000
    user.window.context.change(game="three-card")
    assert user.open("Lab", "Simulator").form.strategy.currentText() == "Strategy card"


def test_forms_that_2_0_kept_under_their_titles_reopen(start):
    simulator = {"Hands an hour": "55", "Hands to copy": "Today’s", "Strategy": "as-i-do"}
    user = start(**{"form.four-card.simulator": simulator, "form.quads": {"Drop a hand": "3"}})
    form = user.open("Lab", "Simulator").form
    assert (form.stakes["hands_per_hour"].value, form.strategy.currentText()) == (55, "As I do")
    assert user.open("Hold’em odds", "Jackpot: quads against quads").room["drop"].value == 3


def test_a_reworded_field_keeps_what_was_typed(start, monkeypatch):
    user = start()
    user.type(user.open(*HOUSE_RULE).room["prize"].edit, "75,000")
    user.quit()
    monkeypatch.setitem(jackpots._ROOM_TITLES, "prize", "Jackpot")
    assert start().open(*HOUSE_RULE).room["prize"].value == 75_000


@pytest.mark.parametrize(
    "kept",
    [
        7,
        ["Hands"],
        {"Hands": 5, "Seed": None, "Exposure": {}, "Dice": "6"},
        {"Hands": "0", "Seed": "-1", "Exposure": "99", "Ante Bonus": "1-2 for 25-20-2"},
        {"Hands": "\ud800", "Seed": "1" * 5000, "Exposure": "", "Ante Bonus": "30-15-2"},
    ],
)
def test_a_damaged_form_opens_as_usual(start, kept):
    user = start(**{"form.four-card.log": kept})
    tab = user.open("Strategy log")
    assert (tab.hands.value, tab.seed.value, tab.known.value) == (1_000_000, 1, 3)
    assert tab.bonus.edit.text() == "25-20-2"
    assert not user.window.notices.texts


def test_a_form_that_is_only_looked_at_is_not_stored(user):
    user.open("Strategy log")
    user.quit()
    assert not load_settings(settings_file())[0].forms


def test_a_long_run_is_not_started_by_reopening(start):
    user = start(**{"form.frequencies": {"Games": "100,000,000,000"}})
    assert not user.open("Hold’em odds", "Hand frequencies").runner.running
    user.sees("How often does each hand come up?")


def test_pay_tables_follow_the_settings(start):
    user = start(**{"form.four-card.log": {"Ante Bonus": "9-8-7 for 25-20-2"}})
    cycle = user.open("Lab", "Full cycle")
    aces_up = user.open("Lab", "Side bets").bets[0]
    user.window.context.change(bonus="30-15-2", aces_up="50-40-8-5-4-3-1")
    user.sees("−3.8917%")
    assert aces_up.pays.edit.text() == "50-40-8-5-4-3-1"
    assert cycle.bonus.edit.text() == "30-15-2"
    assert user.open("Strategy log").bonus.edit.text() == "30-15-2"


@pytest.mark.parametrize("name", ["Edge by exposure", "Full cycle", "Side bets"])
def test_a_mistake_puts_live_results_out_of_date(user, name):
    tab = user.open("Lab", name)
    user.until(lambda: user.window.context.is_idle)
    field = (tab.bets[0].pays if name == "Side bets" else tab.bonus).edit
    good = field.text()
    user.type(field, "x")
    user.sees(f"{STALE}: check what was typed")
    user.type(field, good)
    user.until(lambda: STALE not in user.text)


def test_a_written_log_goes_out_of_date(user, tmp_path):
    tab = user.open("Strategy log")
    user.choose(tab.known, "No dealer card")
    user.type(tab.hands.edit, "50")
    user.click("Write the log…")
    user.pick_file(tmp_path / "log.csv")
    user.sees("Wrote 50 hands")
    assert STALE not in user.text
    user.type(tab.seed.edit, "2")
    user.sees(f"{STALE}: the form has changed. Press “Write the log…”")


def test_dealt_games_go_out_of_date_but_not_for_what_follows_live(user):
    tab = user.open("Hold’em odds", "Hand frequencies")
    user.sees("100,000 games of 2 players")
    user.until(lambda: user.window.context.is_idle)
    user.choose(tab.category, "Flush")
    assert STALE not in user.text
    user.choose(tab.players, "3")
    user.sees(STALE)
    user.click("Deal the games")
    user.sees("100,000 games of 3 players")
    assert STALE not in user.text

    tab = user.open(*HOUSE_RULE)
    user.type(tab.games.edit, "200,000")
    user.click("Simulate")
    user.sees("in 200,000 games:")
    user.type(tab.room["prize"].edit, "1,000")
    assert STALE not in user.text
    user.click("Quads need a pocket pair")
    user.sees(STALE)
