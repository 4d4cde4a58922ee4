"""Is a dealer worth playing? What his edge comes to in money and time, as the form is typed."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent

from fcpengine.games import Game
from fcpengine.simulation import Appraisal, Outlook, Prospects, Stakes, outlook, prospects_of
from fcpengine.steps import Progress, Steps
from fcptrainer.common.numbers import NO_VALUE
from fcptrainer.common.sheet import Sheet
from fcptrainer.kit.charts.chart import Chart
from fcptrainer.kit.charts.plot import Axis, Band, Line, Plot, Series
from fcptrainer.kit.page import FormPage
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.services.records import Records
from fcptrainer.kit.shapes import CENTER
from fcptrainer.kit.theme import GAP, px
from fcptrainer.kit.widgets.labels import paragraph
from fcptrainer.kit.widgets.layout import SPRING, column, holder, scroll_to, stack
from fcptrainer.kit.widgets.results import Results
from fcptrainer.kit.widgets.runner import Runner
from fcptrainer.kit.widgets.zoom import when_zoomed
from fcptrainer.lab import words as lab
from fcptrainer.lab.play import AS_I_DO, Appraised, Play, appraise_own_play, appraise_play
from fcptrainer.lab.prospects import RUIN, TITLE, prospects_sheet
from fcptrainer.lab.ui.answers import Answers
from fcptrainer.lab.ui.dealt_check import DealtCheck
from fcptrainer.lab.ui.simulator_form import SimulatorForm

_CHART_HEIGHT = 260
_PATIENCE = 700  # milliseconds of work before its progress is shown


class SimulatorTab(FormPage):
    """The play is appraised first, which may take a while. A change of money then reuses that."""

    def __init__(self, context: Context, game: Game, records: Records) -> None:
        super().__init__()
        self._records = records
        self._play: Play | None = None  # that has been appraised, or is being
        self._appraised: Appraised | None = None
        self._money: tuple[Stakes, float] | None = None  # that has been answered for that play
        self._shown: tuple[Prospects, Outlook | None] | None = None
        self.runner = Runner(context, "Calculate", self._begin_afresh)
        self.checker = Runner(context, "Check by dealing", self._deal)
        self.form = SimulatorForm(context, game, self.checker)
        self.answers, self.check = Answers(context, self._sheet), DealtCheck(context, self.checker)
        self._no_fan = paragraph(role="body")
        self._no_fan.setAlignment(CENTER)
        self.fan = Chart(context, "Your bankroll, in dollars", self._no_fan)
        when_zoomed(self, self._size_charts)
        content = column(self.answers, (self.fan, 1), (self.check, 1), gap=GAP)
        empty = holder(column(paragraph(TITLE, "title"), SPRING))
        self._results = Results(self.form.fields, content, self.runner, empty, [self.form.rounds])
        self._problem = paragraph(role="body")
        self._refusal = holder(column(paragraph(TITLE, "title"), self._problem, SPRING))
        self._shows = stack(self._results, self._refusal)
        self.lay_out("", [self.form], self.runner, self._shows)
        self._patience = QTimer(self, singleShot=True, interval=_PATIENCE)
        self._patience.timeout.connect(self.runner.show)
        self._hide_progress()
        self.runner.failed.connect(self._show_problem)
        self.runner.stopped.connect(partial(self._await_outlook, NO_VALUE))
        self.form.changed.connect(self._refresh)
        self.form.rounds.changed.connect(self.check.discard)
        self.form.rounds.edit.returnPressed.connect(self.checker.press)
        records.changed.connect(self._note_new_hands)
        records.trainees_changed.connect(self._note_new_hands)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _size_charts(self) -> None:
        self.fan.setMinimumHeight(px(_CHART_HEIGHT))
        self.check.setMinimumHeight(px(_CHART_HEIGHT + 60))

    def _note_new_hands(self) -> None:
        if not self.isVisible():  # the user has moved on from the test that opened this tab
            self.form.leave_test()
        if self._play is not None and self._play.strategy == AS_I_DO:
            self._play = None
            self._refresh()

    def _begin_afresh(self) -> None:
        """After Cancel or a failure, and on Enter."""
        if not self.runner.running:
            if self._appraised is None:
                self._play = None
            elif self._shown is None or self._shown[1] is None:
                self._money = None
        self._refresh()

    def _hide_progress(self) -> None:
        self._patience.stop()
        self.runner.hide()

    def _await_outlook(self, placeholder: str) -> None:
        """Stands in for the chart and the risk of going broke, which take longer than the rest."""
        if self.fan.plot is None:
            self._no_fan.setText(placeholder)
            self.answers.tiles[RUIN].figure.setText(placeholder)

    def _show_problem(self, problem: str) -> None:
        self._hide_progress()
        self._problem.setText(problem)
        self._shows.setCurrentWidget(self._refusal)

    def _refresh(self) -> None:
        if not (self.isVisible() and self.form.is_filled):
            return
        if (play := self.form.require_play()) != self._play:
            self._appraise(play)
        elif self._appraised is not None and self.form.require_money() != self._money:
            self._count_money(self._appraised, play.seed)
        elif self._appraised is None:
            self._results.ask()

    def _appraise(self, play: Play) -> None:
        def done(appraised: Appraised) -> None:
            self._appraised = appraised
            self._hide_progress()
            self.checker.setEnabled(True)
            scroll_to(self.answers.headline)
            self._refresh()

        self._play, self._appraised, self._money = play, None, None
        self.check.discard()
        self.checker.setEnabled(False)
        work: Callable[[], Steps[Appraised]] = partial(appraise_play, play)
        if play.strategy == AS_I_DO:
            own = partial(appraise_own_play, play, self._records.trainee)
            work = partial(self._records.reading, own)
        self._results.ask()
        self._results.outdate("the dealer or the play has changed")
        self._shows.setCurrentWidget(self._results)
        self._patience.start()
        self.runner.start(work, done)

    def _count_money(self, appraised: Appraised, seed: int) -> None:
        def show(found: Prospects, ahead: Outlook | None = None) -> None:
            self._shown = found, ahead
            self.answers.show_prospects(found, ahead, appraised.basis)
            self.fan.show_plot(_fan_plot(ahead) if ahead else None)
            self._await_outlook("Simulating…")
            self._results.answer()
            self._results.outdate("")

        def done(result: tuple[Prospects, Outlook]) -> None:
            show(*result)
            self._hide_progress()

        self._results.ask()
        if self._money is not None:  # the figures follow at once, so no notice need flash up
            self._results.answer()
        self._money = stakes, risk = self.form.require_money()
        self._shows.setCurrentWidget(self._results)
        self._patience.start()
        self.runner.start(partial(_in_money, appraised.appraisal, stakes, risk, seed), done, show)

    def _deal(self) -> None:
        rounds, seed = self.form.rounds.require(), self.form.seed.require()
        if self._appraised is not None:
            self.check.start(self._appraised, rounds, seed)

    def _sheet(self) -> Sheet:
        assert self._shown is not None
        sheet = prospects_sheet(*self._shown)
        figures = lab.dealt_figures(self.check.result) if self.check.result else {}
        dealt = [(*each, "In the rounds dealt.") for each in figures.items()]
        return replace(sheet, rows=[*sheet.rows, *dealt])


def _in_money(
    appraisal: Appraisal, stakes: Stakes, risk: float, seed: int
) -> Steps[tuple[Prospects, Outlook]]:
    """The first step's snapshot is the prospects, which take no time."""
    found = prospects_of(appraisal, stakes, risk)
    yield Progress(0, found)
    return found, (yield from outlook(appraisal.tally, stakes, seed, appraisal.edge))


def _fan_plot(ahead: Outlook) -> Plot:
    x, (lowest, low, high, highest) = ahead.hours, ahead.fan
    series: list[Series] = [
        Band("95% of players", x, lowest, highest),
        Band("50% of players", x, low, high, "blue"),
        *(
            Line("" if n else "Three examples", x, path, "muted", width=1)
            for n, path in enumerate(ahead.paths)
        ),
        Line("Median", x, ahead.median),
    ]
    return Plot(series, Axis("Hours played"), Axis())
