"""How a hand that nobody saw would have been played, for each sight of the dealer's cards.

A shipped table has the weakest hand that makes each raise against those cards, and how many hands
are weaker than each strength. Both ignore that no card is in two hands, so it is an estimate.
"""

import json
from functools import cache
from typing import NamedTuple

import numpy as np

from fcpengine.arrays import Floats, Ints
from fcpengine.auditing.evidence.completions import hands_within
from fcpengine.auditing.evidence.models import Models, models_of
from fcpengine.counting.card_sets import cards_in, least_alike, suit_classes
from fcpengine.game import Game
from fcpengine.once import once
from fcpengine.shipped import LINES, shipped


class _Table(NamedTuple):
    classes: Ints  # of the dealer's seen cards, of all sizes, in rising order
    ends: Ints  # [class, action]: the strength at which it begins, and last one past the best
    weaker: Floats  # [strength]: the share of the player's hands


def chances(models: Models, strengths: range | None, dealers: Ints, paid_from: Ints) -> Floats:
    """[lost or paid, action, view], with one more view for no hole card, summed over `dealers`.

    The player's hand is of those `strengths`, and is paid from that strength up.
    """
    table = _table(models)
    seen = least_alike((1 << dealers) @ _seen_in_each_view(models))
    ends = table.ends[table.classes.searchsorted(seen)]
    if strengths is not None:
        ends = ends.clip(strengths.start, strengths.stop)
    line = paid_from[:, None, None]
    below = table.weaker[np.stack([np.minimum(ends, line), np.maximum(ends, line)])].sum(axis=1)
    return np.asarray(below[..., 1:] - below[..., :-1]).transpose(0, 2, 1)


def lines_text(game: Game) -> str:
    """The shipped table."""
    models, top = models_of(game), len(game.hands.values)
    _, strengths, weights = hands_within(models, range(top))
    table = {"hands": np.bincount(strengths, weights, top).astype(int).tolist()}
    for size in _sizes(models):
        seen = cards_in(suit_classes(size).masks)
        lines = [_weakest(models, seen, play) for play in range(1, len(models.actions))]
        table[str(size)] = np.transpose(lines).ravel().tolist()
    return json.dumps(table, separators=(",", ":")).replace("],", "],\n") + "\n"


def _weakest(models: Models, seen: Ints, play: int) -> Ints:
    """For each row, by halving: the least strength that calls for that play or a bolder one."""
    game = models.game
    low, high = np.zeros(len(seen), np.int64), np.full(len(seen), len(game.hands.values) - 1)
    while (low < high).any():
        middle = (low + high) // 2
        plays = game.best_plays(models.counts(seen[:, :0], middle, seen), game.bonuses(middle))
        low, high = np.where(plays >= play, [low, middle], [np.minimum(middle + 1, high), high])
    return low


def _sizes(models: Models) -> list[int]:
    return [models.game.up_cards + size for size in (0, *models.sizes)]


@once
def _table(models: Models) -> _Table:
    table, sizes = shipped(models.game.key, LINES), _sizes(models)
    classes = np.concatenate([suit_classes(size).masks for size in sizes])
    lines = np.concatenate([table[str(size)] for size in sizes]).reshape(len(classes), -1)
    ends = np.pad(lines, [(0, 0), (1, 1)], constant_values=(0, len(table["hands"])))
    weaker, order = np.cumsum([0, *table["hands"]]), classes.argsort()
    return _Table(classes[order], ends[order], weaker / weaker[-1])


@cache
def _seen_in_each_view(models: Models) -> Ints:
    """[place among the dealer's cards, view]"""
    up, places = models.game.up_cards, range(models.game.dealer_cards)
    views = [*models.views, ()]
    return np.array([[x < up or x - up in view for view in views] for x in places], np.int64)
