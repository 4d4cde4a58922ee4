"""Ultimate Texas Hold'em's strategy cards, against their words played one hand at a time."""

from collections import Counter

import numpy as np
import pytest

from fcpengine.cards import ACE, JACK, KING, QUEEN, TEN
from fcpengine.cycle import exact_edge, solved_views
from fcpengine.derive import shipped_blanks
from fcpengine.games import ULTIMATE
from fcpengine.simulation import deal_rounds
from fcpengine.spot import Spot
from fcpengine.steps import finish
from fcpengine.strategy import hands_beside, shipped_card, sides_of, strategy_card
from fcpengine.strategy.pricing import nets, price
from tests.engine import plain_ultimate as plain

CARDS = list(map(shipped_card, shipped_blanks(ULTIMATE)))
each_card = pytest.mark.parametrize("card", CARDS, ids=lambda card: card.name)
THREE, FIVE, SIX, EIGHT = 1, 3, 4, 6


def ranks(cards):
    return sorted((card // 4 for card in cards), reverse=True)


def value(cards):
    if len(cards) >= 5:
        return plain.value(frozenset(cards))
    counts = Counter(ranks(cards))
    order = sorted(counts, key=lambda rank: (counts[rank], rank), reverse=True)
    repeats = tuple(counts[rank] for rank in order if counts[rank] > 1)
    return {(): 0, (2,): 1, (2, 2): 2, (3,): 3, (4,): 7}[repeats], order


def named(cards):
    kind, order = value(cards)
    return kind, order[: {0: 0, 2: 2, 6: 2}.get(kind, 1)]


def in_a_flush_draw(own, board):
    suits = Counter(card % 4 for card in own + board)
    return ranks(card for card in own if suits[card % 4] >= 4)


def is_drawing(own, board):
    held = set(ranks(own + board))
    is_open = any(held >= set(range(low, low + 4)) for low in range(ACE - 3))
    return (is_open or in_a_flush_draw(own, board)) and value(own + board)[0] < 3


def before_the_flop(mine, his, board):
    (high, low), is_suited = ranks(mine), mine[0] % 4 == mine[1] % 4
    if board and (board[0] // 4 in ranks(mine)) != (board[0] // 4 in ranks(his)):
        return named(mine + board) > named(his + board)
    if not his:
        least = {ACE: (0, 0), KING: (FIVE, 0), QUEEN: (EIGHT, SIX), JACK: (TEN, EIGHT)}
        return high >= THREE if high == low else high in least and low >= least[high][is_suited]
    top, bottom = ranks(his)[0], ranks(his)[-1]
    if len(his) == 2:
        return low >= bottom and (high == low or high >= top > bottom)
    if high == low:
        return high >= SIX or high >= top
    if high == ACE > top and (is_suited or low >= SIX):
        return True
    return high >= max(top, TEN) and (low >= top or low >= TEN)


def on_the_flop(mine, his, board):
    kind, shared, suited = value(mine + board)[0], value(board)[0], in_a_flush_draw(mine, board)
    if not his and kind > shared:
        return ranks(mine) != [0, 0] or kind >= 3
    if not his:
        return bool(suited) and suited[0] >= TEN
    if is_drawing(his, board) and (len(his), len(board)) != (2, 4):
        return kind >= 3
    if len(his) == 2:
        return value(mine + board) > value(his + board)
    if suited and kind == value(his + board)[0] == shared:
        return ranks(mine)[0] > ranks(his)[0]
    return named(mine + board) > named(his + board)


def on_the_river(mine, his, board):
    own = value(mine + board)
    if not his:
        outs = (value([*board, card]) > own for card in range(52) if card not in mine + board)
        return own[0] > value(board)[0] or sum(outs) <= 20
    is_level = named(mine + board) == named(his + board) and own[0] < 4
    if len(his) == 1 and ranks(his)[0] in ranks(mine) and is_level:
        return own[1][-1] >= SIX
    return own >= value(his + board)


def stake(card, mine, his, board):
    early = {"flop": board[:1], "turn": board[3:4], None: []}[card.flashed]
    if before_the_flop(mine, his, early):
        return 4
    if on_the_flop(mine, his, list({*board[:3], *early})):
        return 2
    return int(on_the_river(mine, his, board))


@each_card
@pytest.mark.parametrize("count", [400, pytest.param(6000, marks=pytest.mark.slow)])
def test_a_card_plays_as_its_words_say(card, count):
    rounds = deal_rounds(ULTIMATE, np.random.default_rng(count), count)
    deals = rounds.players, rounds.dealers[:, : card.known], rounds.boards
    expected = [stake(card, *deal) for deal in zip(*(each.tolist() for each in deals), strict=True)]
    assert card.stakes(*deals).tolist() == expected
    if not card.known:
        basic = ULTIMATE.playbook.simplest.stakes(ULTIMATE, rounds.players, rounds.boards)
        assert basic.tolist() == expected


def test_the_card_for_one_dealer_card_is_short_and_keeps_most_of_the_edge():
    card = strategy_card(ULTIMATE, 1)
    assert len(card.rows) <= 10
    assert card.edge - 3 * card.standard_error > 0.124


@each_card
def test_no_card_beats_best_play_or_falls_far_short(card):
    if (card.known, card.flashed) in solved_views(ULTIMATE):
        assert 0 < exact_edge(ULTIMATE, card.known, card.flashed) - card.edge < 0.025


def test_pricing_settles_each_hand_as_the_rules_do():
    rounds = deal_rounds(ULTIMATE, rng := np.random.default_rng(0), 600)
    stakes, hands = rng.choice([0, 1, 2, 4], 600), (rounds.players, rounds.dealers)
    found = nets(
        ULTIMATE, stakes, *(ULTIMATE.strengths(np.hstack([x, rounds.boards])) for x in hands)
    )
    deals = zip(*(each.tolist() for each in (*hands, rounds.boards, stakes)), strict=True)
    assert found.tolist() == [plain.net(*deal) for deal in deals]


def test_the_shipped_price_holds_on_other_deals():
    card = strategy_card(ULTIMATE, 1)
    again = finish(price(card, seed=7, count=30_000))
    assert abs(again.edge - card.edge) < 3 * again.standard_error < 0.03


@pytest.mark.slow
def test_the_noise_is_cut_without_bias():
    """Against hands that are simply played and paid."""
    card, rng, means = strategy_card(ULTIMATE, 1), np.random.default_rng(3), []
    for _ in range(200):
        players, _, dealers, _, boards = deal_rounds(ULTIMATE, rng, 50_000)
        strengths = (ULTIMATE.strengths(np.hstack([x, boards])) for x in (players, dealers))
        means.append(
            nets(ULTIMATE, card.stakes(players, dealers[:, :1], boards), *strengths).mean()
        )
    assert abs(np.mean(means) - card.edge) < 3 * np.std(means) / len(means) ** 0.5 < 0.006


@each_card
def test_each_example_is_in_its_row_and_is_the_best_play(card):
    for place, (row, (seen, (hands,), known)) in enumerate(
        zip(card.rows, card.examples, strict=True)
    ):
        board = np.zeros((1, 5), np.int64)
        board[0, card.known_places(row.street)] = known
        for hand in filter(None, hands):
            found = card.place(
                np.array([hand.cards]), np.array([seen], np.int64), board, row.street
            )
            assert (*found.rows, *found.plays, *found.rungs) == (place, hand.play, hand.rung)
            if row.street:  # the solver is slower before the flop
                ahead = ULTIMATE.flashed(tuple(board[0].tolist()), card.flashed, row.street)
                spot = Spot.at(ULTIMATE, hand.cards, seen, known[: 1 + 2 * row.street], ahead)
                assert card.actions(row)[hand.play] in spot.solve().best


@each_card
def test_hands_are_dealt_on_every_side_of_every_row(card):
    rng, sides = np.random.default_rng(0), sides_of(card)
    assert {side.row for side in sides} == set(range(len(card.rows)))
    for side in sides:
        mine, his, board = next(hands_beside(card, side, range(2, 3), rng))
        assert len({*mine, *his, *board}) == 7 + card.known
        row, staked = card.rows[side.row], stake(card, list(mine), list(his), list(board))
        deal = (np.array([cards], np.int64) for cards in (mine, his, board))
        assert card.row_for(*deal, row.street) == side.row
        bet = card.actions(row)[1].stake
        assert staked == bet if side.above else staked < bet


def test_the_stated_kinds_of_hand_follow_from_the_order_of_hands():
    starts = (0, 0), (0, JACK), (0, KING), (1, 0), (2, 0), (10, 0)
    lines = [ULTIMATE.hands.first_strength(*start) for start in starts]
    kinds = ULTIMATE.playbook.hand_kinds.values()
    assert [kind.weakest for kind in kinds] == lines[:-1]
    assert [kind.end for kind in kinds] == lines[1:]
