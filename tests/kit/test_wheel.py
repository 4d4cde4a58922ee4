"""The wheel scrolls pages and open lists, and changes no control."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QScrollArea

from fcptrainer.kit.page import Page, Tab, Tabs
from fcptrainer.kit.widgets.fields import Choice, TextField
from fcptrainer.kit.widgets.layout import column, holder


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


def tabs():
    pages = Tabs({name: Tab(name, Page) for name in "abc"})
    return pages.tabBar(), pages.currentIndex


def long_page(qtbot, control):
    typing, tall = QLineEdit(), holder(column())
    tall.setMinimumHeight(3000)
    qtbot.addWidget(page := QScrollArea(widgetResizable=True))
    page.setWidget(holder(column(typing, control.parentWidget() or control, tall)))
    with qtbot.waitActive(page):
        page.show()
    typing.setFocus()
    return page, typing


@pytest.mark.parametrize("make", [drop_down, presets, tabs])
def test_the_page_scrolls_and_the_control_takes_neither_a_change_nor_the_keyboard(qtbot, make):
    control, value = make()
    (page, typing), before = long_page(qtbot, control), value()
    turn_wheel_over(control)
    assert (value(), typing.hasFocus()) == (before, True)
    assert page.verticalScrollBar().value() > 0


def test_an_open_list_still_scrolls(qtbot):
    choice, _ = drop_down()
    choice.setStyleSheet("combobox-popup: 0")  # so that the list is shorter than its contents
    _page = long_page(qtbot, choice)
    choice.showPopup()
    turn_wheel_over(choice.view())
    assert choice.view().verticalScrollBar().value() > 0
    choice.hidePopup()
