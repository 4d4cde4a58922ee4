"""The rows of a strategy card, as pictures. Their examples are shipped, so none takes time."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtWidgets import QSizePolicy, QWidget

from fcpengine.cards import Cards
from fcptrainer.common.terms.card_rows import CardId, CardRow
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.theme import SMALL, px
from fcptrainer.kit.widgets.labels import paragraph
from fcptrainer.kit.widgets.layout import column
from fcptrainer.strategy.figures import Face, Figure, dealer_faces, figure_of
from fcptrainer.strategy.row_words import row_heading, row_terms, terms_html
from fcptrainer.strategy.ui.row_art import RowArtist, across, tag_room
from fcptrainer.strategy.ui.row_canvas import RowCanvas
from fcptrainer.table.cards import ASPECT

_LEAST_LINE, _WIDEST_SEEN = 80, 150


class RowPicture(QWidget):
    """One row, large, with all its words explained."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.row: CardRow | None = None
        self.sentence, self.terms = paragraph(role="headline"), paragraph(role="body")
        self._drawing = RowDrawing(context)
        self.terms.setTextFormat(Qt.TextFormat.RichText)
        self.setLayout(column(self.sentence, (self._drawing, 1), self.terms, gap=SMALL))

    def show_row(self, row: CardRow) -> None:
        self.row, card = row, row.card.strategy
        self.sentence.setText(row_heading(card, row.place))
        self.terms.setText(terms_html(row_terms(card, row.place)))
        self._drawing.show_row(row)
        self._drawing.setMinimumHeight(px(_LEAST_LINE * len(row.data.thresholds)))


class RowDrawing(RowCanvas):
    """A row's cards, as large as there is room for."""

    _figure: Figure | None = None

    def show_row(self, row: CardRow) -> None:
        self.game, self._figure = row.card.game, figure_of(row.card.strategy, row.place)
        self.setAccessibleName(self._figure.spoken)
        self.update()

    def draw(self, artist: RowArtist, room: QRectF) -> None:
        if self._figure:
            artist.lesson(room, self._figure)


class SeenPicture(RowCanvas):
    """Only the dealer's cards, as large as there is room for."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.faces: tuple[Face, ...] = ()
        self.setMinimumSize(72, 44)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)

    def show_row(self, row: CardRow) -> None:
        """Of a row that goes by the player's cards too, its board, or else a hand that is in it."""
        figure = figure_of(row.card.strategy, row.place)
        if not row.data.scale:
            self._show(figure.dealer)
        else:
            self._show(figure.board if row.street else figure.lines[0].weakest.faces, "For example")

    def show_cards(self, card: CardId, seen: Cards, row: CardRow | None = None) -> None:
        """With their row, those that decide it are ringed."""
        self._show(dealer_faces(card.strategy, seen, row.place if row else None))

    def sizeHint(self) -> QSize:
        return QSize(px(112), px(56))

    def draw(self, artist: RowArtist, room: QRectF) -> None:
        wide = across(len(self.faces))
        width = min((room.width() - 4) / (wide + 0.1), (room.height() - 4) / ASPECT, _WIDEST_SEEN)
        tags = tag_room(width) * any(face.tag for face in self.faces)
        width = min(width, (room.height() - 4 - tags) / ASPECT)
        corner = room.center() - QPointF(wide * width, ASPECT * width + tags) / 2
        artist.cards(corner, self.faces, width)

    def _show(self, faces: tuple[Face, ...], heading: str = "Dealer shows") -> None:
        self.faces = faces
        seen = ", ".join(face.read.label for face in faces if face.read)
        self.setAccessibleName(f"{heading}: {seen or 'no card'}")
        self.update()
