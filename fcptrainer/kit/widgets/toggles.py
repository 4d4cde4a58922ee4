"""Choices that are all in view: check boxes and segments."""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QButtonGroup, QCheckBox, QWidget

from fcptrainer.kit import theme
from fcptrainer.kit.widgets.buttons import Button
from fcptrainer.kit.widgets.layout import row

Value = TypeVar("Value")


_TAB = Qt.FocusPolicy.TabFocus
_ARROWS: dict[int, int] = {
    **dict.fromkeys((Qt.Key.Key_Left, Qt.Key.Key_Up), -1),
    **dict.fromkeys((Qt.Key.Key_Right, Qt.Key.Key_Down), 1),
}


def check_box(text: str, checked: bool, toggled: Callable[[bool], object]) -> QCheckBox:
    box = QCheckBox(text)
    box.setChecked(checked)
    box.toggled.connect(toggled)
    return box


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
            button.installEventFilter(self)
            self._group.addButton(button)
        self._group.buttonClicked.connect(self._take_tab_stop)
        self._group.buttonClicked.connect(self.chosen)
        self.setLayout(row(*self.buttons.values(), gap=theme.TIGHT))
        self.set_value(value)

    @property
    def value(self) -> Value:
        return next(key for key, button in self.buttons.items() if button.isChecked())

    @property
    def is_chosen(self) -> bool:
        return self._group.checkedButton() is not None

    def set_value(self, value: Value) -> None:
        """A value that is not among the choices turns them all off."""
        self._group.setExclusive(False)
        for key, button in self.buttons.items():
            button.setChecked(key == value)
        self._group.setExclusive(True)
        self._take_tab_stop()

    def step(self, by: int) -> None:
        buttons = list(self.buttons.values())
        place = by + next((n for n, each in enumerate(buttons) if each.isChecked()), -1)
        if 0 <= place < len(buttons):
            buttons[place].click()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Qt's own arrow keys would move the choice and tell no one."""
        if not isinstance(event, QKeyEvent) or event.key() not in _ARROWS:
            return False
        if event.type() == QEvent.Type.KeyPress:
            self.step(_ARROWS[event.key()])
        return True

    def _take_tab_stop(self) -> None:
        """Tab stops once, on the one that is on."""
        stop = self._group.checkedButton() or next(iter(self.buttons.values()))
        for button in self.buttons.values():
            if button.hasFocus():
                stop.setFocus()
            button.setFocusPolicy(_TAB if button is stop else Qt.FocusPolicy.NoFocus)
