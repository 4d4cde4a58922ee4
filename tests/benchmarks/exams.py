"""Who passes the usual exam."""

import random
import time
from itertools import product

import numpy as np

from fcpengine.games import GAMES
from fcpengine.payouts import House
from fcpengine.steps import finish
from fcptrainer.staff.exams.questions import SECTIONS, TapeToWatch
from fcptrainer.staff.exams.setting import prospects, set_exam, usual_plan
from tests.benchmarks import report
from tests.candidates import pass_rates

ATTEMPTS = 2000


def best_guess_at_the_tables(plan):
    """Its chance of the section's minimum: every list of calls is tried on every key."""
    (clean, *_), (_, suspects, _) = TapeToWatch.mix(plan)
    tables, nobody = plan.counts["watching"], suspects
    calls = np.array(list(product(range(suspects + 1), repeat=tables)), np.int8)
    keys = calls[(calls == nobody).sum(axis=1) == clean]
    passes = (((keys == each).sum(axis=1) >= plan.minimums["watching"]).mean() for each in calls)
    return max(passes)


def main():
    for game in GAMES.values():
        plan, began = usual_plan(House.usual(game)), time.perf_counter()
        exam = finish(set_exam(random.Random(1), plan))
        report(f"{game.title}: setting it", time.perf_counter() - began, "s")
        report("Sitting it, by estimate", prospects(plan).minutes, "min", 72)
        for name, chance in prospects(plan).by_section.items():
            report(f"Guesses only {SECTIONS[name].heading}, at best", 100 * chance, "%", 1)
        report(
            "The best guess at the tables, enumerated", 100 * best_guess_at_the_tables(plan), "%", 1
        )
        for way, share in pass_rates(exam, ATTEMPTS).items():
            report(way, 100 * share, "%")


if __name__ == "__main__":
    main()
