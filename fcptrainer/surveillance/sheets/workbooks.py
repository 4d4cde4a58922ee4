"""The sheet of an XLSX, XLS or ODS workbook that looks most like the one that is wanted."""

import contextlib
import io
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from itertools import islice
from zipfile import ZipFile

from python_calamine import (
    CalamineSheet,
    CalamineWorkbook,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from fcpengine.errors import InputError
from fcptrainer.common.disk import MAX_BYTES
from fcptrainer.common.grammar import shortened
from fcptrainer.common.lists import first_few
from fcptrainer.surveillance.sheets.grids import (
    HEADER_WITHIN,
    MAX_COLUMNS,
    MAX_ROWS,
    Grid,
    Merge,
    Score,
    cell_at,
    collect,
    too_many_rows,
    unpacks_too_large,
    with_merges,
)
from fcptrainer.surveillance.sheets.survey import Survey
from fcptrainer.surveillance.sheets.survey_ods import survey_ods
from fcptrainer.surveillance.sheets.survey_xls import survey_xls
from fcptrainer.surveillance.sheets.survey_xlsx import Xlsx, without_far_cells

MAX_CELLS = 12_000_000  # from A1 to the furthest cell, blank or not

_COMPOUND, _ZIP = b"\xd0\xcf\x11\xe0", b"PK\x03\x04"
_ERROR = "#ERROR"  # for #REF! and the like: a blank would mean "as above"

Surveyor = Callable[[str], Survey]  # given a sheet's name; it refuses one that is too large


def is_workbook(content: bytes) -> bool:
    return content.startswith((_COMPOUND, _ZIP))


def workbook_grid(source: str, content: bytes, score: Score) -> Grid:
    with _explained(source):
        content, surveyor = _surveyed(source, content)
        with CalamineWorkbook.from_filelike(io.BytesIO(content)) as book:
            return _best_sheet(source, book, surveyor, score)


@contextlib.contextmanager
def _explained(source: str) -> Iterator[None]:
    try:
        yield
    except (InputError, KeyboardInterrupt, SystemExit):
        raise
    except PasswordError as error:
        cure = "open it, and save a copy without one"
        raise InputError(f"{source} is locked with a password: {cure}") from error
    except BaseException as error:  # a panic in calamine is not an Exception
        raise InputError(f"{source} is damaged, or is not an XLSX, XLS or ODS workbook") from error


def _surveyed(source: str, content: bytes) -> tuple[bytes, Surveyor]:
    """XLS and ODS are loaded whole, and take twice the room. XLSX is loaded a sheet at a time."""
    if content.startswith(_COMPOUND):
        if "EncryptedPackage".encode("utf-16-le") in content:
            raise PasswordError
        surveys = survey_xls(content)
        _check(source, surveys.values(), MAX_CELLS // 2)
        return content, lambda sheet: surveys.get(sheet, Survey())
    archive = ZipFile(io.BytesIO(content))
    if sum(part.file_size for part in archive.infolist()) > MAX_BYTES:
        raise unpacks_too_large(source)
    if "content.xml" in archive.namelist() or "encrypted-package" in archive.namelist():
        if b"encryption-data" in archive.read("META-INF/manifest.xml"):
            raise PasswordError
        surveys = survey_ods(archive.read("content.xml"))
        _check(source, surveys.values(), MAX_CELLS // 2)
        return content, surveys.__getitem__
    content = without_far_cells(archive) or content
    xlsx = Xlsx(ZipFile(io.BytesIO(content)))

    def surveyor(sheet: str) -> Survey:
        if xlsx.filled_rows(sheet) > 2 * MAX_ROWS:
            raise too_many_rows(source)
        _check(source, [survey := xlsx.survey(sheet)], MAX_CELLS)
        return survey

    return content, surveyor


def _check(source: str, surveys: Collection[Survey], most_cells: int) -> None:
    if sum(survey.cells for survey in surveys) > most_cells:
        largest = max(surveys, key=lambda survey: survey.cells)
        raise InputError(
            f"{source} has cells as far out as row {largest.height:,} and column "
            f"{largest.width:,}: delete the stray ones, or copy the hands to a new workbook"
        )
    if sum(survey.characters for survey in surveys) > MAX_BYTES:
        raise unpacks_too_large(source)


def _best_sheet(source: str, book: CalamineWorkbook, surveyor: Surveyor, score: Score) -> Grid:
    """One that has rows under its headers comes before a blank form."""
    sheets = [each for each in book.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet]
    shown = [each.name for each in sheets if each.visible == SheetVisibleEnum.Visible]
    hidden = [each.name for each in sheets if each.name not in shown]
    surveys: dict[str, Survey] = {}
    fits: dict[str, tuple[bool, int]] = {}
    for names in (shown, hidden):
        for name in names:
            surveys[name] = surveyor(name)
            fits[name] = _fit(source, book.get_sheet_by_name(name), score)
        if any(points >= 0 for _, points in fits.values()):  # or all that shows is empty
            break
    chosen = max(fits, key=fits.__getitem__)
    alike = [
        shortened(name, 40)
        for name, (has_rows, points) in fits.items()
        if name != chosen and has_rows and 2 * points > fits[chosen][1]
    ]
    title, notes = shortened(chosen, 40), []
    if alike:
        notes.append(f'Only the sheet "{title}" was read, not {first_few(alike, 10)}.')
    if chosen in hidden:
        notes.append(f'The hidden sheet "{title}" was read, since the others are empty.')
    grid = _grid(source, book.get_sheet_by_name(chosen), surveys[chosen])
    return grid._replace(notes=tuple(notes))


def _fit(source: str, sheet: CalamineSheet, score: Score) -> tuple[bool, int]:
    top = collect(source, islice(_rows(sheet), 4 * HEADER_WITHIN))
    scores = [score(cells) for _, cells in top.rows[:HEADER_WITHIN]]
    best = max(scores, default=-1)
    return best >= 3 and scores.index(best) < len(top.rows) - 1, best


def _rows(sheet: CalamineSheet) -> Iterable[Sequence[object]]:
    """From A1. `iter_rows` gives the blank rows above the first cell, but not the columns."""
    if sheet.start is None:
        return []
    margin = [""] * min(sheet.start[1], MAX_COLUMNS)
    return ([*margin, *values] for values in sheet.iter_rows()) if margin else sheet.iter_rows()


def _grid(source: str, sheet: CalamineSheet, survey: Survey) -> Grid:
    grid = collect(source, _rows(sheet))
    rows = dict(grid.rows)
    for row, column in survey.errors:
        if column < len(cells := rows.get(row + 1, [])):
            cells[column] = _ERROR
    unsaved = frozenset(
        (row + 1, column)
        for row, column in survey.formulas
        if row + 1 in rows and not cell_at(rows[row + 1], column)
    )
    merges = [Merge(*first, *last) for first, last in sheet.merged_cell_ranges or ()]
    return with_merges(grid, merges or survey.merges)._replace(unsaved=unsaved)
