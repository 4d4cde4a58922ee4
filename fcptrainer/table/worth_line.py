"""What best play earns under a viewing, measured on the spot if it is not known."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QLabel

from fcpengine.games import Game
from fcpengine.simulation import Worth
from fcpengine.steps import Progress
from fcptrainer.common.terms.viewing import Viewing, measure_worth, worth
from fcptrainer.common.worth_words import MEASURING, to_be_playable, worth_sentence, worth_warning
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.theme import set_role


class WorthLine(QLabel):
    def __init__(self, context: Context, only_warns: bool = False) -> None:
        super().__init__(wordWrap=True)
        self._context, self._only_warns = context, only_warns
        self._worker = context.new_worker()
        self._asked: tuple[Viewing, Game] | None = None
        self._measured: dict[object, Worth] = {}

    def show_viewing(self, viewing: Viewing, game: Game) -> None:
        """`game` has the Ante Bonus."""
        asked = replace(viewing, flash=0, clock=0), game
        if asked == self._asked:
            return
        self.stop()
        self._asked = asked
        if found := self._measured.get(asked) or worth(viewing, game.bonus):
            self._show(found)
        else:
            self._say("" if self._only_warns else MEASURING)
            measure = partial(measure_worth, viewing, game.bonus)
            self._worker.follow(measure, self._progressed, self._keep, self._fail)

    def stop(self) -> None:
        self._asked = None
        self._worker.cancel()
        self._say("")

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
        if self._asked and worth_warning(found):
            advice = "" if self._only_warns else to_be_playable(*self._asked, found)
            self._say(f"{worth_sentence(found)} {advice}".rstrip(), "warning")
        else:
            self._say("" if self._only_warns else worth_sentence(found), "body")

    def _say(self, text: str, role: str = "") -> None:
        self.setText(text)
        set_role(self, role)
        if self._only_warns:
            self.setVisible(bool(text))
