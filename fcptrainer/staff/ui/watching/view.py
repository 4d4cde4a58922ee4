"""A tape, replayed until the viewer makes a call."""

from functools import partial

from PySide6.QtCore import Qt, Signal

from fcptrainer.common.grammar import counted
from fcptrainer.common.numbers import money
from fcptrainer.kit.page import Page
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.theme import SMALL
from fcptrainer.kit.widgets.key_button import KeyButton, SmallKeyButton, press_keyed
from fcptrainer.kit.widgets.labels import label
from fcptrainer.kit.widgets.layout import SPRING, Slot, column, row
from fcptrainer.staff.ui.watching.call import CallDialog
from fcptrainer.staff.ui.watching.tape_player import TapePlayer
from fcptrainer.staff.watching.judging import Call, Suspect
from fcptrainer.staff.watching.replay import Replay
from fcptrainer.staff.watching.tape import Tape

_MOVES = {
    ("Prior round", "↑"): Replay.last_round,
    ("Back", "←"): Replay.back,
    ("Step", "→"): Replay.forward,
    ("Next round", "↓"): Replay.next_round,
}


class WatchView(Page):
    called = Signal(object)  # with a `Call`

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.player, self._status = TapePlayer(context), label(role="heading")
        self._play = KeyButton("Pause", "Space", self.player.toggle)
        moves = [
            SmallKeyButton(*each, partial(self.player.go, how)) for each, how in _MOVES.items()
        ]
        self._marks, self._calls = Slot(), Slot()
        top = row((self._status, 1), *moves, self.player.speed)
        bottom = row(self._play, self._marks, SPRING, self._calls)
        self.setLayout(column(top, (self.player, 1), bottom, gap=SMALL))
        self._status.setMinimumWidth(1)
        self.player.camera.keeps_a_still = True
        self.player.changed.connect(self._describe)

    @property
    def replay(self) -> Replay:
        assert self.player.replay is not None
        return self.player.replay

    def watch(self, tape: Tape) -> None:
        if tape.is_of_one:
            marks = [KeyButton("Mark", "M", partial(self._mark, 0))]
            calls = [
                KeyButton("Ordinary", "O", partial(self._call, None), "primary"),
                KeyButton("Hole-carding", "H", partial(self._call, Suspect(0)), "primary"),
            ]
        else:
            marks = [
                KeyButton(f"Mark {name.lower()}", str(place + 1), partial(self._mark, place))
                for place, name in enumerate(tape.seats)
            ]
            calls = [KeyButton("Make the call…", "C", self._ask, "primary")]
        self._marks.fill(row(*reversed(marks)))  # as they sit: seat 1 is on the dealer's left
        self._calls.fill(row(*calls))
        for button in self.findChildren(KeyButton):  # or Space would press the last one clicked
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.player.load(tape)

    def handle_key(self, key: int) -> bool:
        return press_keyed(self.findChildren(KeyButton), key)

    def _mark(self, seat: int) -> None:
        self.replay.toggle_mark(seat)
        self.player.camera.update()
        self._describe()

    def _ask(self) -> None:
        self.player.set_playing(False)
        dialog = CallDialog(self, self.replay)
        dialog.accepted.connect(lambda: self._call(dialog.suspect))
        dialog.open()

    def _call(self, suspect: Suspect | None) -> None:
        self.called.emit(Call(suspect, self.replay.rounds_seen))

    def _describe(self) -> None:
        if (replay := self.player.replay) is None:
            return
        self._play.set_label("Pause" if self.player.is_playing else "Play")
        said = [f"Round {replay.number} of {len(replay.tape.rounds)}"]
        if replay.tape.is_of_one:
            marks = replay.marked(0)
            if replay.number in marks:
                said[0] += ", marked"
            said += [f"{money(replay.total(0), True)} antes"]
            if marks:
                said.append(counted(len(marks), "mark"))
        if replay.at_end:
            said.append("The end")
        self._status.setText("  ·  ".join(said))
