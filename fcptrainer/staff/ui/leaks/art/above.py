"""The table from above: the seats, the packet's high edge, and each line of sight."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QTransform

from fcptrainer.kit.shapes import circle, polygon, rounded
from fcptrainer.staff.leaks import geometry
from fcptrainer.staff.leaks.geometry import PEAK, SEATS, TRAY, Pose, on_path, seat_at
from fcptrainer.staff.ui.leaks.art import canvas as ink
from fcptrainer.staff.ui.leaks.art.canvas import Canvas, Moment, panel
from fcptrainer.table.cards import draw_card
from fcptrainer.table.chips import draw_stack

_SCENE = QRectF(-114, -34, 228, 150)
_TABLE = 87  # its radius
_LONG, _WIDE = 25, 18  # the packet, far larger than life


def draw_from_above(painter: QPainter, box: QRectF, moment: Moment, text_size: float) -> None:
    pose = moment.pose
    title = "From above"
    if moment.reveals and moment.carry.tilt:
        title += ": gold can see the card"
    with panel(painter, box, title, _SCENE, text_size) as canvas:
        painter.fillPath(_half_disc(_TABLE, -7), ink.RAIL)
        painter.fillPath(_half_disc(_TABLE - 5, -3), ink.CLOTH)
        if moment.reveals and pose.shows_beyond < 2 * _TABLE:
            _draw_exposure(painter, pose)
        painter.fillPath(rounded(QRectF(-76, TRAY[1] - 12, 21, 24), 3), ink.MACHINE.darker(150))
        painter.fillPath(rounded(QRectF(-58, TRAY[1] - 11, 27, 22), 2), ink.MACHINE)
        canvas.write("Shuffler", -62, -15)
        if moment.carry.obstacle:
            x, y = on_path(PEAK)
            for down in (-1, 11, 23):
                draw_stack(painter, QPointF(x - down / 3, y + down), 5.5, 3, "")
        _draw_dealer(canvas, QPointF(pose.x, pose.y) if moment.is_held else QPointF(-14, 2))
        for seat in SEATS:
            _draw_seat(canvas, moment, seat)
        _draw_packet(canvas, pose)


def _half_disc(radius: float, top: float) -> QPainterPath:
    return circle(0, 0, radius) & rounded(QRectF(-radius, top, 2 * radius, 2 * radius), 0)


def _draw_exposure(painter: QPainter, pose: Pose) -> None:
    """Where a seated player's eye would be under the card."""
    near = pose.shows_beyond
    place = QTransform.fromTranslate(pose.x, pose.y).rotate(pose.facing)
    zone = place.map(polygon((near, -300), (300, -300), (300, 300), (near, 300)))
    painter.fillPath(zone & _half_disc(_SCENE.right(), -7), QColor(243, 196, 87, 46))


def _draw_dealer(canvas: Canvas, hand: QPointF) -> None:
    canvas.line(QPointF(-14, -17), hand, ink.SKIN.darker(125), 4.5)
    canvas.painter.fillPath(rounded(QRectF(-19, -26, 38, 14), 7), ink.MACHINE)
    canvas.painter.fillPath(circle(0, -19, 8), ink.SKIN)
    canvas.write("Dealer", 46, -19)


def _draw_seat(canvas: Canvas, moment: Moment, seat: int) -> None:
    painter, pose, (x, y) = canvas.painter, moment.pose, seat_at(seat)
    if seat not in moment.carry.taken:
        painter.strokePath(circle(x, y, 8), QPen(ink.MACHINE, 0.8))
        canvas.write(str(seat), x, y, ink.MACHINE.lighter(130))
        return
    sees = moment.reveals and pose.shows_to(seat)
    if moment.reveals:
        canvas.sight(QPointF(x, y), QPointF(pose.x, pose.y), sees)
    body = QTransform.fromTranslate(x, y).rotate(geometry.seat_bearing(seat))
    painter.fillPath(body.map(rounded(QRectF(-3, -17, 13, 34), 6.5)), ink.PERSON)
    painter.fillPath(circle(x, y, 9), ink.GOLD if sees else ink.SKIN)
    if seat in moment.named:
        painter.strokePath(circle(x, y, 12), QPen(ink.INK, 1.6))
    canvas.write(str(seat), x, y, ink.GROUND, bold=True)


def _draw_packet(canvas: Canvas, pose: Pose) -> None:
    """It is nearer the camera as it rises, so larger, and further from its shadow."""
    painter, size = canvas.painter, 1 + pose.z / 70
    long = _LONG * math.cos(math.radians(pose.tilt))
    outline = QRectF(-_WIDE / 2, -long / 2, _WIDE, long)
    shadow = QTransform.fromTranslate(pose.x + 0.3 * pose.z, pose.y + 0.4 * pose.z)
    painter.fillPath(shadow.rotate(pose.facing - 90).map(rounded(outline, 2)), QColor(0, 0, 0, 90))
    painter.save()
    painter.translate(pose.x, pose.y)
    painter.rotate(pose.facing - 90)
    painter.scale(size, size)
    draw_card(painter, outline, None, False)
    if pose.tilt > 3:
        canvas.line(outline.bottomLeft(), outline.bottomRight(), ink.GOLD, pose.tilt / 11)
    painter.restore()
