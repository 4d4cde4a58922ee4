"""The sheets of an XLS workbook, through xlrd, which is plain Python and so cannot abort."""

import io
from collections.abc import Iterator
from datetime import timedelta
from functools import partial
from graphlib import TopologicalSorter
from itertools import pairwise

import xlrd
from xlrd.compdoc import CompDoc

from fcptrainer.surveillance.rundown.sheets.grids import Merge
from fcptrainer.surveillance.rundown.sheets.worksheets import (
    ERROR,
    MAX_CELLS,
    Contents,
    LockedError,
    Worksheet,
    check_extent,
)

# A date is a count of days from 1900. One in that year is a time, which may run past 24:00.
_FIRST_DATE, _PAST_LAST_DATE = 367, 2_957_000


def xls_sheets(source: str, content: bytes) -> list[Worksheet]:
    book = _opened(content)
    sheets, sizes = [], []
    for sheet in book:  # each is loaded in its turn, so that a refusal does not wait for the rest
        sizes.append((sheet.nrows, sheet.ncols))
        check_extent(source, sizes, MAX_CELLS // 2)
        sheets.append(Worksheet(sheet.name, sheet.visibility == 0, partial(_contents, sheet)))
    return sheets


def _opened(content: bytes) -> xlrd.Book:
    if "EncryptedPackage".encode("utf-16-le") in content:  # a locked XLSX is wrapped like an XLS
        raise LockedError
    # In a small, damaged file, xlrd would follow a loop of sectors for ever. This raises instead.
    next_sectors = CompDoc(content, io.StringIO(), ignore_workbook_corruption=True).SSAT
    TopologicalSorter({at: [after] for at, after in enumerate(next_sectors)}).prepare()
    try:
        return xlrd.open_workbook(
            file_contents=content,
            logfile=io.StringIO(),
            formatting_info=True,  # for merged cells and struck-out text
            on_demand=True,
            ragged_rows=True,
            ignore_workbook_corruption=True,  # some exporters' sectors overlap, harmlessly
        )
    except xlrd.XLRDError as error:
        if "encrypted" in str(error):  # xlrd has one class for all its errors
            raise LockedError from error
        raise


def _contents(sheet: xlrd.sheet.Sheet) -> Contents:
    merges = [
        Merge(top, left, below - 1, beyond - 1) for top, below, left, beyond in sheet.merged_cells
    ]
    empty, struck, book = [], {}, sheet.book
    struck_fonts = {number for number, font in enumerate(book.font_list) if font.struck_out}
    for row in range(sheet.nrows):
        for column, cell in enumerate(sheet.row(row)):
            if cell.ctype == xlrd.XL_CELL_TEXT and not cell.value:
                empty.append((row, column))
            elif struck_fonts and cell.value != "":
                text, font = str(cell.value), book.xf_list[cell.xf_index].font_index
                runs = [(0, font), *sheet.rich_text_runlist_map.get((row, column), ())]
                spans = pairwise([*runs, (len(text), font)])
                left = "".join(text[a:b] for (a, x), (b, _) in spans if x not in struck_fonts)
                if left != text:
                    struck[row, column] = left
    return Contents(_rows(sheet), merges, empty_formulas=empty, struck=struck)


def _rows(sheet: xlrd.sheet.Sheet) -> Iterator[list[object]]:
    for row in range(sheet.nrows):
        cells = zip(sheet.row_types(row), sheet.row_values(row), strict=True)
        yield [_value(kind, stored, sheet.book.datemode) for kind, stored in cells]


def _value(kind: int, stored: object, date_mode: int) -> object:
    if kind == xlrd.XL_CELL_ERROR:
        return ERROR
    if kind == xlrd.XL_CELL_BOOLEAN:
        return bool(stored)
    if kind == xlrd.XL_CELL_DATE and isinstance(stored, float) and 0 <= stored < _PAST_LAST_DATE:
        if stored < _FIRST_DATE:
            return timedelta(days=stored)
        moment = xlrd.xldate_as_datetime(stored, date_mode)
        return moment.date() if stored.is_integer() else moment
    return stored
