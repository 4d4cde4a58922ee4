"""The first start: the game in a few words, and the offer of being taught it."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

import fcpresources
from fcpengine.games import Game
from fcptrainer.kit.theme import MARGIN, TIGHT, lettering
from fcptrainer.kit.widgets.buttons import Button
from fcptrainer.kit.widgets.cramped import is_cramped, when_cramped
from fcptrainer.kit.widgets.labels import label, paragraph
from fcptrainer.kit.widgets.layout import SPRING, column, row
from fcptrainer.kit.widgets.zoom import when_zoomed


class Welcome(QWidget):
    def __init__(
        self, game: Game, teach: Callable[[], object], dismiss: Callable[[], object]
    ) -> None:
        super().__init__()
        title = label(f"New to {game.title}?", "title", wrap=True)
        text = fcpresources.text(f"help/{game.key}/welcome.txt").strip()
        parts = [part.split("\n", 1) for part in text.split("\n\n")]
        self._points = [(label(heading), paragraph(words)) for heading, words in parts]
        points = (column(*point, gap=TIGHT) for point in self._points)
        buttons = row((Button("Teach me", teach, "primary"), 1), (Button("Just play", dismiss), 1))
        self.setLayout(column(SPRING, title, *points, buttons, SPRING, gap=MARGIN))
        when_cramped(self, lambda _: self._fit())
        when_zoomed(self, self._fit)

    def _fit(self) -> None:
        """It has the side of the table to itself, and fills what it can of that."""
        size = 14 if is_cramped(self) else 16
        for heading, words in self._points:
            heading.setFont(lettering(size, bold=True))
            words.setFont(lettering(size))
