"""Rows, columns and panels, written as nested calls that look like the result."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QFormLayout,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLayout,
    QScrollArea,
    QSizePolicy,
    QStackedWidget,
    QVBoxLayout,
    QWidget,
)

from fcptrainer.kit.theme import GAP, SIDE, SMALL
from fcptrainer.kit.widgets.zoom import keep_spacing, keep_width

SPRING = None  # takes up whatever room is left
Part = QWidget | QLayout
Item = Part | tuple[Part, int] | None  # a pair gives the part's share of spare room


def row(*items: Item, gap: int = SMALL, margin: int = 0) -> QBoxLayout:
    return _fill(QHBoxLayout(), items, gap, margin)


def column(*items: Item, gap: int = SMALL, margin: int = 0) -> QBoxLayout:
    return _fill(QVBoxLayout(), items, gap, margin)


def _fill(box: QBoxLayout, items: tuple[Item, ...], gap: int, margin: int) -> QBoxLayout:
    keep_spacing(box, gap, margin)
    for item in items:
        part, stretch = item if isinstance(item, tuple) else (item, 0)
        if part is None:
            box.addStretch(1)
        elif isinstance(part, QLayout):
            box.addLayout(part, stretch)
        else:
            box.addWidget(part, stretch)
    return box


def grid(*widgets: QWidget, columns: int) -> QGridLayout:
    """Cells of equal size, filled row by row."""
    layout = QGridLayout()
    keep_spacing(layout, GAP, 0)
    for place, widget in enumerate(widgets):
        layout.addWidget(widget, *divmod(place, columns))
        layout.setColumnStretch(place % columns, 1)
        layout.setRowStretch(place // columns, 1)
    return layout


def holder(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def stack(*pages: QWidget) -> QStackedWidget:
    """Shows one at a time. A bare QStackedLayout would flash its first page up as a window."""
    widget = QStackedWidget()
    for page in pages:
        widget.addWidget(page)
    return widget


def show_alone(pages: QStackedWidget, page: QWidget) -> None:
    """The other pages then ask for no room."""
    for each in filter(None, map(pages.widget, range(pages.count()))):
        policy = QSizePolicy.Policy.Preferred if each is page else QSizePolicy.Policy.Ignored
        each.setSizePolicy(policy, policy)
    pages.setCurrentWidget(page)


def form(fields: Mapping[str, QWidget]) -> QFormLayout:
    """Labeled fields. Each label is also its field's accessible name.

    A field that is too wide to stand beside its label goes under it.
    """
    layout = QFormLayout()
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setHorizontalSpacing(0)  # which Qt leaves out when it decides whether a field fits
    layout.setVerticalSpacing(SMALL)
    layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    layout.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
    for name, field in fields.items():
        (field.focusProxy() or field).setAccessibleName(name)
        field.setAccessibleName(name)
        layout.addRow(name, field)
        layout.labelForField(field).setContentsMargins(0, 0, GAP, 0)
    return layout


class Panel(QFrame):
    """A raised surface holding a column."""

    def __init__(self, *items: Item, gap: int = SMALL) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self.body = column(*items, gap=gap, margin=GAP)
        self.setLayout(self.body)


class SidePanel(Panel):
    def __init__(self, *items: Item, gap: int = SMALL) -> None:
        super().__init__(*items, gap=gap)
        keep_width(self, SIDE)


def scrolling(layout: QLayout) -> QScrollArea:
    """Scrolls up and down when the window is too short for its contents."""
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    content = holder(layout)
    area.setWidget(content)
    content.setAutoFillBackground(False)
    area.viewport().setAutoFillBackground(False)
    return area


def reading(name: str, layout: QLayout) -> QScrollArea:
    """Scrolling text. It has no control for Tab to bring into view, so it takes the keys itself."""
    area = scrolling(layout)
    area.setAccessibleName(name)
    area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return area


def scroll_to(widget: QWidget) -> None:
    area = widget.parentWidget()
    while area is not None:
        if isinstance(area, QScrollArea):
            area.ensureWidgetVisible(widget)
        area = area.parentWidget()


class Box(QWidget):
    """Gives its content all its room, and asks for none.

    Showing a widget lays out every ancestor afresh, up to one that has no layout, as this has not.
    """

    def __init__(self, content: QWidget) -> None:
        super().__init__()
        self._content = content
        content.setParent(self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._content.resize(event.size())


class Slot(QWidget):
    """A place whose contents are replaced whole."""

    def __init__(self) -> None:
        super().__init__()
        self._box = column()
        self.setLayout(self._box)
        self.content: QWidget | None = None

    def fill(self, content: Part) -> None:
        if self.content is not None:
            self.content.hide()
            self.content.deleteLater()
        self.content = holder(content) if isinstance(content, QLayout) else content
        self._box.addWidget(self.content)
        self.content.show()
