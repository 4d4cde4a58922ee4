"""How often each interval in the product holds the truth, in seeded trials of the product's code.

`python -m tests.intervals` prints the figures in docs/method-intervals.md; `--all` prints every
case, and naming studies, like `risk_of_ruin`, runs only those.
"""

import random
import sys
import tempfile
from functools import cache
from itertools import product
from pathlib import Path
from typing import NamedTuple

import numpy as np

from fcpengine import decide_many, parse_cards
from fcpengine.auditing import weigh_result
from fcpengine.cycle import Tally, exact_edge, exact_tally
from fcpengine.decision import decide_spot
from fcpengine.games import FOUR_CARD, THREE_CARD
from fcpengine.holdem import Jackpots, Table, deal_games, equity
from fcpengine.intervals import FEWEST_HANDS, Z_95
from fcpengine.rules import Counts
from fcpengine.simulation import Stakes, deal_rounds
from fcpengine.simulation.bankroll import outlook
from fcpengine.simulation.misreads import BATCHES
from fcpengine.simulation.rounds import batch_size, slip
from fcpengine.steps import finish
from fcpengine.strategy import derivation, strategy_card
from fcptrainer.common.deal import deal_natural
from fcptrainer.common.terms.viewing import Viewing
from fcptrainer.lab.strategy_log import write_log
from fcptrainer.practice.scoreboard import result_variance
from fcptrainer.practice.totals import Totals, yardstick
from tests.engine.players import misread_limit, player_of, plays_on

RICH_TABLES = "1000-500-10", "1000000-1-1"
FOURS = FOUR_CARD, *map(FOUR_CARD.with_bonus, RICH_TABLES)
THREES = THREE_CARD, *map(THREE_CARD.with_bonus, RICH_TABLES)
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


def at_random(game):
    """The rate of slips at which every action is as likely as another."""
    return (len(game.actions) - 1) / len(game.actions)


def around(value, standard_error):
    return value - Z_95 * standard_error, value + Z_95 * standard_error


@cache
def dealt(code, game, count=100_000):
    """Rounds that stand for all hands, with whether each is exposed, and the EV of each action."""
    viewing, rng = Viewing.parse(code, game.key), np.random.default_rng(1)
    rounds = deal_rounds(game, rng, count, viewing.seats)
    exposed = rng.random(count) < viewing.share / 100
    seen, hidden = (
        decide_many(rounds.players, rounds.dealers[:, :known], rounds.dead, game=game)
        for known in (viewing.main.known, game.up_cards)
    )
    return rounds, exposed, np.where(exposed[:, None], seen.ev, hidden.ev), hidden.play


def plays_of(player, code, game):
    """None where there is no such card."""
    (rounds, exposed, ev, on_up_card), rng = dealt(code, game), np.random.default_rng(2)
    known, best = Viewing.parse(code, game.key).main.known, ev.argmax(axis=1)
    cards = {"card": game.playbook.card_exposures, "short-card": game.playbook.short_exposures}
    if player in cards and known not in cards[player]:
        return None
    if player in ("card", "short-card", "basic"):
        seen, hidden = (
            plays_on(player_of(game, n, player), rounds, n) for n in (known, game.up_cards)
        )
        return np.where(exposed, seen, hidden)
    return {
        "perfect": best,
        "up-card only": on_up_card,
        "rare blunders": np.where(rng.random(len(ev)) < 0.01, ev.argmin(axis=1), best),
        "random": slip(game, rng, best, at_random(game)),
    }[player]


def user_edge(name, viewing, bonus, ev, plays, sizes, trials, luck_free=True):
    rng, known = np.random.default_rng(3), yardstick(viewing, bonus)
    known = known if luck_free else known._replace(exact=np.nan)
    chosen = ev[np.arange(len(ev)), plays]
    cost = ev.max(axis=1) - chosen
    truth = known.exact - cost.mean() if luck_free else chosen.mean()
    for size in sizes:
        yardsticks, ends = np.tile(known, (size, 1)), []
        for _ in range(trials):
            rows = rng.integers(len(ev), size=size)
            right = cost[rows] == 0
            ends.append(Totals.of(right, right, cost[rows], chosen[rows], yardsticks).edge[1:])
        yield case(name, size, truth, ends)


def luck_free_edge(trials, codes=("0", "1", "2", "3", "4 share=50", "2 share=10", "5"), **only):
    games, sizes = only.get("games", FOURS[:2]), only.get("sizes", SIZES)
    for code, game, player in product(codes, games, PLAYERS):
        if (plays := plays_of(player, code, game)) is not None:
            name, ev = f"{player}, {code}, {game.bonus}", dealt(code, game)[2]
            yield from user_edge(
                name, Viewing.parse(code, game.key), game.bonus, ev, plays, sizes, trials
            )


def expected_edge(
    trials, codes=("2 partial=paint share=60", "3 partial=rank", "4 seats=2"), **only
):
    for code, game in product(codes, only.get("games", FOURS[:2])):
        viewing, rng = Viewing.parse(code, game.key), random.Random(1)
        if viewing.main.partial:
            deals = (deal_natural(rng, viewing, game.bonus) for _ in range(10_000))
            ev = np.array([[*decide_spot(d.spot).ev.values()] for d in deals])
        else:
            ev = dealt(code, game, 20_000)[2]
        for mistakes in (0, 0.1, at_random(game)):
            plays = slip(game, np.random.default_rng(2), ev.argmax(axis=1), mistakes)
            name, sizes = f"{mistakes:.0%} slips, {code}, {game.bonus}", only.get("sizes", SIZES)
            yield from user_edge(name, viewing, game.bonus, ev, plays, sizes, trials, False)


def normal_luck(trials, game=FOUR_CARD, knowns=(1, 3, 4, 5), deals=50_000):
    rng = np.random.default_rng(1)
    rounds = deal_rounds(game, rng, deals)
    for known, mistakes in product(knowns, (0, at_random(game))):
        decisions = decide_many(rounds.players, rounds.dealers[:, :known], game=game)
        plays = slip(game, rng, decisions.play, mistakes)
        ways = np.transpose(np.broadcast_arrays(*decisions.counts.by_outcome.values()))
        ends = decisions.counts.by_outcome
        pays = np.array([[game.payout(a.stake, end) for end in ends] for a in game.actions])
        chances, pays = ways / decisions.total, pays[plays]
        swings, reach = pays - (chances * pays).sum(axis=1, keepdims=True), chances.cumsum(axis=1)
        # Hands with the same chances and the same play vary alike.
        _, firsts, kinds = np.unique(
            np.column_stack([ways, plays]), return_index=True, return_inverse=True, axis=0
        )
        variances = [result_variance(decisions[row], game.actions[plays[row]]) for row in firsts]
        variances = np.array(variances)[kinds.ravel()]
        for size in (1, 2, 3, 5, 10, 30, 100):
            rows = rng.integers(len(plays), size=(trials, size))
            ended = (rng.random(rows.shape)[..., None] >= reach[rows, :-1]).sum(axis=2)
            luck = swings[rows, ended]
            ends = around(0, np.sqrt(variances[rows].sum(axis=1)) / size)
            name = f"{known} known, {mistakes:.0%} slips"
            yield case(name, size, luck.mean(axis=1), np.transpose(ends))


def tallies(known, game, rounds, trials):
    """Rounds drawn from the full cycle: as the simulator deals them, but far sooner."""
    cycle = exact_tally(game, known)
    chances = np.array([*Counts(*cycle.counts).by_outcome.values()]) / cycle.rounds
    drawn = np.random.default_rng(1).multinomial(rounds, chances.ravel(), trials)
    return [
        Tally(game, np.array([short + won + tied + lost, short + won, tied, short]), 1)
        for short, won, tied, lost in drawn.reshape(-1, *chances.shape)
    ]


def simulated_edge(trials, knowns=(1, 3, 6), games=FOURS, sizes=(1, 10, *SIZES, 100_000)):
    """The trace's points and the hourly win are this interval too."""
    for known, game, size in product(knowns, games, sizes):
        ends = [around(t.edge, t.standard_error) for t in tallies(known, game, size, trials)]
        yield case(f"{known} known, {game.bonus}", size, exact_edge(game, known), ends)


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
def outlooks(known, game, antes, hands, rounds, trials):
    stakes = Stakes(1, 1, antes, hands)
    found = enumerate(tallies(known, game, rounds, trials))
    truth = exact_bankroll(exact_tally(game, known), antes, hands)
    return truth, [finish(outlook(tally, stakes, seed)) for seed, tally in found]


GAMBLES = (
    (3, FOURS[0], 40, 400),
    (5, FOURS[0], 10, 100),
    (1, FOURS[0], 4, 1),
    (3, FOURS[1], 30, 100),
)
THREE_CARD_GAMBLES = (
    (1, THREES[0], 30, 400),
    (3, THREES[0], 4, 100),
    (0, THREES[0], 2, 1),
    (1, THREES[1], 20, 100),
)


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


SHORT_CARD_PLAYER = player_of(FOUR_CARD, 3, "short-card")


def misread_rate(trials, player=SHORT_CARD_PLAYER):
    """Its size is fixed. Nothing gives the exact rate, so the mean of the trials stands for it."""
    found = [misread_limit(player, seed) for seed in range(trials)]
    ends = [around(each.rate, each.standard_error) for each in found]
    deals = BATCHES * (batch_size(player) // (player.most_hole_cards + 2))
    yield case(player.strategy, deals, np.mean([each.rate for each in found]), ends)


def log_mean(trials, knowns=(0, 3, 6), games=FOURS, sizes=(1, 2, 10, 30, 100, 1000)):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "log.csv")
        for known, game, size in product(knowns, games, sizes):
            logs = (finish(write_log(game, path, known, size, seed)) for seed in range(trials))
            ends = [around(log.edge, log.standard_error) for log in logs]
            yield case(f"{known} known, {game.bonus}", size, exact_edge(game, known), ends)


def card_edge(trials):
    """On a 250th of the deals that measure a shipped card, whose figure stands for the truth."""
    for card in (strategy_card(FOUR_CARD, 1), strategy_card(FOUR_CARD, 3, short=True)):
        samples = (
            derivation.sample(card.game, card.known, 100 + seed, 20_000) for seed in range(trials)
        )
        found = (derivation.measure(card, deals) for deals in samples)
        ends = [around(each.gives_up, each.standard_error) for each in found]
        yield case(f"{card.known} known", 20_000, card.gives_up, ends)


def luck_range(trials, games=FOURS[:2]):
    rng = np.random.default_rng(1)
    for game, size in product(games, (1, 2, 10, 100, 10_000, 1_000_000)):
        pays, chances = exact_tally(game, game.up_cards).distribution()
        luck = weigh_result(game, size, 1, 0)
        results = rng.multinomial(size, chances, trials) @ pays
        yield case(str(game.bonus), size, results, [(luck.low, luck.high)])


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


def three_card_luck_free_edge(trials):
    yield from luck_free_edge(
        trials, ("0", "1", "2", "3", "2 share=50", "1 share=10"), games=THREES[:2]
    )
    yield from expected_edge(trials, ("1 partial=pip", "1 partial=suit share=60"), games=THREES[:2])


def three_card_expected_edge(trials):
    return expected_edge(
        trials, ("2 partial=pip share=60", "3 partial=rank", "1 seats=3"), games=THREES[:2]
    )


def three_card_normal_luck(trials):
    return normal_luck(trials, THREE_CARD, (0, 1, 2))


def three_card_simulated_edge(trials):
    return simulated_edge(trials, THREE_CARD.exposures, THREES)


def three_card_risk_of_ruin(trials):
    return risk_of_ruin(trials, THREE_CARD_GAMBLES)


def three_card_bankroll_fan(trials):
    return bankroll_fan(trials, THREE_CARD_GAMBLES)


def three_card_misread_rate(trials):
    return misread_rate(trials, player_of(THREE_CARD, 1, "card"))


def three_card_luck_range(trials):
    return luck_range(trials, THREES[:2])


STUDIES = {
    "Long-run edge": (luck_free_edge, 1000),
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
    "Three Card Poker: long-run edge": (three_card_luck_free_edge, 1000),
    "Three Card Poker: expected edge": (three_card_expected_edge, 1000),
    "Three Card Poker: normal luck": (three_card_normal_luck, 10_000),
    "Three Card Poker: simulated edge": (three_card_simulated_edge, 1000),
    "Three Card Poker: risk of ruin": (three_card_risk_of_ruin, 200),
    "Three Card Poker: bankroll": (three_card_bankroll_fan, 200),
    "Three Card Poker: misread rate": (three_card_misread_rate, 400),
    "Three Card Poker: range of `fcp luck`": (three_card_luck_range, 10_000),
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
