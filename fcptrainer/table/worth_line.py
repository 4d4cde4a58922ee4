"""What best play earns under a viewing, measured on the spot if it is not known."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QLabel

from fcpengine.games import Game
from fcpengine.simulation import Worth
from fcpengine.steps import Progress
from fcptrainer.common.terms.card_rows import worth_by_cards
from fcptrainer.common.terms.viewing import Viewing, measure_worth, worth
from fcptrainer.common.worth_words import (
    MEASURING,
    cards_sentence,
    to_be_playable,
    worth_sentence,
    worth_warning,
)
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
        elif self._only_warns and (cards := self._by_cards(viewing, game)) and cards.edge > 0:
            self._say("")  # best play wins more, however much that is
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
        assert self._asked is not None
        viewing, game = self._asked
        said, warns = [worth_sentence(found)], bool(worth_warning(found))
        if warns and not self._only_warns:
            said.append(to_be_playable(viewing, game, found))
        elif not warns:
            cards = self._by_cards(viewing, game)
            if cards is None or cards.edge < found.edge:
                said.append(cards_sentence(viewing, cards))
            warns = cards is not None and cards.edge <= 0
        text = " ".join(filter(None, said)) if warns or not self._only_warns else ""
        self._say(text, "warning" if warns else "body")

    def _by_cards(self, viewing: Viewing, game: Game) -> Worth | None:
        return worth_by_cards(viewing, game, self._context.settings.of(game).standard)

    def _say(self, text: str, role: str = "") -> None:
        self.setText(text)
        set_role(self, role)
        if self._only_warns:
            self.setVisible(bool(text))
