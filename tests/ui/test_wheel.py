"""The wheel scrolls pages and open lists, and changes no control."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QScrollArea, QSlider, QSpinBox, QTabBar

from fcptrainer.ui.widgets.fields import Choice, TextField
from fcptrainer.ui.widgets.layout import column, holder
from fcptrainer.ui.widgets.wheel import WheelGuard
from tests.support import python


def turn_wheel_over(widget):
    window = widget.window()
    spot = widget.mapTo(window, widget.rect().center())
    QTest.wheelEvent(window.windowHandle(), spot, QPoint(0, -120))
    QApplication.processEvents()


def drop_down():
    choice = Choice({number: str(number) for number in range(50)})
    return choice, choice.currentIndex


def presets():
    field = TextField(str, "a", "abc")
    return field, field.edit.text


def spin_box():
    box = QSpinBox(value=5)
    return box, box.value


def slider():
    bar = QSlider(Qt.Orientation.Horizontal, value=50)
    return bar, bar.value


def tab_bar():
    bar = QTabBar()
    for name in "abc":
        bar.addTab(name)
    return bar, bar.currentIndex


def long_page(qtbot, control):
    typing, tall = QLineEdit(), holder(column())
    tall.setMinimumHeight(3000)
    qtbot.addWidget(page := QScrollArea(widgetResizable=True))
    page.setWidget(holder(column(typing, control, tall)))
    WheelGuard(page)
    with qtbot.waitActive(page):
        page.show()
    typing.setFocus()
    return page, typing


@pytest.mark.parametrize("make", [drop_down, presets, spin_box, slider, tab_bar])
def test_the_page_scrolls_and_the_control_takes_neither_a_change_nor_the_keyboard(qtbot, make):
    control, value = make()
    (page, typing), before = long_page(qtbot, control), value()
    turn_wheel_over(control)
    assert (value(), typing.hasFocus()) == (before, True)
    assert page.verticalScrollBar().value() > 0


def test_an_open_list_still_scrolls(qtbot):
    choice, _ = drop_down()
    choice.setStyleSheet("combobox-popup: 0")  # so that the list is shorter than its contents
    page, _ = long_page(qtbot, choice)
    choice.showPopup()
    popup = choice.view().window()
    popup.windowHandle().installEventFilter(page.findChild(WheelGuard))
    turn_wheel_over(choice.view())
    assert choice.view().verticalScrollBar().value() > 0
    choice.hidePopup()


def test_the_program_is_guarded():
    code = """
from fcptrainer.ui import app
print(len(app.create_application().findChildren(app.WheelGuard)))
"""
    assert python(code).communicate()[0] == "1\n"
