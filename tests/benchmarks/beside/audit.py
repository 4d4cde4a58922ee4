"""An audit of 2,000 full hands, and of the same case with one more round."""

import json
from importlib import import_module
from importlib.util import find_spec
from statistics import median
from time import perf_counter

import numpy as np

from fcpengine.games import FOUR_CARD
from fcpengine.steps import finish

ENGINE = import_module(
    "fcpengine.auditing" if find_spec("fcpengine.auditing") else "fcpengine.surveillance"
)
Persona, Terms, audit, play_table = ENGINE.Persona, ENGINE.Terms, ENGINE.audit, ENGINE.play_table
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
