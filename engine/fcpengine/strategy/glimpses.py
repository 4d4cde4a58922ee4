"""What to play on one partly seen card, in a game whose only choice is to fold or play."""

from functools import cache

import numpy as np

from fcpengine.arrays import Ints
from fcpengine.cards import rank_of
from fcpengine.cycle import exact_edge, read_tally
from fcpengine.game import Game
from fcpengine.playbook import Glimpse, Row
from fcpengine.reads import Read, ReadKind, parse_reads
from fcpengine.rules import Counts
from fcpengine.shipped import CYCLES, shipped
from fcpengine.strategy.card import StrategyCard


@cache
def glimpse_card(game: Game) -> StrategyCard:
    """For one hole card that is told only as an ace, paint or a pip.

    Its rows split the ranks just as that read does, so it may be handed the true card.
    """

    def row(read: Read, strength: int) -> Row:
        value, ranks = game.hands.values[strength], list(map(rank_of, read.cards))
        line = game.playbook.threshold(value.category, value.ranks if strength else ())
        return Row(Glimpse((min(ranks), max(ranks))), (line,))

    known, lines = game.up_cards + 1, glimpse_lines(game, ReadKind.PIP)
    gives_up = exact_edge(game, known) - read_tally(game, ReadKind.PIP).edge
    return StrategyCard(game, known, False, tuple(map(row, lines, lines.values())), gives_up)


@cache
def glimpse_lines(game: Game, kind: ReadKind) -> dict[Read, int]:
    """For each read in that way of seeing, the strength of the weakest hand to play."""
    lines = shipped(game.key, CYCLES)["reads"][kind]["lines"]
    return {parse_reads(text)[0]: strength for text, strength in lines.items()}


def best_line(game: Game, strengths: Ints, counts: Counts[Ints]) -> int:
    """The strength from which playing these hands earns the most."""
    bonuses = game.bonuses(strengths)
    fold, play = (game.net(action.stake, counts, bonuses) for action in game.actions)
    gains = np.bincount(strengths, play - fold)
    return int(gains[::-1].cumsum()[::-1].argmax())
