"""Deriving a game's strategy cards and maps from the exact engine.

The game fits a card to the exact cost of each action on many deals: all that there are, or else a
seeded sample. What the card gives up is then measured by playing it, on other deals if they were
sampled.
"""

import json
from dataclasses import replace
from itertools import combinations
from math import comb

import numpy as np

from fcpengine.arrays import Floats, Ints
from fcpengine.cards import DECK, masks_of
from fcpengine.decision import decide_many
from fcpengine.game import Game
from fcpengine.playbook import Deals
from fcpengine.simulation.dealing import Batch, batches, deal_rounds
from fcpengine.steps import in_parallel
from fcpengine.strategy.card import StrategyCard

FITTING_SEED, MEASURING_SEED = 1, 2
DEALS = 5_000_000
_FEWEST_IN_A_MAP_CELL = 10  # of a sample


def deals_for(game: Game, known: int, seed: int) -> Deals:
    players, weights = game.counter().hand_classes()
    if len(players) * comb(len(DECK), known) > DEALS:
        return sample(game, known, seed, DEALS)
    seen = np.array(list(combinations(DECK, known)), np.int64)
    row, column = np.nonzero(masks_of(players)[:, None] & masks_of(seen) == 0)
    return Deals(*_costed(game, players[row], seen[column]), weights[row])


def sample(game: Game, known: int, seed: int, count: int) -> Deals:
    def deal(batch: Batch) -> tuple[Ints, Ints, Ints, Floats]:
        rounds = deal_rounds(game, *batch)
        return _costed(game, rounds.players, rounds.dealers[:, :known])

    parts = zip(*in_parallel(deal, batches(seed, count, 100_000)), strict=True)
    players, seen, strengths, costs = map(np.concatenate, parts)
    return Deals(players, seen, strengths, costs, None)


def _costed(game: Game, players: Ints, seen: Ints) -> tuple[Ints, Ints, Ints, Floats]:
    ev = decide_many(players, seen, game=game).ev
    return players, seen, game.counter().strengths(players), ev.max(1, keepdims=True) - ev


def fit(game: Game, deals: Deals, short: bool = False) -> StrategyCard:
    return StrategyCard(game, deals.seen.shape[1], short, tuple(game.playbook.fit(deals, short)))


def measure(card: StrategyCard, deals: Deals) -> StrategyCard:
    """The exact edge is known, so only the small cost of the card's errors has to be sampled."""
    players, seen, strengths, costs, weights = deals
    cost = costs[np.arange(len(costs)), card.play(players, strengths, seen)]
    error = float(cost.std()) / len(cost) ** 0.5 if weights is None else 0.0
    gives_up = float(np.average(cost, weights=weights))
    return replace(card, gives_up=round(gives_up, 7), standard_error=round(error, 7))


def draw_map(game: Game, deals: Deals) -> list[list[tuple[int, int] | None]]:
    book = game.playbook
    shown = book.features(deals.players, deals.seen)
    kinds = np.searchsorted([kind.end for kind in book.map_hands], deals.strengths, side="right")
    fewest = _FEWEST_IN_A_MAP_CELL if deals.weights is None else 1

    def cell(rows: Ints) -> tuple[int, int] | None:
        if len(rows) < fewest:
            return None
        costs, weights = deals.costs[rows], None if deals.weights is None else deals.weights[rows]
        # Where folding does no better than playing, a bonus hand plays; so does its cell.
        means = np.average(costs, axis=0, weights=weights)
        first = int(game.bonuses(deals.strengths[rows]).all())
        action = first + int(means[first:].argmin())
        return action, round(100 * float(np.average(costs[:, action] == 0, weights=weights)))

    columns = [
        np.flatnonzero(each.pattern.fits(shown)) for each in book.map_columns(deals.seen.shape[1])
    ]
    return [
        [cell(rows[kinds[rows] == kind]) for rows in columns] for kind in range(len(book.map_hands))
    ]


def derive(game: Game) -> str:
    cards, maps = [], {}
    for known in game.playbook.card_exposures:
        deals = deals_for(game, known, FITTING_SEED)
        shorts = (False, True) if known == game.playbook.short_card_known else (False,)
        fitted = [fit(game, deals, short) for short in shorts]
        maps[known] = draw_map(game, deals)
        deals = deals_for(game, known, MEASURING_SEED)
        cards += [json.dumps(measure(card, deals).as_json()) for card in fitted]
    lines = ",\n".join(f'"{known}": {json.dumps(cells)}' for known, cells in maps.items())
    return '{"cards": [\n' + ",\n".join(cards) + '\n], "maps": {\n' + lines + "\n}}\n"
