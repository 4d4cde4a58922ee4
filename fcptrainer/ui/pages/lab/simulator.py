"""Real dealt rounds for a chosen player, and what they would do to a bankroll."""

from functools import partial

import numpy as np
from PySide6.QtWidgets import QWidget

from fcpengine import limits
from fcpengine.cycle import solved_edge
from fcpengine.games import Game
from fcpengine.intervals import Z_95
from fcpengine.simulation import Outlook, Player, Simulation, Stakes, Study, run_study
from fcpengine.strategy import OPTIMAL
from fcptrainer.text import lab
from fcptrainer.text.numbers import NO_VALUE, percent, sampled_edge, sampled_money
from fcptrainer.ui.charts.chart import Chart
from fcptrainer.ui.charts.plot import Axis, Band, Line, Plot, Series, converging
from fcptrainer.ui.pages.base import FormPage
from fcptrainer.ui.services.context import Context
from fcptrainer.ui.theme import GAP
from fcptrainer.ui.widgets import fields
from fcptrainer.ui.widgets.export import ExportButton
from fcptrainer.ui.widgets.labels import Figure
from fcptrainer.ui.widgets.layout import SPRING, Panel, column, form, grid, row
from fcptrainer.ui.widgets.runner import Runner

_RUIN = "The range is a 95% interval. It allows for the doubt in the edge: more rounds narrow it."


class SimulatorTab(FormPage):
    def __init__(self, context: Context, game: Game) -> None:
        super().__init__()
        self.result: Study
        self.known, self.strategy = fields.exposure_choice(game), fields.Choice(game.strategies())
        self.exposed = fields.percent_field("the share exposed", 100)
        self.misread = fields.percent_field("the misread rate", 0)
        self.mistakes = fields.percent_field("the rate of mistakes", 0)
        self.seats = fields.seats_choice()
        self.bonus, self.seed = fields.bonus_field(context.rules(game)), fields.seed_field()
        self.rounds = fields.whole_field(limits.ROUNDS, 10_000_000)
        self.stakes = fields.amount_fields(limits.STAKES, Stakes)
        settings: dict[str, QWidget] = {
            "Exposure": self.known,
            "Strategy": self.strategy,
            "Hands exposed": self.exposed,
            "Cards misread": self.misread,
            "Mistakes": self.mistakes,
            "Other seats": self.seats,
            "Ante Bonus": self.bonus,
            **self.stakes,
            "Rounds": self.rounds,
            "Seed": self.seed,
        }
        self.edge = Figure("player’s edge", "Each ± is a 95% interval.")
        self.hourly, self.ruin = Figure("won an hour"), Figure("risk of ruin", _RUIN)
        self.limit = Figure(
            "misreads end the edge", "The share of hole cards misread at which the edge is gone"
        )
        self._export = ExportButton(context, lambda: lab.simulation_sheet(self.result))
        self._export.hide()
        figures = grid(self.edge, self.hourly, self.ruin, self.limit, columns=2)
        self.convergence = Chart(
            context, "The edge, as rounds are dealt", "Describe a player, then Simulate."
        )
        self.fan = Chart(context, "Bankroll", "Where 2,000 such players would stand.")
        summary = Panel(row((figures, 1), column(self._export, SPRING)))
        results = column(summary, (self.convergence, 1), (self.fan, 1), gap=GAP)
        self.runner = Runner(context, "Simulate", self._simulate)
        self.lay_out("", [form(settings)], self.runner, results)

    def _simulate(self) -> None:
        player = Player(
            game=self.bonus.require(),
            known=self.known.value,
            strategy=self.strategy.value,
            exposed=self.exposed.require() / 100,
            misread=self.misread.require() / 100,
            mistakes=self.mistakes.require() / 100,
            seats=self.seats.value,
        )
        stakes = Stakes(*(field.require() for field in self.stakes.values()))
        rounds, seed = self.rounds.require(), self.seed.require()
        show = partial(self._show_so_far, player, rounds)

        def done(result: Study) -> None:
            show(result.simulation)
            self._show_study(result)

        for figure in (self.edge, self.hourly, self.ruin, self.limit):
            figure.clear()
        for chart in (self.convergence, self.fan):
            chart.show_plot(None)
        self._export.hide()
        self.runner.start(partial(run_study, player, rounds, seed, stakes), done, show)

    def _show_so_far(self, player: Player, rounds: int, simulation: Simulation) -> None:
        tally = simulation.tally
        if needed := lab.rounds_needed(tally):
            self.edge.show_value(NO_VALUE, f"the edge {needed}")
            return
        value = sampled_edge(tally.edge, tally.standard_error)
        self.edge.show_value(value, f"edge over {tally.rounds:,} rounds")
        self.convergence.show_plot(_convergence_plot(simulation, player, rounds))

    def _show_study(self, result: Study) -> None:
        self.result, outlook = result, result.outlook
        self.limit.show_value(lab.break_even_text(result.break_even))
        self._export.show()
        if lab.rounds_needed(result.simulation.tally):
            return
        self.hourly.show_value(sampled_money(outlook.hourly_win, outlook.hourly_error))
        ever = percent(outlook.ruin_ever, 0)
        self.ruin.show_value(
            lab.ruin_range(outlook), f"ruined in {result.stakes.hours:,g} h ({ever} ever)"
        )
        self.fan.show_plot(_fan_plot(outlook))


def _convergence_plot(simulation: Simulation, player: Player, rounds: int) -> Plot:
    x, y, error = np.array(simulation.trace).T
    rates = zip(y, y - Z_95 * error, y + Z_95 * error, strict=True)
    across = Axis("Rounds", whole=True, span=(0, 1.08 * rounds))
    return converging(x, rates, across, Axis(percent=True, signed=True), _exact_edge(player))


def _exact_edge(player: Player) -> float | None:
    """Only perfect play on the dealer's cards alone has been solved."""
    if player.strategy != OPTIMAL or player.misread or player.mistakes or player.seats:
        return None
    return solved_edge(player.game, player.known, player.exposed)


def _fan_plot(outlook: Outlook) -> Plot:
    x, (lowest, low, median, high, highest) = outlook.hours, outlook.fan
    series: list[Series] = [
        Band("19 players in 20", x, lowest, highest),
        Band("Half of them", x, low, high, "blue"),
        *(
            Line("" if n else "Three of them", x, path, "muted", width=1)
            for n, path in enumerate(outlook.paths)
        ),
        Line("Median", x, median),
    ]
    return Plot(series, Axis("Hours played"), Axis())
