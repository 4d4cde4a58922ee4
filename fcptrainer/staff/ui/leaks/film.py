"""One deal in three drawings, which play, pause and step frame by frame."""

import math
from functools import partial

from PySide6.QtCore import QRectF, QVariantAnimation
from PySide6.QtGui import QHideEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from fcptrainer.kit.services.context import Context
from fcptrainer.kit.theme import SMALL, px
from fcptrainer.kit.widgets.cramped import is_cramped
from fcptrainer.kit.widgets.key_button import SmallKeyButton
from fcptrainer.kit.widgets.labels import label
from fcptrainer.kit.widgets.layout import SPRING, column, row
from fcptrainer.staff.leaks.drill import seats_text
from fcptrainer.staff.leaks.geometry import FRAMES, PEAK
from fcptrainer.staff.ui.leaks.art.above import draw_from_above
from fcptrainer.staff.ui.leaks.art.canvas import Moment
from fcptrainer.staff.ui.leaks.art.side import draw_from_side
from fcptrainer.staff.ui.leaks.art.views import draw_views

_DEAL_MS, _HOLD_MS = 3200, 700


class Drawings(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Schematic drawings of the deal")
        self.setMinimumSize(420, 170)
        self.moment: Moment | None = None

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.moment is None:
            return
        width, height = self.width(), self.height()
        if width > 1.9 * height:
            left, top = 0.55 * width, 0.54 * height
            above = QRectF(0, 0, left, height)
            side = QRectF(left + SMALL, 0, width - left - SMALL, top)
            views = QRectF(side.left(), top + SMALL, side.width(), height - top - SMALL)
        else:
            left, top = 0.56 * width, 0.62 * height
            above = QRectF(0, 0, width, top)
            side = QRectF(0, top + SMALL, left, height - top - SMALL)
            views = QRectF(left + SMALL, side.top(), width - left - SMALL, side.height())
        text_size = px(12 if is_cramped(self) else 13)
        with QPainter(self) as painter:
            draw_from_above(painter, above, self.moment, text_size)
            draw_from_side(painter, side, self.moment, text_size)
            draw_views(painter, views, self.moment, text_size)


class Film(QWidget):
    """With animation off, it stands on the telling frame and moves only when it is stepped."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self.drawings = context, Drawings()
        self._motion = QVariantAnimation(self)
        self._motion.valueChanged.connect(self._go_to)
        self._play = SmallKeyButton("Play", "P", self._play_or_pause)
        earlier = SmallKeyButton("Earlier", "←", partial(self._step, -1))
        later = SmallKeyButton("Later", "→", partial(self._step, 1))
        note = label("Not to scale", "muted")
        controls = row(self._play, earlier, later, SPRING, note)
        self.setLayout(column((self.drawings, 1), controls))
        self._motion.stateChanged.connect(self._name_button)
        context.settings_changed.connect(self._follow_settings)
        self._follow_settings()

    @property
    def is_playing(self) -> bool:
        return self._motion.state() == QVariantAnimation.State.Running

    def show_deal(self, moment: Moment, play: bool = True) -> None:
        """It plays through once, and comes back to rest on the telling frame."""
        self._motion.stop()
        self.drawings.moment = moment
        self._go_to(PEAK)
        if play and self._context.settings.animate and self.isVisible():
            self._play_or_pause()

    def ring(self, seats: frozenset[int]) -> None:
        if moment := self.drawings.moment:
            self.drawings.moment = moment._replace(named=seats)
            self.drawings.update()

    def hideEvent(self, event: QHideEvent) -> None:
        self._rest()

    def _rest(self) -> None:
        if self.is_playing:
            self._motion.stop()
            self._go_to(PEAK)

    def _follow_settings(self) -> None:
        self._play.setHidden(not self._context.settings.animate)
        if not self._context.settings.animate:
            self._rest()

    def _name_button(self) -> None:
        self._play.setText("Pause" if self.is_playing else "Play")

    def _play_or_pause(self) -> None:
        if self.is_playing:
            self._motion.stop()
            return
        whole = _DEAL_MS + _HOLD_MS
        self._motion.setDuration(whole)
        self._motion.setKeyValues([(0, 0.0), (_DEAL_MS / whole, 1.0), (0.9999, 1.0), (1, PEAK)])
        self._motion.start()
        self._go_to(0)

    def _step(self, by: int) -> None:
        self._motion.stop()
        if moment := self.drawings.moment:
            frame = (math.floor if by > 0 else math.ceil)(moment.progress * FRAMES) + by
            self._go_to(min(max(frame, 0), FRAMES) / FRAMES)

    def _go_to(self, progress: float) -> None:
        if (moment := self.drawings.moment) is None:
            return
        moment = moment._replace(progress=progress, four_color=self._context.settings.four_colour)
        self.drawings.moment = moment
        self.drawings.setAccessibleDescription(_described(moment))
        self.drawings.update()


def _described(moment: Moment) -> str:
    """What the drawings show, for screen readers."""
    pose, taken = moment.pose, moment.carry.taken
    lie = "off the felt" if pose.z > 1 else "on the felt"
    if pose.tilt > 3:
        faced = [seat for seat in taken if pose.shows_to(seat)]
        lie += f", with its high edge toward {seats_text(faced).lower() if faced else 'no player'}"
    return f"{seats_text(taken)} are taken. The packet is {lie}."
