"""Every row is screened here on its way out, so that nothing above storage meets a damaged one.

A damaged row is left in the file, and noted in `Database.damaged` for the reader to mention.
"""

from collections.abc import Callable, Iterable, Iterator
from datetime import datetime
from functools import cache
from types import UnionType
from typing import Any, TypeVar, get_type_hints

from fcpengine.errors import check_range
from fcptrainer.storage.database import Database

# What reading raises when a part is missing, or of the wrong kind.
DAMAGE = (ValueError, LookupError, TypeError, ArithmeticError, AttributeError, RecursionError)
FIRST_YEAR, LAST_YEAR = 1971, 2999  # those that every system can turn into local time

Row = TypeVar("Row", bound=tuple[Any, ...])


def screened(
    db: Database, noun: str, shape: type[Row], check: Callable[[Row], object], rows: Iterable[Any]
) -> Iterator[tuple[int, Row]]:
    """The sound ones, with their ids. Each of `rows` is its id, then the fields of `shape`."""
    for key, *cells in rows:
        row = shape(*cells)
        if all(map(isinstance, cells, _stored_types(shape))) and passes(check, row):
            yield key, row
        else:
            db.damaged[noun].add(key)


def passes(check: Callable[..., object], *values: object) -> bool:
    try:
        check(*values)
    except DAMAGE:
        return False
    return True


def check_time(iso: str) -> None:
    check_range("a year", datetime.fromisoformat(iso).year, FIRST_YEAR, LAST_YEAR)


def as_text(columns: Iterable[str]) -> str:
    """For what people typed, which is better shown garbled than left out."""
    return ", ".join(f"CAST({name} AS TEXT)" for name in columns)


@cache
def _stored_types(shape: type) -> tuple[type | UnionType, ...]:
    return tuple(int if each is bool else each for each in get_type_hints(shape).values())
