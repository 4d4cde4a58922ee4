"""The sheets of an XLSX, XLS or ODS workbook, as grids."""

from collections.abc import Sequence
from itertools import islice

from fcpengine.errors import InputError
from fcptrainer.common.grammar import shortened
from fcptrainer.common.names import plain
from fcptrainer.surveillance.rundown.sheets.grids import (
    HEADER_WITHIN,
    MAX_ROWS,
    Grid,
    Score,
    Spot,
    cell_at,
    collect,
    too_many_rows,
    with_merges,
)
from fcptrainer.surveillance.rundown.sheets.worksheets import (
    ERROR,
    LockedError,
    Place,
    Worksheet,
)

_COMPOUND, _ZIP = b"\xd0\xcf\x11\xe0", b"PK\x03\x04"
_TOP = 4 * HEADER_WITHIN  # rows, blank ones too


def is_workbook(content: bytes) -> bool:
    return content.startswith((_COMPOUND, _ZIP))


def workbook_grids(source: str, content: bytes, score: Score) -> list[Grid]:
    """Raises `InputError` for a workbook that is locked, damaged or over a limit."""
    try:
        return _grids(source, _sheets(source, content), score)
    except (InputError, KeyboardInterrupt, SystemExit):
        raise
    except LockedError as error:
        cure = "open it, and save a copy without one"
        raise InputError(f"{source} is locked with a password: {cure}") from error
    except BaseException as error:  # a panic in calamine is not an Exception
        raise InputError(f"{source} is damaged, or is not an XLSX, XLS or ODS workbook") from error


def _sheets(source: str, content: bytes) -> list[Worksheet]:
    """Each format's library is imported only when a file needs it."""
    if content.startswith(_COMPOUND):
        from fcptrainer.surveillance.rundown.sheets.xls import xls_sheets

        return xls_sheets(source, content)
    from fcptrainer.surveillance.rundown.sheets.zipped import zipped_sheets

    return zipped_sheets(source, content)


def _grids(source: str, sheets: list[Worksheet], score: Score) -> list[Grid]:
    """Those that show and have something in them; or else the hidden ones.

    Beside a sheet that has headers, one that has none is loaded only as far as its top.
    """
    for is_shown in (True, False):
        tops = {each: _grid(source, each, _TOP) for each in sheets if each.is_shown == is_shown}
        if tops := {sheet: top for sheet, top in tops.items() if top.rows}:
            break
    headed = {
        sheet
        for sheet, top in tops.items()
        if any(score(cells) >= 2 for _, cells in top.rows[:HEADER_WITHIN])
    }
    grids: list[Grid] = []
    for sheet, top in tops.items():
        is_wanted = (sheet in headed or not headed) and top.height == _TOP
        grids.append(_grid(source, sheet) if is_wanted else top)
        if sum(len(grid.rows) for grid in grids) > 2 * MAX_ROWS:
            raise too_many_rows(source)
    return grids or [Grid(source, [])]


def _grid(source: str, sheet: Worksheet, most_rows: int | None = None) -> Grid:
    contents = sheet.load()
    grid = collect(source, islice(contents.rows, most_rows))
    rows = dict(grid.rows)
    for row, column in contents.errors:
        if column < len(cells := rows.get(row + 1, [])):
            cells[column] = ERROR

    def blanks(places: Sequence[Place]) -> frozenset[Spot]:
        spots = ((row + 1, column) for row, column in places if row + 1 in rows)
        return frozenset((row, column) for row, column in spots if not cell_at(rows[row], column))

    return with_merges(grid, contents.merges)._replace(
        sheet=shortened(plain(sheet.name), 40),
        is_hidden=not sheet.is_shown,
        unsaved=blanks(contents.formulas),
        maybe_unsaved=blanks(contents.empty_formulas),
        struck={(row + 1, at): left.strip() for (row, at), left in contents.struck.items()},
    )
