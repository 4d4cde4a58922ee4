from decimal import Decimal

import pytest

from fcpengine import parse_cards
from fcpengine.dealt import DealtRound
from fcpengine.games import FOUR_CARD
from fcpengine.games.four_card.side_bets import ACES_UP
from fcpengine.payouts import House, pay

DEALER = parse_cards("9h 9s 9d Tc 8d 7h")


def aces_up(player, stake=1, forfeits=False):
    dealt = DealtRound.heads_up(parse_cards(player), DEALER, stake, Decimal(10), Decimal(1))
    return pay(dealt, House.paying(FOUR_CARD, ACES_UP.usual_pays, forfeits)).side


@pytest.mark.parametrize(
    ("player", "odds"),
    [
        ("Kc Kd Ah Qs 2c", -1),
        ("Ac Ad 6h 3s 2c", 1),
        ("3c 3d 2h 2s 6c", 2),
        ("Ac 2d 3h 4s Jc", 4),
        ("2c 3c 4c 6c Jd", 6),
        ("2c 2d 2h 3s 4c", 9),
        ("Ac 2c 3c 4c Jd", 40),
        ("2c 2d 2h 2s 3c", 50),
    ],
)
def test_aces_up_is_paid_on_the_players_own_hand(player, odds):
    assert aces_up(player) == odds


def test_only_a_fold_can_forfeit_aces_up():
    assert [aces_up("Ac Ad 6h 3s 2c", stake, forfeits=True) for stake in (0, 1, 3)] == [-1, 1, 1]


def test_the_hit_rate_is_the_share_of_hands_that_are_paid():
    returns = ACES_UP.returns(House.usual(FOUR_CARD).side_pays)
    paid = sum(line.ways for line in returns.lines if line.pays > 0)
    assert returns.hit_rate == pytest.approx(paid / 2_598_960)
