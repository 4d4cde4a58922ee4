"""The Surveillance tabs."""

from fcpengine.surveillance import GAME
from fcptrainer.ui.pages.base import TabbedPage
from fcptrainer.ui.pages.surveillance.cases import CasesTab
from fcptrainer.ui.pages.surveillance.luck import LuckTab
from fcptrainer.ui.services.context import Context
from fcptrainer.ui.services.records import Records


class SurveillancePage(TabbedPage):
    def __init__(self, context: Context, records: Records) -> None:
        super().__init__(
            {
                "Review a player": lambda: CasesTab(context, records),
                "Is the table dumping?": lambda: LuckTab(context),
            }
        )
        self.say_only_for(context, GAME, "Reviewing a player is for")
