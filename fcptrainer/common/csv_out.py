"""Writing tables that a spreadsheet opens rightly, and in which text stays text."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from fcpengine.steps import Progress, Steps, finish
from fcptrainer.common.disk import replacing
from fcptrainer.common.sheet import Amounts, Cell, Number, Sheet

_FORMULA = re.compile(r"'*\s*[=+\-@]")  # its own apostrophes too, or reading would take one off
_ROWS_PER_STEP = 2000


def inert(text: str) -> str:
    """A leading apostrophe stops a spreadsheet from running text as a formula."""
    return f"'{text}" if _FORMULA.match(text) else text


def as_typed(text: str) -> str:
    """Undoes `inert`."""
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text


def _raw(cell: Cell | float) -> object:
    if isinstance(cell, Number):
        return "" if cell.value != cell.value else cell.value  # NaN is "no value"
    if isinstance(cell, Amounts):
        return inert(cell.replace("$", ""))
    return inert(cell) if isinstance(cell, str) else cell


def write_rows(
    path: Path, headers: Sequence[str], rows: Iterable[Sequence[Cell | float]], count: int
) -> Steps[int]:
    """The byte-order mark is what makes Excel read the file as UTF-8."""
    written = 0
    with replacing(path) as scratch, scratch.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(map(inert, headers))
        for written, row in enumerate(rows, 1):
            writer.writerow(map(_raw, row))
            if written % _ROWS_PER_STEP == 0:
                yield Progress(written / max(count, written))
    return written


def write_sheet(path: Path, sheet: Sheet) -> None:
    finish(write_rows(path, sheet.headers, sheet.rows, len(sheet.rows)))


def clipboard_text(sheet: Sheet) -> str:
    """Separated by tabs, which pastes into a spreadsheet's cells."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter="\t", lineterminator="\n")
    writer.writerows(map(_raw, row) for row in (sheet.headers, *sheet.rows))
    return text.getvalue()
