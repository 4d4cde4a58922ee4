"""A player's hands, replayed as a camera would see them, until the viewer makes a call."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QHideEvent

from fcpengine.surveillance import ChartedHand
from fcptrainer.practice.deal import plain_deal
from fcptrainer.staff.replay import Replay
from fcptrainer.staff.watching import net_of
from fcptrainer.terms.staff import STAFF_GAME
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

_DEALT_MS, _TURNED_UP_MS = 1800, 3200


class WatchView(Page):
    called = Signal(bool)  # True for hole-carding

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.replay = Replay([])
        self._status = label(role="heading")
        self.speed = Segments("Speed", {1: "1×", 2: "2×", 4: "4×"}, 1)
        self.table = TableView(
            context, holder(row(self._status, SPRING, label("Speed"), self.speed))
        )
        self._play = KeyButton("Pause", "Space", self._toggle)
        self._buttons = [
            KeyButton("Back", "←", partial(self._step, Replay.back)),
            self._play,
            KeyButton("Step", "→", partial(self._step, Replay.forward)),
            KeyButton("Mark", "M", self._mark),
            KeyButton("Ordinary", "O", partial(self.called.emit, False), "primary"),
            KeyButton("Hole-carding", "H", partial(self.called.emit, True), "primary"),
        ]
        self.setLayout(
            column((self.table, 1), row(*self._buttons[:4], SPRING, *self._buttons[4:]), gap=GAP)
        )
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(partial(self._step, Replay.forward, playing=True))

    def watch(self, hands: Sequence[ChartedHand]) -> None:
        self.replay = Replay(hands)
        self._show(playing=True)

    def handle_key(self, key: int) -> bool:
        return press_keyed(self._buttons, key)

    def hideEvent(self, event: QHideEvent) -> None:
        self._run(False)

    def _toggle(self) -> None:
        self._run(not self._timer.isActive())

    def _step(self, move: Callable[[Replay], bool], playing: bool = False) -> None:
        if move(self.replay):
            self._show(playing)

    def _mark(self) -> None:
        self.replay.toggle_mark()
        self._describe()

    def _run(self, playing: bool) -> None:
        self._timer.stop()
        if playing and self.isVisible() and not self.replay.at_end:
            pause = _TURNED_UP_MS if self.replay.turned_up else _DEALT_MS
            self._timer.start(pause // self.speed.value)
        self._play.set_label("Pause" if self._timer.isActive() else "Play")

    def _show(self, playing: bool) -> None:
        hand = self.replay.hand
        deal, stake = plain_deal(STAFF_GAME, *hand.cards), hand.stake
        if self.replay.turned_up:
            result = f"Raised {stake}" if stake else "Folded", f"Player {signed(net_of(hand), 0)}"
            self.table.show_scene(replace(scene.turned_up(deal, stake), result=result), dealt=False)
        else:
            self.table.show_scene(scene.before_answer(deal, sort_hand=False), dealt=True)
        self._describe()
        self._run(playing)

    def _describe(self) -> None:
        replay = self.replay
        marked = ", marked" if replay.number in replay.marks else ""
        self._status.setText(
            f"Hand {replay.number} of {len(replay.hands)}{marked}  ·  "
            f"player {signed(replay.total, 0)} antes  ·  {counted(len(replay.marks), 'mark')}"
        )
