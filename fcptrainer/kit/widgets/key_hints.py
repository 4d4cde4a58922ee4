"""Keys drawn as caps, each with its meaning. A click on one does for pressing it."""

from collections.abc import Iterator, Mapping

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QFontMetricsF, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from fcptrainer.kit import theme
from fcptrainer.kit.fitting import fitting_size
from fcptrainer.kit.shapes import CENTER, LEFT, font, rounded

_LINE = 1.85  # of the text's size
_SMALLEST = 8


class KeyHints(QWidget):
    """Its height is fixed, so that nothing around it moves as the keys change."""

    clicked = Signal(str)

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.hints: Mapping[str, str] = {}

    def make_room(self, lines: int) -> None:
        self.setFixedHeight(round(theme.px(theme.TEXT) * _LINE * lines))

    def show_hints(self, hints: Mapping[str, str]) -> None:
        self.hints = hints
        self.setAccessibleDescription("; ".join(f"{key}: {text}" for key, text in hints.items()))
        self.update()

    def places(self) -> tuple[int, list[tuple[str, QRectF, QRectF]]]:
        """The largest text that fits; and each key with its cap and its words."""

        def fits(size: int) -> bool:
            return all(cap.bottom() <= self.height() for _, cap, _ in self._flow(size))

        size = fitting_size(theme.px(theme.TEXT), _SMALLEST, fits)
        return size, list(self._flow(size))

    def paintEvent(self, event: QPaintEvent) -> None:
        color, (size, places) = theme.current().color, self.places()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for key, cap, words in places:
                painter.fillPath(rounded(cap, 4), color("raised"))
                painter.strokePath(rounded(cap, 4), QPen(color("faint"), 1))
                painter.setPen(color("text"))
                painter.setFont(font(size - 1, bold=True))
                painter.drawText(cap, CENTER, key)
                painter.setFont(font(size))
                painter.drawText(words, LEFT, self.hints[key])

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for key, cap, words in self.places()[1]:
            if cap.united(words).contains(event.position()):
                self.clicked.emit(key)
                return

    def _flow(self, size: int) -> Iterator[tuple[str, QRectF, QRectF]]:
        bold, plain = QFontMetricsF(font(size - 1, bold=True)), QFontMetricsF(font(size))
        x, y, height = 0.5, 1.5, round(size * 1.5)
        for key, text in self.hints.items():
            cap = max(height, round(bold.horizontalAdvance(key) + size * 0.7))
            words = round(plain.horizontalAdvance(text)) + 2
            if x + cap + theme.TIGHT + words > self.width():
                x, y = 0.5, y + int(size * _LINE)
            yield key, QRectF(x, y, cap, height), QRectF(x + cap + theme.TIGHT, y, words, height)
            x += cap + theme.TIGHT + words + size
