"""The usual pay tables that best explain a record, where the house's own are not confirmed.

One set of tables must serve the whole record. Every set is tried, with an axis for each table.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal

import numpy as np

from fcpengine.arrays import Floats
from fcpengine.auditing.money.dues import Bets, Completion, Paid
from fcpengine.game import Game
from fcpengine.payouts import BONUS, House, SideRule

_SAME = 1e-4  # amounts that are nearer than this


def best_fitting(paid: Sequence[Paid], house: House) -> House:
    """That leaves the fewest payouts wrong; and of those, that differs least from `house`."""
    games = [house.game]
    if BONUS not in house.confirmed:
        games += map(house.game.with_bonus, house.game.usual_bonuses)
    rules = [_usual_rules(house, place) for place in range(len(house.sides))]
    nets: defaultdict[frozenset[Completion], defaultdict[Bets, Counter[Decimal]]]
    nets = defaultdict(lambda: defaultdict(Counter))
    for each in paid:
        nets[each.play.possible][each.bets][each.net + each.other_bet] += 1
    wrong = np.zeros((len(games), *map(len, rules)), np.int64)
    for ways, by_bets in nets.items():
        odds = _odds(list(ways), games, rules)
        for bets, counts in by_bets.items():
            due = _dues(bets, odds, house.cap)
            for net, count in counts.items():
                wrong += count * ~(abs(due - float(net)) < _SAME).any(axis=0)
    game, *sides = min(np.argwhere(wrong == wrong.min()).tolist(), key=np.count_nonzero)
    chosen = tuple(options[place] for options, place in zip(rules, sides, strict=True))
    return replace(house, game=games[game], sides=chosen)


def _usual_rules(house: House, place: int) -> list[SideRule]:
    """For one side bet, the house's first."""
    bet, rule = house.game.side_bets[place], house.sides[place]
    if bet.key in house.confirmed:
        return [rule]
    tables = dict.fromkeys([rule.pays, *map(bet.parse, bet.presets)])
    folds = [rule.fold_forfeits]
    if bet.fold_rule_varies and rule.fold_forfeits == bet.fold_forfeits:
        folds.append(not rule.fold_forfeits)
    return [SideRule(pays, forfeits) for forfeits in folds for pays in tables]


def _odds(ways: list[Completion], games: list[Game], rules: list[list[SideRule]]) -> list[Floats]:
    """As `House.odds` lists them. Each is [way, Ante Bonus, first side bet's rule, ...]."""

    def along(axis: int, odds: object) -> Floats:
        shape = [-1 if each == axis else 1 for each in range(1 + len(rules))]
        return np.array(odds, float).reshape(len(ways), *shape)

    houses = [House(game, ()) for game in games]
    antes = np.array(
        [[house.odds(way.stake, *way.ending[:2], ()) for house in houses] for way in ways]
    )
    sides = (
        [[rule.odds(bet, way.ending.lines[place], way.stake) for rule in options] for way in ways]
        for place, (bet, options) in enumerate(zip(games[0].side_bets, rules, strict=True))
    )
    on_antes = [along(0, part) for part in np.moveaxis(antes, -1, 0)]
    return on_antes + [along(axis, odds) for axis, odds in enumerate(sides, 1)]


def _dues(bets: Bets, odds: list[Floats], cap: Decimal | None) -> Floats:
    amounts = zip((bets.ante, bets.ante, bets.ante, *bets.sides), odds, strict=False)
    gains = [float(amount) * each for amount, each in amounts if amount]
    if cap is None:
        return np.asarray(sum(gains))
    over = sum(np.maximum(gain, 0) for gain in gains) - float(cap)
    return np.asarray(sum(gains) - np.maximum(over, 0))
