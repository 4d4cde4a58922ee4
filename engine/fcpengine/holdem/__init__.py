"""Texas Hold’em: win percentages, hand frequencies and bad-beat jackpots. Nobody folds.

The app imports from here alone. That is quick, since a count's module is loaded by its first step,
on the thread that takes it. Only a house rule loads numba.
"""

from dataclasses import replace

from fcpengine.cards import Cards
from fcpengine.holdem.hands import (
    BOARD_CARDS,
    CATEGORIES,
    HOLE_CARDS,
    QUADS,
    minimum_name,
    parse_minimum,
)
from fcpengine.holdem.jackpots import Room, SemiDeals, Term, quads_against_quads
from fcpengine.holdem.results import Equity, Frequencies, Jackpots
from fcpengine.holdem.table import (
    MAX_JACKPOT_SEATS,
    MAX_SEATS,
    STREETS,
    HouseRule,
    Table,
    parse_seat,
)
from fcpengine.steps import Steps, portion

__all__ = [
    "BOARD_CARDS",
    "CATEGORIES",
    "HOLE_CARDS",
    "MAX_JACKPOT_SEATS",
    "MAX_SEATS",
    "QUADS",
    "STREETS",
    "Equity",
    "Frequencies",
    "HouseRule",
    "Jackpots",
    "Room",
    "SemiDeals",
    "Table",
    "Term",
    "by_street",
    "deal_games",
    "equity",
    "minimum_name",
    "outs",
    "parse_minimum",
    "parse_seat",
    "quads_against_quads",
    "simulate_rule",
]


def equity(table: Table, games: int = 1_000_000, seed: int = 1) -> Steps[Equity]:
    """Exact for known hands, and from `games` dealt games where a seat is unknown."""
    from fcpengine.holdem import pots

    return (yield from pots.equity(table, games, seed))


def by_street(table: Table) -> Steps[dict[str, Equity]]:
    """As it stood on each street so far; the last is how it stands now."""
    sizes, result = [size for size in STREETS if size <= len(table.board)], {}
    for place, size in enumerate(sizes):
        steps = equity(replace(table, board=table.board[:size]))
        result[STREETS[size]] = yield from portion(
            steps, place / len(sizes), (place + 1) / len(sizes)
        )
    return result


def outs(table: Table) -> list[Cards]:
    """For each player who is behind, the next cards that would put him ahead or level."""
    from fcpengine.holdem import pots

    return pots.outs(table)


def deal_games(games: int, players: int, seed: int) -> Steps[Frequencies]:
    """Each step's snapshot is the `Frequencies` so far."""
    from fcpengine.holdem import frequencies

    return (yield from frequencies.deal_games(games, players, seed))


def simulate_rule(rule: HouseRule, players: int, games: int, seed: int) -> Steps[Jackpots]:
    """Each step's snapshot is the `Jackpots` so far."""
    from fcpengine.holdem import house_rule

    return (yield from house_rule.simulate_rule(rule, players, games, seed))
