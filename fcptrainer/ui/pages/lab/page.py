"""The Lab's tabs."""

from fcptrainer.ui.pages.base import TabbedPage
from fcptrainer.ui.pages.lab.calculator import CalculatorTab
from fcptrainer.ui.pages.lab.cycle import CycleTab
from fcptrainer.ui.pages.lab.exposure import ExposureTab
from fcptrainer.ui.pages.lab.log import LogTab
from fcptrainer.ui.pages.lab.side_bets import SideBetsTab
from fcptrainer.ui.pages.lab.simulator import SimulatorTab
from fcptrainer.ui.services.context import Context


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
