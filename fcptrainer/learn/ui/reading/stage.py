"""The felt on which the drill's cards flash, and then lie beside what was said of them."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent

from fcptrainer.kit import theme
from fcptrainer.kit.services.context import Context
from fcptrainer.table.cards import ASPECT
from fcptrainer.table.felt import RAIL, Felt
from fcptrainer.table.flasher import Flasher
from fcptrainer.table.flashes import REACH
from fcptrainer.table.layout import Placed, lay_out
from fcptrainer.table.painter import TablePainter
from fcptrainer.table.scene import Faces
from fcptrainer.table.zones import Beside, Caption, Length, Margins, Zone, ringed_slots, span_of

_PITCH, _BESIDE, _ABOVE = 1.12, 0.36, 0.45  # in card widths
_WIDEST = 200  # pixels: a larger card would be easier than any at a table
_CAPTION = Length(0.13, 12)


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
            table = TablePainter(painter, self._context.settings.four_colour)
            if draw_lifted:
                draw_lifted(painter, self._lay_out()[0].slots)
            else:
                table.draw(self._lay_out())

    def _lay_out(self) -> list[Placed]:
        zones = [self._zone(caption, faces) for caption, faces in self.hands.items()]
        room = QRectF(self.rect()).adjusted(RAIL, 6, -RAIL, 6)
        return lay_out([zones], room, theme.px(_WIDEST)).zones

    def _zone(self, caption: str, faces: Faces) -> Zone:
        """A lone hand keeps the room of two, so that its cards keep their size at the answer."""
        beside = _BESIDE if len(self.hands) > 1 else 2 * _BESIDE + span_of(len(faces), _PITCH) / 2
        return Zone(
            ringed_slots(faces, self._wrong),
            [Caption(caption, Beside.ABOVE, _CAPTION, gap=Length(0.02))],
            Margins(Length(beside), Length(_ABOVE), Length(beside), Length(_ABOVE)),
            _PITCH,
        )

    def _repaint_flash(self) -> None:
        hand = self._lay_out()[0]
        self.repaint_round(hand.cards, REACH * hand.card)
