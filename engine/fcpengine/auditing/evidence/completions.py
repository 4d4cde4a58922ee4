"""The cards that a partly seen hand could have been."""

from collections.abc import Sequence
from math import prod

import numpy as np

from fcpengine.arrays import Ints
from fcpengine.auditing.evidence.models import Models
from fcpengine.auditing.record import Holding
from fcpengine.cards import Cards, masks_of
from fcpengine.once import once
from fcpengine.reads import Read

Reads = Sequence[Read | None]


def every_completion(models: Models, reads: Reads, most: int, gone: Cards = ()) -> Ints | None:
    """One to a row. None if there may be more than `most`."""
    if (cards := Holding(tuple(reads)).cards) is not None:  # the usual case
        return _if_possible(cards, gone)
    choices = _choices(models, reads, gone)
    if prod(map(len, choices)) > most:
        return None
    rows = np.stack(np.meshgrid(*choices, indexing="ij"), axis=-1).reshape(-1, len(reads))
    return rows[_is_possible(rows)]


def some_deals(models: Models, mine: Holding, theirs: Reads, tries: int) -> tuple[Ints, Ints]:
    """The player's cards, and the dealer's with any board last, drawn fairly from those that fit.

    The same question always gets the same answer.
    """
    size = len(mine.reads)
    if (cards := Holding((*mine.reads, *theirs)).cards) is not None:
        rows = _if_possible(cards)
        return rows[:, :size], rows[:, size:]
    rng = np.random.default_rng(0)
    choices = _choices(models, [*mine.reads, *theirs])
    if not all(map(len, choices)):
        rows = np.empty((0, len(choices)), np.int64)
    else:
        rows = np.stack([each[rng.integers(len(each), size=tries)] for each in choices], axis=1)
    named, board = mine.named if mine.cards is None else None, models.game.board_cards
    rows = rows[_is_possible(rows)]
    if named is not None and len(rows):
        shared = rows[:, len(choices) - board :]
        strengths = models.game.strengths(np.hstack([rows[:, :size], shared]))
        rows = rows[(named.start <= strengths) & (strengths < named.stop)]
    return rows[:, :size], rows[:, size:]


def hands_within(models: Models, strengths: range) -> tuple[Ints, Ints, Ints]:
    """A player's hand for each class that differs only in suit names; its strength; its size."""
    hands, own, weights = _classes(models)
    fitting = slice(*own.searchsorted([strengths.start, strengths.stop]))
    return hands[fitting], own[fitting], weights[fitting]


@once
def _classes(models: Models) -> tuple[Ints, Ints, Ints]:
    counter = models.game.counter()
    hands, weights = counter.hand_classes()
    strengths = counter.strengths(hands)
    kept = np.flatnonzero(np.isin(hands, models.deck).all(axis=1))
    kept = kept[strengths[kept].argsort(kind="stable")]
    return hands[kept], strengths[kept], weights[kept]


def _choices(models: Models, reads: Reads, gone: Cards = ()) -> list[Ints]:
    taken = {read.value for read in reads if read and not read.is_partial}
    free = set(models.deck) - taken - set(gone)

    def behind(read: Read | None) -> set[int]:
        if read is None:
            return free
        return free.intersection(read.cards) if read.is_partial else {read.value} - set(gone)

    return [np.array(sorted(behind(read)), np.int64) for read in reads]


def _if_possible(cards: Cards, gone: Cards = ()) -> Ints:
    is_possible = len({*cards, *gone}) == len(cards) + len(gone)
    return np.array([cards], np.int64)[: int(is_possible)]


def _is_possible(rows: Ints) -> Ints:
    return np.flatnonzero(np.bitwise_count(masks_of(rows)) == rows.shape[1])
