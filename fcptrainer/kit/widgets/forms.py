"""A form that reopens as it was left, and fields with their names above them."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtWidgets import QBoxLayout, QCheckBox, QLabel, QWidget

from fcpengine.errors import InputError
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.theme import SMALL, TIGHT
from fcptrainer.kit.widgets.fields import Choice, TextField, Value
from fcptrainer.kit.widgets.labels import label
from fcptrainer.kit.widgets.layout import column, holder, row
from fcptrainer.storage.settings import form_name


class Tick(QCheckBox):
    def __init__(self, text: str, ticked: bool) -> None:
        super().__init__(text)
        self.setChecked(ticked)

    @property
    def value(self) -> bool:
        return self.isChecked()

    @property
    def kept(self) -> str:
        return str(self.value)

    def restore(self, kept: str) -> None:
        self.setChecked({"True": True, "False": False}.get(kept, self.value))


class SettingField(TextField[Value]):
    """Holds one of the settings. What is typed over it lasts until that setting changes."""

    def __init__(
        self,
        context: Context,
        setting: Callable[[], str],
        parse: Callable[[str], Value],
        presets: Iterable[object],
    ) -> None:
        super().__init__(parse, setting(), presets)
        self._setting, self._last = setting, setting()
        context.settings_changed.connect(self._follow)

    @property
    def kept(self) -> str:
        return f"{super().kept} for {self._last}"

    def restore(self, kept: str) -> None:
        text, _, setting = kept.rpartition(" for ")
        if setting == self._last:
            super().restore(text)

    def _follow(self) -> None:
        if (setting := self._setting()) != self._last:
            self._last = setting
            self.edit.setText(setting)


Field = TextField[Any] | Choice[Any] | Tick
Titled = tuple[str, Field]


class Form(QObject):
    """Titled fields by id. They are filled as they were left, and kept whenever `page` is hidden.

    Forms of one name are kept apart by their `scope`, such as the key of a game.
    """

    changed = Signal()

    def __init__(
        self,
        context: Context,
        page: QWidget,
        name: str,
        fields: Mapping[str, Titled],
        scope: str = "",
    ) -> None:
        super().__init__(page)
        self._context, self._name = context, form_name(name, scope)
        self.fields = {key: field for key, (_, field) in fields.items()}
        self.titles = {key: title for key, (title, _) in fields.items()}
        self._cells: dict[Field, QWidget] = {}
        self._unused: set[Field] = set()
        self._refused: set[Field] = set()
        kept = context.settings.forms.get(self._name, {})
        for key, field in self.fields.items():
            if key in kept:
                field.restore(kept[key])
            if isinstance(field, TextField):
                field.changed.connect(self.changed)
            elif isinstance(field, Choice):
                field.currentIndexChanged.connect(self.changed)
            else:
                field.toggled.connect(self.changed)
        self._saved = self._typed
        page.installEventFilter(self)

    @property
    def values(self) -> dict[Field, object]:
        """Of the fields in use. One that holds a mistake has None."""
        used = (field for field in self.fields.values() if field not in self._unused)
        return {field: None if field in self._refused else field.value for field in used}

    def row(self, *keys: str, shares: Iterable[int] = ()) -> QBoxLayout:
        """Those fields side by side, each under its title."""
        cells = [self._cell(key) for key in keys]
        line = row(*zip(cells, shares or [1] * len(cells), strict=False))
        for cell in cells:
            line.setAlignment(cell, Qt.AlignmentFlag.AlignTop)
        return line

    def use(self, field: Field, is_used: bool) -> None:
        """One that has no bearing is hidden, with its title."""
        cell = self._cells[field]
        if cell.parent() or not is_used:  # shown with no parent, it would flash up as a window
            cell.setVisible(is_used)
        (self._unused.discard if is_used else self._unused.add)(field)

    def check_beside(
        self, field: TextField[Any], other: TextField[Any], check: Callable[[Any, Any], None]
    ) -> None:
        """An InputError from `check`, which is given both values, is a mistake in the first."""
        self._refused.discard(field)
        if field.value is None:
            return
        try:
            if other.value is not None:
                check(field.value, other.value)
            field.complain("")
        except InputError as error:
            field.complain(str(error))
            self._refused.add(field)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Hide and (typed := self._typed) != self._saved:
            self._saved = typed
            self._context.change(**{self._name: typed})
        return False

    @property
    def _typed(self) -> dict[str, str]:
        return {key: field.kept for key, field in self.fields.items()}

    def _cell(self, key: str) -> QWidget:
        field, title = self.fields[key], self.titles[key]
        for each in (field, field.focusProxy() or field):
            each.setAccessibleName(title)
        self._cells[field] = holder(column(label(title), field, gap=TIGHT))
        return self._cells[field]


def group_heading(title: str) -> QLabel:
    heading = label(title, "heading")
    heading.setContentsMargins(0, SMALL, 0, 0)
    return heading
