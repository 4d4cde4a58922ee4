from decimal import Decimal

import pytest

from fcpengine import parse_cards
from fcpengine.games import FOUR_CARD
from fcpengine.payouts import House, Payout, Wagers
from fcptrainer.staff.dealer_check import SettledRound

LOW_STRAIGHT = "Ac 2d 3h 4s 9c"
FIVES = "5c 5d 5h Ks 2c"


def settled(player, dealer, paid):
    """An ante of 10, raised once."""
    wagers = Wagers(parse_cards(player), parse_cards(dealer), Decimal(10), 1)
    return SettledRound(wagers, House.usual(FOUR_CARD), Payout(*map(Decimal, (*paid, 0))))


@pytest.mark.parametrize(
    ("player", "dealer", "paid", "name"),
    [
        ("9c 9d Ah Ks 2c", "9h 9s Ad Kc 7d 3h", (-10, -10, 0), "fifth card"),
        ("9c 9d Ah Ks 7c", "9h 9s Ad Kc 4d 3h", (-10, -10, 0), "tie taken"),
        (LOW_STRAIGHT, "Kh Ks Jd 8c 7d 2h", (-10, -10, 0), "low straight"),
        (LOW_STRAIGHT, "Kh Qs 9d 8c 7d 2h", (-10, -10, 0), "other"),  # ace high would win too
        (FIVES, "9h 9s 9d Kc Qd 3h", (-10, -10, 0), "bonus missed"),
        (FIVES, "9h 9s 8d Kc Qd 3h", (10, 10, 0), "other"),  # that lesson is about a loser
    ],
)
def test_an_error_gets_the_lesson_that_fits_its_cards(player, dealer, paid, name):
    assert settled(player, dealer, paid).error_name == name


def test_the_explanation_gives_what_was_due_on_each_wrong_bet():
    explanation = settled(FIVES, "9h 9s 9d Kc Qd 3h", (-10, -10, 0)).explanation
    assert explanation.endswith("It should have been: Ante Bonus +20.")
