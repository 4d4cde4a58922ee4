"""The last run, the trend of his speed, and the cards that he misses."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from fcptrainer.kit.charts.chart import Chart
from fcptrainer.kit.charts.plot import Axis, Band, Line, Plot, Points, Series
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.shapes import CENTER
from fcptrainer.kit.theme import GAP, TIGHT
from fcptrainer.kit.widgets.buttons import Button
from fcptrainer.kit.widgets.cramped import when_cramped
from fcptrainer.kit.widgets.labels import label, paragraph
from fcptrainer.kit.widgets.layout import SPRING, Panel, Slot, column, holder, row
from fcptrainer.learn.reading import words
from fcptrainer.learn.reading.confusions import Reads
from fcptrainer.learn.reading.run import History, Result
from fcptrainer.learn.reading.speed import SLOWEST
from fcptrainer.practice.ui.play.read_row import ReadRow

_MARKS = (("Right", True, "good", "o"), ("Missed", False, "bad", "d"))
_MOST_RUNS, _FEWEST_RUNS, _FEWEST_FLASHES = 30, 2, 5
_CARD_WIDTH, _CRAMPED_CARD_WIDTH = 56, 42


class Confusions(Panel):
    def __init__(self, context: Context) -> None:
        self._context, self._cards, self._history = context, Slot(), History()
        self._card_width = _CARD_WIDTH
        self.drill = Button("Drill these")
        heading = label("Cards you miss most", "heading")
        super().__init__(row(heading, SPRING, self.drill), self._cards, gap=TIGHT)
        when_cramped(self, self._set_cramped)

    def show_history(self, history: History) -> None:
        self._history, gap = history, self._card_width // 2
        self.drill.setVisible(bool(history.missed))
        if not history.missed:
            self._cards.fill(paragraph(words.NO_MISSES, "body"))
            return
        missed = [self._captioned((x.read,), words.miss_text(x)) for x in history.missed]
        lines = column(row(*missed, SPRING, gap=gap))
        if pairs := [self._captioned(x.pair, words.confusion_text(x)) for x in history.confused]:
            lines.addWidget(label("Cards you mix up", "heading"))
            lines.addLayout(row(*pairs, SPRING, gap=gap))
        self._cards.fill(lines)

    def _set_cramped(self, cramped: bool) -> None:
        self._card_width = _CRAMPED_CARD_WIDTH if cramped else _CARD_WIDTH
        self.show_history(self._history)

    def _captioned(self, reads: Reads, caption: str) -> QWidget:
        cards = ReadRow(self._context, self._card_width)
        cards.show_faces(reads)
        times = label(caption)
        times.setAlignment(CENTER)
        return holder(column(cards, times, gap=0))


class Summary(Panel):
    def __init__(self, context: Context) -> None:
        self.headline, self.account = label(role="title", wrap=True), paragraph(role="body")
        self.start_drill = Button("Practice hands at this speed")
        back = Button("Back to the path", context.path_asked.emit)
        super().__init__(self.headline, self.account, row(self.start_drill, back, SPRING))

    def show_history(self, history: History) -> None:
        last = history.results[-1]
        earlier = [each for each in history.searches(last.task) if each is not last]
        headline, account = words.summary(last, earlier[-1].seconds if earlier else None)
        self.headline.setText(headline)
        self.account.setText(account)
        self.start_drill.setVisible(bool(last.seconds or last.speed))


class Charts(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self.flashes = Chart(context, "Last run: each flash, in seconds")
        self.trend = Chart(context, "Your speed, in seconds: lower is better")
        self.setLayout(row((self.flashes, 1), (self.trend, 1), gap=GAP))

    def show_history(self, history: History) -> None:
        """It hides while there is too little to chart."""
        flashes = trend = None
        for last in history.results[-1:]:
            searches = history.searches(last.task)[-_MOST_RUNS:]
            flashes = _flashes(last) if len(last.trials) >= _FEWEST_FLASHES else None
            trend = _trend(searches) if len(searches) >= _FEWEST_RUNS else None
        for chart, plot in ((self.flashes, flashes), (self.trend, trend)):
            chart.setVisible(plot is not None)
            chart.show_plot(plot)
        self.setVisible(bool(flashes or trend))


def _flashes(result: Result) -> Plot:
    series: list[Series] = []
    for name, right, color, symbol in _MARKS:
        shown = {n: x.shown for n, x in enumerate(result.trials, 1) if x.is_right == right}
        if shown:
            series.append(Points(name, list(shown), list(shown.values()), color, symbol=symbol))
    across = Axis("Flash", whole=True, span=(0, len(result.trials) + 1))
    return Plot(series, across, _up_to(max(trial.shown for trial in result.trials)))


def _trend(searches: Sequence[Result]) -> Plot:
    runs, speeds = range(1, len(searches) + 1), [each.seconds or SLOWEST for each in searches]
    _, lows, highs = zip(*(each.estimate for each in searches if each.estimate), strict=True)
    tops = [min(high, SLOWEST) for high in highs]  # no longer flash is ever tried
    series: list[Series] = [Band("Likely range", runs, lows, tops), Line("Speed", runs, speeds)]
    up = _up_to(max(*tops, *speeds))
    return Plot([*series, Points("", runs, speeds)], Axis("Run", whole=True), up)


def _up_to(seconds: float) -> Axis:
    return Axis(span=(0, 1.1 * seconds))
