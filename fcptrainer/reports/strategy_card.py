"""A strategy card, on one page."""

from fcpengine.strategy import StrategyCard
from fcptrainer.reports.document import Document
from fcptrainer.text import strategy


def card_document(card: StrategyCard) -> Document:
    document = Document(strategy.title(card), one_page=True)
    document.paragraph(strategy.how_to_read(card))
    document.table(strategy.card_sheet(card), padding=6 if len(card.rows) < 20 else 3)
    document.paragraph(strategy.worth(card), "muted")
    return document
