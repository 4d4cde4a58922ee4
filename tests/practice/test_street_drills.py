"""Drills and review in a game of several streets."""

import random
from dataclasses import replace

import pytest

from fcpengine import Action, decide
from fcpengine.games import ULTIMATE
from fcptrainer.common.terms import sources
from fcptrainer.common.terms.card_rows import cards_of
from fcptrainer.common.terms.kinds import Kind
from fcptrainer.common.terms.topics import Side, sides_to_ask
from fcptrainer.common.terms.viewing import Viewing
from fcptrainer.learn.path import first_card
from fcptrainer.practice.drills import Drill, deal_for, drill_of
from fcptrainer.practice.placing import placing_of
from tests.practice.test_drills import dealt

FIRST = first_card(ULTIMATE, "")
CARDS = [
    pytest.param(card, id=card.title, marks=[] if card == FIRST else [pytest.mark.slow])
    for card in cards_of(ULTIMATE)
]


def is_reached(deal):
    earlier = (placing_of(replace(deal, street=street)) for street in range(deal.street))
    return all(placing.action is Action.CHECK for placing in earlier)


def exact(deal):
    return decide(deal.player, deal.dealer[:1], game=ULTIMATE, board=deal.turned)


@pytest.mark.parametrize("card", CARDS)
def test_a_row_is_dealt_at_its_street_with_both_answers_and_the_card_checks_until_then(card):
    rng, viewing = random.Random(1), Viewing.parse("0 seats=2 clock=5", ULTIMATE.key)
    for row in card.rows:
        for side in sides_to_ask(row):
            deal = deal_for(Drill(sources.ROW, side=side), rng, viewing, ULTIMATE.bonus)
            placing = placing_of(deal)
            assert (deal.street, deal.card, deal.viewing.clock) == (row.street, card, 5)
            assert len({*deal.player, *deal.dealer, *deal.board, *deal.dead}) == 13
            assert (is_reached(deal), placing.action) == (True, row.actions[side.above])
            assert (placing.row == row) == (side in [Side(*own) for own in row.sides])


def test_the_cards_answer_to_a_drills_hand_is_plainly_the_best():
    rows = [row for row in FIRST.rows if row.street == 1]
    for deal in dealt(drill_of(*rows), "1", 12, ULTIMATE):
        decision, right = exact(deal), placing_of(deal).action
        assert decision.best == (right,)
        assert max(map(decision.cost, decision.actions)) > 0.02


def test_close_decisions_are_close():
    for deal in dealt(Drill(sources.CLOSE), "1", 4, ULTIMATE):
        first, second = exact(deal).ev.values()
        assert (abs(first - second) < 0.15, is_reached(deal)) == (True, True)


def test_the_hole_card_changes_the_cards_play_on_every_street_and_both_ways():
    hands = dealt(Drill(sources.CHANGED), "1 share=40", 24, ULTIMATE)
    for deal in hands:
        unseen = placing_of(replace(deal, seen=()))
        assert (placing_of(deal).action != unseen.action, is_reached(deal)) == (True, True)
    assert {placing_of(deal).action for deal in hands} == set(ULTIMATE.actions)


def test_a_chosen_kind_is_dealt_with_either_answer():
    pairs = ULTIMATE.playbook.hand_kinds["pair"]
    hands = dealt(Drill(sources.CHOSEN, pairs), "1", 12, ULTIMATE)
    assert {placing_of(deal).play for deal in hands} == {0, 1}
    for deal in hands:
        kind = Kind.of(ULTIMATE, deal.player, deal.seen, Action.CHECK, deal.turned)
        assert (kind.hands, is_reached(deal)) == (pairs, True)


def test_a_kind_comes_back_on_its_street_with_its_answer_and_the_other():
    kind = Kind(1, "pair", "low", Action.RAISE_1, ULTIMATE.key, street=2)
    for deal in dealt(drill_of(kind), "1", 4, ULTIMATE):
        best = exact(deal).best[0]
        found = Kind.of(ULTIMATE, deal.player, deal.seen, best, deal.turned)
        assert found == (kind if deal.asks.above else kind._replace(best=Action.FOLD))
