"""Aces Up and Bad Beat."""

import json
from functools import partial

import numpy as np

from fcpengine.arrays import Ints
from fcpengine.cards import ACE
from fcpengine.game import Game
from fcpengine.games.four_card.rules import HANDS, PLAYER_CARDS, Category
from fcpengine.shipped import shipped
from fcpengine.side_bets import Basis, SideBet, count_lines

_MADE_HANDS = [category for category in reversed(Category) if category >= Category.TWO_PAIR]
_NAMES = [category.label for category in _MADE_HANDS]
_BAD_BEAT = [*map(HANDS.first_strength, _MADE_HANDS)]
_ACES_UP = [*_BAD_BEAT, HANDS.first_strength(Category.PAIR, ACE)]
WAYS = "side-bets"


def ways_text(game: Game) -> str:
    """The shipped table. Counting them takes the compiled paths."""
    return json.dumps({ACES_UP.key: _count_aces_up(), BAD_BEAT.key: _count_bad_beats()}) + "\n"


def _shipped_ways(key: str) -> list[int]:
    return list(shipped("four-card", WAYS)[key])


def _count_aces_up() -> list[int]:
    from fcpengine.games.four_card import queries

    return count_lines(_ACES_UP, *queries.player_classes()[1:])


def _count_bad_beats() -> list[int]:
    """Either side loses with two pair or better. The hands are always compared, and ties lose."""
    from fcpengine.games.four_card import queries

    (players, mine, weights), every = queries.player_classes(), queries.completions(0, PLAYER_CARDS)

    def dealers_up_to(limits: Ints) -> Ints:
        counts = queries.count_masks(np.zeros_like(players), players, np.maximum(limits, 0))
        return np.asarray(weights * counts * (limits >= 0))

    stronger, ways = weights * every - dealers_up_to(mine), []
    for category in _MADE_HANDS:
        low, end = HANDS.starts[category : category + 2]
        below_end, below_low = (dealers_up_to(np.minimum(mine, top) - 1) for top in (end, low))
        player_loses = stronger[(low <= mine) & (mine < end)]
        ways.append(int(player_loses.sum() + (below_end - below_low).sum()))
    return [*ways, int(weights.sum()) * every - sum(ways)]


ACES_UP = SideBet(
    "aces-up",
    "Aces Up",
    "Pays on the player’s own hand. These figures assume that a fold does not forfeit it; casinos "
    "differ.",
    (*_NAMES, "Pair of aces"),
    ("50-40-9-6-4-2-1", "50-30-7-6-5-2-1", "50-40-8-5-4-3-1", "50-40-8-6-4-2-1"),
    partial(_shipped_ways, "aces-up"),
    _ACES_UP,
    fold_rule_varies=True,
)
BAD_BEAT = SideBet(
    "bad-beat",
    "Bad Beat",
    "Pays on the losing hand, the player’s or the dealer’s. Ties lose. These figures assume that "
    "the hands are always compared.",
    _NAMES,
    ("25000-10000-100-25-15-4",),
    partial(_shipped_ways, "bad-beat"),
    _BAD_BEAT,
    Basis.BEATEN_HAND,
    fold_rule_varies=True,
)
