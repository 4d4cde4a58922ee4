"""What was written of a hand, in a form that is quick to hold against another."""

import math
from dataclasses import dataclass
from itertools import compress
from operator import eq
from typing import Self

from fcpengine.auditing import Holding
from fcpengine.cards import DECK, RANKS, SUITS, rank_of
from fcpengine.game import Game
from fcpengine.reads import Read, ReadKind

_RANK, _OTHER = len(DECK), 255
_NOTHING = bytes([_OTHER])
_NOT_CARDS = bytes(range(_RANK, 256))
_TO_RANKS = bytes(
    rank_of(code) if code < _RANK else code - _RANK if code < _RANK + len(RANKS) else _OTHER
    for code in range(256)
)
CARD_BITS, RANK_BITS = math.log2(len(DECK)), math.log2(len(RANKS))


@dataclass(slots=True)
class Sighting:
    """Of a seat's cards; or of what a round's seats share: the dealer's, and then any board."""

    holding: Holding
    codes: bytes  # for each place: the card, 52 and its rank, or 255
    cards: bytes  # those that are wholly known
    is_whole: bool
    bits: float  # another deal looks the same about one time in 2 to this power

    @classmethod
    def of(cls, holding: Holding) -> Self:
        card, reads = ReadKind.CARD, holding.reads
        codes = bytes([read.value if read and read.kind is card else _code(read) for read in reads])
        cards = codes.translate(None, _NOT_CARDS)
        bits = len(cards) * CARD_BITS + (len(codes) - codes.count(_OTHER) - len(cards)) * RANK_BITS
        return cls(holding, codes, cards, cards == codes, bits)

    @classmethod
    def unseen(cls, size: int) -> Self:
        return cls.of(Holding.unseen(size))

    def followed_by(self, board: "Sighting") -> "Sighting":
        if not board.codes:
            return self
        return Sighting(
            Holding(self.holding.reads + board.holding.reads, self.holding.named),
            self.codes + board.codes,
            self.cards + board.cards,
            self.is_whole and board.is_whole,
            self.bits + board.bits,
        )

    def apart(self, game: Game) -> "tuple[Sighting, Sighting]":
        """The dealer's hand and the board."""
        if not game.board_cards:
            return self, NO_BOARD
        (reads, named), size = self.holding, game.dealer_cards
        return Sighting.of(Holding(reads[:size], named)), Sighting.of(Holding(reads[size:]))

    @property
    def ranks(self) -> bytes:
        return self.codes.translate(_TO_RANKS, _NOTHING)

    def shared_bits(self, other: "Sighting") -> float:
        """How many bits both give of the same places. The two must agree."""
        if self.is_whole and other.is_whole:
            return self.bits
        pairs = map(max, self.codes, other.codes)
        return sum(CARD_BITS if code < _RANK else RANK_BITS for code in pairs if code != _OTHER)

    def merged(self, other: "Sighting", game: Game) -> "Sighting | None":
        """All that the two say of one hand; None if they cannot be one hand."""
        if self.codes == other.codes and self.holding.named == other.holding.named:
            return self
        if self.is_whole and other.is_whole and self.codes != other.codes:
            return None
        for one, two in zip(self.codes, other.codes, strict=True):
            if one == two or _OTHER in (one, two):
                continue
            if max(one, two) < _RANK or _TO_RANKS[one] != _TO_RANKS[two]:
                return None
        (mine, named), (theirs, also) = self.holding, other.holding
        if named and also:
            named = range(max(named.start, also.start), min(named.stop, also.stop))
            if not named:
                return None
        places = zip(mine, theirs, self.codes, other.codes, strict=True)
        reads = tuple(b if two < one else a or b for a, b, one, two in places)
        both = Sighting.of(Holding(reads, named or also))
        return both if len(set(both.cards)) == len(both.cards) and both.fits_name(game) else None

    def fits_name(self, game: Game) -> bool:
        """False only where it is plain: the cards make a better hand, or are whole and a worse."""
        if (named := self.holding.named) is None:
            return True
        if self.is_whole and len(self.cards) >= game.hands.size:
            return game.hands.best(self.cards).strength in named
        return all(game.hands.first_strength(0, rank) < named.stop for rank in self.ranks)

    def is_reordering_of(self, other: "Sighting") -> bool:
        mine, theirs = self.codes, other.codes
        return sum(mine) == sum(theirs) and _OTHER not in mine and sorted(mine) == sorted(theirs)


NO_BOARD = Sighting.unseen(0)


def fifth_of_a_rank(*hands: Sighting) -> int | None:
    """A rank that these hands have more of than a deck does."""
    ranks = sorted(b"".join([hand.codes for hand in hands]).translate(_TO_RANKS, _NOTHING))
    return next(compress(ranks, map(eq, ranks, ranks[len(SUITS) :])), None)


def _code(read: Read | None) -> int:
    return _RANK + read.value if read and read.kind is ReadKind.RANK else _OTHER
