"""The tables in a web page or in Excel 2003's XML, which reporting systems save as `.xls`."""

import re
from html.parser import HTMLParser

from fcpengine.errors import InputError
from fcptrainer.surveillance.rundown.sheets.grids import (
    MAX_COLUMNS,
    MAX_ROWS,
    Grid,
    Merge,
    Spot,
    collect,
    too_many_rows,
    with_merges,
)

_COMMENTS, _STRIKES = ("comment", "ss:comment"), ("s", "strike", "del")


def markup_grid(source: str, text: str) -> Grid:
    """Its tables are taken as one, since the titles are often in a table of their own."""
    parser = _Tables(source)
    try:
        parser.feed(text)
    except AssertionError as error:  # which is how the parser objects to a declaration
        raise InputError(f"{source} is damaged") from error
    rows = [[" ".join(cell.split()) for cell in cells] for cells in parser.rows]
    if not rows:
        raise InputError(f"{source} is a web page with no table in it: save it as XLSX or CSV")
    struck = {spot: " ".join(parser.unstruck.get(spot, "").split()) for spot in parser.struck}
    return with_merges(collect(source, rows), parser.merges)._replace(struck=struck)


class _Tables(HTMLParser):
    def __init__(self, source: str) -> None:
        super().__init__()
        self.rows: list[list[str]] = []
        self.merges: list[Merge] = []
        self._source, self._place, self._next = source, -1, 0
        self._covered: dict[int, int] = {}  # for a column, the last row of a cell from above
        self._in_comment = False  # a note on a cell, which is no part of its text
        self._in_strike = False
        self.struck: set[Spot] = set()
        self.unstruck: dict[Spot, str] = {}

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        sizes = {name: int(x) for name, x in attrs if x and re.fullmatch(r"[0-9]{1,7}", x)}
        if tag in ("tr", "row"):
            self.rows.append([])
            self._place, self._next = -1, 0
            if len(self.rows) > 2 * MAX_ROWS:
                raise too_many_rows(self._source)
        elif tag in ("td", "th", "cell") and self.rows:
            self._next = max(sizes.get("ss:index", 0) - 1, self._next)
            across = max(sizes.get("colspan", 1) - 1, sizes.get("ss:mergeacross", 0))
            self._open_cell(across, max(sizes.get("rowspan", 1) - 1, sizes.get("ss:mergedown", 0)))
        elif tag == "br":
            self.handle_data(" ")
        elif tag in _COMMENTS:
            self._in_comment = True
        if tag in _STRIKES or "line-through" in (dict(attrs).get("style") or ""):
            self._in_strike = True

    def _open_cell(self, across: int, down: int) -> None:
        row, left = len(self.rows) - 1, self._next
        while self._covered.get(left, -1) >= row:
            left += 1
        self._next = left + across + 1
        self._place = left if left < MAX_COLUMNS else -1
        if self._place >= 0:
            self.rows[row] += [""] * (left + 1 - len(self.rows[row]))
            if across or down:
                self.merges.append(Merge(row, left, row + down, left + across))
                places = range(left, min(self._next, MAX_COLUMNS))
                self._covered |= dict.fromkeys(places, row + down)

    def handle_endtag(self, tag: str) -> None:
        if tag in ("td", "th", "cell", "tr", "table"):
            self._place, self._in_comment = -1, False
        elif tag in _COMMENTS:
            self._in_comment = False
        if tag in (*_STRIKES, "span", "td", "tr"):
            self._in_strike = False

    def handle_data(self, data: str) -> None:
        if self._place >= 0 and not self._in_comment:
            self.rows[-1][self._place] += data
            spot = len(self.rows), self._place
            if self._in_strike and data.strip():
                self.struck.add(spot)
            else:
                self.unstruck[spot] = self.unstruck.get(spot, "") + data
