"""Labels and buttons in the window's own styles."""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QAction, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QButtonGroup, QCheckBox, QLabel, QMenu, QPushButton, QWidget

from fcptrainer.ui import theme
from fcptrainer.ui.widgets.layout import column, row

Value = TypeVar("Value")


def label(text: str = "", role: str = "", wrap: bool = False) -> QLabel:
    """Always plain text, so that a name like `<b>x` is shown as it was typed."""
    result = QLabel()
    result.setTextFormat(Qt.TextFormat.PlainText)
    result.setText(text)
    result.setProperty("role", role)
    result.setWordWrap(wrap)
    return result


def paragraph(text: str = "", role: str = "") -> QLabel:
    result = label(text, role, wrap=True)
    result.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
    return result


class Button(QPushButton):
    """A click does not take the keyboard from the page, so Space goes on meaning "deal"."""

    def __init__(
        self,
        text: str,
        clicked: Callable[[], object] | None = None,
        role: str = "",
        icon: str = "",
    ) -> None:
        super().__init__()
        self._icon_name = icon
        self.set_label(text)
        self.setProperty("role", role)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAutoDefault(False)
        self.setIconSize(QSize(20, 20))
        self._colour_icon()
        if clicked is not None:
            self.clicked.connect(lambda: clicked())

    def set_label(self, text: str) -> None:
        self.setAccessibleName(text)
        self.setText((" " if self._icon_name else "") + text.replace("&", "&&"))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:
            self._colour_icon()
        super().changeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()

    def _colour_icon(self) -> None:
        if self._icon_name:
            self.setIcon(theme.icon(self._icon_name))


def icon_button(icon: str, name: str, clicked: Callable[[], object] | None = None) -> Button:
    button = Button(name, clicked, "quiet", icon)
    button.setText("")
    button.setToolTip(name)
    return button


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


class Figure(QWidget):
    """A number with its meaning beneath."""

    def __init__(self, caption: str, tip: str = "") -> None:
        super().__init__()
        self.value, self.caption = label("–", "figure"), label(caption, "small")
        self.setToolTip(tip and f"<p>{tip}</p>")  # as a paragraph, it wraps
        self.setLayout(column(self.value, self.caption, gap=0))
        self.show_value("–")

    def show_value(self, text: str, caption: str = "") -> None:
        self.value.setText(text)
        self.caption.setText(caption or self.caption.text())
        self.setAccessibleName(f"{text} {self.caption.text()}")


class Mark(QLabel):
    """An icon whose shape, as well as its colour, says right, wrong or take care."""

    def __init__(self, kind: str = "") -> None:
        super().__init__()
        self.setFixedSize(24, 24)
        self.set_kind(kind)

    def set_kind(self, kind: str) -> None:
        self.kind = kind
        self.setAccessibleName(kind)
        if kind:
            colour = {"right": "good", "wrong": "bad"}.get(kind, "accent")
            self.setPixmap(theme.icon(kind, colour).pixmap(self.size(), self.devicePixelRatio()))
        else:
            self.clear()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:
            self.set_kind(self.kind)
        super().changeEvent(event)


class MenuButton(Button):
    """Shows the current choice, and drops down the others."""

    def __init__(self, name: str, role: str = "menu", icon: str = "") -> None:
        super().__init__(name, role=role, icon=icon)
        self._name = name
        self.choices = QMenu(self)
        self.choices.setToolTipsVisible(True)
        self.choices.aboutToHide.connect(self._lose_hover)
        # Not `setMenu`, under which a style sheet's padding is lost.
        self.clicked.connect(lambda: self.choices.popup(self.mapToGlobal(self.rect().bottomLeft())))

    def add(self, text: str, chosen: Callable[[], object], hint: str = "") -> QAction:
        action = self.choices.addAction(text.replace("&", "&&"))
        action.triggered.connect(lambda: chosen())
        if hint:
            action.setToolTip(hint)
        return action

    def _lose_hover(self) -> None:
        self.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, False)  # no leave event will come
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            theme.icon("down").paint(painter, self.width() - 19, self.height() // 2 - 6, 12, 12)

    def show_choice(self, text: str) -> None:
        self.set_label(text)
        self.setAccessibleName(f"{self._name}: {text}")
        for action in self.choices.actions():
            action.setCheckable(current := action.text().removesuffix("…") == text)
            action.setChecked(current)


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
