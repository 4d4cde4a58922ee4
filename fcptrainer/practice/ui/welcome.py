"""What stands beside the first hand: what this computer is for, and then the game in brief."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtWidgets import QLabel, QWidget

import fcpresources
from fcpengine.games import GAMES, Game
from fcptrainer.common.grammar import listed
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.theme import MARGIN, SMALL, TIGHT, lettering
from fcptrainer.kit.widgets.buttons import Button
from fcptrainer.kit.widgets.cramped import is_cramped, when_cramped
from fcptrainer.kit.widgets.labels import label, paragraph
from fcptrainer.kit.widgets.layout import SPRING, column, row
from fcptrainer.kit.widgets.zoom import when_zoomed
from fcptrainer.storage.settings import PLAYING, PROTECTING

PURPOSE_NAMES = {PLAYING: "Playing", PROTECTING: "Protecting games"}
_ABOUT = {
    PLAYING: "Learn to use the cards that a careless dealer shows.",
    PROTECTING: "Catch hole-carders, check payouts and train staff.",
}


class PurposeQuestion(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        title = label("What is this computer for?", "title", wrap=True)
        about = {purpose: paragraph(words) for purpose, words in _ABOUT.items()}
        answers = (
            column(
                Button(name, partial(context.change, used_for=purpose), "primary"),
                about[purpose],
                gap=SMALL,
            )
            for purpose, name in PURPOSE_NAMES.items()
        )
        games = listed([game.title for game in GAMES.values()])
        note = paragraph(f"Both cover {games}. You can change this in Settings.")
        self.setLayout(column(SPRING, title, *answers, note, SPRING, gap=MARGIN))
        _letter_large(self, about.values())


class Welcome(QWidget):
    def __init__(
        self, game: Game, teach: Callable[[], object], dismiss: Callable[[], object]
    ) -> None:
        super().__init__()
        title = label(f"New to {game.title}?", "title", wrap=True)
        text = fcpresources.text(f"help/{game.key}/welcome.txt").strip()
        parts = [part.split("\n", 1) for part in text.split("\n\n")]
        points = {label(heading): paragraph(words) for heading, words in parts}
        buttons = row((Button("Teach me", teach, "primary"), 1), (Button("Just play", dismiss), 1))
        shown = (column(*point, gap=TIGHT) for point in points.items())
        self.setLayout(column(SPRING, title, *shown, buttons, SPRING, gap=MARGIN))
        _letter_large(self, points, bold=True)
        _letter_large(self, points.values())


def _letter_large(panel: QWidget, labels: Iterable[QLabel], bold: bool = False) -> None:
    """The panel has the side of the table to itself, and fills what it can of that."""

    def fit() -> None:
        for each in labels:
            each.setFont(lettering(14 if is_cramped(panel) else 16, bold=bold))

    when_cramped(panel, lambda _: fit())
    when_zoomed(panel, fit)
