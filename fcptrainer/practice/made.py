"""The best hand that some seen cards already make."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple, Self

from fcpengine.cards import rank_of, suit_of
from fcpengine.games import Game
from fcpengine.hands import HandValue
from fcpengine.reads import Read, ReadKind

Reads = tuple[Read, ...]
_BY_SETS = {(): "HIGH_CARD", (2,): "PAIR", (2, 2): "TWO_PAIR", (3,): "TRIPS", (4,): "QUADS"}


class MadeHand(NamedTuple):
    """The best hand in some cards, which may be too few for a whole one."""

    value: HandValue
    cards: Reads

    @classmethod
    def of(cls, game: Game, reads: Sequence[Read]) -> Self | None:
        ranked = [read for read in reads if read.kind in (ReadKind.CARD, ReadKind.RANK)]
        hands = combinations(ranked, min(len(ranked), game.hands.size)) if ranked else ()
        made = (cls(_value(game, hand), hand) for hand in hands)
        return max(made, key=lambda each: each.value, default=None)

    @property
    def is_high_card(self) -> bool:
        return self.value.category.name == "HIGH_CARD"

    @property
    def core(self) -> Reads:
        """The cards that give it its name."""
        ranks = self.value.ranks
        named = ranks[:1] if self.is_high_card else [r for r in ranks if ranks.count(r) > 1]
        return tuple(read for read in self.cards if rank_seen(read) in (named or ranks))


def rank_seen(read: Read) -> int:
    return rank_of(read.cards[0])


def _value(game: Game, hand: Reads) -> HandValue:
    hands, ranks = game.hands, tuple(map(rank_seen, hand))
    if len(hand) == hands.size:
        suits = {suit_of(card) for read in hand for card in read.cards}
        return hands.values[hands.strength_of_ranks(ranks, suited=len(suits) == 1)]
    counts = Counter(ranks)
    category = hands.categories[_BY_SETS[tuple(n for n in counts.values() if n > 1)]]
    return HandValue(category, tuple(sorted(ranks, key=lambda r: (counts[r], r), reverse=True)))
