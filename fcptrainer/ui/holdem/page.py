"""The Hold'em tabs."""

from fcptrainer.ui.context import Context
from fcptrainer.ui.holdem.equity import EquityTab
from fcptrainer.ui.holdem.frequencies import FrequenciesTab
from fcptrainer.ui.holdem.jackpots import HouseRuleTab, QuadsTab
from fcptrainer.ui.page import TabbedPage


class HoldemPage(TabbedPage):
    def __init__(self, context: Context) -> None:
        super().__init__(
            {
                "Win percentages": lambda: EquityTab(context),
                "Hand frequencies": lambda: FrequenciesTab(context),
                "Jackpot: quads against quads": lambda: QuadsTab(context),
                "Jackpot: a house rule": lambda: HouseRuleTab(context),
            }
        )
