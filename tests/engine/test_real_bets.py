"""The Mini Royal, the 6 Card Bonus, Prime, a bet with no ante, and a payout cap."""

import random
from collections import Counter
from dataclasses import replace
from decimal import Decimal
from itertools import combinations, product

import pytest

from fcpengine import parse_cards
from fcpengine.auditing.money.dues import Bets, dues, plays_in
from fcpengine.auditing.money.session_luck import expected_result, weigh_session
from fcpengine.cards import ACE
from fcpengine.dealt import DealtRound
from fcpengine.errors import InputError
from fcpengine.games import THREE_CARD
from fcpengine.holdem.hands import HANDS, Category
from fcpengine.payouts import House, pay_each
from tests.engine import plain, plain_three_card
from tests.engine.test_ledger import hand

PAIR_PLUS, SIX_CARDS, PRIME = THREE_CARD.side_bets
HOUSE = House.paying(THREE_CARD, (200, 40, 30, 6, 3, 1), True)
STRAIGHTS = [set("A23456789TJQKA"[low : low + 5]) for low in range(10)]


def six_card_line(cards):
    """From 0 for a royal flush to 7 for a loser."""
    ranks, suits = zip(*cards, strict=True)
    (suit, in_suit), *_ = Counter(suits).most_common(1)
    most, second, *_ = sorted(Counter(ranks).values(), reverse=True)
    suited = {rank for rank, each in cards if each == suit}
    made = (
        STRAIGHTS[-1] <= suited,
        in_suit > 4 and any(each <= suited for each in STRAIGHTS),
        most == 4,
        most == 3 and second > 1,
        in_suit > 4,
        any(map(set(ranks).issuperset, STRAIGHTS)),
        most == 3,
        True,
    )
    return made.index(True)


def plain_odds(mine, theirs):
    """Of the three side bets, under `HOUSE`."""
    pair_plus = plain_three_card.pair_plus(plain_three_card.value(tuple(mine)), (40, 30, 6, 3, 1))
    if pair_plus == 40 and {card[0] for card in mine} == set("AKQ"):
        pair_plus = 200
    colors = [card[1] in "dh" for card in (*mine, *theirs)]
    prime = 4 if len(set(colors)) == 1 else 3 if len(set(colors[:3])) == 1 else -1
    return pair_plus, (1000, 200, 50, 25, 20, 10, 5, -1)[six_card_line([*mine, *theirs])], prime


def gains(mine, theirs, stake, *bets, house=HOUSE):
    cards = parse_cards(mine), parse_cards(theirs)
    return pay_each(DealtRound.heads_up(*cards, stake, *map(Decimal, bets)), house)


@pytest.mark.parametrize(
    ("bet", "table", "edge"),
    [
        (PAIR_PLUS, "40-30-6-4-1", -2.3167),
        (PAIR_PLUS, "40-30-6-3-1", -7.2760),
        (PAIR_PLUS, "50-40-30-6-3-1", -7.0950),
        (PAIR_PLUS, "200-40-30-6-3-1", -4.3801),
        (SIX_CARDS, "1000-200-50-25-20-10-5", -10.2248),
        (SIX_CARDS, "1000-200-100-20-15-9-8", -6.7413),
        (PRIME, "4-3", -3.6206),
    ],
)
def test_the_edges(bet, table, edge):
    assert round(100 * bet.returns(bet.parse(table)).edge, 4) == edge


def test_the_mini_royal_and_prime_by_plain_enumeration():
    odds = Counter(plain_odds(x, ("2c", "7d", "9h"))[0] for x in combinations(plain.DECK, 3))
    assert odds == {line.pays: line.ways for line in PAIR_PLUS.returns(HOUSE.side_pays).lines}
    ways = Counter()
    for colors in product((0, 1), repeat=6):
        orders = 1
        for place, color in enumerate(colors):
            orders *= 26 - colors[:place].count(color)
        ways[0 if len(set(colors)) == 1 else 1 if len(set(colors[:3])) == 1 else 2] += orders
    assert [36 * each for each in PRIME.count()] == [ways[line] for line in range(3)]


@pytest.mark.slow
def test_the_six_card_bonus_by_plain_enumeration():
    ways = Counter(map(six_card_line, combinations(plain.DECK, 6)))
    assert SIX_CARDS.count() == [ways[line] for line in range(8)]


def test_the_six_card_floors_are_those_of_five_card_hands():
    paid = [each for each in reversed(Category) if each >= Category.TRIPS]
    royal = HANDS.first_strength(Category.STRAIGHT_FLUSH, ACE)
    assert SIX_CARDS.floors == [royal, *map(HANDS.first_strength, paid)]


def test_a_round_is_paid_and_audited_by_the_plain_rules_with_or_without_an_ante():
    rng, met = random.Random(1), set()
    for number in range(900):
        high = [card for card in plain.DECK if card[0] in "9TJQKA"]
        deck = (plain.DECK, high, [card for card in high if card[1] in "dh"])[number % 3]
        cards = rng.sample(deck, 6)
        mine, theirs, (ante, stake) = cards[:3], cards[3:], rng.choice([(0, 0), (9, 0), (9, 1)])
        odds = plain_odds(mine, theirs)
        met.add(odds[1])
        due = [-2 if ante and not stake else 2 * odds[0], 3 * odds[1], 5 * odds[2]]
        paid = gains(mine, theirs, stake, ante, 2, 3, 5)
        assert paid[3:] == due
        seen = hand(" ".join(mine), " ".join(theirs), stake, None, (2, 3, 5), HOUSE, ante)
        (play,) = plays_in([seen], THREE_CARD)
        assert dues(play.possible, play.bets, HOUSE) == {sum(paid)}
    assert len(met) == 8


def test_no_completion_of_partly_seen_cards_is_missed():
    rng = random.Random(2)
    for number in range(30):
        cards = rng.sample(plain.DECK[-28:], 6)
        choices, written = [[card] for card in cards], list(cards)
        for place in rng.sample(range(6), 3 if number % 2 else 1):
            rank = cards[place][0] * (number % 2)
            choices[place] = [card for card in plain.DECK if card.startswith(rank)]
            written[place] = rank and f"{rank}?"
        deals = (each for each in product(*choices) if len(set(each)) == 6)
        real = {100 * six + prime for _, six, prime in (plain_odds(x[:3], x[3:]) for x in deals)}
        seen = hand(" ".join(written[:3]), " ".join(written[3:]), 0, None, (0, 100, 1), HOUSE, 0)
        (play,) = plays_in([seen], THREE_CARD)
        assert real <= dues(play.possible, play.bets, HOUSE), written


def test_a_cap_limits_the_winnings_and_leaves_the_losses():
    capped = replace(HOUSE, cap=Decimal(1000))
    assert gains("AhKhQh", "2c2d7s", 1, 25, 10, 5, house=capped) == [25, 25, 125, 825, -5]
    assert gains("9h9dQh", "2c2d7s", 1, 25, 10, 5, house=capped) == [25, 25, 0, 10, -5]
    with pytest.raises(InputError, match="without an ante"):
        gains("9h9dQh", "2c2d7s", 1, 0, 10)


def test_what_is_expected_is_each_bets_edge_less_what_the_cap_holds_back():
    def expected(*sides, house=HOUSE):
        return expected_result(house, {(Bets(Decimal(0), tuple(map(Decimal, sides))),): 100})

    assert expected(1, 2, 3) == pytest.approx(-4.3801 - 2 * 10.2248 - 3 * 3.6206, abs=1e-3)
    held_back = 100 * 4 * 1500 / 22100
    capped = replace(HOUSE, cap=Decimal(500))
    assert expected(10, house=capped) == pytest.approx(expected(10) - held_back)


def test_a_jackpot_that_cannot_be_priced_is_not_held_against_the_player():
    session = {(Bets(Decimal(25)),): 50}
    plain_luck = weigh_session(HOUSE, session, 100)
    with_jackpot = weigh_session(HOUSE, session, 9100, unpriced=9000)
    assert (with_jackpot.chance, with_jackpot.high) == (plain_luck.chance, plain_luck.high + 9000)
