"""Is a way of playing worth it? Its edge in money and time, and real rounds dealt to it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np

from fcpengine.games import Game
from fcpengine.intervals import Z_95, Rate
from fcpengine.simulation import (
    BreakEven,
    Forecast,
    Outlook,
    Player,
    Simulation,
    Study,
    exact_edge_of,
    follow_up,
    forecast,
)
from fcpengine.steps import Progress, Steps
from fcptrainer.common.numbers import NO_VALUE, percent, sampled_edge
from fcptrainer.common.sheet import Sheet
from fcptrainer.common.times import today
from fcptrainer.kit.charts.chart import Chart
from fcptrainer.kit.charts.plot import Axis, Band, Line, Plot, Series, converging
from fcptrainer.kit.page import FormPage
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.services.records import Records
from fcptrainer.kit.theme import GAP
from fcptrainer.kit.widgets.cramped import set_upright, when_cramped
from fcptrainer.kit.widgets.labels import Figure, paragraph
from fcptrainer.kit.widgets.layout import column, grid, row, scroll_to
from fcptrainer.kit.widgets.results import Results, prospectus
from fcptrainer.kit.widgets.runner import Runner
from fcptrainer.lab import words as lab
from fcptrainer.lab.prospects import MEANINGS, TITLE, prospects_sheet, why_the_middle_falls
from fcptrainer.lab.ui.answers import Answers
from fcptrainer.lab.ui.simulator_form import Inputs, SimulatorForm
from fcptrainer.learn.likeness import Copied, likeness_of
from fcptrainer.storage.database import Database
from fcptrainer.storage.trainees import Trainee

_ABOUT = "Describe the play and the money on the left, then press “Simulate”. You will learn:"
_LIMIT = "of cards misread\nwould end the edge"


class SimulatorTab(FormPage):
    def __init__(self, context: Context, game: Game, records: Records) -> None:
        super().__init__()
        self._context, self._game, self._records = context, game, records
        self._forecast: Forecast | None = None
        self._study: Study | None = None
        self._has_played_since, self._standard = False, ""
        self.form, self.answers = SimulatorForm(context, game), Answers(context, self._sheet)
        self.edge = Figure("edge in the rounds dealt", "The ± is the margin of error, at 95%")
        self.limit = Figure(_LIMIT, "The share of hole cards misread at which the edge is gone")
        self.fan = Chart(context, "Your bankroll, as the hours go by")
        self._fan_note = paragraph(role="body")
        self.fan.body.addWidget(self._fan_note)
        self.convergence = Chart(
            context, "A check, by dealing real rounds", "The chart needs more rounds."
        )
        self.convergence.body.insertLayout(1, grid(self.edge, self.limit, columns=2))
        charts = row((self.fan, 1), (self.convergence, 1), gap=GAP)
        when_cramped(self, partial(set_upright, charts))
        self.runner = Runner(context, "Simulate", self._simulate)
        empty = prospectus(TITLE, _ABOUT, MEANINGS, columns=2)
        content = column(self.answers, (charts, 1), gap=GAP)
        self._results = Results(self.form.fields, content, self.runner, empty)
        self.lay_out("", [self.form], self.runner, self._results)
        context.settings_changed.connect(self._check_copy)
        records.changed.connect(self._note_new_hands)
        records.trainees_changed.connect(self._note_new_hands)

    def _simulate(self) -> None:
        inputs = self.form.require()
        work: Callable[[], Steps[tuple[Forecast, str]]] = partial(_forecast_for, inputs)
        standard = self._context.settings.of(self._game).standard
        if inputs.copied:
            own = partial(_own_forecast, inputs, inputs.copied, self._records.trainee, standard)
            work = partial(self._records.reading, own)
        self._has_played_since, self._standard = False, standard
        self._results.ask()
        self.runner.start(work, partial(self._show_forecast, inputs))

    def _show_forecast(self, inputs: Inputs, result: tuple[Forecast, str]) -> None:
        ahead, basis = result
        self._forecast, self._study = ahead, None
        self.answers.show_forecast(ahead, basis)
        self.fan.show_plot(_fan_plot(ahead.outlook))
        self._fan_note.setText(why_the_middle_falls(ahead.outlook))
        self._fan_note.setVisible(bool(self._fan_note.text()))
        self.convergence.show_plot(None)
        for figure in (self.edge, self.limit):
            figure.clear()
        self.limit.setVisible(not inputs.copied)
        self._results.answer()
        self._check_copy()
        scroll_to(self.answers.headline)
        show = partial(self._show_so_far, ahead.player, inputs.rounds)

        def done(study: Study) -> None:
            self._study = study
            show(study.simulation)
            if study.break_even is not None:
                self.limit.show_value(*_limit_words(study.break_even))

        self.runner.start(partial(follow_up, ahead, inputs.rounds, inputs.seed), done, show)

    def _show_so_far(self, player: Player, rounds: int, simulation: Simulation) -> None:
        tally = simulation.tally
        if needed := lab.rounds_needed(tally):
            self.edge.show_value(NO_VALUE, f"the edge {needed}")
            return
        value = sampled_edge(tally.edge, tally.standard_error)
        self.edge.show_value(value, f"edge over {tally.rounds:,} rounds")
        self.convergence.show_plot(_convergence_plot(simulation, player, rounds))

    def _note_new_hands(self) -> None:
        self._has_played_since = True
        self._check_copy()

    def _check_copy(self) -> None:
        """Playing as the user does rests on his hands, and on the card that he is learning."""
        cause = ""
        if self._forecast is not None and self._forecast.player.habits:
            if self._has_played_since:
                cause = "your records have changed"
            elif self._standard != self._context.settings.of(self._game).standard:
                cause = "you are graded in another way now"
        self._results.outdate(cause)

    def _sheet(self) -> Sheet:
        assert self._forecast is not None
        sheet = prospects_sheet(self._forecast.prospects, self._forecast.outlook)
        if self._study is None:
            return sheet
        dealt = [(*each, "in the rounds dealt") for each in lab.dealt_figures(self._study).items()]
        return replace(sheet, rows=[*sheet.rows, *dealt])


def _limit_words(found: BreakEven) -> tuple[str, str]:
    if found.rate is not None:
        return percent(found.rate), _LIMIT
    if found.clean_edge <= 0:
        return "No edge", "even with no\ncard misread"
    return "No number", "of misreads\nwould end the edge"


def _forecast_for(
    inputs: Inputs, basis: str = "", edge: Rate | None = None
) -> Steps[tuple[Forecast, str]]:
    return (
        yield from forecast(inputs.player, inputs.stakes, inputs.risk, inputs.seed, edge)
    ), basis


def _own_forecast(
    inputs: Inputs, copied: Copied, trainee: Trainee | None, standard: str, db: Database
) -> Steps[tuple[Forecast, str]]:
    yield Progress(0)
    player, basis, edge = likeness_of(db, trainee, inputs.player, standard, copied, today())
    return (yield from _forecast_for(inputs._replace(player=player), basis, edge))


def _convergence_plot(simulation: Simulation, player: Player, rounds: int) -> Plot:
    x, y, error = np.array(simulation.trace).T
    rates = zip(y, y - Z_95 * error, y + Z_95 * error, strict=True)
    across = Axis("Rounds", whole=True, span=(0, 1.08 * rounds))
    return converging(x, rates, across, Axis(percent=True, signed=True), exact_edge_of(player))


def _fan_plot(outlook: Outlook) -> Plot:
    x, (lowest, low, high, highest) = outlook.hours, outlook.fan
    series: list[Series] = [
        Band("19 players in 20", x, lowest, highest),
        Band("Half of them", x, low, high, "blue"),
        *(
            Line("" if n else "Three examples", x, path, "muted", width=1)
            for n, path in enumerate(outlook.paths)
        ),
        Line("The middle player", x, outlook.median),
        Line("The average", x, outlook.average, "text", dashed=True),
    ]
    return Plot(series, Axis("Hours played"), Axis())
