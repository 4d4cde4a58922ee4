"""Hands that were played, laid out on the table again."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from fcpengine.games import Game
from fcptrainer.common.game_words import action_keys, row_noun
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.theme import GAP, MARGIN, TIGHT
from fcptrainer.kit.widgets.cramped import is_cramped, set_upright
from fcptrainer.kit.widgets.dialogs import Dialog
from fcptrainer.kit.widgets.key_button import KeyButton, press_keyed
from fcptrainer.kit.widgets.keys import command
from fcptrainer.kit.widgets.labels import label
from fcptrainer.kit.widgets.layout import SPRING, Panel, column, holder, row, stack
from fcptrainer.kit.widgets.zoom import keep_height, keep_width
from fcptrainer.practice.grading import Graded, grade
from fcptrainer.practice.ui.play.verdict import (
    UPRIGHT_WIDTH,
    VERDICT_HEIGHT,
    Prompt,
    VerdictView,
    WhyButton,
    verdict_scene,
)
from fcptrainer.table import scene
from fcptrainer.table.action_bar import action_for
from fcptrainer.table.table_view import TableView

_QUESTION = "What would you do?"
_TRY = "Press {} to try an answer. It is not recorded."


class ReplayDialog(Dialog):
    """Each hand first as it was shown, then with the answer. Space walks through them all."""

    def __init__(
        self,
        parent: QWidget,
        context: Context,
        game: Game,
        hands: Sequence[Callable[[], Graded]],
        index: int,
    ) -> None:
        super().__init__(parent, "Replay")
        self._context, self._hands, self._index = context, hands, index
        self._worker, self._game = context.new_worker(), game
        self.graded: Graded | None = None
        self._revealed = self._explained = False
        self._position, self.verdict = label(role="heading"), VerdictView()
        self.table = TableView(context, holder(row(self._position, SPRING)))
        self._prompt = Prompt(_QUESTION, _TRY.format(action_keys(game)))
        self._pages = stack(self._prompt, self.verdict)
        self._why = WhyButton(self._explain)
        panel = Panel((self._pages, 1), row(self._why, SPRING), gap=TIGHT)
        cramped = is_cramped(parent)  # the cards need the height
        if cramped:
            keep_width(panel, UPRIGHT_WIDTH)
        else:
            keep_height(panel, VERDICT_HEIGHT)
        shown = column((self.table, 1), panel, gap=GAP)
        set_upright(shown, not cramped)
        self.verdict.set_upright(cramped)
        self._back = KeyButton("Back", "←", partial(self._step, -1))
        self._on = KeyButton("Skip", "→", partial(self._step, 1))
        self._next = KeyButton("Show the answer", "Space", self._advance, "primary")
        self._lab = KeyButton("Open in the Lab", "L", self._open_in_lab)
        close = KeyButton("Close", "Esc", self.reject)
        self._buttons = self._back, self._on, self._next, self._lab, self._why, close
        buttons = row(self._back, self._on, (self._next, 1), self._lab, close)
        self.setLayout(column((shown, 1), buttons, gap=GAP, margin=MARGIN))
        self.prefer_size(960, 680)
        self.finished.connect(self._worker.cancel)
        self.setFocus()
        self._step(0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        meant = command(event)
        tried = self.graded and action_for(self._game, meant, self.graded.deal.street)
        if tried and self.graded and not self._revealed:
            self._revealed = True
            answer = replace(self.graded.answer, action=tried, timed_out=False)
            self._worker.run(partial(grade, self.graded.deal, answer), self._show, self._fail)
        elif meant is None or not press_keyed(self._buttons, meant):
            super().keyPressEvent(event)

    def _step(self, by: int) -> None:
        self._index, self.graded, self._revealed = self._index + by, None, False
        self._explained = False
        self._back.setEnabled(self._index > 0)
        self._on.setEnabled(self._index < len(self._hands) - 1)
        self._position.setText(f"{row_noun(self._game)} {self._index + 1} of {len(self._hands)}")
        self._refresh()
        self._worker.cancel()
        self._worker.run(self._hands[self._index], self._show, self._fail)

    def _show(self, graded: Graded) -> None:
        self.graded = graded
        self._prompt.hint.setText(_TRY.format(action_keys(self._game, graded.deal.street)))
        shown = scene.before_answer(graded.deal, self._context.settings.sort_hand)
        self.table.show_scene(shown, dealt=True)
        self._refresh()

    def _fail(self, error: Exception) -> None:
        """The window's notice would be hidden behind this dialog."""
        self.reject()
        self._context.report(error)

    def _open_in_lab(self) -> None:
        if self.graded:
            self.accept()
            self._context.lab_asked.emit(self.graded.deal)

    def _explain(self) -> None:
        self._explained = not self._explained
        self._refresh()

    def _advance(self) -> None:
        if self._revealed:
            self._step(1)
        else:
            self._revealed = True
            self._refresh()

    def _refresh(self) -> None:
        onward = f"Next {row_noun(self._game).lower()}"
        self._next.set_label(onward if self._revealed else "Show the answer")
        self._next.setEnabled(not self._revealed or self._on.isEnabled())
        self._lab.setEnabled(self.graded is not None)
        graded = self.graded if self._revealed else None
        self._pages.setCurrentIndex(graded is not None)
        self._why.show_for(graded, self._explained)
        if graded is not None:
            sort_hand = self._context.settings.sort_hand
            self.table.show_scene(verdict_scene(graded, sort_hand, self._explained))
            self.verdict.show_graded(graded, self._explained)
