"""Timing the work on a page, for the trainee's record."""

from functools import partial
from time import monotonic

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QGuiApplication, QWindow
from PySide6.QtWidgets import QWidget

from fcpengine.games import Game
from fcptrainer.kit.services.records import Records
from fcptrainer.staff.stopwatch import Stopwatch
from fcptrainer.staff.ui.watching.tape_player import TapePlayer
from fcptrainer.storage.database import Database
from fcptrainer.storage.results import TIME, Result, new_result, save
from fcptrainer.storage.trainees import Trainee, stored_trainees

_SAVE_EVERY = 300  # seconds of work: the most that a power cut can lose
_INPUT = QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress, QEvent.Type.Wheel


class TrainingClock(QObject):
    """Work is a key, a click or a frame of a playing tape, while the page is showing.

    It is the current trainee's, unless the page is an exam: that has its `sitter` and `attempt`.
    """

    def __init__(
        self,
        page: QWidget,
        game: Game,
        records: Records,
        sitter: Trainee | None = None,
        attempt: str = "",
    ) -> None:
        super().__init__(page)
        self._page, self._game, self._records = page, game, records
        self._sitter, self._attempt = sitter, attempt
        self._trainee, self._watch = sitter or records.trainee, Stopwatch()
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        app.focusWindowChanged.connect(self._listen_to)
        self._listen_to(app.focusWindow())
        page.installEventFilter(self)
        for player in page.findChildren(TapePlayer):
            player.changed.connect(partial(self._follow_tape, player))
        records.trainees_changed.connect(self._follow_trainee)
        records.closing.connect(self._stop)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _INPUT:
            self._note_work()
        elif event.type() == QEvent.Type.Hide and watched is self._page:
            self._stop()
        return False

    def _listen_to(self, window: QWindow | None) -> None:
        """A window sees each key and click, whichever of its widgets takes it."""
        if window is not None:
            window.installEventFilter(self)

    def _follow_tape(self, player: TapePlayer) -> None:
        if player.is_playing:
            self._note_work()

    def _note_work(self) -> None:
        if self._page.isVisible():
            self._watch.note_work(monotonic())
            if self._watch.seconds >= _SAVE_EVERY:
                self._save()

    def _follow_trainee(self) -> None:
        self._stop()
        self._trainee = self._sitter or self._records.trainee

    def _stop(self) -> None:
        self._watch.stop()
        self._save()

    def _save(self) -> None:
        seconds, self._watch.seconds = self._watch.seconds, 0.0
        if seconds >= 1 and self._trainee is not None:
            stretch = new_result(TIME, self._attempt, game=self._game)._replace(seconds=seconds)
            self._records.keep(partial(_save_unless_deleted, self._trainee, stretch))


def _save_unless_deleted(trainee: Trainee, stretch: Result, db: Database) -> None:
    """Saving for someone who has been deleted would bring the name back."""
    with db.transaction():
        if any(each.uid == trainee.uid for each in stored_trainees(db)):
            save(db, trainee, [stretch])
