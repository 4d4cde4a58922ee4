"""Watch a player or a table: a case, a call, and a debrief."""

import random
from functools import partial

from fcpengine.games import Game
from fcptrainer.staff.course import on_camera
from fcptrainer.staff.watching import players, tables
from fcptrainer.staff.watching.debrief import debrief
from fcptrainer.staff.watching.judging import Call
from fcptrainer.staff.watching.players import Case
from fcptrainer.staff.watching.replay import sample
from fcptrainer.storage.results import WATCH
from fcptrainer.ui.charts.plot import Points
from fcptrainer.ui.pages.training.drill import DrillPage
from fcptrainer.ui.pages.training.watching.view import WatchView
from fcptrainer.ui.services.context import Context
from fcptrainer.ui.services.records import Records
from fcptrainer.ui.theme import GAP
from fcptrainer.ui.views.camera import CameraView
from fcptrainer.ui.views.finding import FindingView
from fcptrainer.ui.widgets.keys import NEXT_KEYS
from fcptrainer.ui.widgets.labels import label, paragraph
from fcptrainer.ui.widgets.layout import Panel, column, holder, reading, row, stack
from fcptrainer.ui.widgets.runner import Runner
from fcptrainer.ui.widgets.toggles import Segments

_INFORMED = {False: 1 / 2, True: 2 / 3}  # the share of cases, by whether they are whole tables
_INTRO = "Choose a level and press Space. Every case can be decided from what is shown."
_BRIEFING = {
    "Level 1: one player": (
        f"Up to {players.HANDS} hands, with every card turned up, even those that he folds. Is he "
        "hole-carding, or ordinary?"
    ),
    "Level 2: the camera": (
        f"{tables.SEATS} seats, and {tables.STINT} rounds under each of two dealers. Folded hands "
        "are racked unseen, and some losers are mucked. At most one seat has information, under "
        "just one dealer."
    ),
    "What to look for": (
        "Odd play proves nothing, and nor does winning. {} Mark each such hand, and see whose "
        "marks pile up."
    ),
    "When to call": (
        "A call counts only once the record supports it. An earlier one is a guess, even if it is "
        "right. If in doubt, watch to the end."
    ),
}


class WatchTab(DrillPage):
    def __init__(self, context: Context, game: Game, records: Records) -> None:
        super().__init__(game, records, WATCH)
        self._context, self.rng = context, random.Random()
        self.case: Case | None = None
        self._watcher = records.trainee
        self.view, self.finding = WatchView(context), FindingView(context)
        self.level = Segments("Level", {False: "One player", True: "The camera"}, False)
        self._runner = Runner(context, "Watch a case", self._draw)
        self.side.body.addWidget(self.level)
        self.side.body.addWidget(self._runner)
        parts = [
            column(
                label(heading, "heading"), paragraph(words.format(on_camera(game)), "body"), gap=0
            )
            for heading, words in _BRIEFING.items()
        ]
        (picture := CameraView(context)).show_replay(sample(game))
        briefing = Panel(reading("How to watch", column(*parts, (picture, 1), gap=GAP)))
        self._evidence = stack(briefing, self.finding)
        self._pages = stack(holder(row(self.side, (self._evidence, 1), gap=GAP)), self.view)
        self.setLayout(column(self._pages))
        self.view.called.connect(self._debrief)
        self.level.chosen.connect(lambda: self._evidence.setCurrentWidget(briefing))
        records.trainees_changed.connect(self._drop_the_case)
        self.say("Who has information?", _INTRO)

    def handle_key(self, key: int) -> bool:
        if self.view.isVisible():
            return self.view.handle_key(key)
        if key in NEXT_KEYS and not self._runner.running:
            self._runner.press()
        return key in NEXT_KEYS

    def _draw(self) -> None:
        draw = tables.draw_table if self.level.value else players.draw_player
        informed, rng = self.rng.random() < _INFORMED[self.level.value], self.rng.random()
        game = self._context.rules(self.game)
        self._runner.start(partial(draw, game, random.Random(rng), informed), self._watch)

    def _watch(self, case: Case) -> None:
        self.case, self._watcher = case, self.records.trainee
        self._pages.setCurrentWidget(self.view)
        self.view.watch(case.truth.tape)
        if self.isVisible():
            self.setFocus()

    def _drop_the_case(self) -> None:
        """One person's watching is not for the next to call."""
        if self.case and self._watcher and self._watcher != self.records.trainee:
            self._pages.setCurrentIndex(0)

    def _debrief(self, call: Call) -> None:
        assert self.case is not None
        truth, finding = self.case.truth, self.case.truth.finding
        marks = self.view.replay.marked(truth.tape.seats.index(finding.name))
        result, account, self.finding.telling.tags = debrief(self.case, call, marks)
        evidence = finding.curve[call.seen - 1] if call.seen else 0
        moment = Points("Your call", [call.seen], [evidence], "blue")
        self.finding.show_finding(finding, truth.audit, [moment])
        if truth.suspect is None:
            self.finding.headline.setText(
                f"No sign of extra information, even in {finding.name.lower()}’s play"
            )
            self.finding.account.setText(truth.why_nobody)
        self.judge(result, account)
        self._evidence.setCurrentWidget(self.finding)
        self._pages.setCurrentIndex(0)
        self.setFocus()
