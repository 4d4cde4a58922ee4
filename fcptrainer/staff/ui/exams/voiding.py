"""Voiding an attempt, which takes the manager's PIN and a reason."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from fcpengine.errors import InputError
from fcptrainer.common.times import local_time
from fcptrainer.kit.dialogs.pin import needed_to, with_pin
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.services.records import Records
from fcptrainer.kit.widgets.dialogs import Dialog
from fcptrainer.kit.widgets.fields import TextField
from fcptrainer.kit.widgets.labels import paragraph
from fcptrainer.kit.widgets.layout import form
from fcptrainer.staff.exams.exam_file import parse_exam
from fcptrainer.storage.results import Attempt, store_void
from fcptrainer.storage.trainees import MAX_NAME, Trainee, clean_name

_EFFECT = (
    "It stays on the record, but counts as neither a pass nor a failure. This cannot be undone."
)


def _parse_reason(text: str) -> str:
    try:
        return clean_name(text)
    except InputError as error:
        raise InputError(f"give a reason, in at most {MAX_NAME} characters") from error


class VoidDialog(Dialog):
    def __init__(self, parent: QWidget, trainee: Trainee, attempt: Attempt) -> None:
        super().__init__(parent, "Void an attempt")
        self.reason = TextField(_parse_reason)
        self.reason.complain("")  # an empty field is no mistake yet
        which = f"{trainee.name}: {parse_exam(attempt.exam).title}, {local_time(attempt.at)}"
        self.fill(
            paragraph(which, "heading"),
            paragraph(_EFFECT, "body"),
            form({"Reason": self.reason}),
            confirm="Void it",
            cancel="Cancel",
        )
        self.needs(self.reason)


def ask_to_void(
    parent: QWidget,
    context: Context,
    records: Records,
    trainee: Trainee,
    attempt: Attempt,
    then: Callable[[], object] = lambda: None,
) -> None:
    def void(reason: str) -> None:
        records.keep(partial(store_void, attempt=attempt.with_void(reason)), then)

    def ask_why() -> None:
        dialog = VoidDialog(parent, trainee, attempt)
        dialog.accepted.connect(lambda: void(dialog.reason.require()))
        dialog.open()

    with_pin(parent, context, ask_why, needed_to("void an attempt"))
