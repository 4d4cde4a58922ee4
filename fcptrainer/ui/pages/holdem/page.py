"""The Hold'em tabs."""

from fcptrainer.ui.pages.base import TabbedPage
from fcptrainer.ui.pages.holdem.equity import EquityTab
from fcptrainer.ui.pages.holdem.frequencies import FrequenciesTab
from fcptrainer.ui.pages.holdem.jackpots import HouseRuleTab, QuadsTab
from fcptrainer.ui.services.context import Context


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
