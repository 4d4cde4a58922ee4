"""A row of the card as a picture, with a way to drill it."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QResizeEvent

from fcptrainer.common.terms.card_rows import CardRow
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.theme import GAP, SMALL, TIGHT, px, zoom
from fcptrainer.kit.widgets.buttons import Button
from fcptrainer.kit.widgets.labels import label, paragraph
from fcptrainer.kit.widgets.layout import Panel, row
from fcptrainer.strategy.card_words import new_terms
from fcptrainer.strategy.figures import figure_of
from fcptrainer.strategy.row_words import row_sentence, row_terms, terms_html
from fcptrainer.strategy.ui.row_art import RowArtist, Scale, strip_across
from fcptrainer.strategy.ui.row_canvas import RowCanvas

_TALLEST = 0.1  # a card's width, against the window's height, unless there is height to spare


class RowPanel(Panel):
    def __init__(
        self, context: Context, shown: CardRow, drill: Callable[[CardRow], object]
    ) -> None:
        super().__init__(gap=TIGHT)
        self._strip = _Strip(context, shown)
        card = shown.card.strategy
        title = label(
            self._strip.figure.label if card.known or shown.data.scale else shown.card.title,
            "headline",
        )
        caption = label(self._strip.figure.brief, wrap=True)
        self.button = Button("Drill", lambda: drill(shown))
        self.button.setAccessibleName(f"Drill: {shown.label}")
        self.body.addLayout(row(title, (caption, 1), self.button, gap=GAP))
        self.body.addWidget(self._strip, 1)
        if terms := new_terms(card, shown.place):
            explained = paragraph(terms_html(terms, run_on=True))
            explained.setTextFormat(Qt.TextFormat.RichText)
            self.body.addWidget(explained)
        self.body.setContentsMargins(GAP, SMALL, GAP, SMALL)
        sentence, terms = row_sentence(card, shown.place), row_terms(card, shown.place)
        self.setToolTip(f"<p>{sentence}</p>{terms_html(terms)}")

    def resizeEvent(self, event: QResizeEvent) -> None:
        width = min(self._strip.widest, _TALLEST * self.window().height() / zoom())
        self._strip.setMinimumHeight(px(Scale.for_card(width, self._strip.figure).line_height + 3))


class _Strip(RowCanvas):
    def __init__(self, context: Context, shown: CardRow) -> None:
        super().__init__(context)
        self.game, self.figure = shown.card.game, figure_of(shown.card.strategy, shown.place)
        self.setAccessibleName(self.figure.spoken)

    @property
    def widest(self) -> float:
        return self.width() / zoom() / strip_across(self.game, self.figure)

    def draw(self, artist: RowArtist, room: QRectF) -> None:
        scale = Scale.largest(self.widest, self.figure, lambda x: x.line_height <= room.height())
        artist.strip(room, self.figure, scale)
