"""The questions that every finding rests on: asking them, and showing the answers."""

from typing import NamedTuple

from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from fcpengine.auditing import by_order_alone
from fcptrainer.common.grammar import sentence_case, shortened
from fcptrainer.common.names import in_order
from fcptrainer.kit.theme import GAP, MARGIN, SMALL, TIGHT
from fcptrainer.kit.widgets.buttons import Button
from fcptrainer.kit.widgets.dialogs import Dialog
from fcptrainer.kit.widgets.labels import label, paragraph
from fcptrainer.kit.widgets.layout import SPRING, Panel, Slot, column, holder, row, scrolling
from fcptrainer.kit.widgets.toggles import Segments
from fcptrainer.kit.widgets.zoom import keep_height, keep_spacing, keep_width
from fcptrainer.storage.cases import Answer
from fcptrainer.surveillance.cases.answers import (
    ANSWER_NAMES,
    NOT_REACHED,
    QUESTION_NAMES,
    is_answered,
    questions_of,
)
from fcptrainer.surveillance.findings.call import round_names
from fcptrainer.surveillance.ui.open_case import OpenCase
from fcptrainer.surveillance.ui.round_field import RoundField


class _RecordQuestion(NamedTuple):
    text: str
    hint: str


_QUESTIONS = {  # by the field of `Case` that keeps the answer
    "dealt_order": _RecordQuestion(
        "Are the dealer’s cards in the order dealt?",
        "Charted as they were turned over, before any were moved.",
    ),
    "gaps_unrelated": _RecordQuestion(
        "Is the record complete?",
        "Every round in order, and no lost bet written as a fold or a smaller bet.",
    ),
    "prompted": _RecordQuestion(
        "Did a win in these rounds prompt this review?",
        "Anyone’s win at this table. If the chart begins after the call, answer No.",
    ),
}
_CALLED, _COUNTS = "Called after round", {2: "two", 3: "three"}
_WIDTH, _CALL_HEIGHT = 680, 84  # the latter leaves room to explain a mistake
_SITTING_HEIGHT, _LONGEST_SITTING = 38, 26  # in pixels, and in letters


class QuestionForm(QWidget):
    """The case is not changed until `keep` is called."""

    def __init__(self, open_case: OpenCase, is_charting: bool = False) -> None:
        """While a case is being charted, the call is taken to be still to come."""
        super().__init__()
        self._case, case = open_case, open_case.editor.case
        self._names = round_names(open_case.editor.rounds)
        self.choices = {
            field: Segments(QUESTION_NAMES[field], ANSWER_NAMES, getattr(case, field))
            for field in questions_of(case)
        }
        self._asks_round = not by_order_alone(open_case.editor.game)  # from which results count
        if case.prompted == Answer.UNASKED:  # the case may have the ticks of release 2.0
            self.choices["prompted"].set_value(Answer.YES if case.called_after else Answer.UNASKED)
            if complete := self.choices.get("gaps_unrelated"):
                complete.set_value(Answer.UNASKED)  # which vouched for less
        count = case.called_after or (NOT_REACHED if is_charting else len(self._names))
        self.called_after = RoundField(_CALLED, self._names, count, if_empty=NOT_REACHED)
        self.called_after.edit.setPlaceholderText("Not reached yet")
        self._call = self._call_parts()
        lines = [(_worded(*_QUESTIONS[field]), choice) for field, choice in self.choices.items()]
        table = QGridLayout(self)
        keep_spacing(table, MARGIN + SMALL, 0)
        table.setColumnStretch(0, 1)
        for place, (words, control) in enumerate([*lines, self._call]):
            table.addWidget(words, place, 0)
            table.addWidget(control, place, 1)
        self.choices["prompted"].chosen.connect(self._show_call)
        self._show_call()

    def focus_first_gap(self) -> None:
        choices = list(self.choices.values())
        choice = next((each for each in choices if not each.is_chosen), choices[0])
        choice.buttons[choice.value if choice.is_chosen else Answer.YES].setFocus()

    def enables(self, confirm: Button) -> None:
        """The button works only while every question has an answer."""

        def check() -> None:
            has_round = not self._needs_round or self.called_after.value is not None
            confirm.setEnabled(has_round and all(x.is_chosen for x in self.choices.values()))

        for choice in self.choices.values():
            choice.chosen.connect(check)
        self.called_after.changed.connect(check)
        check()

    def keep(self) -> None:
        answers = {field: choice.value for field, choice in self.choices.items()}
        called_after = self.called_after.require() if self._needs_round else 0
        self._case.editor.change(**answers, called_after=called_after)

    @property
    def _needs_round(self) -> bool:
        prompted = self.choices["prompted"]
        return self._asks_round and prompted.is_chosen and prompted.value == Answer.YES

    def _call_parts(self) -> tuple[QWidget, QWidget]:
        """The words and the field. They keep their room while hidden, so that nothing jumps."""
        is_counted = all(name.is_counted for name in self._names)
        hint = "Counting from the first round." if is_counted else "By the sheet’s own numbers."
        words = _worded(_CALLED, f"{hint} Leave it empty if the chart has not reached the call.")
        keep_height(
            words, _CALL_HEIGHT + (_SITTING_HEIGHT if self.called_after.visit.count() > 1 else 0)
        )
        field = holder(column(self.called_after, SPRING, gap=0))
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setRetainSizeWhenHidden(self._asks_round)
        for part in (words, field):
            part.setSizePolicy(policy)
        return words, field

    def _show_call(self) -> None:
        for part in self._call:
            part.setVisible(self._needs_round)


def _worded(text: str, hint: str) -> QWidget:
    return holder(column(paragraph(text, "heading"), (paragraph(hint), 1), gap=TIGHT))


class QuestionScreen(Panel):
    """Stands in for the finding until the questions are answered."""

    def __init__(self) -> None:
        self._slot = Slot()
        keep_width(self._slot, _WIDTH)
        self._foot = Slot()  # outside the part that scrolls, so that its button is always in view
        keep_width(self._foot, _WIDTH)
        questions = scrolling(column(SPRING, row(SPRING, self._slot, SPRING), SPRING))
        super().__init__((questions, 1), row(SPRING, self._foot, SPRING))

    def ask(self, case: OpenCase) -> None:
        self.form = QuestionForm(case)
        confirm = Button("Show the finding", self.form.keep, "primary")
        self.form.enables(confirm)
        self.form.called_after.edit.returnPressed.connect(confirm.click)
        title = sentence_case(f"{_COUNTS[len(self.form.choices)]} questions first")
        self._slot.fill(column(label(title, "title"), self.form, gap=MARGIN))
        self._foot.fill(row(SPRING, confirm))
        self.form.focus_first_gap()


class QuestionDialog(Dialog):
    def __init__(self, parent: QWidget, case: OpenCase, is_charting: bool) -> None:
        super().__init__(parent, "About this record")
        self.form = QuestionForm(case, is_charting)
        self.fill(self.form, confirm="Done", cancel="Cancel")
        self.form.enables(self.confirm)
        self.accepted.connect(self.form.keep)
        case.closed.connect(self.reject)  # a file that was being read has opened behind it
        self.prefer_size(_WIDTH, 0)
        self.form.focus_first_gap()


class Answers(Panel):
    """The answers in short lines, with a way to give or change them."""

    def __init__(self, case: OpenCase, is_charting: bool = False) -> None:
        def ask() -> None:
            QuestionDialog(self, case, is_charting).open()

        self._case = case
        self._values = {field: label() for field in _QUESTIONS}
        self._lines = {field: _line(QUESTION_NAMES[field], x) for field, x in self._values.items()}
        self._last_round, self._sitting = label(), label(role="small")
        self._call = holder(
            column(_line(_CALLED, self._last_round), row(SPRING, self._sitting), gap=0)
        )
        self._change = change = Button("Change…", ask, "quiet")
        change.setAccessibleName("Change the answers…")
        heading = row((label("Your answers", "heading"), 1), change)
        self._given = holder(column(heading, *self._lines.values(), self._call, gap=2))
        self._ask = Button("Answer the questions…", ask)
        super().__init__(self._given, self._ask)
        self.body.setContentsMargins(GAP, SMALL, GAP, SMALL)
        case.terms_changed.connect(self._show)
        case.rechecked.connect(self._show)
        self._show()

    def _show(self) -> None:
        case, rounds = self._case.editor.case, self._case.editor.rounds
        self._change.setEnabled(case.signoff is None)
        self._given.setVisible(is_answered(case))
        self._ask.setVisible(not is_answered(case))
        asked = questions_of(case)
        self._ask.set_label(f"Answer {_COUNTS[len(asked)]} questions…")
        for field, value in self._values.items():
            self._lines[field].setVisible(field in asked)
            value.setText(ANSWER_NAMES.get(getattr(case, field), ""))
        has_call = case.prompted == Answer.YES and 0 < case.called_after <= len(rounds)
        self._call.setVisible(has_call)
        if has_call:
            last = round_names(rounds)[case.called_after - 1]
            self._last_round.setText(str(last.number))
            self._sitting.setText(in_order(shortened(last.visit_name, _LONGEST_SITTING)))
            self._sitting.setVisible(bool(last.visit_name))


def _line(name: str, value: QWidget) -> QWidget:
    return holder(row((label(name, "muted"), 1), value))
