"""Who passes the usual exam."""

import random
import time

from fcpengine.games import GAMES
from fcpengine.payouts import House
from fcpengine.steps import finish
from fcptrainer.staff.exams.setting import prospects, set_exam, usual_plan
from tests.benchmarks import report
from tests.candidates import pass_rates

ATTEMPTS = 2000


def main():
    for game in GAMES.values():
        plan, began = usual_plan(House.usual(game)), time.perf_counter()
        exam = finish(set_exam(random.Random(1), plan))
        report(f"{game.title}: setting it", time.perf_counter() - began, "s")
        report("Sitting it, by estimate", prospects(plan).minutes, "min", 60)
        for way, share in pass_rates(exam, ATTEMPTS).items():
            report(way, 100 * share, "%")


if __name__ == "__main__":
    main()
