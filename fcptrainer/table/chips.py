"""Casino chips, seen from above."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from fcptrainer.kit.shapes import circle, draw_letters

_CLAY, _INLAY = QColor("#b9262f"), QColor("#fbf7ee")
_MOST_SHOWN = 3


def draw_stack(painter: QPainter, center: QPointF, radius: float, chips: int, text: str) -> None:
    """A stack of at least one, with its amount on the top chip."""
    for height in range(min(chips, _MOST_SHOWN)):
        x, y = center.x(), center.y() - 0.16 * radius * height
        painter.fillPath(circle(x, y + 0.1 * radius, radius), _CLAY.darker(220))
        painter.fillPath(circle(x, y, radius), _CLAY)
        spots = QPen(_INLAY, 0.2 * radius, c=Qt.PenCapStyle.FlatCap)
        spots.setDashPattern([1.65, 2.93])  # six to the circle
        spots.setDashOffset(height * 1.5)
        painter.strokePath(circle(x, y, 0.875 * radius), spots)
        painter.fillPath(circle(x, y, 0.62 * radius), _INLAY)
    figure = QRectF(x - 0.48 * radius, y - 0.27 * radius, 0.96 * radius, 0.54 * radius)
    draw_letters(painter, text, figure, QColor("#16191d"))
