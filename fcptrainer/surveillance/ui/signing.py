"""A supervisor signs a case off, which locks it, or reopens it. Both take the manager's PIN."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from fcpengine.errors import InputError
from fcptrainer.common.names import in_order
from fcptrainer.kit.dialogs.pin import SetPinDialog, needed_to, with_pin
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.theme import GAP, TIGHT
from fcptrainer.kit.widgets.buttons import Button
from fcptrainer.kit.widgets.dialogs import Dialog
from fcptrainer.kit.widgets.fields import TextField
from fcptrainer.kit.widgets.labels import Mark, label, paragraph
from fcptrainer.kit.widgets.layout import Panel, form, row
from fcptrainer.storage.trainees import clean_name
from fcptrainer.surveillance.report.change_log import edits_summary, signoff_words
from fcptrainer.surveillance.ui.open_case import OpenCase

_LONGEST_REASON = 200
_SIGNING = "Signing locks the case, with today’s pay tables and odds. Reopening takes the PIN."
_REOPENING = "The case will be unsigned again, and will follow the pay tables and odds in Settings."
_NO_PIN = "There is no manager’s PIN yet, so you will set one next."


def _parse_reason(text: str) -> str:
    try:
        return clean_name(text, _LONGEST_REASON)
    except InputError as error:
        raise InputError(f"give a reason, in at most {_LONGEST_REASON} characters") from error


class SupervisorDialog(Dialog):
    """Asks for his name, and for a reason if the case is being reopened."""

    def __init__(self, parent: QWidget, context: Context, case: OpenCase) -> None:
        editor = case.editor
        super().__init__(parent, "Reopen the case" if editor.is_signed else "Sign off the case")
        self.name, self.reason = TextField(clean_name), TextField(_parse_reason)
        fields = {"Supervisor": self.name}
        if editor.is_signed:
            fields["Reason"], said, confirm = self.reason, [_REOPENING], "Reopen"
        else:
            summary = edits_summary(editor.log, case.edits, bool(editor.case.sources))
            said, confirm = [summary, _SIGNING], "Sign off"
        if not context.settings.pin:
            said.append(_NO_PIN)
        for field in fields.values():
            field.complain("")  # an empty field is no mistake yet
        text = (paragraph(each, "body") for each in said)
        self.fill(*text, form(fields), confirm=confirm, cancel="Cancel")
        self.needs(*fields.values())
        case.closed.connect(self.reject)


def ask_to_sign(parent: QWidget, context: Context, case: OpenCase) -> None:
    def named() -> None:
        sign = partial(editor.sign, dialog.name.require(), context.settings.case_rules())
        _with_a_pin(parent, context, case, sign, "sign off a case")

    editor, dialog = case.editor, SupervisorDialog(parent, context, case)
    dialog.accepted.connect(named)
    dialog.open()


def ask_to_reopen(parent: QWidget, context: Context, case: OpenCase) -> None:
    def named() -> None:
        reopen = partial(editor.reopen, dialog.name.require(), dialog.reason.require())
        _with_a_pin(parent, context, case, reopen, "reopen a case")

    editor, dialog = case.editor, SupervisorDialog(parent, context, case)
    dialog.accepted.connect(named)
    dialog.open()


def _with_a_pin(
    parent: QWidget, context: Context, case: OpenCase, then: Callable[[], object], act: str
) -> None:
    """Unlike `with_pin`, it has one set if there is none."""

    def go_on() -> None:
        if context.settings.pin and case.editor is editor:
            then()

    editor = case.editor
    if context.settings.pin:
        with_pin(parent, context, go_on, needed_to(act))
    else:
        dialog = SetPinDialog(parent, context)
        dialog.accepted.connect(go_on)
        dialog.open()


class SignedBanner(Panel):
    """It shows only over a signed case."""

    def __init__(self, context: Context, case: OpenCase) -> None:
        self._case, self._words = case, label(role="body", wrap=True)
        reopen = Button("Reopen…", partial(ask_to_reopen, self, context, case), "quiet")
        super().__init__(row(Mark("right"), (self._words, 1), reopen))
        self.body.setContentsMargins(GAP, TIGHT, GAP, TIGHT)
        self.hide()
        case.terms_changed.connect(self._show)

    def _show(self) -> None:
        signoff = self._case.editor.case.signoff
        self._words.setText(in_order(f"{signoff_words(signoff)} The case is locked."))
        self.setVisible(signoff is not None)
