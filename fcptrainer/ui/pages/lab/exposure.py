"""The exact edge for each exposure, beside the published figures."""

from functools import partial

from fcpengine import AnteBonus
from fcpengine.cycle import exact_edge
from fcpengine.cycle.exact import EXPOSURES
from fcpengine.games.four_card.published import PUBLISHED
from fcpengine.intervals import Z_95
from fcpengine.rules import STANDARD_BONUS
from fcptrainer.text import lab
from fcptrainer.text.numbers import edge
from fcptrainer.ui.charts.chart import Chart
from fcptrainer.ui.charts.plot import Axis, Bars, Line, Plot, Points, Series
from fcptrainer.ui.pages.base import Page
from fcptrainer.ui.services.context import Context
from fcptrainer.ui.theme import GAP, TIGHT
from fcptrainer.ui.widgets.cramped import set_upright, when_cramped
from fcptrainer.ui.widgets.fields import bonus_field
from fcptrainer.ui.widgets.labels import paragraph
from fcptrainer.ui.widgets.layout import SPRING, column, form, row, scrolling
from fcptrainer.ui.widgets.sheet_view import SheetView

_TICKS: dict[float, str] = {
    known: ("No card", "0")[known] if known < 2 else str(known - 1) for known in EXPOSURES
}
_SHOWN = "Exposed hole cards"


class ExposureTab(Page):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self.headline, self.detail = paragraph(role="title"), paragraph(role="muted")
        self.bonus = bonus_field(context.bonus)
        self.bonus.setFixedWidth(170)
        self.chart = Chart(context, "Player’s edge with best play")
        self.check = Chart(context, f"Published figures minus the exact ones, {STANDARD_BONUS}")
        self.exact, self.published = SheetView(context, "", rows=7), SheetView(context, "", rows=7)
        words = column(self.headline, self.detail, gap=TIGHT)
        for chart in (self.chart, self.check):
            chart.setMinimumHeight(280)
        top = row((words, 1), column(form({"Ante Bonus": self.bonus}), SPRING), gap=GAP)
        exact = column((self.chart, 1), self.exact, gap=GAP)
        published = column((self.check, 1), self.published, gap=GAP)
        halves = row((exact, 1), (published, 1), gap=GAP)
        self.setLayout(column(top, (scrolling(halves), 1), gap=GAP))
        when_cramped(self, partial(set_upright, halves))
        self.published.show_sheet(lab.published_sheet())
        self.check.show_plot(_gaps_plot())
        self.bonus.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        if (bonus := self.bonus.value) is not None:
            one, two = (lab.edge_in_words(exact_edge(known, bonus)) for known in (2, 3))
            self.headline.setText(lab.conclusion(bonus))
            self.detail.setText(f"With one, {one}; with two, {two}.")
            self.chart.show_plot(edge_plot(bonus))
            self.exact.show_sheet(lab.exposure_sheet(bonus))


def edge_plot(bonus: AnteBonus) -> Plot:
    edges = [exact_edge(known, bonus) for known in EXPOSURES]
    series: list[Series] = [Bars("Exact", EXPOSURES, edges, labels=[edge(each) for each in edges])]
    if bonus == STANDARD_BONUS:
        sampled = [each for each in PUBLISHED if each.standard_error]
        x, y = [each.known + 0.4 for each in sampled], [each.edge for each in sampled]
        margins = [Z_95 * (each.standard_error or 0) for each in sampled]
        series.append(Points("Jacobson’s simulations", x, y, "blue", margins))
    reach = max(edges) - min(*edges, 0)
    span = min(*edges, 0) - 0.14 * reach, max(edges) + 0.14 * reach
    return Plot(series, Axis(_SHOWN, ticks=_TICKS), Axis(percent=True, signed=True, span=span))


def _gaps_plot() -> Plot:
    """On the first chart the differences are too small to see."""
    series: list[Series] = [Line("Exact", [0.5, 4.5], [0, 0])]
    for name, sampled, shift, colour, symbol in (
        ("Jacobson, with 95% sampling error", True, 0, "blue", "o"),
        ("Others", False, 0.15, "muted", "d"),
    ):
        figures = [each for each in PUBLISHED if bool(each.hands) == sampled]
        x = [each.known + shift for each in figures]
        y = [each.edge - exact_edge(each.known) for each in figures]
        margins = [Z_95 * (each.standard_error or 0) for each in figures]
        series.append(Points(name, x, y, colour, margins, symbol))
    return Plot(series, Axis(_SHOWN, ticks=_TICKS), Axis(percent=True, signed=True))
