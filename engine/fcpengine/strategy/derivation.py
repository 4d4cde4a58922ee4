"""Deriving a game's strategy cards, and their maps and examples, from the exact engine.

The game fits a card to the exact cost of each action on many deals: all that there are, or else a
seeded sample. What the card gives up is then measured by playing it, on other deals if they were
sampled.
"""

import json
from dataclasses import replace
from itertools import combinations
from math import comb
from typing import Any

import numpy as np

from fcpengine.arrays import Floats, Ints
from fcpengine.cards import DECK, masks_of
from fcpengine.decision import decide_many
from fcpengine.game import Game
from fcpengine.playbook import Deals
from fcpengine.reads import ReadKind
from fcpengine.simulation.dealing import Batch, batches, deal_rounds
from fcpengine.steps import in_parallel
from fcpengine.strategy.beside import sample_row_gains
from fcpengine.strategy.card import StrategyCard
from fcpengine.strategy.example_search import choose_examples
from fcpengine.strategy.glimpses import glimpse_card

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


def draw_map(card: StrategyCard, deals: Deals) -> list[Any]:
    """Each column as a `MapColumn` is stored."""
    game, book = card.game, card.game.playbook
    shown, rows_met = book.features(deals.players, deals.seen), card.row_for(*deals[:2])
    all_costs = deals.costs if card.seen_as is ReadKind.CARD else _costs_by_row(deals, rows_met)
    kinds = np.searchsorted([kind.end for kind in book.map_hands], deals.strengths, side="right")
    fewest = _FEWEST_IN_A_MAP_CELL if deals.weights is None else 1

    def cell(rows: Ints) -> tuple[int, int] | None:
        if len(rows) < fewest:
            return None
        costs, weights = all_costs[rows], None if deals.weights is None else deals.weights[rows]
        # Where folding does no better than playing, a bonus hand plays; so does its cell.
        means = np.average(costs, axis=0, weights=weights)
        first = int(game.bonuses(deals.strengths[rows]).all())
        action = first + int(means[first:].argmin())
        return action, round(100 * float(np.average(costs[:, action] == 0, weights=weights)))

    def column(rows: Ints) -> tuple[Any, ...]:
        lines = np.sort(card.lines(deals.players[rows], deals.seen[rows])[:, 1:-1], axis=0)
        cells = [cell(rows[kinds[rows] == kind]) for kind in range(len(book.map_hands))]
        return lines[len(lines) // 2].tolist(), bool((lines[0] == lines[-1]).all()), cells

    columns = []
    for place, row in enumerate(card.rows):
        here = np.flatnonzero(rows_met == place)
        ranks = np.min([line.moves_with(shown)[here] for line in row.thresholds], axis=0)
        for rank in np.unique(ranks).tolist():
            columns.append((place, rank, *column(here[ranks == rank])))
    return columns


def _costs_by_row(deals: Deals, rows: Ints) -> Floats:
    """For a player who can tell no more of the dealer's cards than their row."""
    alike = np.unique([masks_of(deals.players), rows], axis=1, return_inverse=True)[1].ravel()
    means = np.stack([np.bincount(alike, each) / np.bincount(alike) for each in deals.costs.T], 1)
    return np.asarray((means - means.min(axis=1, keepdims=True)).round(12)[alike])


def derive(game: Game) -> str:
    cards, maps, examples, gains = [], {}, {}, {}
    for known in game.playbook.card_exposures:
        deals = deals_for(game, known, FITTING_SEED)
        shorts = (False, True) if known == game.playbook.short_card_known else (False,)
        fitted = [fit(game, deals, short) for short in shorts]
        is_glimpsed = ReadKind.PIP in game.solved_reads and known == game.up_cards + 1
        for card in [*fitted, glimpse_card(game)] if is_glimpsed else fitted:
            maps[card.key] = draw_map(card, deals)
            examples[card.key] = [each.as_json() for each in choose_examples(card)]
            gains[card.key] = sample_row_gains(card)
        deals = deals_for(game, known, MEASURING_SEED)
        cards += [json.dumps(measure(card, deals).as_json()) for card in fitted]
    named = {"maps": maps, "examples": examples, "gains": gains}
    parts = [f'"{name}": {{\n{_a_line_each(tables)}\n}}' for name, tables in named.items()]
    return '{{"cards": [\n{}\n], {}}}\n'.format(",\n".join(cards), ", ".join(parts))


def _a_line_each(tables: dict[str, list[Any]]) -> str:
    return ",\n".join(f'"{key}": {json.dumps(table)}' for key, table in tables.items())
