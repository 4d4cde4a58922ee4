"""What the trainee wrote, above what the tape showed."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from fcpengine.reads import Read
from fcptrainer.common.grammar import sentence_case
from fcptrainer.kit import theme
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.shapes import LEFT, rounded
from fcptrainer.staff.charting.slips import Side, Slip
from fcptrainer.table.cards import ASPECT, CORNER, draw_card, draw_small_card, draw_small_rank

_TITLES = "You wrote", "The tape"
_PITCH, _AIR = 1.2, 8


class SlipCards(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._sides: tuple[Side, ...] = ()
        self.setAccessibleName("Your chart and the tape")
        self.set_card_width(26)

    def set_card_width(self, width: int) -> None:
        self._card = width
        self.setFixedHeight(2 * round(width * ASPECT + _AIR))

    def show_slip(self, slip: Slip) -> None:
        self._sides = slip.written, slip.true
        said = (f"{title}: {_spoken(x)}" for title, x in zip(_TITLES, self._sides, strict=True))
        self.setAccessibleDescription(". ".join(said))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colour, card, high = theme.current().colour, self._card, self.height() / 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for line, side in enumerate(self._sides):
                box = QRectF(0, line * high, self.width(), high)
                painter.setFont(theme.lettering(14))
                painter.setPen(colour("text"))
                painter.drawText(box, LEFT, _TITLES[line])
                left = painter.fontMetrics().horizontalAdvance(_TITLES[0]) + theme.GAP
                for place, face in enumerate(side.faces):
                    rect = QRectF(left, box.top() + _AIR / 2, card, card * ASPECT)
                    self._draw(painter, rect, face)
                    if place in side.ringed:
                        ring = rounded(rect.adjusted(-1, -1, 1, 1), card * CORNER + 1)
                        painter.strokePath(ring, QPen(colour("good" if line else "bad"), 2.5))
                    left += round(card * _PITCH)
                painter.setFont(theme.lettering(14, bold=True))
                painter.setPen(colour("text"))
                painter.drawText(box.adjusted(left, 0, 0, 0), LEFT, sentence_case(side.words))

    def _draw(self, painter: QPainter, rect: QRectF, face: Read | None) -> None:
        four_colour = self._context.settings.four_colour
        if face is None:
            draw_card(painter, rect, None, four_colour)
        elif face.is_partial:
            draw_small_rank(painter, rect, face.value)
        else:
            draw_small_card(painter, rect, face.value, four_colour)


def _spoken(side: Side) -> str:
    cards = " ".join(face.label if face else "??" for face in side.faces)
    return ", ".join(filter(None, [cards, side.words]))
