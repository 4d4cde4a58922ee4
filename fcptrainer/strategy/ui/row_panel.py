"""A row of the card as a picture, with a way to drill it."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt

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
            self._strip.figure.label if card.known or shown.data.scale else "Every hand",
            "headline",
            wrap=True,
        )
        self.button = Button("Drill", lambda: drill(shown))
        self.button.setAccessibleName(f"Drill: {shown.label}")
        self.body.addLayout(row((title, 1), self.button, gap=GAP))
        self.body.addWidget(self._strip, 1)
        if terms := new_terms(card, shown.place):
            explained = paragraph(terms_html(terms, run_on=True))
            explained.setTextFormat(Qt.TextFormat.RichText)
            self.body.addWidget(explained)
        self.body.setContentsMargins(GAP, SMALL, GAP, SMALL)
        sentence, terms = row_sentence(card, shown.place), row_terms(card, shown.place)
        self.setToolTip(f"<p>{sentence}</p>{terms_html(terms)}")


class _Strip(RowCanvas):
    def __init__(self, context: Context, shown: CardRow) -> None:
        super().__init__(context)
        self.game, self.figure = shown.card.game, figure_of(shown.card.strategy, shown.place)
        self.setAccessibleName(self.figure.spoken)

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        card = min(self._widest_card(width), _TALLEST * self.window().height() / zoom())
        return px(Scale.for_card(card, self.figure).line_height + 3)

    def draw(self, artist: RowArtist, room: QRectF) -> None:
        widest = self._widest_card(self.width())
        scale = Scale.largest(widest, self.figure, lambda x: x.line_height <= room.height())
        artist.strip(room, self.figure, scale)

    def _widest_card(self, width: int) -> float:
        return width / zoom() / strip_across(self.game, self.figure)
