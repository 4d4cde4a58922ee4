"""The Lab's tabs."""

from collections.abc import Callable
from functools import partial

from fcpengine.games import Game
from fcptrainer.common.deal import Deal
from fcptrainer.kit.page import Page, TabbedPage
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.services.records import Records
from fcptrainer.lab.strategy_log import has_log
from fcptrainer.lab.ui.calculator import CalculatorTab
from fcptrainer.lab.ui.cycle import CycleTab
from fcptrainer.lab.ui.exposure import ExposureTab
from fcptrainer.lab.ui.log import LogTab
from fcptrainer.lab.ui.side_bets import SideBetsTab
from fcptrainer.lab.ui.simulator import SimulatorTab
from fcptrainer.learn.readiness.results import Conditions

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
