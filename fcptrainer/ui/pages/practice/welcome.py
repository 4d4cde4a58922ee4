"""The first start: the game in a few words, and the offer of being taught it."""

from collections.abc import Callable

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

import fcpresources
from fcpengine.games import Game
from fcptrainer.ui.theme import GAP
from fcptrainer.ui.views.rows.canvas import set_text_size
from fcptrainer.ui.widgets.buttons import Button
from fcptrainer.ui.widgets.labels import label, paragraph
from fcptrainer.ui.widgets.layout import SPRING, column, row

_LEAST_TEXT, _MOST_TEXT, _WINDOW_PER_PIXEL = 15, 22, 42


class Welcome(QWidget):
    def __init__(
        self, game: Game, teach: Callable[[], object], dismiss: Callable[[], object]
    ) -> None:
        super().__init__()
        self._title = label(f"New to {game.title}?", "headline", wrap=True)
        self._words = paragraph(fcpresources.text(f"help/{game.key}/welcome.txt").strip())
        buttons = row(Button("Teach me", teach, "primary"), Button("Just play", dismiss), SPRING)
        self.setLayout(column(SPRING, self._title, self._words, buttons, SPRING, gap=GAP))

    def resizeEvent(self, event: QResizeEvent) -> None:
        size = min(max(self.window().height() // _WINDOW_PER_PIXEL, _LEAST_TEXT), _MOST_TEXT)
        set_text_size(self._words, size)
        set_text_size(self._title, 1.25 * size)
