"""What checking a case says of each row, and all that follows from that."""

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
    places: dict[int, int]  # each row's round, as its place among them
    problems: dict[int, Problem]  # of the bad rows
    cautions: dict[int, Problem]  # of rows that are read all the same
    bad_or_skipped: list[int]
    repeats: dict[str, list[int]]  # by player: rows that have no seat, being entered twice
    warnings: list[str]  # the cautions, gathered into sentences
    column_faults: dict[str, str]  # by field: a problem that most of a column has, and its cure
    filled: frozenset[str]  # the fields that are worth a column
    notes: dict[int, str]  # the operator's
    people: dict[Role, dict[str, Person]]  # by what the rounds call each

    @classmethod
    def of_nothing(cls) -> "Checked":
        return cls([], {}, {}, {}, [], {}, [], {}, frozenset(), {}, {role: {} for role in Role})
