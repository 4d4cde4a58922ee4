"""The last look at an exam before an attempt begins."""

from PySide6.QtWidgets import QGridLayout, QWidget

from fcptrainer.common.game_words import house_rules
from fcptrainer.kit.theme import MARGIN, SMALL, px
from fcptrainer.kit.widgets.dialogs import Dialog
from fcptrainer.kit.widgets.labels import Mark, label, paragraph
from fcptrainer.kit.widgets.layout import row
from fcptrainer.staff.exams.exam import Exam

STRANGE = "This exam was not created on this computer: check its code."
_OLD = "This old exam asks the same questions every time, and has no minimums."
_FINAL = "Once you begin, the attempt is on your record. Every answer is final."
_WIDTH = 620


class OfferDialog(Dialog):
    """Enter alone does not begin it."""

    def __init__(self, parent: QWidget, exam: Exam, who: str, is_strange: bool) -> None:
        super().__init__(parent, "Take an exam")
        facts = {
            "Exam code": exam.code,
            "Questions": "\n".join(exam.section_summaries),
            "Limits": exam.limits,
            exam.house.game.title: house_rules(exam.house),
        }
        table = QGridLayout()
        table.setHorizontalSpacing(px(MARGIN))
        table.setVerticalSpacing(px(SMALL))
        table.setColumnStretch(1, 1)
        for line, (name, fact) in enumerate(facts.items()):
            table.addWidget(heading := paragraph(name, "heading"), line, 0)
            table.addWidget(paragraph(fact, "body"), line, 1)
            heading.setWordWrap(False)
        doubts = [STRANGE] if is_strange else []
        if not exam.is_pooled:
            doubts.append(_OLD)
        warnings = (row(Mark("warning"), (label(each, "body", wrap=True), 1)) for each in doubts)
        lead, final = paragraph(who, "headline"), paragraph(_FINAL, "body")
        self.fill(lead, table, *warnings, final, confirm="Begin", cancel="Cancel")
        self.resize(px(_WIDTH), self.heightForWidth(px(_WIDTH)))
        self.cancel.setFocus()
