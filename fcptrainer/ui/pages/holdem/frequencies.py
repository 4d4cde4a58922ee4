"""Dealt games, whose rates close in on the exact ones."""

from functools import partial

from PySide6.QtWidgets import QWidget

from fcpengine import limits
from fcpengine.holdem import CATEGORIES, MAX_SEATS, QUADS, Frequencies, deal_games
from fcptrainer.text import holdem as words
from fcptrainer.text.numbers import percent
from fcptrainer.ui.charts.chart import Chart
from fcptrainer.ui.charts.plot import Axis, converging
from fcptrainer.ui.pages.base import FormPage
from fcptrainer.ui.services.context import Context
from fcptrainer.ui.theme import GAP
from fcptrainer.ui.widgets.fields import Choice, count_choice, seed_field, whole_field
from fcptrainer.ui.widgets.labels import paragraph
from fcptrainer.ui.widgets.layout import column, form
from fcptrainer.ui.widgets.runner import Runner
from fcptrainer.ui.widgets.sheet_view import SheetView
from fcptrainer.ui.widgets.toggles import Segments

_ABOUT = (
    "Every player’s best hand from seven cards is counted. The exact rates come from counting "
    "every possible hand."
)


class FrequenciesTab(FormPage):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self.result: Frequencies | None = None
        self.games = whole_field(limits.GAMES, 100_000)
        self.seed = seed_field()
        self.players = count_choice(range(2, MAX_SEATS + 1), 2)
        self.category = Choice(dict(enumerate(CATEGORIES)))
        self.category.set_value(QUADS)
        self.view = Segments("List", {False: "Rates", True: "Sample games"}, False)
        self.moral = paragraph(role="body")
        self.chart = Chart(context, "The rate, as games are dealt")
        self.sheet = SheetView(context, "Rates", "Deal some games.", rows=9)
        fields: dict[str, QWidget] = {
            "Games": self.games,
            "Players": self.players,
            "Seed": self.seed,
            "Chart": self.category,
            "List": self.view,
        }
        self.runner = Runner(context, "Deal the games", self._begin)
        results = column((self.chart, 1), self.sheet, gap=GAP)
        self.lay_out(_ABOUT, [form(fields), self.moral], self.runner, results)
        self.category.activated.connect(self._refresh)
        self.view.chosen.connect(self._refresh)
        self._begin()

    def _begin(self) -> None:
        steps = partial(deal_games, self.games.require(), self.players.value, self.seed.require())
        self.runner.start(steps, self._show, self._show)

    def _show(self, result: Frequencies) -> None:
        self.result = result
        self._refresh()

    def _refresh(self) -> None:
        if (result := self.result) is None:
            return
        category, games = self.category.value, [each.games for each in result.trace]
        name, exact = CATEGORIES[category], result.exact[category]
        rates = [each.rate(category) for each in result.trace]
        across = Axis("Games", whole=True, span=(0, 1.08 * games[-1]))
        self.chart.title.setText(f"{name}, as games are dealt")
        self.chart.show_plot(converging(games, rates, across, Axis(percent=True), exact))
        as_sheet = words.sample_sheet if self.view.value else words.frequency_sheet
        self.sheet.show_sheet(as_sheet(result))
        doubt = percent((rates[-1].high - rates[-1].low) / 2 / exact)
        self.moral.setText(
            f"{name}: this many games can misjudge the rate by {doubt} of itself. Halving that "
            "takes four times the games."
        )
