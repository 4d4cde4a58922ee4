"""Pictures on the felt that are not a dealt round: hands side by side."""

from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen

from fcptrainer.art.cards import ASPECT, CORNER, draw_card, draw_small_card
from fcptrainer.art.shapes import CENTRE, font, rounded
from fcptrainer.coach.lessons.pictures import Group
from fcptrainer.ui import theme
from fcptrainer.ui.services.context import Context
from fcptrainer.ui.views.table import TableView

_PITCH, _BETWEEN = 1.12, 0.5  # in card widths
_PIPS_FROM, _WIDEST, _MARGIN = 46, 190, 20
_UNEVEN = 1.7  # how much larger the other cards may be than those of a line apart
_WHITE = QColor("#ffffff")
_CAPTION = Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap | Qt.TextFlag.TextDontClip


class _Line(NamedTuple):
    groups: list[Group]
    is_apart: bool = False  # and so may have smaller cards than the others

    @property
    def span(self) -> float:
        return sum(map(_span, self.groups))


def _span(group: Group) -> float:
    """In card widths. A lone card still needs room for its caption."""
    return max(len(group.faces) * _PITCH + _BETWEEN, min(len(group.caption) / 8, 2.4))


class Spread(TableView):
    """The table's felt, with no round on it."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.setAccessibleName("Picture")
        self.setMinimumSize(300, 120)
        self.picture: list[Group] = []

    def show_picture(self, picture: list[Group]) -> None:
        self.picture = picture
        parts = [" ".join([*(x.label for x in each.faces), each.caption]) for each in picture]
        self.setAccessibleDescription(". ".join(parts))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        room = QRectF(self.rect()).adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.picture:
                self._paint_groups(painter, room, self.picture)

    @property
    def _lettering(self) -> float:
        return min(max(min(self.width() / 40, self.height() / 28), 13), 24)

    def _paint_groups(self, painter: QPainter, room: QRectF, groups: list[Group]) -> None:
        caption = 1.9 * self._lettering

        def card_width(lines: list[_Line]) -> float:
            tall = (room.height() / len(lines) - caption) / ASPECT / 1.08
            widest = max(line.span for line in lines if not line.is_apart)
            first = _UNEVEN * room.width() / lines[0].span
            return min(room.width() / widest, first, tall, _WIDEST)

        lines = max(_arrangements(groups), key=lambda lines: (card_width(lines), -len(lines)))
        widths = [min(card_width(lines), room.width() / line.span) for line in lines]
        spare = room.height() - sum(widths) * ASPECT - len(lines) * caption
        gap = min(spare / len(lines), widths[-1] / 2)
        top = room.top() + (spare - gap * (len(lines) - 1)) / 2 + caption / 6
        for line, width in zip(lines, widths, strict=True):
            widest = max(each.span for each in lines if each.is_apart == line.is_apart)
            stretch = max(min(room.width() / widest, 1.3 * width), width)
            left = room.center().x() - line.span * stretch / 2
            for group in line.groups:
                box = QRectF(left, top, _span(group) * stretch, width * ASPECT + caption)
                if len(line.groups) == 1:  # its caption may then be wider than its cards
                    box = QRectF(room.left(), top, room.width(), box.height())
                self._paint_group(painter, box, group, width)
                left = box.right()
            top = box.bottom() + gap

    def _paint_group(self, painter: QPainter, box: QRectF, group: Group, width: float) -> None:
        four_colour, ring = (
            self._context.settings.four_colour,
            theme.current().colour("accent_fill"),
        )
        for index, face in enumerate(group.faces):
            middle = box.center().x() + (index - (len(group.faces) - 1) / 2) * _PITCH * width
            place = QRectF(middle - width / 2, box.top(), width, width * ASPECT)
            if width < _PIPS_FROM and not face.is_partial:
                draw_small_card(painter, place, face.value, four_colour)
            else:
                draw_card(painter, place, face, four_colour)
            if face in group.ringed:
                out = width / 36
                outline = rounded(place.adjusted(-out, -out, out, out), width * CORNER + out)
                painter.strokePath(outline, QPen(ring, width / 22))
            elif group.ringed:
                painter.fillPath(rounded(place, width * CORNER), QColor(8, 40, 28, 70))
            if tag := "".join(group.tags[index : index + 1]):
                _paint_tag(painter, place, tag)
        painter.setFont(font(self._lettering, bold=True))
        painter.setPen(_WHITE)
        below = width * (ASPECT + 0.04) + 0.3 * self._lettering
        painter.drawText(box.adjusted(0, below, 0, 0), _CAPTION, group.caption)


def _paint_tag(painter: QPainter, card: QRectF, tag: str) -> None:
    height, colour = max(card.width() / 5, 14), theme.current().colour
    pill = QRectF(card.left() + 0.08 * card.width(), card.top(), 0.84 * card.width(), height)
    pill.translate(0, -0.6 * height)
    painter.fillPath(rounded(pill, height / 2), colour("accent_fill"))
    painter.setFont(font(0.7 * height, bold=True))
    painter.setPen(colour("on_accent"))
    painter.drawText(pill, CENTRE, tag)


def _arrangements(groups: list[Group]) -> Iterator[list[_Line]]:
    """In columns; or, if the first is unlike the rest, with that on a line of its own."""
    apart = int(len(groups) > 2 and len(groups[0].faces) != len(groups[-1].faces))
    first, rest = [_Line(groups[:1], True)] * apart, groups[apart:]
    for across in range(1, len(rest) + 1):
        yield first + [_Line(rest[at : at + across]) for at in range(0, len(rest), across)]
