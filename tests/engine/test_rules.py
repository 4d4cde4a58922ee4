import random
from fractions import Fraction

import pytest

from fcpengine import AnteBonus, Decision, parse_cards
from fcpengine.games import FOUR_CARD
from tests.engine import plain


@pytest.mark.parametrize("text", ["30-15-2", " 30 - 15 - 2", "30/15/2", "30,15,2", "30 15 2"])
def test_bonus_tables_are_read(text):
    assert AnteBonus.parse(text) == AnteBonus(30, 15, 2)


@pytest.mark.parametrize(
    "text", ["", "25-20", "25-20-2-1", "25-20-0", "25-20-2.5", "-25-20-2", "x"]
)
def test_bad_bonus_tables_are_refused(text):
    with pytest.raises(ValueError, match="Ante Bonus"):
        AnteBonus.parse(text)


def test_bonus_limits_are_named():
    with pytest.raises(ValueError, match="from 1 to 1,000,000,000"):
        AnteBonus(10**10, 1, 1)
    with pytest.raises(ValueError, match="whole number"):
        AnteBonus(25, 20, 2.5)


def test_a_bonus_moves_only_the_first_line():
    def raise_lines(bonus):
        return tuple(Decision(0, 1, bonus).lines)

    assert raise_lines(0) == (Fraction(1, 4), Fraction(1, 2))
    assert raise_lines(1) == raise_lines(25) == (0, Fraction(1, 2))


@pytest.mark.parametrize(
    ("player", "dealer", "stake", "paid"),
    [
        ("9c 9d Ah Ks 2c", "9h 9s Ad Kc Qd 3h", 3, (1, 3, 0)),  # a tie
        ("5c 5d 5h Ks 2c", "9h 9s 9d Kc Qd 3h", 1, (-1, -1, 2)),  # the bonus, on a loser
        ("5c 5d 5h 5s 2c", "9h 9s 9d Kc Qd 3h", 0, (-1, 0, 0)),  # a fold forfeits it
        ("5c 5d 5h Ks 2c", "Ah Kh Qh 9h 4d 3d", 2, (1, 2, 2)),  # trips beat a flush
    ],
)
def test_settlement(player, dealer, stake, paid):
    assert FOUR_CARD.settle(parse_cards(player), parse_cards(dealer), stake)[:3] == paid


def test_settlement_agrees_with_the_plain_rules():
    rng, game = random.Random(1), FOUR_CARD.with_bonus(AnteBonus(30, 15, 3))
    for _ in range(1500):
        cards, stake = rng.sample(plain.DECK[:28], 11), rng.randrange(4)
        ours = game.settle(parse_cards(cards[:5]), parse_cards(cards[5:]), stake)
        assert ours.net == plain.payout(cards[:5], cards[5:], stake, (30, 15, 3))
