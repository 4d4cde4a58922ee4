"""What checking a case says of each row, and all that follows from that."""

from bisect import bisect_left
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from fcpengine.auditing import Round
from fcptrainer.surveillance.rundown.checking.identity import Person, Role
from fcptrainer.surveillance.rundown.checking.problems import Problem


class Status(Enum):
    USABLE = auto()
    WARNED = auto()
    BAD = auto()
    SKIPPED = auto()


class Checked(NamedTuple):
    """By row number. All of it is worked out at once, so that the window only looks things up."""

    rounds: list[Round]  # what the engine weighs
    seated: Sequence[int]  # the rows that have a seat, in order
    places: Sequence[int]  # for each of those, its round's place among the rounds
    problems: dict[int, Problem]  # of the bad rows
    cautions: dict[int, Problem]  # of rows that are read all the same
    bad_or_skipped: list[int]
    repeats: dict[str, list[int]]  # by player: rows that have no seat, being entered twice
    warnings: list[str]  # the cautions, gathered into sentences
    column_faults: dict[str, str]  # by field: a problem that most of a column has, and its cure
    filled: frozenset[str]  # the fields that are worth a column
    notes: dict[int, str]  # the operator's
    people: dict[Role, dict[str, Person]]  # by what the rounds call each
    lists_up_card: bool = False  # some row has all the dealer's cards in one cell

    def place_of(self, row: int) -> int | None:
        """Its round's, among the rounds."""
        at = bisect_left(self.seated, row)
        return self.places[at] if at < len(self.seated) and self.seated[at] == row else None

    @classmethod
    def of_nothing(cls) -> "Checked":
        return cls([], (), (), {}, {}, [], {}, [], {}, frozenset(), {}, {role: {} for role in Role})
