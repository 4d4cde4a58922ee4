"""A file as grids. Its contents say what kind it is, whatever its name."""

import codecs
import hashlib
import locale
import re
import sys
from pathlib import Path
from typing import NamedTuple

from fcpengine.errors import InputError
from fcptrainer.common.disk import read_file
from fcptrainer.common.names import plain
from fcptrainer.storage.cases import Source
from fcptrainer.surveillance.rundown.sheets.grids import Grid, Score, text_grid
from fcptrainer.surveillance.rundown.sheets.workbooks import is_workbook, workbook_grids

# Left to choose among all code pages, charset_normalizer garbles ordinary names.
_CODE_PAGE = locale.getencoding() if sys.platform == "win32" else "cp1252"
_ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", _CODE_PAGE]
_MOST_MESS = 0.3  # its usual 0.2 rejects some sound UTF-8, and 0.4 accepts mixed encodings
_MARKUP = re.compile(r"(?i)[\s\ufeff]*<(!doctype|\?xml|html|head|meta|style|table|div)")


class SheetFile(NamedTuple):
    """Or pasted cells, which have no `source`."""

    grids: list[Grid]  # at least one
    source: Source | None = None


def read_sheets(path: Path, score: Score) -> SheetFile:
    content, name = read_file(path), plain(path.name)
    source = Source(str(path.absolute()), hashlib.sha256(content).hexdigest())
    if is_workbook(content):
        return SheetFile(workbook_grids(name, content, score), source)
    return SheetFile([_text_file_grid(name, content, score)], source)


def _text_file_grid(name: str, content: bytes, score: Score) -> Grid:
    text = _decoded(content)
    is_binary = b"\0" in content if text is None else "\0" in text
    if is_binary or content.startswith(b"%PDF"):
        raise InputError(f"{name} is damaged, or is not a CSV, TSV, XLSX, XLS or ODS file")
    if text is None:
        raise InputError(
            f"{name} has garbled text: open it in Excel, check the names, and save it as XLSX"
        )
    if _MARKUP.match(text):
        from fcptrainer.surveillance.rundown.sheets.markup_tables import markup_grid

        return markup_grid(name, text)
    is_unicode = content.startswith(codecs.BOM_UTF8) or b"\0" in content
    return text_grid(name, text, score)._replace(is_unicode=is_unicode)


def _decoded(content: bytes) -> str | None:
    from charset_normalizer import from_bytes  # slow to import

    readings = from_bytes(content, cp_isolation=_ENCODINGS, threshold=_MOST_MESS)  # best first
    # By its own scores, it can prefer three letters of the code page to a € in sound UTF-8.
    best = min(readings, key=lambda reading: reading.encoding != "utf_8", default=None)
    return None if best is None else str(best)
