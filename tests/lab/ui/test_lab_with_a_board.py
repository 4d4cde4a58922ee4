import pytest

from fcpengine import decide
from fcptrainer.common.sheet import shown


@pytest.fixture
def user(start):
    return start(game="ultimate")


def test_the_calculator_follows_the_board_from_street_to_street(user):
    tab = user.open("Lab", "Hand calculator")
    user.type(tab.fields["dealer"].edit, "8c 8d")
    user.sees("Before the flop, check is best")
    user.click("A click adds to: Board")
    user.click_card(tab.deck, "Ks")
    user.sees("The board needs 2 more cards")
    for card in ("9d", "2c"):
        user.click_card(tab.deck, card)
    user.sees("On the flop, bet 2 is best")
    user.type(tab.fields["flashed"].edit, "?? 8h")
    user.sees("On the flop, check is best")
    solved = decide("Kd5d", "8c8d", game="ultimate", board="Ks9d2c", flashed="?? 8h")
    assert tab.result.decision.ev == solved.ev
    user.click_card(tab.deck, "8h")
    assert tab.fields["flashed"].edit.text() == ""
    user.type(tab.fields["board"].edit, "Ks 9d 2c 8h 3s")
    user.sees("On the river, fold is best")
    assert "Ante Bonus" not in user.text


def test_each_view_has_its_edge_and_its_return_table(user):
    tab = user.open("Lab", "Edge by exposure")
    assert tab.chart.plot.series[0].labels[:4] == ["−2.18%", "+13.59%", "+22.33%", "+26.19%"]
    assert "Ante Bonus" not in user.text
    tab = user.open("Lab", "Full cycle")
    user.choose(tab.known, "1 hole card and a turn card")
    user.sees("The player wins 26.19% of each ante")
    assert list(map(shown, tab.returns.sheet.rows[0][:2])) == ["Bet 4, win, royal flush", "+505"]
    assert "Ante Bonus" not in user.text
    user.open("Lab", "Side bets")
    user.sees("−3.49")


def test_the_simulator_says_that_it_deals_best_play_by_the_card(user):
    tab = user.open("Lab", "Simulator")
    user.click("▸ Advanced")
    user.choose(tab.form.strategy, "Best play")
    user.sees("Edge +13.59%")
    assert not tab.form.misread.isVisible()
    user.type(tab.form.rounds.edit, "1,000")
    user.click("Check by dealing")
    user.sees("these rounds go by the card")
    user.sees("edge over 1,000 rounds")
