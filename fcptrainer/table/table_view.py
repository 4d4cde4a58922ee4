"""The table as a widget: the felt, and the short movements between scenes."""

import random
from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, QVariantAnimation
from PySide6.QtGui import QHelpEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QToolTip, QWidget

from fcpengine.reads import Read, ReadKind, read_of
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
        is_same_wait = self._before and _awaited(self._before) == _awaited(scene)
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
            board = tuple(read_of(card) for card in deal.ahead if card is not None)
            kinds = deal.sight.kinds[deal.game.up_cards :] + (ReadKind.CARD,) * len(board)
            flash = Flash.of(reads + board, kinds, viewing.style, angle)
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
            layout = self._lay_out(scene)
            lifted = _flashed_places(scene) if draw_lifted else ((), (), ())
            hands = map(self._in_motion, layout.hands, self._faces_before(), lifted)
            table = TablePainter(painter, self._context.settings.four_colour)
            print_on_felt(table, scene, layout)
            table.draw([*hands, *layout.others])
            if draw_lifted:
                draw_lifted(painter, _flashed_rects(scene, layout))

    def _lay_out(self, scene: Scene) -> SceneLayout:
        top = self._controls.geometry().bottom() if self._controls else RAIL
        room = QRectF(self.rect()).adjusted(RAIL, top + theme.px(theme.SMALL), -RAIL, -RAIL - 2)
        if self._last_layout is None or self._last_layout[:2] != (scene, room):
            self._last_layout = scene, room, lay_out_scene(scene, room)
        return self._last_layout[2]

    def _faces_before(self) -> Sequence[Faces | None]:
        """For each of a layout's `hands`."""
        before = self._before
        return (before.dealer, before.player, before.board) if before else (None, None, None)

    def _in_motion(self, placed: Placed, before: Faces | None, lifted: Sequence[int]) -> Placed:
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
        for placed, before in zip(self._lay_out(scene).hands, self._faces_before(), strict=False):
            if before != tuple(slot.face for slot in placed.zone.slots):
                path = placed.cards | placed.cards.translated(QPointF(*_SLIDE) * placed.card)
                self.repaint_round(path, overhang(placed.card) + 1)

    def _repaint_flash(self) -> None:
        if self.scene is not None:
            layout = self._lay_out(self.scene)
            for card in _flashed_rects(self.scene, layout):
                self.repaint_round(card, REACH * layout.dealer.card)


def _awaited(scene: Scene) -> object:
    """While this stays the same, a flash that is under way goes on."""
    return scene.dealer, scene.known, scene.board


def _flashed_places(scene: Scene) -> tuple[Sequence[int], ...]:
    """For each of a layout's `hands`."""
    return scene.exposed, (), () if scene.flashed is None else (scene.flashed,)


def _flashed_rects(scene: Scene, layout: SceneLayout) -> list[QRectF]:
    hands = zip(layout.hands, _flashed_places(scene), strict=False)
    return [placed.slot(place) for placed, places in hands for place in places]


def _unturned(slot: Slot, face: Read | None) -> Slot:
    """The side that shows until the card is half turned."""
    return Slot(face, slot.mark & (Mark.EXPOSED | Mark.MATTERS)) if face else Slot()
