"""The exact worth of each action, for one situation or for arrays of them."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike, NDArray

from fcpengine.arrays import Floats, Ints
from fcpengine.cards import CardsLike
from fcpengine.errors import InputError
from fcpengine.hands import Category, category_starts
from fcpengine.rules import (
    ACTIONS,
    PLAYER_CARDS,
    STANDARD_BONUS,
    Action,
    AnteBonus,
    net_antes,
    raise_limits,
)
from fcpengine.situation import Situation, check_sizes


@dataclass(frozen=True)
class Decision:
    """The player beats or ties `wins` of the `total` hands that the dealer may hold."""

    wins: int
    total: int
    bonus: int  # the Ante Bonus that this hand is paid if it plays

    @property
    def win_probability(self) -> float:
        return self.wins / self.total

    @property
    def ev(self) -> dict[Action, float]:
        """The average gain of each action, in antes."""
        return {action: self._net(action) / self.total for action in ACTIONS}

    @property
    def best(self) -> tuple[Action, ...]:
        """The best action, or two in order of stake when they tie exactly."""
        most = max(map(self._net, ACTIONS))
        return tuple(action for action in ACTIONS if self._net(action) == most)

    def cost(self, action: Action | str) -> float:
        """The antes that `action` gives up against the best play."""
        return float(Fraction(self._net(self.best[0]) - self._net(Action(action)), self.total))

    def _net(self, action: Action) -> int:
        return net_antes(action.stake, self.wins, self.total, self.bonus)


@dataclass(frozen=True, eq=False)
class Decisions:
    """Many decisions, one to a row. Columns are in the order of `Action`."""

    wins: Ints
    total: int
    bonus: Ints

    @property
    def win_probability(self) -> Floats:
        return self.wins / self.total

    @property
    def ev(self) -> Floats:
        return self._net / self.total

    @property
    def best(self) -> NDArray[np.bool_]:
        """True for each best action: twice in a row where two tie exactly."""
        return np.asarray(self._net == self._net.max(axis=1, keepdims=True))

    @property
    def play(self) -> Ints:
        """One best action for each row, as its place in `Action`.

        A tie goes to the smaller stake, except that a hand with a bonus is not folded.
        """
        plain, second = raise_limits(self.total, has_bonus=False)
        first = np.where(self.bonus > 0, raise_limits(self.total, has_bonus=True)[0], plain)
        return np.asarray((self.wins > first).astype(np.int64) + (self.wins > second))

    @cached_property
    def _net(self) -> Ints:
        columns = [net_antes(action.stake, self.wins, self.total, self.bonus) for action in ACTIONS]
        return np.stack(columns).T

    def __len__(self) -> int:
        return len(self.wins)

    def __getitem__(self, row: int) -> Decision:
        return Decision(int(self.wins[row]), self.total, int(self.bonus[row]))


def decide(
    player: CardsLike,
    dealer: CardsLike = "",
    dead: CardsLike = "",
    *,
    bonus: AnteBonus | str = STANDARD_BONUS,
) -> Decision:
    """Weigh fold, raise 1 and raise 3 exactly.

    `dealer` holds the 0 to 6 dealer cards that are known, and `dead` up to 30 cards known to be
    elsewhere. Up to three dealer cards may be partial reads: `K?`, `?h`, `red`, `black`, `paint`
    or `nopaint`. A wrong, repeated or missing card raises a ValueError that names it.
    """
    return decide_situation(Situation.parse(player, dealer, dead), AnteBonus.parse(bonus))


def decide_situation(situation: Situation, bonus: AnteBonus) -> Decision:
    from fcpengine.games.four_card import queries

    strength = queries.strength(situation.player)
    wins, total = queries.count_at_most(situation, strength)
    return Decision(wins, total, bonus.pays(queries.category(strength)))


def decide_many(
    players: ArrayLike,
    dealers: ArrayLike | None = None,
    dead: ArrayLike | None = None,
    *,
    bonus: AnteBonus | str = STANDARD_BONUS,
) -> Decisions:
    """`decide` for arrays of card numbers with one situation to a row.

    The shapes are (n, 5), (n, 0 to 6) and (n, 0 to 30). The call releases the GIL.
    """
    table = AnteBonus.parse(bonus)
    mine = _card_rows("players", players, None)
    theirs, others = _card_rows("dealers", dealers, len(mine)), _card_rows("dead", dead, len(mine))
    if mine.shape[1] != PLAYER_CARDS:
        raise InputError(f"each player needs {PLAYER_CARDS} cards, not {mine.shape[1]}")
    check_sizes(theirs.shape[1], others.shape[1])

    from fcpengine.games.four_card import queries

    if (row := queries.first_impossible_row(np.hstack([mine, theirs, others]))) is not None:
        try:
            Situation.parse(mine[row], theirs[row], others[row])
        except InputError as error:
            raise InputError(f"row {row}: {error}") from None
    strengths = queries.strengths(mine)
    wins, total = queries.count_wins(mine, theirs, others, strengths)
    return Decisions(wins, total, bonus_by_strength(table)[strengths])


def bonus_by_strength(bonus: AnteBonus) -> Ints:
    pays = np.array([bonus.pays(category) for category in Category], np.int64)
    return np.repeat(pays, np.diff(category_starts()))


def _card_rows(name: str, cards: ArrayLike | None, rows: int | None) -> Ints:
    array = np.empty((rows or 0, 0), np.int64) if cards is None else np.asarray(cards)
    if array.ndim != 2 or (array.size and array.dtype.kind not in "iu"):
        raise InputError(f"{name} must be a two-dimensional array of card numbers")
    if rows is not None and len(array) != rows:
        raise InputError(f"{name} has {len(array):,} rows, but players has {rows:,}")
    return array.astype(np.int64, copy=False)
