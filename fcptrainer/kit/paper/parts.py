"""What a document is made of. Each part cuts itself into strips, for a page of a given width."""

from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from functools import cache, partial
from itertools import pairwise

import numpy as np
from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from fcptrainer.common.sheet import Sheet, shown
from fcptrainer.kit.paper.lettering import (
    BODY,
    CAPTION,
    INK,
    MUTED,
    QUIET,
    RULE,
    SHADE,
    Lettering,
    Style,
)
from fcptrainer.kit.paper.strips import Strip

Draw = Callable[[QPainter, QRectF], object]
_Row = tuple[float, Callable[[QPainter], object]]  # its height, and how to draw it
_INDENT, _GUTTER, _CELL_SIDE, _INSET = 18, 16, 5, 10
_HEADING = Style(14, bold=True)


def text(
    words: str, style: Style, space: float, width: float, holds_next: bool = False, mark: str = ""
) -> Iterator[Strip]:
    """A page never takes just its first line, or just its last. A mark hangs in the margin."""
    left = _INDENT if mark else 0
    lettering = Lettering(words, style, width - left)

    def draw(number: int, painter: QPainter) -> None:
        if mark and not number:
            Lettering(mark, style).draw(painter)
        lettering.draw_line(number, painter, left)

    last = lettering.lines - 1
    for number in range(lettering.lines):
        holds = holds_next if number == last else number in (0, last - 1)
        yield Strip(style.line_height, partial(draw, number), 0 if number else space, holds)


def heading(words: str, width: float) -> Iterator[Strip]:
    lettering = Lettering(words, _HEADING, width)

    def draw(painter: QPainter) -> None:
        lettering.draw(painter)
        _rule(painter, 0, width, lettering.height + 1, INK)

    yield Strip(lettering.height + 2, draw, 14, holds_next=True)


def callout(title: str, words: str, width: float) -> Iterator[Strip]:
    """A shaded box, for the one thing that must be read."""
    left, room = _INSET + 4, width - 2 * _INSET - 4
    head, body = Lettering(title, Style(15, bold=True), room), Lettering(words, BODY, room)
    height = head.height + (body.height + 2 if words else 0) + 2 * _INSET - 4

    def draw(painter: QPainter) -> None:
        painter.fillRect(QRectF(0, 0, width, height), QColor(SHADE))
        painter.fillRect(QRectF(0, 0, 4, height), QColor(INK))
        head.draw(painter, left, _INSET - 2)
        body.draw(painter, left, _INSET + head.height)

    yield Strip(height, draw, 10)


def facts(values: Mapping[str, str], style: Style, width: float) -> Iterator[Strip]:
    """Side by side, each under its caption. An empty one has a line to write on."""
    needs = [
        max(Lettering(caption, CAPTION).width, Lettering(value or "M" * 7, style).width) + _GUTTER
        for caption, value in values.items()
    ]
    widths = _shared(needs, width + _GUTTER)
    cells = [
        (
            Lettering(caption, CAPTION, room - _GUTTER + 1),
            Lettering(value, style, room - _GUTTER + 1),
        )
        for (caption, value), room in zip(values.items(), widths, strict=True)
    ]
    under = max(caption.height for caption, _ in cells)
    height = under + max(value.height for _, value in cells)

    def draw(painter: QPainter) -> None:
        left = 0.0
        for (caption, value), room in zip(cells, widths, strict=True):
            caption.draw(painter, left)
            value.draw(painter, left, under)
            if not value.width:
                _rule(painter, left, left + room - _GUTTER, height, RULE)
            left += room

    yield Strip(height, draw, 10)


def signature(captions: Sequence[str], width: float) -> Iterator[Strip]:
    room, above = (width + _GUTTER) / len(captions), 30

    def draw(painter: QPainter) -> None:
        for place, caption in enumerate(captions):
            _rule(painter, place * room, (place + 1) * room - _GUTTER, above, MUTED)
            Lettering(caption, CAPTION).draw(painter, place * room, above + 2)

    yield Strip(above + 2 + CAPTION.line_height, draw, 8)


def pictures(
    drawn_at: float, parts: Sequence[tuple[float, Draw]], has_header: bool, width: float
) -> Iterator[Strip]:
    """One under another, each with its height. They grow with the page, up to a point."""
    scale = min(width / drawn_at, 1.25)

    def draw(height: float, picture: Draw, painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(scale, scale)
        picture(painter, QRectF(0, 0, drawn_at, height))

    strips = [(height * scale, partial(draw, height, picture)) for height, picture in parts]
    if has_header:
        yield from _under_header(strips)
    else:
        yield from (Strip(*each, space=6) for each in strips)


class Table:
    """Columns share the width by what they hold, and the widest wrap.

    A row whose first cell is empty belongs with the one above, and is shaded and paged with it.
    """

    def __init__(self, sheet: Sheet, padding: float, size: int, bold_rows: int) -> None:
        """The first cell is bold in the first `bold_rows`."""
        self._padding = padding
        self._numeric = [sheet.is_numeric(column) for column in range(len(sheet.headers))]
        self._indents = [  # words keep clear of a figure in the column before
            _CELL_SIDE + _INSET * (before and not this)
            for before, this in pairwise([False, *self._numeric])
        ]
        self._rows = [[(header, QUIET._replace(size=min(size, 11))) for header in sheet.headers]]
        for number, row in enumerate(sheet.rows):
            first = Style(size, bold=number < bold_rows)
            self._rows.append([(shown(c), Style(size) if n else first) for n, c in enumerate(row)])
        self._unwrapped = cache(Lettering)

    def strips(self, width: float) -> Iterator[Strip]:
        needs = [
            max(self._unwrapped(*cell).width for cell in column) + indent + _CELL_SIDE
            for column, indent in zip(zip(*self._rows, strict=True), self._indents, strict=True)
        ]
        widths, groups = _shared(needs, width), 0
        if sum(needs) > width:
            widths = _shared(needs, width, self._longest_words(width))
        rows: list[_Row] = []
        for row in self._rows:
            cells = [
                self._unwrapped(*cell)
                if room >= need
                else Lettering(*cell, room - left - _CELL_SIDE)
                for cell, room, need, left in zip(row, widths, needs, self._indents, strict=True)
            ]
            groups += bool(row[0][0] or not rows)
            height = max(each.height for each in cells) + 2 * self._padding
            rows.append((height, partial(self._draw_row, groups, cells, widths, height)))
        continued = {number for number, row in enumerate(self._rows[1:]) if not row[0][0]}
        return _under_header(rows, continued)

    def _longest_words(self, width: float) -> list[float]:
        """The room that each column takes to break no word, short of one that is absurdly long."""
        columns = (
            {(x, style) for text, style in column for x in text.split(" ")}
            for column in zip(*self._rows, strict=True)
        )
        longest = (
            max((self._unwrapped(*word).width for word in words), default=0) for words in columns
        )
        return [
            min(word + indent + _CELL_SIDE + 1, width / 3)
            for word, indent in zip(longest, self._indents, strict=True)
        ]

    def _draw_row(
        self, group: int, cells: list[Lettering], widths: list[float], height: float, to: QPainter
    ) -> None:
        if group == 1:
            _rule(to, 0, sum(widths), height, RULE)
        elif group % 2:
            to.fillRect(QRectF(0, 0, sum(widths), height), QColor(SHADE))
        left = 0.0
        for column, (cell, room) in enumerate(zip(cells, widths, strict=True)):
            to_right = room - _CELL_SIDE - cell.width
            cell.draw(
                to,
                left + (to_right if self._numeric[column] else self._indents[column]),
                self._padding,
            )
            left += room


def _under_header(rows: Sequence[_Row], continued: Container[int] = ()) -> Iterator[Strip]:
    """The first is the header, for each page. No page has a row on its own."""
    yield (header := Strip(*rows[0], space=4, holds_next=len(rows) > 1))
    last = len(rows) - 1
    for number, row in enumerate(rows[1:], 1):
        holds_next = number in (1, last - 1) or number in continued
        yield Strip(*row, holds_next=holds_next and number < last, header=header)


def _shared(needs: list[float], width: float, least: Sequence[float] = ()) -> list[float]:
    """Spare room goes to all alike. If there is too little, the widest give way, to their least."""
    if (spare := width - sum(needs)) >= 0:
        return [need + spare / len(needs) for need in needs]
    floors = np.minimum(least, needs) if 0 < sum(least) <= width else np.zeros(len(needs))
    levels = np.unique([*floors, *needs])
    taken = [np.clip(level, floors, needs).sum() for level in levels]
    return list(np.clip(np.interp(width, taken, levels), floors, needs).tolist())


def _rule(painter: QPainter, left: float, right: float, y: float, color: str) -> None:
    painter.setPen(QPen(QColor(color), 0.7))
    painter.drawLine(QLineF(left, y, right, y))
