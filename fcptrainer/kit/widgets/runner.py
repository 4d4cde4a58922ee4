"""Long work on a page: a button to start it, its progress, the time left, and Cancel."""

from collections.abc import Callable
from typing import Any, TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from fcpengine.errors import InputError
from fcpengine.steps import Progress, Steps, finish
from fcptrainer.common.pace import Pace
from fcptrainer.kit.services.context import Context, describe
from fcptrainer.kit.services.jobs import Watch
from fcptrainer.kit.theme import TIGHT
from fcptrainer.kit.widgets.buttons import Button
from fcptrainer.kit.widgets.fields import UnfilledError
from fcptrainer.kit.widgets.labels import paragraph
from fcptrainer.kit.widgets.layout import column, row

Result = TypeVar("Result")


class Runner(QWidget):
    stopped = Signal()  # by Cancel or by a failure
    failed = Signal(str)
    changed = Signal()  # it may have started or stopped

    def __init__(
        self,
        context: Context,
        text: str = "",
        begin: Callable[[], object] | None = None,
        essential: bool = False,
    ) -> None:
        """`begin` reads the form and calls `start`; an InputError from it is shown here.

        Closing the window lets essential work finish.
        """
        super().__init__()
        self._worker, self._begin = context.new_worker(essential), begin
        self.go, self.cancel = Button(text, self.press, "primary"), Button("Cancel", self.stop)
        self._bar = QProgressBar(textVisible=False, maximum=1000)
        self._bar.setAccessibleName("Progress")
        self.status, self.problem = paragraph(role="small"), paragraph(role="error")
        buttons = row((self.go, 1), (self.cancel, 1))
        self.setLayout(column(self.problem, self.status, self._bar, buttons, gap=TIGHT))
        self._show(running=False)

    @property
    def running(self) -> bool:
        return not self.cancel.isHidden()

    def press(self) -> None:
        try:
            if self._begin is not None:
                self._begin()
        except UnfilledError:
            self._show(self.running)
        except InputError as error:
            self._show(self.running, problem=describe(error))

    def start(
        self,
        steps: Callable[[], Steps[Result]],
        done: Callable[[Result], object],
        snapshot: Callable[[Any], object] | None = None,
    ) -> None:
        self.watch(lambda watch: finish(steps(), watch), done, snapshot)

    def watch(
        self,
        work: Callable[[Watch], Result],
        done: Callable[[Result], object],
        snapshot: Callable[[Any], object] | None = None,
    ) -> None:
        pace = Pace()

        def progressed(progress: Progress) -> None:
            self._bar.setValue(round(1000 * progress.done))
            self.status.setText(pace.describe(progress.done))
            if snapshot is not None and progress.snapshot is not None:
                snapshot(progress.snapshot)

        def finished(result: Result) -> None:
            self._show(running=False)
            done(result)

        def failed(error: Exception) -> None:
            self._show(running=False, problem=(problem := describe(error)))
            self.stopped.emit()
            self.failed.emit(problem)

        self._worker.cancel()
        self._bar.setValue(0)
        self._show(running=True, status=pace.describe(0))
        self._worker.watch(work, progressed, finished, failed)

    def drop(self) -> None:
        """Stop without a word, because the work is no longer wanted."""
        self._worker.cancel()
        self._show(running=False)

    def stop(self) -> None:
        self._worker.cancel()
        self._show(running=False, status="Canceled." if self._begin else "")
        self.stopped.emit()

    def _show(self, running: bool, status: str = "", problem: str = "") -> None:
        had_focus = self.go.hasFocus() or self.cancel.hasFocus()
        self.go.setVisible(not running and self._begin is not None)
        self.cancel.setVisible(running)
        self._bar.setVisible(running)
        for line, text in ((self.status, status), (self.problem, problem)):
            line.setText(text)
            line.setVisible(bool(text))
        if had_focus:
            (self.cancel if running else self.go).setFocus()
        self.changed.emit()
