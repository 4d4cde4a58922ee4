"""Watch the player: a case, a call, and a debrief."""

import random
from functools import partial

from fcptrainer.staff.watching import HANDS, WatchCase, draw_case, is_informed
from fcptrainer.storage.results import WATCH, new_result
from fcptrainer.text.grammar import counted
from fcptrainer.ui.charts.plot import Points
from fcptrainer.ui.pages.training.drill import DrillPage
from fcptrainer.ui.pages.training.watch_view import WatchView
from fcptrainer.ui.services.context import Context
from fcptrainer.ui.services.records import Records
from fcptrainer.ui.theme import GAP
from fcptrainer.ui.views.finding import FindingView
from fcptrainer.ui.widgets.keys import NEXT_KEYS
from fcptrainer.ui.widgets.layout import column, holder, row, stack
from fcptrainer.ui.widgets.placeholder import Placeholder
from fcptrainer.ui.widgets.runner import Runner

_INTRO = (
    f"A player is drawn in secret, and up to {HANDS} of his hands are replayed. Mark any that look "
    "telling, and make your call when you are ready. There is always enough evidence to decide."
)


class WatchTab(DrillPage):
    def __init__(self, context: Context, records: Records) -> None:
        super().__init__(records, WATCH)
        self.rng = random.Random()
        self.case: WatchCase | None = None
        self.view, self.finding = WatchView(context), FindingView(context)
        self._runner = Runner(context, "Watch a player", self._draw)
        self.side.body.addWidget(self._runner)
        waiting = Placeholder("", "The evidence appears here after your call.")
        self._evidence = stack(waiting, self.finding)
        self._pages = stack(holder(row(self.side, (self._evidence, 1), gap=GAP)), self.view)
        self.setLayout(column(self._pages))
        self.view.called.connect(self._debrief)
        self.say("Hole-carding, or ordinary?", _INTRO)

    def handle_key(self, key: int) -> bool:
        if self.view.isVisible():
            return self.view.handle_key(key)
        if key in NEXT_KEYS and not self._runner.running:
            self._runner.press()
        return key in NEXT_KEYS

    def _draw(self) -> None:
        self._runner.start(partial(draw_case, random.Random(self.rng.random())), self._watch)

    def _watch(self, case: WatchCase) -> None:
        self.case = case
        self._pages.setCurrentWidget(self.view)
        self.view.watch(case.hands)
        if self.isVisible():
            self.setFocus()

    def _debrief(self, accused: bool) -> None:
        assert self.case is not None
        case, seen, marks = self.case, self.view.replay.hands_seen, self.view.replay.marks
        finding = case.audit.players[0]
        telling = {hand.number for hand in finding.telling}
        reached = {number for number in telling if number <= seen}
        self.finding.telling.tags = {
            number: "marked" if number in marks else "missed" if number <= seen else "not reached"
            for number in telling
        }
        moment = Points("Your call", [seen], [finding.curve[seen - 1] if seen else 0], "blue")
        self.finding.show_finding(finding, case.audit, [moment])
        account = f"This was {case.who}. You called after {counted(seen, 'hand')}."
        if reached:
            account += (
                f" You marked {len(marks & reached)} of the {len(reached)} most telling so far."
            )
        self.judge(new_result(WATCH, case.key, is_informed(case.audit), accused, seen), account)
        self._evidence.setCurrentWidget(self.finding)
        self._pages.setCurrentIndex(0)
        self.setFocus()
