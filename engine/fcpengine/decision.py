"""The exact worth of each action, for one situation or for arrays of them."""

from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property, partial
from math import comb

import numpy as np
from numpy.typing import ArrayLike, NDArray

from fcpengine.arrays import Floats, Ints
from fcpengine.cards import CardsLike, masks_of
from fcpengine.errors import InputError
from fcpengine.game import Game
from fcpengine.games import DEFAULT_GAME, game_named
from fcpengine.rules import Action, Bonus, Counts
from fcpengine.spot import FlashedLike, Spot, check_sizes
from fcpengine.streets import Valuation


@dataclass(frozen=True)
class Decision:
    """If he plays, the player is paid in `wins` of the `total` ways that the hand can end."""

    wins: int
    total: int
    bonus: int  # the Ante Bonus that this hand is paid if it plays
    ties: int = 0  # that are not paid as wins
    unqualified: int = 0  # among the wins
    game: Game = field(default=DEFAULT_GAME, compare=False, repr=False)
    # Where the counts are not enough to value the actions:
    solved: Valuation | None = field(default=None, repr=False, hash=False)

    @property
    def counts(self) -> Counts[int]:
        return Counts(self.total, self.wins, self.ties, self.unqualified)

    @property
    def win_probability(self) -> float:
        return self.wins / self.total

    @property
    def ev(self) -> dict[Action, float]:
        """The average gain of each action, in antes."""
        return self._valuation.ev

    @property
    def actions(self) -> tuple[Action, ...]:
        """Those of its street, in order of stake."""
        return tuple(self._valuation.nets)

    @property
    def best(self) -> tuple[Action, ...]:
        """The best action, or two in order of stake when they tie exactly."""
        return self._valuation.best

    def cost(self, action: Action | str) -> float:
        """The antes that `action` gives up against the best play."""
        if Action(action) not in self._valuation.nets:
            raise InputError(f"{self.game.title} has no {action}{' here' if self.solved else ''}")
        return self._valuation.cost(Action(action))

    @property
    def lines(self) -> list[Fraction] | None:
        return self.game.win_lines(self.bonus)

    @cached_property
    def _valuation(self) -> Valuation:
        return self.solved or self.game.valuation(self.counts, self.bonus)


@dataclass(frozen=True, eq=False)
class Decisions:
    """Many decisions, one to a row. Columns are the game's actions, in the order of `Action`."""

    wins: Ints
    total: int
    bonus: Ints
    ties: Ints | int = 0
    unqualified: Ints | int = 0
    game: Game = field(default=DEFAULT_GAME, repr=False)

    @property
    def counts(self) -> Counts[Ints]:
        return Counts(self.total, self.wins, self.ties, self.unqualified)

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
        """The column of one best action for each row.

        A tie goes to the smaller stake, except that a hand with a bonus is not folded.
        """
        return self.game.best_plays(self.counts, self.bonus)

    @cached_property
    def _net(self) -> Ints:
        game = self.game
        return np.stack([game.net(each.stake, self.counts, self.bonus) for each in game.actions]).T

    def __len__(self) -> int:
        return len(self.wins)

    def __getitem__(self, row: int) -> Decision:
        columns = self.wins, self.bonus, self.ties, self.unqualified
        wins, bonus, ties, short = (int(np.broadcast_to(x, len(self))[row]) for x in columns)
        return Decision(wins, self.total, bonus, ties, short, self.game)


def decide(
    player: CardsLike,
    dealer: CardsLike = "",
    dead: CardsLike = "",
    *,
    bonus: Bonus | str | None = None,
    game: Game | str = DEFAULT_GAME.key,
    board: CardsLike = "",
    flashed: FlashedLike = "",
) -> Decision:
    """Weigh each action exactly, in `four-card`, `three-card` or `ultimate`.

    `dealer` holds the dealer's cards that are known, and `dead` up to 30 cards known to be
    elsewhere. Up to three dealer cards may be partial reads: `K?`, `?h`, `red`, `black`, `paint`,
    `nopaint` or `pip`. The bonus is the game's usual one unless another is given. A wrong, repeated
    or missing card raises a ValueError that names it.

    In `ultimate`, `board` has the cards that are turned, which tell the street. `flashed` has those
    still to be turned, in order, with `??` for one that was not seen.
    """
    return decide_spot(Spot.parse(game_named(game, bonus), player, dealer, dead, board, flashed))


def decide_spot(spot: Spot) -> Decision:
    game, solved = spot.game, spot.solve()
    counts = solved.counts
    assert counts is not None
    if len(game.streets) > 1:
        return Decision(counts.wins, counts.total, 0, counts.ties, game=game, solved=solved)
    bonus = game.bonus.pays(game.hands.values[game.counter().strength(spot.player)].category)
    return Decision(counts.wins, counts.total, bonus, counts.ties, counts.unqualified, game)


def decide_many(
    players: ArrayLike,
    dealers: ArrayLike | None = None,
    dead: ArrayLike | None = None,
    *,
    bonus: Bonus | str | None = None,
    game: Game | str = DEFAULT_GAME.key,
) -> Decisions:
    """`decide` for arrays of card numbers with one situation to a row. It releases the GIL."""
    game = game_named(game, bonus)
    mine = _card_rows("players", players, None)
    theirs, others = _card_rows("dealers", dealers, len(mine)), _card_rows("dead", dead, len(mine))
    if mine.shape[1] != game.player_cards:
        raise InputError(f"each player needs {game.player_cards} cards, not {mine.shape[1]}")
    check_sizes(game, theirs.shape[1], others.shape[1])
    if (row := _first_impossible_row(np.hstack([mine, theirs, others]))) is not None:
        try:
            Spot.parse(game, mine[row], theirs[row], others[row])
        except InputError as error:
            raise InputError(f"row {row}: {error}") from None
    return decide_dealt(game, mine, theirs, others)


def decide_dealt(game: Game, players: Ints, seen: Ints, dead: Ints) -> Decisions:
    """`decide_many` for cards that came from a deck, and so need no check."""
    counter, known = game.counter(), seen.shape[1]
    blocked = np.hstack([players, dead]) if dead.size else players
    strengths = counter.strengths(players)
    total = comb(52 - known - players.shape[1] - dead.shape[1], game.dealer_cards - known)
    counts = game.count(strengths, partial(counter.count_rows_at_most, seen, blocked), total)
    return Decisions(
        counts.wins, total, game.bonuses(strengths), counts.ties, counts.unqualified, game
    )


def _first_impossible_row(cards: Ints) -> int | None:
    """The first row with a number that is no card, or with a card twice."""
    impossible = np.bitwise_count(masks_of(cards) & (1 << 52) - 1) != cards.shape[1]
    return int(impossible.argmax()) if impossible.any() else None


def _card_rows(name: str, cards: ArrayLike | None, rows: int | None) -> Ints:
    array = np.empty((rows or 0, 0), np.int64) if cards is None else np.asarray(cards)
    if array.ndim != 2 or (array.size and array.dtype.kind not in "iu"):
        raise InputError(f"{name} must be a two-dimensional array of card numbers")
    if rows is not None and len(array) != rows:
        raise InputError(f"{name} has {len(array):,} rows, but players has {rows:,}")
    return array.astype(np.int64, copy=False)


def plays_dealt(game: Game, players: Ints, seen: Ints, dead: Ints) -> Ints:
    """Just the `play` of `decide_dealt`. Most hands are settled without a full count."""
    if dead.size or not game.sure_plays:
        return decide_dealt(game, players, seen, dead).play
    plays = game.sure_plays(game, game.strengths(players), seen)
    rows = np.flatnonzero(plays < 0)
    plays[rows] = decide_dealt(game, players[rows], seen[rows], dead[rows]).play
    return plays
