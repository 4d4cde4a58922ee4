"""Choices that are all in view: check boxes and segments."""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from PySide6.QtCore import Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QButtonGroup, QCheckBox, QWidget

from fcptrainer.ui import theme
from fcptrainer.ui.widgets.buttons import Button
from fcptrainer.ui.widgets.labels import paragraph
from fcptrainer.ui.widgets.layout import column, row

Value = TypeVar("Value")


def check_box(text: str, checked: bool, toggled: Callable[[bool], object]) -> QCheckBox:
    box = QCheckBox(text)
    box.setChecked(checked)
    box.toggled.connect(toggled)
    return box


class Question(QWidget):
    """A check box whose words are long enough to wrap."""

    def __init__(self, text: str, answered: Callable[[bool], object]) -> None:
        super().__init__()
        self.box = QCheckBox()
        self.box.setAccessibleName(text)
        self.box.clicked.connect(lambda: answered(self.box.isChecked()))
        self.setLayout(row(column(self.box, None), (paragraph(text), 1), gap=0))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.box.click()


class Segments(QWidget, Generic[Value]):
    """A few choices side by side, one of them on."""

    chosen = Signal()

    def __init__(self, name: str, choices: Mapping[Value, str], value: Value) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self._group = QButtonGroup(self)
        self.buttons = {key: Button(text, role="segment") for key, text in choices.items()}
        for button in self.buttons.values():
            button.setCheckable(True)
            button.setAccessibleName(f"{name}: {button.text()}")
            self._group.addButton(button)
        self._group.buttonClicked.connect(self.chosen)
        self.setLayout(row(*self.buttons.values(), gap=theme.TIGHT))
        self.set_value(value)

    @property
    def value(self) -> Value:
        return next(key for key, button in self.buttons.items() if button.isChecked())

    def set_value(self, value: Value) -> None:
        """A value that is not among the choices turns them all off."""
        self._group.setExclusive(False)
        for key, button in self.buttons.items():
            button.setChecked(key == value)
        self._group.setExclusive(True)
