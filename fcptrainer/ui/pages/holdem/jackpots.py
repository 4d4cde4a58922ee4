"""Bad-beat jackpots: exactly for quads against quads, and by simulation for a house's own rule."""

from functools import partial

import numpy as np
from PySide6.QtWidgets import QWidget

from fcpengine import limits
from fcpengine.holdem import (
    MAX_JACKPOT_SEATS,
    HouseRule,
    Jackpots,
    Room,
    parse_minimum,
    quads_against_quads,
    simulate_rule,
)
from fcpengine.intervals import Rate
from fcptrainer.text import holdem as words
from fcptrainer.ui.charts.chart import Chart
from fcptrainer.ui.charts.plot import Axis, Bars, Plot, Series, converging
from fcptrainer.ui.pages.base import FormPage
from fcptrainer.ui.services.context import Context
from fcptrainer.ui.theme import GAP
from fcptrainer.ui.widgets.fields import (
    TextField,
    amount_fields,
    count_choice,
    seed_field,
    whole_field,
)
from fcptrainer.ui.widgets.labels import label, paragraph
from fcptrainer.ui.widgets.layout import Panel, column, form
from fcptrainer.ui.widgets.runner import Runner
from fcptrainer.ui.widgets.sheet_view import SheetView
from fcptrainer.ui.widgets.toggles import check_box

_SEATS = range(2, MAX_JACKPOT_SEATS + 1)
_MILLION = 1_000_000


class _JackpotTab(FormPage):
    """The table size, the room's figures, and what a rate means for them."""

    def __init__(self, context: Context, chart_title: str) -> None:
        super().__init__()
        self._rate: Rate | None = None
        self.players = count_choice(_SEATS, 10)
        self.room = amount_fields(limits.ROOM, Room)
        self.about, self.headline = paragraph(role="muted"), label(role="title", wrap=True)
        self.detail = paragraph(role="body")
        self.summary = Panel(
            self.about, self.headline, self.detail, paragraph(words.NOBODY_FOLDS, "muted")
        )
        self.chart = Chart(context, chart_title, "Choose a rule, then Simulate.")
        for field in self.room.values():
            field.changed.connect(self._describe)

    def show_rate(self, rate: Rate) -> None:
        self._rate = rate
        self._describe()

    def _describe(self) -> None:
        figures = [field.value for field in self.room.values() if field.value is not None]
        if self._rate is not None:
            complete = len(figures) == len(self.room)
            first, *rest = words.jackpot_lines(self._rate, Room(*figures) if complete else Room())
            self.headline.setText(first)
            self.detail.setText("\n".join(rest if complete else []))


class QuadsTab(_JackpotTab):
    def __init__(self, context: Context) -> None:
        super().__init__(context, "Jackpots in a million games, by table size")
        self.one_card = check_box("One hole card may make quads", False, lambda _: self._count())
        self.counting = SheetView(context, "The counting", rows=3)
        about = (
            "Counted exactly by Brian Alspach’s semi-deals: a board, and the hole cards paired off "
            "without regard to seat. n!! is n × (n − 2) × … × 1."
        )
        fields: dict[str, QWidget] = {"Players": self.players, **self.room}
        results = column(self.summary, (self.chart, 1), self.counting, gap=GAP)
        self.lay_out(about, [self.one_card, form(fields)], None, results)
        self.players.activated.connect(self._count)
        self._count()

    def _count(self) -> None:
        one_card, players = self.one_card.isChecked(), self.players.value
        deals = quads_against_quads(players, one_card)
        self.about.setText(f"Two of {players} players both make four of a kind")
        self.show_rate(Rate(*[deals.probability] * 3))
        self.counting.show_sheet(words.counting_sheet(deals))
        rates = [_MILLION * quads_against_quads(count, one_card).probability for count in _SEATS]
        series: list[Series] = [
            Bars("", _SEATS, rates, "blue", [f"{rate:.2f}" for rate in rates]),
            Bars("", [players], [_MILLION * deals.probability]),
        ]
        ticks: dict[float, str] = {count: str(count) for count in _SEATS}
        self.chart.show_plot(
            Plot(series, Axis("Players", ticks=ticks), Axis(span=(0, 1.3 * max(rates))))
        )


class HouseRuleTab(_JackpotTab):
    def __init__(self, context: Context) -> None:
        super().__init__(context, "Jackpots in a million games, as they are dealt")
        self._trace: list[Jackpots] = []
        self.minimum = TextField(
            parse_minimum, "AAAJJ", ("AAATT", "AAAJJ", "AAAKK", "2222", "8888")
        )
        self.both_play = check_box("Both hole cards play", True, lambda _: None)
        self.pocket_pair = check_box("Quads need a pocket pair", True, lambda _: None)
        self.games = whole_field(limits.GAMES, 160_000_000)
        self.seed = seed_field()
        about = (
            "A hand of at least the minimum is strictly beaten. The two options bind the winner "
            "and the loser."
        )
        fields: dict[str, QWidget] = {
            "Minimum": self.minimum,
            "Players": self.players,
            "Games": self.games,
            "Seed": self.seed,
            **self.room,
        }
        self.runner = Runner(context, "Simulate", self._begin)
        self.headline.setText("Not simulated yet")
        results = column(self.summary, (self.chart, 1), gap=GAP)
        self.lay_out(about, [self.both_play, self.pocket_pair, form(fields)], self.runner, results)

    def _begin(self) -> None:
        rule = HouseRule(
            self.minimum.require(), self.both_play.isChecked(), self.pocket_pair.isChecked()
        )
        players, games, seed = self.players.value, self.games.require(), self.seed.require()
        self._trace = []
        show = partial(self._show, f"{words.rule_text(rule)}; {players} players")
        self.runner.start(partial(simulate_rule, rule, players, games, seed), show, show)

    def _show(self, rule: str, found: Jackpots) -> None:
        self._trace = [*(self._trace[::2] if len(self._trace) > 400 else self._trace), found]
        self.about.setText(f"{rule}. {found.hits:,} in {found.games:,} games.")
        self.show_rate(found.rate)
        x = [each.games / _MILLION for each in self._trace]
        rates = _MILLION * np.array([each.rate for each in self._trace])
        self.chart.show_plot(converging(x, rates, Axis("Millions of games"), Axis()))
