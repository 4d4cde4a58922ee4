"""The set test: did the play follow *which* cards the dealer held?

An honest player's action says nothing about the hole cards, given his own and the up-card. So

    m(action | the real hole cards) / the mean of m over all that were possible

averages exactly 1 for any model m. Whether a hand is seen may depend on how it ended, so a hand
with a gap gets the least factor that any completion could give, or less.

There is a model for each grain of record: cards, ranks, and the names of hands. Each is applied to
every hand, since a choice made hand by hand could follow the results too.
"""

from functools import cache, lru_cache
from itertools import combinations, combinations_with_replacement
from typing import NamedTuple

import numpy as np

from fcpengine.arrays import Floats, Ints
from fcpengine.cards import Cards
from fcpengine.rules import Counts, Outcome
from fcpengine.surveillance.evidence import name_test
from fcpengine.surveillance.evidence.completions import every_completion, unsuited
from fcpengine.surveillance.evidence.models import Models
from fcpengine.surveillance.record import Holding

GRAINS = CARDS, RANKS, NAMES = range(3)
# Beyond these, a hand takes the floor. Each completion of the first kind is a count of its own.
_MOST_HANDS, _MOST_HOLES = 4, 2500
_NO_HOLES = np.empty((1, 0), np.int64)
_OUTCOMES = list(Outcome)
_SURE = Counts(1, *np.array([[1, 1, 0, 0], [0, 0, 1, 0], [1, 0, 0, 0]]))  # a row for each outcome


class Scored(NamedTuple):
    logs: Floats  # [grain, action, size, style]
    is_whole: tuple[bool, ...]  # [grain]: there is no gap at that grain
    is_counted: bool  # at some grain, so that it is not at the floor in all


def score(models: Models, mine: Holding, dealer: Holding) -> Scored:
    up, holes = dealer.reads[: models.game.up_cards], dealer.reads[models.game.up_cards :]
    in_no_order = sorted(holes, key=lambda read: (read.kind, read.value) if read else ("", 0))
    return _score(models, mine, dealer._replace(reads=(*up, *in_no_order)))


@lru_cache(maxsize=100_000)  # so that editing one row of a case does not count them all again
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
            player, up_cards = tuple(start[: game.player_cards]), tuple(start[game.player_cards :])
            least.append(_card_factors(models, player, up_cards, dealt).min(axis=0))
    return np.asarray(np.min(least, axis=0)) if least else None


def _card_factors(models: Models, player: Cards, up: Cards, dealt: Ints) -> Floats:
    """[row of `dealt`, action, size, style]"""
    game, is_action = models.game, np.eye(len(models.game.actions))
    rest, tables, usual, blind = _for_any_holes(models, player, up)
    places, real = np.sort(rest.searchsorted(dealt)), []
    for size, plays in zip(models.sizes[:-1], tables, strict=False):
        _, numbers = _subsets(len(rest), size)
        seen = numbers[tuple(np.moveaxis(places[:, models.views_of(size)], -1, 0))]
        real.append(is_action[plays[seen]].mean(axis=1))
    mine, theirs = game.counter().strength(player), game.counter().strengths(_beside(up, dealt))
    outcomes = [_OUTCOMES.index(game.outcome(mine, each)) for each in theirs.tolist()]
    real.append(is_action[tables[-1][outcomes]])
    return _ratio(models, np.stack(real, axis=-1), usual, blind)


@lru_cache(maxsize=16)
def _for_any_holes(
    models: Models, player: Cards, up: Cards
) -> tuple[Ints, list[Ints], Floats, int]:
    """The cards that are left; the best play for each set of them, by size, and last for each
    outcome; how often each action is called for, [action, size]; and the play on the up-card."""
    game, rest = models.game, np.setdiff1d(models.deck, [*player, *up])
    tables = [
        _plays(models, player, up, rest[_subsets(len(rest), size)[0]]) for size in models.sizes[:-1]
    ]
    usual = [np.bincount(plays, minlength=len(game.actions)) / len(plays) for plays in tables]
    strength = np.array([game.counter().strength(player)])
    told = game.best_plays(_SURE, game.bonuses(strength).repeat(len(_OUTCOMES)))
    counts = models.outcomes(np.array([player]), strength, _beside(up, _NO_HOLES))
    ways = np.hstack(list(counts.by_outcome.values()))
    usual.append(np.bincount(told, ways, len(game.actions)) / ways.sum())
    return rest, [*tables, told], np.stack(usual, axis=-1), _blind(models, player, up)


def _by_ranks(models: Models, mine: Holding, dealer: Holding) -> Floats | None:
    """The model pays no heed to suits, so it is exact for a record that has none."""
    game = models.game
    if mine.ranks is None or dealer.ranks is None:
        return None
    if np.bincount(mine.ranks + dealer.ranks).max() > 4:
        return None
    up, holes = dealer.ranks[: game.up_cards], np.sort(dealer.ranks[game.up_cards :])
    tables, usual, blind = _for_any_ranks(models, unsuited(mine.ranks), up)
    real = np.zeros_like(usual)  # the last size stays 0, since ranks do not say who won
    for place, (size, plays) in enumerate(zip(models.sizes, tables, strict=False)):
        called = plays[_rank_sets(size)[2][tuple(holes[models.views_of(size)].T)]]
        real[:, place] = np.bincount(called, minlength=len(real)) / len(called)
    return _ratio(models, real, usual, blind)


@lru_cache(maxsize=1000)
def _for_any_ranks(
    models: Models, player: Cards, up_ranks: tuple[int, ...]
) -> tuple[list[Ints], Floats, int]:
    """The last three of `_for_any_holes`, with cards that stand in for their ranks."""
    free = [[card for card in _turned(rank) if card not in player] for rank in range(13)]
    up = tuple(free[rank].pop(0) for rank in up_ranks)
    left = np.array([len(cards) * (rank in models.ranks) for rank, cards in enumerate(free)])
    stand_ins = np.array([cards + [0] * (4 - len(cards)) for cards in free])
    tables, usual = [], np.zeros((len(models.game.actions), len(models.sizes)))
    for place, size in enumerate(models.sizes[:-1]):
        ranks, earlier, _ = _rank_sets(size)
        ways = (np.maximum(left[ranks] - earlier, 0) / (earlier + 1)).prod(axis=1)
        plays, possible = np.zeros(len(ranks), np.int64), np.flatnonzero(ways)
        plays[possible] = _plays(models, player, up, stand_ins[ranks, earlier][possible])
        usual[:, place] = np.bincount(plays, ways, len(usual)) / ways.sum()
        tables.append(plays)
    return tables, usual, _blind(models, player, up)


def _turned(rank: int) -> list[int]:
    """Each rank starts at another suit, so stand-ins are suited about as often as real cards."""
    return [4 * rank + (rank + step) % 4 for step in range(4)]


def _ratio(models: Models, real: Floats, usual: Floats, blind: int) -> Floats:
    """From the share of views that call for each action: [..., action, size]."""
    is_blind = (np.arange(len(models.game.actions)) == blind)[:, None].astype(np.float64)
    return models.chance(real, is_blind) / models.chance(usual, is_blind)


def _blind(models: Models, player: Cards, up: Cards) -> int:
    return int(_plays(models, player, up, _NO_HOLES)[0])


def _plays(models: Models, player: Cards, up: Cards, holes: Ints) -> Ints:
    strength = models.game.counter().strength(player)
    players = np.broadcast_to(np.array(player), (len(holes), len(player)))
    return models.plays(players, np.full(len(holes), strength), _beside(up, holes))


def _beside(up: Cards, holes: Ints) -> Ints:
    return np.hstack([np.broadcast_to(np.array(up, np.int64), (len(holes), len(up))), holes])


@cache
def _subsets(count: int, size: int) -> tuple[Ints, Ints]:
    subsets = np.array(list(combinations(range(count), size)))
    return subsets, _numbered(subsets, count)


@cache
def _rank_sets(size: int) -> tuple[Ints, Ints, Ints]:
    """With, for each rank in a set, how many like it come before."""
    ranks = np.array(list(combinations_with_replacement(range(13), size)))
    earlier = np.tril(ranks[:, :, None] == ranks[:, None, :], -1).sum(axis=2)
    return ranks, earlier, _numbered(ranks, 13)


def _numbered(rows: Ints, count: int) -> Ints:
    """A table in which a row, used as an index, finds its own number."""
    numbers = np.zeros((count,) * rows.shape[1], np.int64)
    numbers[tuple(rows.T)] = np.arange(len(rows))
    return numbers
