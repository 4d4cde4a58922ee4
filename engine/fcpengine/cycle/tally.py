"""Counts of how rounds were played and won, and everything that follows from them."""

import math
from collections import Counter
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, NamedTuple, Self

import numpy as np

from fcpengine.arrays import Floats, Ints
from fcpengine.game import Game
from fcpengine.hands import HandCategory
from fcpengine.intervals import edge_error
from fcpengine.rules import Action, Counts, Outcome
from fcpengine.shipped import CYCLES, shipped


class ReturnLine(NamedTuple):
    action: Action
    outcome: Outcome  # a fold loses
    bonus_hand: HandCategory | None
    pays: float  # an int, where it is whole
    ways: int


@dataclass(frozen=True, eq=False)
class Tally:
    """Best play is the same under every Ante Bonus table, so one tally can be priced with any."""

    game: Game
    # [field of Counts, the player's category, his last action]: rounds. Where a dealer who does
    # not qualify can still win, one more field has the rounds that he does.
    counts: Ints
    completions: int  # dealer hands to a situation: 1 where rounds were really dealt

    @classmethod
    def count(
        cls,
        game: Game,
        strengths: Ints,
        plays: Ints,
        counts: Counts[Ints],
        weights: Ints | int = 1,
    ) -> Self:
        """Of situations, one to a row. If their totals differ, each round counts as one."""
        shape = len(game.hands.categories), len(game.actions)
        cells = game.hands.categories_of(strengths) * shape[1] + plays
        sums = np.zeros((len(counts), math.prod(shape)), np.int64)
        for place, part in enumerate(counts):
            if np.any(part):
                np.add.at(sums[place], cells, weights * part)
        completions = counts.total if isinstance(counts.total, int) else 1
        return cls(game, sums.reshape(-1, *shape), completions)

    @classmethod
    def of_outcomes(cls, game: Game, rounds: Ints) -> Self:
        """From [outcome, category, action]."""
        unqualified, wins, ties, _, unqualified_losses = rounds
        fields = rounds.sum(axis=0), unqualified + wins, ties, unqualified, unqualified_losses
        return cls(game, np.array(fields), 1)

    @classmethod
    def dealt(cls, game: Game, mine: Ints, theirs: Ints, plays: Ints) -> Self:
        """Of real rounds, from the two hands' strengths and the place of the last action."""
        if Outcome.LOSE_UNQUALIFIED not in game.pays:
            counts = game.count(mine, lambda limits: (theirs <= limits).astype(np.int64), 1)
            return cls.count(game, mine, plays, counts)
        shape = len(Outcome), len(game.hands.categories), len(game.actions)
        cells = outcomes_of(game, mine, theirs), game.hands.categories_of(mine), plays
        rounds = np.bincount(np.ravel_multi_index(cells, shape), minlength=math.prod(shape))
        return cls.of_outcomes(game, rounds.reshape(shape))

    @classmethod
    def from_json(cls, game: Game, entry: dict[str, Any]) -> Self:
        return cls(game, np.array(entry["counts"], np.int64), entry["completions"])

    def as_json(self) -> dict[str, Any]:
        return {"completions": self.completions, "counts": self.counts.tolist()}

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(self.game, self.counts + other.counts, self.completions)

    @property
    def played(self) -> Ints:
        """[category, action]: situations."""
        return np.asarray(self.counts[0] // self.completions)

    @property
    def situations(self) -> int:
        return self.rounds // self.completions

    @property
    def rounds(self) -> int:
        return int(self.counts[0].sum())

    @property
    def actions(self) -> dict[Action, int]:
        """Situations, by the last action."""
        counts = dict(zip(self.game.actions, self.played.sum(axis=0).tolist(), strict=True))
        return {action: counts[action] for action in self.game.last_actions}

    @cached_property
    def returns(self) -> list[ReturnLine]:
        """Best first. Python's integers from here on, since a large bonus would overflow."""
        game, cells = self.game, np.moveaxis(self.counts, 0, -1).tolist()
        ways: Counter[tuple[Action, Outcome, HandCategory | None, float]] = Counter()
        for category in game.hands.categories:
            for action, cell in zip(game.actions, cells[category], strict=True):
                for outcome, count in by_outcome(cell if action.stake else [cell[0], 0]).items():
                    paid = game.settlement(action.stake, outcome, category)
                    pays = paid.net if paid.net % 1 else int(paid.net)
                    ways[action, outcome, category if paid.bonus > 0 else None, pays] += count
        lines = (ReturnLine(*key, count) for key, count in ways.items() if count)
        return sorted(lines, key=lambda line: -line.pays)

    @property
    def net_antes(self) -> float:
        """Exact: an int, unless it ends in a half."""
        net = sum(line.pays * line.ways for line in self.returns)
        return net if net % 1 else int(net)

    @property
    def edge(self) -> float:
        """The player's average gain as a fraction of the ante."""
        return self.net_antes / self.rounds

    @property
    def average_wager(self) -> float:
        raised = sum(action.stake * n for action, n in self.actions.items())
        return 1 + self.game.bonus.stake + raised / self.situations

    @property
    def element_of_risk(self) -> float:
        """The player's average gain as a fraction of all that he wagers."""
        return self.edge / self.average_wager

    @property
    def standard_deviation(self) -> float:
        """Of one round, in antes."""
        squares = sum(line.pays**2 * line.ways for line in self.returns)
        return math.sqrt((squares * self.rounds - self.net_antes**2) / self.rounds**2)

    @property
    def standard_error(self) -> float:
        """Of the edge, where the rounds were dealt at random."""
        variance, of_bonus = self.standard_deviation**2, bonus_variance(self.game)
        if self.game.bonus.stake:  # a third of the variance is in a hand that a sample may lack
            variance += max(of_bonus - _dealt_bonus_variance(self), 0)
        return edge_error(variance, self.rounds, of_bonus)

    def distribution(self) -> tuple[Floats, Floats]:
        """What a round may pay, in increasing order, and the chance of each."""
        ways: Counter[float] = Counter()
        for line in self.returns:
            ways[line.pays] += line.ways
        pays = sorted(ways)
        return np.array(pays), np.array([ways[each] / self.rounds for each in pays])


def by_outcome(fields: list[int]) -> dict[Outcome, int]:
    """Of one cell of a tally, in the order of `Outcome`."""
    ways = Counts(*fields[: len(Counts._fields)]).by_outcome
    for short in fields[len(Counts._fields) :]:
        ways |= {Outcome.LOSE: ways[Outcome.LOSE] - short, Outcome.LOSE_UNQUALIFIED: short}
    return ways


def outcomes_of(game: Game, mine: Ints, theirs: Ints) -> Ints:
    """`Game.outcome` for arrays of strengths, as places in `Outcome`."""
    examples = game.qualifier - 1, game.qualifier
    table = [[game.outcome(other + lead, other) for other in examples] for lead in (-1, 0, 1)]
    places = np.array([list(map(list(Outcome).index, row)) for row in table])
    return np.asarray(places[np.sign(mine - theirs) + 1, (theirs >= game.qualifier).astype(int)])


@lru_cache(maxsize=64)
def bonus_variance(game: Game) -> float:
    """Of the bonus that a hand is dealt, in antes squared."""
    return _dealt_bonus_variance(Tally.from_json(game, shipped(game.key, CYCLES)["best"][0]))


def _dealt_bonus_variance(tally: Tally) -> float:
    game, dealt = tally.game, tally.played.sum(axis=1)
    pays = np.array([game.bonus.pays(category) for category in game.hands.categories], float)
    return float(np.average(pays**2, weights=dealt) - np.average(pays, weights=dealt) ** 2)
