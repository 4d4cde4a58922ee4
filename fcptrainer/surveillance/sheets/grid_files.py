"""A file as a grid. Its contents say what kind it is, whatever its name."""

import codecs
from pathlib import Path

from fcpengine.errors import InputError
from fcptrainer.common.disk import read_file
from fcptrainer.common.names import plain
from fcptrainer.surveillance.sheets.grids import Grid, Score, decode, text_grid
from fcptrainer.surveillance.sheets.markup_tables import is_markup, markup_grid
from fcptrainer.surveillance.sheets.workbooks import is_workbook, workbook_grid


def read_grid(path: Path, score: Score) -> Grid:
    content, name = read_file(path), plain(path.name)
    if is_workbook(content):
        return workbook_grid(name, content, score)
    text = decode(content)
    if "\0" in text or text.startswith("%PDF"):
        raise InputError(f"{name} is not a CSV, TSV, XLSX, XLS or ODS file")
    if is_markup(text):
        return markup_grid(name, text)
    is_unicode = content.startswith(codecs.BOM_UTF8) or b"\0" in content
    return text_grid(name, text, score)._replace(is_unicode=is_unicode)
