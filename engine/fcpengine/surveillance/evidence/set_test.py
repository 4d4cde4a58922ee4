"""The set test: did the play follow *which* cards the dealer held?

An honest player's action says nothing about the hole cards, given his own and the up-card. So

    m(action | the real hole cards) / the mean of m over all that were possible

averages exactly 1 for any model m. Whether a hand is seen may depend on how it ended, so a hand
with a gap gets the least factor that any completion could give, or less.

There is a model for each grain of record: cards, ranks, and the names of hands. Each is applied to
every hand, since a choice made hand by hand could follow the results too.
"""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from fcpengine.arrays import Floats, Ints
from fcpengine.surveillance.evidence import calls, name_test
from fcpengine.surveillance.evidence.completions import every_completion
from fcpengine.surveillance.evidence.flush_bounds import Plays
from fcpengine.surveillance.evidence.memo import HANDS_KEPT
from fcpengine.surveillance.evidence.models import Models
from fcpengine.surveillance.record import Holding

GRAINS = CARDS, RANKS, NAMES = range(3)
# Beyond these, a hand takes the floor. Each completion of the first kind is a count of its own.
_MOST_HANDS, _MOST_HOLES = 4, 2500


class Scored(NamedTuple):
    logs: Floats  # [grain, action, size, style]
    is_whole: tuple[bool, ...]  # [grain]: there is no gap at that grain
    is_counted: bool  # at some grain, so that it is not at the floor in all


def score(models: Models, mine: Holding, dealer: Holding) -> Scored:
    up, holes = dealer.reads[: models.game.up_cards], dealer.reads[models.game.up_cards :]
    in_no_order = sorted(holes, key=lambda read: (read.kind, read.value) if read else ("", 0))
    return _score(models, mine, dealer._replace(reads=(*up, *in_no_order)))


@lru_cache(maxsize=HANDS_KEPT)
def _score(models: Models, mine: Holding, dealer: Holding) -> Scored:
    found = (
        _by_cards(models, mine, dealer),
        _by_ranks(models, mine, dealer),
        name_test.least_factors(models, mine, dealer),
    )
    floors = (_floor(models), _floor(models), name_test.floor(models))
    factors = [floor if own is None else own for own, floor in zip(found, floors, strict=True)]
    has_cards = mine.cards is not None and dealer.cards is not None
    is_whole = (has_cards and found[CARDS] is not None, *(own is not None for own in found[1:]))
    return Scored(np.log(factors), is_whole, any(own is not None for own in found))


@cache
def _floor(models: Models) -> Floats:
    """No view calls for the action, though nearly any other hole cards would have."""
    never = np.zeros((len(models.game.actions), len(models.sizes)))
    return models.chance(never, never) / models.chance(never + 1, never)


def _by_cards(models: Models, mine: Holding, dealer: Holding) -> Floats | None:
    game = models.game
    up, holes = dealer.reads[: game.up_cards], dealer.reads[game.up_cards :]
    known_holes = tuple(read.value for read in holes if read and not read.is_partial)
    starts = every_completion(models, (*mine.reads, *up), _MOST_HANDS, known_holes)
    least = []
    for start in [] if starts is None else starts.tolist():
        dealt = every_completion(models, holes, _MOST_HOLES, start)
        if dealt is None:
            return None
        if len(dealt):
            called = calls.for_any_holes(models, (tuple(start),))
            least.append(card_factors(models, called, dealt).min(axis=0))
    return np.asarray(np.min(least, axis=0)) if least else None


def _by_ranks(models: Models, mine: Holding, dealer: Holding) -> Floats | None:
    own, theirs, up = mine.ranks, dealer.ranks, models.game.up_cards
    if own is None or theirs is None or np.bincount(own + theirs).max() > 4:
        return None
    called = calls.for_any_ranks(models, ((*sorted(own), *theirs[:up]),))
    return np.asarray(rank_factors(models, called, np.array([theirs[up:]]))[0])


def card_factors(models: Models, called: calls.Calls, holes: Ints) -> Floats:
    """[row of `holes`, action, size, style]"""
    real = _shares(models, calls.by_view(models, called, holes))
    real[np.arange(len(holes)), calls.by_outcome(models, called, holes), -1] = 1
    return _ratio(models, real, called)


def rank_factors(models: Models, called: calls.Calls, holes: Ints) -> Floats:
    """The model pays no heed to suits, so it is exact for a record that has none."""
    real = _shares(models, calls.by_view(models, called, holes, by_rank=True))
    return _ratio(models, real, called)


def _shares(models: Models, plays: Plays) -> Floats:
    """From [row, view], the share of views that call for each action: [row, action, size]."""
    calling = plays[:, None] == np.arange(len(models.game.actions))[:, None]
    is_of_size, views = _views_by_size(models)
    return np.asarray(calling @ is_of_size / views)


@cache
def _views_by_size(models: Models) -> tuple[Floats, Floats]:
    is_of_size = np.eye(len(models.sizes))[models.size_of_view]
    return is_of_size, np.maximum(is_of_size.sum(axis=0), 1)


def _ratio(models: Models, real: Floats, called: calls.Calls) -> Floats:
    is_blind = np.eye(len(models.game.actions))[called.blind, :, None]
    return models.chance(real, is_blind) / models.chance(called.usual, is_blind)
