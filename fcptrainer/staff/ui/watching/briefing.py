"""Before a case: what the chosen level looks like, and what to look for."""

from PySide6.QtWidgets import QWidget

from fcpengine.games import Game
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.theme import GAP, TIGHT
from fcptrainer.kit.widgets.labels import label, paragraph
from fcptrainer.kit.widgets.layout import SPRING, Panel, column, row, stack
from fcptrainer.staff.course import on_camera
from fcptrainer.staff.ui.examples import hand_played, whole_table
from fcptrainer.staff.watching import players, tables

_ONE_PLAYER = (
    f"Up to {players.HANDS} hands, with every card turned up, even when he folds. Is he "
    "hole-carding, or an ordinary player?"
)
_WHOLE_TABLE = (
    f"{tables.STINT} rounds under each of two dealers. Folds and some losers are never shown. At "
    "most one seat is hole-carding, and under just one dealer."
)


class Briefing(QWidget):
    def __init__(self, context: Context, game: Game) -> None:
        super().__init__()
        self._pictures = stack(
            hand_played(context, game), whole_table(context, game, is_watched=True)
        )
        self._level = stack(paragraph(_ONE_PLAYER, "body"), paragraph(_WHOLE_TABLE, "body"))
        shown = Panel(label("What you will see", "heading"), self._level, SPRING, gap=TIGHT)
        tells = paragraph(on_camera(game), "body")
        sought = Panel(label("What to look for", "heading"), tells, SPRING, gap=TIGHT)
        self.setLayout(column((self._pictures, 1), row((shown, 1), (sought, 1), gap=GAP), gap=GAP))

    def show_level(self, is_whole_table: bool) -> None:
        self._pictures.setCurrentIndex(is_whole_table)
        self._level.setCurrentIndex(is_whole_table)
