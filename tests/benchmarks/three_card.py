"""Three Card Poker's cycles and simulation, warm and on every core."""

from fcpengine.cycle import run_cycle
from fcpengine.games import THREE_CARD
from fcpengine.steps import finish
from tests.benchmarks import report, seconds
from tests.benchmarks.lab import checked


def cycle(known):
    return seconds(lambda: finish(run_cycle(THREE_CARD, known)))


def study(known, rounds):
    return seconds(lambda: finish(checked(THREE_CARD, known, rounds)))


def main():
    cycle(0), study(1, 1000)  # build the tables, and load the shuffle
    for known in THREE_CARD.exposures:
        report(f"Cycle, {known} known", cycle(known), "s", 3)
    for known in THREE_CARD.exposures:
        report(f"10 million rounds, {known} known", study(known, 10**7), "s", 5)


if __name__ == "__main__":
    main()
