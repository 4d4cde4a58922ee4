"""The Surveillance tabs."""

from fcptrainer.ui.pages.base import TabbedPage
from fcptrainer.ui.pages.surveillance.cases import CasesTab
from fcptrainer.ui.pages.surveillance.luck import LuckTab
from fcptrainer.ui.services.context import Context
from fcptrainer.ui.services.records import Records


class SurveillancePage(TabbedPage):
    def __init__(self, context: Context, records: Records) -> None:
        super().__init__(
            {
                "Review a table": lambda: CasesTab(context, records),
                "Is the table dumping?": lambda: LuckTab(context),
            }
        )
