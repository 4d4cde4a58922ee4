"""Dealer audits: the list of them, and the form that takes one from its checklist."""

import contextlib
import time
import uuid
from collections.abc import Mapping
from datetime import date
from functools import partial

from PySide6.QtWidgets import QCheckBox, QLayout, QWidget

from fcpengine.errors import InputError
from fcpengine.games import Game
from fcptrainer.common.grammar import sentence_case
from fcptrainer.common.names import in_order
from fcptrainer.common.sheet import Bad, Sheet
from fcptrainer.common.times import today
from fcptrainer.kit.dialogs.pin import needed_to, with_pin
from fcptrainer.kit.page import RecordsPage
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.services.records import Records
from fcptrainer.kit.theme import GAP, TIGHT
from fcptrainer.kit.widgets.buttons import Button
from fcptrainer.kit.widgets.dialogs import Dialog, ask
from fcptrainer.kit.widgets.fields import TextField
from fcptrainer.kit.widgets.labels import label, paragraph
from fcptrainer.kit.widgets.layout import SPRING, column, form, row
from fcptrainer.kit.widgets.printing import Printable, PrintButtons
from fcptrainer.kit.widgets.sheet_view import SheetView
from fcptrainer.staff.ui.leaks.checklist_pdf import checklist
from fcptrainer.storage.dealer_audits import (
    CAUSES,
    SEEN_FROM,
    DealerAudit,
    Leak,
    all_audits,
    delete_audit,
    save_audit,
)
from fcptrainer.storage.trainees import Trainee, clean_name, clean_number, clean_text

_TITLE = "Dealer audits"
_NONE_YET = "No audits yet. Print the checklist, take it to the table, then enter what you saw."
_HEADERS = "Date", "Dealer", "Employee ID", "Table", "Auditor", "Seen", "Note"
_LONGEST_NOTE = 500


def _parse_day(text: str) -> date:
    for pattern in ("%Y-%m-%d", "%m/%d/%y", "%m/%d/%Y"):
        with contextlib.suppress(ValueError):
            day = date(*time.strptime(text.strip(), pattern)[:3])
            break
    else:
        raise InputError(f"write a date like {today()} or {today():%m/%d/%Y}")
    if day > today():
        raise InputError("that date is in the future")
    return day


class AuditDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, "Enter a dealer audit")
        self.dealer, self.auditor = TextField(clean_name), TextField(clean_name)
        self.employee_id, self.table = TextField(clean_number), TextField(clean_text)
        self.date = TextField(_parse_day, str(today()))
        self.note = TextField(partial(clean_text, most=_LONGEST_NOTE))
        for field in (self.dealer, self.auditor):
            field.complain("")  # an empty field is no mistake yet
        for field in (self.employee_id, self.table, self.note):
            field.edit.setPlaceholderText("Optional")
        self._boxes: dict[Leak, QCheckBox] = {}
        facts: dict[str, QWidget] = {
            "Dealer": self.dealer,
            "Employee ID": self.employee_id,
            "Date": self.date,
            "Table": self.table,
            "Auditor": self.auditor,
        }
        causes = self._check_boxes("What was wrong", CAUSES)
        places = self._check_boxes("Card visible from", SEEN_FROM)
        self.fill(
            row((column(form(facts), SPRING), 1), causes, places, gap=2 * GAP),
            form({"Note": self.note}),
            paragraph(
                "Check a box for each “No” on the checklist, or none if all was well.", "muted"
            ),
            confirm="Save",
            cancel="Cancel",
        )
        self.needs(self.dealer, self.employee_id, self.date, self.table, self.auditor, self.note)
        self.prefer_size(820, 320)

    @property
    def audit(self) -> DealerAudit:
        return DealerAudit(
            uid=uuid.uuid4().hex,
            dealer=self.dealer.require(),
            employee_id=self.employee_id.require(),
            date=self.date.require().isoformat(),
            table_name=self.table.require(),
            auditor=self.auditor.require(),
            leak_ids=" ".join(leak for leak, box in self._boxes.items() if box.isChecked()),
            note=self.note.require(),
        )

    def _check_boxes(self, heading: str, leaks: Mapping[Leak, str]) -> QLayout:
        boxes = {leak: QCheckBox(sentence_case(words)) for leak, words in leaks.items()}
        self._boxes |= boxes
        return column(label(heading, "heading"), *boxes.values(), SPRING, gap=TIGHT)


class AuditsTab(RecordsPage):
    """The list is the same in every game."""

    def __init__(self, context: Context, game: Game, records: Records) -> None:
        super().__init__(records)
        self._context, self._audits = context, list[DealerAudit]()
        self.list = SheetView(context, _TITLE, _NONE_YET)
        self._delete, self._chosen = Button("Delete…", self._ask_to_delete), paragraph(role="body")
        self._delete.hide()
        self.list.header.insertWidget(1, self._delete)
        self.list.body.addWidget(self._chosen)
        printing = PrintButtons(context)
        printing.offer(Printable("Dealer audit checklist", partial(checklist, game)))
        enter = Button("Enter an audit…", self._enter, "primary")
        top = row(enter, SPRING, label("Blank checklist"), printing)
        self.setLayout(column(top, (self.list, 1), gap=GAP))
        self.list.table.row_chosen.connect(self._show_in_full)

    def load(self, trainee: Trainee) -> None:
        self.records.use(all_audits, self._show)

    def _show(self, audits: list[DealerAudit]) -> None:
        self._audits = audits
        rows = [
            (x.date, x.dealer, x.employee_id, x.table_name, x.auditor, _seen(x), x.note)
            for x in audits
        ]
        self._chosen.clear()
        self._delete.setVisible(bool(audits))
        self.list.show_sheet(Sheet(_TITLE, _HEADERS, rows))
        self.list.table.selectRow(0)

    def _show_in_full(self, place: int) -> None:
        audit = self._audits[place]
        self._chosen.setText(
            in_order(f"{audit.dealer}, {audit.date}. {audit.summary}. {audit.note}")
        )

    def _enter(self) -> None:
        dialog = AuditDialog(self)
        dialog.accepted.connect(lambda: self.records.keep(partial(save_audit, audit=dialog.audit)))
        dialog.open()

    def _ask_to_delete(self) -> None:
        def delete() -> None:
            self.records.use(partial(delete_audit, audit=audit), lambda _: self.reload())

        audit = self._audits[self.list.table.currentIndex().row()]
        question = f"Delete the audit of {audit.dealer} on {audit.date}? This cannot be undone."
        confirm = partial(ask, self, "Delete audit", question, "Delete", delete)
        with_pin(self, self._context, confirm, needed_to("delete a dealer audit"))


def _seen(audit: DealerAudit) -> str:
    return Bad(audit.summary) if audit.leaks else audit.summary
