"""The deal from the side: the tray, the lift, and one seat's line of sight."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPen

from fcptrainer.kit.shapes import circle, polygon, rounded
from fcptrainer.staff.leaks.geometry import EYE_HEIGHT, PEAK, SPOT, TRAY, Pose
from fcptrainer.staff.ui.leaks.art import canvas as ink
from fcptrainer.staff.ui.leaks.art.canvas import Canvas, Moment, panel

_PATH = math.dist(TRAY, SPOT)
_HALF, _THICK = 11, 2.4  # the packet, far larger than life


def draw_from_side(painter: QPainter, box: QRectF, moment: Moment, text_size: float) -> None:
    """With lines of sight, it is cut along that of the seat with the best view, which is true at
    the peak. Without, it is cut along the packet's steepest slope."""
    carry, pose, peak = moment.carry, moment.pose, moment.carry.pose(PEAK)
    seat = max(carry.taken, key=peak.opening)
    eye = QPointF(_along(peak) + peak.distance_to(seat), -EYE_HEIGHT)
    right = eye.x() + 14 if moment.reveals else _PATH + 22
    title = f"From the side, toward seat {seat}" if moment.reveals else "From the side"
    with panel(painter, box, title, QRectF(-33, -50, right + 33, 58), text_size) as canvas:
        edge = eye.x() - 13 if moment.reveals else right
        painter.fillRect(QRectF(-33, 0, edge + 33, 3), ink.CLOTH.lighter(125))
        painter.fillRect(QRectF(-33, 3, edge + 33, 4), ink.RAIL)
        _draw_shuffler(painter, carry.tray)
        if carry.obstacle:
            for chip in range(4):
                place = QRectF(_PATH * PEAK - 4.5, -1.8 * (chip + 1), 9, 1.6)
                painter.fillPath(rounded(place, 0.6), ink.PAPER if chip == 2 else ink.CLAY)
        trail = QPainterPath(_center(carry.pose(0)))
        for step in range(1, 41):
            trail.lineTo(_center(carry.pose(moment.progress * step / 40)))
        painter.strokePath(trail, QPen(ink.QUIET, 0.5, Qt.PenStyle.DotLine))
        if moment.reveals:
            canvas.sight(eye, _center(pose), pose.shows_to(seat))
            _draw_player(painter, eye, pose.shows_to(seat))
        _draw_packet(canvas, moment, pose.slope_toward(seat) if moment.reveals else pose.tilt)
        if carry.waits:
            acted = "Everyone has acted" if moment.is_held else "The players decide"
            canvas.write(acted, _PATH * 0.8, -43, ink.INK)


def _along(pose: Pose) -> float:
    return math.dist(TRAY, (pose.x, pose.y))


def _center(pose: Pose) -> QPointF:
    return QPointF(_along(pose), -pose.z)


def _draw_shuffler(painter: QPainter, tray: float) -> None:
    painter.fillPath(rounded(QRectF(-31, -tray - 15, 20, tray + 15), 2), ink.MACHINE)
    painter.fillPath(rounded(QRectF(-27, -tray - 11.5, 9, 4), 1), ink.GROUND)
    painter.fillPath(polygon((-12, -tray), (4, -tray), (4, 1.5 - tray), (-12, 0)), ink.MACHINE)


def _draw_player(painter: QPainter, eye: QPointF, sees: bool) -> None:
    painter.fillPath(rounded(QRectF(eye.x() - 4, eye.y() + 10, 17, 34), 6), ink.PERSON)
    painter.fillPath(circle(eye.x() + 4, eye.y() + 1, 8), ink.GOLD if sees else ink.SKIN)
    painter.fillPath(circle(eye.x(), eye.y(), 1.3), ink.GROUND)


def _draw_packet(canvas: Canvas, moment: Moment, slope: float) -> None:
    """The white strip underneath is the bottom card's face."""
    painter = canvas.painter
    painter.save()
    painter.translate(_center(moment.pose))
    painter.rotate(-slope)
    painter.fillRect(QRectF(-_HALF, -_THICK - 1, 2 * _HALF, _THICK), ink.BACK)
    painter.fillRect(QRectF(-_HALF, -1.2, 2 * _HALF, 1.2), ink.PAPER)
    if moment.is_held:
        canvas.line(QPointF(-7, -_THICK - 2.6), QPointF(0, -_THICK - 2.6), ink.SKIN, 3.2)
        canvas.line(QPointF(-7, -_THICK - 2.6), QPointF(-13, -_THICK - 9), ink.SKIN, 3.8)
    if slope > 3:
        canvas.line(QPointF(_HALF, -_THICK - 1), QPointF(_HALF, 0), ink.GOLD, 1.6)
    painter.restore()
