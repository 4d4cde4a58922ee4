"""Hands in groups, each played under the same conditions and in the same quarter of an hour.

Clocks change, and days begin, only on a quarter. So a group has one day in every time zone.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np

from fcpengine.arrays import Floats, Ints
from fcptrainer.storage.sums import SUMS

QUARTER_HOUR = 900
KEYS = "conditions", "time", "last id"
_CODE, _TIME, _LAST = range(len(KEYS))


class Conditions(NamedTuple):
    """How a hand was dealt and shown. The fields are HandRecord's."""

    viewing: str
    drill: str
    known: int
    bonus: str


@dataclass(frozen=True)
class Groups:
    """`keys` and `sums` have a column for each group, and a row for each of `KEYS` and `SUMS`."""

    conditions: list[Conditions] = field(default_factory=list)  # a key gives a place in this
    keys: Ints = field(default_factory=lambda: np.empty((len(KEYS), 0), np.int64))
    sums: Floats = field(default_factory=lambda: np.empty((len(SUMS), 0)))
    seconds: Floats = field(default_factory=lambda: np.empty(0))  # each hand's, group by group

    @classmethod
    def joined(cls, parts: Sequence["Groups"]) -> Self:
        parts, codes = [cls(), *parts], dict[Conditions, int]()
        recoded = [
            np.array([codes.setdefault(each, len(codes)) for each in part.conditions], np.int64)
            for part in parts
        ]
        keys = np.hstack([part.keys for part in parts])
        keys[_CODE] = np.concatenate(
            [new[part.keys[_CODE]] for new, part in zip(recoded, parts, strict=True)]
        )
        sums = np.hstack([part.sums for part in parts])
        return cls(list(codes), keys, sums, np.concatenate([part.seconds for part in parts]))

    @property
    def times(self) -> Ints:
        """The Unix time at which each one's quarter of an hour began."""
        return np.asarray(self.keys[_TIME])

    @property
    def last_ids(self) -> Ints:
        """That of each one's last hand."""
        return np.asarray(self.keys[_LAST])

    def sums_by_conditions(self) -> Floats:
        """A row for each of `conditions`."""
        codes, count = self.keys[_CODE], len(self.conditions)
        return np.column_stack([np.bincount(codes, each, count) for each in self.sums])

    def only(self, places: Ints) -> "Groups":
        sizes = self._sizes[places]
        moved = self._ends[places] - np.cumsum(sizes)
        hands = np.repeat(moved, sizes) + np.arange(sizes.sum())
        keys, sums = self.keys.take(places, axis=1), self.sums.take(places, axis=1)
        return Groups(self.conditions, keys, sums, self.seconds[hands])

    def under(self, conditions: Collection[Conditions]) -> "Groups":
        wanted = np.array([each in conditions for each in self.conditions], bool)
        return self.only(np.flatnonzero(wanted[self.keys[_CODE]]))

    @property
    def met(self) -> set[Conditions]:
        """Those of `conditions` that some group was played under."""
        return {self.conditions[code] for code in np.unique(self.keys[_CODE])}

    def merged(self) -> "Groups":
        """Into as few groups as can be."""
        if not self.seconds.size:
            return self
        own = self.only(np.lexsort(self.keys[[_TIME, _CODE]]))
        changes = np.diff(own.keys[[_CODE, _TIME]]).any(axis=0)
        starts = np.flatnonzero(np.append(True, changes))
        keys = own.keys[:, starts]
        keys[_LAST] = np.maximum.reduceat(own.keys[_LAST], starts)
        return Groups(self.conditions, keys, np.add.reduceat(own.sums, starts, axis=1), own.seconds)

    @cached_property
    def _sizes(self) -> Ints:
        return np.asarray(self.sums[SUMS.index("hands")], np.int64)

    @cached_property
    def _ends(self) -> Ints:
        return np.cumsum(self._sizes)
