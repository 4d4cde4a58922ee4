"""Pictures on the felt that are not a dealt round: hands side by side."""

import math
from collections.abc import Iterator
from dataclasses import replace

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent

from fcptrainer.kit import theme
from fcptrainer.kit.services.context import Context
from fcptrainer.learn.lessons.pictures import Group
from fcptrainer.strategy.ui.row_art import across, draw_faces, tag_room
from fcptrainer.table.felt import Felt
from fcptrainer.table.layout import Layout, Rows, in_rows, lay_out
from fcptrainer.table.painter import TablePainter
from fcptrainer.table.zones import Beside, Caption, Length, Margins, Slot, Zone, line_for

_PITCH, _BETWEEN = across(2) - across(1), 0.65  # in card widths
_WIDEST, _MARGIN = 170, 20
_SCALES_APART = 1, 0.9, 0.8, 0.7, 0.6  # of a first group that has a row to itself
_CAPTION = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop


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
        four_color, ring = (
            self._context.settings.four_colour,
            theme.current().color("accent_fill"),
        )
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self.felt_picture())
            if not self.picture:
                return
            table = TablePainter(painter, four_color)
            for group, placed in zip(self.picture, self._lay_out().zones, strict=True):
                # The cards are ringed and tagged as on the strategy card that the lesson teaches.
                corner = placed.cards.topLeft()
                draw_faces(painter, corner, group.marked, placed.card, ring, four_color)
                captioned = replace(placed.zone, captions=[self._caption(group, placed.card)])
                table.draw_captions(placed._replace(zone=captioned))

    @property
    def _lettering(self) -> float:
        return min(max(min(self.width() / 40, self.height() / 28), theme.px(14)), theme.px(19))

    def _lay_out(self) -> Layout:
        """Whichever arrangement gives the largest cards."""
        room = QRectF(self.rect()).adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        zones = [self._zone(group) for group in self.picture]
        apart = 0.3 * (zones[-1].span + _BETWEEN)
        layouts = (
            lay_out(rows, room, theme.px(_WIDEST), apart, down=0.5) for rows in _arrangements(zones)
        )
        return max(layouts, key=lambda layout: round(layout.card, 2))

    def _zone(self, group: Group) -> Zone:
        """A lone card still needs the width of its caption."""
        for_caption = min(len(group.caption) / 8, 2.4) - across(len(group.faces))
        is_tight = len(group.faces) == 2 and len(group.caption) > 12  # under small cards
        side = Length(max(_BETWEEN, for_caption) / 2, self._lettering * is_tight)
        lines = 3.3 if any(any(each.tags) for each in self.picture) else 1.9
        below = lines * self._lettering
        margins = Margins(side, Length(0.05, below / 6), side, Length(0.06, below * 5 / 6))
        return Zone([Slot(face) for face in group.faces], margins=margins, pitch=_PITCH)

    def _caption(self, group: Group, card: float) -> Caption:
        tags = tag_room(card) if any(group.tags) else 0
        line, gap = line_for(self._lettering), Length(0.04, 0.3 * self._lettering + tags)
        return Caption(group.caption, Beside.BELOW, line, gap=gap, align=_CAPTION, wraps=True)


def _arrangements(zones: list[Zone]) -> Iterator[Rows]:
    """Fewest rows first. A first group that is unlike the rest has a row of its own."""
    first, *rest = zones
    if len(zones) > 2 and len(first.slots) != len(rest[-1].slots):
        for columns in _column_counts(len(rest)):
            for scale in _SCALES_APART:
                yield [[replace(first, scale=scale)], *in_rows(rest, columns)]
    else:
        for columns in _column_counts(len(zones)):
            yield in_rows(zones, columns)


def _column_counts(zones: int) -> list[int]:
    """For each number of rows, the fewest columns, which makes the rows most even."""
    return [math.ceil(zones / rows) for rows in range(1, zones + 1)]
