"""The full cycle: shown at once from the shipped totals, and counted again on request."""

from functools import partial

from fcpengine.cycle import Tally, cycle_strategies, exact_tally, run_cycle
from fcpengine.games import Game
from fcpengine.strategy import OPTIMAL
from fcptrainer.common.grammar import sentence
from fcptrainer.kit.page import FormPage
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.theme import GAP, TIGHT
from fcptrainer.kit.widgets.cramped import set_upright, when_cramped
from fcptrainer.kit.widgets.fields import Choice
from fcptrainer.kit.widgets.forms import Form, Titled
from fcptrainer.kit.widgets.labels import paragraph
from fcptrainer.kit.widgets.layout import column, row
from fcptrainer.kit.widgets.results import Results, spread_rows
from fcptrainer.kit.widgets.runner import Runner
from fcptrainer.kit.widgets.sheet_view import SheetView
from fcptrainer.lab import words as lab
from fcptrainer.lab.ui.bonus import table_bonus


class CycleTab(FormPage):
    def __init__(self, context: Context, game: Game) -> None:
        super().__init__()
        self._game = game
        names = lab.view_names(game)
        self._views = {f"{n} {flash}" if flash else n: (n, flash) for n, flash in names}
        self.known = Choice({key: names[view] for key, view in self._views.items()})
        self.known.set_value(game.playbook.first_known)
        self.strategy, self.bonus = Choice(cycle_strategies(game)), table_bonus(context, game)
        fields: dict[str, Titled] = {
            "exposure": ("Exposure", self.known),
            "strategy": ("Strategy", self.strategy),
            "ante_bonus": ("Ante Bonus", self.bonus),
        }
        form = Form(context, self, "cycle", fields, game.key)
        self.headline, self.source = paragraph(role="title"), paragraph(role="body")
        figures = len(lab.cycle_sheet(exact_tally(game, 0)).rows)
        self.summary = SheetView(context, "Full cycle", "Counting…", rows=figures)
        self.returns = SheetView(context, "Return table", "Counting…", rows=9)
        spread_rows(self.summary, self.returns)
        tables = row((self.summary, 2), (self.returns, 3), gap=GAP)
        when_cramped(self, partial(set_upright, tables))
        content = column(column(self.headline, self.source, gap=TIGHT), (tables, 1), gap=GAP)
        self.runner = Runner(context, "Count it again", self._count)
        form.changed.connect(self._refresh)
        self._results = Results(form, content, self.runner)
        self.lay_out_across(line := form.row(*fields), self.runner, self._results)
        form.use(self.strategy, self.strategy.count() > 1)
        form.use(self.bonus, not game.bonus.stake)
        line.addStretch(len(fields) - len(form.values))  # in place of the hidden fields
        self._refresh()

    def _refresh(self) -> None:
        if self.runner.running:
            self.runner.stop()
        if self.bonus.value is None:
            return
        if self.strategy.value == OPTIMAL:
            self._results.ask()
            view = self._views[self.known.value]
            self._show(exact_tally(self.bonus.value, *view))
        else:
            self._count()  # it takes a moment

    def _count(self) -> None:
        known, flashed = self._views[self.known.value]
        steps = partial(run_cycle, self.bonus.require(), known, self.strategy.value, flashed)
        self._results.ask()
        self.runner.start(steps, lambda tally: self._show(tally, ", counted just now"))

    def _show(self, tally: Tally, when: str = "") -> None:
        fixed = self._game.playbook.fixed.get(self.strategy.value)
        self.headline.setText(sentence(lab.edge_in_words(tally.edge)))
        rules = fixed.rules if fixed else ""
        self.source.setText(f"Exact, over every possible deal{when}. {rules}".strip())
        self.summary.show_sheet(lab.cycle_sheet(tally))
        self.returns.show_sheet(lab.return_sheet(tally))
        self._results.answer()
