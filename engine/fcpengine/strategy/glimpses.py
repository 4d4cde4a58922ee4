"""What to play on one partly seen card, in a game whose only choice is to fold or play."""

from functools import cache

import numpy as np

from fcpengine.arrays import Ints
from fcpengine.game import Game
from fcpengine.reads import Read, ReadKind, parse_reads
from fcpengine.rules import Counts
from fcpengine.shipped import CYCLES, shipped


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
