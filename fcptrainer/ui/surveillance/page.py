"""The Surveillance tabs."""

from fcptrainer.ui.context import Context
from fcptrainer.ui.page import TabbedPage
from fcptrainer.ui.records import Records
from fcptrainer.ui.surveillance.cases import CasesTab
from fcptrainer.ui.surveillance.luck import LuckTab


class SurveillancePage(TabbedPage):
    def __init__(self, context: Context, records: Records) -> None:
        super().__init__(
            {
                "Review a player": lambda: CasesTab(context, records),
                "Is the table dumping?": lambda: LuckTab(context),
            }
        )
