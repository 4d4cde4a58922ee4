"""The sheet of an XLSX, XLS or ODS workbook that looks most like the one that is wanted."""

from itertools import islice

from fcpengine.errors import InputError
from fcptrainer.common.grammar import first_few, shortened
from fcptrainer.surveillance.rundown.sheets.grids import (
    HEADER_WITHIN,
    Grid,
    Score,
    cell_at,
    collect,
    with_merges,
)
from fcptrainer.surveillance.rundown.sheets.worksheets import (
    ERROR,
    Contents,
    LockedError,
    Worksheet,
)

_COMPOUND, _ZIP = b"\xd0\xcf\x11\xe0", b"PK\x03\x04"


def is_workbook(content: bytes) -> bool:
    return content.startswith((_COMPOUND, _ZIP))


def workbook_grid(source: str, content: bytes, score: Score) -> Grid:
    """Raises `InputError` for a workbook that is locked, damaged or over a limit."""
    try:
        return _best_sheet(source, _sheets(source, content), score)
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


def _best_sheet(source: str, sheets: list[Worksheet], score: Score) -> Grid:
    """One that has rows under its headers comes before a blank form."""
    fits = {sheet: _fit(source, sheet, score) for sheet in sheets if sheet.is_shown}
    if all(points < 0 for _, points in fits.values()):  # all that shows is empty
        fits |= {sheet: _fit(source, sheet, score) for sheet in sheets if not sheet.is_shown}
    chosen = max(fits, key=fits.__getitem__)
    alike = [
        shortened(sheet.name, 40)
        for sheet, (has_rows, points) in fits.items()
        if sheet is not chosen and has_rows and 2 * points > fits[chosen][1]
    ]
    title, notes = shortened(chosen.name, 40), []
    if alike:
        notes.append(f'Only the sheet "{title}" was read, not {first_few(alike, 10)}.')
    if not chosen.is_shown:
        notes.append(f'The hidden sheet "{title}" was read, since the others are empty.')
    return _grid(source, chosen.load())._replace(notes=tuple(notes))


def _fit(source: str, sheet: Worksheet, score: Score) -> tuple[bool, int]:
    """Whether it has rows under headers, and the score of its best row; -1 if it is empty."""
    top = collect(source, islice(sheet.load().rows, 4 * HEADER_WITHIN))
    scores = [score(cells) for _, cells in top.rows[:HEADER_WITHIN]]
    best = max(scores, default=-1)
    return best >= 3 and scores.index(best) < len(top.rows) - 1, best


def _grid(source: str, contents: Contents) -> Grid:
    grid = collect(source, contents.rows)
    rows = dict(grid.rows)
    for row, column in contents.errors:
        if column < len(cells := rows.get(row + 1, [])):
            cells[column] = ERROR
    unsaved = frozenset(
        (row + 1, column)
        for row, column in contents.formulas
        if row + 1 in rows and not cell_at(rows[row + 1], column)
    )
    return with_merges(grid, contents.merges)._replace(unsaved=unsaved)
