"""Plain text, wrapped for paper. It is measured as designed, so every printer breaks it alike."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QTextLayout, QTextOption

from fcptrainer.common.names import in_order
from fcptrainer.kit.shapes import font

INK, MUTED, RULE, SHADE = "#1a2126", "#56636d", "#c8cfd3", "#f1f3f4"
_LEADING = 1.3
_ENDLESS = 1e6


class Style(NamedTuple):
    size: int = 12
    bold: bool = False
    color: str = INK

    @property
    def line_height(self) -> float:
        return self.size * _LEADING


BODY, STRONG, QUIET = Style(), Style(bold=True), Style(color=MUTED)
CAPTION = Style(10, color=MUTED)


class Lettering:
    def __init__(self, text: str, style: Style, width: float = _ENDLESS) -> None:
        self._style, self._layout = style, QTextLayout(in_order(text), font(style.size, style.bold))
        option = QTextOption(Qt.AlignmentFlag.AlignLeft)
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        option.setTextDirection(Qt.LayoutDirection.LeftToRight)
        option.setUseDesignMetrics(True)
        self._layout.setTextOption(option)
        self._layout.setCacheEnabled(True)
        self._layout.beginLayout()
        self.width = 0.0
        while (line := self._layout.createLine()).isValid():
            line.setLineWidth(width)
            self.width = max(self.width, line.naturalTextWidth())
        self._layout.endLayout()
        self.lines = self._layout.lineCount()
        self.height = self.lines * style.line_height

    def draw(self, painter: QPainter, left: float = 0, top: float = 0) -> None:
        for number in range(self.lines):
            self.draw_line(number, painter, left, top + number * self._style.line_height)

    def draw_line(self, number: int, painter: QPainter, left: float = 0, top: float = 0) -> None:
        line = self._layout.lineAt(number)
        painter.setPen(QColor(self._style.color))
        line.draw(painter, QPointF(left, top + self._style.size - line.ascent()))
