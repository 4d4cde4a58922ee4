import random
from itertools import combinations, pairwise

import numpy as np
import pytest

from fcpengine import parse_cards
from fcpengine.counting.card_sets import all_sets, suit_classes
from fcpengine.games.four_card import queries
from fcpengine.games.four_card.rules import HANDS
from fcpengine.games.four_card.tables import tables
from tests.engine import plain

# Quads first, high card last.
CATEGORY_COUNTS = {
    4: [13, 44, 2_496, 2_816, 2_772, 2_808, 82_368, 177_408],
    5: [624, 2_072, 58_656, 114_616, 101_808, 123_552, 1_047_552, 1_150_080],
    6: [14_664, 47_752, 897_616, 2_245_352, 1_744_080, 2_342_736, 8_194_320, 4_872_000],
}


@pytest.mark.parametrize("size", [4, 5, 6])
def test_category_counts(size):
    smaller, counts = all_sets(size - 1), np.zeros(2535, np.int64)
    for top in range(52):
        hands = smaller[smaller < 1 << top] | 1 << top
        counts += np.bincount(queries.strengths_of_masks(hands), minlength=2535)
    assert np.add.reduceat(counts, HANDS.starts[:-1])[::-1].tolist() == CATEGORY_COUNTS[size]


def test_the_tables_hold_the_same_six_card_counts():
    at_most = tables().small[np.array(HANDS.starts[1:]) - 1, 0]
    assert np.diff(at_most, prepend=0)[::-1].tolist() == CATEGORY_COUNTS[6]


def test_the_number_of_values_and_of_suit_classes():
    assert len(HANDS.values) == 2535
    assert [len(suit_classes(n).masks) for n in range(6)] == [1, 13, 169, 1755, 16432, 134459]


def test_every_four_card_hand_has_the_place_that_the_plain_evaluator_gives_it():
    hands = np.array(list(combinations(range(52), 4)))
    values = [plain.value_of_four.__wrapped__(four) for four in combinations(plain.DECK, 4)]
    place = {value: index for index, value in enumerate(sorted(set(values)))}
    assert queries.strengths(hands).tolist() == [place[value] for value in values]


@pytest.mark.parametrize("size", [5, 6])
def test_the_compiled_evaluator_picks_the_best_four(size):
    rng = random.Random(size)
    hands = [rng.sample(range(52), size) for _ in range(3000)]
    expected = [HANDS.best(hand).strength for hand in hands]
    assert queries.strengths(np.array(hands)).tolist() == expected


def test_hand_order_and_names():
    ladder = {
        "Qc Kd Ah 2s 7c": "Ace high",  # nothing wraps
        "2c 2d 5h 7s 9c": "Pair of twos",
        "6c 6d 3h 3s Ac": "Two pair, sixes and threes",
        "Ac 2d 3h 4s 9c": "Straight, four high",
        "Ac 2d 3h 4s 5c": "Straight, five high",
        "Jc Qd Kh As Ac": "Straight, ace high",
        "2c 3c 4c 6c 5d": "Flush, six high",
        "2c 2d 2h 3s 3c": "Three twos",
        "Ac 2c 3c 4c Kc": "Straight flush, four high",
        "2c 2d 2h 2s 3c": "Four twos",
    }
    values = [HANDS.best(parse_cards(hand)).value for hand in ladder]
    assert [value.name for value in values] == list(ladder.values())
    assert all(lower < higher for lower, higher in pairwise(values))


def test_a_fifth_card_breaks_no_tie():
    one, other = (HANDS.best(parse_cards(hand)) for hand in ("9c 9d Ah Ks Qc", "9h 9s Ad Kc 2d"))
    assert one.value == other.value
    assert set(one.cards) == set(parse_cards("9c 9d Ah Ks"))
