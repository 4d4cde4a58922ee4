"""The table as a widget: the felt, the scale, and the short movements between scenes."""

import random
from dataclasses import replace

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, QVariantAnimation
from PySide6.QtGui import QHelpEvent, QPainter, QPaintEvent, QTransform
from PySide6.QtWidgets import QToolTip, QWidget

from fcptrainer.common.deal import Deal
from fcptrainer.kit import theme
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.widgets.layout import SPRING, column
from fcptrainer.table.felt import RAIL, Felt
from fcptrainer.table.flasher import WATCH, Flasher
from fcptrainer.table.flashes import EDGE, REACH, SLIVER, Angle, Flash
from fcptrainer.table.scene import Scene
from fcptrainer.table.table_painter import (
    HEIGHT,
    ScenePainter,
    exposed_places,
    meaning_at,
    moving_rows,
    width_of,
)

_MOVE_MS = 240
_EDGE_HINTS = {
    EDGE: "blank is an ace, a frame J, Q or K, spots 2 to 10",
    SLIVER: "a frame at the edge is a J, Q or K",
}


def _cue(flash: Flash) -> str:
    hints = [hint for fold, hint in _EDGE_HINTS.items() if fold in flash.folds]
    return ": ".join([WATCH, *hints[:1]])


class TableView(Felt):
    """Only shows: a movement never holds up the next scene, or any input."""

    def __init__(self, context: Context, controls: QWidget | None = None) -> None:
        super().__init__()
        self.setAccessibleName("Table")
        self.setMinimumSize(420, 200)
        self.scene: Scene | None = None
        self._context = context
        self._before: Scene | None = None
        self.flasher = Flasher(context, self, self._repaint_flash)
        self._controls = controls
        if self._controls:
            self.setLayout(column(self._controls, SPRING, margin=theme.MARGIN))
        self._move = QVariantAnimation(self)
        self._move.setStartValue(0.0)
        self._move.setEndValue(1.0)
        self._move.setDuration(_MOVE_MS)
        self._move.valueChanged.connect(self._repaint_cards)
        context.settings_changed.connect(self._repaint)

    def show_scene(self, scene: Scene, *, dealt: bool = False, still: bool = False) -> None:
        """Cards slide in if they were just `dealt`; otherwise those that differ turn over."""
        self._before, self.scene = None if dealt else self.scene, scene
        self.setAccessibleDescription(scene.description)
        self._move.stop()
        before = self._before
        is_same_wait = before and (before.dealer, before.known) == (scene.dealer, scene.known)
        if not is_same_wait or scene.stake is not None:
            self.flasher.stop()
        if self._context.settings.animate and not still and self.isVisible():
            self._move.start()
        self.update()

    def show_flash(self, deal: Deal) -> None:
        """After a scene in which its hole cards are face down. An answer, or a deal, ends it."""
        viewing, reads = deal.viewing, deal.seen[deal.game.up_cards :]
        if viewing.flash and reads:
            angle = Angle.at_random(random.Random())
            flash = Flash.of(reads, viewing.hole_kinds, viewing.style, angle)
            self.flasher.play(flash, viewing.flash)

    def freeze(self) -> None:
        """Stop any movement where it is, for a scene that is about to follow."""
        self.flasher.stop()
        self._move.stop()

    def sizeHint(self) -> QSize:
        return QSize(640, HEIGHT)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and self.scene is not None:
            point = self._to_pixels(self.scene).inverted()[0].map(QPointF(event.pos()))
            meaning = meaning_at(self.scene, point)
            QToolTip.showText(event.globalPos(), meaning and f"<p>{meaning}</p>", self)
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with self.flasher.frame() as draw_lifted, QPainter(self) as painter:
            painter.drawPixmap(0, 0, self.felt_picture())
            if self.scene is None:
                return
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            painter.setTransform(self._to_pixels(self.scene))
            moving = self._move.state() == QVariantAnimation.State.Running
            progress = self._move.currentValue() if moving else 1.0
            four_colour = self._context.settings.four_colour
            scene = self.scene
            if self.flasher.flash:
                scene = replace(
                    scene, dealer_hand=_cue(self.flasher.flash), winner="dealer"
                )  # so, in gold
            lifted = draw_lifted is not None
            ScenePainter(painter, scene, self._before, progress, four_colour, lifted).paint()
            if draw_lifted:
                draw_lifted(painter, exposed_places(scene))

    def _repaint(self) -> None:
        self.update()

    def _repaint_cards(self) -> None:
        if self.scene is not None:
            for row in moving_rows(self.scene, self._before):
                self.update(self._to_pixels(self.scene).mapRect(row).toAlignedRect())

    def _repaint_flash(self) -> None:
        if self.scene is not None:
            places = exposed_places(self.scene)
            reach = REACH * places[0].width()
            near = (places[0] | places[-1]).adjusted(-reach, -reach, reach, reach)
            self.update(self._to_pixels(self.scene).mapRect(near).toAlignedRect())

    def _to_pixels(self, scene: Scene) -> QTransform:
        top = self._controls.geometry().bottom() if self._controls else RAIL
        room = QRectF(self.rect()).adjusted(RAIL, top + theme.px(theme.SMALL), -RAIL, -RAIL - 2)
        scale = min(room.width() / width_of(scene), room.height() / HEIGHT)
        origin = QTransform.fromTranslate(room.center().x(), room.center().y() - scale * HEIGHT / 2)
        return origin.scale(scale, scale)
