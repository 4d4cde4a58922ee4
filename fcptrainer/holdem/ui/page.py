"""The Hold'em tabs."""

from enum import StrEnum

from fcptrainer.holdem.ui.equity import EquityTab
from fcptrainer.holdem.ui.frequencies import FrequenciesTab
from fcptrainer.holdem.ui.jackpots import HouseRuleTab, QuadsTab
from fcptrainer.kit.page import Tab, TabbedPage
from fcptrainer.kit.services.context import Context


class TabId(StrEnum):
    EQUITY = "equity"
    FREQUENCIES = "frequencies"
    QUADS = "quads"
    HOUSE_RULE = "house-rule"


class HoldemPage(TabbedPage):
    def __init__(self, context: Context) -> None:
        super().__init__(
            {
                TabId.EQUITY: Tab("Win percentages", lambda: EquityTab(context)),
                TabId.FREQUENCIES: Tab("Hand frequencies", lambda: FrequenciesTab(context)),
                TabId.QUADS: Tab("Jackpot: quads against quads", lambda: QuadsTab(context)),
                TabId.HOUSE_RULE: Tab("Jackpot: a house rule", lambda: HouseRuleTab(context)),
            }
        )
