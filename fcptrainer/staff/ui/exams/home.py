"""The Exams tab between exams: the trainee's way in, the manager's, and what an exam asks."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from fcpengine.games import Game
from fcptrainer.common.grammar import shortened
from fcptrainer.kit.dialogs.pin import SetPinDialog
from fcptrainer.kit.dialogs.trainees import TraineeButton
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.services.records import Records
from fcptrainer.kit.theme import GAP, SMALL, set_role
from fcptrainer.kit.widgets.buttons import Button
from fcptrainer.kit.widgets.cramped import when_cramped
from fcptrainer.kit.widgets.labels import Mark, label, paragraph
from fcptrainer.kit.widgets.layout import SPRING, Panel, column, holder, row, scrolling
from fcptrainer.staff.exams.exam import Exam
from fcptrainer.staff.exams.questions import HandToPlay, PayoutToCheck, TapeToWatch
from fcptrainer.staff.ui.examples import hand_played, hand_to_play, whole_table
from fcptrainer.staff.ui.parts import Instructions

_TAKING = {
    "Check your name": "The result goes on that trainee’s record.",
    "Open the exam": "It is timed, and gives no hints.",
    "Answer every question": "The other pages are locked until you hand it in.",
}
_SETTING = {
    "Set an exam, and save it": "The file holds no answers. Each attempt draws its own questions.",
    "Give your PIN, and stay in the room": "The program cannot see who is at the keyboard.",
    "Sign the record": "Print it, and review the answers, under Records.",
}
_NO_PIN = "With no PIN, anyone can open the right answers or set an easy exam."
_MORE = "Then come sight lines and charting, as in See the leak and Chart a table."

Action = Callable[[], object]


class ExamsHome(QWidget):
    def __init__(
        self,
        context: Context,
        game: Game,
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
            label("For the trainee", "headline"),
            (Instructions(_TAKING), 1),
            row(who, SPRING),
            self._code,
            row(self.take_latest, self._take, SPRING),
        )
        setting = Panel(
            label("For the manager", "headline"),
            (Instructions(_SETTING), 1),
            self._warning,
            row(Button("Set an exam…", set_up), self._set_pin, SPRING),
        )
        ways_in = row((taking, 1), (setting, 1), gap=GAP)
        page = column((ways_in, 4), (_sections(context, game), 5), gap=GAP)
        when_cramped(self, lambda cramped: page.setStretch(1, 0 if cramped else 5))
        self.setLayout(column(scrolling(page)))
        self.take_latest.hide()
        self._code.hide()

    def show_pin_is_set(self, is_set: bool) -> None:
        self._warning.setHidden(is_set)
        self._set_pin.setHidden(is_set)

    def show_latest(self, exam: Exam) -> None:
        self.take_latest.show()
        title, game = shortened(exam.title, 40), exam.house.game.title
        self._code.setText(f"{title}\n{game}, exam code {exam.code}")
        self._code.show()
        self._take.set_label("Take another…")
        set_role(self._take, "")


def _sections(context: Context, game: Game) -> Panel:
    pictures = list[QWidget]()

    def drop_pictures(cramped: bool) -> None:
        for picture in pictures:  # their lettering would be too small to read
            picture.setHidden(cramped)

    def section(picture: QWidget, heading: str, words: str) -> QWidget:
        pictures.append(picture)
        said = column(label(heading, "heading"), paragraph(words, "body"), gap=0)
        return holder(column((picture, 1), said, gap=SMALL))

    sections = (
        section(hand_to_play(context, game), HandToPlay.heading, "How would a hole-carder play?"),
        section(
            whole_table(context, game), TapeToWatch.heading, "Who, if anyone, is hole-carding?"
        ),
        section(hand_played(context, game, 25), PayoutToCheck.heading, "Was this paid correctly?"),
    )
    title = label("What an exam asks", "headline")
    more = paragraph(_MORE, "body")
    panel = Panel(title, (row(*((each, 1) for each in sections), gap=GAP), 1), more)
    when_cramped(panel, drop_pictures)
    return panel
