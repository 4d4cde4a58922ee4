"""Fields that hold a value, and explain a mistake beside themselves."""

from collections.abc import Callable, Iterable, Mapping
from typing import Generic, TypeVar

from PySide6.QtCore import QLocale, Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from fcpengine.errors import InputError
from fcpengine.limits import SEED, Limit
from fcptrainer.common.grammar import sentence
from fcptrainer.common.typed import parse_amount, parse_decimal, parse_whole
from fcptrainer.kit.theme import TIGHT
from fcptrainer.kit.widgets.labels import paragraph
from fcptrainer.kit.widgets.layout import column, scroll_to
from fcptrainer.kit.widgets.wheel import DropDown

Value = TypeVar("Value")
Number = TypeVar("Number", int, float)


class UnfilledError(InputError):
    """A field holds no good value. It says so itself, and has been given the keyboard."""


class Choice(DropDown, Generic[Value]):
    def __init__(self, choices: Mapping[Value, str], name: str = "") -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setMaxVisibleItems(16)
        self._values: list[Value] = []
        self.set_choices(choices)

    @property
    def value(self) -> Value:
        return self._values[self.currentIndex()]

    def set_value(self, value: Value) -> None:
        if value in self._values:
            self.setCurrentIndex(self._values.index(value))

    @property
    def kept(self) -> str:
        return str(self.value)

    def restore(self, kept: str) -> None:
        for value in self._values:
            if str(value) == kept:
                self.set_value(value)

    def set_choices(self, choices: Mapping[Value, str]) -> None:
        """Keeps the current value if it is still offered. Only `activated` means the user chose."""
        before = self._values[self.currentIndex() :][:1]
        self._values = list(choices)
        self.clear()
        self.addItems(list(choices.values()))
        for value in before:
            self.set_value(value)

    def showPopup(self) -> None:
        """Qt makes the list as wide as the box, and cuts what its padding leaves no room for."""
        view = self.view()
        bar = view.verticalScrollBar().sizeHint().width()
        view.setMinimumWidth(view.sizeHintForColumn(0) + bar + 2 * view.frameWidth())
        super().showPopup()


class TextField(QWidget, Generic[Value]):
    """Text that `parse` turns into a value, with ready-made texts to pick from if any are given."""

    changed = Signal()

    def __init__(
        self, parse: Callable[[str], Value], text: str = "", presets: Iterable[object] = ()
    ) -> None:
        super().__init__()
        self._parse = parse
        self.edit = QLineEdit()
        editor: QWidget = self.edit
        if presets := list(map(str, presets)):
            editor = DropDown(editable=True)
            editor.setInsertPolicy(DropDown.InsertPolicy.NoInsert)
            editor.addItems(presets)
            editor.setLineEdit(self.edit)
            editor.setCompleter(None)  # type: ignore[arg-type]
        self.message = paragraph(role="error")
        self.setFocusProxy(editor)
        self.setLayout(column(editor, self.message, gap=TIGHT))
        self.edit.setText(text)
        self.value: Value | None = None
        self._read()
        self.edit.textChanged.connect(self._read)

    def require(self) -> Value:
        """The value; or the keyboard goes to the field, and the caller is stopped."""
        if self.value is None:
            self.setFocus()
            scroll_to(self)
            raise UnfilledError(self.message.text())
        return self.value

    @property
    def kept(self) -> str:
        """For `restore` to put back, in another session."""
        return self.edit.text()

    def restore(self, kept: str) -> None:
        """Text that gives no value changes nothing."""
        before = self.edit.text()
        self.edit.setText(kept)
        if self.value is None:
            self.edit.setText(before)

    def complain(self, problem: str) -> None:
        self.message.setText(problem and sentence(problem))
        self.message.setVisible(bool(problem))
        self.edit.setAccessibleDescription(problem)

    def _read(self) -> None:
        try:
            self.value = self._parse(self.edit.text())
            self.complain("")
        except InputError as error:
            self.value = None
            self.complain(str(error))
        self.changed.emit()


def whole_field(limit: Limit, value: int) -> TextField[int]:
    return _number_field(parse_whole, limit, value)


def amount_field(limit: Limit, value: float) -> TextField[float]:
    """One with a unit, such as a percentage, never runs to thousands."""
    return _number_field(parse_decimal if limit.unit else local_amount, limit, value)


def local_amount(text: str) -> float:
    """`2.000` is as this PC's locale has it. `2,000` is always as the window writes it."""
    return parse_amount(text, "," if "," not in text and uses_decimal_comma() else ".")


def uses_decimal_comma() -> bool:
    return QLocale.system().decimalPoint() == ","


def _number_field(parse: Callable[[str], Number], limit: Limit, value: Number) -> TextField[Number]:
    def checked(text: str) -> Number:
        limit.check(number := parse(text.strip().removesuffix(limit.unit.strip())))
        return number

    return TextField(checked, f"{value:,}".removesuffix(".0") + limit.unit)


def amount_fields(named: Mapping[str, Limit], defaults: object) -> dict[str, TextField[float]]:
    """By name, starting from the attributes of `defaults` that have those names."""
    return {name: amount_field(limit, getattr(defaults, name)) for name, limit in named.items()}


def percent_field(name: str, value: float) -> TextField[float]:
    return amount_field(Limit(name, 0, 100, "%"), value)


def seed_field() -> TextField[int]:
    field = whole_field(SEED, 1)
    field.setToolTip("Any whole number. The same seed deals the same cards")
    return field


def count_choice(counts: range, value: int) -> Choice[int]:
    choice = Choice({count: str(count) for count in counts})
    choice.set_value(value)
    return choice
