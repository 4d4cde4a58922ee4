"""The full cycle: shown at once from the shipped totals, and computed afresh on request."""

from functools import partial

from fcpengine.cycle import Tally, exact_tally, run_cycle
from fcpengine.games import Game
from fcpengine.strategy import OPTIMAL
from fcptrainer.text import lab
from fcptrainer.text.grammar import sentence
from fcptrainer.text.numbers import edge
from fcptrainer.ui.pages.base import FormPage
from fcptrainer.ui.services.context import Context
from fcptrainer.ui.theme import GAP, TIGHT
from fcptrainer.ui.widgets.fields import Choice, bonus_field, exposure_choice
from fcptrainer.ui.widgets.labels import Figure, paragraph
from fcptrainer.ui.widgets.layout import Panel, column, form
from fcptrainer.ui.widgets.runner import Runner
from fcptrainer.ui.widgets.sheet_view import SheetView

_ABOUT = (
    "Every player hand against every dealer hand, counted in whole numbers. Nothing is sampled."
)


class CycleTab(FormPage):
    def __init__(self, context: Context, game: Game) -> None:
        super().__init__()
        self.known, self.bonus = exposure_choice(game), bonus_field(context.rules(game))
        self.strategy = Choice(game.strategies(cards=False))
        self.headline, self.source = paragraph(role="title"), paragraph(role="muted")
        self.summary = SheetView(context, "Full cycle", rows=6 + len(game.actions))
        self.returns = SheetView(context, "Return table", rows=6)
        self.risk = Figure("element of risk")
        warning = f"This is not the edge. {lab.element_of_risk(game)}"
        risk = Panel(self.risk, paragraph(warning, "muted"))
        results = column(
            column(self.headline, self.source, gap=TIGHT), self.summary, (self.returns, 1), gap=GAP
        )
        fields = form({"Exposure": self.known, "Strategy": self.strategy, "Ante Bonus": self.bonus})
        self.runner = Runner(context, "Compute it now", self._compute)
        about = " ".join([_ABOUT, *(each.rules for each in game.playbook.fixed.values())])
        self.lay_out(about, [fields, risk], self.runner, results)
        for signal in (self.known.activated, self.strategy.activated, self.bonus.changed):
            signal.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        if self.runner.running:
            self.runner.stop()
        if self.bonus.value is None:
            return
        if self.strategy.value == OPTIMAL:
            self._show(exact_tally(self.bonus.value, self.known.value), "from the stored totals")
        else:
            self._compute()  # it takes a moment

    def _compute(self) -> None:
        steps = partial(run_cycle, self.bonus.require(), self.known.value, self.strategy.value)
        self.runner.start(steps, lambda tally: self._show(tally, "computed just now"))

    def _show(self, tally: Tally, source: str) -> None:
        self.headline.setText(sentence(lab.edge_in_words(tally.edge)))
        played = f"{self.known.currentText()}. {self.strategy.currentText()}"
        self.source.setText(f"{played}, bonus {tally.game.bonus}: {source}.")
        self.risk.show_value(edge(tally.element_of_risk, 3))
        self.summary.show_sheet(lab.cycle_sheet(tally))
        self.returns.show_sheet(lab.return_sheet(tally))
