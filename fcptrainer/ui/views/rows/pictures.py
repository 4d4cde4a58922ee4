"""The rows of a strategy card, as pictures. Their examples are shipped, so none takes time."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from fcpengine.cards import Cards
from fcptrainer.art.cards import ASPECT
from fcptrainer.art.rows import RowArtist, across
from fcptrainer.terms.rows import CardId, CardRow
from fcptrainer.text.figures import Face, Figure, dealer_faces, figure_of
from fcptrainer.text.rows import row_sentence, row_terms, terms_html
from fcptrainer.ui.services.context import Context
from fcptrainer.ui.theme import SMALL
from fcptrainer.ui.views.rows.canvas import RowCanvas, set_text_size
from fcptrainer.ui.widgets.labels import paragraph
from fcptrainer.ui.widgets.layout import column

_SENTENCE, _TERMS = 15, 13  # pixels, at the least zoom
_ZOOM_FROM, _MOST_ZOOM = QSize(900, 520), 1.45
_LEAST_LINE, _WIDEST_SEEN = 92, 150


class RowPicture(QWidget):
    """One row, large, with all its words explained."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.row: CardRow | None = None
        self.sentence, self.terms = paragraph(role="heading"), paragraph()
        self._lesson = _Lesson(context)
        self.terms.setTextFormat(Qt.TextFormat.RichText)
        self.setLayout(column(self.sentence, (self._lesson, 1), self.terms, gap=SMALL))

    def show_row(self, row: CardRow) -> None:
        self.row, card = row, row.card.strategy
        self.sentence.setText(row_sentence(card, row.place))
        self.terms.setText(terms_html(row_terms(card, row.place)))
        self._lesson.show_row(row)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """By the window, since larger text could in turn change this widget's own size."""
        room = self.window().size()
        zoom = min(room.width() / _ZOOM_FROM.width(), room.height() / _ZOOM_FROM.height()) ** 0.6
        for words, size in ((self.sentence, _SENTENCE), (self.terms, _TERMS)):
            set_text_size(words, size * min(max(zoom, 1), _MOST_ZOOM))


class _Lesson(RowCanvas):
    _figure: Figure | None = None

    def show_row(self, row: CardRow) -> None:
        self.game, self._figure = row.card.game, figure_of(row.card.strategy, row.place)
        self.setMinimumHeight(_LEAST_LINE * (len(self.game.actions) - 1))
        self.setAccessibleName(self._figure.spoken)
        self.update()

    def draw(self, artist: RowArtist) -> None:
        if self._figure:
            artist.lesson(QRectF(self.rect()), self._figure)


class SeenPicture(RowCanvas):
    """Only the dealer's cards, as large as there is room for."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.faces: tuple[Face, ...] = ()
        self.setMinimumSize(72, 36)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)

    def show_row(self, row: CardRow) -> None:
        self._show(figure_of(row.card.strategy, row.place).dealer)

    def show_cards(self, card: CardId, seen: Cards, row: CardRow | None = None) -> None:
        """With their row, those that decide it are ringed."""
        self._show(dealer_faces(card.strategy, seen, row.place if row else None))

    def sizeHint(self) -> QSize:
        return QSize(112, 48)

    def draw(self, artist: RowArtist) -> None:
        wide, high = across(len(self.faces)), ASPECT + 0.3  # with room for tags
        width = min((self.width() - 4) / (wide + 0.1), (self.height() - 4) / high, _WIDEST_SEEN)
        corner = QRectF(self.rect()).center() - QPointF(wide, ASPECT + 0.15) * width / 2
        artist.cards(corner, self.faces, width)

    def _show(self, faces: tuple[Face, ...]) -> None:
        self.faces = faces
        seen = ", ".join(face.read.label for face in faces if face.read)
        self.setAccessibleName(f"Dealer shows: {seen or 'no card'}")
        self.update()
