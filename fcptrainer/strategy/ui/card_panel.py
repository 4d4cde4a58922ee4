"""A whole strategy card, narrow enough to stand beside the table."""

from enum import IntEnum
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPen, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QFrame

from fcpengine import Action
from fcpengine.cards import Cards
from fcptrainer.common.game_words import action_mark
from fcptrainer.common.terms.card_rows import CardId, CardRow
from fcptrainer.kit import theme
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.shapes import LEFT, font, rounded
from fcptrainer.kit.theme import SMALL, TIGHT, px
from fcptrainer.kit.widgets.labels import label, paragraph
from fcptrainer.kit.widgets.layout import SPRING, column, reading
from fcptrainer.kit.widgets.zoom import when_zoomed
from fcptrainer.strategy.card_words import card_terms
from fcptrainer.strategy.figures import dealer_faces, figure_of
from fcptrainer.strategy.row_words import (
    play_text,
    row_rules,
    row_sentence,
    row_terms,
    sections_of,
    terms_html,
)
from fcptrainer.strategy.ui.row_art import (
    RowArtist,
    Scale,
    across,
    line_across,
    tag_room,
    text_height,
    text_width,
)
from fcptrainer.strategy.ui.row_canvas import RowCanvas
from fcptrainer.table.cards import ASPECT

_LEAST_WIDTH = 320
# A row is laid out this wide, and then scaled to fit.
_WIDTH, _SIDE, _TEXT, _LINE, _SEEN, _LARGEST = 310, 6, 12, 17, 24, 42
_INSIDE = _WIDTH - 2 * _SIDE
_BADGE, _EXAMPLE, _SMALL_CARD = 21, "e.g.", 22
_EXAMPLE_BOARD = "Example board"
_LIVE_TEXT, _LIVE_BADGE = 14, 68


class Detail(IntEnum):
    WORDS = 0
    DEALER = 1  # and his cards
    HANDS = 2  # and the hands at each line


class OnTheTable(NamedTuple):
    seen: Cards  # of the dealer's
    lines: dict[Action, str]  # what each play takes against them


class CardPanel(QFrame):
    """The lit row is always opened, and the others as far as there is room.

    Beside a hand in play no example hand is drawn, since it would be taken for advice. Only a row
    that goes by the player's own cards has them, small and with their own dealer and board.
    """

    def __init__(self, context: Context, beside_play: bool = False) -> None:
        super().__init__()
        self._context, self._most = context, Detail.DEALER if beside_play else Detail.HANDS
        self._table: OnTheTable | None = None
        self.card: CardId | None = None
        self.lit: CardRow | None = None
        self.rows: list[_Row] = []
        self._title, self.terms = label(role="heading"), paragraph()
        self._list = column(self.terms, SPRING, gap=0)
        self.terms.setTextFormat(Qt.TextFormat.RichText)
        self.terms.setContentsMargins(_SIDE, SMALL, _SIDE, 0)
        self._title.setContentsMargins(_SIDE, TIGHT, 0, 0)
        self.area = reading("Strategy card", self._list)
        self.area.verticalScrollBar().rangeChanged.connect(self._bring_into_view)
        self.setProperty("role", "panel")
        self.setLayout(column(self._title, (self.area, 1), gap=TIGHT, margin=TIGHT))
        when_zoomed(self, lambda: self.setMinimumWidth(px(_LEAST_WIDTH)))

    def show_card(self, card: CardId) -> None:
        if card == self.card:
            return
        for old in self.rows:
            self._list.removeWidget(old)
            old.hide()
            old.deleteLater()
        self.card = card
        self.rows = [(_ScaledRow if x.data.scale else _Row)(self._context, x) for x in card.rows]
        for place, each in enumerate(self.rows):
            self._list.insertWidget(place, each)
        self._title.setText("Strategy card for this glimpse" if card.partial else card.title)
        self._arrange()

    def light(self, row: CardRow | None, table: OnTheTable | None = None) -> None:
        self.lit, self._table = row, table
        self._arrange()

    def showEvent(self, event: QShowEvent) -> None:
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        zoom = (self.width() - 2 * TIGHT - 2) / _WIDTH
        room = (self.height() - self._title.sizeHint().height() - 3 * TIGHT - 2) / zoom

        for each in self.rows:
            each.table = self._table if each.row == self.lit else None

        def details(least: Detail) -> list[Detail]:
            """Rows of other streets than the lit one's stay shut."""
            street = self.lit.street if self.lit else 0
            own = (least if each.row.street == street else Detail.WORDS for each in self.rows)
            return [
                Detail.HANDS if x.row == self.lit else y
                for x, y in zip(self.rows, own, strict=True)
            ]

        def spare(least: Detail) -> float:
            shown = zip(self.rows, details(least), strict=True)
            return room - sum(each.height_for(detail) for each, detail in shown)

        fitting = (each for each in Detail if each <= self._most and spare(each) >= 0)
        least = max(fitting, default=Detail.WORDS)
        left_over = max(spare(least), 0)
        left_over -= self._explain(left_over * zoom) / zoom
        air = min(left_over / max(len(self.rows), 1), 2 * SMALL)
        for each, detail in zip(self.rows, details(least), strict=True):
            each.arrange(detail, each.row == self.lit, int((each.height_for(detail) + air) * zoom))
        self._bring_into_view()

    def _explain(self, room: float) -> int:
        """The words of the card, or of the lit row, if they fit. Returns the height taken."""
        choices = [card_terms(self.card.strategy)] if self.card else []
        choices += [row_terms(self.lit.card.strategy, self.lit.place)] if self.lit else []
        for terms in choices:
            self.terms.setText(terms_html(terms))
            if (height := self.terms.heightForWidth(self.width() - 2 * TIGHT - 2)) <= room:
                self.terms.show()
                return height
        self.terms.hide()
        return 0

    def _bring_into_view(self) -> None:
        """By the rows' heights, since they may not have been laid out yet.

        Room is added under the last row, if the top one in sight would otherwise be cut.
        """
        if self.lit and self.lit.card == self.card:
            *above, own = (each.height() for each in self.rows[: self.lit.place + 1])
            wanted = sum(above) - max(self.area.viewport().height() - own, 0) // 2
            top = next(x for x in accumulate(above, initial=0) if x >= wanted)  # at a row's heading
            hidden = sum(each.height() for each in self.rows) - self.area.viewport().height()
            self._list.setContentsMargins(0, 0, 0, max(top - hidden, 0) * (hidden > 0))
            self.area.verticalScrollBar().setValue(top)


class _Row(RowCanvas):
    def __init__(self, context: Context, row: CardRow) -> None:
        super().__init__(context)
        card = row.card.strategy
        self.row, self.game, self.detail, self.is_lit = row, card.game, Detail.WORDS, False
        self.table: OnTheTable | None = None
        self._figure = figure_of(card, row.place)
        self._lines = {  # at their shortest, so that two fit on a line
            rule.action: rule.words.shortenings[-1].label for rule in row_rules(card, row.place)
        }
        width = min(_INSIDE / line_across(card.game), _LARGEST)
        self._scale = Scale(width, _TEXT, self._figure.has_tagged_hands)
        is_tagged = any(face.tag for face in self._figure.dealer)
        self._seen_height = ASPECT * _SEEN + TIGHT + tag_room(_SEEN) * is_tagged
        self._beside_cards = _INSIDE - across(len(self._figure.dealer)) * _SEEN - SMALL
        sentence, terms = row_sentence(card, row.place), row_terms(card, row.place)
        self.setAccessibleName(sentence)
        self.setToolTip(f"<p>{sentence}</p>{terms_html(terms)}")

    def arrange(self, detail: Detail, is_lit: bool, height: int) -> None:
        self.detail, self.is_lit = detail, is_lit
        spoken = self._figure.spoken
        if self.table:
            spoken = " ".join(f"{self.game.labels[x]}: {y}." for x, y in self.table.lines.items())
        self.setAccessibleDescription(f"This hand’s row. {spoken}" if is_lit else "")
        self.setFixedHeight(height)
        self.update()

    def height_for(self, detail: Detail) -> float:
        if self.table:
            lines = sum(map(_live_height, self.table.lines.values()))
            return self._head_height(detail) + lines + SMALL + TIGHT
        if detail is Detail.HANDS:
            lines = len(self._lines) * (self._scale.line_height + 2)
            return self._head_height(detail) + lines + SMALL
        count = 1 if self._side_by_side(detail) else len(self._lines)
        words = self._head_height(detail) + count * _LINE
        return max(words, self._seen_height * detail) + TIGHT

    def draw(self, artist: RowArtist, room: QRectF) -> None:
        painter, detail, colors = artist.painter, self.detail, theme.current()
        if self.is_lit:
            outline = rounded(room.adjusted(1, 1, -1, -1), 7)
            painter.fillPath(outline, colors.color("accent_wash"))
            painter.strokePath(outline, QPen(colors.color("accent"), 1.5))
        else:
            painter.fillRect(QRectF(_SIDE, 0, room.width() - 2 * _SIDE, 1), colors.color("border"))
        zoom = room.width() / _WIDTH
        painter.scale(zoom, zoom)
        painter.translate(_SIDE, (room.height() / zoom - self.height_for(detail)) / 2 + 2)
        self._draw_inside(artist, detail)

    def _draw_inside(self, artist: RowArtist, detail: Detail) -> None:
        if detail is Detail.HANDS:
            artist.painter.translate(0, 2)
        if self.table:
            self._draw_for_table(artist, self.table)
            return
        if detail:
            artist.cards(QPointF(self._beside_cards + SMALL, 1), self._figure.dealer, _SEEN)
        if detail is Detail.HANDS:  # or they might be taken for the cards on the table
            width = text_width(_EXAMPLE, _TEXT - 1)
            box = QRectF(self._beside_cards + TIGHT - width, _LINE + 2, width, _LINE - 2)
            artist.write(box, _EXAMPLE, _TEXT - 1)
        head = QRectF(0, 0, self._room(detail), self._head_height(detail))
        artist.wrap(head, self._figure.label, _TEXT + (detail is Detail.HANDS), bold=True)
        corner = head.bottomLeft()
        if detail is Detail.HANDS:
            for line in self._figure.lines:
                artist.line(corner, line, self._scale)
                corner += QPointF(0, self._scale.line_height + 2)
            return
        for action, weakest in self._lines.items():
            artist.badge(corner, action, action_mark(self.game, action), _TEXT - 1)
            box = QRectF(corner.x() + _BADGE, corner.y(), head.width() - _BADGE, _LINE - 2)
            artist.write(box, weakest, _TEXT)
            beside = QPointF(self._width_of(weakest), 0)
            corner += beside if self._side_by_side(detail) else QPointF(0, _LINE)

    def _draw_for_table(self, artist: RowArtist, table: OnTheTable) -> None:
        faces = dealer_faces(self.row.card.strategy, table.seen, self.row.place)
        artist.cards(QPointF(self._beside_cards + SMALL, 1), faces, _SEEN)
        head = QRectF(0, 0, self._room(self.detail), self._head_height(self.detail))
        artist.wrap(head, self._figure.label, _TEXT + 1, bold=True)
        top = head.bottom() + TIGHT
        for action, words in table.lines.items():
            artist.badge(QPointF(0, top), action, self.game.labels[action], _LIVE_TEXT - 1)
            box = QRectF(_LIVE_BADGE, top, _INSIDE - _LIVE_BADGE, _live_height(words))
            artist.wrap(box, words, _LIVE_TEXT)
            top = box.bottom()

    def _room(self, detail: Detail) -> float:
        example = text_width(_EXAMPLE, _TEXT) * (detail is Detail.HANDS)
        return self._beside_cards - example if detail else _INSIDE

    def _head_height(self, detail: Detail) -> float:
        is_open = detail is Detail.HANDS
        words = text_height(self._figure.label, _TEXT + is_open, self._room(detail), bold=True)
        return max(words + 1, self._seen_height * is_open)

    def _side_by_side(self, detail: Detail) -> bool:
        return not detail and sum(map(self._width_of, self._lines.values())) - SMALL <= _INSIDE

    def _width_of(self, weakest: str) -> float:
        return _BADGE + text_width(weakest, _TEXT) + SMALL


class _ScaledRow(_Row):
    """One that goes by the player's cards too. The first of a street is headed by its title."""

    def __init__(self, context: Context, row: CardRow) -> None:
        super().__init__(context, row)
        card = row.card.strategy
        firsts = {places[0]: street for street, places in sections_of(card).items()}
        self._street, self._play = firsts.get(row.place, ""), play_text(card, row.place)

    def height_for(self, detail: Detail) -> float:
        picture = _LINE + ASPECT * _SMALL_CARD + TIGHT if detail else 0
        return self._title_height + sum(self._text_heights) + picture + SMALL

    def draw(self, artist: RowArtist, room: QRectF) -> None:
        if self._street:
            zoom = room.width() / _WIDTH
            band = QRectF(0, 0, room.width(), self._title_height * zoom)
            words = band.adjusted(_SIDE * zoom, TIGHT * zoom, 0, 0)
            artist.painter.setFont(font((_TEXT + 2) * zoom, bold=True))
            artist.painter.setPen(theme.current().color("accent"))
            artist.painter.drawText(words, LEFT, self._street)
            artist.painter.translate(0, band.height())
            room = room.adjusted(0, 0, 0, -band.height())
        super().draw(artist, room)

    def _draw_inside(self, artist: RowArtist, detail: Detail) -> None:
        artist.painter.translate(0, self._title_height / 2 + 2)
        head, play = self._text_heights
        artist.wrap(QRectF(0, 0, _INSIDE, head), self._figure.label, _TEXT, bold=True)
        artist.wrap(QRectF(0, head, _INSIDE, play), self._play, _TEXT)
        if detail:
            self._draw_example(artist, head + play + 2)

    def _draw_example(self, artist: RowArtist, top: float) -> None:
        """The table, and then each hand under its play."""
        (line,), left = self._figure.lines, 0.0
        hands = list(filter(None, (line.weakest, line.near_miss)))
        groups = [*self._figure.table.items(), *((hand.action, hand.faces) for hand in hands)]
        if self.row.street:  # or they might be taken for the cards on the table
            groups[-1 - len(hands)] = _EXAMPLE_BOARD, self._figure.board
        else:
            artist.write(QRectF(0, top + _LINE, _INSIDE, ASPECT * _SMALL_CARD), _EXAMPLE, _TEXT - 1)
            left = text_width(_EXAMPLE, _TEXT) + TIGHT
        for name, faces in groups:
            if isinstance(name, Action):
                taken = artist.badge(QPointF(left, top), name, self.game.labels[name], _TEXT - 1)
            else:
                taken = text_width(name, _TEXT - 2)
                artist.write(QRectF(left, top, taken, _LINE - 2), name, _TEXT - 2)
            artist.cards(QPointF(left, top + _LINE), faces, _SMALL_CARD)
            left += max(taken, across(len(faces)) * _SMALL_CARD) + SMALL

    @property
    def _title_height(self) -> float:
        return _LINE + SMALL if self._street else 0

    @cached_property
    def _text_heights(self) -> tuple[float, float]:
        head = text_height(self._figure.label, _TEXT, _INSIDE, bold=True)
        return head, text_height(self._play, _TEXT, _INSIDE)


def _live_height(words: str) -> float:
    return text_height(words, _LIVE_TEXT, _INSIDE - _LIVE_BADGE) + TIGHT + 2
