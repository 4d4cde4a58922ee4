import pytest

from fcpengine import parse_cards
from fcptrainer.common.sheet import shown
from tests.support import pdf_pages


@pytest.fixture
def user(start):
    return start(game="three-card")


def column(view, place):
    return {shown(row[0]): shown(row[place]) for row in view.sheet.rows}


def test_the_calculator_allows_for_a_dealer_who_does_not_qualify(user):
    tab = user.open("Lab", "Hand calculator")
    user.sees("Play is best")
    assert round(tab.result.decision.ev["raise_1"], 6) == -0.829787
    assert column(tab.endings, 1)["Does not qualify"] == "39.01%"
    assert tab.deck.tags[parse_cards("Ah")[0]] == ("Fold", "fold", False, True, "F")
    assert tab.deck.tags[parse_cards("3c")[0]].text == "Play"
    user.click("Clear")
    user.sees("nopaint or pip")
    for card in ("Qs", "9d", "2c", "Qh"):
        user.click_card(tab.deck, card)
    user.until(lambda: tab.result and tab.result.decision.ties == 8)
    assert round(tab.result.decision.ev["raise_1"], 6) == -0.953901
    user.type(tab.fields["dealer"].edit, "pip pip pip pip")
    user.sees("at most 3 cards")


def test_edges_follow_the_exposure_the_read_and_the_bonus(user):
    tab = user.open("Lab", "Edge by exposure")
    user.sees("A single hole card beats the game.")
    assert list(column(tab.exact, 1).values())[:2] == ["−3.373%", "+3.483%"]
    assert column(tab.glimpses, 1)["An ace-paint-pip read"] == "+2.41%"
    user.type(tab.bonus.edit, "5-3-1")  # 52 hands in 22,100 are paid one less
    assert column(tab.glimpses, 1)["An ace-paint-pip read"] == "+2.17%"
    assert tab.reads_chart.plot.series[0].labels[1] == "+2.17%"
    assert "Published" not in user.text


def test_the_cycle_and_pair_plus(user):
    tab = user.open("Lab", "Full cycle")
    user.click("Count it again")
    user.sees("counted just now")
    assert column(tab.summary, 1)["Net antes"] == "+42,543,552"
    assert column(tab.returns, 1)["Play, dealer does not qualify"] == "+1"
    user.choose(tab.strategy, "Basic")
    user.sees("The house keeps 3.37% of each ante")
    bet, *_ = user.open("Lab", "Side bets").bets
    user.sees("−2.3167%")
    user.type(bet.pays.edit, "40-30-6-3-1")
    user.sees("−7.2760%")


def test_the_cards_say_when_they_are_exact_and_print_their_examples(user, tmp_path):
    page = user.open("Strategy")
    user.sees("is +3.483% of the ante: no play does better")
    user.choose(page.cards, "Strategy card: an ace-paint-pip read")
    user.sees("is +2.407%")
    user.choose(page.cards, "Strategy card: 2 hole cards")
    assert "no play does better" not in user.text
    user.choose(page.cards, "Strategy card: no dealer card")
    user.click("Save as PDF…")
    user.pick_file(tmp_path / "card.pdf")
    user.sees("card.pdf")
    (paper,) = pdf_pages(tmp_path / "card.pdf")
    assert all(words in paper for words in ("ThreeCardPoker", "Q-6-4", "Anexampleofeachrow"))


def test_the_luck_tab_follows_the_game_and_keeps_what_was_typed(user):
    tab = user.open("Surveillance", "Is the table dumping?")
    user.type(tab.hands.edit, "1,000")
    user.sees("3.37%")
    assert tab.bonus.edit.text() == "5-4-1"
    user.window.context.change(game="four-card")
    user.sees("2.79%")
    user.choose(tab.strategy, "Ko")
    user.sees("3.54%")
    assert (tab.hands.value, tab.bonus.edit.text()) == (1000, "25-20-2")
