"""The Lab's tabs."""

from enum import StrEnum

from fcpengine.games import Game
from fcptrainer.common.deal import Deal
from fcptrainer.kit.page import Tab, TabbedPage
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.services.records import Records
from fcptrainer.lab.ui.calculator import CalculatorTab
from fcptrainer.lab.ui.cycle import CycleTab
from fcptrainer.lab.ui.exposure import ExposureTab
from fcptrainer.lab.ui.side_bets import SideBetsTab
from fcptrainer.lab.ui.simulator import SimulatorTab
from fcptrainer.learn.readiness.results import Conditions


class TabId(StrEnum):
    CALCULATOR = "calculator"
    EXPOSURE = "exposure"
    CYCLE = "cycle"
    SIMULATOR = "simulator"
    SIDE_BETS = "side-bets"


class LabPage(TabbedPage):
    def __init__(self, context: Context, game: Game, records: Records) -> None:
        tabs: dict[str, Tab] = {
            TabId.CALCULATOR: Tab("Hand calculator", lambda: CalculatorTab(context, game)),
            TabId.EXPOSURE: Tab("Edge by exposure", lambda: ExposureTab(context, game)),
            TabId.CYCLE: Tab("Full cycle", lambda: CycleTab(context, game)),
            TabId.SIMULATOR: Tab("Simulator", lambda: SimulatorTab(context, game, records=records)),
            TabId.SIDE_BETS: Tab("Side bets", lambda: SideBetsTab(context, game)),
        }
        super().__init__(tabs)

    def open_hand(self, deal: Deal) -> None:
        calculator = self.tabs.open(TabId.CALCULATOR)
        assert isinstance(calculator, CalculatorTab)
        calculator.open_hand(deal)

    def simulate_test(self, conditions: Conditions) -> None:
        simulator = self.tabs.open(TabId.SIMULATOR)
        assert isinstance(simulator, SimulatorTab)
        simulator.form.show_test(conditions)
