"""A table of results, written once and then printed, shown, copied or saved."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from fcptrainer.common.names import plain


class Number(NamedTuple):
    """People see the text; a spreadsheet gets the value."""

    value: float
    text: str


class Bad(str):
    """Text that the window shows in the color of a mistake."""


class Amounts(str):
    """Text with dollar signs that a spreadsheet does not get, like `−$400 to +$350`."""


class CardText(str):
    """Text with cards in it, like `10♣ K♦`. The window colors them by suit."""

    @property
    def runs(self) -> list[tuple[str, bool]]:
        """The whole text in pieces, each with whether it is a red card."""
        pieces = re.split(r"([\w?]*[♥♦])", self)
        return [(piece, place % 2 == 1) for place, piece in enumerate(pieces) if piece]


Cell = str | int | Number


def shown(cell: Cell) -> str:
    if isinstance(cell, Number):
        return cell.text
    return cell if isinstance(cell, str) else f"{cell:,}"


@dataclass(frozen=True)
class Sheet:
    title: str
    headers: Sequence[str]
    rows: Sequence[Sequence[Cell]]

    def is_numeric(self, column: int) -> bool:
        return any(not isinstance(row[column], str) for row in self.rows[:50])

    def lines(self) -> Iterator[str]:
        """As aligned plain text."""
        table = [[plain(shown(cell)) for cell in row] for row in (self.headers, *self.rows)]
        widths = [max(map(_width, column)) for column in zip(*table, strict=True)]
        numeric = [self.is_numeric(column) for column in range(len(widths))]
        for row in table:
            gaps = (" " * (width - _width(text)) for text, width in zip(row, widths, strict=True))
            cells = zip(row, gaps, numeric, strict=True)
            yield "  ".join(
                gap + text if right else text + gap for text, gap, right in cells
            ).rstrip()


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in text)
