"""What the three drawings share. They stand on a dark ground in either theme."""

import contextlib
from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from fcpengine.cards import Card
from fcptrainer.kit.shapes import CENTER, LEFT, font, rounded
from fcptrainer.staff.leaks.geometry import Carry, Pose

GROUND, CLOTH, RAIL = QColor("#1c252b"), QColor("#17664a"), QColor("#4a3526")
INK, QUIET, GOLD = QColor("#eef2f4"), QColor("#a5b1ba"), QColor("#f3c457")
MACHINE, PERSON, SKIN = QColor("#59656f"), QColor("#46607c"), QColor("#e6c29c")
BACK, PAPER, CLAY = QColor("#4468a6"), QColor("#fdfdfa"), QColor("#c9353e")
_TITLE = 1.9  # lines of text


class Moment(NamedTuple):
    carry: Carry
    progress: float
    card: Card
    reveals: bool = True  # draw who sees what
    named: frozenset[int] = frozenset()  # the seats that the trainee has picked
    four_color: bool = False

    @property
    def pose(self) -> Pose:
        return self.carry.pose(self.progress)

    @property
    def is_held(self) -> bool:
        return not self.carry.is_waiting(self.progress)


class Canvas:
    """A titled panel. Drawing is in the scene's units; lettering keeps its size in pixels."""

    def __init__(self, painter: QPainter, text_size: float, scale: float) -> None:
        self.painter, self._text_size, self.scale = painter, text_size, scale

    def write(
        self, words: str, x: float, y: float, color: QColor = QUIET, bold: bool = False
    ) -> None:
        """Centered on that point."""
        painter = self.painter
        painter.save()
        painter.translate(x, y)
        painter.scale(1 / self.scale, 1 / self.scale)
        painter.setFont(font(self._text_size, bold))
        painter.setPen(color)
        painter.drawText(QRectF(-200, -40, 400, 80), CENTER, words)
        painter.restore()

    def line(self, start: QPointF, end: QPointF, color: QColor, width: float) -> None:
        self.painter.setPen(QPen(color, width, c=Qt.PenCapStyle.RoundCap))
        self.painter.drawLine(start, end)

    def sight(self, eye: QPointF, packet: QPointF, sees: bool) -> None:
        """Solid if it reaches the card's face, and dashed if not."""
        pen = QPen(GOLD, 1.3) if sees else QPen(QUIET, 0.6, Qt.PenStyle.DashLine)
        self.painter.setPen(pen)
        self.painter.drawLine(eye, packet)


@contextlib.contextmanager
def panel(
    painter: QPainter, box: QRectF, title: str, scene: QRectF, text_size: float
) -> Iterator[Canvas]:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.fillPath(rounded(box, 10), GROUND)
    painter.setFont(font(text_size, bold=True))
    painter.setPen(INK)
    painter.drawText(
        QRectF(box.left() + 10, box.top() + 2, box.width(), _TITLE * text_size), LEFT, title
    )
    room = box.adjusted(4, _TITLE * text_size, -4, -4)
    scale = max(min(room.width() / scene.width(), room.height() / scene.height()), 0.01)
    painter.setClipRect(room, Qt.ClipOperation.IntersectClip)
    painter.translate(room.center())
    painter.scale(scale, scale)
    painter.translate(-scene.center())
    yield Canvas(painter, text_size, scale)
    painter.restore()
