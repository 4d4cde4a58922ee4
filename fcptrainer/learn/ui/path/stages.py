"""The stages of the path, in order. Any of them may be opened."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from fcptrainer.kit import theme
from fcptrainer.kit.shapes import CENTER, RIGHT, circle, font, rounded
from fcptrainer.kit.theme import SMALL, TIGHT, px
from fcptrainer.kit.widgets.buttons import Button
from fcptrainer.kit.widgets.labels import label, paragraph
from fcptrainer.kit.widgets.layout import SPRING, Panel, Slot, column, row, scroll_to, scrolling
from fcptrainer.kit.widgets.zoom import keep_width, when_zoomed
from fcptrainer.learn.path import Stage
from fcptrainer.learn.recap import time_for
from fcptrainer.learn.standing import PathStanding

_RAIL, _TIME_WIDTH, _BUTTON_WIDTH = 48, 60, 88
_KEYS = "1234567890"


class StageLine(QWidget):
    """Its number stands on a rail, in a ring that fills as the stage is done."""

    def __init__(self, stages: list[Stage], place: int, start: Callable[[Stage], object]) -> None:
        super().__init__()
        self.stage, self._number, self._is_last = stages[place], place + 1, place + 1 == len(stages)
        self.key = _KEYS[place : place + 1]
        self.share, self.is_next = 0.0, False
        self.button = Button("", partial(start, self.stage))
        self._title = label(self.stage.title, "heading", wrap=True)
        words = column(SPRING, self._title, paragraph(self.stage.about, "body"), SPRING, gap=0)
        self.time = label(role="muted")
        self.time.setAlignment(RIGHT)
        keep_width(self.time, _TIME_WIDTH)
        keep_width(self.button, _BUTTON_WIDTH)
        line = row((words, 1), self.time, self.button)
        when_zoomed(self, lambda: line.setContentsMargins(px(_RAIL), TIGHT, px(SMALL), TIGHT))
        self.setLayout(line)
        self.show_state(0, False)

    def show_state(self, share: float, is_next: bool) -> None:
        self.share, self.is_next = share, is_next
        verb = "Again" if share == 1 else "Resume" if share else "Start" if is_next else "Open"
        self.button.setText(verb)
        self.button.setAccessibleName(f"{verb}: {self.stage.title}")
        self.button.setAccessibleDescription(f"Key: {self.key}. {share:.0%} done")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        color, middle = theme.current().color, QPointF(px(_RAIL) / 2, self.height() / 2)
        radius = 0.8 * self._title.fontMetrics().height()
        badge = circle(middle.x(), middle.y(), radius)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.is_next:
                painter.fillPath(rounded(QRectF(self.rect()), 8), color("accent_wash"))
            top = middle.y() if self._number == 1 else 0
            bottom = middle.y() if self._is_last else self.height()
            painter.fillRect(QRectF(middle.x() - 1, top, 2, bottom - top), color("border"))
            painter.fillPath(badge, color("accent_fill" if self.is_next else "raised"))
            painter.strokePath(badge, QPen(color("border"), 2))
            painter.setPen(QPen(color("good"), 3))
            painter.drawArc(badge.boundingRect(), 90 * 16, round(-360 * 16 * self.share))
            painter.setFont(font(radius, bold=True))
            painter.setPen(
                color("on_accent" if self.is_next else "good" if self.share else "muted")
            )
            painter.drawText(
                badge.boundingRect(), CENTER, "✓" if self.share == 1 else str(self._number)
            )


class StageList(Panel):
    def __init__(self, start: Callable[[Stage], object]) -> None:
        self._start, self._slot = start, Slot()
        self.lines: list[StageLine] = []
        super().__init__(scrolling(column(self._slot)))
        self.body.setContentsMargins(SMALL, SMALL, SMALL, SMALL)

    def show_stages(self, stages: list[Stage]) -> None:
        if stages != [line.stage for line in self.lines]:
            self.lines = [StageLine(stages, place, self._start) for place in range(len(stages))]
            self._slot.fill(column(*self.lines, gap=0))

    def show_standing(self, standing: PathStanding) -> None:
        self.show_stages(standing.stages)
        next_stage = standing.next_stage
        for line in self.lines:
            line.show_state(standing.share_done(line.stage), line.stage == next_stage)
            line.time.setText(time_for(standing, line.stage).removeprefix("about "))
            if line.is_next:
                scroll_to(line)
