"""What the course and the lessons on leaks share: a list of lessons, and the words under them."""

from collections.abc import Mapping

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
from fcptrainer.kit.theme import GAP, MARGIN, SMALL, px
from fcptrainer.kit.widgets.cramped import is_cramped, when_cramped
from fcptrainer.kit.widgets.fitted import FittedParagraph
from fcptrainer.kit.widgets.labels import Mark, label
from fcptrainer.kit.widgets.layout import SPRING, Panel, row
from fcptrainer.kit.widgets.sheet_table import Index
from fcptrainer.kit.widgets.zoom import keep_width, when_zoomed
from fcptrainer.staff.ui.parts import DISC, Meter, draw_disc

_ABOUT, _PASSED = Qt.ItemDataRole.UserRole, Qt.ItemDataRole.UserRole + 1
_LEAST_ROW, _TWO_LINE_ROW, _TALLEST_ROW = 28, 46, 88
_TEACHING_TEXT = 19


class LessonList(QListWidget):
    """Its rows share its height. Where they are tall enough, each says what it is about."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Lessons")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setItemDelegate(_LessonRows(self))

    def add_lessons(self, about: Mapping[str, str]) -> None:
        for title, words in about.items():
            QListWidgetItem(title, self).setData(_ABOUT, words)

    def set_passed(self, place: int, passed: bool) -> None:
        self.item(place).setData(_PASSED, passed)
        self.item(place).setData(Qt.ItemDataRole.AccessibleDescriptionRole, "Passed" * passed)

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
        colour, box = theme.current().colour, QRectF(option.rect).adjusted(1, 1, -1, -1)
        is_open = bool(option.state & QStyle.StateFlag.State_Selected)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if is_open:
            painter.fillPath(rounded(box, SMALL), colour("accent_wash"))
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.strokePath(rounded(box, SMALL), QPen(colour("accent"), 1))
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
            painter.setPen(colour(ink))
            cut = painter.fontMetrics().elidedText(
                words, Qt.TextElideMode.ElideRight, int(box.width())
            )
            painter.drawText(box.translated(0, px(drop)), LEFT, cut)
        painter.restore()


class Words(Panel):
    """What a lesson says. Its height is fixed, so that the picture above it stays put."""

    def __init__(self, least_height: int, height: int) -> None:
        super().__init__()
        self._heights = least_height, height
        self._title, self._mark, self._aside = label(role="headline"), Mark(), label()
        self._text, self.meter = FittedParagraph(largest=_TEACHING_TEXT), Meter()
        keep_width(self.meter, 72)
        self.body.addLayout(row(self._mark, self._title, SPRING, self._aside, self.meter))
        self.body.addWidget(self._text, 1)
        when_cramped(self, lambda _: self._fit())
        when_zoomed(self, self._fit)

    def say(self, title: str, text: str, aside: str = "", mark: str = "") -> None:
        self._title.setText(title)
        self._mark.set_kind(mark)
        self._aside.setText(aside)
        self._text.show_text(text)

    def _fit(self) -> None:
        cramped, (least, usual) = is_cramped(self), self._heights
        margin = px(GAP if cramped else MARGIN)
        self.body.setContentsMargins(margin, margin, margin, px(GAP))
        self._text.set_largest(16 if cramped else _TEACHING_TEXT)
        self.setFixedHeight(px(least if cramped else usual))
