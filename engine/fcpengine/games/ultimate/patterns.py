"""What a player notices in his own cards, the dealer's and the board."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from fcpengine import playbook
from fcpengine.arrays import Flags, Ints
from fcpengine.cards import ACE, SUITS
from fcpengine.games.ultimate import evaluator
from fcpengine.games.ultimate.evaluator import ALL_RANKS, tables
from fcpengine.games.ultimate.rules import BOARD, HANDS, Category
from fcpengine.once import once
from fcpengine.playbook import Term, ThresholdWords
from fcpengine.playbook.conditions import ANY_RANK, Span

_BY_REPEATS = {(2,): "PAIR", (2, 2): "TWO_PAIR", (3,): "TRIPS", (4,): "QUADS"}
_SUIT_BITS, _DRAW = 16, 4
NEVER = ThresholdWords("never", is_complete=True)


def strengths(cards: Ints) -> Ints:
    """Of up to seven cards. Fewer than five count as the weakest hand that begins with them."""
    if (size := cards.shape[1]) >= HANDS.size:
        return evaluator.strengths(cards)
    sets = tables().ranks.numbers(cards.T >> 2)
    return _part_strengths(size)[np.broadcast_to(sets, len(cards))]


@once
def _part_strengths(size: int) -> Ints:
    def weakest(counts: list[int]) -> int:
        ranks = sorted(np.repeat(ALL_RANKS, counts).tolist(), key=lambda x: (-counts[x], -x))
        repeats = tuple(sorted(count for count in counts if count > 1))
        return HANDS.first_strength(Category[_BY_REPEATS.get(repeats, "HIGH_CARD")], *ranks)

    return np.array(list(map(weakest, tables().ranks.counts[size].T.tolist())))


@once
def _kickers_aside() -> Ints:
    """By strength: the first that has the same name. All high cards are alike."""
    first: dict[object, int] = {}
    names = (value.in_brief if value.category else None for value in HANDS.values)
    return np.array([first.setdefault(name, at) for at, name in enumerate(names)])


@dataclass(frozen=True)
class Hand:
    """One side's cards with the board, on many deals."""

    own: Ints
    board: Ints

    @cached_property
    def high(self) -> Ints:
        """The rank of the higher of its own cards. It is 0 if none is seen."""
        return np.asarray(np.maximum.reduce(list(self.own.T) or [0]) >> 2)

    @cached_property
    def low(self) -> Ints:
        return np.asarray(np.minimum(self.own[:, 0], self.own[:, -1]) >> 2)

    @property
    def is_pair(self) -> Flags:
        return np.asarray((self.high == self.low) & (self.own.shape[1] > 1))

    @property
    def is_suited(self) -> Flags:
        return np.asarray((self.own[:, 0] ^ self.own[:, -1]) & 3 == 0)

    @cached_property
    def strength(self) -> Ints:
        return strengths(np.hstack([self.own, self.board]))

    @property
    def made(self) -> Ints:
        """Its strength, kickers aside."""
        return _kickers_aside()[self.strength]

    @property
    def category(self) -> Ints:
        return HANDS.categories_of(self.strength)

    @cached_property
    def suits(self) -> Ints:
        """[suit, deal]: a mask of the ranks."""
        cards = (*self.own.T, *self.board.T)
        packed = sum(1 << (each >> 2) + _SUIT_BITS * (each & 3) for each in cards)
        return np.array([packed >> _SUIT_BITS * suit & 0xFFFF for suit in range(len(SUITS))])

    @cached_property
    def flush_card(self) -> Ints:
        """The rank of its own best card in four to a flush, or else -1."""
        counts, deals = np.bitwise_count(self.suits), np.arange(len(self.own))
        ranks = [np.where(counts[x & 3, deals] >= _DRAW, x >> 2, -1) for x in self.own.T]
        return np.asarray(np.max(ranks, axis=0))

    @property
    def has_open_straight(self) -> Flags:
        """Four ranks in a row, with room at both ends."""
        held = np.bitwise_or.reduce(self.suits) & ~(1 << ACE)
        return np.asarray(held & held >> 1 & held >> 2 & held >> 3 > 0)


@dataclass(frozen=True)
class Features:
    """Each is worked out when a row first asks for it."""

    mine: Hand
    his: Hand  # as far as it is seen
    shared: Hand  # the board alone

    @property
    def top(self) -> Ints:
        """The rank of the dealer's highest seen card."""
        return np.broadcast_to(self.his.high, len(self.mine.own))

    @property
    def outs(self) -> Ints:
        """On the river: the unseen cards that would, with the board alone, beat the player."""
        own, mine = tables(), self.mine
        board = own.ranks.numbers(mine.board.T >> 2)
        beats = own.unsuited[BOARD + 1][own.ranks.children[BOARD][:, board]] > mine.strength
        ranks = (1 << ALL_RANKS) @ beats
        outs = np.zeros(len(ranks), np.int64)
        for shared, gone in zip(self.shared.suits, mine.suits, strict=True):
            cards, near = ranks.copy(), np.flatnonzero(np.bitwise_count(shared) >= _DRAW)
            flushes = own.flushes[shared[near] | 1 << ALL_RANKS[:, None]]
            cards[near] |= (1 << ALL_RANKS) @ (flushes > mine.strength[near])
            outs += np.bitwise_count(cards & ~gone)
        return outs

    def __getitem__(self, deals: Ints) -> "Features":
        """What has been worked out is kept."""
        some = features(*(x.take(deals, 0) for x in (self.mine.own, self.his.own, self.mine.board)))
        for whole, part in zip(vars(self).values(), vars(some).values(), strict=True):
            if "strength" in vars(whole):
                vars(part)["strength"] = whole.strength[deals]
        return some


def features(players: Ints, seen: Ints, board: Ints | None = None) -> Features:
    board = players[:, :0] if board is None else board
    return Features(Hand(players, board), Hand(seen, board), Hand(players[:, :0], board))


@dataclass(frozen=True)
class Pattern(playbook.Pattern):
    """The dealer's cards by their top rank, as mistakes are filed."""

    top: Span = ANY_RANK


@dataclass(frozen=True)
class Case(playbook.Pattern):
    """When a row applies."""

    label: str = ""
    test: Callable[[Features], Flags] | None = None  # without one, it takes all that are left
    terms: tuple[Term, ...] = ()  # that the row uses

    def fits(self, shown: Features) -> Flags:
        return self.test(shown) if self.test else np.ones(len(shown.mine.own), np.bool_)


@dataclass(frozen=True)
class Threshold(playbook.Threshold):
    """The lowest rung of a row's scale that bets."""

    category: int = 0
    words: ThresholdWords = field(kw_only=True)
    rung: Callable[[Features], Ints] | int = field(kw_only=True)

    @property
    def is_never(self) -> bool:
        return self.words == NEVER

    @property
    def is_whole_category(self) -> bool:
        return self.rung == 0

    def strengths(self, shown: Features) -> Ints:
        return self.rung(shown) if callable(self.rung) else np.full(len(shown.mine.own), self.rung)
