"""What is shown of a file before it becomes a case."""

from collections import Counter
from collections.abc import Collection
from itertools import chain
from typing import NamedTuple

from fcpengine.auditing import Round
from fcpengine.errors import InputError
from fcpengine.steps import Progress, Steps
from fcptrainer.common.grammar import counted, shortened
from fcptrainer.surveillance.rundown.checking.checker import check_rows
from fcptrainer.surveillance.rundown.checking.memo import Memo
from fcptrainer.surveillance.rundown.layout.memory import Layout
from fcptrainer.surveillance.rundown.reading import Opened, Rundown, interpret

_FIRST_ROUNDS, _MOST_NAMED, _LONGEST_NAME = 8, 6, 30


class RowMarks(NamedTuple):
    """Rows of one sheet."""

    used: Collection[int] = ()
    asked: Collection[int] = ()
    bad: Collection[int] = ()


class Preview(NamedTuple):
    rundown: Rundown
    total: str  # of hands and rounds
    found: list[str]  # a line each for the bad rows, sheets, tables, players and dealers
    first_rounds: list[Round]
    marks: dict[str, RowMarks]  # by sheet


def preview_of(opened: Opened, layout: Layout, memo: Memo | None = None) -> Steps[Preview]:
    """Raises `InputError` if no hands can be read by that layout."""
    yield Progress(0)
    if layout.columns.problem:
        raise InputError(f"the sheet has {layout.columns.problem}")
    rundown = interpret(opened, layout)
    checked = yield from check_rows(rundown.entries, rundown.game, memo)
    if not (rounds := checked.rounds):
        raise InputError("the sheet has headers but no hands")
    players = Counter(seat.player for each in rounds for seat in each.seats)
    total = f"{counted(players.total(), 'hand')} in {counted(len(rounds), 'round')}"
    found = [
        f"{counted(len(checked.problems), 'row')} will need fixing" if checked.problems else "",
        _named("Sheet", list(rundown.columns) if len(opened.file.grids) > 1 else []),
        _named("Table", [entry.table_name for entry in rundown.entries.values()]),
        _named("Player", list(players)),
        _named("Dealer", [each.dealer for each in rounds]) or "Dealer: not named",
    ]
    marks = {sheet: _marks(rundown, checked.problems, sheet) for sheet in rundown.columns}
    return Preview(rundown, total, list(filter(None, found)), rounds[:_FIRST_ROUNDS], marks)


def _marks(rundown: Rundown, bad: Collection[int], sheet: str) -> RowMarks:
    rows = {number: row for number, (own, row) in rundown.origins.items() if own in ("", sheet)}
    asked = (each.rows for each in rundown.questions if each.sheet in ("", sheet))
    return RowMarks(set(rows.values()), set(chain(*asked)), {rows[n] for n in bad if n in rows})


def _named(noun: str, names: list[str]) -> str:
    """`Players: Ann; Bo`, with semicolons since a name may have a comma. Empty for no names."""
    own = [shortened(name, _LONGEST_NAME) for name in dict.fromkeys(names) if name]
    more = [f"{len(own) - _MOST_NAMED:,} more"] if own[_MOST_NAMED:] else []
    caption = f"{noun}s" if len(own) > 1 else noun
    return f"{caption}: {'; '.join([*own[:_MOST_NAMED], *more])}" if own else ""
