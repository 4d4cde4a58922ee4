"""What stands in a chart's place until there are enough hands to draw it."""

import math

from PySide6.QtGui import QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from fcptrainer.common.grammar import counted
from fcptrainer.kit import theme
from fcptrainer.kit.shapes import CENTRE, circle
from fcptrainer.kit.widgets.labels import label
from fcptrainer.kit.widgets.layout import SPRING, column
from fcptrainer.kit.widgets.zoom import keep_height, zoomed

_ACROSS, _PITCH, _RADIUS = 10, 18, 5.5


class Countdown(QWidget):
    def __init__(self, needed: int, about: str) -> None:
        super().__init__()
        self._dots = _Dots(needed)
        self._left, self._about = label(role="heading", wrap=True), label(about, "body", wrap=True)
        for line in (self._left, self._about):
            line.setAlignment(CENTRE)
        self.setLayout(column(SPRING, self._dots, self._left, self._about, SPRING))
        self.show_count(0)

    def show_count(self, hands: int) -> None:
        self._dots.filled = hands
        self._dots.update()
        more = counted(max(self._dots.count - hands, 0), "more hand" if hands else "hand")
        self._left.setText(f"{more} to go")


class _Dots(QWidget):
    """One for each hand that is needed."""

    def __init__(self, count: int) -> None:
        super().__init__()
        self.count, self.filled = count, 0
        keep_height(self, math.ceil(count / _ACROSS) * _PITCH)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.current()
        with zoomed(self) as (painter, room):
            left = room.center().x() - _PITCH * (_ACROSS - 1) / 2
            for number in range(self.count):
                line, place = divmod(number, _ACROSS)
                dot = circle(left + place * _PITCH, (line + 0.5) * _PITCH, _RADIUS)
                if number < self.filled:
                    painter.fillPath(dot, colours.colour("accent"))
                else:
                    painter.strokePath(dot, QPen(colours.colour("faint"), 1))
