"""The cloth and rail that cards are shown on."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap, QRadialGradient
from PySide6.QtWidgets import QSizePolicy, QWidget

from fcptrainer.kit import theme
from fcptrainer.kit.shapes import rounded

RAIL = 8


def draw_cloth(painter: QPainter, area: QRectF) -> None:
    """Felt with no rail, for a picture that lies inside a panel."""
    color = theme.current().color("felt")
    light = QRadialGradient(QPointF(area.center().x(), area.height() / 3), area.width() * 0.7)
    light.setColorAt(0, color)
    light.setColorAt(1, color.darker(150))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.fillPath(rounded(area, 10), light)


class Felt(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("felt")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._felt: tuple[object, QPixmap] = (None, QPixmap())

    def repaint_round(self, area: QRectF, reach: float) -> None:
        """Only that area, and so many pixels round it, which keeps a movement's frames cheap."""
        self.update(area.adjusted(-reach, -reach, reach, reach).toAlignedRect())

    def felt_picture(self) -> QPixmap:
        color, ratio = theme.current().color("felt"), self.devicePixelRatio()
        key = self.size(), color, ratio
        if self._felt[0] != key:
            picture = QPixmap(self.size() * ratio)
            picture.setDevicePixelRatio(ratio)
            picture.fill(Qt.GlobalColor.transparent)
            whole = QRectF(self.rect())
            light = QRadialGradient(whole.center(), 0.65 * max(whole.width(), whole.height()))
            light.setColorAt(0, color)
            light.setColorAt(1, color.darker(175))
            cloth = rounded(whole.adjusted(RAIL - 2, RAIL - 2, 2 - RAIL, 2 - RAIL), 13)
            with QPainter(picture) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.fillPath(rounded(whole, 18), QColor("#3a2a1f"))
                painter.fillPath(cloth, light)
                painter.strokePath(cloth, QPen(QColor(230, 181, 74, 110), 1))
            self._felt = key, picture
        return self._felt[1]
