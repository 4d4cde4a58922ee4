"""An audit of 2,000 full hands, and of the same case with one more round."""

import json
from statistics import median
from time import perf_counter

import numpy as np

from fcpengine.games import FOUR_CARD
from fcpengine.steps import finish
from fcpengine.surveillance import Persona, Terms, audit, play_table

HANDS, MORE = 2000, 5
RNG = np.random.default_rng(1)


def record(hands):
    return play_table(FOUR_CARD, RNG, {"Player": Persona()}, hands)


def seconds(rounds):
    start = perf_counter()
    finish(audit(rounds, Terms(dealt_order=True)))
    return perf_counter() - start


if __name__ == "__main__":
    seconds(record(20))
    rounds = record(HANDS + MORE)
    found = {"Auditing 2,000 full hands, s": seconds(rounds[:HANDS])}
    again = [seconds(rounds[: HANDS + more + 1]) for more in range(MORE)]
    found["One more round in an open case, ms"] = 1000 * median(again)
    print(json.dumps(found))
