"""Reading a run-down from a file or a grid, with whatever should be said about its layout."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from fcpengine.errors import InputError, quoted
from fcpengine.games import Game
from fcptrainer.common.grammar import first_few
from fcptrainer.storage.cases import DETAILS, Entries
from fcptrainer.surveillance.rundown.batches import let_go
from fcptrainer.surveillance.rundown.layout import looks
from fcptrainer.surveillance.rundown.layout.body import SheetLine, read_body, shared_in
from fcptrainer.surveillance.rundown.layout.columns import Columns, find_columns, header_score
from fcptrainer.surveillance.rundown.layout.dealer_changes import is_name, new_dealer
from fcptrainer.surveillance.rundown.layout.entries import Cells, entries_from
from fcptrainer.surveillance.rundown.layout.faults import (
    check_formulas,
    column_faults,
    unread_columns,
)
from fcptrainer.surveillance.rundown.layout.memory import recalled
from fcptrainer.surveillance.rundown.layout.money import with_plain_money
from fcptrainer.surveillance.rundown.layout.titles import read_titles
from fcptrainer.surveillance.rundown.sheets.grid_files import read_grid
from fcptrainer.surveillance.rundown.sheets.grids import Grid, GridRow, cell_at

_REMEMBERED = "The columns were read as you chose for an earlier file with these headers."
_FORM = re.compile(r"(?i)\bsign(?:ed|ature)\b|___|:$|^page \d")
_AFRESH = "This file has a round to a row, so its hands are numbered afresh, one for each seat."

Changes = dict[int, Cells]  # by a remark's row: what it says of the hands below it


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
    notes = list(grid.notes)
    if columns.is_remembered:
        notes.append(_REMEMBERED)
    lines, remarks = read_body(grid, columns)
    notes += check_formulas(grid, columns, {line.row for line in lines})
    last = lines[-1].row if lines else 0
    above = [cells for _, cells in grid.rows[: columns.headers.start]]
    titles = read_titles(above + [cells for number, cells in remarks if number > last])
    shared = shared_in(above + _named_headings(grid, columns), columns)
    changes = _changes(remarks, shared, lines, columns)
    if shared or changes:
        lines = list(_with_shared(lines, shared, changes, columns))
    found = entries_from(grid.source, lines, columns.game)
    numbers = [line.row for line in lines]
    if len(set(numbers)) < len(numbers):
        numbers = list(range(1, len(lines) + 1))
        notes.append(_AFRESH)
    entries = {n: entry for n, entry in zip(numbers, found, strict=True) if not entry.is_blank}
    losses = {n: x.cells["lost"] for n, x in zip(numbers, lines, strict=True) if "lost" in x.cells}
    entries, money_notes = with_plain_money(entries, losses, grid.decimal_mark)
    notes += [*money_notes, *column_faults(grid, columns, entries.values())]
    notes += unread_columns(grid, columns)
    notes += _about_remarks([row for row in remarks if row[1] not in above], lines, changes)
    details = _dates(lines) | {name: titles[name] for name in DETAILS if name in titles}
    let_go(lines)
    return Rundown(grid.source, entries, tuple(notes), details, columns.game)


def _named_headings(grid: Grid, columns: Columns) -> list[list[str]]:
    """`Dealer: Ann` or `Seat 3 (Bo)` in the upper of two rows of headers, each as a title."""
    upper = grid.rows[columns.headers.start][1] if len(columns.headers) > 1 else []
    return [[cell] for cell in upper if re.match(r"(?i)(?:dealer|player|patron):|seat.*\(", cell)]


def _stand_in(row: int) -> str:
    return f"Dealer from row {row}"


def _changes(
    remarks: list[GridRow], first: Cells, lines: list[SheetLine], columns: Columns
) -> Changes:
    if not remarks:
        return {}
    dealers = {first.get("dealer", ""), *(line.cells.get("dealer", "") for line in lines)}
    changes = {}
    for number, cells in remarks:
        said = {}
        if (name := new_dealer(cells, dealers)) is not None:
            said["dealer"] = name or _stand_in(number)
        elif places := columns.places("").get("dealer"):
            said = {"dealer": own} if is_name(own := cell_at(cells, places[0])) else {}
        if not name:
            said |= shared_in([[x for x in cells if new_dealer([x]) is None]], columns)
        if said:
            changes[number] = said
            dealers.add(said.get("dealer", ""))
    return changes


def _with_shared(
    lines: list[SheetLine], first: Cells, changes: Changes, columns: Columns
) -> Iterator[SheetLine]:
    """A title such as "Dealer: Ann" stands in for a missing column, until another is written."""
    shared, waiting = dict(first), list(changes)[::-1]
    for line in lines:
        while waiting and waiting[-1] < line.row:
            shared |= changes[waiting.pop()]
        own = line.cells
        if "dealer" in columns.fields and (name := shared.pop("dealer", "")):
            own = own | {"dealer": name} if looks.is_carried(own.get("dealer", "")) else own
        yield SheetLine(line.row, shared | own)


def _about_remarks(
    remarks: list[GridRow], lines: list[SheetLine], changes: Changes
) -> Iterator[str]:
    """Below the last hand, a form's own words are no remark."""
    if not remarks:
        return
    left_out, nameless = [], []
    last, dealers = lines[-1].row if lines else 0, {line.cells.get("dealer") for line in lines}
    for number, cells in remarks:
        text = " ".join(filter(None, cells))
        said = f"{quoted(text, 80)} (row {number})"
        if number > last:
            left_out += [] if read_titles([cells]) or _FORM.search(text[:200]) else [said]
        elif _stand_in(number) in dealers:
            nameless.append(said)
        elif number not in changes:
            left_out.append(said)
    if left_out:
        what = "Remarks in the file were" if left_out[1:] else "A remark in the file was"
        yield f"{what} left out: {first_few(left_out, 5)}."
    if nameless:
        yield (f"Taken as a change to a dealer who is not named: {first_few(nameless, 5)}.")


def _dates(lines: list[SheetLine]) -> dict[str, str]:
    written = (cells["date"][:40] for _, cells in lines if "date" in cells)
    if not (dates := [date for date in written if any(map(str.isdecimal, date))]):
        return {}
    return {"date": dates[0] if dates[0] == dates[-1] else f"{dates[0]} to {dates[-1]}"}
