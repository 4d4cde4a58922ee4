"""The sheets of an XLSX or ODS workbook, through calamine, each surveyed before it is loaded."""

import io
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cache, partial
from zipfile import ZipFile

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from fcptrainer.common.disk import MAX_BYTES
from fcptrainer.surveillance.rundown.sheets.grids import (
    MAX_COLUMNS,
    MAX_ROWS,
    Merge,
    too_many_rows,
    unpacks_too_large,
)
from fcptrainer.surveillance.rundown.sheets.survey import Survey
from fcptrainer.surveillance.rundown.sheets.survey_ods import survey_ods
from fcptrainer.surveillance.rundown.sheets.survey_xlsx import Xlsx, without_far_cells
from fcptrainer.surveillance.rundown.sheets.worksheets import (
    MAX_CELLS,
    Contents,
    LockedError,
    Worksheet,
    check_extent,
)

Surveyor = Callable[[str], Survey]  # given a sheet's name; it refuses one that is too large


def zipped_sheets(source: str, content: bytes) -> list[Worksheet]:
    archive = ZipFile(io.BytesIO(content))
    if sum(part.file_size for part in archive.infolist()) > MAX_BYTES:
        raise unpacks_too_large(source)
    if "content.xml" in archive.namelist() or "encrypted-package" in archive.namelist():
        surveyor = _ods_surveyor(source, archive)
    else:
        content = without_far_cells(archive) or content
        surveyor = _xlsx_surveyor(source, ZipFile(io.BytesIO(content)))
    book = CalamineWorkbook.from_filelike(io.BytesIO(content))
    load = partial(_contents, book, surveyor)
    return [
        Worksheet(each.name, each.visible == SheetVisibleEnum.Visible, partial(load, each.name))
        for each in book.sheets_metadata
        if each.typ == SheetTypeEnum.WorkSheet
    ]


def _ods_surveyor(source: str, archive: ZipFile) -> Surveyor:
    """An ODS is loaded whole as it is opened, and takes twice the room, so it is checked now."""
    if b"encryption-data" in archive.read("META-INF/manifest.xml"):
        raise LockedError
    surveys = survey_ods(archive.read("content.xml"))
    _check(source, surveys.values(), MAX_CELLS // 2)
    return surveys.__getitem__


def _xlsx_surveyor(source: str, archive: ZipFile) -> Surveyor:
    xlsx = Xlsx(archive)

    @cache
    def surveyor(sheet: str) -> Survey:
        if xlsx.filled_rows(sheet) > 2 * MAX_ROWS:
            raise too_many_rows(source)
        _check(source, [survey := xlsx.survey(sheet)], MAX_CELLS)
        return survey

    return surveyor


def _check(source: str, surveys: Collection[Survey], most_cells: int) -> None:
    check_extent(source, [(survey.height, survey.width) for survey in surveys], most_cells)
    if sum(survey.characters for survey in surveys) > MAX_BYTES:
        raise unpacks_too_large(source)


def _contents(book: CalamineWorkbook, surveyor: Surveyor, name: str) -> Contents:
    survey = surveyor(name)  # first, since loading a sheet that is too large aborts the program
    sheet = book.get_sheet_by_name(name)
    merges = [Merge(*first, *last) for first, last in sheet.merged_cell_ranges or ()]
    merges = merges or survey.merges
    return Contents(_rows(sheet), merges, survey.errors, survey.formulas, struck=survey.struck)


def _rows(sheet: CalamineSheet) -> Iterable[Sequence[object]]:
    """From A1. `iter_rows` gives the blank rows above the first cell, but not the columns."""
    if sheet.start is None:
        return []
    margin = [""] * min(sheet.start[1], MAX_COLUMNS)
    return ([*margin, *values] for values in sheet.iter_rows()) if margin else sheet.iter_rows()
