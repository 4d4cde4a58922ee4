"""A few cards in a row, each whole, partly read or face down."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from fcptrainer.art.cards import ASPECT, CORNER, draw_card
from fcptrainer.art.shapes import rounded
from fcptrainer.ui import theme
from fcptrainer.ui.services.context import Context
from fcptrainer.ui.views.scene import Faces

_ROOM = 3  # round each card, for its ring


class ReadRow(QWidget):
    def __init__(self, context: Context, card_width: int) -> None:
        super().__init__()
        self._context, self._width = context, card_width
        self.show_faces(())

    def show_faces(self, faces: Faces, ringed: Sequence[int] = ()) -> None:
        self.faces, self._ringed = faces, ringed
        self.setAccessibleName(", ".join(face.label if face else "face down" for face in faces))
        pitch, height = self._width + 2 * _ROOM, round(self._width * ASPECT) + 2 * _ROOM
        self.setFixedSize(QSize(len(faces) * pitch, height))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index, face in enumerate(self.faces):
                left = _ROOM + index * (self._width + 2 * _ROOM)
                place = QRectF(left, _ROOM, self._width, self._width * ASPECT)
                draw_card(painter, place, face, self._context.settings.four_colour)
                if index in self._ringed:
                    ring = rounded(place.adjusted(-1, -1, 1, 1), self._width * CORNER + 1)
                    painter.strokePath(ring, QPen(theme.current().colour("accent"), 3))
