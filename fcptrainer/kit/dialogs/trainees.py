"""Who is practicing: switch, add, rename and delete, from the bottom of the sidebar."""

from functools import partial
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QWidget

from fcptrainer.kit.dialogs.pin import needed_to, with_pin
from fcptrainer.kit.services.context import Context, describe
from fcptrainer.kit.services.records import Records
from fcptrainer.kit.theme import px
from fcptrainer.kit.widgets.buttons import MenuButton
from fcptrainer.kit.widgets.dialogs import Dialog, ask
from fcptrainer.kit.widgets.fields import TextField
from fcptrainer.kit.widgets.labels import paragraph
from fcptrainer.kit.widgets.layout import form
from fcptrainer.storage.trainees import (
    Trainee,
    clean_name,
    clean_number,
    delete_trainee,
    save_trainee,
)

_ROOM_FOR_NAME = {"nav": 72, "menu": 200}


class TraineeDialog(Dialog):
    """Stays open, with the reason, if the name is refused."""

    def __init__(
        self, parent: QWidget, records: Records, trainee: Trainee | None, switches: bool = False
    ) -> None:
        """It `switches` to a new trainee where people add themselves, not where a manager does."""
        super().__init__(parent, "Name and number" if trainee else "New trainee")
        self._switches = switches
        self._records, self._uid = records, trainee.uid if trainee else None
        self._another, self._added = QCheckBox("Stay open to add another"), paragraph(role="body")
        self._added.hide()
        self.name = TextField(clean_name, trainee.name if trainee else "")
        self.name.complain("")  # an empty field is no mistake yet
        self.name.edit.selectAll()
        self.number = TextField(clean_number, trainee.number if trainee else "")
        self.number.edit.setPlaceholderText("Optional")
        fields = form({"Name": self.name, "Employee or license no.": self.number})
        confirm = "Save" if trainee else "Add"
        self.fill(fields, self._another, self._added, confirm=confirm, cancel="Cancel")
        self.needs(self.name, self.number)
        self._another.setVisible(trainee is None)

    def accept(self) -> None:
        name, number = self.name.require(), self.number.require()
        save = partial(save_trainee, name=name, uid=self._uid, number=number)
        self._records.use(save, self._saved, self._refused)

    def _saved(self, trainee: Trainee) -> None:
        if self._switches:
            self._records.switch_to(trainee)
        else:
            self._records.refresh()
        if not self.is_open:
            return
        if not self._another.isChecked():
            super().accept()
            return
        self._added.setText(f"Added {trainee.name}.")
        self._added.show()
        self.cancel.set_label("Done")
        self.name.edit.clear()
        self.number.edit.clear()
        self.name.complain("")
        self.name.edit.setFocus()

    def _refused(self, error: Exception) -> None:
        if self.is_open:
            self.name.complain(describe(error))


def add_trainees(parent: QWidget, context: Context, records: Records, switches: bool) -> None:
    def ask_for_names() -> None:
        TraineeDialog(parent, records, None, switches).open()

    with_pin(parent, context, ask_for_names, needed_to("add trainees"))


class TraineeButton(MenuButton):
    def __init__(self, context: Context, records: Records, role: str = "nav") -> None:
        super().__init__("Trainee", role, "person")
        self._context, self._records, self._room = context, records, _ROOM_FOR_NAME[role]
        records.trainees_changed.connect(self._refresh, Qt.ConnectionType.QueuedConnection)
        self._refresh()

    def _refresh(self) -> None:
        self.choices.clear()
        if (current := self._records.trainee) is None:
            return
        metrics = self.fontMetrics()
        self.show_choice(
            metrics.elidedText(current.name, Qt.TextElideMode.ElideRight, px(self._room))
        )
        self.setToolTip(f"<nobr>{escape(current.name)}</nobr>")
        for trainee in sorted(self._records.trainees, key=lambda each: each.name.casefold()):
            action = self.add(trainee.name, partial(self._records.switch_to, trainee))
            action.setCheckable(True)
            action.setChecked(trainee == current)
        self.choices.addSeparator()
        self.add(
            "New trainee…", partial(add_trainees, self, self._context, self._records, switches=True)
        )
        for verb, act in (("Rename", self._rename), ("Delete", self._ask_to_delete)):
            why = needed_to(f"{verb.lower()} {current.name}")
            self.add(f"{verb}…", partial(with_pin, self, self._context, partial(act, current), why))

    def _rename(self, trainee: Trainee) -> None:
        TraineeDialog(self, self._records, trainee).open()

    def _ask_to_delete(self, trainee: Trainee) -> None:
        def delete() -> None:
            self._records.use(partial(delete_trainee, trainee=trainee))
            self._records.refresh()

        question = f"Delete {trainee.name} and all of their records? This cannot be undone."
        ask(self, "Delete trainee", question, "Delete", delete)
