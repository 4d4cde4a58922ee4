"""A game is its rules as data: other rules over Three Card Poker's counter need no other code."""

import random
from dataclasses import replace

import numpy as np
import pytest

from fcpengine import Action, decide, decide_many, parse_cards
from fcpengine.cycle import run_cycle
from fcpengine.games import THREE_CARD
from fcpengine.rules import Outcome, Pay
from fcpengine.steps import finish
from tests.engine import plain_three_card as plain


def ties_win(mine, theirs):
    return (1, 0) if theirs < plain.QUEEN_HIGH else (1, 1) if mine >= theirs else (-1, -1)


def no_qualifier(mine, theirs):
    return ((mine > theirs) - (mine < theirs),) * 2


def pair_qualifies(mine, theirs):
    """If he does not, the ante pushes. A win pays 2 to 1 on the play bet; a tie loses the ante."""
    if theirs < (1,):
        return 0, 1
    return (1, 2) if mine > theirs else (-1, 0) if mine == theirs else (-1, -1)


def variant(key, qualifier, **pays):
    changed = {Outcome[name.upper()]: Pay(*pay) for name, pay in pays.items()}
    return replace(THREE_CARD, key=key, qualifier=qualifier, pays=THREE_CARD.pays | changed)


PAIR = THREE_CARD.hands.starts[1]
VARIANTS = {
    ties_win: variant("ties-win", THREE_CARD.qualifier, tie=(1, 1)),
    no_qualifier: variant("no-qualifier", 0),
    pair_qualifies: variant("pair", PAIR, unqualified=(0, 1), win=(1, 2), tie=(-1, 0)),
}


@pytest.mark.parametrize("rules", VARIANTS)
@pytest.mark.parametrize("known", [1, 2, 3])
def test_decisions_and_settlements_agree_with_plain_enumeration(rules, known):
    game, rng = VARIANTS[rules], random.Random(known)
    deals = [rng.sample(plain.DECK[-24:], 6) for _ in range(8)]
    deals += [cards.split() for cards in ("5c 3d 2h 5d 3h 2s", "Kc Kd 2h Kh Ks 2s")]  # ties
    numbers = np.array([*map(parse_cards, deals)])
    many = decide_many(numbers[:, :3], numbers[:, 3 : 3 + known], game=game)
    for row, cards in enumerate(deals):
        player, seen = tuple(cards[:3]), cards[3 : 3 + known]
        dealers, one = plain.dealer_values(player, seen), decide(player, seen, game=game)
        assert one.ev[Action.RAISE_1] == plain.gain(player, dealers, rules=rules) / dealers.total()
        assert many[row] == one
        assert game.actions[many.play[row]] in one.best
        paid = game.settle(numbers[row, :3].tolist(), numbers[row, 3:].tolist(), 1)
        assert paid[:2] == rules(plain.value(player), plain.value(tuple(cards[3:])))


@pytest.mark.slow
@pytest.mark.parametrize("rules", VARIANTS)
@pytest.mark.parametrize("known", THREE_CARD.exposures)
def test_cycles_agree_with_dealing_out_every_round(rules, known):
    tally = finish(run_cycle(VARIANTS[rules], known))
    assert (tally.net_antes, tally.rounds) == plain.cycle(known, rules=rules)
