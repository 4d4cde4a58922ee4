"""Laying pasted cells over a case's rows, each on the hand that it stood beside in its sheet."""

from collections.abc import Callable, Sequence
from typing import Any

from fcpengine.errors import InputError
from fcptrainer.storage.cases import Entry
from fcptrainer.surveillance.rundown.cell_limits import check_lengths
from fcptrainer.surveillance.rundown.layout.columns import header_score
from fcptrainer.surveillance.rundown.sheets.grids import MAX_ROWS, Grid, too_many_rows


def has_headers(grid: Grid) -> bool:
    """Then its cells say which columns they belong in, and are added as a file's would be."""
    return any(header_score(cells) >= 3 for _, cells in grid.rows[:10])


def pasted_over(
    grid: Grid, fields: Sequence[str], below: int, entry_at: Callable[[int], Entry]
) -> list[Entry]:
    """The rows from the cursor down, once the cells are in. Blank cells blank what they cover.

    `fields` are the columns from the cursor's on, and `below` rows of the case are at or under it.
    `entry_at` gives the row that many places down, or a new one past the end.
    """
    filled = dict(grid.rows)
    height = max([min(grid.height, below), *filled])  # blanks at the very end add no rows
    if height > MAX_ROWS:
        raise too_many_rows(grid.source)
    rows = []
    for number in range(1, height + 1):
        cells = filled.get(number, [""] * grid.width)
        if any(cells[len(fields) :]):
            raise InputError("those cells run past the last column: copy their headers too")
        changes: dict[str, Any] = dict(zip(fields, cells, strict=False))
        check_lengths(grid.source, number, Entry(**changes))
        entry = entry_at(number - 1)._replace(**changes)
        # A case drops a row with nothing in it, and the next column pasted would be out of step.
        rows.append(entry._replace(player_cards="??") if entry.is_blank else entry)
    return rows
