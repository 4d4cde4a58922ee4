"""Decisions, beside plain enumeration in numba with the same evaluator."""

from functools import partial

import numpy as np

from fcpengine import decide, decide_many, format_cards
from fcpengine.cards import masks_of
from fcpengine.games.four_card import queries
from fcpengine.games.four_card.lookups import evaluator
from fcpengine.games.four_card.wins import STACK_SHAPE, count_by_dealing
from tests.benchmarks import report, seconds

DEALS = np.random.default_rng(1).permuted(np.tile(np.arange(52), (1_000_000, 1)), axis=1)


def enumerate_all(players, dealers):
    """Against the best possible hand no branch can be cut, so every completion is dealt."""
    limits, out = np.full(len(players), 2534), np.empty(len(players), np.int64)
    stack = np.empty(STACK_SHAPE, np.int64)
    count_by_dealing(evaluator(), masks_of(dealers), masks_of(players), limits, out, stack)
    assert out[0] == queries.completions(dealers.shape[1], 5)


def one_call(known, dead, hands):
    parts = (slice(5), slice(5, 5 + known), slice(11, 11 + dead))
    texts = [[format_cards(deal[part]) for part in parts] for deal in DEALS[:hands].tolist()]
    return [seconds(partial(decide, *text), 3) for text in texts]


def main():
    for known in range(7):
        players, dealers = DEALS[:, :5].copy(), DEALS[:, 5 : 5 + known].copy()
        bulk = seconds(lambda: decide_many(players, dealers).ev, 3)  # noqa: B023
        report(f"{known} known: bulk decision", 1e6 * bulk / len(DEALS), "µs", 2)
        rows = 5 * 7**known
        plain = seconds(partial(enumerate_all, players[:rows], dealers[:rows]), 3)
        report(f"{known} known: plain enumeration", 1e6 * plain / rows, "µs")
    typical = max(np.median(one_call(known, 0, 300)) for known in range(7))
    report("decide, slowest exposure", 1e6 * typical, "µs", 100)
    worst = max(max(one_call(known, dead, 20)) for known in range(3) for dead in range(1, 31))
    report("decide with dead cards, slowest hand", 1e3 * worst, "ms", 5)
    glimpses = (
        seconds(partial(decide, "AcAdAhKs2c", up + " nopaint red black", range(4, 4 + dead)))
        for up in ("", "Kd")
        for dead in range(0, 31, 5)
    )
    report("decide with three partial reads, slowest", 1e3 * max(glimpses), "ms", 200)


if __name__ == "__main__":
    main()
