"""What a case's report says that the cards cannot."""

from collections.abc import Callable

from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from fcptrainer.storage.cases import Case
from fcptrainer.text.case_report import DETAIL_NAMES
from fcptrainer.ui.theme import GAP
from fcptrainer.ui.widgets.dialogs import Dialog
from fcptrainer.ui.widgets.labels import label, paragraph
from fcptrainer.ui.widgets.layout import column, form, row

_NARRATIVE = "The operator’s narrative"
_HINT = "Who called the review and why, what you saw on the video, and whom you have told."


class DetailsDialog(Dialog):
    """However it is closed, what was typed is kept."""

    def __init__(self, parent: QWidget, case: Case, keep: Callable[..., object]) -> None:
        super().__init__(parent, "Details for the report")
        self.lines = {name: QLineEdit(getattr(case, name)) for name in DETAIL_NAMES}
        self.narrative = QPlainTextEdit()
        self.narrative.setPlainText(case.narrative)
        self.narrative.setTabChangesFocus(True)
        self.narrative.setAccessibleName(_NARRATIVE)
        fields = [(DETAIL_NAMES[name], line) for name, line in self.lines.items()]
        self.fill(
            row((form(dict(fields[:2])), 1), (form(dict(fields[2:])), 1), gap=2 * GAP),
            (column(label(_NARRATIVE, "heading"), paragraph(_HINT, "body"), self.narrative), 1),
            confirm="Done",
        )
        self.prefer_size(660, 400)
        self.finished.connect(lambda: keep(**self._typed()))

    def _typed(self) -> dict[str, str]:
        lines = {name: line.text().strip() for name, line in self.lines.items()}
        return lines | {"narrative": self.narrative.toPlainText().strip()}
