"""Pictures on the felt that are not a dealt round: hands side by side."""

from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent

from fcptrainer.kit import theme
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.shapes import font
from fcptrainer.learn.lessons.pictures import Group
from fcptrainer.strategy.ui.row_art import across, draw_faces, tag_room
from fcptrainer.table.cards import ASPECT
from fcptrainer.table.felt import Felt

_BETWEEN = 0.65  # in card widths
_WIDEST, _MARGIN = 170, 20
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
    return max(across(len(group.faces)) + _BETWEEN, min(len(group.caption) / 8, 2.4))


class Spread(Felt):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        context.settings_changed.connect(self.update)
        self.setAccessibleName("Picture")
        self.setMinimumSize(200, 104)
        self.picture: list[Group] = []

    def show_picture(self, picture: list[Group]) -> None:
        self.picture = picture
        parts = [" ".join([*(x.label for x in each.faces), each.caption]) for each in picture]
        self.setAccessibleDescription(". ".join(parts))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        room = QRectF(self.rect()).adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self.felt_picture())
            if self.picture:
                self._paint_groups(painter, room, self.picture)

    @property
    def _lettering(self) -> float:
        return min(max(min(self.width() / 40, self.height() / 28), theme.px(14)), theme.px(19))

    def _paint_groups(self, painter: QPainter, room: QRectF, groups: list[Group]) -> None:
        has_tags = any(any(group.tags) for group in groups)
        caption = (1.9 + 1.4 * has_tags) * self._lettering

        def card_width(lines: list[_Line]) -> float:
            tall = (room.height() / len(lines) - caption) / ASPECT / 1.08
            widest = max(line.span for line in lines if not line.is_apart)
            first = _UNEVEN * room.width() / lines[0].span
            return min(room.width() / widest, first, tall, theme.px(_WIDEST))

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
        faces, ring = group.marked, theme.current().colour("accent_fill")
        corner = QPointF(box.center().x() - across(len(faces)) * width / 2, box.top())
        draw_faces(painter, corner, faces, width, ring, self._context.settings.four_colour)
        painter.setFont(font(self._lettering, bold=True))
        painter.setPen(_WHITE)
        below = width * (ASPECT + 0.04) + 0.3 * self._lettering + tag_room(width) * any(group.tags)
        painter.drawText(box.adjusted(0, below, 0, 0), _CAPTION, group.caption)


def _arrangements(groups: list[Group]) -> Iterator[list[_Line]]:
    """In columns; or, if the first is unlike the rest, with that on a line of its own."""
    apart = int(len(groups) > 2 and len(groups[0].faces) != len(groups[-1].faces))
    first, rest = [_Line(groups[:1], True)] * apart, groups[apart:]
    for count in range(1, len(rest) + 1):
        yield first + [_Line(rest[at : at + count]) for at in range(0, len(rest), count)]
