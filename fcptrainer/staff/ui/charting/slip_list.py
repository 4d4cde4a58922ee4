"""Each slip, with the frame of the tape that shows it."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from fcptrainer.common.sheet import Sheet
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.theme import GAP, SMALL, TIGHT, px
from fcptrainer.kit.widgets.labels import paragraph
from fcptrainer.kit.widgets.layout import Panel, column, row
from fcptrainer.kit.widgets.sheet_table import SheetTable
from fcptrainer.kit.widgets.toggles import Segments
from fcptrainer.staff.charting.marking import Marked
from fcptrainer.staff.charting.slips import Slip, SlipKind
from fcptrainer.staff.charting.tapes import replay_at
from fcptrainer.staff.ui.charting.slip_cards import SlipCards
from fcptrainer.staff.ui.watching.camera import CameraView
from fcptrainer.staff.watching.replay import Frame

_FRAMES = {Frame.DEALT: "Dealt", Frame.TURNED: "Turned over", Frame.SETTLED: "Arranged and paid"}
_OF_NO_HAND = SlipKind.ROUND_LEFT_OUT, SlipKind.TWICE, SlipKind.NOT_ON_TAPE, SlipKind.NO_SUCH_SEAT


class SlipList(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._marked: Marked | None = None
        self.table, self.cards, self.camera = SheetTable(), SlipCards(context), CameraView(context)
        self.frames = Segments("Frame", _FRAMES, Frame.TURNED)
        self._advice = paragraph(role="body")
        self.table.setMinimumHeight(76)
        slips = Panel(self.cards, self._advice, (self.table, 1), gap=TIGHT)
        slips.body.setContentsMargins(GAP, SMALL, GAP, SMALL)
        self.setLayout(row((slips, 4), (column((self.camera, 1), self.frames), 5), gap=GAP))
        self.setFocusProxy(self.table)
        self.table.row_chosen.connect(self._show_slip)
        self.frames.chosen.connect(self._show_frame)

    def show_marked(self, marked: Marked) -> None:
        def whose(slip: Slip) -> str:
            if slip.seats:
                return "Seats " + ", ".join(str(place + 1) for place in slip.seats)
            return "" if slip.kind in _OF_NO_HAND else slip.whose(marked.tape)

        self._marked = marked
        rows = [(str(slip.number), whose(slip), slip.kind.label) for slip in marked.slips]
        self.table.show_sheet(Sheet("Mistakes", ("Round", "Hand", "Mistake"), rows))
        self.table.selectRow(0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.cards.set_card_width(
            min(max(min(self.height() // 13, self.width() // 30), 24), px(48))
        )
        self._advice.setMinimumHeight(px(36))  # so that the list stays put

    def _show_slip(self, line: int) -> None:
        assert self._marked is not None
        slip = self._marked.slips[line]
        self.cards.show_slip(slip)
        self._advice.setText(slip.kind.advice)
        self.frames.set_value(slip.frame)
        self._show_frame(line)

    def _show_frame(self, line: int | None = None) -> None:
        assert self._marked is not None
        slip = self._marked.slips[self.table.currentIndex().row() if line is None else line]
        replay = replay_at(self._marked.tape, slip.number, self.frames.value)
        hand = None if slip.kind in _OF_NO_HAND else 0 if slip.seat is None else slip.seat + 1
        if slip.is_of_board:
            hand = len(replay.tape.seats) + 1
        self.camera.show_replay(replay, moving=line is None, ringed=hand)
