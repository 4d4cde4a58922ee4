"""The rows of a strategy card, shown as cards."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from fcpengine.games import Game
from fcpengine.strategy import Example, StrategyCard, card_examples
from fcptrainer.art.examples import draw_examples, examples_height
from fcptrainer.text.strategy import EXAMPLES, example_text
from fcptrainer.ui import theme
from fcptrainer.ui.services.context import Context

_LEAST_CARD = 24


class ExamplesView(QWidget):
    def __init__(self, context: Context, game: Game) -> None:
        super().__init__()
        self._context, self._game, self._worker = context, game, context.new_worker()
        self.examples: list[Example] = []
        self.setAccessibleName(EXAMPLES)

    def show_card(self, card: StrategyCard) -> None:
        self._worker.cancel()
        self._show([])
        self.setMinimumHeight(examples_height(len(card.rows), _LEAST_CARD))
        self._worker.run(partial(card_examples, card), self._show)

    def _show(self, examples: list[Example]) -> None:
        self.examples = examples
        self.setAccessibleDescription(" ".join(example_text(self._game, each) for each in examples))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.examples:
            ink, four_colour = theme.current().colour("text"), self._context.settings.four_colour
            with QPainter(self) as painter:
                area = QRectF(self.rect())
                draw_examples(painter, area, self._game, self.examples, ink, four_colour)
