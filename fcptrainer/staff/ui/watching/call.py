"""Making the call on a table: who, and under which dealer."""

from PySide6.QtWidgets import QWidget

from fcptrainer.kit.widgets.dialogs import Dialog
from fcptrainer.kit.widgets.labels import paragraph
from fcptrainer.kit.widgets.layout import form
from fcptrainer.kit.widgets.toggles import Segments
from fcptrainer.staff.watching.judging import Suspect
from fcptrainer.staff.watching.replay import Replay

_NOBODY, _UNSAID = -1, -2


class CallDialog(Dialog):
    """Nothing is chosen at first, so a stray Enter calls nothing."""

    def __init__(self, parent: QWidget, replay: Replay) -> None:
        super().__init__(parent, "Make the call")
        tape = replay.tape
        self.seat = Segments("Who", {**dict(enumerate(tape.seats)), _NOBODY: "Nobody"}, _UNSAID)
        self.dealer = Segments("Under", dict(enumerate(tape.dealers)), _UNSAID)
        watched = f"You have watched {replay.rounds_seen} of {len(tape.rounds)} rounds."
        if replay.rounds_seen < len(tape.rounds):
            watched += " Too early counts as a guess."
        fields = form({"Who": self.seat, "Under": self.dealer})
        question = paragraph(tape.question, "body")
        self.fill(question, fields, paragraph(watched), confirm="Call it", cancel="Keep watching")
        for choice in (self.seat, self.dealer):
            choice.chosen.connect(self._check)
        self._check()

    @property
    def suspect(self) -> Suspect | None:
        return None if self.seat.value == _NOBODY else Suspect(self.seat.value, self.dealer.value)

    def _check(self) -> None:
        is_nobody = self.seat.is_chosen and self.seat.value == _NOBODY
        self.dealer.setEnabled(not is_nobody)
        self.confirm.setEnabled(is_nobody or (self.seat.is_chosen and self.dealer.is_chosen))
