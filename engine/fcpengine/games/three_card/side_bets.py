"""Pair Plus, the 6 Card Bonus and Prime."""

from functools import cache
from itertools import combinations, combinations_with_replacement
from math import comb

import numpy as np

from fcpengine.arrays import Ints
from fcpengine.cards import ACE, DECK, RANKS, SUITS, is_red, masks_of
from fcpengine.games.three_card import counter
from fcpengine.games.three_card.rules import CARDS, HANDS, Category
from fcpengine.holdem import hands as five_cards
from fcpengine.once import once
from fcpengine.side_bets import FIVE_CARD_FLOORS, Basis, SideBet, count_lines

_PAID = [category for category in reversed(Category) if category >= Category.PAIR]
_PAIR_PLUS = [HANDS.first_strength(_PAID[0], ACE), *map(HANDS.first_strength, _PAID)]
_FIVE = five_cards.HANDS
_PAID_OF_FIVE = [each for each in reversed(five_cards.Category) if each >= each.TRIPS]


@cache
def _count_pair_plus() -> list[int]:
    hands, weights = counter.hand_classes()
    return count_lines(_PAIR_PLUS, counter.strengths(hands), weights)


def _line_of_ranks(ranks: tuple[int, ...], suited: bool) -> int:
    fives = set(combinations(ranks, _FIVE.size))
    return SIX_CARD_BONUS.line_at(max(_FIVE.strength_of_ranks(five, suited) for five in fives))


@once
def _six_cards_by_strength() -> Ints:
    """Over every pair of hands. Six cards make the better of what their ranks and a suit make."""
    every, ranks, lost = counter.card_rows(CARDS), range(len(RANKS)), len(FIVE_CARD_FLOORS)
    # A rank's digit in base 5 counts its cards, so the keys of two hands add up.
    sixes = [x for x in combinations_with_replacement(ranks, 2 * CARDS) if _fits_a_deck(x)]
    keys = (5 ** np.array(sixes, np.int64)).sum(axis=1)
    by_ranks = np.array([_line_of_ranks(six, False) for six in sixes])[np.argsort(keys)]
    keys.sort()
    by_suit = np.full(1 << len(ranks), lost)  # by a mask of the ranks that one suit holds
    for suited in (*combinations(ranks, 5), *combinations(ranks, 6)):
        by_suit[sum(1 << rank for rank in suited)] = _line_of_ranks(suited, True)
    their_keys, kinds = np.unique((5 ** (every >> 2)).sum(axis=1), return_inverse=True)
    in_suit = [((every & 3 == suit) << (every >> 2)).sum(axis=1) for suit in range(len(SUITS))]
    masks, ways = masks_of(every), np.zeros((len(HANDS.values), lost + 1), np.int64)
    for hand, weight in zip(*counter.hand_classes(), strict=True):
        places = np.searchsorted(keys, their_keys + (5 ** (hand >> 2)).sum())
        lines = by_ranks.take(places, mode="clip")[kinds]
        suit = np.bincount(hand & 3).argmax()  # a flush needs two of his cards
        flushes = by_suit[in_suit[suit] | (1 << (hand[hand & 3 == suit] >> 2)).sum()]
        dealt = np.minimum(lines, flushes)[masks & masks_of(hand[None]) == 0]
        ways[counter.strength(tuple(hand))] += weight * np.bincount(dealt, minlength=lost + 1)
    return ways


def _fits_a_deck(ranks: tuple[int, ...]) -> bool:
    return ranks.count(ranks[CARDS]) <= len(SUITS)  # five of a rank would cover the middle


def _count_six_cards() -> list[int]:
    """In sets of six cards, each of which can be shared out in 20 ways."""
    return list((_six_cards_by_strength().sum(axis=0) // comb(2 * CARDS, CARDS)).tolist())


@once
def _colors_by_strength() -> Ints:
    every, ways = counter.card_rows(CARDS), np.zeros((len(HANDS.values), 3), np.int64)
    reds = np.array([*map(is_red, DECK)])[every].sum(axis=1)
    dealers, matching = (comb(cards - CARDS, CARDS) for cards in (len(DECK), len(DECK) // 2))
    counts = np.where(reds[:, None] % CARDS, (0, 0, dealers), (matching, dealers - matching, 0))
    np.add.at(ways, counter.strengths(every), counts)
    return ways


def _count_colors() -> list[int]:
    return list(_colors_by_strength().sum(axis=0).tolist())


PAIR_PLUS = SideBet(
    "pair-plus",
    "Pair Plus",
    "Pays on the player’s own hand. A table of six lines starts with the Mini Royal, a suited "
    "A-K-Q. These figures assume that no pair or better is folded.",
    ["Mini Royal", *(category.label for category in _PAID)],
    (
        *("40-30-6-4-1", "40-30-6-3-1", "40-30-5-4-1", "40-25-6-4-1"),
        *("50-40-30-6-3-1", "100-40-30-6-3-1", "200-40-30-6-3-1"),
        *("50-40-30-6-4-1", "100-40-30-6-4-1", "200-40-30-6-4-1", "50-30-6-3-1"),
    ),
    _count_pair_plus,
    _PAIR_PLUS,
    fold_forfeits=True,
    optional_top=True,
)
SIX_CARD_BONUS = SideBet(
    "six-card-bonus",
    "6 Card Bonus",
    "Pays on the best five of the player’s and the dealer’s six cards, even after a fold.",
    ["Royal flush", *(category.label for category in _PAID_OF_FIVE)],
    (
        *("1000-200-50-25-20-10-5", "1000-200-50-25-15-10-5"),
        *("1000-200-100-20-15-9-8", "1000-200-100-20-15-10-7"),
    ),
    _count_six_cards,
    FIVE_CARD_FLOORS,
    Basis.BOTH_HANDS,
    _FIVE,
    _six_cards_by_strength,
)
PRIME = SideBet(
    "prime",
    "Prime",
    "Pays if the player’s three cards are of one color, and more if all six are. These figures "
    "assume that a fold does not forfeit it.",
    ["Six of one color", "Three of one color"],
    ("4-3",),
    _count_colors,
    basis=Basis.COLORS,
    count_by_strength=_colors_by_strength,
    fold_rule_varies=True,
)
