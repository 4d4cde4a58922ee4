"""Shows an exercise's screens in turn, gives them the keys, and starts afresh for a new trainee."""

from collections.abc import Callable
from typing import Protocol, runtime_checkable

from PySide6.QtCore import Signal
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QWidget

from fcptrainer.kit.services.records import Records
from fcptrainer.learn.ui.views import Views


@runtime_checkable
class _TakesKeys(Protocol):
    def handle_key(self, key: int) -> bool: ...


class Screens(Views):
    """The screen in sight has the keyboard. It begins on the first."""

    turned = Signal()

    def __init__(self, first: QWidget, *others: QWidget) -> None:
        super().__init__(first, *others)
        super().turn_to(first)

    def turn_to(self, view: QWidget) -> None:
        is_in_sight = self.isVisible()
        if is_in_sight and (focused := self.window().focusWidget()):
            focused.clearFocus()  # or hiding it would hand the keyboard to some other control
        super().turn_to(view)
        if is_in_sight:
            view.setFocus()
        self.turned.emit()

    def handle_key(self, key: int) -> bool:
        """False if the screen in sight has no `handle_key`, or no use for this one."""
        return isinstance(self.current, _TakesKeys) and self.current.handle_key(key)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if self.current is not None:
            self.current.setFocus()


class ExerciseHost(Screens):
    """Screens that show one trainee's work, which is not for the next to see or to finish.

    When another is chosen, it calls `start_afresh` while `trainee` is still the one who is
    leaving. A change of name is no change of trainee.
    """

    def __init__(
        self, records: Records, start_afresh: Callable[[], object], home: QWidget, *others: QWidget
    ) -> None:
        super().__init__(home, *others)
        self._records, self._start_afresh, self._home = records, start_afresh, home
        self.trainee = records.trainee  # None until the records have been read
        records.trainees_changed.connect(self._follow_trainee)

    def go_home(self) -> None:
        if self.current is not self._home:
            self.turn_to(self._home)

    def _follow_trainee(self) -> None:
        chosen = self._records.trainee
        if self.trainee and chosen and chosen.uid != self.trainee.uid:
            self._start_afresh()
        self.trainee = chosen or self.trainee
