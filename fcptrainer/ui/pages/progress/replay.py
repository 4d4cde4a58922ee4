"""Hands that were played, laid out on the table again."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from fcptrainer.training.grading import Graded
from fcptrainer.training.verdict import payout
from fcptrainer.ui.services.context import Context
from fcptrainer.ui.views import scene
from fcptrainer.ui.views.table import TableView
from fcptrainer.ui.views.verdict import VerdictView
from fcptrainer.ui.widgets.buttons import Button
from fcptrainer.ui.widgets.dialogs import Dialog
from fcptrainer.ui.widgets.labels import label
from fcptrainer.ui.widgets.layout import Panel


class ReplayDialog(Dialog):
    """First as it was shown; then with the answer."""

    def __init__(
        self, parent: QWidget, context: Context, hands: Sequence[Callable[[], Graded]], index: int
    ) -> None:
        super().__init__(parent, "Replay")
        self._context, self._hands, self._index = context, hands, index
        self._worker = context.new_worker()
        self.graded: Graded | None = None
        self.table, self.verdict, self._position = (
            TableView(context),
            VerdictView(),
            label(role="muted"),
        )
        self.reveal = Button("Show the answer", self._reveal)
        self._back, self._on = (
            Button("Previous", partial(self._step, -1)),
            Button("Next", partial(self._step, 1)),
        )
        panel = Panel(self.verdict)
        panel.setFixedHeight(150)
        self.fill((self.table, 1), panel, extra=(self.reveal, self._back, self._on, self._position))
        self.resize((parent.window().size() * 0.9).boundedTo(QSize(1000, 820)))
        self.finished.connect(self._worker.cancel)
        self.reveal.setFocus()
        self._step(0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            (self._back if event.key() == Qt.Key.Key_PageUp else self._on).click()
        else:
            super().keyPressEvent(event)

    def _step(self, by: int) -> None:
        self._index += by
        self._back.setEnabled(self._index > 0)
        self._on.setEnabled(self._index < len(self._hands) - 1)
        self._position.setText(f"{self._index + 1} of {len(self._hands)}")
        self._worker.cancel()
        self._worker.run(self._hands[self._index], self._show)

    def _show(self, graded: Graded) -> None:
        self.graded = graded
        self.verdict.show_question("Think what you would do, then show the answer.")
        self.table.show_scene(
            scene.before_answer(graded.deal, self._context.settings.sort_hand), dealt=True
        )

    def _reveal(self) -> None:
        if (graded := self.graded) is not None:
            sort_hand, stake = self._context.settings.sort_hand, graded.answer.action.stake
            self.table.show_scene(scene.showdown(graded.deal, sort_hand, stake, payout(graded)))
            self.verdict.show_graded(graded)
