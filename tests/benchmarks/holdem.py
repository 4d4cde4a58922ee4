"""Hold'em, beside phevaluator: `uv run --with phevaluator python -m tests.benchmarks.holdem`."""

import random
from itertools import combinations

from phevaluator import evaluate_cards

from fcpengine import parse_cards
from fcpengine.holdem import HouseRule, Table, deal_games, equity, parse_minimum, simulate_rule
from fcpengine.steps import finish
from tests.benchmarks import report, seconds


def their_equity(one, other):
    rest = [card for card in range(52) if card not in one + other]
    return sum(evaluate_cards(*one, *b) < evaluate_cards(*other, *b) for b in combinations(rest, 5))


def their_games():
    for cards in (random.sample(range(52), 9) for _ in range(100_000)):
        evaluate_cards(*cards[:7]), evaluate_cards(*cards[2:])


def main():
    for hands in (("AhKh", "QsQd"), ("AhKh", "7s6s")):
        table = Table(tuple(map(parse_cards, hands)))
        report(f"Exact equity, {hands}", 1e3 * seconds(lambda: finish(equity(table)), 99), "ms", 4)  # noqa: B023
    report("  phevaluator", 1e3 * seconds(lambda: their_equity(*table.seats)), "ms")
    report(
        "100,000 two-player games",
        1e3 * seconds(lambda: finish(deal_games(100_000, 2, 1)), 31),
        "ms",
        20,
    )
    report("  phevaluator", 1e3 * seconds(their_games), "ms")
    rule, found = HouseRule(parse_minimum("2222"), True, True), []
    finish(simulate_rule(rule, 10, 10, 1))
    taken = seconds(lambda: found.append(finish(simulate_rule(rule, 10, 160_000_000, 1)).rate))
    report(f"A house rule of 1 in {1 / found[0].value:,.0f}", taken, "s", 30)
    report("  its 95% margin", 50 * (found[0].high - found[0].low) / found[0].value, "%", 5)


if __name__ == "__main__":
    main()
