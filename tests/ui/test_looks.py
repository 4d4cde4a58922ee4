"""Every sight of the tour fits a 1280×720 screen, and its controls have names."""

from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QLineEdit, QTableView, QWidget

from tests.ui.tour import tour


def is_clipped(widget):
    if isinstance(widget, QLabel) and widget.wordWrap():
        return widget.heightForWidth(widget.width()) > widget.height()
    words = isinstance(widget, QLabel | QAbstractButton) and widget.text()
    return bool(words) and widget.sizeHint().width() > widget.width()


def is_nameless(widget):
    if isinstance(widget, QAbstractButton):
        return not (widget.text() or widget.accessibleName() or is_part(widget))
    named = isinstance(widget, QComboBox | QLineEdit | QTableView)
    return named and not (widget.accessibleName() or is_part(widget))


def is_part(widget):
    return isinstance(widget.parent(), QComboBox | QTableView)


def test_the_tour(start):
    user, faults = start(seed=3, animate=False), set()
    for sight in tour(user, hands=10):
        user.qtbot.wait(5)
        front = user.front
        assert front.width() <= 1280, sight
        assert front.height() <= 690, sight
        for widget in front.findChildren(QWidget):
            if widget.isVisible() and (is_clipped(widget) or is_nameless(widget)):
                faults.add((sight, getattr(widget, "text", widget.__repr__)()))
    assert sorted(faults) == []
