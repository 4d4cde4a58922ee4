"""An exam under way: one question at a time, a clock, and no hints."""

import json
import time
from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QHideEvent, QShowEvent

from fcptrainer.practice.deal import Deal
from fcptrainer.staff.dealer_check import SettledRound
from fcptrainer.staff.exam import Exam
from fcptrainer.staff.marking import FLAG, PASS
from fcptrainer.storage import results
from fcptrainer.storage.results import Attempt
from fcptrainer.storage.trainees import Trainee
from fcptrainer.text.grammar import counted, shortened
from fcptrainer.ui.pages.base import Page
from fcptrainer.ui.pages.training.dealer_view import DealerView
from fcptrainer.ui.pages.training.watch_view import WatchView
from fcptrainer.ui.services.context import Context
from fcptrainer.ui.services.records import Records
from fcptrainer.ui.theme import GAP
from fcptrainer.ui.views.action_bar import ActionBar
from fcptrainer.ui.views.scene import before_answer
from fcptrainer.ui.views.table import TableView
from fcptrainer.ui.widgets.buttons import Button
from fcptrainer.ui.widgets.dialogs import ask
from fcptrainer.ui.widgets.labels import label
from fcptrainer.ui.widgets.layout import column, holder, row, stack

_ASKS = {
    "decisions": "Fold, raise 1 or raise 3?",
    "watching": "Is this player hole-carding? Call when you are sure.",
    "dealer": "Was this paid correctly?",
}
_SAVE_EVERY = 2.0  # seconds: the most that killing the program can win back


class ExamPaper(Page):
    ended = Signal(object)  # the attempt, to be marked
    taken_over = Signal()  # by another window

    def __init__(
        self, context: Context, records: Records, trainee: Trainee, exam: Exam, attempt: Attempt
    ) -> None:
        super().__init__()
        self._records, self.exam, self.attempt = records, exam, attempt
        self._answers: list[str] = json.loads(attempt.answers)
        self._zero, self._over = time.monotonic() - attempt.seconds, False
        self._where, self._clock = label(role="headline", wrap=True), label(role="headline")
        self.table, self.bar = TableView(context), ActionBar()
        self.bar.next.hide()
        self._deciding = holder(column((self.table, 1), self.bar, gap=GAP))
        self.watching, self.checking = WatchView(context), DealerView(context)
        self._views = stack(self._deciding, self.watching, self.checking)
        name = label(shortened(trainee.name, 16), "muted")
        top = row(
            (self._where, 1), name, self._clock, Button("Hand in now", self._hand_in), gap=GAP
        )
        self.setLayout(column(top, (self._views, 1), gap=GAP))
        self.bar.answered.connect(self._answer)
        for caller in (self.watching, self.checking):
            caller.called.connect(lambda flagged: self._answer(FLAG if flagged else PASS))
        self._timer = QTimer(self, interval=250)
        self._timer.timeout.connect(self._tick)

    @property
    def seconds_used(self) -> float:
        return min(time.monotonic() - self._zero, 60 * self.exam.minutes)

    def begin(self, interrupted: bool) -> None:
        self._timer.start()
        self._save(interrupted)
        self._ask()

    def handle_key(self, key: int) -> bool:
        view = self._views.currentWidget()
        return (view if isinstance(view, Page) else self.bar).handle_key(key)

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous() and self._timer.isActive():  # closed, not merely minimised
            self._timer.stop()
            self._save()

    def showEvent(self, event: QShowEvent) -> None:
        if not self._over:
            self._timer.start()

    def _ask(self) -> None:
        questions, number = self.exam.questions, len(self._answers)
        if number >= len(questions):
            self._end()
            return
        section, question = questions[number]
        self._where.setText(f"Question {number + 1} of {len(questions)}. {_ASKS[section]}")
        if isinstance(question, Deal):
            self._views.setCurrentWidget(self._deciding)
            self.table.show_scene(before_answer(question, sort_hand=True), dealt=True)
        elif isinstance(question, SettledRound):
            self._views.setCurrentWidget(self.checking)
            self.checking.show_round(question)
        else:
            self._views.setCurrentWidget(self.watching)
            self.watching.watch(question)
        self.setFocus()
        self._tick()

    def _answer(self, answer: str) -> None:
        if not self._over:
            self._answers.append(str(answer))
            self._save()
            self._ask()

    def _tick(self) -> None:
        left = 60 * self.exam.minutes - self.seconds_used
        self._clock.setText("{}:{:02} left".format(*divmod(round(left), 60)))
        if left <= 0:
            self._end()
        elif self.seconds_used - self.attempt.seconds > _SAVE_EVERY and not self._records.unsaved:
            self._save()

    def _save(self, interrupted: bool = False) -> None:
        read = self.attempt
        self.attempt = read._replace(
            answers=json.dumps(self._answers),
            seconds=self.seconds_used,
            interruptions=read.interruptions + interrupted,
        )
        advance = partial(results.advance_attempt, read=read, attempt=self.attempt)
        self._records.keep(self._records.unless_stale(advance, self._give_up))

    def _give_up(self) -> None:
        if not self._over:  # if it is, marking will be refused in its turn
            self._over = True
            self._timer.stop()
            self.taken_over.emit()

    def _hand_in(self) -> None:
        left = counted(len(self.exam.questions) - len(self._answers), "question")
        ask(self, "Hand in", f"{left} will count as wrong. Hand in now?", "Hand in", self._end)

    def _end(self) -> None:
        if not self._over:
            self._over = True
            self._timer.stop()
            self._save()
            self.ended.emit(self.attempt)
