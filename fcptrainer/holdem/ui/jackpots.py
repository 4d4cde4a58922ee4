"""Bad-beat jackpots: exactly for quads against quads, and by simulation for a house's own rule."""

from functools import partial

import numpy as np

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
from fcptrainer.common.grammar import counted
from fcptrainer.holdem import words
from fcptrainer.kit.charts.chart import Chart
from fcptrainer.kit.charts.plot import Axis, Bars, Plot, Series, converging
from fcptrainer.kit.page import FormPage
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.theme import GAP, px
from fcptrainer.kit.widgets.fields import (
    TextField,
    amount_fields,
    count_choice,
    seed_field,
    whole_field,
)
from fcptrainer.kit.widgets.forms import Form, Tick, Titled, group_heading
from fcptrainer.kit.widgets.labels import label, paragraph
from fcptrainer.kit.widgets.layout import Panel, column, scrolling
from fcptrainer.kit.widgets.results import Results, prospectus
from fcptrainer.kit.widgets.runner import Runner
from fcptrainer.kit.widgets.sheet_view import SheetView
from fcptrainer.kit.widgets.zoom import when_zoomed

_SEATS = range(2, MAX_JACKPOT_SEATS + 1)
_ROOM_TITLES = {
    "tables": "Tables",
    "hands_per_hour": "Hands per hour",
    "drop": "Drop per hand",
    "prize": "Prize",
}
_MILLION = 1_000_000
_RULE_ABOUT = "Set your room’s rule, then press “Simulate” for the odds, the wait and the cost."
_COUNTING = "Brian Alspach’s method. A semi-deal ignores who sits where. 7!! means 7 × 5 × 3 × 1."


class _JackpotTab(FormPage):
    """The table size, the room's figures, and what a rate means for them."""

    def __init__(self, context: Context, chart_title: str) -> None:
        super().__init__()
        self._rate: Rate | None = None
        self.players = count_choice(_SEATS, 10)
        self.room = amount_fields(limits.ROOM, Room)
        self._titled_room = {key: (_ROOM_TITLES[key], each) for key, each in self.room.items()}
        self.about, self.headline = paragraph(role="body"), label(role="title", wrap=True)
        self.detail = paragraph(role="body")
        self.summary = Panel(self.about, self.headline, self.detail, paragraph(words.NOBODY_FOLDS))
        self.chart = Chart(context, chart_title, "The chart needs more games.")
        when_zoomed(self, lambda: self.chart.setMinimumHeight(px(200)))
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
        super().__init__(context, "Jackpots per million games")
        self.one_card = Tick("One hole card may make quads", False)
        fields: dict[str, Titled] = {
            "players": ("Players", self.players),
            "one_card": ("One card", self.one_card),
            **self._titled_room,
        }
        form = Form(context, self, "quads", fields)
        self.counting = SheetView(context, "The counting")
        self.counting.body.addWidget(paragraph(_COUNTING))
        bar = Panel(form.row("players", *self.room), self.one_card)
        results = column(self.summary, (self.chart, 1), self.counting, gap=GAP)
        self.setLayout(column(bar, (scrolling(results), 1), gap=GAP))
        self.players.activated.connect(self._count)
        self.one_card.toggled.connect(self._count)
        self._count()

    def _count(self) -> None:
        one_card, players = self.one_card.isChecked(), self.players.value
        deals = quads_against_quads(players, one_card)
        how = "with one hole card or two" if one_card else "each with a pocket pair"
        self.about.setText(f"Two of {players} players both make four of a kind, {how}:")
        self.show_rate(Rate(*[deals.probability] * 3))
        self.counting.show_sheet(sheet := words.counting_sheet(deals))
        self.counting.make_room(len(sheet.rows))
        rates = [_MILLION * quads_against_quads(count, one_card).probability for count in _SEATS]
        series: list[Series] = [
            Bars("", _SEATS, rates, "faint", [f"{rate:.2f}" for rate in rates]),
            Bars("", [players], [_MILLION * deals.probability]),
        ]
        ticks: dict[float, str] = {count: str(count) for count in _SEATS}
        self.chart.show_plot(
            Plot(series, Axis("Players", ticks=ticks), Axis(span=(0, 1.3 * max(rates))))
        )


class HouseRuleTab(_JackpotTab):
    def __init__(self, context: Context) -> None:
        super().__init__(context, "Jackpots per million games")
        self._trace: list[Jackpots] = []
        self.minimum = TextField(
            parse_minimum, "AAAJJ", ("AAATT", "AAAJJ", "AAAKK", "2222", "8888")
        )
        self.minimum.setToolTip("The lowest hand that must be beaten: AAAJJ is aces full of jacks")
        self.both_play = Tick("Both hole cards play", True)
        self.pocket_pair = Tick("Quads need a pocket pair", True)
        for option in (self.both_play, self.pocket_pair):
            option.setToolTip("Applies to both the winner and the loser")
        self.games, self.seed = whole_field(limits.GAMES, 160_000_000), seed_field()
        fields: dict[str, Titled] = {
            "minimum_hand": ("Minimum hand", self.minimum),
            "players": ("Players", self.players),
            "both_play": ("Both play", self.both_play),
            "pocket_pair": ("Pocket pair", self.pocket_pair),
            **self._titled_room,
            "games": ("Games", self.games),
            "seed": ("Seed", self.seed),
        }
        form = Form(context, self, "house-rule", fields)
        tables, pace, drop, prize = self.room
        settings = column(
            label("The rule", "heading"),
            form.row("minimum_hand", "players"),
            self.both_play,
            self.pocket_pair,
            group_heading("The room"),
            form.row(tables, pace),
            form.row(drop, prize),
            group_heading("The simulation"),
            form.row("games", "seed"),
        )
        self.runner = Runner(context, "Simulate", self._begin)
        content = column(self.summary, (self.chart, 1), gap=GAP)
        empty = prospectus("How often will your jackpot hit?", _RULE_ABOUT, {}, 1)
        self._results = Results(form, content, self.runner, empty, list(self.room.values()))
        self.lay_out("", [settings], self.runner, self._results)

    def _begin(self) -> None:
        rule = HouseRule(
            self.minimum.require(), self.both_play.isChecked(), self.pocket_pair.isChecked()
        )
        players, games, seed = self.players.value, self.games.require(), self.seed.require()
        self._trace = []
        self._results.ask()
        steps = partial(simulate_rule, rule, players, games, seed)
        self.runner.start(steps, self._show, self._show)

    def _show(self, found: Jackpots) -> None:
        self._trace = [*(self._trace[::2] if len(self._trace) > 400 else self._trace), found]
        self.about.setText(f"It hit {counted(found.hits, 'time')} in {found.games:,} games:")
        self.show_rate(found.rate)
        x = [each.games / _MILLION for each in self._trace]
        rates = _MILLION * np.array([each.rate for each in self._trace])
        plot = converging(x, rates, Axis("Millions of games"), Axis())
        self.chart.show_plot(plot if len(set(x)) > 1 else None)
        self._results.answer()
