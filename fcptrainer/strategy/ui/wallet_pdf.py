"""Strategy cards the size of a bank card, two abreast, to be cut out and folded back to back."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from fcpengine.strategy import MOST_ROWS, StrategyCard
from fcptrainer.kit.paper.document import Document
from fcptrainer.kit.paper.lettering import INK, MUTED, SHADE, Lettering, Style

# 85.6 by 54 mm on letter paper, and a little less on A4.
WIDE, HIGH = 323, 204
_MARGIN, _GAP, _BETWEEN = 6, 4, 14
_SIZES = range(12, 5, -1)  # of type, of which the largest that fits is used
_FIRST_COLUMNS = (0.34, 0.4, 0.46, 0.52)  # shares of the width to try
_HOW = (
    "Print at actual size. Cut along the dashes, and fold each pair back to back. "
    "Each column gives the weakest hand for that play. Fold anything less."
)


class Face(NamedTuple):
    """One side of a wallet card."""

    heading: str
    rows: list[tuple[str, ...]]  # the first names the columns


def wallet_document(title: str, cards: Sequence[tuple[str, StrategyCard]]) -> Document:
    """Each card comes with its heading."""
    document = Document(title)
    document.paragraph(_HOW)
    faces = [face for heading, card in cards for face in faces_of(heading, card)]
    for first in range(0, len(faces), 2):
        document.picture(HIGH + _BETWEEN, partial(_draw_pair, faces[first : first + 2]))
    return document


def faces_of(heading: str, card: StrategyCard) -> list[Face]:
    """A full card may take two."""
    columns = "Dealer shows", *(card.game.labels[action] for action in card.game.actions[1:])
    rows = list(map(card.texts, card.rows))
    if len(rows) <= MOST_ROWS:
        return [Face(heading, [columns, *rows])]
    half = (len(rows) + 1) // 2
    parts = enumerate((rows[:half], rows[half:]), 1)
    return [Face(f"{heading} ({number} of 2)", [columns, *part]) for number, part in parts]


class Fitted(NamedTuple):
    size: int
    heading: Lettering
    rows: list[list[Lettering]]
    lefts: list[float]

    @property
    def heights(self) -> list[float]:
        return [max(cell.height for cell in cells) for cells in self.rows]

    @property
    def spare(self) -> float:
        return HIGH - 2 * _MARGIN - self.heading.height - sum(self.heights)


def fitted(face: Face) -> Fitted:
    for size in _SIZES:
        best = max((_set(face, size, first) for first in _FIRST_COLUMNS), key=lambda x: x.spare)
        if best.spare >= len(face.rows):
            break
    return best


def _set(face: Face, size: int, first: float) -> Fitted:
    inside, others = WIDE - 2 * _MARGIN, len(face.rows[0]) - 1
    widths = [first * inside, *[(1 - first) * inside / others] * others]
    rows = [
        [
            Lettering(text, Style(size, bold=not place), width - _GAP)
            for text, width in zip(cells, widths, strict=True)
        ]
        for place, cells in enumerate(face.rows)
    ]
    heading = Lettering(face.heading, Style(min(size + 1, 11), bold=True), inside)
    return Fitted(size, heading, rows, list(accumulate(widths[:-1], initial=_MARGIN)))


def _draw_pair(faces: Sequence[Face], painter: QPainter, area: QRectF) -> None:
    painter.translate(area.left(), area.top() + _BETWEEN)
    painter.setPen(QPen(QColor(MUTED), 0.6, Qt.PenStyle.DashLine))
    painter.drawRect(QRectF(0, 0, WIDE * len(faces), HIGH))
    for place, face in enumerate(faces):
        if place:
            painter.translate(WIDE, 0)
            painter.setPen(QPen(QColor(INK), 0.4, Qt.PenStyle.DotLine))
            painter.drawLine(0, 0, 0, HIGH)
        _draw_face(fitted(face), painter)


def _draw_face(face: Fitted, painter: QPainter) -> None:
    face.heading.draw(painter, _MARGIN, _MARGIN)
    top, air = _MARGIN + face.heading.height, min(face.spare / len(face.rows), face.size)
    for place, (cells, height) in enumerate(zip(face.rows, face.heights, strict=True)):
        if place % 2:
            painter.fillRect(QRectF(2, top, WIDE - 4, height + air), QColor(SHADE))
        for cell, left in zip(cells, face.lefts, strict=True):
            cell.draw(painter, left, top + air / 2)
        top += height + air
