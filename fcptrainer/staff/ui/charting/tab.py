"""Chart a table: choose a tape, chart it, and have the chart marked."""

import random
from functools import partial

from fcpengine.games import Game
from fcptrainer.common.grammar import counted
from fcptrainer.common.names import in_order
from fcptrainer.kit.page import RecordsPage
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.services.records import Records
from fcptrainer.kit.widgets.dialogs import ask
from fcptrainer.kit.widgets.layout import column
from fcptrainer.kit.widgets.runner import Runner
from fcptrainer.kit.widgets.toggles import Segments
from fcptrainer.learn.ui.exercise_host import Screens
from fcptrainer.staff.charting.tapes import LONG, SHORT, Exercise, draw_exercise
from fcptrainer.staff.charting.weighing import Weighed, weigh
from fcptrainer.staff.charting.work import Work
from fcptrainer.staff.ui.charting.briefing import Briefing, Charts
from fcptrainer.staff.ui.charting.desk import Desk
from fcptrainer.staff.ui.charting.review import Review
from fcptrainer.staff.ui.parts import StartBar
from fcptrainer.storage import results
from fcptrainer.storage.trainees import Trainee


class ChartTab(RecordsPage):
    def __init__(self, context: Context, game: Game, records: Records, seed: int | None) -> None:
        super().__init__(records)
        self._context, self._game, self.rng = context, game, random.Random(seed)
        self.exercise: Exercise | None = None  # until its chart is marked, or given up
        self._charter: Trainee | None = None
        self.desk, self.review = Desk(context), Review(context, self._start_over)
        lengths = {SHORT: f"Short: {SHORT} rounds", LONG: f"Long: {LONG} rounds"}
        self.length, self.charts = Segments("Tape", lengths, SHORT), Charts()
        self._bar = StartBar(context, self.length, "Chart a tape", self._draw)
        self._marker = Runner(context)
        self._start = Briefing(context, game, self.charts, self._bar)
        self._screens = Screens(self._start, self.desk, self.review)
        self.setLayout(column((self._screens, 1), self._marker, gap=0))
        self.setFocusProxy(self._screens)
        self.desk.finish_asked.connect(self._ask_to_finish)
        self._marker.stopped.connect(self._carry_on)

    @property
    def unfinished(self) -> str:
        if self.exercise is None or (work := self.desk.work) is None or not work.is_begun:
            return ""
        return f"A practice chart of {self._game.title}, under Staff training, is not yet graded."

    def load(self, trainee: Trainee) -> None:
        def show(record: results.Record) -> None:
            self.charts.show_charts(record.results_in(self._game, results.CHART))

        self.records.use(partial(results.record_of, trainee=trainee), show)

    def handle_key(self, key: int) -> bool:
        is_at_start = self._screens.current is self._start
        return (self._bar if is_at_start else self._screens).handle_key(key)

    def _start_over(self) -> None:
        self.exercise = None
        self._screens.turn_to(self._start)

    def _draw(self) -> None:
        game, rng = self._context.rules(self._game), random.Random(self.rng.random())
        self._bar.runner.start(partial(draw_exercise, game, rng, self.length.value), self.begin)

    def begin(self, exercise: Exercise) -> None:
        self.exercise, self._charter = exercise, self.records.trainee
        self.desk.begin(Work(exercise.tape))
        self._screens.turn_to(self.desk)

    def _ask_to_finish(self) -> None:
        work = self.desk.work
        assert work is not None
        self.desk.player.set_playing(False)
        charted, rounds = len(work.rounds), len(work.tape.rounds)
        unsaved = ""
        if work.is_unfinished:
            unsaved = f" What you have typed of round {work.number} is not saved."
        if not work.is_begun:
            self._start_over()
        elif not charted:
            ask(self, "Leave", f"No round is charted yet.{unsaved}", "Leave", self._start_over)
        elif charted >= rounds and not unsaved:
            self._finish()
        else:
            done = f"You have charted {charted} of {counted(rounds, 'round')}."
            if charted < SHORT:
                done += f" Each one short of {SHORT} will count as wrong."
            ask(self, "Finish", done + unsaved, "Grade my chart", self._finish)

    def _finish(self) -> None:
        work = self.desk.work
        assert work is not None
        assert self.exercise is not None
        work.clock.stop()
        self.desk.setEnabled(False)
        job = partial(weigh, list(work.rounds), self.exercise)
        self._marker.start(job, partial(self._show_weighed, work.clock.seconds))

    def _carry_on(self) -> None:
        assert self.desk.work is not None
        self.desk.setEnabled(True)
        self.desk.work.clock.start()
        self._screens.turn_to(self.desk)

    def _show_weighed(self, seconds: float, weighed: Weighed) -> None:
        result, self.exercise = weighed.marked.result(seconds), None
        self.review.show_weighed(weighed, result, self._keep(result))
        self._screens.turn_to(self.review)
        self.review.announce()
        self.desk.setEnabled(True)

    def _keep(self, result: results.Result) -> str:
        """For whoever began the chart, even if another trainee has been chosen since."""
        if (began := self._charter) is None:
            self.records.keep_result(result)
            return ""
        if not (still := [each for each in self.records.trainees if each.uid == began.uid]):
            return "Not recorded: that trainee has been deleted."
        self.records.keep(partial(results.save, trainee=still[0], rows=[result]))
        return in_order(f"Recorded for {still[0].name}")
