"""The felt on which the drill's cards flash, and then lie beside what was said of them."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen

from fcptrainer.kit import theme
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.shapes import CENTRE, font, rounded
from fcptrainer.table.cards import ASPECT, CORNER, draw_card
from fcptrainer.table.felt import Felt
from fcptrainer.table.flasher import Flasher
from fcptrainer.table.flashes import REACH
from fcptrainer.table.scene import Faces

_PITCH = 1.12  # of a card's width
_WIDEST = 200  # pixels: a larger card would be easier than any at a table
_GOLD = QColor("#f0c75e")


def places_round(middle: QPointF, count: int, width: float) -> list[QRectF]:
    card = QRectF(-width / 2, -width * ASPECT / 2, width, width * ASPECT).translated(middle)
    return [card.translated((n - (count - 1) / 2) * _PITCH * width, 0) for n in range(count)]


class FlashStage(Felt):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self.setAccessibleName("Table")
        self.setMinimumHeight(150)
        self._context = context
        self.flasher = Flasher(context, self, self._repaint_flash)
        self.show_backs(1)

    def show_backs(self, count: int) -> None:
        self.show_hands({"": (None,) * count})

    def show_hands(self, hands: dict[str, Faces], wrong: tuple[int, ...] = ()) -> None:
        """Side by side, under their captions. The places that are `wrong` are ringed in each."""
        self.hands, self._wrong = hands, wrong
        named = (
            f"{name}: {', '.join(x.label for x in faces if x)}"
            for name, faces in hands.items()
            if name
        )
        self.setAccessibleDescription(". ".join(named))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with self.flasher.frame() as draw_lifted, QPainter(self) as painter:
            painter.drawPixmap(0, 0, self.felt_picture())
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if draw_lifted:
                draw_lifted(painter, self._places()[0])
                return
            for (caption, faces), places in zip(self.hands.items(), self._places(), strict=True):
                self._paint_hand(painter, caption, faces, places)

    def _paint_hand(
        self, painter: QPainter, caption: str, faces: Faces, places: list[QRectF]
    ) -> None:
        width, top = places[0].width(), places[0] | places[-1]
        painter.setFont(font(max(theme.TEXT, width / 8), bold=True))
        painter.setPen(QColor("white"))
        height = 1.6 * painter.fontMetrics().height()
        above = QRectF(top.left() - width, top.top() - height, top.width() + 2 * width, height)
        painter.drawText(above, CENTRE, caption)
        for index, (face, place) in enumerate(zip(faces, places, strict=True)):
            draw_card(painter, place, face, self._context.settings.four_colour)
            if index in self._wrong:
                ring = rounded(place.adjusted(-3, -3, 3, 3), width * CORNER + 3)
                painter.strokePath(ring, QPen(_GOLD, 3))

    def _places(self) -> list[list[QRectF]]:
        count, groups = len(next(iter(self.hands.values()))), len(self.hands)
        across = _PITCH * count + 0.6  # for each hand, in widths of a card
        width = min(theme.px(_WIDEST), self.height() / 2.3, self.width() / (2 * across + 0.3))
        middle = QRectF(self.rect()).center()
        return [
            places_round(middle + QPointF((n - (groups - 1) / 2) * across * width, 6), count, width)
            for n in range(groups)
        ]

    def _repaint_flash(self) -> None:
        places = self._places()[0]
        reach = REACH * places[0].width()
        self.update((places[0] | places[-1]).adjusted(-reach, -reach, reach, reach).toAlignedRect())
