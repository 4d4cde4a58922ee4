"""Who is practising: switch, add, rename and delete, from the foot of the side bar."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from fcptrainer.storage.trainees import Trainee, delete_trainee, save_trainee
from fcptrainer.ui.dialogs.pin import with_pin
from fcptrainer.ui.services.context import Context, describe
from fcptrainer.ui.services.records import Records
from fcptrainer.ui.theme import px
from fcptrainer.ui.widgets.buttons import MenuButton
from fcptrainer.ui.widgets.dialogs import NameDialog, ask

_ROOM_FOR_NAME = {"nav": 72, "menu": 150}


class TraineeDialog(NameDialog):
    """Stays open, with the reason, if the name is refused."""

    def __init__(self, parent: QWidget, records: Records, trainee: Trainee | None) -> None:
        title, name = ("Rename trainee", trainee.name) if trainee else ("New trainee", "")
        super().__init__(parent, title, name)
        self._records, self._uid = records, trainee.uid if trainee else None

    def accept(self) -> None:
        save = partial(save_trainee, name=self.name.require(), uid=self._uid)
        self._records.use(save, self._saved, self._refused)

    def _saved(self, trainee: Trainee) -> None:
        self._records.switch_to(trainee)
        if self.is_open:
            super().accept()

    def _refused(self, error: Exception) -> None:
        if self.is_open:
            self.name.complain(describe(error))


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
        for trainee in sorted(self._records.trainees, key=lambda each: each.name.casefold()):
            action = self.add(trainee.name, partial(self._records.switch_to, trainee))
            action.setCheckable(True)
            action.setChecked(trainee == current)
        self.choices.addSeparator()
        guarded = {
            "New trainee…": partial(self._name_trainee, None),
            "Rename…": partial(self._name_trainee, current),
            "Delete…": partial(self._ask_to_delete, current),
        }
        for text, act in guarded.items():
            self.add(text, partial(with_pin, self, self._context, act))

    def _name_trainee(self, trainee: Trainee | None) -> None:
        TraineeDialog(self, self._records, trainee).open()

    def _ask_to_delete(self, trainee: Trainee) -> None:
        def delete() -> None:
            self._records.use(partial(delete_trainee, trainee=trainee))
            self._records.refresh()

        question = f"Delete {trainee.name} and all of their records? This cannot be undone."
        ask(self, "Delete trainee", question, "Delete", delete)
