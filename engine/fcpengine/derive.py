"""`python -m fcpengine.derive [GAME...] [TABLE...]` writes the shipped tables afresh."""

import json
import sys
from collections.abc import Callable, Iterator
from functools import partial, reduce
from itertools import combinations
from operator import add
from typing import Any

import numpy as np

import fcpresources
from fcpengine.auditing.evidence.unseen_hands import lines_text
from fcpengine.auditing.trials import evidence_text
from fcpengine.cards import DECK, masks_of
from fcpengine.cycle import cycle_strategies, run_cycle
from fcpengine.cycle.run import best_play
from fcpengine.decision import decide_many
from fcpengine.game import Game
from fcpengine.games import GAMES
from fcpengine.reads import ReadKind, read_of
from fcpengine.rules import Counts
from fcpengine.shipped import CARDS, CYCLES, EVIDENCE, LINES, WORTH, table_file
from fcpengine.simulation.dealing import deal_rounds
from fcpengine.simulation.worth import usual_sights, worth_text
from fcpengine.steps import finish
from fcpengine.strategy.card import StrategyCard, card_file
from fcpengine.strategy.derivation import derive

_DEVIATION_SAMPLE = 2_000_000


def best_entry(game: Game, known: int) -> dict[str, Any]:
    tally = finish(run_cycle(game, known))
    if game.cycle:  # too slow to solve deal by deal, and no published figure needs it
        return tally.as_json()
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
    strengths, masks, tallies = game.counter().strengths(players), masks_of(players), []
    for read in dict.fromkeys(read_of(card, kind) for card in DECK):
        sums = np.zeros((len(Counts._fields), len(players)), np.int64)
        for card in read.cards:
            rows = np.flatnonzero(masks >> card & 1 == 0)
            found = decide_many(players[rows], np.full((len(rows), 1), card), game=game)
            sums[:, rows] += np.broadcast_arrays(*found.counts)
        tallies.append(best_play(game, strengths, Counts(*sums), 1))
    return reduce(add, tallies).as_json()


def cycles_text(game: Game) -> str:
    counted = [name for name in game.playbook.fixed if name in cycle_strategies(game)]
    tables = {
        "best": [best_entry(game, known) for known in game.exposures],
        "fixed": {name: fixed_entry(game, name) for name in counted},
        "reads": {kind: read_entry(game, kind) for kind in game.solved_reads},
    }
    if game.flashed_views:
        tables["flashed"] = {
            f"{known} {flash}": finish(run_cycle(game, known, flashed=flash)).as_json()
            for known, flash in game.flashed_views
        }
    return json.dumps(tables).replace('{"completions"', '\n{"completions"') + "\n"


def shipped_blanks(game: Game) -> list[StrategyCard]:
    blank, book = partial(StrategyCard.blank, game), game.playbook
    whole = [blank(known, short) for known in book.card_exposures for short in (False, True)]
    glimpses = [blank(x.known, partial=x.partial) for x in usual_sights(game) if x.partial]
    boards = [blank(known, flashed=flash) for known, flash in game.flashed_views]
    return list(dict.fromkeys(whole + glimpses + boards))


def writers_of(game: Game) -> dict[str, Callable[[Game], str]]:
    """Of each table but the cards. A later one may read an earlier."""
    lines = {} if game.board_cards else {LINES: lines_text}
    others = {EVIDENCE: evidence_text, WORTH: worth_text}
    return {CYCLES: cycles_text, **game.own_tables, **lines, **others}


def files_of(game: Game, table: str) -> Iterator[tuple[str, str]]:
    """The name and the text of each."""
    if table == CARDS:
        for blank in shipped_blanks(game):
            yield card_file(blank), finish(derive(blank)).as_json()
    else:
        yield table_file(game.key, table), writers_of(game)[table](game)


def main(words: list[str]) -> None:
    """With no game named, all of them; and likewise the tables, which each game must have."""
    for game in [GAMES[word] for word in words if word in GAMES] or GAMES.values():
        tables = list(writers_of(game))
        tables.insert(tables.index(EVIDENCE), CARDS)
        for table in [word for word in words if word not in GAMES] or tables:
            for name, text in files_of(game, table):
                path = fcpresources.path(name)
                path.parent.mkdir(exist_ok=True)
                path.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main(sys.argv[1:])
