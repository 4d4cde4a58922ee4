"""The first start: the game in a few words, and the offer of being taught it."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

import fcpresources
from fcpengine.games import Game
from fcptrainer.ui.theme import TIGHT
from fcptrainer.ui.widgets.buttons import Button
from fcptrainer.ui.widgets.fitted import FittedParagraph
from fcptrainer.ui.widgets.labels import label
from fcptrainer.ui.widgets.layout import SPRING, column, row


class Welcome(QWidget):
    def __init__(
        self, game: Game, teach: Callable[[], object], dismiss: Callable[[], object]
    ) -> None:
        super().__init__()
        title = label(f"New to {game.title}?", "headline", wrap=True)
        words = FittedParagraph(fcpresources.text(f"help/{game.key}/welcome.txt").strip())
        buttons = row(Button("Teach me", teach, "primary"), Button("Just play", dismiss), SPRING)
        self.setLayout(column(title, (words, 1), buttons, gap=TIGHT))
