"""Closing the window. It goes at once; answers already given are graded and saved behind it."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from fcptrainer.common.grammar import counted
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.services.records import Records
from fcptrainer.kit.widgets.dialogs import ask
from fcptrainer.practice.ui.play.session import Session


class Closing(QObject):
    """A run of steps, each taken once the essential workers have settled."""

    finished = Signal()

    def __init__(
        self, window: QWidget, context: Context, records: Records, sessions: Mapping[str, Session]
    ) -> None:
        super().__init__(window)
        self._window, self._context, self._records = window, context, records
        self._sessions = sessions
        self._next: Callable[[], None] | None = None
        context.settled.connect(self._go_on)

    @property
    def is_under_way(self) -> bool:
        return self._next is not None

    def begin(self) -> None:
        self._records.closing.emit()
        for session in self._sessions.values():
            session.close()
        self._next = self._save_what_is_left
        self._go_on()

    def _go_on(self) -> None:
        if self._next is not None:
            self._context.cancel_jobs()  # each time, since an essential job may have begun another
            if self._context.is_settled:
                self._next()

    def _save_what_is_left(self) -> None:
        self._next = self._warn_if_unsaved
        self._records.keep(None)

    def _warn_if_unsaved(self) -> None:
        if not self._records.unsaved:
            self._finish()
            return
        self._next = None
        for session in self._sessions.values():
            session.reopen()
        self._window.show()
        question = f"{counted(self._records.unsaved, 'result')} could not be saved. Close anyway?"
        ask(self._window, "Unsaved results", question, "Close and lose them", self._finish)

    def _finish(self) -> None:
        for session in self._sessions.values():
            session.close()
        self._window.hide()
        self._next = self.finished.emit
        self._records.close()
