"""The Exams tab between exams: the trainee's way in, and the manager's."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from fcptrainer.common.grammar import shortened
from fcptrainer.kit.dialogs.pin import SetPinDialog
from fcptrainer.kit.dialogs.trainees import TraineeButton
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.services.records import Records
from fcptrainer.kit.theme import GAP, px, set_role
from fcptrainer.kit.widgets.buttons import Button
from fcptrainer.kit.widgets.labels import Mark, label
from fcptrainer.kit.widgets.layout import SPRING, Panel, column, holder, row, scrolling
from fcptrainer.kit.widgets.zoom import when_zoomed
from fcptrainer.staff.exams.exam import Exam
from fcptrainer.staff.exams.questions import (
    HandToPlay,
    LeakToCall,
    PayoutToCheck,
    RoundToChart,
    TapeToWatch,
)
from fcptrainer.staff.ui.parts import Instructions

_ASKED = {
    HandToPlay.heading: "How would a hole-carder play this hand?",
    TapeToWatch.heading: "Who, if anyone, is hole-carding?",
    PayoutToCheck.heading: "Was this paid correctly?",
    LeakToCall.heading: "Who could see the bottom card?",
    RoundToChart.heading: "Chart one round, with no mistake.",
}
_MANAGING = {
    "Add your trainees": "Use New trainee, under Records.",
    "Create an exam": "One file serves every trainee and every retake.",
    "Stay in the room": "The program cannot see who is at the keyboard.",
    "Sign the record": "Print it under Records.",
}
_NO_PIN = "With no PIN, anyone can see the answers or create an easy exam."

Action = Callable[[], object]


class ExamsHome(QWidget):
    def __init__(
        self,
        context: Context,
        records: Records,
        *,
        take_latest: Action,
        take: Action,
        set_up: Action,
    ) -> None:
        super().__init__()
        self._code = label(wrap=True)
        self.take_latest = Button("Take this exam", take_latest, "primary")
        self._take = Button("Take an exam…", take, "primary")
        self._warning = holder(row(Mark("warning"), (label(_NO_PIN, wrap=True), 1)))
        self._set_pin = Button("Set a PIN…", lambda: SetPinDialog(self, context).open())
        who = TraineeButton(context, records, "menu")
        taking = Panel(
            label("For the trainee: what an exam asks", "headline"),
            (Instructions(_ASKED), 99),
            SPRING,
            row(who, (self._code, 1), gap=GAP),
            row(self.take_latest, self._take, SPRING),
        )
        setting = Panel(
            label("For the manager", "headline"),
            (Instructions(_MANAGING), 99),
            SPRING,
            self._warning,
            row(Button("Create an exam…", set_up), self._set_pin, SPRING),
        )
        both = holder(row((taking, 1), (setting, 1), gap=GAP))
        when_zoomed(both, lambda: both.setMaximumSize(px(1080), px(580)))
        across = row(SPRING, (both, 999), SPRING, gap=0)
        self.setLayout(column(scrolling(column(SPRING, (across, 999), SPRING, gap=0))))
        self.take_latest.hide()

    def show_pin_is_set(self, is_set: bool) -> None:
        self._warning.setHidden(is_set)
        self._set_pin.setHidden(is_set)

    def show_latest(self, exam: Exam) -> None:
        self.take_latest.show()
        title, game = shortened(exam.title, 40), exam.house.game.title
        self._code.setText(f"{title}\n{game}, exam code {exam.code}")
        self._take.set_label("Take another…")
        set_role(self._take, "")
