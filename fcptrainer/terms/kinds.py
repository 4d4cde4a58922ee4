"""Kinds of hand: broad enough that a mistake recurs, narrow enough that it is one lesson.

Their codes are stored, so the names here must keep their meaning.
"""

from functools import cache
from typing import NamedTuple, Self

import numpy as np

from fcpengine import Action
from fcpengine.cards import KING, TEN, Cards
from fcpengine.errors import InputError, quoted
from fcpengine.games.four_card.patterns import Draw, Made, Pattern, features
from fcpengine.hands import Category, best_four
from fcpengine.rules import ACTIONS, DEALER_CARDS
from fcpengine.strategy import HandKind
from fcpengine.strategy.play_map import hand_kinds

_NOTHING, _PAIR = (Made.NOTHING, Made.NOTHING), (Made.PAIR, Made.PAIR)
_HANDS = {
    "low": ("Queen high or less", Category.HIGH_CARD, 0),
    "high": ("King or ace high", Category.HIGH_CARD, KING),
    "small-pair": ("Pair of 2s to 5s", Category.PAIR, 0),
    "middle-pair": ("Pair of 6s to 9s", Category.PAIR, 4),
    "big-pair": ("Pair of 10s or higher", Category.PAIR, TEN),
    "made": ("Two pair, straight or flush", Category.TWO_PAIR, 0),
    "bonus": ("Trips or better", Category.TRIPS, 0),
}
# The first that fits is the one.
DEALER_KINDS = {
    "made": ("two pair or better", Pattern((Made.TWO_PAIR, Made.TRIPS))),
    "big-pair": ("a pair of 9s or higher", Pattern(_PAIR, top=(7, 12))),
    "small-pair": ("a pair of 8s or lower", Pattern(_PAIR)),
    "flush-draw": ("a flush draw", Pattern(_NOTHING, (Draw.SUITED, Draw.SUITED))),
    "straight-draw": ("a straight draw", Pattern(_NOTHING, (Draw.GAPPED, Draw.IN_A_ROW))),
    "high": ("a top card of king or ace", Pattern(top=(KING, 12))),
    "middle": ("a top card of 9 to queen", Pattern(top=(7, 10))),
    "low": ("nothing above an 8", Pattern()),
}


@cache
def player_kinds() -> dict[str, HandKind]:
    kinds = hand_kinds({label: (category, rank) for label, category, rank in _HANDS.values()})
    return dict(zip(_HANDS, kinds, strict=True))


class Kind(NamedTuple):
    known: int
    hand: str
    dealer: str
    best: Action

    @classmethod
    def of(cls, player: Cards, known_cards: Cards, best: Action) -> Self:
        strength = best_four(player).value.strength
        hand = next(name for name, kind in player_kinds().items() if strength < kind.end)
        shown = features(np.array([player]), np.array([known_cards], np.int64))
        dealer = next(name for name, (_, pattern) in DEALER_KINDS.items() if pattern.fits(shown)[0])
        return cls(len(known_cards), hand, dealer, best)

    @classmethod
    def parse(cls, code: str) -> Self:
        match code.split():
            case [known, hand, dealer, best] if (
                known in map(str, range(DEALER_CARDS + 1))
                and hand in _HANDS
                and dealer in DEALER_KINDS
                and best in ACTIONS
            ):
                return cls(int(known), hand, dealer, Action(best))
        raise InputError(f"{quoted(code)} is not a kind of hand")

    @property
    def code(self) -> str:
        return " ".join(map(str, self))

    @property
    def label(self) -> str:
        against = f"; dealer shows {DEALER_KINDS[self.dealer][0]}" if self.known else ""
        return player_kinds()[self.hand].label + against
