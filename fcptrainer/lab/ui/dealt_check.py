"""The check by dealing: real rounds, closing in on the edge that was worked out."""

from functools import partial

import numpy as np

from fcpengine.intervals import Z_95
from fcpengine.simulation import BreakEven, Check, Simulation, check_by_dealing
from fcptrainer.common.numbers import NO_VALUE, percent, sampled_edge
from fcptrainer.kit.charts.chart import Chart
from fcptrainer.kit.charts.plot import Axis, Plot, converging
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.widgets.labels import Figure, paragraph
from fcptrainer.kit.widgets.layout import grid, scroll_to
from fcptrainer.kit.widgets.runner import Runner
from fcptrainer.lab import words as lab
from fcptrainer.lab.play import Appraised

_LIMIT = "of cards misread would end the edge"


class DealtCheck(Chart):
    """Hidden until it is started."""

    def __init__(self, context: Context, runner: Runner) -> None:
        super().__init__(context, lab.CHECK, "The chart needs more rounds.")
        self._runner = runner
        self.result: Check | None = None
        self.edge = Figure("edge in the rounds dealt", "The ± is the margin of error, at 95%")
        self.limit = Figure(_LIMIT)
        self.body.insertLayout(1, grid(self.edge, self.limit, columns=2))
        self._by_card = paragraph(lab.DEALT_BY_CARD, "body")
        self.body.insertWidget(1, self._by_card)
        self.hide()

    def start(self, appraised: Appraised, rounds: int, seed: int) -> None:
        player, edge = appraised.player, appraised.appraisal.edge
        is_exact = edge.low == edge.high and not player.is_dealt_by_card
        show = partial(self._show_so_far, edge.value if is_exact else None, rounds)

        def done(check: Check) -> None:
            self.result = check
            show(check.simulation)
            if check.break_even is not None:
                self.limit.show_value(*_limit_words(check.break_even))
            scroll_to(self)

        self.discard()
        self.limit.setVisible(not (player.habits or player.is_dealt_by_card))
        self._by_card.setVisible(player.is_dealt_by_card)
        self.show()
        self._runner.start(partial(check_by_dealing, player, edge, rounds, seed), done, show)

    def discard(self) -> None:
        self._runner.drop()
        self.result = None
        self.show_plot(None)
        self.edge.clear()
        self.limit.clear()
        self.hide()

    def _show_so_far(self, exact: float | None, rounds: int, simulation: Simulation) -> None:
        tally = simulation.tally
        if needed := lab.rounds_needed(tally):
            self.edge.show_value(NO_VALUE, f"the edge {needed}")
            return
        if self.plot is None:
            scroll_to(self)
        value = sampled_edge(tally.edge, tally.standard_error)
        self.edge.show_value(value, f"edge over {tally.rounds:,} rounds")
        self.show_plot(_convergence_plot(simulation, exact, rounds))


def _limit_words(found: BreakEven) -> tuple[str, str]:
    if found.rate is not None:
        return percent(found.rate), _LIMIT
    if found.clean_edge <= 0:
        return "No edge", "even with no card misread"
    return "No rate", "of misreads would end the edge"


def _convergence_plot(simulation: Simulation, exact: float | None, rounds: int) -> Plot:
    x, y, error = np.array(simulation.trace).T
    rates = zip(y, y - Z_95 * error, y + Z_95 * error, strict=True)
    across = Axis("Rounds", whole=True, span=(0, 1.08 * rounds))
    return converging(x, rates, across, Axis(percent=True, signed=True), exact)
