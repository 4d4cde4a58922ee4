"""Text that is as large as its place allows."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QFontMetrics, QResizeEvent

from fcptrainer.kit.fitting import fitting_size
from fcptrainer.kit.shapes import font
from fcptrainer.kit.theme import px
from fcptrainer.kit.widgets.labels import BoxedParagraph
from fcptrainer.kit.widgets.zoom import when_zoomed

READABLE = 14  # pixels
_SMALLEST = 11


class FittedParagraph(BoxedParagraph):
    """It grows with the window, and shrinks sooner than lose a line."""

    def __init__(self, largest: int = READABLE + 1) -> None:
        super().__init__("")
        self._largest = largest
        when_zoomed(self, self._refit)

    @property
    def fitting_size(self) -> int:
        return fitting_size(px(self._largest), _SMALLEST, self._fits)

    def show_text(self, text: str) -> None:
        self.setText(text)
        self._refit()

    def set_largest(self, size: int) -> None:
        self._largest = size
        self._refit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._refit()

    def _refit(self) -> None:
        if (size := self.fitting_size) != self.font().pixelSize():
            self.setFont(font(size))

    def _fits(self, size: int) -> bool:
        room, wraps = QRect(0, 0, self.width(), 0), Qt.TextFlag.TextWordWrap
        needed = QFontMetrics(font(size)).boundingRect(room, wraps, self.text())
        return needed.height() <= self.height()
