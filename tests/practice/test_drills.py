import random
from collections import Counter
from dataclasses import replace

import pytest

from fcpengine import decide
from fcpengine.games import FOUR_CARD, THREE_CARD
from fcptrainer.common.terms import sources
from fcptrainer.common.terms.card_rows import CardId, cards_of
from fcptrainer.common.terms.topics import Side, sides_to_ask
from fcptrainer.common.terms.viewing import Viewing
from fcptrainer.practice.analysis import analyze
from fcptrainer.practice.drills import Drill, deal_for, drill_of
from fcptrainer.practice.standards import standard_of
from tests.support import ONE_STREET, graded

SHORT = CardId(FOUR_CARD.key, 3, short=True)
BOOK = FOUR_CARD.playbook
QUICK = [SHORT, *cards_of(THREE_CARD)]
CARDS = [
    pytest.param(
        card, id=f"{card.game_key} {card.title}", marks=[pytest.mark.slow] * (card not in QUICK)
    )
    for game in ONE_STREET
    for card in cards_of(game)
]


def dealt(drill, viewing="2", count=15, game=FOUR_CARD):
    rng = random.Random(1)
    return [
        deal_for(drill, rng, Viewing.parse(viewing, game.key), game.bonus) for _ in range(count)
    ]


def commonest_answer(hands):
    return max(Counter(analyze(hand).decision.best[0] for hand in hands).values()) / len(hands)


@pytest.mark.parametrize("card", CARDS)
def test_a_rows_drill_deals_every_side_of_it_and_no_key_wins_more_than_half(card):
    for row in card.rows:
        hands = dealt(drill_of(row), "0 clock=5", 2 * len(sides_to_ask(row)), card.game)
        hands = [replace(hand, standard=standard_of(card)) for hand in hands]
        assert Counter(hand.asks for hand in hands) == Counter(sides_to_ask(row) * 2)
        assert max(Counter(analyze(x).placing.action for x in hands).values()) <= len(hands) / 2
        hedges = row.label in ("Two pair", "Flush")  # with a raise of 1, where it is 3 or nothing
        for hand in hands:
            assert (hand.viewing.clock, hand.viewing.main.partial) == (5, card.viewing.main.partial)
            assert len({*hand.player, *hand.dealer}) == len(hand.player + hand.dealer)
            assert analyze(hand).placing.action in analyze(hand).decision.best
            if hand.asks in [Side(*side) for side in row.sides] and not hedges:
                line, reads = hand.asks.topic, [read.text for read in hand.seen]
                sides = card.game.actions[line.place : line.place + 2]
                right, across = sides[hand.asks.above], sides[not hand.asks.above]
                exact = decide(hand.player, reads, game=card.game)
                assert (right in exact.best, exact.cost(across) > 0.02) == (True, True), row.label


def test_a_rows_hands_are_beside_its_lines():
    hands = dealt(drill_of(*SHORT.rows), count=56)
    assert all(hand.asks in analyze(hand).placing.near for hand in hands)
    assert len({hand.player for hand in hands}) == 56


def test_drills_deal_what_they_promise():
    for hand in dealt(Drill(sources.CLOSE), "2 partial=colour", 6):
        evs = sorted(decide(hand.player, [read.text for read in hand.seen]).ev.values())
        assert (hand.drill, evs[2] - evs[1] < 0.15) == ("close", True)
    for hand in dealt(Drill(sources.CHANGED), "3 share=10"):
        seeing, blind = (decide(hand.player, hand.dealer[:known]).best for known in (4, 1))
        assert seeing != blind


def test_a_rare_kind_of_hand_is_mixed_with_others_against_the_same_cards():
    hands = dealt(Drill(sources.CHOSEN, BOOK.map_hands[3], BOOK.dealer_kinds["made"][1]), count=12)
    names = Counter(FOUR_CARD.hands.best(hand.player).value.name for hand in hands)
    assert 3 <= names["Pair of twos"] <= 9
    assert commonest_answer(hands) <= 0.75
    assert all(len({card >> 2 for card in hand.dealer[:3]}) == 1 for hand in hands)


def test_hole_cards_matter_both_ways_in_three_card_poker():
    assert commonest_answer(dealt(Drill(sources.CHANGED), "1", 30, THREE_CARD)) <= 0.7


def test_a_kind_comes_back_as_fresh_hands_of_that_kind_and_beside_it():
    kind = graded("fold").analysis.kind
    assert kind.label == "King or ace high; dealer shows a top card of 9 to queen"
    hands = dealt(drill_of(kind), count=8)
    assert [analyze(hand).kind == kind for hand in hands] == [hand.asks.above for hand in hands]
    assert all(analyze(hand).has_one_answer for hand in hands)
    assert (len(set(hands)), commonest_answer(hands)) == (8, 0.5)


@pytest.mark.parametrize(
    ("drill", "viewing", "why"),
    [
        (Drill(sources.CHANGED), "0", "needs at least one"),
        (Drill(sources.CLOSE), "5", "no decision is close"),
    ],
)
def test_an_impossible_drill_says_why(drill, viewing, why):
    with pytest.raises(ValueError, match=why):
        dealt(drill, viewing)
