"""What simulated players do, where an edge is too blunt a measure to show it."""

import numpy as np
import pytest

from fcpengine import Action, AnteBonus, parse_cards
from fcpengine.games import FOUR_CARD
from fcpengine.rules import Outcome
from fcpengine.simulation.rounds import simulate
from fcpengine.steps import finish
from fcpengine.strategy import strategy_card
from tests.engine.players import player_of


def outcomes(player, rounds):
    return finish(simulate(player, rounds, 1)).tally.returns


def test_one_who_sees_every_card_never_loses_a_raise_of_three_even_on_a_tie():
    lines = outcomes(player_of(FOUR_CARD, 6), 5000)
    assert {line.outcome for line in lines if line.action is Action.RAISE_3} == {Outcome.WIN}


def test_a_folded_bonus_hand_is_a_fold_like_any_other():
    folds = [
        line
        for line in outcomes(player_of(FOUR_CARD, 3, mistakes=0.5), 500)
        if line.action is Action.FOLD
    ]
    assert [(line.pays, line.bonus_hand) for line in folds] == [(-1, None)]


def test_a_hand_that_is_not_exposed_is_played_on_the_up_card():
    hidden, normal = player_of(FOUR_CARD, 3, exposed=0), player_of(FOUR_CARD, 1)
    assert outcomes(hidden, 300) == outcomes(normal, 300) != outcomes(player_of(FOUR_CARD, 3), 300)


def test_a_card_plays_the_very_hand_that_it_names():
    """Against a straight, the card for four known cards raises 3 from the same straight."""
    hands = [parse_cards(hand) for hand in ("4d 5d 6h 7s Kc", "5d 6h 7s 8c Kc")]
    strengths = np.array([FOUR_CARD.hands.best(hand).strength for hand in hands])
    seen = np.array([parse_cards("5c 6d 7h 8s")] * 2)
    plays = strategy_card(FOUR_CARD, 4).play(np.array(hands), strengths, seen)
    assert [list(Action)[play] for play in plays] == [Action.FOLD, Action.RAISE_3]


def test_a_richer_bonus_adds_to_a_cards_edge_on_every_such_hand():
    card, quads = strategy_card(FOUR_CARD, 3), 624 / 2_598_960
    richer = strategy_card(FOUR_CARD.with_bonus(AnteBonus(125, 20, 2)), 3)
    assert richer.edge - card.edge == pytest.approx(100 * quads)
