import pytest
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from fcpengine import parse_cards
from fcpengine.cycle import exact_edge
from fcpengine.games import FOUR_CARD


def test_the_calculator_by_typing(user, spoken):
    tab = user.open("Lab", "Hand calculator")
    user.sees("Raise 1 is best")
    assert tab.deck.tags[parse_cards("Jd")[0]] == ("Fold", "fold", False, True, "F")
    assert tab.deck.tags[parse_cards("Kd")[0]][0] == "Player"
    assert (len(tab.felt.player), len(tab.felt.dealer)) == (5, 3)
    user.type(tab.fields["dead"].edit, "kd")
    user.sees("Kd appears twice")
    user.type(tab.fields["dead"].edit, "1x")
    user.sees('"1x" is not a card')
    user.type(tab.fields["dead"].edit, "")
    user.type(tab.fields["player"].edit, "9c 9d Ah 7s 2c")
    user.type(tab.fields["dealer"].edit, "Kd paint")
    user.sees("Fold is best")
    assert spoken[-1] == "Fold is best."
    assert round(tab.result.decision.win_probability, 8) == 0.24406737
    assert user.round.answer is None  # the 1 that was typed did not answer the practice hand


def test_the_calculator_by_clicking(user):
    tab = user.open("Lab", "Hand calculator")
    user.click("Clear")
    for card in ("Ac", "Ac", "2d", "6s", "Tc", "Jc", "Kd", "2c", "6h", "Js"):
        user.click_card(tab.deck, card)
    user.until(lambda: tab.result and tab.result.decision.wins == 3542)
    assert sum(row[1].value for row in tab.endings.sheet.rows) == pytest.approx(1)


def test_edge_by_exposure_can_be_taken_away(user, tmp_path):
    tab = user.open("Lab", "Edge by exposure")
    user.sees("One hole card does not beat this game. Two do.")
    user.menu(tab.glimpses.export, "Copy")
    assert "1 clear card and a paint read\t0.003" in QApplication.clipboard().text()
    user.menu(tab.exact.export, "Copy")
    assert f"2 hole cards\t{exact_edge(FOUR_CARD, 3)}" in QApplication.clipboard().text()
    user.menu(tab.exact.export, "Save as CSV")
    user.pick_file(tmp_path / "edges.csv")
    user.sees("edges.csv")
    assert len((tmp_path / "edges.csv").read_text("utf-8-sig").splitlines()) == 8
    user.menu(tab.chart.export, "Save as PNG")
    user.pick_file(tmp_path / "chart")
    user.sees("chart.png")
    assert QImage(str(tmp_path / "chart.png")).width() == tab.chart.width()


def test_a_cycle_is_stored_computed_and_canceled(user):
    tab = user.open("Lab", "Full cycle")
    user.sees("The player wins 4.90% of each ante")
    user.choose(tab.strategy, "Ko")
    user.sees("The house keeps 3.54% of each ante")
    user.choose(tab.strategy, "Best")
    user.choose(tab.known, "4 hole")
    user.click("Count it again")
    user.open("Practice")
    user.answer("fold")
    user.open("Lab")
    user.click("Cancel")
    user.sees("Canceled")
    user.choose(tab.known, "No dealer card")
    user.click("Count it again")
    user.sees("counted just now")


def test_the_log(user, tmp_path):
    tab = user.open("Strategy log")
    user.type(tab.hands.edit, "500")
    user.click("Write the log…")
    user.pick_file(tmp_path / "log.csv")
    user.sees("Weakest hand played")
    assert len((tmp_path / "log.csv").read_text().splitlines()) == 500


def test_side_bets(user):
    tab = user.open("Lab", "Side bets")
    user.sees("−19.4722%")
    user.type(tab.bets[0].pays.edit, "50 40 8 5 4 3 1")
    user.sees("−3.8917%")
    user.type(tab.bets[0].cap.edit, "1,000")  # on a bet of 25, quads pay 40 and not 50
    user.sees("−4.1318%")
