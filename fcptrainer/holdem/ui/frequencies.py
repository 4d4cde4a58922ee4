"""Dealt games, whose rates close in on the exact ones."""

from functools import partial

from fcpengine import limits
from fcpengine.holdem import CATEGORIES, MAX_SEATS, QUADS, Frequencies, deal_games
from fcptrainer.holdem import words
from fcptrainer.kit.charts.chart import Chart
from fcptrainer.kit.charts.plot import Axis, converging
from fcptrainer.kit.page import FormPage
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.theme import GAP, px
from fcptrainer.kit.widgets.fields import Choice, count_choice, seed_field, whole_field
from fcptrainer.kit.widgets.forms import Form, Titled
from fcptrainer.kit.widgets.layout import column
from fcptrainer.kit.widgets.results import Results, prospectus
from fcptrainer.kit.widgets.runner import Runner
from fcptrainer.kit.widgets.sheet_view import SheetView
from fcptrainer.kit.widgets.toggles import Segments
from fcptrainer.kit.widgets.zoom import when_zoomed

_USUAL_GAMES = 100_000


class FrequenciesTab(FormPage):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self.result: Frequencies | None = None
        self.games, self.seed = whole_field(limits.GAMES, _USUAL_GAMES), seed_field()
        self.players = count_choice(range(2, MAX_SEATS + 1), 2)
        self.category = Choice(dict(enumerate(CATEGORIES)))
        self.category.set_value(QUADS)
        fields: dict[str, Titled] = {
            "games": ("Games", self.games),
            "players": ("Players", self.players),
            "seed": ("Seed", self.seed),
            "hand_to_chart": ("Hand to chart", self.category),
        }
        form = Form(context, self, "frequencies", fields)
        self.view = Segments("List", {False: "Rates", True: "Sample games"}, False)
        self.chart = Chart(context, "The rate, as games are dealt")
        when_zoomed(self, lambda: self.chart.setMinimumHeight(px(230)))
        self.sheet = SheetView(context, "Rates", rows=len(CATEGORIES))
        self.sheet.header.insertWidget(1, self.view)
        self.runner = Runner(context, "Deal the games", self._begin)
        content = column((self.chart, 1), self.sheet, gap=GAP)
        empty = prospectus("How often does each hand come up?", "Press “Deal the games”.", {}, 1)
        self._results = Results(form, content, self.runner, empty, live=[self.category])
        self.lay_out_across(form.row(*fields), self.runner, self._results)
        self.category.activated.connect(self._refresh)
        self.view.chosen.connect(self._refresh)
        if self.games.require() <= _USUAL_GAMES:  # a long run waits for the button
            self._begin()

    def _begin(self) -> None:
        steps = partial(deal_games, self.games.require(), self.players.value, self.seed.require())
        self._results.ask()
        self.runner.start(steps, self._show, self._show)

    def _show(self, result: Frequencies) -> None:
        self.result = result
        self._refresh()
        self._results.answer()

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
