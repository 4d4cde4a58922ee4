"""A workbook's sheet as each format's reader hands it over, and the limits that all must keep."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from fcpengine.errors import InputError
from fcptrainer.surveillance.rundown.sheets.grids import Merge

MAX_CELLS = 12_000_000  # from A1 to the furthest cell, blank or not
ERROR = "#ERROR"  # for #REF! and the like: a blank would mean "as above"

Place = tuple[int, int]  # a row and a column, from 0


class Contents(NamedTuple):
    rows: Iterable[Sequence[object]]  # from A1; it can be gone through only once
    merges: Sequence[Merge]
    errors: Sequence[Place] = ()  # those that `rows` gives as blanks
    formulas: Sequence[Place] = ()  # those that should show something
    empty_formulas: Sequence[Place] = ()  # those whose saved value is an empty text
    struck: Mapping[Place, str] = MappingProxyType({})  # what is left without the struck-out text


class Worksheet(NamedTuple):
    name: str
    is_shown: bool
    load: Callable[[], Contents]  # raises `InputError` for a sheet that is over a limit


class LockedError(Exception):
    """The workbook needs a password."""


def check_extent(source: str, sizes: Collection[tuple[int, int]], most_cells: int) -> None:
    """Refuse sheets, given as heights and widths, that have too many cells between them."""
    if sum(height * width for height, width in sizes) > most_cells:
        height, width = max(sizes, key=lambda size: size[0] * size[1])
        raise InputError(
            f"{source} has cells as far out as row {height:,} and column {width:,}: "
            "delete the stray ones, or copy the hands to a new workbook"
        )
