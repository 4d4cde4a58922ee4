import json
import time

from fcpengine.cycle import run_cycle
from fcpengine.games import FOUR_CARD
from fcpengine.simulation import Player
from fcpengine.simulation.rounds import simulate
from fcpengine.steps import finish


def seconds(steps):
    began = time.perf_counter()
    finish(steps)
    return time.perf_counter() - began


player = getattr(Player, "of_one_view", Player)(FOUR_CARD, 3)
finish(simulate(player, 100_000, 1))
warming = run_cycle(FOUR_CARD, 3)
next(step for step in warming if step.done > 0.02)
warming.close()
found = {
    "10 million rounds, two hole cards, s": seconds(simulate(player, 10_000_000, 1)),
    "Full cycle, two hole cards, s": seconds(run_cycle(FOUR_CARD, 3)),
}
print(json.dumps(found))
