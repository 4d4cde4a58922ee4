"""The table as a widget: the felt, the scale, and the short movements between scenes."""

from PySide6.QtCore import QRectF, QSize, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPixmap, QRadialGradient, QTransform
from PySide6.QtWidgets import QSizePolicy, QWidget

from fcptrainer.art.shapes import rounded
from fcptrainer.ui import theme
from fcptrainer.ui.services.context import Context
from fcptrainer.ui.views.scene import Scene
from fcptrainer.ui.views.table_painter import HEIGHT, ScenePainter, moving_rows, width_of
from fcptrainer.ui.widgets.layout import SPRING, column

_MOVE_MS = 240
_RAIL = 8


class TableView(QWidget):
    """Only shows: a movement never holds up the next scene, or any input."""

    def __init__(self, context: Context, controls: QWidget | None = None) -> None:
        super().__init__()
        self.setObjectName("felt")
        self.setAccessibleName("Table")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(420, 200)
        self.scene: Scene | None = None
        self._context = context
        self._before: Scene | None = None
        self._felt: tuple[object, QPixmap] = (None, QPixmap())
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
        if self._context.settings.animate and not still and self.isVisible():
            self._move.start()
        self.update()

    def freeze(self) -> None:
        """Stop any movement where it is, for a scene that is about to follow."""
        self._move.stop()

    def sizeHint(self) -> QSize:
        return QSize(640, HEIGHT)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._felt_picture())
            if self.scene is None:
                return
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            painter.setTransform(self._to_pixels(self.scene))
            moving = self._move.state() == QVariantAnimation.State.Running
            progress = self._move.currentValue() if moving else 1.0
            four_colour = self._context.settings.four_colour
            ScenePainter(painter, self.scene, self._before, progress, four_colour).paint()

    def _repaint(self) -> None:
        self.update()

    def _repaint_cards(self) -> None:
        if self.scene is not None:
            for row in moving_rows(self.scene, self._before):
                self.update(self._to_pixels(self.scene).mapRect(row).toAlignedRect())

    def _to_pixels(self, scene: Scene) -> QTransform:
        top = self._controls.geometry().bottom() if self._controls else _RAIL
        room = QRectF(self.rect()).adjusted(_RAIL, top + theme.TIGHT, -_RAIL, -_RAIL - 2)
        scale = min(room.width() / width_of(scene), room.height() / HEIGHT)
        origin = QTransform.fromTranslate(room.center().x(), room.center().y() - scale * HEIGHT / 2)
        return origin.scale(scale, scale)

    def _felt_picture(self) -> QPixmap:
        colour, ratio = theme.current().colour("felt"), self.devicePixelRatio()
        key = self.size(), colour, ratio
        if self._felt[0] != key:
            picture = QPixmap(self.size() * ratio)
            picture.setDevicePixelRatio(ratio)
            picture.fill(Qt.GlobalColor.transparent)
            whole = QRectF(self.rect())
            light = QRadialGradient(whole.center(), 0.65 * max(whole.width(), whole.height()))
            light.setColorAt(0, colour)
            light.setColorAt(1, colour.darker(175))
            cloth = rounded(whole.adjusted(_RAIL - 2, _RAIL - 2, 2 - _RAIL, 2 - _RAIL), 13)
            with QPainter(picture) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.fillPath(rounded(whole, 18), QColor("#3a2a1f"))
                painter.fillPath(cloth, light)
                painter.strokePath(cloth, QPen(QColor(230, 181, 74, 110), 1))
            self._felt = key, picture
        return self._felt[1]
