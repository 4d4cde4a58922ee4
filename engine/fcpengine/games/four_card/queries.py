"""The kernels' wrappers: they take cards and arrays, and allocate the scratch space."""

from collections.abc import Iterable
from math import comb

import numpy as np

from fcpengine.arrays import Ints
from fcpengine.cards import Card, mask_of, masks_of
from fcpengine.counting.card_sets import suit_classes
from fcpengine.games.four_card import wins
from fcpengine.games.four_card.by_ranks import assignments
from fcpengine.games.four_card.effort import dealing_is_quicker
from fcpengine.games.four_card.evaluator import evaluate
from fcpengine.games.four_card.lookups import evaluator
from fcpengine.games.four_card.rules import DEALER_CARDS, PLAYER_CARDS
from fcpengine.games.four_card.tables import tables
from fcpengine.streets import Seen


def strengths_of_masks(hands: Ints) -> Ints:
    out = np.empty(len(hands), np.int64)
    evaluate(evaluator(), hands, out)
    return out


def strengths(hands: Ints) -> Ints:
    """The strength of each row of four to six cards."""
    return strengths_of_masks(masks_of(hands))


def strength(cards: Iterable[Card]) -> int:
    return int(strengths_of_masks(np.array([mask_of(cards)], np.int64))[0])


def player_classes() -> tuple[Ints, Ints, Ints]:
    """For each suit class of player hand: a mask, its strength, and the class's size."""
    masks, weights = suit_classes(PLAYER_CARDS)
    return masks, strengths_of_masks(masks), weights


def completions(known: int, blocked: int) -> int:
    """How many hands the dealer may hold."""
    return comb(52 - known - blocked, DEALER_CARDS - known)


def count_masks(known: Ints, blocked: Ints, limits: Ints) -> Ints:
    """For each row, the dealer hands that hold `known`, avoid `blocked` and reach at most `limits`.

    The method is chosen by the first row, so the rows should be alike in size.
    """
    out, stack = np.empty(len(known), np.int64), np.empty(wins.STACK_SHAPE, np.int64)
    if not len(out):
        return out
    if dealing_is_quicker(int(known[0]).bit_count(), int(blocked[0]).bit_count(), len(out)):
        wins.count_by_dealing(evaluator(), known, blocked, limits, out, stack)
    else:
        order, counts = limits.astype(np.int16).argsort(kind="stable"), np.zeros_like(out)
        rows = known[order], blocked[order], limits[order]
        queue = np.empty(wins.QUEUE_SHAPE, np.int64)
        wins.count_by_lookup(evaluator(), tables(), *rows, counts, stack, queue)
        out[order] = counts
    return out


def count_rows_at_most(known: Ints, blocked: Ints, limits: Ints) -> Ints:
    return count_masks(masks_of(known), masks_of(blocked), limits)


def count_at_most(seen: Seen, limit: int) -> tuple[int, int]:
    """How many of the dealer's possible hands reach at most `limit`, and how many there are."""
    blocked = mask_of(seen.player + seen.dead)
    each = completions(len(seen.dealer) + len(seen.partial), blocked.bit_count())
    if not seen.partial:
        row = np.array([[mask_of(seen.dealer)], [blocked], [limit]], np.int64)
        return int(count_masks(row[0], row[1], row[2])[0]), each
    known, ways = assignments(seen, blocked)
    counts = count_masks(known, np.full_like(known, blocked), np.full_like(known, limit))
    return int(counts @ ways), each * int(ways.sum())
