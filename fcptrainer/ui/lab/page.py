"""The Lab's tabs."""

from fcptrainer.ui.context import Context
from fcptrainer.ui.lab.calculator import CalculatorTab
from fcptrainer.ui.lab.cycle import CycleTab
from fcptrainer.ui.lab.exposure import ExposureTab
from fcptrainer.ui.lab.log import LogTab
from fcptrainer.ui.lab.side_bets import SideBetsTab
from fcptrainer.ui.lab.simulator import SimulatorTab
from fcptrainer.ui.page import TabbedPage


class LabPage(TabbedPage):
    def __init__(self, context: Context) -> None:
        super().__init__(
            {
                "Hand calculator": lambda: CalculatorTab(context),
                "Edge by exposure": lambda: ExposureTab(context),
                "Full cycle": lambda: CycleTab(context),
                "Simulator": lambda: SimulatorTab(context),
                "Strategy log": lambda: LogTab(context),
                "Side bets": lambda: SideBetsTab(context),
            }
        )
