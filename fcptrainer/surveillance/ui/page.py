"""The Surveillance tabs."""

from fcptrainer.kit.page import TabbedPage
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.services.records import Records
from fcptrainer.surveillance.ui.cases import CasesTab
from fcptrainer.surveillance.ui.luck import LuckTab

_LUCK = "Is the table dumping?"


class SurveillancePage(TabbedPage):
    def __init__(self, context: Context, records: Records) -> None:
        cases = CasesTab(context, records)
        super().__init__(
            {"Review a table": lambda: cases, _LUCK: lambda: LuckTab(context, cases.money.books)}
        )
        cases.money.luck_asked.connect(self._show_luck)

    def _show_luck(self, player: str) -> None:
        tab = self.tabs.open(_LUCK)
        assert isinstance(tab, LuckTab)
        tab.show_player(player)
