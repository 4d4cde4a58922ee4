"""The readiness test, sat by simulated players whose true edges come from plain natural deals."""

import sys
from functools import partial
from typing import NamedTuple

import numpy as np

from fcpengine.games import FOUR_CARD, THREE_CARD
from fcpengine.simulation.sight import weigh
from fcpengine.steps import finish
from fcpengine.strategy import OPTIMAL, rungs_from
from fcptrainer.common.terms.viewing import Viewing, worth
from fcptrainer.learn.readiness.deals import MOST_HANDS, draw_hands, natural_hands
from fcptrainer.learn.readiness.edge import Par, Readiness
from fcptrainer.learn.readiness.results import Conditions
from fcptrainer.learn.readiness.trial import FORECAST_EVERY, costs_of, evidence_of, is_over
from fcptrainer.practice.placing import NEAR

DEALERS = [
    (FOUR_CARD, "2"),
    (FOUR_CARD, "2 share=84"),  # the cards earn 3%
    (THREE_CARD, "1 share=93"),  # likewise
    (FOUR_CARD, "2 share=75"),  # best play earns 3%
    (FOUR_CARD, "2 share=70 + 2 partial=paint share=15 + 1 share=10"),
]
SLIP = 1 / 150


def under(code, game=FOUR_CARD):
    return Conditions.of(Viewing.parse(code, game.key), game.bonus, OPTIMAL)


def first_conditions(game):
    return Conditions.of(Viewing.clear(game, game.playbook.first_known), game.bonus, OPTIMAL)


class Seen:
    """What a simulated player may look at.

    A player returns a chance for each hand and answer. The last answer is to run out of time.
    """

    def __init__(self, conditions, hands):
        game, count = conditions.game, len(hands.decks)
        self.actions = len(game.actions)
        players, rest = np.hsplit(hands.decks, [game.player_cards])
        dealers, dead = np.hsplit(rest, [game.dealer_cards])
        costs = np.zeros((count, self.actions))
        for place, sight in enumerate(conditions.viewing.shares):
            here = hands.sights == place
            seen = dealers[here, : sight.known]
            ev = weigh(game, players[here], seen, dead[here], sight.partial).ev
            costs[here] = ev.max(axis=1, keepdims=True) - ev
        timed_out = costs_of(costs, np.zeros(count, int), np.ones(count, bool))
        self.costs = np.column_stack([costs, timed_out])
        strengths = game.counter().strengths(players)
        lines = np.zeros((count, self.actions - 1), int)
        for place, card in enumerate(conditions.cards):
            here = hands.sights == place
            lines[here] = card.strategy.lines(players[here], dealers[here, : card.known])[:, 1:-1]
        self.plays = (strengths[:, None] >= lines).sum(axis=1)
        self.par_costs = costs[np.arange(count), self.plays]
        self.rungs = np.zeros(lines.shape)  # above each line
        for line in np.unique(lines).tolist():
            rungs = rungs_from(game.hands, line)[strengths][:, None] + 0.5 if line else np.inf
            self.rungs = np.where(lines == line, rungs, self.rungs)
        nearest = np.abs(self.rungs).argmin(axis=1)
        self.across = np.where(nearest < self.plays, self.plays - 1, self.plays + 1)
        self.is_near = np.abs(self.rungs).min(axis=1) < NEAR

    def surely(self, plays):
        return np.eye(self.actions + 1)[plays]

    def straying(self, chance, other):
        chance = np.reshape(chance, (-1, 1))
        return (1 - chance) * self.surely(self.plays) + chance * other


def by_the_card(seen):
    return seen.surely(seen.plays)


def best_play(seen):
    return seen.surely(seen.costs.argmin(axis=1))


def one_key(play, seen):
    return seen.surely(np.full(len(seen.plays), play))


def any_other(rate, seen):
    others = 1 - by_the_card(seen)
    others[:, -1] = 0
    return seen.straying(rate, others / (seen.actions - 1))


def next_play(rate, seen):
    """On any hand, the play across its nearest line."""
    return seen.straying(rate, seen.surely(seen.across))


def beside_a_line(rate, seen):
    """The same, on as many hands in all, but only on those that are close to a line."""
    return next_play(seen.is_near * rate / seen.is_near.mean(), seen)


def worst_play(rate, seen):
    return seen.straying(rate, seen.surely(seen.costs[:, :-1].argmax(axis=1)))


def small_slips(rate, seen):
    """The cheapest wrong play, where it costs under half an ante."""
    wrong = seen.costs[:, :-1] + 99 * by_the_card(seen)[:, :-1]
    return seen.straying(rate * (wrong.min(axis=1) < 0.5), seen.surely(wrong.argmin(axis=1)))


def wrong_line(rate, seen):
    """His last line is too high, by up to 40 rungs."""
    rungs, is_top = seen.rungs[:, -1], seen.plays == seen.actions - 1
    chance = is_top * np.clip(40 * rate - rungs + 0.5, 0, 1)
    return seen.straying(chance, seen.surely(seen.plays - 1))


def time_outs(rate, seen):
    return seen.straying(rate, one_key(-1, seen))


FAULTS = {
    "Rare big blunders": worst_play,
    "Many small slips": small_slips,
    "One wrong line": wrong_line,
    "Time-outs": time_outs,
}
PLAYERS = {
    "Best play": best_play,
    "The card": by_the_card,
    "1 in 150, beside a line": partial(beside_a_line, SLIP),
    "1 in 150, the next play": partial(next_play, SLIP),
    "1 in 150, any other play": partial(any_other, SLIP),
    "1 in 7, any other play": partial(any_other, 1 / 7),
}


class Case(NamedTuple):
    truth: float
    ready: float
    by_300: float  # ready within that many hands
    not_yet: float
    covered: float  # by the final range
    hands: float  # the median
    mean: float  # of the final estimates


class Bench:
    """Each sitting takes one of `papers` draws, in an order of its own."""

    def __init__(self, conditions, papers, natural_deals, seed=1):
        self.rng = np.random.default_rng(seed)
        self.par = Par(conditions.by_the_cards, worth(*conditions[:2]))
        self.natural = Seen(conditions, finish(natural_hands(conditions, self.rng, natural_deals)))
        draws = [finish(draw_hands(conditions, self.rng)) for _ in range(papers)]
        self.papers = [(draw, Seen(conditions, draw.hands)) for draw in draws]

    def truth(self, player):
        seen = self.natural
        lost = ((player(seen) - by_the_card(seen)) * seen.costs).sum(axis=1).mean()
        return self.par.cards.edge - lost

    def breaking_even(self, fault):
        """The player with just enough of that fault to have no edge."""
        low, high = 0, 1
        for _ in range(16):
            rate = (low + high) / 2
            low, high = (rate, high) if self.truth(partial(fault, rate)) > 0 else (low, rate)
        return partial(fault, high)

    def sit(self, player, number):
        draw, seen = self.papers[number % len(self.papers)]
        chances = player(seen).cumsum(axis=1)[:, :-1]
        answers = (chances < self.rng.random((MOST_HANDS, 1))).sum(axis=1)
        costs = seen.costs[np.arange(MOST_HANDS), answers]
        whole = evidence_of(self.par, draw, costs, seen.par_costs)
        order = self.rng.permutation(MOST_HANDS)
        par, best = whole.against_par[order], whole.against_best[order]
        is_settled = whole._replace(against_par=par, against_best=best).settled
        counts = np.arange(1, MOST_HANDS + 1)
        for hands in counts[is_settled | (counts % FORECAST_EVERY == 0)]:  # it can end on no other
            so_far = whole._replace(against_par=par[:hands], against_best=best[:hands])
            if is_over(so_far, MOST_HANDS):
                break
        return so_far.edge, hands

    def case(self, player, sittings):
        edges, hands = zip(*(self.sit(player, number) for number in range(sittings)), strict=True)
        truth, said = self.truth(player), np.array([Readiness.of(x).value for x in edges])
        (value, low, high), is_ready = np.array(edges).T, said == Readiness.READY
        return Case(
            truth,
            is_ready.mean(),
            (is_ready & (np.array(hands) <= 300)).mean(),
            (said == Readiness.NOT_YET).mean(),
            ((low <= truth) & (truth <= high + 0.001)).mean(),
            np.median(hands),
            value.mean(),
        )


def main(sittings=1000):
    for game, code in DEALERS:
        bench = Bench(under(code, game), 100, 400_000)
        cards, best = bench.par
        print(f"{game.title}, {code}: the cards {cards.edge:.2%}, best play {best.edge:.2%}")
        print(" " * 28, *(f"{name:>8}" for name in Case._fields))
        even = {name: bench.breaking_even(fault) for name, fault in FAULTS.items()}
        for name, player in (PLAYERS | even).items():
            *shares, hands, mean = bench.case(player, sittings)
            shown = (f"{each:>8.1%}" for each in shares)
            print(f"{name:<28}", *shown, f"{hands:>8.0f} {mean:>8.1%}", flush=True)


def tightest(sittings=10_000):
    """The faults that come nearest the error rate, sat often enough to tell it closely."""
    for game, code in DEALERS[1:3]:
        bench = Bench(under(code, game), 100, 400_000, seed=2)
        for name in ("Rare big blunders", "Time-outs"):
            ready = bench.case(bench.breaking_even(FAULTS[name]), sittings).ready
            print(f"{game.title}, {code}, {name}: ready {ready:.2%}", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
    tightest()
