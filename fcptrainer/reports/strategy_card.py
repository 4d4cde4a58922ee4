"""A strategy card, on one page."""

from functools import partial

from PySide6.QtGui import QColor

from fcpengine.strategy import StrategyCard, card_examples
from fcptrainer.art.examples import draw_examples, examples_height
from fcptrainer.reports.document import Document
from fcptrainer.reports.lettering import INK
from fcptrainer.text import strategy

_CARD_WIDTH = 50


def card_document(card: StrategyCard) -> Document:
    document = Document(strategy.printed_title(card), one_page=True)
    document.paragraph(strategy.how_to_read(card))
    document.table(strategy.card_sheet(card), padding=6 if len(card.rows) < 20 else 3)
    document.paragraph(strategy.worth(card), "muted")
    if examples := card_examples(card):
        document.heading(strategy.EXAMPLES)
        draw = partial(draw_examples, game=card.game, examples=examples, ink=QColor(INK))
        document.picture(examples_height(len(examples), _CARD_WIDTH), draw)
    if glimpses := strategy.glimpse_sheet(card):
        document.heading(glimpses.title)
        document.table(glimpses, padding=6)
    return document
