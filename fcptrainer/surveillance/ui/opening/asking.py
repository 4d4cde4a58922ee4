"""What a file leaves open, as questions with buttons; and what was not used."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from fcptrainer.common.grammar import counted, shortened
from fcptrainer.common.names import in_order
from fcptrainer.kit.theme import GAP, TIGHT
from fcptrainer.kit.widgets.buttons import Button
from fcptrainer.kit.widgets.dialogs import Dialog
from fcptrainer.kit.widgets.labels import Mark, paragraph
from fcptrainer.kit.widgets.layout import SPRING, Item, Slot, column, form, row, scrolling
from fcptrainer.kit.widgets.toggles import Segments
from fcptrainer.surveillance.rundown.cell_limits import MAX_LABEL
from fcptrainer.surveillance.rundown.layout.seating import as_answer
from fcptrainer.surveillance.rundown.questions import NOTHING, REMARKS, Question

_MOST_SHOWN, _MANY_REMARKS, _LONGEST_OPTION = 30, 3, 28
_NAMING = "…"  # among a remark's options: the one that asks for names


class WhoIsWhere(Dialog):
    def __init__(self, parent: QWidget, question: Question) -> None:
        super().__init__(parent, "What changes?")
        self._before = {x: "" if name == x else name for x, name in (question.places or {}).items()}
        self.names = {place: QLineEdit(name) for place, name in self._before.items()}
        for place, line in self.names.items():
            line.setMaxLength(MAX_LABEL)
            line.setAccessibleName(place)
        fields = scrolling(column(form(self.names), SPRING))
        self.fill(
            paragraph(in_order(question.text), "body"), (fields, 1), confirm="Done", cancel="Cancel"
        )
        self.prefer_size(480, 130 + 40 * len(self.names))

    @property
    def answer(self) -> str:
        typed = {place: line.text().strip() for place, line in self.names.items()}
        changed = {place: x for place, x in typed.items() if x and x != self._before[place]}
        return as_answer(changed) or NOTHING


class Questions(Slot):
    answered = Signal(str, str)  # a question's key, and the answer
    row_asked = Signal(str, int)  # a sheet, and a row of it to look at

    def __init__(self) -> None:
        super().__init__()
        self.choices: dict[str, Segments[str]] = {}

    def show_questions(self, questions: Sequence[Question], notes: Sequence[str]) -> None:
        """Those that have no usual answer come first, and stay there once they are answered."""
        focus = QApplication.focusWidget()
        focused = [key for key, x in self.choices.items() if focus and x.isAncestorOf(focus)]
        ordered = sorted(questions, key=lambda each: each.usual is not None)
        if len(ordered) > _MOST_SHOWN:
            ordered.sort(key=lambda each: each.answer is not None)
        self.choices = {}
        items: list[Item] = [self._question(each) for each in ordered[:_MOST_SHOWN]]
        remarks = sum(x.places is not None and x.answer is None for x in questions)
        if remarks > _MANY_REMARKS:
            text = f"Answer “Nothing changes” to all {remarks:,}"
            items.insert(
                0, row(Button(text, partial(self.answered.emit, REMARKS, NOTHING)), SPRING)
            )
        if more := len(ordered[_MOST_SHOWN:]):
            items.append(paragraph(f"And {counted(more, 'more question')}."))
        items += [paragraph(in_order(note)) for note in notes]
        self.fill(column(*items, gap=GAP))
        for choice in (self.choices[key] for key in focused if key in self.choices):
            if choice.is_chosen:
                choice.buttons[choice.value].setFocus()

    def _question(self, question: Question) -> Item:
        options = dict(question.options)
        if question.places is not None:
            if question.answer:
                options.setdefault(question.answer, question.answer)
            options[_NAMING] = "Other…"
        labels = {key: shortened(text, _LONGEST_OPTION) for key, text in options.items()}
        choice = self.choices[question.key] = Segments(question.key, labels, question.answer or "")
        choice.chosen.connect(partial(self._take, question, choice))
        mark = [Mark("warning")] if question.answer is None else []
        top = row(*mark, (paragraph(in_order(question.text), "body"), 1))
        if question.rows:
            look = partial(self.row_asked.emit, question.sheet, question.rows[0])
            top.addWidget(Button("Show", look, "quiet"))
        return column(top, row(choice, SPRING), gap=TIGHT)

    def _take(self, question: Question, choice: Segments[str]) -> None:
        if choice.value != _NAMING:
            self.answered.emit(question.key, choice.value)
            return
        choice.set_value(question.answer or "")
        dialog = WhoIsWhere(self, question)
        dialog.accepted.connect(lambda: self.answered.emit(question.key, dialog.answer))
        dialog.open()
