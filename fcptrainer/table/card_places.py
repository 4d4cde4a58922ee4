"""A place for a card on the felt, filled or not."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from fcpengine.reads import Read
from fcptrainer.kit.shapes import rounded
from fcptrainer.table.cards import draw_card, draw_small_card

_LEAST_FULL_FACE = 64  # pixels wide: any less, and a card is easier to read without its pips


def draw_place(
    painter: QPainter, box: QRectF, face: Read | None, four_colour: bool, is_dealt: bool
) -> None:
    """With no face, a card that is dealt lies face down, and one still to come leaves a gap."""
    if face is None and not is_dealt:
        outline = rounded(box, 0.08 * box.width())
        painter.fillPath(outline, QColor(0, 0, 0, 45))
        painter.strokePath(outline, QPen(QColor(255, 255, 255, 70), 1))
    elif face is None or face.is_partial or box.width() >= _LEAST_FULL_FACE:
        draw_card(painter, box, face, four_colour)
    else:
        draw_small_card(painter, box, face.value, four_colour)
