"""A row of the card as a picture, with a way to drill it."""

from collections.abc import Callable
from math import ceil

from PySide6.QtCore import QRectF
from PySide6.QtGui import QResizeEvent

from fcptrainer.art.rows import RowArtist, Scale, strip_across
from fcptrainer.terms.rows import CardRow
from fcptrainer.text.figures import figure_of
from fcptrainer.text.rows import row_sentence
from fcptrainer.ui.services.context import Context
from fcptrainer.ui.theme import GAP, SMALL, TIGHT
from fcptrainer.ui.views.rows.canvas import RowCanvas, set_text_size
from fcptrainer.ui.widgets.buttons import Button
from fcptrainer.ui.widgets.labels import label
from fcptrainer.ui.widgets.layout import Panel, row

_TALLEST = 0.125  # a card's width, against the window's height, unless there is height to spare
_LEAST_TEXT = 13


class RowPanel(Panel):
    def __init__(self, context: Context, shown: CardRow, drill: Callable[[CardRow], None]) -> None:
        super().__init__(gap=TIGHT)
        self._strip = _Strip(context, shown)
        self._title = label(shown.label, "heading")
        self._caption = label(self._strip.figure.caption, wrap=True)
        self.button = Button("Drill", lambda: drill(shown))
        self.button.setAccessibleName(f"Drill: {shown.label}")
        self.body.addLayout(row(self._title, (self._caption, 1), self.button, gap=GAP))
        self.body.addWidget(self._strip, 1)
        self.body.setContentsMargins(GAP, SMALL, GAP, SMALL)
        self.setToolTip(f"<p>{row_sentence(shown.card.strategy, shown.place)}</p>")

    def resizeEvent(self, event: QResizeEvent) -> None:
        least = Scale.for_card(min(self._strip.widest, _TALLEST * self.window().height()))
        self._strip.setMinimumHeight(ceil(least.line_height) + 2)
        set_text_size(self._title, least.text + 2)
        set_text_size(self._caption, max(least.text - 1, _LEAST_TEXT))


class _Strip(RowCanvas):
    def __init__(self, context: Context, shown: CardRow) -> None:
        super().__init__(context)
        self.game, self.figure = shown.card.game, figure_of(shown.card.strategy, shown.place)
        self.setAccessibleName(self.figure.spoken)

    @property
    def widest(self) -> float:
        return self.width() / strip_across(self.game, self.figure)

    def draw(self, artist: RowArtist) -> None:
        scale = Scale.for_card(self.widest)
        while scale.line_height > self.height() and scale.card > 1:
            scale = Scale.for_card(scale.card - 1)
        artist.strip(QRectF(self.rect()), self.figure, scale)
