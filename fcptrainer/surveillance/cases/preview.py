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
    found: dict[str, str]  # by caption: the hands, sheets, tables, players and dealers
    first_rounds: list[Round]
    marks: dict[str, RowMarks]  # by sheet


def preview_of(opened: Opened, layout: Layout, memo: Memo | None = None) -> Steps[Preview]:
    """Raises `InputError` if no hands can be read by that layout."""
    yield Progress(0)
    if layout.columns.problem:
        raise InputError(f"it has {layout.columns.problem}")
    rundown = interpret(opened, layout)
    checked = yield from check_rows(rundown.entries, rundown.game, memo)
    if not (rounds := checked.rounds):
        raise InputError("it has headers but no hands")
    players = Counter(seat.player for each in rounds for seat in each.seats)
    hands = f"{players.total():,} in {counted(len(rounds), 'round')}"
    if checked.problems:
        hands += f"; {counted(len(checked.problems), 'row')} will need fixing"
    found = {
        "Hands": hands,
        "Sheets": _named(list(rundown.columns) if len(opened.file.grids) > 1 else []),
        "Tables": _named([entry.table_name for entry in rundown.entries.values()]),
        "Players": _named(list(players)),
        "Dealers": _named([each.dealer for each in rounds]) or "not named",
    }
    found = {caption: text for caption, text in found.items() if text}
    marks = {sheet: _marks(rundown, checked.problems, sheet) for sheet in rundown.columns}
    return Preview(rundown, found, rounds[:_FIRST_ROUNDS], marks)


def _marks(rundown: Rundown, bad: Collection[int], sheet: str) -> RowMarks:
    rows = {number: row for number, (own, row) in rundown.origins.items() if own in ("", sheet)}
    asked = (each.rows for each in rundown.questions if each.sheet in ("", sheet))
    return RowMarks(set(rows.values()), set(chain(*asked)), {rows[n] for n in bad if n in rows})


def _named(names: list[str]) -> str:
    """Apart by semicolons, since a name may have a comma."""
    own = [shortened(name, _LONGEST_NAME) for name in dict.fromkeys(names) if name]
    more = [f"{len(own) - _MOST_NAMED:,} more"] if own[_MOST_NAMED:] else []
    return "; ".join([*own[:_MOST_NAMED], *more])
