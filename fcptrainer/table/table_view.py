"""The table as a widget: the felt, and the short movements between scenes."""

import random
from dataclasses import replace

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, QVariantAnimation
from PySide6.QtGui import QHelpEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QToolTip, QWidget

from fcpengine.reads import Read
from fcptrainer.common.deal import Deal
from fcptrainer.kit import theme
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.widgets.layout import SPRING, column
from fcptrainer.table.felt import RAIL, Felt
from fcptrainer.table.flasher import WATCH, Flasher
from fcptrainer.table.flashes import EDGE, REACH, SLIVER, Angle, Flash
from fcptrainer.table.layout import Placed
from fcptrainer.table.painter import TablePainter, overhang
from fcptrainer.table.scene import Faces, Scene
from fcptrainer.table.scene_zones import SceneLayout, lay_out_scene, meaning_at, print_on_felt
from fcptrainer.table.zones import Mark, Slot

_MOVE_MS = 240
_SLIDE = 0.465, -0.21  # in card widths: a dealt card comes from the right, and above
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
        self._last_layout: tuple[Scene, QRectF, SceneLayout] | None = None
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
            flash = Flash.of(reads, deal.sight.kinds[deal.game.up_cards :], viewing.style, angle)
            self.flasher.play(flash, viewing.flash)

    def freeze(self) -> None:
        """Stop any movement where it is, for a scene that is about to follow."""
        self.flasher.stop()
        self._move.stop()

    def sizeHint(self) -> QSize:
        return QSize(640, 398)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and self.scene is not None:
            meaning = meaning_at(self.scene, self._lay_out(self.scene), QPointF(event.pos()))
            QToolTip.showText(event.globalPos(), meaning and f"<p>{meaning}</p>", self)
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with self.flasher.frame() as draw_lifted, QPainter(self) as painter:
            painter.drawPixmap(0, 0, self.felt_picture())
            if (scene := self.scene) is None:
                return
            if self.flasher.flash:  # the cue takes the place of a winning hand's name, in gold
                scene = replace(scene, dealer_hand=_cue(self.flasher.flash), winner="dealer")
            layout, before = self._lay_out(scene), self._before
            lifted = scene.exposed if draw_lifted else range(0)
            dealer = self._in_motion(layout.dealer, before.dealer if before else None, lifted)
            player = self._in_motion(layout.player, before.player if before else None, range(0))
            table = TablePainter(painter, self._context.settings.four_colour)
            print_on_felt(table, scene, layout)
            table.draw([dealer, player, *layout.others])
            if draw_lifted:
                draw_lifted(painter, [dealer.slot(place) for place in lifted])

    def _lay_out(self, scene: Scene) -> SceneLayout:
        top = self._controls.geometry().bottom() if self._controls else RAIL
        room = QRectF(self.rect()).adjusted(RAIL, top + theme.px(theme.SMALL), -RAIL, -RAIL - 2)
        if self._last_layout is None or self._last_layout[:2] != (scene, room):
            self._last_layout = scene, room, lay_out_scene(scene, room)
        return self._last_layout[2]

    def _in_motion(self, placed: Placed, before: Faces | None, lifted: range) -> Placed:
        """As this frame has it. With no `before`, its cards are being dealt."""
        slots = list(placed.zone.slots)
        if self._move.state() == QVariantAnimation.State.Running:
            for place, slot in enumerate(slots):
                step = min(1.0, max(0.0, 1.5 * self._move.currentValue() - 0.1 * place))
                if before is None:
                    away = (1 - step) ** 2
                    shift = _SLIDE[0] * away, _SLIDE[1] * away
                    slots[place] = slot._replace(opacity=step, shift=shift)
                elif before[place] != slot.face:
                    shown = slot if step >= 0.5 else _unturned(slot, before[place])
                    slots[place] = shown._replace(breadth=abs(2 * step - 1))
        for place in lifted:
            slots[place] = Slot(opacity=0)
        return placed._replace(zone=replace(placed.zone, slots=slots))

    def _repaint(self) -> None:
        self.update()

    def _repaint_cards(self) -> None:
        if (scene := self.scene) is None:
            return
        layout, before = self._lay_out(scene), self._before
        for placed, has_changed in (
            (layout.dealer, before is None or before.dealer != scene.dealer),
            (layout.player, before is None or before.player != scene.player),
        ):
            if has_changed:
                path = placed.cards | placed.cards.translated(QPointF(*_SLIDE) * placed.card)
                self.repaint_round(path, overhang(placed.card) + 1)

    def _repaint_flash(self) -> None:
        if self.scene is not None:
            dealer, exposed = self._lay_out(self.scene).dealer, self.scene.exposed
            cards = dealer.slot(exposed[0]) | dealer.slot(exposed[-1])
            self.repaint_round(cards, REACH * dealer.card)


def _unturned(slot: Slot, face: Read | None) -> Slot:
    """The side that shows until the card is half turned."""
    return Slot(face, slot.mark & (Mark.EXPOSED | Mark.MATTERS)) if face else Slot()
