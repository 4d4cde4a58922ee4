"""What a case's report says that the cards cannot."""

from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from fcpengine import limits
from fcptrainer.kit.theme import GAP
from fcptrainer.kit.widgets.dialogs import Dialog
from fcptrainer.kit.widgets.fields import amount_field
from fcptrainer.kit.widgets.labels import label, paragraph
from fcptrainer.kit.widgets.layout import column, form, row
from fcptrainer.surveillance.cases.editor import CaseEditor
from fcptrainer.surveillance.report.contents import DETAIL_NAMES

_NARRATIVE = "The operator’s narrative"
_HINT = "Who called the review and why, what you saw, and who was told."


class DetailsDialog(Dialog):
    """Text is kept as it is typed, so neither Esc nor a crash loses it."""

    def __init__(self, parent: QWidget, editor: CaseEditor) -> None:
        super().__init__(parent, "Details for the report")
        self._editor, case = editor, editor.case
        self.pace = amount_field(limits.HANDS_AN_HOUR, case.hands_per_hour)
        self.lines = {name: QLineEdit(getattr(case, name)) for name in DETAIL_NAMES}
        self.narrative = QPlainTextEdit()
        self.narrative.setPlainText(case.narrative)
        self.narrative.setTabChangesFocus(True)
        self.narrative.setAccessibleName(_NARRATIVE)
        fields = [(DETAIL_NAMES[name], line) for name, line in self.lines.items()]
        left, right = (
            form(dict(fields[:4])),
            form(dict(fields[4:]) | {"Rounds per hour": self.pace}),
        )
        self.lines["video"].setPlaceholderText("Camera or clip")
        self.fill(
            row((left, 1), (right, 1), gap=2 * GAP),
            (column(label(_NARRATIVE, "heading"), paragraph(_HINT, "body"), self.narrative), 1),
            confirm="Done",
        )
        self.prefer_size(720, 440)
        self.needs(self.pace)
        for line in self.lines.values():
            line.textChanged.connect(self._keep_text)
        self.narrative.textChanged.connect(self._keep_text)
        self.finished.connect(self._keep)

    def _keep_text(self) -> None:
        self._editor.type_in(**self._typed())

    def _keep(self) -> None:
        """The pace is kept only now: on the way to 4,000, which is refused, 400 is a pace too."""
        pace = self.pace.value or self._editor.case.hands_per_hour
        self._editor.change(**self._typed(), hands_per_hour=pace)

    def _typed(self) -> dict[str, str]:
        lines = {name: line.text().strip() for name, line in self.lines.items()}
        return lines | {"narrative": self.narrative.toPlainText().strip()}
