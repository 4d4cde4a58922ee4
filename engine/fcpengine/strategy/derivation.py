"""Deriving a strategy card, with its examples and its map, from the exact engine.

It is fitted to the exact cost of each action on many deals: all that there are, or else a seeded
sample. What it gives up is then measured by playing it, on other deals if they were sampled.
Where a game states its rows, they are only priced and given examples.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from itertools import combinations
from math import comb
from typing import TypeVar

import numpy as np

from fcpengine.arrays import Floats, Ints
from fcpengine.cards import DECK, masks_of
from fcpengine.decision import decide_dealt
from fcpengine.game import Game
from fcpengine.simulation.dealing import Batch, batches, deal_rounds
from fcpengine.steps import Progress, Steps, finish, in_parallel, portion
from fcpengine.strategy.beside import row_gains
from fcpengine.strategy.card import StrategyCard
from fcpengine.strategy.example_search import choose_examples
from fcpengine.strategy.fitting import Fitter
from fcpengine.strategy.mapping import draw_map
from fcpengine.strategy.pricing import price, stated_gains
from fcpengine.strategy.savings import Deals
from fcpengine.strategy.stated_examples import stated_examples

Result = TypeVar("Result")

_FITTING_SEED, _MEASURING_SEED = 1, 2
_DEALS, _DEALS_FOR_GLIMPSES, _BATCH = 5_000_000, 2_500_000, 100_000


def derive(blank: StrategyCard) -> Steps[StrategyCard]:
    """The same blank always gives the same card."""
    yield Progress(0)
    if stated := blank.game.playbook.stated:
        card = replace(blank, rows=stated.rows(blank.known, blank.flashed))
        card = yield from price(card, _MEASURING_SEED)
        return replace(card, examples=tuple(stated_examples(card)), gains=stated_gains(card))
    fitter = Fitter(blank)
    yield from portion(_over_deals(blank, _FITTING_SEED, fitter.sums, fitter.add), 0, 0.45)
    card = replace(blank, rows=(yield from portion(fitter.rows(), 0.45, 0.6)))
    card = yield from portion(measure(card, _MEASURING_SEED), 0.6, 0.85)
    examples = []
    for example in choose_examples(card):
        examples.append(example)
        yield Progress(0.85 + 0.15 * len(examples) / len(card.rows))
    columns = () if card.partial else draw_map(card, _all_deals(card))
    return replace(card, examples=tuple(examples), gains=row_gains(card), columns=columns)


def measure(card: StrategyCard, seed: int, count: int | None = None) -> Steps[StrategyCard]:
    """The exact edge is known, so only the small cost of the card's errors has to be sampled."""
    found: list[Floats] = []
    yield from _over_deals(card, seed, partial(_cost_moments, card), found.append, count)
    deals, total, squares = np.sum(found, axis=0).tolist()
    gives_up = total / deals
    error = 0.0 if _can_count(card) else ((squares / deals - gives_up**2) / deals) ** 0.5
    return replace(card, gives_up=round(gives_up, 7), standard_error=round(error, 7))


def _cost_moments(card: StrategyCard, deals: Deals) -> Floats:
    players, seen, strengths, costs, weights = deals
    cost = costs[np.arange(len(costs)), card.play(players, strengths, seen)]
    moments = np.array([np.ones(len(cost)), cost, cost**2])
    return np.asarray((moments if weights is None else moments * weights).sum(axis=1))


def _over_deals(
    card: StrategyCard,
    seed: int,
    work: Callable[[Deals], Result],
    take: Callable[[Result], object],
    count: int | None = None,
) -> Steps[None]:
    """`work` is done on every core, a batch at a time, and `take` on the caller's thread."""
    if _can_count(card):
        take(work(_every_deal(card.game, card.known)))
        return
    count = count or (_DEALS_FOR_GLIMPSES if card.partial else _DEALS)
    results: Iterable[Result] = in_parallel(
        lambda batch: work(_sample(card.game, card.known, batch)), batches(seed, count, _BATCH)
    )
    for done, result in enumerate(results, 1):
        take(result)
        yield Progress(min(done * _BATCH / count, 1))


def _all_deals(card: StrategyCard) -> Deals:
    parts: list[Deals] = []
    finish(_over_deals(card, _FITTING_SEED, lambda deals: deals, parts.append))
    players, seen, strengths, costs = (np.concatenate([x[at] for x in parts]) for at in range(4))
    return Deals(players, seen, strengths, costs, parts[0].weights)


def _can_count(card: StrategyCard) -> bool:
    """Sets of cards have no order, so they cannot say which of several is the glimpsed one."""
    classes, _ = card.game.counter().hand_classes()
    is_few = len(classes) * comb(len(DECK), card.known) <= _DEALS
    return is_few and (card.known == 1 or not card.partial)


def _every_deal(game: Game, known: int) -> Deals:
    players, weights = game.counter().hand_classes()
    seen = np.array(list(combinations(DECK, known)), np.int64)
    row, column = np.nonzero(masks_of(players)[:, None] & masks_of(seen) == 0)
    return _costed(game, players[row], seen[column], weights[row])


def _sample(game: Game, known: int, batch: Batch) -> Deals:
    rounds = deal_rounds(game, *batch)
    return _costed(game, rounds.players, rounds.dealers[:, :known], None)


def _costed(game: Game, players: Ints, seen: Ints, weights: Ints | None) -> Deals:
    ev = decide_dealt(game, players, seen, seen[:, :0]).ev
    costs = ev.max(axis=1, keepdims=True) - ev
    return Deals(players, seen, game.counter().strengths(players), costs, weights)
