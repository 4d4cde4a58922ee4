"""A few cards in a row, each whole, partly read or face down."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from fcptrainer.kit import theme
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.shapes import rounded
from fcptrainer.kit.widgets.zoom import when_zoomed, zoomed
from fcptrainer.table.cards import ASPECT, CORNER, draw_card
from fcptrainer.table.scene import Faces

_ROOM = 3  # round each card, for its ring


class ReadRow(QWidget):
    def __init__(self, context: Context, card_width: int) -> None:
        super().__init__()
        self._context, self._width = context, card_width
        self.show_faces(())
        when_zoomed(self, self._fit)

    def show_faces(self, faces: Faces, ringed: Sequence[int] = ()) -> None:
        self.faces, self._ringed = faces, ringed
        self.setAccessibleName(", ".join(face.label if face else "face down" for face in faces))
        self._fit()
        self.update()

    def _fit(self) -> None:
        pitch, height = self._width + 2 * _ROOM, self._width * ASPECT + 2 * _ROOM
        self.setFixedSize(theme.px(len(self.faces) * pitch), theme.px(height))

    def paintEvent(self, event: QPaintEvent) -> None:
        with zoomed(self) as (painter, _):
            for index, face in enumerate(self.faces):
                left = _ROOM + index * (self._width + 2 * _ROOM)
                place = QRectF(left, _ROOM, self._width, self._width * ASPECT)
                draw_card(painter, place, face, self._context.settings.four_colour)
                if index in self._ringed:
                    ring = rounded(place.adjusted(-1, -1, 1, 1), self._width * CORNER + 1)
                    painter.strokePath(ring, QPen(theme.current().color("accent"), 3))
