"""Cycles, simulation and the log, warm and on every core.

The baseline is one core of plain C: 75 s for 0 to 4 known together, and 265 s for 5 known.
"""

import tempfile
import time
from itertools import islice, pairwise
from pathlib import Path

import psutil

from fcpengine.cycle import run_cycle
from fcpengine.games import FOUR_CARD
from fcpengine.simulation import Player, appraise, check_by_dealing, outlook
from fcpengine.simulation.rounds import simulate
from fcpengine.steps import finish
from fcptrainer.lab.prospects import USUAL_STAKES
from fcptrainer.lab.strategy_log import write_log
from tests.benchmarks import report, seconds


def measure(name, steps, most_seconds=None, most_memory=None):
    memory = [0]

    def watch(_):
        memory.append(psutil.Process().memory_info().rss / 1e6)

    report(name, seconds(lambda: finish(steps, watch)), "s", most_seconds)
    if most_memory:
        report(f"{name}: peak memory", max(memory), "MB", most_memory)


def longest_step(steps, most):
    """A cancel is heard at the next step."""
    times = [time.perf_counter() for _ in islice(steps, most)]
    steps.close()
    return max(later - sooner for sooner, later in pairwise(times))


def checked(game, known, rounds):
    """All that the simulator works out, and then the check by dealing."""
    player = Player.of_one_view(game, known)
    edge, tally = yield from appraise(player, 1)
    yield from outlook(tally, USUAL_STAKES, 1, edge)
    yield from check_by_dealing(player, edge, rounds, 1)


def main():
    finish(checked(FOUR_CARD, 3, 1000))
    for known in range(7):
        measure(
            f"10 million rounds, {known} known",
            checked(FOUR_CARD, known, 10**7),
            15,
        )
    for rounds in (10**7, 10**9):  # the second takes some minutes
        measure(
            f"{rounds:,} rounds, 6 known",
            simulate(Player.of_one_view(FOUR_CARD, 6), rounds, 1),
            None,
            500,
        )
    with tempfile.TemporaryDirectory() as folder:
        log = write_log(FOUR_CARD, Path(folder, "log.csv"), 3, 10**6, 1)
        measure("Log of a million hands", log, 10)
    for known in (3, 4):  # compile both kernels
        next(step for step in run_cycle(FOUR_CARD, known) if step.done)
    for known, most in ((1, 5), (2, 45), (3, 45), (4, 45), (5, 150)):
        measure(f"Cycle, {known} known", run_cycle(FOUR_CARD, known), most, 1500)
    jobs = [
        *(run_cycle(FOUR_CARD, k) for k in range(1, 6)),
        *(simulate(Player.of_one_view(FOUR_CARD, k), 10**7, 1) for k in range(7)),
    ]
    report("Longest wait for a cancel", max(longest_step(job, 40) for job in jobs), "s", 1)


if __name__ == "__main__":
    main()
