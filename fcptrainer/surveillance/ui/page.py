"""The Surveillance tabs."""

from enum import StrEnum

from fcptrainer.kit.page import Tab, TabbedPage
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.services.records import Records
from fcptrainer.storage.cases import Case
from fcptrainer.surveillance.ui.cases import CasesTab
from fcptrainer.surveillance.ui.lookup import LookUpTab
from fcptrainer.surveillance.ui.luck import LuckTab


class TabId(StrEnum):
    REVIEW = "review"
    LOOK_UP = "look-up"
    LUCK = "luck"


class SurveillancePage(TabbedPage):
    def __init__(self, context: Context, records: Records) -> None:
        cases = CasesTab(context, records)
        super().__init__(
            {
                TabId.REVIEW: Tab("Review a table", lambda: cases),
                TabId.LOOK_UP: Tab("Look up", lambda: LookUpTab(context, records, self._show_case)),
                TabId.LUCK: Tab(
                    "Is the table dumping?", lambda: LuckTab(context, cases.money.books)
                ),
            }
        )
        cases.money.luck_asked.connect(self._show_luck)

    def _show_case(self, case: Case) -> None:
        tab = self.tabs.open(TabId.REVIEW)
        assert isinstance(tab, CasesTab)
        tab.show_finding(case)

    def _show_luck(self, player: str) -> None:
        tab = self.tabs.open(TabId.LUCK)
        assert isinstance(tab, LuckTab)
        tab.show_player(player)
