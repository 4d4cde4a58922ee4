"""Watch a player or a table: a case, a call, and a debrief."""

import random
from functools import partial

from PySide6.QtWidgets import QWidget

from fcpengine.games import Game
from fcptrainer.kit.charts.plot import Points
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.services.records import Records
from fcptrainer.kit.theme import GAP, TIGHT
from fcptrainer.kit.widgets.labels import label, paragraph
from fcptrainer.kit.widgets.layout import SPRING, Panel, column, holder, row, stack
from fcptrainer.kit.widgets.toggles import Segments
from fcptrainer.learn.ui.exercise_host import ExerciseHost
from fcptrainer.staff.course import on_camera
from fcptrainer.staff.ui.drill import DrillPage
from fcptrainer.staff.ui.examples import hand_played, whole_table
from fcptrainer.staff.ui.parts import StartBar
from fcptrainer.staff.ui.watching.view import WatchView
from fcptrainer.staff.watching import players, tables
from fcptrainer.staff.watching.debrief import debrief
from fcptrainer.staff.watching.judging import Call
from fcptrainer.staff.watching.players import Case
from fcptrainer.storage.results import WATCH
from fcptrainer.surveillance.ui.finding_view import FindingView

_INFORMED = {False: 1 / 2, True: 2 / 3}  # the share of cases, by whether they are whole tables
_STEPS = {
    "Watch the decisions": "Odd play alone proves nothing. Neither does winning.",
    "Mark each tell": "A tell is an odd play that fits the dealer’s hidden cards.",
    "Call it when you are sure": "Too early counts as a guess. If in doubt, watch to the end.",
}
_ONE_PLAYER = f"Up to {players.HANDS} hands. Every card is turned up, even after a fold."
_WHOLE_TABLE = (
    f"Two dealers, {tables.STINT} rounds each. Folds and some losers are never shown. At most one "
    "seat is hole-carding, under one dealer."
)
_TOO_SHORT = (  # in place of the audit's own account
    "These tapes are chosen so that a hole-carder shows himself in time. A real record this short "
    "would not clear anyone."
)


class Briefing(QWidget):
    def __init__(self, context: Context, game: Game) -> None:
        super().__init__()
        self._pictures = stack(hand_played(context, game), whole_table(context, game))
        self._level = stack(paragraph(_ONE_PLAYER, "body"), paragraph(_WHOLE_TABLE, "body"))
        shown = Panel(label("What you will see", "heading"), self._level, SPRING, gap=TIGHT)
        tells = paragraph(on_camera(game), "body")
        sought = Panel(label("What to look for", "heading"), tells, SPRING, gap=TIGHT)
        self.setLayout(column((self._pictures, 1), row((shown, 1), (sought, 1), gap=GAP), gap=GAP))

    def show_level(self, is_whole_table: bool) -> None:
        self._pictures.setCurrentIndex(is_whole_table)
        self._level.setCurrentIndex(is_whole_table)


class WatchTab(DrillPage):
    def __init__(self, context: Context, game: Game, records: Records, seed: int | None) -> None:
        super().__init__(game, records, WATCH, "Who is hole-carding?", _STEPS)
        self._context, self.rng = context, random.Random(seed)
        self.case: Case | None = None
        self.view, self.finding = WatchView(context), FindingView(context)
        self.level = Segments("Level", {False: "One player", True: "A whole table"}, False)
        self._start = StartBar(context, self.level, "Watch a tape", self._draw)
        self._briefing = Briefing(context, game)
        self._evidence = stack(self._briefing, self.finding)
        shown = column((self._evidence, 1), self._start, gap=GAP)
        home = holder(row(self.side, (shown, 1), gap=GAP))
        self._host = ExerciseHost(records, self._drop_the_case, home, self.view)
        self.setLayout(column(self._host))
        self.view.called.connect(self._debrief)
        self.level.chosen.connect(self._brief)

    def handle_key(self, key: int) -> bool:
        return (self.view if self.view.isVisible() else self._start).handle_key(key)

    def _brief(self) -> None:
        self.ask()
        self._briefing.show_level(self.level.value)
        self._evidence.setCurrentWidget(self._briefing)

    def _draw(self) -> None:
        draw = tables.draw_table if self.level.value else players.draw_player
        informed, rng = self.rng.random() < _INFORMED[self.level.value], self.rng.random()
        game = self._context.rules(self.game)
        self._start.runner.start(partial(draw, game, random.Random(rng), informed), self._watch)

    def _watch(self, case: Case) -> None:
        self.case = case
        self._host.turn_to(self.view)
        self.view.watch(case.truth.tape)

    def _drop_the_case(self) -> None:
        """One person's watching is not for the next to call."""
        self._host.go_home()

    def _debrief(self, call: Call) -> None:
        assert self.case is not None
        truth, finding = self.case.truth, self.case.truth.finding
        marks = self.view.replay.marked(truth.tape.seats.index(finding.name))
        result, account, self.finding.telling.tags = debrief(self.case, call, marks)
        if truth.suspect is None and call.suspect is not None:
            finding = truth.audit.players[call.suspect.seat]
        evidence = finding.curve[call.seen - 1] if call.seen else 0
        moment = Points("Your call", [call.seen], [evidence], "blue")
        self.finding.show_finding(finding, truth.audit, [moment])
        if truth.suspect is None:
            whose = f"in {finding.name.lower()}’s play" if call.suspect else "in anyone’s play"
            self.finding.headline.setText(f"No sign of hole-card information {whose}")
            if not call.suspect and not truth.tape.is_of_one:
                self.finding.chart.title.setText(f"{finding.name} came closest to a flag")
            self.finding.account.setText(_TOO_SHORT)
        self.judge(result, account)
        self._evidence.setCurrentWidget(self.finding)
        self._host.go_home()
