"""The Learn page of one game."""

from fcpengine.games import Game
from fcptrainer.ui.pages.base import Page, TabbedPage
from fcptrainer.ui.services.context import Context
from fcptrainer.ui.services.records import Records

PATH = "Path"


class LearnPage(TabbedPage):
    def __init__(self, context: Context, game: Game, records: Records) -> None:
        super().__init__(
            {
                PATH: Page,
            }
        )

    def open_path(self) -> None:
        self.tabs.open(PATH)

    def start_today(self) -> None:
        self.open_path()
