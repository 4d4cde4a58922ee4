"""The shipped full cycles, which give every exact edge at once."""

import math
from functools import lru_cache

from fcpengine.cycle.tally import Tally
from fcpengine.game import Game
from fcpengine.published import Published
from fcpengine.reads import ReadKind
from fcpengine.shipped import CYCLES, shipped
from fcpengine.streets import BoardFlash


def solved_views(game: Game) -> list[tuple[int, BoardFlash | None]]:
    """What `exact_tally` has: so many whole cards known, and any card of the board."""
    views = [*((known, None) for known in game.exposures), *game.flashed_views]
    return sorted(views, key=lambda view: view[0])


def exact_tally(game: Game, known: int, flashed: BoardFlash | None = None) -> Tally:
    cycles = shipped(game.key, CYCLES)
    if flashed is None:
        return Tally.from_json(game, cycles["best"][known])
    game.check_flash(known, flashed)
    return Tally.from_json(game, cycles["flashed"][f"{known} {flashed}"])


def fixed_tally(game: Game, strategy: str) -> Tally:
    """Of one of the game's fixed strategies, which take no notice of the dealer's cards."""
    return Tally.from_json(game, shipped(game.key, CYCLES)["fixed"][strategy])


def read_tally(game: Game, kind: ReadKind) -> Tally:
    """Of best play on one hole card, seen in one of the game's `solved_reads`."""
    return Tally.from_json(game, shipped(game.key, CYCLES)["reads"][kind])


@lru_cache(maxsize=256)
def exact_edge(game: Game, known: int, flashed: BoardFlash | None = None) -> float:
    return exact_tally(game, known, flashed).edge


def solved_edge(
    game: Game,
    known: int,
    partial: tuple[ReadKind, ...] = (),
    flashed: BoardFlash | None = None,
) -> float | None:
    """The exact edge of best play, or None for a view that has not been solved."""
    if not partial and (known, flashed) in solved_views(game):
        return exact_edge(game, known, flashed)
    if partial and known == game.up_cards + 1 and partial[0] in game.solved_reads:
        return read_tally(game, partial[0]).edge
    return None


def published_error(game: Game, figure: Published) -> float | None:
    """A sample averaged each starting hand's exact EV, so only that EV's spread is noise."""
    return ev_deviation(game, figure.known) / math.sqrt(figure.hands) if figure.hands else None


def ev_deviation(game: Game, known: int) -> float:
    """How much the EV of best play varies from deal to deal, to two places, at the usual bonus."""
    return float(shipped(game.key, CYCLES)["best"][known]["ev_deviation"])
