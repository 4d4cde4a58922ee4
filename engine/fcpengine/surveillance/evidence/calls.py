"""The play that every possible sight of the hole cards calls for."""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from fcpengine.arrays import Floats, Ints
from fcpengine.cards import Cards, mask_of, masks_of
from fcpengine.rules import Counts, Outcome
from fcpengine.surveillance.evidence import subsets
from fcpengine.surveillance.evidence.completions import unsuited
from fcpengine.surveillance.evidence.flush_bounds import UNSETTLED, Plays, settled_plays
from fcpengine.surveillance.evidence.hands import Hands, rows_at
from fcpengine.surveillance.evidence.models import Models

_OUTCOMES = list(Outcome)
# A row for each outcome.
_SURE = Counts(1, *np.array([[1, 1, 0, 0], [0, 0, 1, 0], [1, 0, 0, 0]])[..., None])
# Each rank starts at another suit, so stand-ins are suited about as often as real cards.
_STAND_INS = np.array([[4 * rank + (rank + step) % 4 for step in range(4)] for rank in range(13)])


class Calls(NamedTuple):
    """Plays are places among the game's actions."""

    hands: Hands
    tables: list[Plays]  # for each size of view: [hand, set of cards or of ranks]
    usual: Floats  # [hand, action, size]: how often each is called for
    blind: Ints  # [hand]: on the up-card alone


@lru_cache(maxsize=16)
def for_any_holes(models: Models, starts: tuple[Cards, ...]) -> Calls:
    """Each start is a player's cards and then the up-card."""
    players, ups = np.hsplit(np.array(starts), [models.game.player_cards])
    hands = Hands.of(models, players, ups)
    gone = masks_of(players) | masks_of(ups) | ~mask_of(models.deck)
    tables, usual = [], np.zeros((len(players), len(models.game.actions), len(models.sizes)))
    for place, size in enumerate(models.sizes[:-1]):
        possible = np.stack([_masks(size) & cards == 0 for cards in gone])
        plays = settled_plays(models, hands, size, possible)
        unsettled = np.flatnonzero(possible & (plays == UNSETTLED))
        hand, holes = np.divmod(unsettled, plays.shape[1])
        seen = hands.seeing(hand, rows_at(subsets.of_cards(size).rows, holes))
        plays.put(unsettled, models.plays(*seen))
        for action in range(usual.shape[1]):
            usual[:, action, place] = [*map(np.count_nonzero, possible & (plays == action))]
        tables.append(plays)
    counts = models.outcomes(*hands)
    for told, ways in zip(_if_told(models, hands), counts.by_outcome.values(), strict=True):
        usual[np.arange(len(told)), told, -1] += ways
    return Calls(hands, tables, usual / usual.sum(axis=1, keepdims=True), models.plays(*hands))


@lru_cache(maxsize=1000)
def for_any_ranks(models: Models, starts: tuple[tuple[int, ...], ...]) -> Calls:
    """With cards that stand in for their ranks. The last size stays 0: ranks do not say who won."""
    ranks, up_ranks = np.hsplit(np.array(starts), [models.game.player_cards])
    players, each = np.array([*map(unsuited, ranks.tolist())]), np.arange(len(ranks))
    gone, ups = masks_of(players)[:, None, None] >> _STAND_INS & 1, np.empty_like(up_ranks)
    for place, rank in enumerate(up_ranks.T):
        first = gone[each, rank].argmin(axis=1)
        ups[:, place], gone[each, rank, first] = _STAND_INS[rank, first], 1
    hands = Hands.of(models, players, ups)
    stand_ins = np.take_along_axis(_STAND_INS[None], gone.argsort(kind="stable"), axis=2)
    left = (4 - gone.sum(axis=2)) * np.bincount(models.ranks, minlength=13)
    choices = np.maximum(left[..., None] - np.arange(4), 0) / np.arange(1, 5)

    actions = np.arange(len(models.game.actions))[:, None]
    tables, usual = [], np.zeros((len(ranks), len(actions), len(models.sizes)))
    for place, size in enumerate(models.sizes[:-1]):
        ways = choices.reshape(len(ranks), -1).take(_slots(size).T, axis=1).prod(axis=1)
        plays, (hand, sets) = np.zeros(ways.shape, np.int8), ways.nonzero()
        holes = stand_ins.take(rows_at(_slots(size), sets).T + hand * _STAND_INS.size).T
        plays[hand, sets] = models.plays(*hands.seeing(hand, holes))
        called = (ways[:, None] * (plays[:, None] == actions)).sum(axis=2)
        usual[..., place] = called / ways.sum(axis=1, keepdims=True)
        tables.append(plays)
    return Calls(hands, tables, usual, models.plays(*hands))


def by_view(models: Models, calls: Calls, holes: Ints, by_rank: bool = False) -> Plays:
    """[row of `holes`, view]. There is a row for each hand, or any number for a single one."""
    hand, sets = (
        np.arange(len(calls.blind))[:, None],
        subsets.of_ranks if by_rank else subsets.of_cards,
    )
    return np.hstack(
        [
            table[hand, sets(size).number_of(np.sort(holes[:, models.views_of(size)]))]
            for size, table in zip(models.sizes, calls.tables, strict=False)
        ]
    )


def by_outcome(models: Models, calls: Calls, holes: Ints) -> Ints:
    """For the same rows, if he is told the result."""
    game, hand = models.game, np.resize(np.arange(len(calls.blind)), len(holes))
    _, mine, dealers = calls.hands.seeing(hand, holes)
    outcomes = map(game.outcome, mine.tolist(), game.counter().strengths(dealers).tolist())
    return _if_told(models, calls.hands)[[*map(_OUTCOMES.index, outcomes)], hand]


def _if_told(models: Models, hands: Hands) -> Ints:
    """[outcome, hand]"""
    return models.game.best_plays(_SURE, models.game.bonuses(hands.strengths))


@cache
def _masks(size: int) -> Ints:
    return masks_of(subsets.of_cards(size).rows)


@cache
def _slots(size: int) -> Ints:
    """Each set of ranks, as places in a table of [rank, how many like it come before]."""
    ranks = subsets.of_ranks(size).rows
    earlier = np.tril(ranks[:, :, None] == ranks[:, None, :], -1).sum(axis=2)
    return np.asfortranarray(4 * ranks + earlier)
