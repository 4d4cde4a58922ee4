"""A sheet, a text file or pasted cells, as rows of text."""

import csv
import io
import re
from bisect import bisect_left
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date, datetime, time, timedelta
from itertools import islice
from types import MappingProxyType
from typing import Any, NamedTuple

from fcpengine.errors import InputError
from fcptrainer.common.disk import MAX_BYTES

MAX_ROWS = 100_000
MAX_COLUMNS = 200
HEADER_WITHIN = 50  # rows from the top

_TEXTS_SHARED = 10_000
_DELIMITERS = "\t;,|"
_MENDED = {
    **dict(zip("\x03\x04\x05\x06", "♥♦♣♠", strict=True)),  # as DOS had them
    **dict.fromkeys("\x1a\ufeff", ""),
    **{suit.encode().decode("cp1252"): suit for suit in "♣♦♥♠"},
}
_TIME_ZERO = datetime.fromisoformat("1899-12-31")  # from which a spreadsheet counts its days
_TWO_CARDS = re.compile(r"(?i)\b(?:(?:10|[2-9tjqka])[cdhs♣♦♥♠][ ,;-]*){2}")

csv.field_size_limit(MAX_BYTES)  # how long a cell may be depends on its column

GridRow = tuple[int, list[str]]  # its number as a spreadsheet shows it, and its cells
Spot = tuple[int, int]  # that number, and a column from 0
Score = Callable[[Sequence[str]], int]  # how much a row looks like the header


class Grid(NamedTuple):
    source: str
    rows: list[GridRow]  # without the blank ones
    decimal_mark: str = "."
    sheet: str = ""  # its name, in a workbook
    is_hidden: bool = False
    height: int = 0  # with the blank rows
    width: int = 0
    banners: frozenset[int] = frozenset()  # the rows whose only cell is merged across several
    unsaved: frozenset[Spot] = frozenset()  # formulas with no saved value
    maybe_unsaved: frozenset[Spot] = frozenset()  # formulas that may rightly have come to nothing
    struck: Mapping[Spot, str] = MappingProxyType({})  # what is left without the struck-out text
    is_unicode: bool = True  # or it could not hold a suit's symbol


class Merge(NamedTuple):
    """Cells that show as one. Rows and columns count from 0, and the last ones are included."""

    top: int
    left: int
    bottom: int
    right: int


def text_grid(source: str, text: str, score: Score, delimiters: str = _DELIMITERS) -> Grid:
    if len(text) > MAX_BYTES:
        raise InputError(f"{source} is over the limit of {MAX_BYTES // 10**6} MB")
    for wrong, right in _MENDED.items():
        text = text.replace(wrong, right)

    def reader(part: str, delimiter: str) -> Iterable[list[str]]:
        spaces = delimiter != "\t"
        return csv.reader(
            io.StringIO(part, newline=""), delimiter=delimiter, skipinitialspace=spaces
        )

    def fit(delimiter: str) -> tuple[int, int]:
        top = list(islice(reader(text[:20_000], delimiter), HEADER_WITHIN))
        return max(map(score, top), default=0), sum(len(cells) >= 4 for cells in top)

    delimiter = max(delimiters, key=fit)
    grid = collect(source, reader(text, delimiter), delimiter)
    return grid._replace(decimal_mark="," if delimiter == ";" else ".")


def collect(source: str, rows: Iterable[Sequence[object]], delimiter: str = "") -> Grid:
    kept: list[GridRow] = []
    texts: dict[str, str] = {}  # so that cells that are alike take the room of one
    number, width, characters = 0, 1, 0
    try:
        for number, values in enumerate(rows, 1):
            cells = _texts(values[:MAX_COLUMNS]) if values.count("") < len(values) else []
            if len(values) > width:
                width = min(len(values), MAX_COLUMNS)
            characters += len(whole := "".join(cells))
            if characters > MAX_BYTES:  # a workbook stores a text once, however often it is used
                raise unpacks_too_large(source)
            # An unclosed quotation mark makes one cell of all the rows after it.
            if delimiter and "\n" in whole and _has_open_quote(cells, delimiter):
                raise InputError(f'{source}, row {number}: a quotation mark (") is never closed')
            if whole:
                kept.append((number, [*map(texts.setdefault, cells, cells)]))
            if len(texts) > _TEXTS_SHARED:
                texts.clear()
            if len(kept) > MAX_ROWS + HEADER_WITHIN or number > 20 * MAX_ROWS:
                raise too_many_rows(source)
    except csv.Error as error:
        raise InputError(f"{source}, row {number + 1}: it cannot be split into cells") from error
    return Grid(source, kept, height=number, width=width)


def with_merges(grid: Grid, merges: Iterable[Merge]) -> Grid:
    """What is merged down is given to each row that has something of its own."""
    numbers, banners = [number for number, _ in grid.rows], set()
    for top, left, bottom, right in merges:
        rows = grid.rows[bisect_left(numbers, top + 1) : bisect_left(numbers, bottom + 2)]
        if not rows or rows[0][0] != top + 1 or not (text := cell_at(rows[0][1], left)):
            continue
        if right - left >= 3 and sum(map(bool, rows[0][1])) == 1:
            banners.add(top + 1)
        for _, cells in rows[1:]:
            cells += [""] * (left + 1 - len(cells))
            cells[left] = text
    return grid._replace(banners=frozenset(banners))


def without_struck_text(grid: Grid) -> Grid:
    """A row that is mostly struck out goes whole."""
    rows = []
    for number, cells in grid.rows:
        left = [grid.struck.get((number, place), cell) for place, cell in enumerate(cells)]
        if 2 * sum(map(bool, left)) > sum(map(bool, cells)):
            rows.append((number, left))
    return grid._replace(rows=rows, struck={})


def cell_at(cells: Sequence[str], place: int) -> str:
    return cells[place] if place < len(cells) else ""


def _has_open_quote(cells: list[str], delimiter: str) -> bool:
    return any(_holds_rows(cell, delimiter, len(cells)) for cell in cells if "\n" in cell)


def _holds_rows(cell: str, delimiter: str, columns: int) -> bool:
    def is_prose(line: str) -> bool:
        spaced = line.count(delimiter) == line.count(f"{delimiter} ")
        return spaced and not _TWO_CARDS.search(line)

    return any(
        line.count(delimiter) >= max(columns - 1, 3) and not is_prose(line)
        for line in cell.splitlines()[1:]
    )


def unpacks_too_large(source: str) -> InputError:
    return InputError(f"{source} is over the limit of {MAX_BYTES // 10**6} MB when unzipped")


def too_many_rows(source: str) -> InputError:
    return InputError(f"{source} is over the limit of {MAX_ROWS:,} rows")


def _texts(values: Sequence[Any]) -> list[str]:
    try:
        return [*map(str.strip, values)]
    except TypeError:  # a workbook has numbers and dates too
        return [value.strip() if isinstance(value, str) else _text(value) for value in values]


def _text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, time):
        value = datetime.combine(date.min, value) - datetime.combine(date.min, time())
    if isinstance(value, date) and value.year == _TIME_ZERO.year + 1:  # a time past 24:00
        value = datetime.fromisoformat(value.isoformat()) - _TIME_ZERO
    if isinstance(value, timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60:02}:{minutes % 60:02}:{seconds:02}"
    return value.isoformat(" ", "seconds") if isinstance(value, datetime) else str(value)
