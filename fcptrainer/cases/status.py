"""What checking a case says of each row, and all that follows from that."""

from enum import Enum, auto
from typing import NamedTuple

from fcpengine.surveillance import ChartedHand, LeftOut


class Status(Enum):
    USABLE = auto()
    UNSEEN = auto()  # folded, with cards that were not seen
    RAISED_UNSEEN = auto()

    BAD = auto()
    BAD_RAISE = auto()  # raised, with cards that were not seen as well as its fault
    REPEAT = auto()
    EXTRA_PLAYER = auto()  # one name over the limit

    SKIPPED = auto()
    SKIPPED_RAISE = auto()  # a real hand, not a repeat or a slip of the keys
    SKIPPED_EXTRA_PLAYER = auto()


BAD = (Status.BAD, Status.BAD_RAISE, Status.REPEAT, Status.EXTRA_PLAYER)
SKIPPED = (Status.SKIPPED, Status.SKIPPED_RAISE, Status.SKIPPED_EXTRA_PLAYER)
# Each of these might be a loser that was mucked, so it holds back a flag.
_RAISED_GAPS = (Status.RAISED_UNSEEN, Status.BAD_RAISE, Status.SKIPPED_RAISE)
_NO_FINDING = (Status.EXTRA_PLAYER, Status.SKIPPED_EXTRA_PLAYER)


class Problem(NamedTuple):
    field: str
    cause: str


class CheckedRow(NamedTuple):
    status: Status
    charted: ChartedHand | LeftOut
    problem: Problem | None = None  # a skipped row may have one too


def left_out(status: Status, player: str, hand: str, problem: Problem | None = None) -> CheckedRow:
    return CheckedRow(status, LeftOut(player, status in _RAISED_GAPS, hand), problem)


class Checked(NamedTuple):
    """By row number. All of it is worked out at once, so that the window only looks things up."""

    statuses: dict[int, Status]
    record: list[ChartedHand | LeftOut]  # what the engine weighs
    problems: dict[int, Problem]  # of the bad rows
    unseen: list[int]
    raised_unseen: list[int]
    bad_or_skipped: list[int]

    @classmethod
    def of(cls, rows: dict[int, CheckedRow]) -> "Checked":
        def having(*wanted: Status) -> list[int]:
            return [number for number, row in rows.items() if row.status in wanted]

        return cls(
            statuses={number: row.status for number, row in rows.items()},
            record=[row.charted for row in rows.values() if row.status not in _NO_FINDING],
            problems={number: found for number in having(*BAD) if (found := rows[number].problem)},
            unseen=having(Status.UNSEEN, Status.RAISED_UNSEEN),
            raised_unseen=having(Status.RAISED_UNSEEN),
            bad_or_skipped=having(*BAD, *SKIPPED),
        )
