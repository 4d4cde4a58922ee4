"""The last run's result, the trend of his speed, and the cards that he misses."""

from PySide6.QtWidgets import QWidget

from fcptrainer.kit.charts.plot import Axis, Band, Line, Plot, Points, Series
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.shapes import CENTER
from fcptrainer.kit.theme import TIGHT
from fcptrainer.kit.widgets.buttons import Button
from fcptrainer.kit.widgets.cramped import when_cramped
from fcptrainer.kit.widgets.labels import label, paragraph
from fcptrainer.kit.widgets.layout import SPRING, Panel, Slot, column, holder, row
from fcptrainer.learn.reading import words
from fcptrainer.learn.reading.confusions import Reads
from fcptrainer.learn.reading.run import History
from fcptrainer.learn.reading.speed import SLOWEST
from fcptrainer.practice.ui.play.read_row import ReadRow

_MOST_RUNS, _FEWEST_RUNS = 30, 2
_CARD_WIDTH, _CRAMPED_CARD_WIDTH = 56, 42


class Confusions(Panel):
    def __init__(self, context: Context) -> None:
        self._context, self._cards, self._history = context, Slot(), History()
        self._card_width = _CARD_WIDTH
        self.drill = Button("Drill these")
        heading = label("Cards you miss most, over all runs", "heading")
        super().__init__(row(heading, SPRING, self.drill), self._cards, gap=TIGHT)
        when_cramped(self, self._set_cramped)

    def show_history(self, history: History) -> None:
        self._history, gap = history, self._card_width // 2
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


def trend_of(history: History) -> Plot | None:
    """Of his speed at the last run's task. None until there are two runs to compare."""
    searches = history.searches(history.results[-1].task)[-_MOST_RUNS:] if history.results else []
    if len(searches) < _FEWEST_RUNS:
        return None
    runs, speeds = range(1, len(searches) + 1), [each.seconds or SLOWEST for each in searches]
    _, lows, highs = zip(*(each.estimate for each in searches if each.estimate), strict=True)
    tops = [min(high, SLOWEST) for high in highs]  # no longer flash is ever tried
    series: list[Series] = [Band("Likely range", runs, lows, tops), Line("Speed", runs, speeds)]
    up = Axis(span=(0, 1.1 * max(*tops, *speeds)))
    return Plot([*series, Points("", runs, speeds)], Axis("Run", whole=True), up)
