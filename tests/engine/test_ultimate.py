"""Ultimate Texas Hold'em, against plain enumeration and the published figures."""

import csv
import random
from decimal import Decimal
from math import comb

import numpy as np
import pytest

from fcpengine import Action, decide, parse_cards
from fcpengine.cards import DECK
from fcpengine.dealt import DealtRound, DealtSeat
from fcpengine.errors import InputError
from fcpengine.games import ULTIMATE
from fcpengine.games.ultimate.rules import Category
from fcpengine.payouts import House, pay
from fcpengine.spot import Spot
from fcpengine.streets import BoardFlash
from tests.engine import plain_ultimate as plain
from tests.support import DATA

DECISIONS = list(csv.DictReader((DATA / "ultimate-decisions.csv").read_text().splitlines()))
(TRIPS,) = ULTIMATE.side_bets


@pytest.mark.parametrize("step", [12, pytest.param(1, marks=pytest.mark.slow)])
def test_the_460_decisions(step):
    assert len(DECISIONS) == 460
    for row in DECISIONS[::step]:
        cards = {name: row[name] for name in ("player", "dealer", "board", "flashed")}
        expected = {action: float(row[action]) for action in Action if row.get(action)}
        assert decide(**cards, game="ultimate").ev == pytest.approx(expected, abs=1e-11), row


@pytest.mark.parametrize("seed", range(18))
def test_a_short_deck_against_plain_enumeration(seed):
    """Most of the deck is dead. What is left is rich in flushes and straights."""
    rng, known, turned = random.Random(seed), seed % 3, (0, 3, 5)[seed // 3 % 3]
    deck = rng.sample([c for c in DECK if c % 4 < 2 and (c >= 32 or c % 4 == 0)], 11)
    player, dealer, board = tuple(deck[:2]), tuple(deck[2 : 2 + known]), tuple(deck[4:9])
    flashed = ULTIMATE.flashed(board, rng.choice([None, *BoardFlash]), seed // 3 % 3)
    ahead = [(place, card) for place, card in enumerate(flashed, turned) if card is not None]
    early, late = ([c for place, c in ahead if (place < 3) == x] for x in (True, False))
    spot = Spot.at(ULTIMATE, player, dealer, board[:turned], flashed)
    object.__setattr__(spot, "dead", tuple(set(DECK) - set(deck)))  # more than a user may give
    expected = plain.evs(deck, player, dealer, board[:turned], early, late)
    assert list(spot.solve().ev.values()) == pytest.approx(list(map(float, expected)), abs=1e-12)


def test_strengths_and_settlements_against_the_plain_ones():
    rng = random.Random(1)
    deals = [rng.sample(DECK[rng.choice([0, 28]) :], 9) for _ in range(400)]
    for size in (5, 6, 7):
        found = ULTIMATE.strengths(np.array(deals)[:, :size]).tolist()
        assert found == [ULTIMATE.hands.best(cards[:size]).strength for cards in deals]
    for a, b, c, d, *board in deals:
        stake = rng.randrange(5)
        expected = plain.net((a, b), (c, d), board, stake)
        assert ULTIMATE.settle((a, b), (c, d), stake, tuple(board)).net == expected


@pytest.mark.parametrize(
    ("player", "dealer", "stake", "paid"),
    [
        ("Ah 2h", "Kc Qd", 4, (0, 40, 15, 35)),  # a flush; the dealer has no pair
        ("3c 2d", "Kc Qd", 1, (0, -10, -10, -5)),
        ("3c 2d", "Jc Qd", 2, (-10, -20, -10, -5)),
        ("Ah 2h", "Jc Qd", 0, (-10, 0, -10, 35)),
        ("Kd Qc", "Kc Qd", 3, (0, 0, 0, -5)),
    ],
)
def test_each_wager_in_money(player, dealer, stake, paid):
    seat = DealtSeat(parse_cards(player), stake, Decimal(10), (Decimal(5),))
    dealt = DealtRound(parse_cards(dealer), (seat,), board=parse_cards("Jh 9h 7h 5s 4c"))
    assert pay(dealt, House.usual(ULTIMATE)) == paid


def test_the_stated_strengths_and_the_published_edges_of_trips():
    first = ULTIMATE.hands.first_strength
    assert ULTIMATE.qualifier == first(Category.PAIR)
    assert TRIPS.floors == [first(each) for each in reversed(Category) if each >= Category.TRIPS]
    assert (sum(TRIPS.count()), TRIPS.count()[0]) == (comb(52, 7), 4324)
    edges = [round(100 * TRIPS.returns(TRIPS.parse(table)).edge, 3) for table in TRIPS.presets]
    assert edges == [-3.498, -0.902, -1.904, -6.181]


@pytest.mark.parametrize(
    ("cards", "cause"),
    [
        ({"board": "2c 3c"}, "the board needs 0, 3 or 5 cards, not 2"),
        ({"board": "2c 3c 4c", "flashed": "?? ?? 5c"}, "flashed cards"),
        ({"flashed": "Kd"}, "Kd"),
        ({"dealer": "paint"}, "only whole cards"),
        ({"bonus": "5-4-1"}, "no Ante Bonus"),
        ({"board": "2c 3c 4c", "game": "three-card"}, "Three Card Poker has no board"),
    ],
)
def test_what_cannot_be_is_refused(cards, cause):
    with pytest.raises(InputError, match=cause):
        decide("Kd 5d", **{"game": "ultimate"} | cards)


def test_only_a_check_leads_to_another_decision():
    with pytest.raises(InputError, match="no decision after raise_4"):
        Spot(ULTIMATE, (0, 1), board=(2, 3, 4), earlier=(Action.RAISE_4,))
    with pytest.raises(InputError, match="has no fold here"):
        decide("Kd 5d", "8c", game="ultimate").cost("fold")
