"""Reading cards: choose a run, take it, and see what it found."""

import random
from functools import partial

from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from fcpengine.games import Game
from fcpengine.reads import ReadKind
from fcptrainer.common.terms.flashes import FlashStyle
from fcptrainer.kit.charts.chart import Chart
from fcptrainer.kit.page import RecordsPage
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.services.records import Records
from fcptrainer.kit.theme import GAP, TIGHT, px
from fcptrainer.kit.widgets.cramped import narrow_when_cramped
from fcptrainer.kit.widgets.fields import Choice, count_choice
from fcptrainer.kit.widgets.key_button import KeyButton, press_keyed
from fcptrainer.kit.widgets.labels import label, paragraph
from fcptrainer.kit.widgets.layout import (
    Panel,
    SidePanel,
    column,
    form,
    grid,
    holder,
    row,
    scrolling,
)
from fcptrainer.kit.widgets.speech import announce
from fcptrainer.kit.widgets.zoom import when_zoomed
from fcptrainer.learn.reading import words
from fcptrainer.learn.reading.run import (
    SPEEDS,
    History,
    Run,
    Task,
    card_counts,
    history_of,
    ranks_suffice,
    styles_of,
)
from fcptrainer.learn.ui.exercise_host import ExerciseHost
from fcptrainer.learn.ui.reading.drill import ReadingDrill
from fcptrainer.learn.ui.reading.results import Confusions, Summary, trend_of
from fcptrainer.learn.ui.reading.samples import StyleSample
from fcptrainer.storage.milestones import save_milestone
from fcptrainer.storage.trainees import Trainee

_TWO_LINES = 32


class ReadingTab(RecordsPage):
    def __init__(self, context: Context, game: Game, records: Records, seed: int | None) -> None:
        super().__init__(records)
        self._context, self._game, self._rng = context, game, random.Random(seed)
        self.history = History()
        self.drill: ReadingDrill | None = None
        usual = Task.usual(game)
        self.cards = count_choice(card_counts(game), usual.cards)
        self.styles = Choice({style: style.label for style in styles_of(game)})
        self.ranks_only = Choice({False: "Rank and suit", True: "Rank only"})
        self.ranks_only.set_value(usual.ranks_only)
        speeds: dict[float | None, str] = {each: words.seconds_text(each) for each in SPEEDS}
        self.speeds = Choice({None: "Find my speed"} | speeds)
        self.start = KeyButton("Start", "Space", self._start_chosen, "primary")
        self._sample, self._plan = StyleSample(context, usual.style), paragraph(role="body")
        self._form = form(
            {
                "Cards": self.cards,
                "Style": self.styles,
                "Answer": self.ranks_only,
                "Speed": self.speeds,
            }
        )
        choices = scrolling(column(self._form, (self._sample, 1), self._plan, gap=GAP))
        side = SidePanel(label("Set up the drill", "headline"), (choices, 1), self.start)
        narrow_when_cramped(side)
        self._introduction = _introduction(context, game)
        self.summary, self.confusions = Summary(context), Confusions(context)
        self.trend = Chart(context, "Your speed, in seconds: lower is better")
        found = column(
            self.summary, self.confusions, (self.trend, 1), (self._introduction, 1), gap=GAP
        )
        home = holder(row(side, (scrolling(found), 1), gap=GAP))
        self._host = ExerciseHost(records, self._end_run, home)
        self.setLayout(column(self._host))
        self.setFocusProxy(self._host)

        for choice in (self.styles, self.speeds):
            choice.currentIndexChanged.connect(self._describe_choice)
        self.cards.currentIndexChanged.connect(self._ask_what_the_card_needs)
        self.summary.start_drill.clicked.connect(self._start_drill)
        self.confusions.drill.clicked.connect(self._drill_confusions)
        self._show_history(self.history)
        self._describe_choice()

    def find_speed(self) -> None:
        """The run that the path asks for. Its first flash waits for a key."""
        usual = Task.usual(self._game)
        self.cards.set_value(usual.cards)
        self.styles.set_value(usual.style)
        self.ranks_only.set_value(usual.ranks_only)
        self.speeds.set_value(None)
        self._start_chosen()

    def load(self, trainee: Trainee) -> None:
        self.records.use(partial(history_of, trainee=trainee, game=self._game), self._show_history)

    def handle_key(self, key: int) -> bool:
        return self.drill.handle_key(key) if self.drill else press_keyed([self.start], key)

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():  # as it is when the window is only minimized
            self._end_run()

    @property
    def _task(self) -> Task:
        style = self.styles.value
        return Task(style, self.cards.value, self.ranks_only.value and style.shows is ReadKind.CARD)

    def _ask_what_the_card_needs(self) -> None:
        self.ranks_only.set_value(ranks_suffice(self._game, self.cards.value))

    def _describe_choice(self) -> None:
        style = self.styles.value
        self._form.setRowVisible(self.ranks_only, style.shows is ReadKind.CARD)
        self._sample.show_style(style)
        self._plan.setText(words.plan(self.speeds.value))

    def _start_chosen(self) -> None:
        self._begin(Run(self._task, self.speeds.value, self._rng))

    def _drill_confusions(self) -> None:
        task = self._task
        if task.style.shows is not ReadKind.CARD:
            task = task._replace(style=FlashStyle.CORNER)
        pairs = tuple(each.pair for each in self.history.confused)
        if any(pair[0].kind is ReadKind.SUIT for pair in pairs):
            task = task._replace(ranks_only=False)
        weak = (*pairs, *((each.read,) for each in self.history.missed))
        self._begin(Run(task, self.speeds.value or self.history.pace(task), self._rng, weak))

    def _start_drill(self) -> None:
        last = self.history.results[-1]
        if seconds := last.seconds or last.speed:
            self._context.viewing_asked.emit(last.task.viewing(self._game, seconds))

    def _begin(self, run: Run) -> None:
        self._end_run()
        self.drill = ReadingDrill(self._context, run, self._rng)
        self.drill.ended.connect(self._end_run)
        self._host.add(self.drill)
        self._host.turn_to(self.drill)

    def _end_run(self) -> None:
        drill, self.drill = self.drill, None
        if drill is None:
            return
        self._host.go_home()
        self._host.remove(drill)
        if (result := drill.run.result).trials:
            self._show_history(self.history.with_result(result))  # until the records are read again
            announce(self, f"{self.summary.headline.text()}.", self.summary.account.text())
            trainee, milestone = self._host.trainee, result.milestone(self._game)
            save = partial(save_milestone, trainee=trainee, milestone=milestone)
            self.records.keep(save)

    def _show_history(self, history: History) -> None:
        self.history, trend = history, trend_of(history)
        self.trend.setVisible(trend is not None)
        self.trend.show_plot(trend)
        self._introduction.setVisible(trend is None)
        self.summary.setVisible(bool(history.results))
        self.confusions.setVisible(bool(history.missed))
        self.confusions.show_history(history)
        if history.results:
            self.summary.show_history(history)


def _introduction(context: Context, game: Game) -> QWidget:
    def sample(style: FlashStyle) -> QWidget:
        name, about = label(style.label, "heading"), paragraph(words.STYLES[style])
        when_zoomed(about, lambda: about.setMinimumHeight(px(_TWO_LINES)))
        return holder(column((StyleSample(context, style), 1), name, about, gap=TIGHT // 2))

    about = column(label(words.TITLE, "headline"), paragraph(words.ABOUT, "body"), gap=TIGHT)
    samples = list(map(sample, styles_of(game)))
    columns = len(samples) if len(samples) % 2 else 2
    return Panel(about, (grid(*samples, columns=columns), 1), gap=GAP)
