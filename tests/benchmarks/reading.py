"""Simulated readers take the run that finds their speed. How near is it, and is its range true?"""

import math
import random
from statistics import NormalDist, mean, median
from typing import NamedTuple

from fcpengine.cards import DECK
from fcpengine.reads import parse_reads, read_of
from fcptrainer.common.terms.flashes import FlashStyle
from fcptrainer.learn.reading.run import Run, Task
from fcptrainer.learn.reading.speed import SLOWEST

WHOLE, EDGE = Task(FlashStyle.MOVING, 2), Task(FlashStyle.EDGE, 1)
FRAME = 1 / 60


class Reader(NamedTuple):
    """His curve is a normal one, where the search assumes a logistic. What he misses he guesses."""

    speed: float  # at which he reads 9 in 10
    spread: float = 0.4  # the deviation of his curve, in the logarithm of time
    slips: float = 0.02

    def chance(self, seconds):
        normal = NormalDist()
        at_speed = normal.inv_cdf(0.9 / (1 - self.slips))
        return (1 - self.slips) * normal.cdf(
            at_speed + math.log(seconds / self.speed) / self.spread
        )


def take(chance, task, rng, frame=FRAME):
    """A whole run, on a screen that shows only whole frames."""
    run = Run(task, None, rng)
    while not run.is_over:
        shown = max(1, round(run.seconds / frame)) * frame
        if rng.random() < chance(shown):
            said = tuple(map(read_of, run.cards, task.kinds))
        elif task.style is FlashStyle.EDGE:
            said = parse_reads("pip paint A?")[: task.cards]
        else:
            said = tuple(map(read_of, rng.sample(DECK, task.cards)))
        run.answer(said, shown)
    return run.result


def trial(reader, task, runs, seed=1):
    """The share of ranges that hold his speed; and the medians of found over true, of high over
    low, and of how often he reads the flash that was found; and the share of ranges with no top."""
    rng = random.Random(seed)
    found = [take(reader.chance, task, rng).estimate for _ in range(runs)]
    return (
        mean(low <= reader.speed <= high for _, low, high in found),
        median(each.seconds / reader.speed for each in found),
        median(each.high / each.low for each in found),
        median(reader.chance(each.seconds) for each in found),
        mean(each.high > SLOWEST for each in found),
    )


def main(runs=100):
    print("task speed spread slips: covered, found/true, high/low, read, no top")
    for task in (WHOLE, EDGE):
        for seed, speed in enumerate((0.12, 0.4, 1.2)):
            for spread, slips in ((0.2, 0), (0.4, 0.02), (0.8, 0.02), (0.4, 0.06)):
                figures = trial(Reader(speed, spread, slips), task, runs, seed)
                print(task.style, speed, spread, slips, *(f"{each:.2f}" for each in figures))
        for name, chance in (("guesses", 0), ("reads 7 in 10", 0.7), ("never misses", 1)):
            rng = random.Random(1)
            results = [take(lambda _, p=chance: p, task, rng) for _ in range(runs)]
            speeds = [each.seconds for each in results if each.seconds]
            flashes = mean(len(each.trials) for each in results)
            print(task.style, name, f"given a speed: {len(speeds)}", flashes)


if __name__ == "__main__":
    main()
