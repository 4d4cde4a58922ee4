"""The list of lessons down the side of the course, and of See the leak."""

from collections.abc import Iterable

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPen
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from fcptrainer.kit import theme
from fcptrainer.kit.shapes import LEFT, rounded
from fcptrainer.kit.theme import SMALL, px
from fcptrainer.kit.widgets.cramped import is_cramped
from fcptrainer.kit.widgets.sheet_table import Index
from fcptrainer.staff.ui.parts import DISC, draw_disc

_ABOUT, _PASSED = Qt.ItemDataRole.UserRole, Qt.ItemDataRole.UserRole + 1
_LEAST_ROW, _TWO_LINE_ROW, _TALLEST_ROW = 28, 46, 88


class LessonList(QListWidget):
    """Its rows share its height. Where they are tall enough, each says what it is about."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Lessons")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setItemDelegate(_LessonRows(self))

    def add_lessons(self, lessons: Iterable[tuple[str, str]]) -> None:
        """Each is a title, and what the lesson is about."""
        for title, words in lessons:
            QListWidgetItem(title, self).setData(_ABOUT, words)

    def set_passed(self, place: int, passed: bool) -> None:
        self.item(place).setData(_PASSED, passed)
        described = "Passed" if passed else ""
        self.item(place).setData(Qt.ItemDataRole.AccessibleDescriptionRole, described)

    def updateGeometries(self) -> None:
        share = self.height() // max(self.count(), 1)
        size = QSize(self.viewport().width(), min(max(share, px(_LEAST_ROW)), px(_TALLEST_ROW)))
        if size != self.gridSize():
            self.setGridSize(size)
        super().updateGeometries()


class _LessonRows(QStyledItemDelegate):
    def __init__(self, lessons: LessonList) -> None:
        super().__init__(lessons)
        self._lessons = lessons

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._lessons.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        color, box = theme.current().color, QRectF(option.rect).adjusted(1, 1, -1, -1)
        is_open = bool(option.state & QStyle.StateFlag.State_Selected)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if is_open:
            painter.fillPath(rounded(box, SMALL), color("accent_wash"))
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.strokePath(rounded(box, SMALL), QPen(color("accent"), 1))
        disc = QRectF(0, 0, px(DISC), px(DISC))
        disc.moveCenter(QPointF(box.left() + px(SMALL + DISC / 2), box.center().y()))
        if index.data(_PASSED):
            theme.icon("right", "good").paint(painter, disc.toRect())
        else:
            draw_disc(painter, disc.center(), index.row() + 1, lit=is_open)
        box.setLeft(disc.right() + px(SMALL))
        lines = [(index.data(), 14, "text", 0)]
        if box.height() >= px(_TWO_LINE_ROW) and not is_cramped(self._lessons):
            lines = [(index.data(), 14, "text", -9), (index.data(_ABOUT), 12, "muted", 10)]
        for words, size, ink, drop in lines:
            painter.setFont(theme.lettering(size))
            painter.setPen(color(ink))
            cut = painter.fontMetrics().elidedText(
                words, Qt.TextElideMode.ElideRight, int(box.width())
            )
            painter.drawText(box.translated(0, px(drop)), LEFT, cut)
        painter.restore()
