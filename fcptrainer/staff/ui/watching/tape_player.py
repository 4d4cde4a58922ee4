"""A tape being played, with pause, step and rewind."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from fcpengine.games import Game
from fcptrainer.common.deal import plain_deal
from fcptrainer.common.grammar import mid_sentence
from fcptrainer.common.numbers import money
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.widgets.layout import column
from fcptrainer.kit.widgets.toggles import Segments
from fcptrainer.staff.ui.watching.camera import CameraView
from fcptrainer.staff.watching.replay import Frame, Replay
from fcptrainer.staff.watching.tape import Tape, street_of
from fcptrainer.table import scene
from fcptrainer.table.table_view import TableView


class TapePlayer(QWidget):
    """Its owner lays out `speed`, and gives it buttons and keys."""

    changed = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.replay: Replay | None = None
        self.speed = Segments("Speed", {0.5: "½×", 1: "1×", 2: "2×", 4: "4×"}, 1)
        self.table, self.camera = TableView(context), CameraView(context)
        self.setLayout(column(self.camera, self.table))
        self.table.hide()
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(partial(self.go, Replay.forward, playing=True))

    @property
    def is_playing(self) -> bool:
        return self._timer.isActive()

    def load(self, tape: Tape, playing: bool = True) -> None:
        self.replay = Replay(tape)
        shown, other = (self.table, self.camera) if tape.is_of_one else (self.camera, self.table)
        other.hide()  # first, or the window would grow to hold both
        shown.show()
        self._show(self.replay, moving=True)
        self.set_playing(playing)

    def go(self, how: Callable[[Replay], bool], playing: bool = False) -> None:
        if self.replay is not None and how(self.replay):
            self._show(self.replay, moving=how is Replay.forward)
        self.set_playing(playing)

    def toggle(self) -> None:
        self.set_playing(not self.is_playing)

    def set_playing(self, playing: bool) -> None:
        self._timer.stop()
        if playing and (replay := self.replay) and self.isVisible() and not replay.at_end:
            pause = 1000 * replay.still.seconds(replay.tape.is_of_one)
            self._timer.start(round(pause / self.speed.value))
        self.changed.emit()

    def hideEvent(self, event: QHideEvent) -> None:
        self.set_playing(False)

    def _show(self, replay: Replay, moving: bool) -> None:
        tape, shown = replay.tape, replay.round
        if not tape.is_of_one:
            self.camera.show_replay(replay, moving)
            return
        (cards, stake, *_), game = shown.seat, tape.game
        deal = replace(
            plain_deal(game, cards, shown.cards, shown.board), street=replay.still.street
        )
        if replay.frame is not Frame.SETTLED:
            is_new = replay.frame is Frame.DEALT
            self.table.show_scene(scene.before_answer(deal, sort_hand=False), dealt=is_new)
            return
        result = _played(game, stake), f"Player {money(tape.net(shown, 0), True)}"
        self.table.show_scene(replace(scene.turned_up(deal, stake), result=result), dealt=False)


def _played(game: Game, stake: int) -> str:
    if not stake:
        return "Folded"
    if len(game.streets) > 1:
        return f"Bet {stake} {mid_sentence(game.streets[street_of(game, stake)].title)}"
    return "Played" if game.has_one_line else f"Raised {stake}"
