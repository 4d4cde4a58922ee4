"""Is it worth it? The take-home pay, and a tile for each other answer."""

import re
from collections.abc import Callable

from PySide6.QtWidgets import QGridLayout, QWidget

from fcpengine.simulation import Outlook, Prospects
from fcptrainer.common.numbers import MINUS
from fcptrainer.common.sheet import Sheet
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.theme import GAP, SMALL, TIGHT, px
from fcptrainer.kit.widgets.cramped import when_cramped
from fcptrainer.kit.widgets.export import ExportButton
from fcptrainer.kit.widgets.labels import Mark, paragraph
from fcptrainer.kit.widgets.layout import SPRING, Panel, column, row
from fcptrainer.kit.widgets.speech import announce
from fcptrainer.kit.widgets.zoom import keep_spacing, when_zoomed
from fcptrainer.lab import prospects

_TWO_LINES = 32
_AFTER_A_SIGN = re.compile(rf"(?<=[+{MINUS}])(?=\$)")  # where Qt would break a line


class _Tile(Panel):
    def __init__(self, name: str) -> None:
        self.figure, self.detail = paragraph(role="figure"), paragraph(role="muted")
        super().__init__(paragraph(name, "heading"), self.figure, self.detail, SPRING, gap=2)
        self._name = name

    def show_answer(self, answer: prospects.Answer) -> None:
        self.figure.setText(answer.figure)
        self.detail.setText(_AFTER_A_SIGN.sub("\N{WORD JOINER}", answer.detail))
        self.setAccessibleName(f"{self._name}: {answer.figure}. {answer.detail}")


class Answers(QWidget):
    def __init__(self, context: Context, sheet: Callable[[], Sheet]) -> None:
        super().__init__()
        self._mark, self.headline = Mark(), paragraph(role="title")
        self.sentence, self.export = paragraph(role="body"), ExportButton(context, sheet)
        self.tiles = {name: _Tile(name) for name in prospects.ANSWERS}
        late = self.tiles[prospects.RUIN].detail  # keep its room, so that nothing jumps
        when_zoomed(self, lambda: late.setMinimumHeight(px(_TWO_LINES)))
        self._grid = QGridLayout()
        keep_spacing(self._grid, GAP, 0)
        verdict = column(row(self._mark, (self.headline, 1), self.export), self.sentence, gap=TIGHT)
        self.setLayout(column(verdict, self._grid, gap=SMALL))
        self._arrange(cramped=False)
        when_cramped(self, self._arrange)

    def show_prospects(self, found: Prospects, outlook: Outlook | None, basis: str) -> None:
        """`basis` says what the edge rests on."""
        _, low, high = found.take_home
        self._mark.set_kind("right" if low > 0 else "wrong" if high <= 0 else "warning")
        if (verdict := prospects.headline(found)) != self.headline.text():
            self.headline.setText(verdict)
            announce(self, verdict)
        edge = f"{prospects.edge_sentence(found)} {basis}".rstrip()
        self.sentence.setText(f"{edge}\n{prospects.costs_sentence(found)}".rstrip())
        for name, answer in prospects.answers(found, outlook).items():
            self.tiles[name].show_answer(answer)

    def _arrange(self, cramped: bool) -> None:
        columns = 2 if cramped else 3
        for place, tile in enumerate(self.tiles.values()):
            self._grid.addWidget(tile, *divmod(place, columns))
            self._grid.setColumnStretch(place, place < columns)
