"""`python -m fcpengine.derive [GAME...] [TABLE...]` writes the shipped tables afresh."""

import json
import sys
from functools import reduce
from itertools import combinations
from operator import add
from typing import Any

import numpy as np

import fcpresources
from fcpengine.auditing.trials import evidence_text
from fcpengine.cards import DECK, masks_of
from fcpengine.cycle import run_cycle
from fcpengine.cycle.run import best_play
from fcpengine.decision import decide_many
from fcpengine.game import Game
from fcpengine.games import GAMES, game_named
from fcpengine.reads import ReadKind, read_of
from fcpengine.rules import Counts
from fcpengine.shipped import CYCLES, EVIDENCE, STRATEGY, WORTH, table_file
from fcpengine.simulation.dealing import deal_rounds
from fcpengine.simulation.worth import worth_text
from fcpengine.steps import finish
from fcpengine.strategy.derivation import derive
from fcpengine.strategy.glimpses import best_line

_DEVIATION_SAMPLE = 2_000_000


def best_entry(game: Game, known: int) -> dict[str, Any]:
    tally = finish(run_cycle(game, known))
    rounds = deal_rounds(game, np.random.default_rng(known), _DEVIATION_SAMPLE)
    best = decide_many(rounds.players, rounds.dealers[:, :known], game=game).ev.max(axis=1)
    # Weighted to the true share of each category, since a few spare quads would swamp the rest.
    categories = game.hands.categories_of(game.counter().strengths(rounds.players))
    weights = (tally.played.sum(axis=1) / np.bincount(categories))[categories]
    deviation = np.average((best - tally.edge) ** 2, weights=weights) ** 0.5
    return tally.as_json() | {"ev_deviation": round(float(deviation), 2)}


def fixed_entry(game: Game, strategy: str) -> dict[str, Any]:
    return finish(run_cycle(game, game.up_cards, strategy)).as_json()


def read_entry(game: Game, kind: ReadKind) -> dict[str, Any]:
    """For a game with no up-card: each hand's counts, summed over the cards behind each read.

    Every hand is taken, since renaming suits would change what red and black tell.
    """
    players = np.array(list(combinations(DECK, game.player_cards)), np.int64)
    strengths, masks, tallies, lines = game.counter().strengths(players), masks_of(players), [], {}
    for read in dict.fromkeys(read_of(card, kind) for card in DECK):
        sums = np.zeros((len(Counts._fields), len(players)), np.int64)
        for card in read.cards:
            rows = np.flatnonzero(masks >> card & 1 == 0)
            found = decide_many(players[rows], np.full((len(rows), 1), card), game=game)
            sums[:, rows] += np.broadcast_arrays(*found.counts)
        tallies.append(best_play(game, strengths, Counts(*sums), 1))
        lines[read.text] = best_line(game, strengths, Counts(*sums))
    return reduce(add, tallies).as_json() | {"lines": lines}


def cycles_text(game: Game) -> str:
    tables = {
        "best": [best_entry(game, known) for known in game.exposures],
        "fixed": {name: fixed_entry(game, name) for name in game.playbook.fixed},
        "reads": {kind: read_entry(game, kind) for kind in game.solved_reads},
    }
    return json.dumps(tables).replace('{"completions"', '\n{"completions"') + "\n"


def main(words: list[str]) -> None:
    """With no game named, all of them; and likewise the tables."""
    tables = {CYCLES: cycles_text, STRATEGY: derive, EVIDENCE: evidence_text, WORTH: worth_text}
    games = [game_named(key) for key in [word for word in words if word not in tables] or GAMES]
    for game in games:
        for name in [name for name in tables if name in words] or tables:
            path = fcpresources.path(table_file(game.key, name))
            path.write_text(tables[name](game), encoding="utf-8")


if __name__ == "__main__":
    main(sys.argv[1:])
