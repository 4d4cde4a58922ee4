"""A night of Ultimate Texas Hold'em, and the ways in which operators lay it out."""

import csv
import random
from functools import cache
from typing import NamedTuple

from fcpengine.cards import format_cards
from fcpengine.games import ULTIMATE


class Hand(NamedTuple):
    round: int
    seat: int
    ante: int
    stake: int
    mine: list[str]  # empty for a fold
    theirs: list[str]
    board: list[str]
    net: float

    @property
    def action(self):
        return f"{self.stake}x" if self.stake else "fold"

    @property
    def parts(self):
        """The flop, the turn and the river."""
        return [" ".join(self.board[:3]), *self.board[3:]]

    def once(self, cells, mark=""):
        return list(cells) if self.seat == 3 else [mark] * len(cells)

    def by_street(self, bet, check="check", fold="fold"):
        checks = {4: 0, 3: 0, 2: 1}.get(self.stake, 2)
        return [*[check] * checks, bet if self.stake else fold, "", ""][:3]


@cache
def night(rounds=12):
    rng, hands = random.Random(1), []
    for number in range(1, rounds + 1):
        deck = rng.sample(range(52), 11)
        theirs, board = deck[:2], deck[2:7]
        for seat, ante, mine in ((3, 25, deck[7:9]), (4, 10, deck[9:])):
            stake = rng.choice([4, 4, 2, 1, 0])
            net = ante * ULTIMATE.settle(mine, theirs, stake, board).net
            cards = (format_cards(x).split() for x in (mine if stake else [], theirs, board))
            hands.append(Hand(number, seat, ante, stake, *cards, net))
    return hands


def long(headers, cells, rounds=12):
    """A seat to a row."""
    rows = ([h.round, h.seat, *cells(h)] for h in night(rounds))
    return [["Rd", "Seat", *headers.split("|")], *rows]


def wide(own_headers, own):
    """A round to a row."""
    headers = [f"Seat {seat} {each}" for seat in (3, 4) for each in own_headers.split("|")]
    pairs = zip(night()[::2], night()[1::2], strict=True)
    rows = ([a.round, *a.parts, " ".join(a.theirs), *own(a), *own(b)] for a, b in pairs)
    return [["Rd", "Flop", "Turn", "River", "Dealer", *headers], *rows]


def as_paid(rounds=12):
    """As an operator might keep it, with a title, a Blind and what each hand was paid."""

    def cells(h):
        shared = h.once([*h.parts, " ".join(h.theirs)])
        return [h.ante, h.ante, "", " ".join(h.mine) or "mucked", h.action, *shared, f"{h.net:g}"]

    headers = "Ante|Blind|Trips|Hole cards|Play|Flop|Turn|River|Dealer cards|Net"
    title = ["Ultimate Texas Hold'em run-down", "Table: UTH-3", "Dealer: Maria"]
    return [title, *long(headers, cells, rounds)]


def saved(path, rows):
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows(rows)
    return path
