"""Reading one sheet, once it is known what its columns hold."""

import re
from itertools import chain
from typing import NamedTuple

from fcptrainer.storage.cases import Entries
from fcptrainer.surveillance.rundown.batches import let_go
from fcptrainer.surveillance.rundown.layout import doubts, name_doubts
from fcptrainer.surveillance.rundown.layout.body import SheetLine, read_body
from fcptrainer.surveillance.rundown.layout.columns import Columns
from fcptrainer.surveillance.rundown.layout.entries import entries_from
from fcptrainer.surveillance.rundown.layout.faults import check_formulas, column_faults
from fcptrainer.surveillance.rundown.layout.money import with_plain_money
from fcptrainer.surveillance.rundown.layout.seating import HAND, Seating
from fcptrainer.surveillance.rundown.layout.street_columns import blind_notes
from fcptrainer.surveillance.rundown.layout.titles import is_label, read_titles
from fcptrainer.surveillance.rundown.questions import Asker, keyed
from fcptrainer.surveillance.rundown.sheets.grids import Grid, GridRow

_FORM = re.compile(r"(?i)\bsign(?:ed|ature)\b|___|^page \d")


class ReadSheet(NamedTuple):
    entries: Entries  # numbered from 0
    rows: dict[int, int]  # each entry's, in the sheet
    titles: dict[str, str]
    afterwords: list[GridRow]  # remarks below the last hand
    notes: list[str]


def titles_of(grid: Grid, columns: Columns) -> dict[str, str]:
    """With `Dealer: Ann` or `Seat 3 (Bo)` in the upper of two rows of headers."""
    above = [cells for _, cells in grid.rows[: columns.headers.start]]
    upper = grid.rows[columns.headers.start][1] if len(columns.headers) > 1 else []
    named = [[cell] for cell in upper if re.match(r"(?i)(?:dealer|player|patron):|seat.*\(", cell)]
    return read_titles(above + named).found


def read_sheet(
    grid: Grid, columns: Columns, titles: dict[str, str], sheet: str, sitting: str, asker: Asker
) -> ReadSheet:
    """`sheet` is its name, if it is one of several. `sitting` is for hands that have no date."""
    lines, remarks = read_body(grid, columns)
    last = lines[-1].row if lines else 0
    above = [cells for _, cells in grid.rows[: columns.headers.start]]
    between = [(row, cells) for row, cells in remarks if row < last]
    # A title that comes again on each printed page says nothing new, unless it names someone.
    between = [(row, x) for row, x in between if x not in above or not read_titles([x]).others]
    if hands := {row for row, _ in between if asker.given(keyed(f"row{row}", sheet)) == HAND}:
        lines = read_body(grid, columns, hands).lines
    notes = check_formulas(grid, columns, {line.row for line in lines})
    name_doubts.settle_unsaved_names(grid, columns, lines, sheet, asker)
    name_doubts.settle_dashes(lines, asker)
    doubts.settle_voids(lines, sheet, asker)
    doubts.settle_bets_that_became_dates(lines, sheet, asker)
    lines = list(Seating(columns, titles, chain(*above), sheet, asker).applied(lines, between))
    losses = {n: cells["lost"] for n, (_, cells) in enumerate(lines) if "lost" in cells}
    blinds, dates = list(blind_notes(lines)), _dates(lines, columns)
    found = enumerate(entries_from(grid.source, lines, columns, sitting))
    entries = {n: x for n, x in found if x.action or not x._replace(sitting="").is_blank}
    entries, money_notes = with_plain_money(entries, losses, grid.decimal_mark)
    notes += [*money_notes, *column_faults(grid, entries.values()), *blinds]
    below = [(row, cells) for row, cells in remarks if row > last]
    titles = read_titles(cells for _, cells in below).found | dates | titles
    rows = {number: lines[number].row for number in entries}
    let_go(lines)
    return ReadSheet(entries, rows, titles, [x for x in below if not _is_of_the_form(x[1])], notes)


def _is_of_the_form(cells: list[str]) -> bool:
    text = " ".join(filter(None, cells))[:200]
    return is_label(text) or bool(_FORM.search(text) or read_titles([cells]).found)


def _dates(lines: list[SheetLine], columns: Columns) -> dict[str, str]:
    written = [cells["date"] for _, cells in lines if "date" in cells]
    are_dates = {text for text in set(written) if any(map(str.isdecimal, text[:40]))}
    dates = [text[:40] for text in written if text in are_dates]
    if not dates or "date" not in columns.fields:
        return {}
    return {"date": dates[0] if dates[0] == dates[-1] else f"{dates[0]} to {dates[-1]}"}
