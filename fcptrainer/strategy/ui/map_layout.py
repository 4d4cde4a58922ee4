"""Where the map's columns go. Rows of the card stand side by side, on as many pages as it takes."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from fcpengine.strategy import MapColumn

_LEAST_COLUMN, _LEAST_ROW, _BETWEEN_ROWS = 28, 168, 10


class Spot(NamedTuple):
    page: int
    left: float
    width: float


def lay_out(columns: Sequence[MapColumn], room: float) -> list[Spot]:
    counts = [len(list(own)) for _, own in groupby(columns, lambda column: column.row)]
    needs = [max(count * _LEAST_COLUMN, _LEAST_ROW) for count in counts]
    limit = max(room, *needs)
    fewest = len(_pages(needs, limit))
    while (
        limit - _LEAST_COLUMN >= max(needs) and len(_pages(needs, limit - _LEAST_COLUMN)) == fewest
    ):
        limit -= _LEAST_COLUMN  # which evens the pages out
    spots = []
    for page, rows in enumerate(_pages(needs, limit)):
        stretch = max(room - _BETWEEN_ROWS * (len(rows) - 1), 1) / sum(needs[row] for row in rows)
        left = 0.0
        for row in rows:
            width = needs[row] * stretch / counts[row]
            spots += [Spot(page, left + place * width, width) for place in range(counts[row])]
            left += counts[row] * width + _BETWEEN_ROWS
    return spots


def _pages(needs: list[int], limit: float) -> list[list[int]]:
    pages: list[list[int]] = [[]]
    for row, need in enumerate(needs):
        if sum(needs[other] + _BETWEEN_ROWS for other in pages[-1]) + need > limit:
            pages.append([])
        pages[-1].append(row)
    return pages
