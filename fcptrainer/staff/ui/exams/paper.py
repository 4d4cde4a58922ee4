"""An exam under way: one question at a time, a clock, and no hints."""

import time
from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QHideEvent, QShowEvent

from fcpengine import Action
from fcptrainer.common.grammar import counted, shortened
from fcptrainer.kit.page import Page
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.services.records import Records
from fcptrainer.kit.theme import GAP
from fcptrainer.kit.widgets.buttons import Button
from fcptrainer.kit.widgets.dialogs import ask
from fcptrainer.kit.widgets.labels import label
from fcptrainer.kit.widgets.layout import column, holder, row, stack
from fcptrainer.staff.charting.work import Work
from fcptrainer.staff.exams.questions import (
    FLAG,
    PASS,
    HandToPlay,
    LeakToCall,
    PayoutToCheck,
    RoundToChart,
    TapeToWatch,
)
from fcptrainer.staff.exams.sitting import Ending, ExamSitting
from fcptrainer.staff.ui.charting.desk import Desk
from fcptrainer.staff.ui.dealer_view import DealerView
from fcptrainer.staff.ui.leaks.view import LeakView
from fcptrainer.staff.ui.training_clock import TrainingClock
from fcptrainer.staff.ui.watching.call import CallDialog
from fcptrainer.staff.ui.watching.view import WatchView
from fcptrainer.staff.watching.judging import Call
from fcptrainer.storage import results
from fcptrainer.storage.cases import Entry
from fcptrainer.storage.results import Attempt
from fcptrainer.storage.trainees import Trainee
from fcptrainer.table.action_bar import ActionBar
from fcptrainer.table.first_look import FirstLook
from fcptrainer.table.scene import before_answer
from fcptrainer.table.table_view import TableView


class ExamPaper(Page):
    ended = Signal(object)  # the attempt, to be marked
    taken_over = Signal()  # by another window

    def __init__(
        self, context: Context, records: Records, trainee: Trainee, attempt: Attempt
    ) -> None:
        super().__init__()
        self._records = records
        self._sitting = ExamSitting(attempt, time.monotonic, self._save, self._end)
        self._where, self._clock = label(role="headline", wrap=True), label(role="headline")
        house = self._sitting.exam.house
        self.table, self.bar = TableView(context), ActionBar(house.game)
        self._first_look = FirstLook(self.table)
        self.bar.next.hide()
        self._deciding = holder(column((self.table, 1), self.bar, gap=GAP))
        self.watching, self.checking = WatchView(context), DealerView(context, house)
        self.leak, self.desk = LeakView(context), Desk(context, is_exam=True)
        self._views = stack(self._deciding, self.watching, self.checking, self.leak, self.desk)
        name = label(shortened(trainee.name, 16))
        top = row(
            (self._where, 1), name, self._clock, Button("Hand in now", self._hand_in), gap=GAP
        )
        self.setLayout(column(top, (self._views, 1), gap=GAP))
        self.bar.answered.connect(self._play)
        self.watching.called.connect(self._call)
        self.checking.called.connect(lambda flagged: self._answer(FLAG if flagged else PASS))
        self.leak.called.connect(self._name_seats)
        self.desk.entry.changed.connect(self._take_chart)
        self.desk.finish_asked.connect(self._ask_to_skip)
        TrainingClock(self, house.game, records, trainee, attempt.uid)
        self._timer = QTimer(self, interval=250)
        self._timer.timeout.connect(self._tick)

    def begin(self, interrupted: bool) -> None:
        self._timer.start()
        self._sitting.begin(interrupted)
        self._ask()

    def handle_key(self, key: int) -> bool:
        view = self._views.currentWidget()
        return (view if isinstance(view, Page) else self.bar).handle_key(key)

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous() and self._timer.isActive():  # closed, not merely minimized
            self._timer.stop()
            self._sitting.save_time()

    def showEvent(self, event: QShowEvent) -> None:
        if not self._sitting.over:
            self._timer.start()

    def _play(self, action: Action) -> None:
        if not self._first_look.is_waiting:
            self._answer(action)

    def _ask(self) -> None:
        if (question := self._sitting.question) is None:
            return
        number, total = self._sitting.answered + 1, len(self._sitting.exam.questions)
        self._where.setText(f"Question {number} of {total}. {question.prompt}")
        match question:
            case HandToPlay(deal):
                self._views.setCurrentWidget(self._deciding)
                self.bar.set_street(deal.street)
                self.table.show_scene(before_answer(deal, sort_hand=True), dealt=True)
                self._first_look.expect()
            case TapeToWatch(tape):
                self._views.setCurrentWidget(self.watching)
                self.watching.watch(tape)
            case PayoutToCheck(settled):
                self._views.setCurrentWidget(self.checking)
                self.checking.show_round(settled)
            case LeakToCall(case):
                self._views.setCurrentWidget(self.leak)
                self.leak.ask(case)
            case RoundToChart(tape):
                self._views.setCurrentWidget(self.desk)
                self.desk.begin(Work(tape))
                self.setFocusProxy(self.desk)
        self.setFocus()
        self._tick()

    def _call(self, call: Call) -> None:
        if isinstance(question := self._sitting.question, TapeToWatch):
            self._answer(question.answer_for(call))

    def _name_seats(self, seats: frozenset[int]) -> None:
        if isinstance(question := self._sitting.question, LeakToCall):
            self._answer(question.answer_for(seats))

    def _take_chart(self) -> None:
        """Saving the round gives it as the answer."""
        if (work := self.desk.work) and work.rounds:
            self._give_chart(work.rounds[0].entries("1"))

    def _ask_to_skip(self) -> None:
        warning = "This round is not saved, so it will count as wrong. Skip it?"
        ask(self, "Skip the round", warning, "Skip it", partial(self._give_chart, []))

    def _give_chart(self, rows: list[Entry]) -> None:
        if isinstance(question := self._sitting.question, RoundToChart):
            self._answer(question.answer_for(rows))

    def _answer(self, answer: str) -> None:
        self._sitting.answer(answer)
        self._ask()

    def _tick(self) -> None:
        minutes, seconds = divmod(round(self._sitting.seconds_left), 60)
        self._clock.setText(f"{minutes}:{seconds:02} left")
        self._sitting.tick(writes_waiting=bool(self._records.unsaved))

    def _save(self, read: Attempt, attempt: Attempt) -> None:
        advance = partial(results.advance_attempt, read=read, attempt=attempt)
        self._records.keep(self._records.unless_stale(advance, self._sitting.give_up))

    def _hand_in(self) -> None:
        warning = f"{counted(self._sitting.unanswered, 'question')} will count as wrong."
        ask(self, "Hand in", f"{warning} Hand in now?", "Hand in", self._sitting.hand_in)

    def _end(self, ending: Ending) -> None:
        self._timer.stop()
        for dialog in self.window().findChildren(CallDialog):
            dialog.reject()
        if ending is Ending.HANDED_IN:
            self.ended.emit(self._sitting.attempt)
        else:
            self.taken_over.emit()
