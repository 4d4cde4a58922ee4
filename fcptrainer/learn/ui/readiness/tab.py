"""Am I ready? A test with no help, its result, and the earlier ones."""

from functools import cached_property, partial

from PySide6.QtWidgets import QProgressBar, QWidget

from fcpengine.games import Game
from fcptrainer.common.terms.viewing import Viewing
from fcptrainer.common.times import now
from fcptrainer.kit.page import RecordsPage
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.services.records import Records
from fcptrainer.kit.theme import GAP
from fcptrainer.kit.widgets.buttons import Button
from fcptrainer.kit.widgets.dialogs import ask
from fcptrainer.kit.widgets.keys import ENTER_KEYS
from fcptrainer.kit.widgets.labels import label
from fcptrainer.kit.widgets.layout import Slot, column, holder, row, scroll_to, scrolling
from fcptrainer.kit.widgets.sheet_view import SheetView
from fcptrainer.kit.widgets.speech import announce
from fcptrainer.learn.readiness import words
from fcptrainer.learn.readiness.results import Result, results_of, save_result
from fcptrainer.learn.readiness.trial import Trial, prepare_trial
from fcptrainer.learn.reading.run import history_of
from fcptrainer.learn.ui.exercise_host import ExerciseHost
from fcptrainer.learn.ui.readiness.result import ResultPanel, earlier_result, how_it_works
from fcptrainer.learn.ui.readiness.setup import SetupPanel
from fcptrainer.practice.drills import StartDrill
from fcptrainer.practice.ui.play.session import Session
from fcptrainer.practice.ui.play.view import PlayView
from fcptrainer.storage.trainees import Trainee

_NO_VERDICTS = "You see how you did at the end."
_MOST_SHOWN = 8  # earlier tests, without scrolling


class ReadinessTab(RecordsPage):
    def __init__(
        self, context: Context, game: Game, records: Records, start_drill: StartDrill
    ) -> None:
        super().__init__(records)
        self._context, self._game, self._start_drill = context, game, start_drill
        self.trial: Trial | None = None
        self.results: list[Result] = []
        self._taken: dict[int, Trial] = {}  # since the program started, by their results' places
        usual = Viewing.clear(game, game.playbook.first_known)
        self.setup = SetupPanel(context, game, self._prepare)
        self.outcome, self.earlier = Slot(), SheetView(context, words.EARLIER)
        self.outcome.fill(how_it_works())
        shown = scrolling(column((self.outcome, 1), self.earlier, gap=GAP))
        self.earlier.hide()
        self.earlier.table.row_chosen.connect(self._reopen)
        home = holder(row(self.setup, (shown, 1), gap=GAP))

        self.session = Session(context, records, usual, None, led=True)
        self._position, self._bar = label(), QProgressBar(textVisible=False)
        self._bar.setAccessibleName("Progress toward an answer")
        self._host = ExerciseHost(records, self._start_afresh, home)
        self.setLayout(column(self._host))

    @cached_property
    def play(self) -> PlayView:
        stop = Button("Stop the test", self._ask_to_stop)
        controls = holder(row(self._position, (self._bar, 1), stop, gap=GAP))
        play = PlayView(self._context, self.session, controls, blind=True)
        play.next_asked.connect(self._take_answer)
        self._host.add(play)
        return play

    @property
    def unfinished(self) -> str:
        return words.IF_LEFT if self.trial else ""

    def offer_table_speed(self) -> None:
        """He starts the test when he has read its flash and its clock."""
        if self.trial is None:
            self.setup.timed.setChecked(True)
            self.outcome.fill(how_it_works())
            self.earlier.table.reset()
            self.setFocus()

    def handle_key(self, key: int) -> bool:
        if self.trial:
            self.play.handle_key(key)
            return True  # no slip of a finger leads out of the test
        if key in ENTER_KEYS:
            self._prepare()
        return key in ENTER_KEYS

    def load(self, trainee: Trainee) -> None:
        if self.trial is None:
            self.records.use(
                partial(results_of, trainee=trainee, game=self._game),
                self._show_results,
                lambda _: None,  # the window says what is wrong with the records
            )
            self.records.use(
                partial(history_of, trainee=trainee, game=self._game),
                lambda read: self.setup.set_reading_speed(read.reliable_flash(self._game)),
                lambda _: None,
            )

    def _show_results(self, results: list[Result]) -> None:
        self.results = results
        self.earlier.make_room(min(len(results), _MOST_SHOWN))
        own = self._context.settings.own_dealers(self._game)
        self.earlier.show_sheet(words.results_sheet(results, own))
        self.earlier.setVisible(bool(results))

    def _prepare(self) -> None:
        self.setup.runner.start(partial(prepare_trial, self.setup.conditions), self._begin)

    def _begin(self, trial: Trial) -> None:
        self.trial, play = trial, self.play  # which is built before it is dealt to
        self._go_on(trial)
        self._host.turn_to(play)

    def _take_answer(self) -> None:
        trial, last = self.trial, self.session.round
        hand = [*last.earlier, last.graded] if last.graded else []
        if trial and hand and hand[0].deal == trial.next_deal:
            trial.add(*hand)
            self._go_on(trial)

    def _go_on(self, trial: Trial) -> None:
        if trial.next_deal is None:
            self._finish(trial)
            return
        self._bar.setMaximum(trial.likely_length)
        self._bar.setValue(len(trial.hands))
        self._position.setText(words.position(trial))
        self.session.play(trial.next_deal, _NO_VERDICTS, trial.conditions.standard)

    def _finish(self, trial: Trial) -> None:
        result = trial.result(now())
        self._taken[len(self.results)] = trial
        self._leave(self._panel_for(trial, result))
        self._show_results([*self.results, result])
        announce(self, words.spoken(result), words.advice(result, trial))
        self.records.keep(partial(save_result, trainee=self._host.trainee, result=result))

    def _panel_for(self, trial: Trial, result: Result) -> ResultPanel:
        return ResultPanel(self._context, trial, result, self._start_drill, self.offer_table_speed)

    def _reopen(self, row: int) -> None:
        place = len(self.results) - 1 - row  # the latest is listed first
        result, trial = self.results[place], self._taken.get(place)
        self.outcome.fill(self._panel_for(trial, result) if trial else earlier_result(result))
        scroll_to(self.outcome)

    def _ask_to_stop(self) -> None:
        if not (self.trial and self.trial.hands):
            self._stop()
        elif self.trial.has_result:
            ask(self, "Stop the test", words.IF_STOPPED, "Stop and see it", self._stop)
        else:
            ask(self, "Stop the test", words.IF_STOPPED_EARLY, "Stop", self._stop)

    def _stop(self) -> None:
        if self.trial and self.trial.has_result:
            self._finish(self.trial)
        else:
            self._leave(how_it_works())

    def _start_afresh(self) -> None:
        if self.trial and (taker := self._host.trainee):
            self._context.confirm(f"{taker.name}’s test was stopped, with no result.")
        self._taken.clear()
        self._leave(how_it_works())
        self.reload()

    def _leave(self, outcome: QWidget) -> None:
        self.trial = None
        self.outcome.fill(outcome)
        self._host.go_home()
