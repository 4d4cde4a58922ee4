"""The shipped full cycles, which give every exact edge at once."""

from functools import lru_cache

from fcpengine.cycle.tally import Tally
from fcpengine.game import Game
from fcpengine.reads import ReadKind
from fcpengine.shipped import CYCLES, shipped


def exact_tally(game: Game, known: int) -> Tally:
    return Tally.from_json(game, shipped(game.key, CYCLES)["best"][known])


def fixed_tally(game: Game, strategy: str) -> Tally:
    """Of one of the game's fixed strategies, which take no notice of the dealer's cards."""
    return Tally.from_json(game, shipped(game.key, CYCLES)["fixed"][strategy])


def read_tally(game: Game, kind: ReadKind) -> Tally:
    """Of best play on one hole card, seen in one of the game's `solved_reads`."""
    return Tally.from_json(game, shipped(game.key, CYCLES)["reads"][kind])


@lru_cache(maxsize=256)
def exact_edge(game: Game, known: int) -> float:
    return exact_tally(game, known).edge


def solved_edge(
    game: Game, known: int, exposed: float = 1, partial: tuple[ReadKind, ...] = ()
) -> float | None:
    """With that many cards known on a share of the hands, and at most the up-card on the rest.

    None if some of them are partial reads of a kind that has not been solved.
    """
    if not partial:
        edge = exact_edge(game, known)
    elif known == game.up_cards + 1 and partial[0] in game.solved_reads:
        edge = read_tally(game, partial[0]).edge
    else:
        return None
    return exposed * edge + (1 - exposed) * exact_edge(game, min(known, game.up_cards))


def ev_deviation(game: Game, known: int) -> float:
    """How much the EV of best play varies from deal to deal, to two places, at the usual bonus."""
    return float(shipped(game.key, CYCLES)["best"][known]["ev_deviation"])
