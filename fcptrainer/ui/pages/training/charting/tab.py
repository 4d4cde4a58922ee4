"""To be written."""

from fcpengine.games import Game
from fcptrainer.ui.pages.base import Page
from fcptrainer.ui.services.context import Context
from fcptrainer.ui.services.records import Records


class ChartTab(Page):
    def __init__(self, context: Context, game: Game, records: Records) -> None:
        super().__init__()
