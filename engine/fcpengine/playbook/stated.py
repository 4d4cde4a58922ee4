"""Rows that a game states for each of its streets, where no fitter could find words for them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

import numpy as np

from fcpengine.arrays import Ints
from fcpengine.playbook.conditions import Features, Row
from fcpengine.streets import BoardFlash, Holder, Street


class Places(NamedTuple):
    """Where many hands fall on a card."""

    rows: Ints
    rungs: Ints  # each on its row's scale
    lines: Ints  # [hand, line]: the lowest rung for each action after the street's first

    @property
    def plays(self) -> Ints:
        """As places among the street's actions."""
        return np.asarray((self.rungs[:, None] >= self.lines).sum(axis=1))


class Layout(Protocol):
    """What this needs of a `Game`."""

    @property
    def streets(self) -> tuple[Street, ...]: ...

    @property
    def strengths(self) -> Callable[[Ints], Ints]: ...

    def turned(self, holder: Holder, street: int | None = None) -> int: ...

    def flashed_place(self, flash: BoardFlash) -> int: ...


class Stated(NamedTuple):
    """On each street the first row that fits is the one. It has one line, and a bet is final."""

    rows: Callable[[int, BoardFlash | None], tuple[Row, ...]]  # by what is seen
    # Of players' hands, the dealer's seen cards and the board's. They can be indexed by hand.
    features: Callable[[Ints, Ints, Ints], Features]
    strengths: Callable[[Ints], Ints]  # of rows of cards, which may be too few for a whole hand

    def place(
        self, rows: Sequence[Row], players: Ints, seen: Ints, board: Ints, street: int
    ) -> Places:
        """`board` has only the cards that are known."""
        shown = self.features(players, seen, board)
        own = [place for place, row in enumerate(rows) if row.street == street]
        found = np.array(own)[np.argmax([rows[place].pattern.fits(shown) for place in own], axis=0)]
        rungs, lines = np.zeros((2, len(players)), np.int64)
        for place in own:
            row, here = rows[place], np.flatnonzero(found == place)
            if row.scale and len(here):
                theirs = shown[here]
                rungs[here], lines[here] = row.scale.of(theirs), row.thresholds[0].strengths(theirs)
        return Places(found, rungs, lines[:, None])

    def stakes(
        self,
        game: Layout,
        rows: Sequence[Row],
        deals: tuple[Ints, Ints, Ints],
        flashed: BoardFlash | None = None,
    ) -> Ints:
        """`deals` are the players' hands, the dealer's seen cards and whole boards."""
        players, seen, boards = deals
        stakes, waiting = np.zeros(len(players), np.int64), np.arange(len(players))
        for place, street in enumerate(game.streets):
            board = boards[:, known_places(game, place, flashed)][waiting]
            bets = self.place(rows, players[waiting], seen[waiting], board, place).plays > 0
            stakes[waiting[bets]] = list(street.labels)[-1].stake
            waiting = waiting[~bets]
        return stakes


def known_places(game: Layout, street: int, flashed: BoardFlash | None) -> list[int]:
    """Of the board's cards that a player has seen by that street."""
    early = [game.flashed_place(flashed)] if flashed else []
    return sorted({*range(game.turned(Holder.BOARD, street)), *early})
