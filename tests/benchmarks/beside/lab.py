import json
import time
from importlib.util import find_spec

from fcpengine.steps import finish

if find_spec("fcpengine.games"):
    from fcpengine.cycle import run_cycle
    from fcpengine.games import FOUR_CARD
    from fcpengine.simulation import Player
    from fcpengine.simulation.rounds import simulate

    RULES = [FOUR_CARD]
else:
    from fcpengine.analysis.cycle import run_cycle
    from fcpengine.analysis.simulation import Player, simulate

    RULES = []


def seconds(steps):
    began = time.perf_counter()
    finish(steps)
    return time.perf_counter() - began


player = Player(*RULES, 3)
finish(simulate(player, 100_000, 1))
warming = run_cycle(*RULES, 3)
next(step for step in warming if step.done > 0.02)
warming.close()
found = {
    "10 million rounds, two hole cards, s": seconds(simulate(player, 10_000_000, 1)),
    "Full cycle, two hole cards, s": seconds(run_cycle(*RULES, 3)),
}
print(json.dumps(found))
