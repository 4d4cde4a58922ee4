"""A row of the card as a picture, with a way to drill it."""

from collections.abc import Callable
from math import ceil

from PySide6.QtCore import QRectF
from PySide6.QtGui import QResizeEvent

from fcptrainer.art.rows import RowArtist, Scale, strip_scale
from fcptrainer.terms.rows import CardRow
from fcptrainer.text.figures import figure_of
from fcptrainer.text.rows import row_sentence
from fcptrainer.ui.services.context import Context
from fcptrainer.ui.theme import GAP, SMALL, TIGHT
from fcptrainer.ui.views.row_canvas import RowCanvas
from fcptrainer.ui.widgets.buttons import Button
from fcptrainer.ui.widgets.labels import label
from fcptrainer.ui.widgets.layout import Panel, row

_TALLEST = 0.3  # of the window


class RowPanel(Panel):
    def __init__(self, context: Context, shown: CardRow, drill: Callable[[CardRow], None]) -> None:
        strip = _Strip(context, shown)
        button = Button("Drill", lambda: drill(shown))
        button.setAccessibleName(f"Drill: {shown.label}")
        caption = label(strip.figure.caption, wrap=True)
        super().__init__(
            row(label(shown.label, "heading"), (caption, 1), button, gap=GAP), strip, gap=TIGHT
        )
        self.button = button
        self.body.setContentsMargins(GAP, SMALL, GAP, SMALL)
        self.setToolTip(f"<p>{row_sentence(shown.card.strategy, shown.place)}</p>")


class _Strip(RowCanvas):
    def __init__(self, context: Context, shown: CardRow) -> None:
        super().__init__(context)
        self.game, self.figure = shown.card.game, figure_of(shown.card.strategy, shown.place)
        self.setAccessibleName(self.figure.spoken)

    @property
    def _scale(self) -> Scale:
        widest = strip_scale(self.game, self.figure, self.width()).card
        return Scale.for_card(min(widest, _TALLEST * self.window().height() / 2.4))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setFixedHeight(ceil(self._scale.line_height) + 2)

    def draw(self, artist: RowArtist) -> None:
        artist.strip(QRectF(self.rect()), self.figure, self._scale)
