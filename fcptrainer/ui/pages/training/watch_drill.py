"""Watch the player: a case, a call, and a debrief."""

import random
from functools import partial

from PySide6.QtWidgets import QStackedLayout

from fcptrainer.storage.results import WATCH
from fcptrainer.text.grammar import counted
from fcptrainer.training.staff.watching import HANDS, WatchCase, draw_case, is_informed
from fcptrainer.ui.charts.plot import Points
from fcptrainer.ui.pages.training.calls import DrillPage
from fcptrainer.ui.pages.training.watch_view import WatchView
from fcptrainer.ui.services.context import Context
from fcptrainer.ui.services.records import Records
from fcptrainer.ui.theme import GAP
from fcptrainer.ui.views.finding import FindingView
from fcptrainer.ui.widgets.key_button import NEXT_KEYS
from fcptrainer.ui.widgets.labels import Mark, label, paragraph
from fcptrainer.ui.widgets.layout import SPRING, Panel, column, holder, row
from fcptrainer.ui.widgets.runner import Runner

_INTRO = (
    f"A player is drawn in secret, and up to {HANDS} of his hands are replayed. Mark any that look "
    "telling, and make your call when you are ready. There is always enough evidence to decide."
)


class WatchTab(DrillPage):
    def __init__(self, context: Context, records: Records) -> None:
        captions = "caught", "missed", "accused wrongly", "rightly cleared", "hands to a right call"
        super().__init__(records, WATCH, captions)
        self.rng = random.Random()
        self.case: WatchCase | None = None
        self.view, self.finding = WatchView(context), FindingView(context)
        self._runner = Runner(context, "Watch a player", self._draw)
        self._mark, self._headline = (
            Mark(),
            label("Hole-carding, or ordinary?", "headline", wrap=True),
        )
        self._mark.hide()
        self._account = paragraph(_INTRO, "body")
        self.finding.hide()
        side = Panel(
            row(self._mark, (self._headline, 1)),
            self._account,
            SPRING,
            *self.figures,
            self._runner,
            gap=GAP,
        )
        side.setFixedWidth(316)
        self._waiting = Panel(
            SPRING,
            row(SPRING, label("The evidence appears here after your call.", "muted"), SPRING),
            SPRING,
        )
        self._pages = QStackedLayout(self)
        self._pages.addWidget(holder(row(side, (column(self._waiting, self.finding), 1), gap=GAP)))
        self._pages.addWidget(self.view)
        self.view.called.connect(self._debrief)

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
        finding, informed, seen = (
            self.case.audit.findings[0],
            is_informed(self.case.audit),
            self.view.hands_seen,
        )
        self.record_call(self.case.key, informed, accused, seen)
        telling = (
            [hand.number for hand in finding.explanation.telling] if finding.explanation else []
        )
        tags = {
            n: "marked" if n in self.view.marks else "missed" if n <= seen else "not reached"
            for n in telling
        }
        self.finding.telling.tags = tags
        call = Points("Your call", [seen], [finding.curve[seen - 1] if seen else 0], "blue")
        self.finding.show_finding(finding, self.case.audit, [call])
        self._mark.set_kind("right" if accused == informed else "wrong")
        self._headline.setText(
            (("Rightly cleared", "A false accusation"), ("Missed", "Caught"))[informed][accused]
        )
        account = f"This was {self.case.who}. You called after {counted(seen, 'hand')}."
        if reached := [number for number in telling if number <= seen]:
            account += (
                f" You marked {len(self.view.marks & set(reached))} of the "
                f"{len(reached)} most telling so far."
            )
        self._account.setText(account)
        for widget, visible in ((self._mark, True), (self.finding, True), (self._waiting, False)):
            widget.setVisible(visible)
        self._pages.setCurrentIndex(0)
        self.setFocus()
