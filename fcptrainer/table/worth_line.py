"""What best play earns under a viewing, measured on the spot if it is not known."""

from functools import partial

from PySide6.QtWidgets import QLabel

from fcpengine.games import Game
from fcpengine.simulation import Worth
from fcpengine.steps import Progress
from fcptrainer.common.terms.viewing import Viewing, measure_worth, worth
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.theme import set_role
from fcptrainer.practice.worth_words import MEASURING, worth_sentence, worth_warning


class WorthLine(QLabel):
    def __init__(self, context: Context, game: Game, only_warns: bool = False) -> None:
        super().__init__(wordWrap=True)
        self._context, self._game, self._only_warns = context, game, only_warns
        self._worker = context.new_worker()
        self._asked: object = None
        self._measured: dict[object, Worth] = {}

    def show_viewing(self, viewing: Viewing | None) -> None:
        """None stops any measuring."""
        bonus = self._context.rules(self._game).bonus
        asked = viewing and (viewing.sight, viewing.effective().share, bonus)
        if asked == self._asked:
            return
        self._asked = asked
        self._worker.cancel()
        if viewing is None:
            self._say("")
        elif found := self._measured.get(asked) or worth(viewing, bonus):
            self._show(found)
        else:
            self._say("" if self._only_warns else MEASURING)
            measure = partial(measure_worth, viewing, bonus)
            self._worker.follow(measure, self._progressed, self._keep, self._fail)

    def _progressed(self, progress: Progress) -> None:
        if isinstance(progress.snapshot, Worth) and not self._only_warns:
            self._say(f"{worth_sentence(progress.snapshot)} Still measuring…")

    def _fail(self, error: Exception) -> None:
        self._say("")
        self._context.report(error)

    def _keep(self, found: Worth) -> None:
        self._measured[self._asked] = found
        self._show(found)

    def _show(self, found: Worth) -> None:
        if worth_warning(found):
            self._say(worth_sentence(found), "warning")
        else:
            self._say("" if self._only_warns else worth_sentence(found))

    def _say(self, text: str, role: str = "") -> None:
        self.setText(text)
        set_role(self, role)
        if self._only_warns:
            self.setVisible(bool(text))
