"""What each player, and the camera overhead, can see of the packet."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QTransform

from fcpengine.reads import read_of
from fcptrainer.kit.shapes import rounded
from fcptrainer.staff.ui.leaks.art import canvas as ink
from fcptrainer.staff.ui.leaks.art.canvas import Moment, panel
from fcptrainer.table.cards import draw_card

_TILE = 50
_CARD = QRectF(0, 0, 100, 140)


def draw_views(painter: QPainter, box: QRectF, moment: Moment, text_size: float) -> None:
    pose = moment.pose
    openings = {f"Seat {seat}": pose.opening(seat) for seat in moment.carry.taken}
    openings["Camera"] = pose.tilt - 90
    scene = QRectF(0, 0, _TILE * len(openings), 62)
    with panel(painter, box, "What each can see", scene, text_size) as canvas:
        for place, (name, opening) in enumerate(openings.items()):
            middle, sees = QPointF(_TILE * (place + 0.5), 24), moment.reveals and opening > 0
            tile = rounded(QRectF(middle.x() - 23, 1, 46, 46), 4)
            painter.fillPath(tile, ink.GOLD.darker(230) if sees else ink.GROUND.lighter(140))
            canvas.write(name, middle.x(), 55, ink.GOLD if sees else ink.QUIET, bold=sees)
            is_seat = place < len(moment.carry.taken)
            if is_seat and not moment.reveals:
                canvas.write("?", middle.x(), middle.y(), ink.INK, bold=True)
                continue
            painter.save()
            painter.setTransform(_foreshortened(middle, opening), True)
            draw_card(painter, _CARD, read_of(moment.card) if sees else None, moment.four_color)
            painter.restore()


def _foreshortened(middle: QPointF, opening: float) -> QTransform:
    """Less than in life, so that a face can be read at this size."""
    square = max(abs(math.sin(math.radians(opening))), 0.001) ** 0.4
    half, spread = 20 * square, math.copysign(5 * (1 - square), opening)
    top, bottom = 15 + spread, 15 - spread
    corners = [_CARD.topLeft(), _CARD.topRight(), _CARD.bottomRight(), _CARD.bottomLeft()]
    seen = [(-top, -half), (top, -half), (bottom, half), (-bottom, half)]
    plane = QTransform()
    QTransform.quadToQuad(corners, [middle + QPointF(*corner) for corner in seen], plane)
    return plane
