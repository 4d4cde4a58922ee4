"""Each style of flash as a still picture."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent

from fcpengine.reads import parse_reads
from fcptrainer.common.terms.flashes import FlashStyle
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.theme import px
from fcptrainer.learn.ui.reading.stage import places_round
from fcptrainer.table.felt import Felt
from fcptrainer.table.flashes import Angle, Flash, draw_flash

_SAMPLES = {
    FlashStyle.MOVING: (parse_reads("Kh"), Angle(-6)),
    FlashStyle.TILTED: (parse_reads("8c"), Angle(17)),
    FlashStyle.CORNER: (parse_reads("Qd"), Angle(-8)),
    FlashStyle.EDGE: (parse_reads("As Kd 7c"), Angle(-6)),
}
_TRAIL = ((0.9, 0.12), (0.45, 0.25))  # how far behind, in card widths, and how solid


class StyleSample(Felt):
    def __init__(self, context: Context, style: FlashStyle) -> None:
        super().__init__()
        self._context = context
        self.setMinimumHeight(76)
        self.show_style(style)

    def show_style(self, style: FlashStyle) -> None:
        self._style = style
        self.setAccessibleName(f"Picture of a flash: {style.label.lower()}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        reads, angle = _SAMPLES[self._style]
        flash = Flash.of(reads, [self._style.shows] * len(reads), self._style, angle)
        width = min(self.height() / 1.9, self.width() / max(len(reads) + 1, 3.5), px(160))
        places = places_round(QRectF(self.rect()).center(), len(reads), width)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self.felt_picture())
            for behind, opacity in (*_TRAIL * flash.travels, (0, 1)):
                painter.setOpacity(opacity)
                moved = [place.translated(behind * width, 0) for place in places]
                draw_flash(painter, moved, flash, 0.5, self._context.settings.four_colour)
