"""A CSV, TSV or XLSX file, or pasted cells, as rows of text, however it was saved."""

import codecs
import csv
import io
import re
import sys
import warnings
import zipfile
from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from fcpengine.errors import InputError
from fcptrainer.disk import MAX_BYTES, read_file
from fcptrainer.text.names import plain

MAX_ROWS = 100_000
MAX_COLUMNS = 200
HEADER_WITHIN = 50  # rows from the top

_DELIMITERS = "\t;,|"
_OLD_EXCEL, _ZIP = b"\xd0\xcf\x11\xe0", b"PK\x03\x04"
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_DOS_SUITS = str.maketrans("\x03\x04\x05\x06", "♥♦♣♠", "\x1a\ufeff")
_TWO_CARDS = re.compile(r"(?i)\b(?:(?:10|[2-9tjqka])[cdhs♣♦♥♠][ ,;-]*){2}")

csv.field_size_limit(MAX_BYTES)  # how long a cell may be depends on its column

Row = tuple[int, list[str]]  # its number as a spreadsheet shows it, and its cells
Score = Callable[[Sequence[str]], int]  # how much a row looks like the header


class Grid(NamedTuple):
    source: str
    rows: list[Row]  # without the blank ones
    decimal_mark: str = "."
    notes: tuple[str, ...] = ()
    height: int = 0  # with the blank rows
    width: int = 0


def read_grid(path: Path, score: Score) -> Grid:
    content, name = read_file(path), plain(path.name)
    if content.startswith(_OLD_EXCEL):
        raise InputError(f"{name} is an old or locked Excel file: save it as .xlsx or CSV")
    if content.startswith(_ZIP):
        return _workbook(name, content, score)
    text = _decode(content)
    if "\0" in text or text.startswith("%PDF"):
        raise InputError(f"{name} is not a CSV, TSV or XLSX file")
    return text_grid(name, text, score)


def text_grid(source: str, text: str, score: Score, delimiters: str = _DELIMITERS) -> Grid:
    if len(text) > MAX_BYTES:
        raise InputError(f"{source} is over the limit of {MAX_BYTES // 10**6} MB")
    text = text.translate(_DOS_SUITS)

    def reader(part: str, delimiter: str) -> Iterable[list[str]]:
        spaces = delimiter != "\t"
        return csv.reader(
            io.StringIO(part, newline=""), delimiter=delimiter, skipinitialspace=spaces
        )

    def fit(delimiter: str) -> tuple[int, int]:
        top = list(islice(reader(text[:20_000], delimiter), HEADER_WITHIN))
        return max(map(score, top), default=0), sum(len(cells) >= 4 for cells in top)

    delimiter = max(delimiters, key=fit)
    grid = _collect(source, reader(text, delimiter), delimiter)
    return grid._replace(decimal_mark="," if delimiter == ";" else ".")


def _decode(content: bytes) -> str:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return content.decode(encoding, "replace")
    start = content[:2000]
    for zeros, encoding in ((start[1::2], "utf-16-le"), (start[::2], "utf-16-be")):
        if zeros.count(0) > len(start) / 4:
            return content.decode(encoding, "replace")
    try:
        return content.decode("utf-8")
    except UnicodeDecodeError:  # a file does not say which code page; this PC's is the best guess
        return content.decode("mbcs" if sys.platform == "win32" else "cp1252", "replace")


def _collect(source: str, rows: Iterable[Sequence[object]], delimiter: str = "") -> Grid:
    kept: list[Row] = []
    number, width, characters = 0, 1, 0
    try:
        for number, values in enumerate(rows, 1):
            cells = [_text(value) for value in values[:MAX_COLUMNS]] if any(values) else []
            width = max(width, min(len(values), MAX_COLUMNS))
            characters += sum(map(len, cells))
            if characters > MAX_BYTES:  # a workbook stores a text once, however often it is used
                raise _unpacks_too_large(source)
            # An unclosed quotation mark makes one cell of all the rows after it.
            if delimiter and any(
                _holds_rows(cell, delimiter, len(cells)) for cell in cells if "\n" in cell
            ):
                raise InputError(f'{source}, row {number}: a quotation mark (") is never closed')
            if any(cells):
                kept.append((number, cells))
            if len(kept) > MAX_ROWS + HEADER_WITHIN or number > 20 * MAX_ROWS:
                raise too_many_rows(source)
    except csv.Error as error:
        raise InputError(f"{source}, row {number + 1}: it cannot be split into cells") from error
    return Grid(source, kept, height=number, width=width)


def _holds_rows(cell: str, delimiter: str, columns: int) -> bool:
    def is_prose(line: str) -> bool:
        spaced = line.count(delimiter) == line.count(f"{delimiter} ")
        return spaced and not _TWO_CARDS.search(line)

    return any(
        line.count(delimiter) >= max(columns - 1, 3) and not is_prose(line)
        for line in cell.splitlines()[1:]
    )


def _unpacks_too_large(source: str) -> InputError:
    return InputError(f"{source} unpacks to over the limit of {MAX_BYTES // 10**6} MB")


def too_many_rows(source: str) -> InputError:
    return InputError(f"{source} is over the limit of {MAX_ROWS:,} rows")


def _text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, datetime):
        return value.isoformat(" ", "seconds")
    return "" if value is None else str(value).strip()


def _workbook(name: str, content: bytes, score: Score) -> Grid:
    import openpyxl  # it takes a while to load

    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if sum(part.file_size for part in archive.infolist()) > MAX_BYTES:
                raise _unpacks_too_large(name)
            sheets = (part for part in archive.namelist() if part.startswith("xl/worksheets/"))
            if any(archive.read(part).count(b"</c></row>") > 2 * MAX_ROWS for part in sheets):
                raise too_many_rows(name)
        with warnings.catch_warnings(action="ignore"):  # about styles, which are not read
            book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
            scores = {}
            for sheet in book.worksheets:
                sheet.reset_dimensions()  # some programs misstate them
                top = _collect(name, islice(sheet.iter_rows(values_only=True), HEADER_WITHIN))
                scores[sheet.title] = max((score(cells) for _, cells in top.rows), default=-1)
            chosen = max(scores, key=scores.__getitem__)
            grid = _collect(name, book[chosen].iter_rows(values_only=True))
    except InputError:
        raise
    except Exception as error:  # openpyxl passes on whatever its zip and XML readers raise
        raise InputError(f"{name} is damaged, or is not an XLSX workbook") from error
    others = [
        title for title in scores if title != chosen and scores[title] >= max(scores[chosen], 1)
    ]
    note = f'Only the sheet "{chosen}" was read, not {", ".join(others)}.'
    return grid._replace(notes=(plain(note),) if others else ())
