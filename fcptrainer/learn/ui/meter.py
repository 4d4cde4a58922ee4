"""A count, as a row of cells."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from fcptrainer.kit import theme
from fcptrainer.kit.shapes import rounded
from fcptrainer.kit.theme import SMALL, px
from fcptrainer.kit.widgets.zoom import keep_height


class Meter(QWidget):
    """A row of cells, the first of them filled. A line may mark how many are needed."""

    def __init__(self, height: int = SMALL) -> None:
        super().__init__()
        keep_height(self, height)
        self.show_count(0, 0)

    def show_count(self, filled: int, cells: int, color: str = "good", needed: int = 0) -> None:
        self._count = filled, cells, color, needed
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        filled, cells, ink, needed = self._count
        if not cells:
            return
        color, inset = theme.current().color, self.height() / 5 if needed else 0
        gap = min(px(3), self.width() / cells / 4)
        pitch = (self.width() + gap) / cells
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for cell in range(cells):
                box = QRectF(cell * pitch, inset, pitch - gap, self.height() - 2 * inset)
                painter.fillPath(rounded(box, gap), color(ink if cell < filled else "border"))
            if needed:
                left = min(needed * pitch - gap / 2 - 1, self.width() - 2)
                painter.fillRect(QRectF(left, 0, 2, self.height()), color("text"))
