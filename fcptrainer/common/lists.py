"""A list that is cut short says so, in one of these two ways."""

from collections.abc import Sequence

from fcptrainer.common.grammar import listed


def first_few(items: Sequence[object], most: int) -> str:
    """In a sentence: `Ann, Bo and 998 more`."""
    more = [f"{len(items) - most:,} more"] if len(items) > most else []
    return listed([*map(str, items[:most]), *more])


def part_title(title: str, shown: int, total: int) -> str:
    """Over a table: `Costliest mistakes: 5 of 12`."""
    return f"{title}: {shown:,} of {total:,}" if shown < total else title
