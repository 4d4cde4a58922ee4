import random
from collections import Counter
from fractions import Fraction
from itertools import combinations

import numpy as np
import pytest

from fcpengine import parse_cards
from fcpengine.holdem import by_street, equity, outs
from fcpengine.holdem.evaluator import showdowns
from fcpengine.holdem.frequencies import deal_games, exact_counts
from fcpengine.holdem.hands import HANDS, Category, parse_minimum
from fcpengine.holdem.house_rule import could_pay, count_hits, simulate_rule
from fcpengine.holdem.jackpots import quads_against_quads
from fcpengine.holdem.table import HouseRule, Table, parse_seat
from fcpengine.simulation.dealing import shuffled
from fcpengine.steps import finish
from tests.support import python

QUADS_ONLY = {one: HouseRule(parse_minimum("2222"), False, not one, True) for one in (False, True)}


def five(cards):
    """A plain evaluator that shares no code with the engine's."""
    counts = Counter(card // 4 for card in cards)
    ranks = sorted(counts, key=lambda rank: (-counts[rank], -rank))
    ranks = [3, 2, 1, 0, -1] if ranks == [12, 3, 2, 1, 0] else ranks
    shape, flush = sorted(counts.values()), len({card % 4 for card in cards}) == 1
    straight = len(ranks) == 5 and ranks[0] - ranks[4] == 4
    holds = [
        True,
        2 in shape,
        shape == [1, 2, 2],
        3 in shape,
        straight,
        flush,
        shape == [2, 3],
        4 in shape,
        straight and flush,
    ]
    return max(place for place, true in enumerate(holds) if true), *ranks


def best(cards):
    return max(map(five, combinations(cards, 5)))


def table(*seats, board="", dead=""):
    return Table(tuple(map(parse_seat, seats)), parse_cards(board), parse_cards(dead))


def test_the_seven_card_counts():
    assert len(HANDS.values) == 7462
    assert exact_counts()[::-1] == [
        *(41_584, 224_848, 3_473_184, 4_047_644, 6_180_020),
        *(6_461_620, 31_433_400, 58_627_800, 23_294_460),
    ]


def test_the_evaluator_orders_hands_as_the_plain_one_does():
    rng = random.Random(1)
    decks = [range(52), range(20), range(0, 52, 2), [*range(16), *range(48, 52)]]
    hands = [rng.sample(deck, 7) for deck in decks for _ in range(500)]
    strengths = showdowns(np.array(hands, np.int8), 1)[:, 0].tolist()
    values = list(map(best, hands))
    assert np.unique(strengths, return_inverse=True)[1].tolist() == list(
        map(sorted(set(values)).index, values)
    )
    assert [HANDS.values[strength][0] for strength in strengths] == [value[0] for value in values]


@pytest.mark.parametrize(
    ("seats", "counts"),
    [
        (("AhKh", "QsQd"), (787_966, 917_606, 6_732)),
        (("AcAd", "KsKh"), (1_388_072, 317_694, 6_538)),
    ],
)
def test_reference_equities(seats, counts):
    boards, (one, other) = finish(equity(table(*seats)))
    assert (boards, one.wins, other.wins, one.ties) == (1_712_304, *counts)


@pytest.mark.parametrize(
    ("players", "board", "left"), [(2, 0, 10), (4, 0, 9), (10, 3, 14), (3, 4, 30), (5, 5, 9)]
)
@pytest.mark.parametrize("seed", range(3))
def test_equity_agrees_with_dealing_every_board(players, board, left, seed):
    rng = random.Random(seed)
    deck = sorted(
        range(52), key=lambda card: rng.random() - 0.6 * seed * (card % 4 < seed)
    )  # rich in flushes
    live, dead = rng.sample(deck[: (used := 2 * players + board + left)], used), tuple(deck[used:])
    seats, shown = (
        [tuple(live[2 * n : 2 * n + 2]) for n in range(players)],
        tuple(live[2 * players : -left]),
    )
    results = []
    for rest in combinations(live[-left:], 5 - board):
        values = [best(seat + shown + rest) for seat in seats]
        results.append(
            [Fraction(value == max(values), values.count(max(values))) for value in values]
        )
    found = finish(equity(Table(tuple(seats), shown, dead)))
    for share, own in zip(found.players, zip(*results, strict=True), strict=True):
        assert (share.wins, share.ties) == (own.count(1), sum(0 < part < 1 for part in own))
        assert share.equity == pytest.approx(float(sum(own) / found.boards))


def test_an_unknown_card_is_simulated_within_its_error():
    board = "2c 7d Th"
    (found, _) = finish(equity(table("AhKh", "Qs ??", board=board), 100_000)).players
    others = set(range(52)) - set(parse_cards(f"Ah Kh Qs {board}"))
    exact = [
        finish(equity(Table((parse_cards("AhKh"), (*parse_cards("Qs"), c)), parse_cards(board))))
        for c in others
    ]
    assert found.equity == pytest.approx(
        np.mean([each.players[0].equity for each in exact]), abs=3 * found.standard_error
    )
    assert 0 < found.standard_error < 0.002


def test_outs_and_streets():
    turn = table("AhKh", "QsQd", board="2h 7h Tc 3s")
    behind, ahead = outs(turn)
    assert (len(behind), ahead) == (15, ())
    streets = finish(by_street(turn))
    assert (list(streets), streets["Turn"].players[0].wins) == (["Pre-flop", "Flop", "Turn"], 15)


def test_dealt_rates_close_in_and_their_intervals_hold():
    runs = [finish(deal_games(3001, 9, seed)) for seed in range(60)]
    rates = [(run.trace[-1].rate(c), run.exact[c]) for run in runs for c in range(9)]
    assert 0.92 < np.mean([rate.low <= exact <= rate.high for rate, exact in rates]) < 0.985
    assert runs[0].trace[-1].sums[0].sum() == 3001 * 9
    for game in runs[0].sample[:10]:
        assert game.categories == [best(game.board + seat)[0] for seat in game.seats]


def test_boards_that_are_passed_over_make_nothing_above_a_flush():
    decks = shuffled(np.random.default_rng(1), 200_000, 51)
    monsters = (showdowns(decks, 23) >= HANDS.first_strength(Category.FULL_HOUSE)).any(axis=1)
    assert not monsters[~could_pay(decks)].any()
    assert 0.5 < could_pay(decks).mean() < 0.65


def test_alspachs_counts():
    pairs, one_card = (quads_against_quads(10, one) for one in (False, True))
    assert pairs.every.ways == 16_611_978_703_557_549_675_134_772_000
    assert pairs.qualifying == 66_413_011_087_292_099_630_400
    assert one_card.qualifying - pairs.qualifying == 88_550_681_449_722_799_507_200
    assert (round(pairs.probability, 10), round(one_card.probability, 10)) == (
        0.0000039979,
        0.0000093284,
    )
    nine, eleven = (quads_against_quads(n, False).probability / pairs.probability for n in (9, 11))
    assert (nine, eleven) == pytest.approx((16 / 20, 22 / 18))


@pytest.mark.parametrize("one_card", [False, True])
def test_the_simulator_restricted_to_quads_agrees_board_by_board(one_card):
    """Only two kinds of board can qualify, so dealing onto those makes the check a sharp one."""
    rng, games, expected = np.random.default_rng(1), 400_000, quads_against_quads(11, one_card)
    chance = variance = 0
    for board, boards in (
        ("9c 9d 8c 8h 7c", 123_552),
        ("9c 9d 9h 8c 8h", 3_744),
        ("9c 9d 9h 9s 8h", 624),
    ):
        stub = np.setdiff1d(range(52), cards := parse_cards(board))
        decks = np.hstack([np.tile(cards, (games, 1)), stub[shuffled(rng, games, 22, 47)]]).astype(
            np.int8
        )
        hits, weight = count_hits(QUADS_ONLY[one_card], decks, 11), boards / 2_598_960 / games
        chance, variance = chance + weight * hits, variance + weight**2 * hits
    assert chance == pytest.approx(expected.probability, abs=3 * variance**0.5)


@pytest.mark.slow
@pytest.mark.parametrize("one_card", [False, True])
def test_the_simulator_restricted_to_quads_agrees_on_fair_deals(one_card):
    rate = finish(simulate_rule(QUADS_ONLY[one_card], 10, 100_000_000, 1)).rate
    assert rate.value == pytest.approx(
        quads_against_quads(10, one_card).probability, abs=0.75 * (rate.high - rate.low)
    )


@pytest.mark.parametrize("both_play", [False, True])
@pytest.mark.parametrize("pocket_pair", [False, True])
def test_a_house_rule_agrees_with_a_plain_reading(both_play, pocket_pair):
    rng, rule = random.Random(1), HouseRule(parse_minimum("QQQJJ"), both_play, pocket_pair)

    def qualifies(hole, board):
        value = best(hole + board)
        with_both = max(five((*hole, *three)) for three in combinations(board, 3))
        in_the_hole = hole[0] // 4 == hole[1] // 4 == value[1]
        return (
            value >= (6, 10, 9)
            and not (both_play and with_both < value)
            and not (pocket_pair and value[0] == 7 and not in_the_hole)
        )

    decks, hits = [rng.sample(range(32, 52), 15) for _ in range(250)], 0
    for deck in decks:
        hands = [
            (best(deck[n : n + 2] + deck[:5]), qualifies(deck[n : n + 2], deck[:5]))
            for n in range(5, 15, 2)
        ]
        top = max(hands)
        hits += top[1] and any(ok and value < top[0] for value, ok in hands)
    assert count_hits(rule, np.array(decks, np.int8), 5) == hits > 5


def test_numba_is_not_loaded_until_a_count_takes_its_first_step():
    code = """
import sys
from fcpengine.holdem import *
table, rule = Table(((), ())), HouseRule(parse_minimum("2222"), False, False)
waiting = equity(table), by_street(table), deal_games(9, 2, 1), simulate_rule(rule, 2, 9, 1)
print("numba" in sys.modules)
next(waiting[-1])
print("numba" in sys.modules)
"""
    assert python(code).communicate() == ("False\nTrue\n", "")
