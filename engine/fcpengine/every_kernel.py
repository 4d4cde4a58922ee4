"""Running every kernel, so that an installer can come with them all. Importing this loads numba."""

from contextlib import closing

import numpy as np

from fcpengine import jit
from fcpengine.cycle import run_cycle
from fcpengine.decision import decide_dealt
from fcpengine.games import GAMES
from fcpengine.holdem import HouseRule, parse_minimum, simulate_rule
from fcpengine.simulation import deal_rounds
from fcpengine.steps import finish

_DEALS, _SEATS = 1000, 6


def run_every_kernel() -> list[str]:
    """With each type of argument that it is ever given. Returns those that an installed program
    had to compile, which should be none."""
    for game in GAMES.values():
        game.warm_up()
        rounds = deal_rounds(game, np.random.default_rng(0), _DEALS, _SEATS)
        if len(game.streets) == 1:
            decide_dealt(game, rounds.players, rounds.dealers[:, :-3], rounds.dead)
        for known in game.exposures[2:]:
            with closing(run_cycle(game, known)) as steps:
                next((progress for progress in steps if progress.done), None)
    finish(simulate_rule(HouseRule(parse_minimum("AAAJJ")), _SEATS, _DEALS, 0))
    return jit.compiled_afresh
