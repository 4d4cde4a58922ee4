"""What every page is handed: the settings, the records, workers, and a way to tell the user."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from fcpengine.errors import InputError
from fcpengine.games import GAMES, Game
from fcpengine.payouts import House
from fcptrainer.common.disk import DiskError, remove_scratch_files
from fcptrainer.common.grammar import sentence
from fcptrainer.common.own_files import BACKUP_SUFFIX
from fcptrainer.common.terms.dealers import Dealer
from fcptrainer.kit.services.jobs import Worker
from fcptrainer.kit.services.turns import Turns
from fcptrainer.storage import paths
from fcptrainer.storage.error_log import log_error
from fcptrainer.storage.settings import Settings, load_settings, save_settings, setting_name

_RETRY_MS = 5000
_UNSAVED_TOPIC = "unsaved settings"


class Notice(NamedTuple):
    text: str
    topic: str = ""  # a notice replaces any other on its topic; empty text withdraws it
    remedy: tuple[str, Callable[[], object]] | None = None


def describe(error: BaseException) -> str:
    """A sentence for the user. An error that nobody foresaw is logged as well."""
    return sentence(str(error) if isinstance(error, InputError | DiskError) else log_error(error))


def _remove_killed_backups(last_folder: str) -> None:
    """Half a backup is a hidden copy of the records, which no deletion would reach."""
    remove_scratch_files(paths.data_folder(), BACKUP_SUFFIX)
    if last_folder:
        remove_scratch_files(Path(last_folder), BACKUP_SUFFIX)


class Context(QObject):
    settings_changed = Signal()
    game_changed = Signal()
    noticed = Signal(Notice)
    confirmed = Signal(str)
    settled = Signal()
    # Places that any page may send the user to. The window follows.
    lab_asked = Signal(object)  # with a `Deal`
    simulation_asked = Signal(object)  # with the `Conditions` of his last test
    viewing_asked = Signal(object)  # with a `Viewing` to practice under
    today_asked = Signal()
    path_asked = Signal()
    glossary_asked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._workers: list[Worker] = []
        self._essential: list[Worker] = []
        self.files = self.new_worker(essential=True)  # for small writes
        self.drawing = Turns(self)  # of the charts that waited for pyqtgraph
        self._unsaved: dict[str, Any] = {}  # changes that are not yet in the settings file
        self._has_warned = False  # that they could not be saved
        self._retrying = QTimer(self, singleShot=True, interval=_RETRY_MS)
        self._retrying.timeout.connect(self._save_settings)
        try:
            self.settings, self.settings_warning = load_settings(paths.settings_file())
        except DiskError as error:
            self.settings, self.settings_warning = Settings(), str(error)
        self.new_worker().run(partial(_remove_killed_backups, self.settings.folder))

    @property
    def game(self) -> Game:
        """The one that is chosen."""
        return self.rules(GAMES[self.settings.game])

    def rules(self, game: Game) -> Game:
        """That game, under the user's Ante Bonus."""
        return game.with_bonus(self.settings.of(game).bonus)

    def house_of(self, game: Game) -> House:
        """That game, under all the user's pay tables."""
        return self.settings.house(game)

    def dealer(self, game: Game) -> Dealer:
        """The one that is chosen for that game. Every page for players goes by him."""
        return self.settings.dealer(game)

    def change(self, **changes: Any) -> None:
        """They apply at once. If the file cannot be written, they are saved as soon as it can."""
        before, self.settings = self.settings, self.settings.changed(changes)
        if self.settings != before or self._has_warned:  # closing comes here, for a last try
            self._unsaved = self._unsaved | changes
            self._save_settings()
        if self.settings != before:
            self.settings_changed.emit()
        if self.settings.game != before.game:
            self.game_changed.emit()

    def change_for(self, game: Game, **changes: Any) -> None:
        """For the fields of `GameSettings`."""
        self.change(**{setting_name(game, name): value for name, value in changes.items()})

    def tell(self, notice: Notice) -> None:
        self.noticed.emit(notice)

    def confirm(self, text: str) -> None:
        self.confirmed.emit(text)

    def report(self, error: BaseException) -> None:
        self.tell(Notice(describe(error), "error"))

    def new_worker(self, essential: bool = False) -> Worker:
        """Closing the window lets an essential worker finish, and cancels the others."""
        worker = Worker(self.report)
        (self._essential if essential else self._workers).append(worker)
        if essential:
            worker.idle.connect(self._announce_if_settled)
        return worker

    @property
    def is_settled(self) -> bool:
        return not any(worker.busy for worker in self._essential)

    @property
    def is_idle(self) -> bool:
        is_working = self.drawing.busy or any(worker.busy for worker in self._workers)
        return self.is_settled and not is_working

    def cancel_jobs(self) -> None:
        for worker in self._workers:
            worker.cancel()

    def join(self, seconds: float) -> bool:
        workers = self._workers + self._essential
        ended = [worker.join(seconds / len(workers)) for worker in workers]
        return all(ended)

    def _save_settings(self) -> None:
        def saved(_: None) -> None:
            if self._unsaved is saving:  # otherwise a later save is on its way
                self._unsaved = {}
            if self._has_warned:
                self._has_warned = False
                self.tell(Notice("", _UNSAVED_TOPIC))

        self._retrying.stop()
        saving = self._unsaved
        self.files.run(partial(save_settings, paths.settings_file(), saving), saved, self._refused)

    def _refused(self, error: Exception) -> None:
        if not isinstance(error, DiskError):
            self.report(error)
            return
        self._retrying.start()
        if not self._has_warned:
            self._has_warned = True
            text = f"{describe(error)} Your settings will be saved once that is fixed."
            self.tell(Notice(text, _UNSAVED_TOPIC))

    def _announce_if_settled(self) -> None:
        if self.is_settled:
            self.settled.emit()
