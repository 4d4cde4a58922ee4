"""How often each interval in the product holds the truth, in seeded trials of the product's code.

`python -m tests.intervals` prints the table in docs/method.md; `--all` prints every case, and
naming studies, like `risk_of_ruin`, runs only those.
"""

import random
import sys
import tempfile
from functools import cache
from itertools import product
from pathlib import Path
from typing import NamedTuple

import numpy as np

from fcpengine import AnteBonus, decide_many, parse_cards
from fcpengine.cycle import Tally, exact_edge, exact_tally
from fcpengine.decision import decide_situation
from fcpengine.games.four_card import derivation
from fcpengine.holdem import Jackpots, Table, deal_games, equity
from fcpengine.intervals import FEWEST_HANDS, Z_95
from fcpengine.rules import ACTIONS
from fcpengine.simulation import Player, Stakes, deal_rounds
from fcpengine.simulation.bankroll import outlook
from fcpengine.simulation.misreads import break_even
from fcpengine.simulation.rounds import choose, slip
from fcpengine.steps import finish
from fcpengine.strategy import strategy_card
from fcpengine.surveillance import weigh_result
from fcptrainer.files.strategy_log import write_log
from fcptrainer.practice.deal import deal_natural
from fcptrainer.practice.scoreboard import result_variance
from fcptrainer.practice.totals import Totals, yardstick
from fcptrainer.terms.viewing import Viewing

USUAL = AnteBonus()
BONUSES = USUAL, AnteBonus(1000, 500, 10), AnteBonus(10**6, 1, 1)
PLAYERS = "perfect", "card", "short-card", "basic", "up-card only", "rare blunders", "random"
SIZES = FEWEST_HANDS, 50, 100, 300, 1000, 5000


class Case(NamedTuple):
    name: str
    size: int
    coverage: float
    width: float  # the median


def case(name, size, truth, ends):
    low, high = np.array(ends, float).T
    held = (low - 1e-9 <= truth) & (truth <= high + 1e-9)
    return Case(name, size, float(held.mean()), float(np.median(high - low)))


def around(value, standard_error):
    return value - Z_95 * standard_error, value + Z_95 * standard_error


@cache
def dealt(code, bonus, count=100_000):
    """Rounds that stand for all hands, with whether each is exposed, and the EV of each action."""
    viewing, rng = Viewing.parse(code), np.random.default_rng(1)
    rounds = deal_rounds(rng, count, viewing.seats)
    exposed = rng.random(count) < viewing.share / 100
    seen, hidden = (
        decide_many(rounds.players, rounds.dealers[:, :known], rounds.dead, bonus=bonus)
        for known in (viewing.hole_cards + 1, 1)
    )
    return rounds, exposed, np.where(exposed[:, None], seen.ev, hidden.ev), hidden.play


def plays_of(player, code, bonus):
    """None where there is no such card."""
    (rounds, exposed, ev, on_up_card), rng = dealt(code, bonus), np.random.default_rng(2)
    known, best = Viewing.parse(code).hole_cards + 1, ev.argmax(axis=1)
    if (player == "card" and known > 4) or (player == "short-card" and known != 3):
        return None
    if player in ("card", "short-card", "basic"):
        return choose(Player(known, player), rounds, rounds.dealers[:, :known], exposed)
    return {
        "perfect": best,
        "up-card only": on_up_card,
        "rare blunders": np.where(rng.random(len(ev)) < 0.01, ev.argmin(axis=1), best),
        "random": slip(rng, best, 2 / 3),
    }[player]


def user_edge(name, viewing, bonus, ev, plays, sizes, trials):
    rng, known = np.random.default_rng(3), yardstick(viewing, bonus)
    chosen = ev[np.arange(len(ev)), plays]
    cost = ev.max(axis=1) - chosen
    truth = known.exact - cost.mean() if viewing.has_exact_edge else chosen.mean()
    for size in sizes:
        yardsticks, ends = np.tile(known, (size, 1)), []
        for _ in range(trials):
            rows = rng.integers(len(ev), size=size)
            right = cost[rows] == 0
            ends.append(Totals.of(right, right, cost[rows], chosen[rows], yardsticks).edge[1:])
        yield case(name, size, truth, ends)


def luck_free_edge(trials, codes=("0", "1", "2", "3", "4 share=50", "2 share=10", "5"), **only):
    bonuses, sizes = only.get("bonuses", BONUSES[:2]), only.get("sizes", SIZES)
    for code, bonus, player in product(codes, bonuses, PLAYERS):
        if (plays := plays_of(player, code, bonus)) is not None:
            name, ev = f"{player}, {code}, {bonus}", dealt(code, bonus)[2]
            yield from user_edge(name, Viewing.parse(code), bonus, ev, plays, sizes, trials)


def expected_edge(
    trials, codes=("2 partial=paint share=60", "3 partial=rank", "4 seats=2"), **only
):
    for code, bonus in product(codes, only.get("bonuses", BONUSES[:2])):
        viewing, rng = Viewing.parse(code), random.Random(1)
        if viewing.partial:
            deals = (deal_natural(rng, viewing, bonus) for _ in range(10_000))
            ev = np.array([[*decide_situation(d.situation, bonus).ev.values()] for d in deals])
        else:
            ev = dealt(code, bonus, 20_000)[2]
        for mistakes in (0, 0.1, 2 / 3):
            plays = slip(np.random.default_rng(2), ev.argmax(axis=1), mistakes)
            name, sizes = f"{mistakes:.0%} slips, {code}, {bonus}", only.get("sizes", SIZES)
            yield from user_edge(name, viewing, bonus, ev, plays, sizes, trials)


def normal_luck(trials):
    rng = np.random.default_rng(1)
    rounds = deal_rounds(rng, 50_000)
    for known, mistakes in product((1, 3, 4, 5), (0, 2 / 3)):
        decisions = decide_many(rounds.players, rounds.dealers[:, :known])
        plays, chances = slip(rng, decisions.play, mistakes), decisions.win_probability
        stakes = np.array([action.stake for action in ACTIONS])[plays]
        variances = np.array([*map(result_variance, stakes.tolist(), chances.tolist())])
        swings = np.where(stakes, 2 + 2 * stakes, 0)
        for size in (1, 2, 3, 5, 10, 30, 100):
            rows = rng.integers(len(plays), size=(trials, size))
            luck = swings[rows] * ((rng.random(rows.shape) < chances[rows]) - chances[rows])
            ends = around(0, np.sqrt(variances[rows].sum(axis=1)) / size)
            name = f"{known} known, {mistakes:.0%} slips"
            yield case(name, size, luck.mean(axis=1), np.transpose(ends))


def tallies(known, bonus, rounds, trials):
    """Rounds drawn from the full cycle: as the simulator deals them, but far sooner."""
    cycle = exact_tally(known)
    chances = np.array([cycle.wins, cycle.played * cycle.completions - cycle.wins]) / cycle.rounds
    drawn = np.random.default_rng(1).multinomial(rounds, chances.ravel(), trials)
    return [Tally(won + lost, won, 1, bonus) for won, lost in drawn.reshape(-1, *chances.shape)]


def simulated_edge(trials, knowns=(1, 3, 6), bonuses=BONUSES, sizes=(1, 10, *SIZES, 100_000)):
    """The trace's points and the hourly win are this interval too."""
    for known, bonus, size in product(knowns, bonuses, sizes):
        ends = [around(t.edge, t.standard_error) for t in tallies(known, bonus, size, trials)]
        yield case(f"{known} known, {bonus}", size, exact_edge(known, bonus), ends)


def exact_bankroll(tally, antes, hands):
    """The chance of ending with each number of antes, by plain convolution. Nothing is ruin."""
    pays, chances = tally.distribution()
    step, shares = np.bincount(pays - pays[0], chances), np.bincount([antes], [1.0])
    for _ in range(hands):
        shares[0] = 0
        shares = np.trim_zeros(np.convolve(shares, step)[-pays[0] :].round(15), "b")
    shares[0] = 1 - shares[1:].sum()
    return shares


@cache
def outlooks(known, bonus, antes, hands, rounds, trials):
    stakes = Stakes(1, 1, antes, hands)
    found = enumerate(tallies(known, bonus, rounds, trials))
    truth = exact_bankroll(exact_tally(known, bonus), antes, hands)
    return truth, [finish(outlook(tally, stakes, seed)) for seed, tally in found]


GAMBLES = (3, USUAL, 40, 400), (5, USUAL, 10, 100), (1, USUAL, 4, 1), (3, BONUSES[1], 30, 100)


def risk_of_ruin(trials, gambles=GAMBLES, sizes=(FEWEST_HANDS, 300, 3000, 10**7)):
    for gamble, size in product(gambles, sizes):
        truth, found = outlooks(*gamble, size, trials)
        ends = [(each.ruin_low, each.ruin_high) for each in found]
        yield case(", ".join(map(str, gamble)), size, truth[0], ends)


def bankroll_fan(trials, gambles=GAMBLES, sizes=(FEWEST_HANDS, 300, 3000, 10**7)):
    for gamble, size in product(gambles, sizes):
        truth, found = outlooks(*gamble, size, trials)
        ends, antes = np.array([each.fan[[0, -1], -1] for each in found]), np.arange(len(truth))
        held = [truth[(low <= antes) & (antes <= high)].sum() for low, high in ends]
        yield Case(", ".join(map(str, gamble)), size, np.mean(held), np.median(np.diff(ends)))


def misread_rate(trials):
    """Its size is fixed. Nothing gives the exact rate, so the mean of the trials stands for it."""
    found = [finish(break_even(Player(3, "short-card"), seed)) for seed in range(trials)]
    ends = [around(each.rate, each.standard_error) for each in found]
    yield case("short card", 375_000, np.mean([each.rate for each in found]), ends)


def log_mean(trials, knowns=(0, 3, 6), bonuses=BONUSES, sizes=(1, 2, 10, 30, 100, 1000)):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "log.csv")
        for known, bonus, size in product(knowns, bonuses, sizes):
            logs = (finish(write_log(path, known, size, seed, bonus)) for seed in range(trials))
            ends = [around(log.edge, log.standard_error) for log in logs]
            yield case(f"{known} known, {bonus}", size, exact_edge(known, bonus), ends)


def card_edge(trials):
    """On a 250th of the deals that measure a shipped card, whose figure stands for the truth."""
    for card in (strategy_card(1), strategy_card(3, short=True)):
        samples = (derivation.sample(card.known, 100 + seed, 20_000) for seed in range(trials))
        found = (derivation.measure(card, deals) for deals in samples)
        ends = [around(each.gives_up, each.standard_error) for each in found]
        yield case(f"{card.known} known", 20_000, card.gives_up, ends)


def luck_range(trials):
    rng = np.random.default_rng(1)
    for bonus, size in product(BONUSES[:2], (1, 2, 10, 100, 10_000, 1_000_000)):
        pays, chances = exact_tally(1, bonus).distribution()
        luck = weigh_result(size, 1, 0, "optimal", bonus)
        results = rng.multinomial(size, chances, trials) @ pays
        yield case(str(bonus), size, results, [(luck.low, luck.high)])


def holdem_equity(trials, sizes=(2, 3, 10, 30, 100, 1000)):
    for hand, board in (("AhKh", "2c7dTh"), ("AhAd", "As7d2c"), ("3c4d", "AsKsQsJs")):
        mine, known, cards = parse_cards(hand), parse_cards("9s"), parse_cards(board)
        others = set(range(52)) - {*mine, *known, *cards}
        exact = (finish(equity(Table((mine, (*known, other)), cards))) for other in others)
        truth, table = np.mean([e.players[0].equity for e in exact]), Table((mine, known), cards)
        for size in sizes:
            found = (finish(equity(table, size, seed)).players[0] for seed in range(trials))
            ends = [around(each.equity, each.standard_error) for each in found]
            yield case(f"{hand} on {board}", size, truth, ends)


def holdem_frequencies(trials):
    for players, size in product((2, 10), (1, 3, 10, 100, 1000)):
        runs = [finish(deal_games(size, players, seed)) for seed in range(trials)]
        for category, truth in enumerate(runs[0].exact):
            ends = [run.trace[-1].rate(category)[1:] for run in runs]
            yield case(f"{players} players, category {category}", size, truth, ends)


def jackpot_rate(trials):
    """Games are independent, so their hits are binomial."""
    rng, truth = np.random.default_rng(1), 1e-5
    for size in (1, 5000, 17_000, 54_000, 110_000, 300_000, 10**6, 10**8):
        ends = [
            Jackpots(size, hits).rate[1:] for hits in rng.binomial(size, truth, trials).tolist()
        ]
        yield case("1 in 100,000", size, truth, ends)


STUDIES = {
    "Luck-free edge": (luck_free_edge, 1000),
    "Expected edge": (expected_edge, 1000),
    "Normal luck, in Practice": (normal_luck, 10_000),
    "Simulated edge, hourly win": (simulated_edge, 1000),
    "Risk of ruin": (risk_of_ruin, 200),
    "Bankroll, 19 players in 20": (bankroll_fan, 200),
    "Misread rate": (misread_rate, 100),
    "Mean EV of a log": (log_mean, 300),
    "Edge of a strategy card": (card_edge, 400),
    "Range of `fcp luck`": (luck_range, 10_000),
    "Hold'em equity": (holdem_equity, 400),
    "Hold'em frequencies": (holdem_frequencies, 400),
    "Jackpot rate": (jackpot_rate, 10_000),
}


def main():
    names = [word for word in sys.argv[1:] if word != "--all"]
    for title, (study, trials) in STUDIES.items():
        if names and study.__name__ not in names:
            continue
        cases = list(study(trials))
        sizes, held = sorted({each.size for each in cases}), [each.coverage for each in cases]
        span = " to ".join(f"{size:,}" for size in dict.fromkeys((sizes[0], sizes[-1])))
        cells = title, span, len(cases), f"{trials:,}", f"{min(held):.1%}", f"{np.mean(held):.1%}"
        print("|", " | ".join(map(str, cells)), "|", flush=True)
        for name, size, coverage, width in cases if "--all" in sys.argv else ():
            print(f"    {name:<55}{size:>12,}{coverage:>8.1%}{width:>14,.4f} wide", flush=True)


if __name__ == "__main__":
    main()
