"""What the trainee wrote, above what the tape showed."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from fcptrainer.common.grammar import sentence_case
from fcptrainer.kit import theme
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.shapes import LEFT
from fcptrainer.staff.charting.slips import ShownHand, Slip
from fcptrainer.table.cards import ASPECT
from fcptrainer.table.layout import lay_out
from fcptrainer.table.painter import TablePainter
from fcptrainer.table.zones import (
    Beside,
    Caption,
    Length,
    Margins,
    Zone,
    line_for,
    ringed_slots,
    span_of,
)

_TITLES = "You wrote", "The tape"
_RINGS = "bad", "good"
_PITCH, _AIR, _TEXT = 1.2, 8, 14


class SlipCards(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._sides: tuple[ShownHand, ...] = ()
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
        if self._sides:
            rows = [[self._zone(*each)] for each in zip(self._sides, _TITLES, _RINGS, strict=True)]
            with QPainter(self) as painter:
                table = TablePainter(painter, self._context.settings.four_colour)
                table.draw(lay_out(rows, QRectF(self.rect()), self._card).zones)

    def _zone(self, side: ShownHand, title: str, ring: str) -> Zone:
        """Its words take all the width that its title and cards leave."""
        color, line = theme.current().color, line_for(theme.px(_TEXT))
        left = QFontMetrics(theme.lettering(_TEXT)).horizontalAdvance(_TITLES[0]) + theme.GAP
        right = max(0, self.width() - left - span_of(len(side.faces), _PITCH) * self._card)
        gap, air = Length(_PITCH - 1 if side.faces else 0), Length(pixels=_AIR / 2)
        words, ink = sentence_case(side.words), color("text")
        return Zone(
            ringed_slots(side.faces, side.ringed),
            [
                Caption(title, Beside.LEFT, line, ink, bold=False, align=LEFT),
                Caption(words, Beside.RIGHT, line, ink, gap=gap, align=LEFT),
            ],
            Margins(Length(pixels=left), air, Length(pixels=right), air),
            _PITCH,
            ring=color(ring),
        )


def _spoken(side: ShownHand) -> str:
    cards = " ".join(face.label if face else "??" for face in side.faces)
    return ", ".join(filter(None, [cards, side.words]))
