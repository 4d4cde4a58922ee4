"""Strategy cards on paper: each as a table, and then a picture of each row."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import partial
from itertools import accumulate

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from fcpengine import Action
from fcpengine.strategy import StrategyCard
from fcptrainer.common.grammar import sentence_case
from fcptrainer.kit.paper.document import WIDTH, Document
from fcptrainer.kit.paper.lettering import BODY, INK, MUTED, RULE, SHADE, Lettering, Style
from fcptrainer.strategy import card_words as strategy
from fcptrainer.strategy.dealer_cards import DealerCards
from fcptrainer.strategy.figures import Figure, figure_of
from fcptrainer.strategy.row_words import sections_of
from fcptrainer.strategy.ui.row_art import Inks, RowArtist, Scale, strip_across

_MOST_ON_ONE_PAGE = 7  # rows, with their pictures
_WIDEST_CARD, _TEXT, _TITLE, _TERM = 48, 10, 17, 92
# From faint to strong, so that they differ on a printer with no color.
_BADGES = {
    Action.FOLD: ("#ffffff", INK),
    Action.RAISE_1: ("#bcd6ee", INK),
    Action.RAISE_3: (INK, "#ffffff"),
    Action.CHECK: ("#ffffff", INK),
    Action.RAISE_2: ("#7fa9d1", INK),
    Action.RAISE_4: (INK, "#ffffff"),
}


def card_document(card: StrategyCard) -> Document:
    one_page = len(card.rows) + len(card.game.streets) - 1 <= _MOST_ON_ONE_PAGE
    document = Document(strategy.printed_title(card), one_page=one_page)
    document.paragraph(strategy.how_to_read(card))
    size = BODY.size + one_page  # which shrinks to fit, while the pictures keep their size
    document.table(strategy.card_sheet(card), padding=1 if one_page else 3, size=size)
    document.paragraph(f"{strategy.hand_order(card.game)} {strategy.worth(card)}")
    add_terms(document, [card])
    document.heading(strategy.EXAMPLES, new_page=not one_page)
    document.paragraph(strategy.picture_key(card.game))
    _add_pictures(document, card)
    return document


def dealer_document(cards: DealerCards) -> Document:
    """All the tables come first, so that they can be studied side by side."""
    document = Document(cards.title)
    document.paragraph(cards.about)
    document.paragraph(strategy.how_to_read(cards.cards[0].card))
    for each in cards.cards:
        document.paragraph(each.heading, "item")
        document.table(strategy.card_sheet(each.card), padding=1.5, size=BODY.size - 1)
    document.paragraph(strategy.hand_order(cards.dealer.game))
    add_terms(document, [each.card for each in cards.cards])
    document.end_summary()
    document.heading(strategy.EXAMPLES)
    document.paragraph(strategy.picture_key(cards.dealer.game), holds_next=True)
    for each in cards.cards:
        document.paragraph(each.heading, "item")
        _add_pictures(document, each.card)
    return document


def add_terms(document: Document, cards: Sequence[StrategyCard]) -> None:
    """In two columns, to leave the page to the pictures."""
    if not (terms := [(sentence_case(term), means) for term, means in strategy.terms_of(cards)]):
        return
    lengths = list(accumulate(len(means) for _, means in terms))
    half, columns, height = bisect_left(lengths, lengths[-1] / 2) + 1, [], 0.0
    for left, part in ((0, terms[:half]), (WIDTH / 2, terms[half:])):
        top = 0.0
        for term, means in part:
            name = Lettering(term, Style(_TEXT - 1, bold=True), _TERM - 4)
            words = Lettering(means, Style(_TEXT - 1), WIDTH / 2 - _TERM - 8)
            columns += [(name, left, top), (words, left + _TERM, top)]
            top += max(name.height, words.height) + 1
        height = max(height, top)

    def draw(painter: QPainter, _: QRectF) -> None:
        for lettering, left, top in columns:
            lettering.draw(painter, left, top)

    document.picture(height, draw)


def _add_pictures(document: Document, card: StrategyCard) -> None:
    for street, places in sections_of(card).items():
        if street:
            document.paragraph(street, "item", holds_next=True)
        for place in places:
            figure = figure_of(card, place)
            width = min(WIDTH / strip_across(card.game, figure), _WIDEST_CARD)
            scale = Scale(width, _TEXT, figure.has_tagged_hands)
            height = _TITLE + 2 + scale.line_height
            document.picture(height, partial(_draw_row, card, figure, scale))


def _draw_row(
    card: StrategyCard, figure: Figure, scale: Scale, painter: QPainter, area: QRectF
) -> None:
    badges = {action: (QColor(fill), QColor(ink)) for action, (fill, ink) in _BADGES.items()}
    artist = RowArtist(painter, card.game, Inks(QColor(INK), QColor(INK), QColor(MUTED), badges))
    title = QRectF(area.left(), area.top(), area.width(), _TITLE)
    painter.fillRect(title, QColor(SHADE))
    painter.fillRect(QRectF(title.left(), title.top(), title.width(), 0.6), QColor(RULE))
    artist.write(title.adjusted(3, 0, 0, 0), figure.label, _TEXT + 1, bold=True)
    artist.strip(area.adjusted(0, _TITLE + 2, 0, 0), figure, scale)
