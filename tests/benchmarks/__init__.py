"""Timings, beside their targets. Run one with `python -m tests.benchmarks.NAME`."""

import statistics
import time


def seconds(work, repeats=1):
    """The median time of `work`."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def report(name, value, unit, most=None):
    verdict = "" if most is None else f"target {most:g}: {'met' if value <= most else 'MISSED'}"
    print(f"{name:<60}{value:>12,.2f} {unit:<5} {verdict}", flush=True)
