"""Finds what does not fit: anything in a window that a person could not read or reach."""

from itertools import combinations

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QComboBox,
    QLabel,
    QLineEdit,
    QListView,
    QScrollArea,
    QStyle,
    QStyleOptionComboBox,
    QTabBar,
    QTableView,
    QWidget,
)

from fcptrainer.kit.widgets.toast import Toast
from fcptrainer.surveillance.ui.opening.sheet import SheetPreview

SCREEN = QSize(1000, 540)  # what a 1366×768 laptop at 125% leaves for a window
_ROLE = Qt.ItemDataRole
_PLAIN_CASE_COLUMNS = 10
_LEAST_ROWS = 3
_PADDING = 6  # of a heading


def misfits(window, screen=SCREEN):
    """Each fault as (its kind, what has it). A squeeze is blamed on the innermost widget."""
    found = [(test, part) for part in _parts(window) for test in _TESTS if test(part)]
    outer = {part.parent() for _, part in found}
    named = [
        (test.__name__, name_of(part))
        for test, part in found
        if not (test is squeezed and part in outer)
    ]
    needs = window.size().expandedTo(window.minimumSizeHint())
    if needs.boundedTo(screen) != needs:
        named.append(("too_large", name_of(window)))
    return named


def name_of(widget):
    words = widget.text() if isinstance(widget, QLabel) else widget.accessibleName()
    inside = (label.text() for label in widget.findChildren(QLabel) if label.isVisible())
    return f"{type(widget).__name__} {words or next(inside, '')}"[:70].strip()


def _children(widget):
    for child in widget.children():
        shown = isinstance(child, QWidget) and child.isVisible() and not child.isWindow()
        if shown and not isinstance(child, Toast):  # which floats over the page
            yield child


def _parts(widget):
    """Every widget that shows, but not Qt's own parts of one."""
    for child in _children(widget):
        yield child
        if isinstance(child, QScrollArea):
            yield from _parts(child.widget())
        elif not isinstance(child, QAbstractScrollArea | QComboBox | QTabBar):
            yield from _parts(child)


def scrolls_sideways(widget):
    return isinstance(widget, QScrollArea) and widget.widget().width() > widget.viewport().width()


def sticks_out(widget):
    """Of its parent. No widget is cut by a further ancestor unless one between them is."""
    return not widget.size().isEmpty() and not widget.parent().rect().contains(widget.geometry())


def overlaps(widget):
    if widget.layout() is None or isinstance(widget, QAbstractScrollArea):
        return False
    places = (child.geometry() for child in _children(widget))
    return any(one.intersects(other) for one, other in combinations(places, 2))


def squeezed(widget):
    """Below the size that it was given as its least, or else that it asks for."""
    if isinstance(widget, QLabel | QAbstractButton):  # their words are measured instead
        return False
    given, hint = widget.minimumSize(), widget.minimumSizeHint()
    if widget.layout() is not None:
        given = given.expandedTo(hint)
    width, height = given.width() or hint.width(), given.height() or hint.height()
    return widget.width() < width or widget.height() < height


def cut_words(widget):
    if not (isinstance(widget, QLabel | QAbstractButton) and widget.text()):
        return False
    if isinstance(widget, QLabel) and widget.wordWrap():
        longest = max(map(widget.fontMetrics().horizontalAdvance, widget.text().split()), default=0)
        return longest > widget.width() or widget.heightForWidth(widget.width()) > widget.height()
    needs = widget.sizeHint()
    is_nav = widget.property("role") == "nav" and not widget.property("stacked")
    if is_nav and widget.isChecked():  # the style sheet makes it bold, which Qt does not measure
        bold = widget.font()
        bold.setBold(True)
        needs += QSize(_advance(bold, widget.text()) - _advance(widget.font(), widget.text()), 0)
    return needs.width() > widget.width() or needs.height() > widget.height()


def _advance(font, text):
    return QFontMetrics(font).horizontalAdvance(text)


def cut_field(widget):
    if isinstance(widget, QLineEdit):
        words = widget.displayText() or widget.placeholderText()
        frame = widget.sizeHint().width() - _advance(widget.font(), "x" * 17)
        return _advance(widget.font(), words) > widget.width() - frame
    if not isinstance(widget, QComboBox):
        return False
    widget.initStyleOption(option := QStyleOptionComboBox())
    control, part = QStyle.ComplexControl.CC_ComboBox, QStyle.SubControl.SC_ComboBoxEditField
    room = widget.style().subControlRect(control, option, part, widget).width()
    texts = [widget.currentText(), *map(widget.itemText, range(widget.count()))]
    return any(_advance(widget.font(), text) > room for text in texts)


def cut_tabs(widget):
    return isinstance(widget, QTabBar) and widget.sizeHint().width() > widget.width()


def _shown_columns(table):
    return [each for each in range(table.model().columnCount()) if not table.isColumnHidden(each)]


def cut_cells(widget):
    """A cell may be cut short only if pointing at it shows the whole."""
    if not isinstance(widget, QTableView | QListView):
        return False
    model, table = widget.model(), isinstance(widget, QTableView)
    for column in _shown_columns(widget) if table else [0]:
        for row in range(min(model.rowCount(), 12)):
            index = model.index(row, column)
            room = widget.columnWidth(column) if table else widget.viewport().width()
            if widget.sizeHintForIndex(index).width() > room and not index.data(_ROLE.ToolTipRole):
                return True
    return False


def cut_headings(widget):
    if not isinstance(widget, QTableView) or widget.horizontalHeader().isHidden():
        return False
    model, across = widget.model(), Qt.Orientation.Horizontal
    for column in _shown_columns(widget):
        font = model.headerData(column, across, _ROLE.FontRole) or widget.font()
        lines = str(model.headerData(column, across)).splitlines()
        if any(_advance(font, line) + _PADDING > widget.columnWidth(column) for line in lines):
            return True
    return False


def hides_columns(widget):
    """A case's grid with its money columns is a spreadsheet, as a file's is, and may scroll."""
    if isinstance(widget, SheetPreview):
        return False
    if not isinstance(widget, QTableView) or len(_shown_columns(widget)) > _PLAIN_CASE_COLUMNS:
        return False
    return widget.horizontalHeader().length() > widget.viewport().width()


def shows_too_few_rows(widget):
    if not isinstance(widget, QTableView):
        return False
    rows = min(widget.model().rowCount(), _LEAST_ROWS)
    return widget.viewport().height() < rows * widget.rowHeight(0)


_TESTS = (
    scrolls_sideways,
    sticks_out,
    overlaps,
    squeezed,
    cut_words,
    cut_field,
    cut_tabs,
    cut_cells,
    cut_headings,
    hides_columns,
    shows_too_few_rows,
)
