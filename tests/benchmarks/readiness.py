"""The readiness test, sat by simulated players whose true edges come from plain natural deals."""

from datetime import UTC, datetime
from functools import partial
from typing import NamedTuple

import numpy as np

from fcpengine.cycle import exact_edge
from fcpengine.decision import decide_dealt
from fcpengine.games import GAMES
from fcpengine.simulation import deal_rounds
from fcpengine.strategy import OPTIMAL, rungs_from, strategy_card
from fcptrainer.common.terms.viewing import Viewing, worth
from fcptrainer.learn.readiness.deals import draw_hands
from fcptrainer.learn.readiness.edge import Evidence, Readiness
from fcptrainer.learn.readiness.results import Conditions, result_of
from fcptrainer.practice.analysis import OBVIOUS_GAP

NOW = datetime(2026, 3, 2, tzinfo=UTC)


class Hands:
    """What a simulated player may look at. A player returns each action's chance, hand by hand."""

    def __init__(self, card, players, dealers):
        self.card, self.game, self.players = card, card.game, players
        self.seen, self.strengths = dealers[:, : card.known], card.game.counter().strengths(players)
        ev = decide_dealt(self.game, players, self.seen, players[:, :0]).ev
        self.costs = ev.max(axis=1, keepdims=True) - ev
        self.rows = card.row_for(players, self.seen)
        self.plays = card.play(players, self.strengths, self.seen)

    def surely(self, plays):
        return np.eye(len(self.game.actions))[plays]


def perfect(hands):
    return hands.surely(hands.costs.argmin(axis=1))


def by_the_card(hands):
    return hands.surely(hands.plays)


def line_too_high(row, rungs, hands):
    """The row's last line."""
    lines, plays = hands.card.lines(hands.players, hands.seen)[:, -2], hands.plays.copy()
    here = (hands.rows == row) & (plays == len(hands.game.actions) - 1)
    for line in np.unique(lines[here]).tolist():
        plays -= (
            here & (lines == line) & (rungs_from(hands.game.hands, line)[hands.strengths] < rungs)
        )
    return hands.surely(plays)


def row_unknown(row, hands):
    """There he plays as if he had seen no hole card."""
    normal = strategy_card(hands.game, hands.game.up_cards)
    blind = normal.play(hands.players, hands.strengths, hands.seen[:, : normal.known])
    return hands.surely(np.where(hands.rows == row, blind, hands.plays))


def blunderer(rate, hands, worst=False):
    """On that share of the obvious hands, any other answer; or the worst."""
    usual = by_the_card(hands)
    other = (1 - usual) / (len(hands.game.actions) - 1)
    other = hands.surely(hands.costs.argmax(axis=1)) if worst else other
    chance = rate * (np.sort(hands.costs)[:, 1:2] >= OBVIOUS_GAP)
    return (1 - chance) * usual + chance * other


def one_key(play, hands):
    return hands.surely(np.full(len(hands.plays), play))


def players_of(card):
    commonest, other = (0, 5) if card.short else (1, 0)
    return {
        "Best play": perfect,
        "The card": by_the_card,
        "A line one rung high": partial(line_too_high, commonest, 1),
        "A line two rungs high": partial(line_too_high, commonest, 2),
        **{
            f"Ignores “{card.texts(card.rows[row])[0]}”": partial(row_unknown, row)
            for row in (commonest, other)
        },
        **{
            f"Blunders on {rate:.0%} of obvious hands": partial(blunderer, rate)
            for rate in (0.01, 0.03, 0.05, 0.08)
        },
        "The worst answer to 4% of them": partial(blunderer, 0.04, worst=True),
        "Always folds": partial(one_key, 0),
        "Always stakes the most": partial(one_key, -1),
    }


class Case(NamedTuple):
    player: str
    truth: float
    mean: float  # of the first test's estimates
    coverage: float
    width: float
    ready: float
    not_yet: float
    pooled_coverage: float  # at the last test
    ever_ready: float


def first_conditions(game):
    return Conditions.of(Viewing.clear(game, game.playbook.first_known), game.bonus, OPTIMAL)


def cases(game, trials, natural_deals, tests=3, seed=1):
    rng, conditions = np.random.default_rng(seed), first_conditions(game)
    ((card_id, _),), par = conditions.cards, conditions.par(worth(*conditions[:2]))
    card, size = card_id.strategy, game.player_cards
    rounds = deal_rounds(game, rng, natural_deals)
    natural = Hands(card, rounds.players, rounds.dealers)
    draws = [draw_hands(*conditions, rng) for _ in range(trials)]
    papers = [Hands(card, draw.decks[:, :size], draw.decks[:, size:]) for draw in draws]

    def sit(player, number):
        hands, draw = papers[number % trials], draws[number % trials]
        answers = (player(hands).cumsum(axis=1) < rng.random((len(hands.plays), 1))).sum(axis=1)
        each = np.arange(len(answers))
        beyond_par = hands.costs[each, answers] - hands.costs[each, hands.plays]
        return Evidence.of(beyond_par, draw.weights, draw.blunder)

    for name, player in players_of(card).items():
        truth = exact_edge(game, card.known) - (player(natural) * natural.costs).sum(axis=1).mean()
        runs = [[] for _ in range(trials)]
        for first, run in enumerate(runs):
            for number in range(first, first + tests):
                run.append(result_of(conditions, par, sit(player, number), run, NOW))
        value, low, high = np.array([[each.edge for each in run] for run in runs]).T
        covered = ((low <= truth) & (truth <= high + 1e-12)).mean(axis=1)
        said = np.array([[each.readiness.value for each in run] for run in runs])
        yield Case(
            name,
            truth,
            value[0].mean(),
            covered[0],
            np.median(high[0] - low[0]),
            np.mean(said[:, 0] == Readiness.READY),
            np.mean(said[:, 0] == Readiness.NOT_YET),
            covered[-1],
            (said == Readiness.READY).any(axis=1).mean(),
        )


def main():
    for game in GAMES.values():
        print(f"{game.title:<52}", *(f"{name[:8]:>8}" for name in Case._fields[1:]))
        for case in cases(game, 1000, 2_000_000):
            print(f"{case.player:<52}", *(f"{each:>8.2%}" for each in case[1:]), flush=True)


if __name__ == "__main__":
    main()
