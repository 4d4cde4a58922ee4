"""The Lab's tabs."""

from collections.abc import Callable
from functools import partial

from fcpengine.games import Game
from fcptrainer.coach.readiness.results import Conditions
from fcptrainer.files.strategy_log import has_log
from fcptrainer.practice.deal import Deal
from fcptrainer.ui.pages.base import Page, TabbedPage
from fcptrainer.ui.pages.lab.calculator import CalculatorTab
from fcptrainer.ui.pages.lab.cycle import CycleTab
from fcptrainer.ui.pages.lab.exposure import ExposureTab
from fcptrainer.ui.pages.lab.log import LogTab
from fcptrainer.ui.pages.lab.side_bets import SideBetsTab
from fcptrainer.ui.pages.lab.simulator import SimulatorTab
from fcptrainer.ui.services.context import Context
from fcptrainer.ui.services.records import Records

_CALCULATOR, _SIMULATOR = "Hand calculator", "Simulator"


class LabPage(TabbedPage):
    def __init__(self, context: Context, game: Game, records: Records) -> None:
        tabs: dict[str, Callable[[Context, Game], Page]] = {
            _CALCULATOR: CalculatorTab,
            "Edge by exposure": ExposureTab,
            "Full cycle": CycleTab,
            _SIMULATOR: partial(SimulatorTab, records=records),
            **({"Strategy log": LogTab} if has_log(game) else {}),
            "Side bets": SideBetsTab,
        }
        super().__init__({name: partial(tab, context, game) for name, tab in tabs.items()})

    def open_hand(self, deal: Deal) -> None:
        calculator = self.tabs.open(_CALCULATOR)
        assert isinstance(calculator, CalculatorTab)
        calculator.open_hand(deal)

    def simulate_test(self, conditions: Conditions) -> None:
        simulator = self.tabs.open(_SIMULATOR)
        assert isinstance(simulator, SimulatorTab)
        simulator.form.fill_from_test(conditions)
        simulator.runner.press()
