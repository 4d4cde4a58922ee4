"""Did the play follow *which* cards the dealer held? That question has two factors.

An honest player's action says nothing about the hole cards, given his own and the up-card. That is
still so once the result is known, and whatever was then written down for the action. So for any
model m of a player who sees cards,

    same result = m(action | the real hole cards) / its mean over those that end the hand alike

averages exactly 1, however the record depends on results. A fold counts as it would have ended.

    results = that mean / the mean of m over all hole cards

averages 1 only if every hand is there, with its action as it was made.
"""

from functools import cache
from itertools import combinations
from typing import NamedTuple

import numpy as np

from fcpengine.arrays import Flags, Floats, Ints
from fcpengine.auditing.evidence.completions import every_completion
from fcpengine.auditing.evidence.models import Models
from fcpengine.auditing.record import Holding
from fcpengine.cards import DECK, mask_of, masks_of
from fcpengine.rules import Counts, Outcome

_MOST_COMPLETIONS = 2500  # of the hole cards; past that, a bound stands in for their least factor
_CERTAIN = Counts(1, *np.array([[1, 1, 0, 0], [0, 0, 1, 0], [1, 0, 0, 0]])[..., None])  # by outcome
_OUTCOMES = list(_CERTAIN.by_outcome)


class SetFactors(NamedTuple):
    """Logs. A size is a place in `Models.set_sizes`."""

    same_result: Floats  # [..., size, style], for the action as it is recorded
    results: Floats  # [..., action, size, style], for each that it may have been


class _Sights(NamedTuple):
    """What every possible sight of the hole cards calls for, for some hands with their up-cards."""

    plays: list[Ints]  # for each size but the last: [hand, card, ...], the cards in rising order
    by_outcome: Floats  # [hand, outcome, action, size]: the share of sights that call for it
    overall: Floats  # [hand, action, size]
    blind: Ints  # [hand]: the play on the up-card alone


def of_whole_deals(models: Models, players: Ints, dealers: Ints, recorded: Flags) -> SetFactors:
    """For each row. `recorded[row, action]` marks the actions that the record allows."""
    sights = _sights(models, players, dealers[:, : models.game.up_cards])
    return _of_deals(models, sights, np.arange(len(players)), players, dealers, recorded)


def with_a_gap(models: Models, mine: Holding, dealer: Holding, recorded: Flags) -> SetFactors:
    """For a hand in which some card is missing.

    The player's own cards are mucked or shown by how his hand ended, which the same-result factor
    allows for: without them it is 1. A gap in the dealer's cards may depend on those very cards,
    so the hand gets the least factor that any completion could give.
    """
    up_cards, least = models.game.up_cards, _least_of_all(models)
    if mine.cards is None:
        return least._replace(same_result=np.zeros_like(least.same_result))
    up = Holding(dealer.reads[:up_cards]).cards
    if up is None or set(up) & set(mine.cards):
        return least
    players, ups = np.array([mine.cards]), np.array([up], np.int64)
    sights = _sights(models, players, ups)
    holes = every_completion(models, dealer.reads[up_cards:], _MOST_COMPLETIONS, mine.cards + up)
    if holes is not None and len(holes):
        hand = np.zeros(len(holes), np.int64)
        dealers = np.hstack([ups[hand], holes])
        found = _of_deals(models, sights, hand, players[hand], dealers, recorded[None])
    else:  # for each outcome, no sight calls for the action unless every one does
        usual = sights.by_outcome[0, sights.by_outcome[0].any(axis=(1, 2))]
        found = _factors(
            models, np.floor(usual), usual, sights.overall, sights.blind, recorded[None]
        )
    return SetFactors._make(logs.min(axis=0) for logs in found)


@cache
def _least_of_all(models: Models) -> SetFactors:
    """No sight calls for the action, though nearly any other hole cards would have."""
    never = np.zeros((len(models.game.actions), len(models.set_sizes)))
    logs = np.log(models.chance(never, never) / models.chance(never + 1, never))
    return SetFactors(logs[0], logs)


def _of_deals(
    models: Models, sights: _Sights, hand: Ints, players: Ints, dealers: Ints, recorded: Flags
) -> SetFactors:
    """`hand` says which of the `sights` each deal has."""
    game, holes = models.game, dealers[:, models.game.up_cards :]
    mine, theirs = (game.counter().strengths(cards).tolist() for cards in (players, dealers))
    ends = [
        Outcome.WIN if end is Outcome.TIE and game.ties_win else end
        for end in map(game.outcome, mine, theirs)
    ]
    usual = sights.by_outcome[hand, [*map(_OUTCOMES.index, ends)]]
    real = usual.copy()  # which is right for the last size, being told the result
    for place, (size, plays) in enumerate(zip(models.set_sizes, sights.plays, strict=False)):
        seen = np.sort(holes[:, models.views_of(size)])
        called = plays[hand[:, None], *np.moveaxis(seen, -1, 0)]
        real[..., place] = np.eye(len(game.actions))[called].mean(axis=1)
    return _factors(models, real, usual, sights.overall[hand], sights.blind[hand], recorded)


def _factors(
    models: Models, real: Floats, usual: Floats, overall: Floats, blind: Ints, recorded: Flags
) -> SetFactors:
    """From [row, action, size], the share of sights that call for it: among the real hole cards,
    among those that give the same result, and among all."""
    is_blind = np.eye(len(models.game.actions))[blind, :, None]
    real, usual, overall = (models.chance(shares, is_blind) for shares in (real, usual, overall))
    allowed = recorded[..., None, None]
    same_result = (real * allowed).sum(axis=1) / (usual * allowed).sum(axis=1)
    return SetFactors(np.log(same_result), np.log(usual / overall))


def _sights(models: Models, players: Ints, ups: Ints) -> _Sights:
    """Each sight is weighed by its count of the dealer's hands that end in each way."""
    game, hands, actions = models.game, len(players), len(models.game.actions)
    strengths = game.counter().strengths(players)
    bonuses = game.bonuses(strengths)
    gone = masks_of(players) | masks_of(ups) | ~mask_of(models.deck)
    tables, ways = [], np.zeros((hands, len(_OUTCOMES), actions, len(models.set_sizes)))
    for place, size in enumerate(models.set_sizes[:-1]):
        sets = _sets_of_cards(size)
        hand, which = np.nonzero(masks_of(sets) & gone[:, None] == 0)
        counts = models.outcomes(
            players[hand], strengths[hand], np.hstack([ups[hand], sets[which]])
        )
        plays = game.best_plays(counts, bonuses[hand])
        tables.append(np.zeros((hands, *[len(DECK)] * size), np.int64))
        tables[-1][hand, *sets[which].T] = plays
        for outcome, count in enumerate(counts.by_outcome.values()):
            weights = np.broadcast_to(count, plays.shape)
            totals = np.bincount(hand * actions + plays, weights, hands * actions)
            ways[:, outcome, :, place] = totals.reshape(hands, actions)
    if_told = np.eye(actions)[game.best_plays(_CERTAIN, bonuses).T]
    ways[..., -1] = if_told * ways[..., 0].sum(axis=2, keepdims=True)
    return _Sights(
        tables,
        ways / np.maximum(ways.sum(axis=2, keepdims=True), 1),
        ways.sum(axis=1) / ways.sum(axis=(1, 2))[:, None],
        models.plays(players, strengths, ups, boards=ups[:, :0]),
    )


@cache
def _sets_of_cards(size: int) -> Ints:
    return np.array(list(combinations(DECK, size)))
