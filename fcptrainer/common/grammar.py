"""Counting, listing and ending sentences."""

import re
from collections.abc import Sequence

from fcptrainer.common.names import plain


def counted(number: float, noun: str, plural: str = "") -> str:
    return f"{number:,.15g} {noun if number == 1 else plural or noun + 's'}"


def listed(words: list[str], last: str = "and") -> str:
    return words[0] if len(words) == 1 else f"{', '.join(words[:-1])} {last} {words[-1]}"


def shortened(text: str, most: int) -> str:
    """On one line, for a place with room for that many characters."""
    line = " ".join(plain(text[: 2 * most]).split())
    return line if len(line) <= most else line[: most - 1].rstrip() + "…"


def mid_sentence(text: str) -> str:
    """Without its capital, unless that is a card's, as in `A-Q high`."""
    return text[0].lower() + text[1:] if text[1:2].islower() else text


def sentence_case(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentence(text: str) -> str:
    """A one-line error message, as the window shows it."""
    if not re.match(r"\S+\.\w{2,}", text):  # a file keeps its own spelling
        text = sentence_case(text)
    return text if text.endswith((".", "?")) else text + "."


def first_few(items: Sequence[object], most: int) -> str:
    """In a sentence: `Ann, Bo and 998 more`."""
    more = [f"{len(items) - most:,} more"] if len(items) > most else []
    return listed([*map(str, items[:most]), *more])


def part_title(title: str, shown: int, total: int) -> str:
    """Over a table: `Costliest mistakes: 5 of 12`."""
    return f"{title}: {shown:,} of {total:,}" if shown < total else title
