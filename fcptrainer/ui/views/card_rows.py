"""The rows of a strategy card, as pictures."""

from PySide6.QtWidgets import QWidget

from fcpengine.cards import Cards
from fcptrainer.terms.rows import CardId, CardRow
from fcptrainer.text.game import cards_text
from fcptrainer.ui.services.context import Context
from fcptrainer.ui.widgets.labels import paragraph
from fcptrainer.ui.widgets.layout import column


class _Words(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._words = paragraph()
        self.setLayout(column(self._words))


class RowPicture(_Words):
    """One row, large, with all its words explained."""

    def show_row(self, row: CardRow) -> None:
        self.row = row
        self._words.setText(" · ".join(row.texts))


class SeenPicture(_Words):
    """Only the dealer's cards, as large as there is room for."""

    def show_row(self, row: CardRow) -> None:
        self._words.setText(row.label)

    def show_cards(self, card: CardId, seen: Cards, row: CardRow | None = None) -> None:
        """With their row, those that decide it are ringed."""
        self._words.setText(cards_text(seen))


class CardPanel(_Words):
    """A whole card, to stand beside the table."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.card: CardId | None = None
        self.lit: CardRow | None = None
        self.setFixedWidth(320)

    def show_card(self, card: CardId) -> None:
        self.card = card
        self._words.setText("\n".join(" · ".join(row.texts) for row in card.rows))

    def light(self, row: CardRow | None) -> None:
        self.lit = row
