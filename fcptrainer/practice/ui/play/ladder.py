"""The rule as a picture: the plays side by side, and a marker for the hand."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from fcptrainer.kit import theme
from fcptrainer.kit.fitting import size_for_line
from fcptrainer.kit.shapes import CENTER, LEFT, font, polygon, rounded
from fcptrainer.kit.widgets.zoom import keep_height, zoomed
from fcptrainer.practice.ladder import Ladder, Step

_HEIGHT, _LINE, _BAND_TOP, _BAND = 58, 16, 22, 20
_TEXT, _SMALLEST = 13, 10
_LOWEST_STEP = 0.55  # of the others' width, since it has no words beneath
_POINTER, _INDENT = 6, 5


class LadderView(QWidget):
    """Only the step that the hand is on is filled, so that it stands out in grayscale too."""

    def __init__(self) -> None:
        super().__init__()
        self.ladder: Ladder | None = None
        keep_height(self, _HEIGHT)

    def show_ladder(self, ladder: Ladder) -> None:
        self.ladder = ladder
        self.setAccessibleName(ladder.description)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if (ladder := self.ladder) is None:
            return
        with zoomed(self) as (painter, room):
            shares = [1 if step.least else _LOWEST_STEP for step in ladder.steps]
            left, widest = 0.0, room.width() / sum(shares)
            for step, share in zip(_worded_to_fit(ladder.steps, widest), shares, strict=True):
                band = QRectF(left, _BAND_TOP, widest * share, _BAND)
                _draw_step(painter, band, step, is_own=step.action is ladder.action)
                if step.action is ladder.action:
                    x = band.left() + _POINTER + ladder.along * (band.width() - 2 * _POINTER)
                    _draw_marker(painter, x, ladder.marker, room.width())
                left = band.right()


def _worded_to_fit(steps: Sequence[Step], width: float) -> Sequence[Step]:
    """Each line ends with "or better", if they all have room for it."""
    longer = [step._replace(least=step.in_full) for step in steps]
    sizes = (size_for_line(step.least, width - _INDENT, _TEXT, _SMALLEST) for step in longer)
    return longer if min(sizes) >= _TEXT - 1 else steps


def _draw_step(painter: QPainter, band: QRectF, step: Step, is_own: bool) -> None:
    colors = theme.current()
    shape = rounded(band.adjusted(2 if step.least else 0.5, 0.5, -2, -0.5), 3)
    painter.fillPath(shape, colors.color("good" if is_own else "raised"))
    painter.strokePath(shape, QPen(colors.color("good" if is_own else "border"), 1))
    painter.setFont(font(_TEXT, bold=is_own))
    painter.setPen(colors.color("surface" if is_own else "muted"))
    painter.drawText(band, CENTER, step.name)
    if not step.least:
        return
    under = QRectF(band.left() + _INDENT, band.bottom(), band.width() - _INDENT, _LINE)
    painter.setPen(QPen(colors.color("text"), 1.5))
    painter.drawLine(band.topLeft(), QPointF(band.left(), under.bottom() - 2))
    painter.setFont(font(size_for_line(step.least, under.width(), _TEXT, _SMALLEST)))
    painter.drawText(under, LEFT, step.least)


def _draw_marker(painter: QPainter, x: float, words: str, across: float) -> None:
    ink, tip = theme.current().color("text"), _BAND_TOP
    corners = (x - _POINTER, tip - _POINTER), (x + _POINTER, tip - _POINTER), (x, tip + 2)
    painter.fillPath(polygon(*corners), ink)
    painter.setFont(font(_TEXT, bold=True))
    painter.setPen(ink)
    width = painter.fontMetrics().horizontalAdvance(words) + 2
    left = max(0, min(x - width / 2, across - width))
    painter.drawText(QRectF(left, 0, width, _LINE), CENTER, words)
