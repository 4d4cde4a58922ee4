"""The Hold'em tabs."""

from fcptrainer.holdem.ui.equity import EquityTab
from fcptrainer.holdem.ui.frequencies import FrequenciesTab
from fcptrainer.holdem.ui.jackpots import HouseRuleTab, QuadsTab
from fcptrainer.kit.page import TabbedPage
from fcptrainer.kit.services.context import Context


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
