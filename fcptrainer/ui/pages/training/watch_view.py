"""A player's hands, replayed as a camera would see them, until the viewer makes a call."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QHideEvent

from fcpengine.surveillance.audit import ChartedHand
from fcptrainer.practice.deal import plain_deal
from fcptrainer.staff.watching import net_of
from fcptrainer.text.grammar import counted
from fcptrainer.text.numbers import signed
from fcptrainer.ui.pages.base import Page
from fcptrainer.ui.services.context import Context
from fcptrainer.ui.theme import GAP
from fcptrainer.ui.views import scene
from fcptrainer.ui.views.table import TableView
from fcptrainer.ui.widgets.key_button import KeyButton, press_keyed
from fcptrainer.ui.widgets.labels import label
from fcptrainer.ui.widgets.layout import SPRING, column, holder, row
from fcptrainer.ui.widgets.toggles import Segments

_PHASE_MS = (1800, 3200)  # before the decision, and with every card turned up


class WatchView(Page):
    called = Signal(bool)  # True for hole-carding

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.hands: list[ChartedHand] = []
        self.marks: set[int] = set()
        self._nets: list[int] = []
        self._frame = self._furthest = 0  # two frames to a hand
        self._status = label(role="heading")
        self.speed = Segments("Speed", {1: "1×", 2: "2×", 4: "4×"}, 1)
        self.table = TableView(
            context, holder(row(self._status, SPRING, label("Speed"), self.speed))
        )
        self._play = KeyButton("Pause", "Space", self._toggle)
        self._buttons = [
            KeyButton("Back", "←", partial(self._step, -1)),
            self._play,
            KeyButton("Step", "→", partial(self._step, 1)),
            KeyButton("Mark", "M", self._mark),
            KeyButton("Ordinary", "O", partial(self.called.emit, False), "primary"),
            KeyButton("Hole-carding", "H", partial(self.called.emit, True), "primary"),
        ]
        self.setLayout(
            column((self.table, 1), row(*self._buttons[:4], SPRING, *self._buttons[4:]), gap=GAP)
        )
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(lambda: self._show(self._frame + 1, playing=True))

    @property
    def hands_seen(self) -> int:
        """Those whose cards have been turned up."""
        return (self._furthest + 1) // 2

    def watch(self, hands: list[ChartedHand]) -> None:
        self.hands, self.marks, self._furthest, self._nets = hands, set(), 0, []
        self._show(0, playing=True)

    def handle_key(self, key: int) -> bool:
        return press_keyed(self._buttons, key)

    def hideEvent(self, event: QHideEvent) -> None:
        self._run(False)

    def _toggle(self) -> None:
        self._run(not self._timer.isActive())

    def _step(self, by: int) -> None:
        if 0 <= self._frame + by < 2 * len(self.hands):
            self._show(self._frame + by, playing=False)

    def _mark(self) -> None:
        self.marks ^= {self._frame // 2 + 1}
        self._describe()

    def _run(self, playing: bool) -> None:
        self._timer.stop()
        if playing and self.isVisible() and self._frame + 1 < 2 * len(self.hands):
            self._timer.start(_PHASE_MS[self._frame % 2] // self.speed.value)
        self._play.set_label("Pause" if self._timer.isActive() else "Play")

    def _show(self, frame: int, playing: bool) -> None:
        self._frame, self._furthest = frame, max(frame, self._furthest)
        self._nets += map(net_of, self.hands[len(self._nets) : frame // 2 + 1])
        hand = self.hands[frame // 2]
        assert hand.cards is not None
        deal, stake = plain_deal(*hand.cards), hand.stake or 0
        shown = scene.before_answer(deal, sort_hand=False)
        if frame % 2:
            result = (
                f"Raised {stake}" if stake else "Folded",
                f"Player {signed(self._nets[frame // 2], 0)}",
            )
            shown = replace(scene.turned_up(deal, stake), result=result)
        self.table.show_scene(shown, dealt=not frame % 2)
        self._describe()
        self._run(playing)

    def _describe(self) -> None:
        number, total = self._frame // 2 + 1, sum(self._nets[: (self._frame + 1) // 2])
        marked = ", marked" if number in self.marks else ""
        self._status.setText(
            f"Hand {number} of {len(self.hands)}{marked}  ·  player {signed(total, 0)} "
            f"antes  ·  {counted(len(self.marks), 'mark')}"
        )
