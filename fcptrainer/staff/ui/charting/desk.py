"""The tape beside the entry view. The entry view keeps the keyboard throughout."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent, QShowEvent

from fcptrainer.kit.page import Page
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.theme import SMALL, set_role
from fcptrainer.kit.widgets.cramped import when_cramped
from fcptrainer.kit.widgets.key_button import SmallKeyButton
from fcptrainer.kit.widgets.labels import label
from fcptrainer.kit.widgets.layout import column, row
from fcptrainer.staff.charting.work import Work
from fcptrainer.staff.ui.watching.tape_player import TapePlayer
from fcptrainer.staff.watching.replay import Frame, Replay
from fcptrainer.surveillance.charting.remarks import remarking
from fcptrainer.surveillance.ui.chart.entry import EntryView

_Key = Qt.Key
_ALSO: dict[int, int] = {
    _Key.Key_BracketLeft: _Key.Key_PageUp,
    _Key.Key_BracketRight: _Key.Key_PageDown,
}


def _rewind(replay: Replay) -> bool:
    """To this round's deal, or from there to the one before."""
    moved = replay.back()
    while replay.frame is not Frame.DEALT:
        replay.back()
    return moved


class Desk(Page):
    finish_asked = Signal()

    def __init__(self, context: Context, is_exam: bool = False) -> None:
        """An exam has one round at a time, which can be skipped."""
        super().__init__()
        self._is_exam = is_exam
        self._context, self._worker = context, context.new_worker()
        self.work: Work | None = None
        self.player, self.entry = TapePlayer(context), EntryView(context)
        self._status, go = label(role="heading"), self.player.go
        self._play = SmallKeyButton("Play", "F5", self.player.toggle)
        self._finish = SmallKeyButton("Skip" if is_exam else "Finish", "F9", self.finish_asked.emit)
        self._buttons: dict[int, SmallKeyButton] = {
            _Key.Key_Home: SmallKeyButton("Rewind", "Home", partial(go, _rewind)),
            _Key.Key_PageUp: SmallKeyButton("Back", "PgUp", partial(go, Replay.back)),
            _Key.Key_PageDown: SmallKeyButton("Step", "PgDn", partial(go, Replay.forward)),
            _Key.Key_F5: self._play,
            _Key.Key_F9: self._finish,
        }
        for button in self._buttons.values():
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        *transport, _ = self._buttons.values()
        top = row(*transport, self.player.speed, (self._status, 1), self._finish)
        sides = row((self.player, 2), (self.entry, 3))
        self.setLayout(column(top, (sides, 1), gap=SMALL))
        self._status.setMinimumWidth(1)
        self._status.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.setFocusProxy(self.entry)
        self._is_cramped = False
        when_cramped(self, self._arrange)
        self.player.changed.connect(self._follow)
        self.player.speed.chosen.connect(self.setFocus)
        self.entry.changed.connect(self._follow)
        self.entry.changed.connect(self._settle)

    def begin(self, work: Work) -> None:
        self.work = work
        self._worker.cancel()
        self.entry.show_chart(work)
        self.player.load(work.tape, playing=False)

    def handle_key(self, key: int) -> bool:
        if button := self._buttons.get(_ALSO.get(key, key)):
            button.click()
        return button is not None

    def showEvent(self, event: QShowEvent) -> None:
        if self.work:
            self.work.clock.start()

    def hideEvent(self, event: QHideEvent) -> None:
        if self.work:
            self.work.clock.stop()

    def _arrange(self, is_cramped: bool) -> None:
        self._is_cramped = is_cramped
        self._follow()

    def _follow(self) -> None:
        if (work := self.work) is None or (replay := self.player.replay) is None:
            return
        work.clock.tick()
        work.follow_dealer(replay.round.dealer)
        self.entry.felt.update()
        self._play.set_label("Pause" if self.player.is_playing else "Play")
        if self._is_exam:
            return
        charted, rounds = len(work.rounds), len(work.tape.rounds)
        said = f"Round {replay.number} of {rounds}"
        self._status.setText(said if self._is_cramped else f"{said}  ·  {charted} charted")
        role = "primary" if charted >= rounds else ""
        if role != self._finish.property("role"):
            set_role(self._finish, role)

    def _settle(self) -> None:
        """Each hand's name and what it is due, which he can check against the tape."""
        self._worker.cancel()
        if (draft := self.entry.chart.draft).is_begun:
            job = remarking(draft, self._context.house_of(draft.game))
            self._worker.run(job, self.entry.show_remarks)
        else:
            self.entry.show_remarks({})
