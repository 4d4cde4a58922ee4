"""Reading a run-down from a file or a grid, with whatever should be said about its layout."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from fcpengine.errors import InputError
from fcpengine.games import Game
from fcptrainer.files.grids import Grid, Row
from fcptrainer.files.rundown.columns import Columns, find_columns, header_score
from fcptrainer.files.rundown.entries import entries_from
from fcptrainer.files.rundown.faults import check_formulas, column_faults
from fcptrainer.files.rundown.memory import recalled
from fcptrainer.files.rundown.money import with_plain_money
from fcptrainer.files.rundown.rows import Line, read_body, shared_in
from fcptrainer.files.rundown.titles import read_titles
from fcptrainer.files.sheets.grid_files import read_grid
from fcptrainer.storage.cases import DETAILS, Entries
from fcptrainer.text.lists import first_few

_REMEMBERED = "The columns were read as you chose for an earlier file with these headers."
_NEW_DEALER = re.compile(r"(?i)dealer (change|swap|switch)|(new|relief|change of) dealer")
_AFRESH = "This file has a round to a row, so its hands are numbered afresh, one for each seat."


class Rundown(NamedTuple):
    source: str
    entries: Entries
    notes: tuple[str, ...]  # warnings
    details: dict[str, str]  # what its title rows say, by the names of a `Case`'s fields
    game: Game


def read_rundown(path: Path, game: Game) -> Rundown:
    """One that is plainly of another game is refused."""
    grid = read_grid(path, header_score)
    columns = columns_for(grid, game)
    if columns.game != game:
        raise InputError(f"{other_game(grid, columns)}: add --game {columns.game.key}")
    return rundown_in(grid, columns)


def columns_for(grid: Grid, game: Game) -> Columns:
    guess = find_columns(grid, game)
    return recalled(grid, guess._replace(game=game)) or guess


def other_game(grid: Grid, columns: Columns) -> str:
    return f"{grid.source} holds hands of {columns.game.title}"


def rundown_in(grid: Grid, columns: Columns) -> Rundown:
    if columns.problem:
        raise InputError(f"{grid.source} has {columns.problem}")
    notes = [*grid.notes, *[_REMEMBERED] * columns.is_remembered, *check_formulas(grid, columns)]
    lines, remarks = read_body(grid, columns)
    last = lines[-1].row if lines else 0
    above = [cells for _, cells in grid.rows[: columns.headers.start]]
    titles = read_titles(above + [cells for number, cells in remarks if number > last])
    lines = list(_with_shared(lines, above, remarks, columns))
    found = entries_from(grid.source, lines, columns.game)
    numbers = [line.row for line in lines]
    if len(set(numbers)) < len(numbers):
        numbers = list(range(1, len(lines) + 1))
        notes.append(_AFRESH)
    entries = {n: entry for n, entry in zip(numbers, found, strict=True) if not entry.is_blank}
    entries, money_notes = with_plain_money(entries, grid.decimal_mark)
    notes += [*money_notes, *column_faults(grid, columns, entries.values())]
    unused = (n for n, cells in remarks if cells not in above and not shared_in([cells], columns))
    if between := [number for number in unused if number < last]:
        rows = "rows" if len(between) > 1 else "row"
        notes.append(f"Remarks were left out, in {rows} {first_few(between, 5)} of the file.")
    details = _dates(lines) | {name: titles[name] for name in DETAILS if name in titles}
    return Rundown(grid.source, entries, tuple(notes), details, columns.game)


def _with_shared(
    lines: list[Line], above: list[list[str]], remarks: list[Row], columns: Columns
) -> Iterator[Line]:
    """A title such as "Dealer: Ann" stands in for a missing column, until another is written."""
    shared, waiting = shared_in(above, columns), remarks[::-1]
    for line in lines:
        while waiting and waiting[-1][0] < line.row:
            number, cells = waiting.pop()
            if "dealer" in shared and _NEW_DEALER.search(" ".join(cells)):
                shared["dealer"] = f"Dealer from row {number}"
            shared |= shared_in([cells], columns)
        yield Line(line.row, shared | line.cells) if shared else line


def _dates(lines: list[Line]) -> dict[str, str]:
    written = (line.cells.get("date", "")[:40] for line in lines)
    if not (dates := [date for date in written if any(map(str.isdecimal, date))]):
        return {}
    return {"date": dates[0] if dates[0] == dates[-1] else f"{dates[0]} to {dates[-1]}"}
