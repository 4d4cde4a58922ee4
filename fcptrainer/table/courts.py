"""The jack, queen and king. Each file in the resources' `courts/` is the upper half of one."""

from functools import cache
from string import Template

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtSvg import QSvgRenderer

import fcpresources
from fcpengine.cards import JACK, KING, QUEEN
from fcptrainer.kit.shapes import both_ways_up, circle, draw_suit, polygon

_GRID = QRectF(0, 0, 100, 140)
_NAMES = {JACK: "jack", QUEEN: "queen", KING: "king"}
_INKS = {
    "ground": "#fbf3dc",
    "line": "#1c2440",
    "gold": "#e2b448",
    "paper": "#fffef8",
    "skin": "#fdf0dc",
    "steel": "#d5dde8",
    "lip": "#b8323c",
}
_GRAYS = (
    _INKS
    | dict.fromkeys(("gold", "steel", "lip", "trim"), "#b4bbc0")
    | dict.fromkeys(("skin", "ground"), "#f3f3f0")
    | {"line": "#3f474e", "robe": "#78828a"}
)
_NAVY, _CRIMSON = "#2b4a86", "#b5222f"
_UPPER_FRAME = (28, 10.5), (89.5, 10.5), (89.5, 88), (72, 88)  # it steps around each index
_FRAME = polygon(*_UPPER_FRAME, *((100 - x, 140 - y) for x, y in _UPPER_FRAME))
_BELT = polygon((0, 68.4), (100, 68.4), (100, 71.6), (0, 71.6))
_BADGE = QPointF(50, 59.5)


def draw_court(painter: QPainter, rank: int, suit: int | None, color: QColor) -> None:
    """The robe is in the suit's color. With no suit, the whole is gray."""
    is_red = color.red() > color.blue() + 100
    robes = {"robe": color.name(), "trim": _NAVY if is_red else _CRIMSON}
    inks = _GRAYS if suit is None else _INKS | robes
    figure = QSvgRenderer(_drawing(rank).substitute(inks).encode())  # no thread may share one
    line, gold = QColor(inks["line"]), QColor(inks["gold"])
    painter.save()
    painter.fillPath(_FRAME, QColor(inks["ground"]))
    painter.setClipPath(_FRAME, Qt.ClipOperation.IntersectClip)
    for _ in both_ways_up(painter, _GRID):
        figure.render(painter, _GRID)
        if suit is not None:
            painter.fillPath(badge := circle(_BADGE.x(), _BADGE.y(), 8), QColor(inks["paper"]))
            painter.strokePath(badge, QPen(gold, 1.1))
            draw_suit(painter, suit, _BADGE, 11, color)
    painter.fillPath(_BELT, gold)
    painter.strokePath(_BELT, QPen(line, 0.5))
    painter.restore()
    painter.strokePath(_FRAME, QPen(line, 0.7))


@cache
def _drawing(rank: int) -> Template:
    return Template(fcpresources.text(f"courts/{_NAMES[rank]}.svg"))
