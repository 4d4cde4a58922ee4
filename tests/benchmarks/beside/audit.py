"""An audit of 2,000 full hands, and of the same case with one more round."""

import json
from importlib import import_module
from importlib.util import find_spec
from statistics import median
from time import perf_counter

import numpy as np

from fcpengine.steps import finish
from fcpengine.surveillance.personas import Persona

HANDS, MORE = 2000, 5
RNG = np.random.default_rng(1)
IS_FIRST_RELEASE = find_spec("fcpengine.surveillance.evidence") is None
ENGINE = import_module("fcpengine.surveillance" + ".audit" * IS_FIRST_RELEASE)


def record(hands):
    if IS_FIRST_RELEASE:
        return Persona().record(RNG, hands)
    return ENGINE.rounds_of(Persona().record(ENGINE.Terms().game, RNG, hands))


def seconds(rounds):
    start = perf_counter()
    finish(ENGINE.audit(rounds, ENGINE.Terms(dealt_order=True)))
    return perf_counter() - start


if __name__ == "__main__":
    seconds(record(20))
    rounds = record(HANDS + MORE)
    found = {"Auditing 2,000 full hands, s": seconds(rounds[:HANDS])}
    if not IS_FIRST_RELEASE:  # which had no cases to keep open
        again = [seconds(rounds[: HANDS + more + 1]) for more in range(MORE)]
        found["One more round in an open case, ms"] = 1000 * median(again)
    print(json.dumps(found))
