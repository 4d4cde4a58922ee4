"""The rows of a strategy card as pictures, on screen or on paper."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen

from fcpengine import Action
from fcpengine.games import Game
from fcptrainer.art.cards import ASPECT, CORNER, draw_card, draw_small_card
from fcptrainer.art.shapes import CENTRE, LEFT, font, rounded
from fcptrainer.text.figures import NEAR_MISS, NOTHING_FOLDED, Face, Figure, Hand, LineFigure
from fcptrainer.text.grammar import mid_sentence

# In cards' widths.
_STEP, _BETWEEN_HANDS, _BETWEEN_PARTS = 1.12, 0.45, 0.9
_PIPS_FROM, _WIDEST = 64, 160  # pixels
_DIMMED = 0.5
_LEAST_TEXT, _MOST_TEXT, _SQUEEZED_TEXT = 12, 20, 9
_TAG, _ON_TAG = QColor("#e6b54a"), QColor("#1d1604")
_WRAPPED = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop | Qt.TextFlag.TextWordWrap


class Inks(NamedTuple):
    text: QColor
    ring: QColor
    rule: QColor
    actions: Mapping[Action, tuple[QColor, QColor]]  # a badge, and the lettering on it


def text_width(words: str, size: float, bold: bool = False) -> float:
    return QFontMetricsF(font(size, bold)).horizontalAdvance(words)


def text_height(words: str, size: float, width: float, bold: bool = False) -> float:
    metrics = QFontMetricsF(font(size, bold))
    return metrics.boundingRect(QRectF(0, 0, width, 0), _WRAPPED, words).height()


def across(cards: int) -> float:
    """The width of a hand, in cards' widths."""
    return (cards - 1) * _STEP + 1


class Scale(NamedTuple):
    """The sizes in a picture."""

    card: float  # its width
    text: float

    @classmethod
    def for_card(cls, width: float) -> "Scale":
        width = min(width, _WIDEST)
        return cls(width, min(max(8 + width / 8, _LEAST_TEXT), _MOST_TEXT))

    @property
    def cards_top(self) -> float:
        return 1.45 * self.text + 0.08 * self.card

    @property
    def caption_top(self) -> float:
        return self.cards_top + (ASPECT + 0.1) * self.card + 3

    @property
    def line_height(self) -> float:
        return self.caption_top + 1.4 * self.text


def line_across(game: Game) -> float:
    return 2 * across(game.player_cards) + _BETWEEN_HANDS


def strip_across(game: Game, figure: Figure) -> float:
    """The dealer's cards and all the lines side by side, with room for their rings."""
    lines = (len(game.actions) - 1) * (line_across(game) + _BETWEEN_PARTS)
    return _dealer_across(figure, 2) + lines + 0.2


def _dealer_across(figure: Figure, least: int) -> float:
    return across(max(len(figure.dealer), least))


@dataclass(frozen=True)
class RowArtist:
    painter: QPainter
    game: Game
    inks: Inks
    four_colour: bool = False

    def strip(self, area: QRectF, figure: Figure, scale: Scale) -> None:
        """The dealer's cards, then each line."""
        left = area.center().x() - (strip_across(self.game, figure) - 0.2) * scale.card / 2
        top = area.center().y() - scale.line_height / 2
        width = _dealer_across(figure, 2) * scale.card
        self._dealer(QRectF(left, top, width, scale.line_height), figure, scale)
        for line in figure.lines:
            left += width + _BETWEEN_PARTS * scale.card
            self._divider(left, top, scale.line_height, scale)
            self.line(QPointF(left, top), line, scale)
            width = line_across(self.game) * scale.card

    def lesson(self, area: QRectF, figure: Figure) -> None:
        """As large as fits: the dealer's cards with their caption, beside a stack of the lines."""
        dealer, count = _dealer_across(figure, 4 - self.game.has_one_line), len(figure.lines)
        whole = dealer + _BETWEEN_PARTS + line_across(self.game) + 0.2

        def heights(scale: Scale) -> tuple[float, float]:
            caption = text_height(figure.caption, scale.text, dealer * scale.card)
            stack = count * scale.line_height + (count - 1) * 0.8 * scale.text
            return scale.caption_top + 4 + caption, stack

        scale = Scale.for_card(area.width() / whole)
        while max(heights(scale)) > area.height() and scale.card > _LEAST_TEXT * 2:
            scale = Scale.for_card(scale.card - 1)
        height = max(heights(scale))
        left = area.center().x() - (whole - 0.2) * scale.card / 2
        top = area.center().y() - height / 2
        box = QRectF(left, top, dealer * scale.card, height)
        self._dealer(box, figure, scale)
        self.wrap(box.adjusted(0, scale.caption_top + 4, 0, 0), figure.caption, scale.text)
        left = box.right() + _BETWEEN_PARTS * scale.card
        self._divider(left, top, height, scale)
        for place, line in enumerate(figure.lines):
            down = place * (scale.line_height + 0.8 * scale.text)
            self.line(QPointF(left, top + down), line, scale)

    def line(self, corner: QPointF, line: LineFigure, scale: Scale) -> None:
        """Its rule, over the weakest hand and the near miss."""
        width = across(self.game.player_cards) * scale.card
        heading = QRectF(*corner.toTuple(), line_across(self.game) * scale.card, 1.3 * scale.text)
        self.write(heading, line.rule, scale.text, bold=True)
        self._hand(corner, line.weakest, scale, [line.weakest.name])
        corner = corner + QPointF(width + _BETWEEN_HANDS * scale.card, 0)
        if miss := line.near_miss:
            self._hand(corner, miss, scale, [f"{NEAR_MISS}: {mid_sentence(miss.name)}", miss.name])
        else:
            box = QRectF(corner.x(), corner.y() + scale.cards_top, width, ASPECT * scale.card)
            self.write(box, NOTHING_FOLDED, scale.text)

    def cards(self, corner: QPointF, faces: Sequence[Face], width: float) -> None:
        """Where any is ringed, the others are dimmed."""
        painter, some_ringed = self.painter, any(face.is_ringed for face in faces)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        first = QRectF(corner.x(), corner.y(), width, ASPECT * width)
        spots = [first.translated(place * _STEP * width, 0) for place in range(len(faces))]
        for spot, (read, is_ringed, tag) in zip(spots, faces, strict=True):
            painter.setOpacity(_DIMMED if some_ringed and not (is_ringed or tag) else 1)
            if read and not read.is_partial and width < _PIPS_FROM:
                draw_small_card(painter, spot, read.value, self.four_colour)
            else:
                draw_card(painter, spot, read, self.four_colour)
            if is_ringed:
                pen = QPen(self.inks.ring, max(1.8, width / 26))
                painter.strokePath(rounded(spot, CORNER * width), pen)
        painter.setOpacity(1)
        for spot, face in zip(spots, faces, strict=True):
            if face.tag:
                self._tag(spot, face.tag)

    def badge(self, corner: QPointF, action: Action, words: str, size: float) -> float:
        """Returns its width."""
        fill, ink = self.inks.actions[action]
        box = QRectF(*corner.toTuple(), text_width(words, size - 1, True) + 0.7 * size, 1.35 * size)
        self.painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.painter.fillPath(rounded(box, 0.3 * size), fill)
        if action is Action.FOLD:
            self.painter.strokePath(rounded(box, 0.3 * size), QPen(self.inks.rule, 1))
        self.painter.setFont(font(size - 1, bold=True))
        self.painter.setPen(ink)
        self.painter.drawText(box, CENTRE, words)
        return box.width()

    def write(self, box: QRectF, words: str, size: float, bold: bool = False) -> None:
        """On one line, in smaller type if need be."""
        while text_width(words, size, bold) > box.width() and size > _SQUEEZED_TEXT:
            size -= 1
        self.painter.setFont(font(size, bold))
        self.painter.setPen(self.inks.text)
        self.painter.drawText(box, LEFT | Qt.TextFlag.TextDontClip, words)

    def wrap(self, box: QRectF, words: str, size: float, bold: bool = False) -> None:
        self.painter.setFont(font(size, bold))
        self.painter.setPen(self.inks.text)
        self.painter.drawText(box, _WRAPPED | Qt.TextFlag.TextDontClip, words)

    def _dealer(self, box: QRectF, figure: Figure, scale: Scale) -> None:
        heading = QRectF(box.left(), box.top(), box.width(), 1.3 * scale.text)
        fits = text_width("Dealer shows", scale.text, True) <= box.width()
        self.write(heading, "Dealer shows" if fits else "Dealer", scale.text, bold=True)
        self.cards(box.topLeft() + QPointF(0, scale.cards_top), figure.dealer, scale.card)

    def _divider(self, before: float, top: float, height: float, scale: Scale) -> None:
        left = before - _BETWEEN_PARTS * scale.card / 2
        self.painter.setPen(QPen(self.inks.rule, 1))
        self.painter.drawLine(QPointF(left, top), QPointF(left, top + height))

    def _hand(self, corner: QPointF, hand: Hand, scale: Scale, captions: list[str]) -> None:
        """With the first of the captions that fits."""
        self.cards(corner + QPointF(0, scale.cards_top), hand.faces, scale.card)
        under = corner + QPointF(0, scale.caption_top)
        taken = self.badge(under, hand.action, self.game.labels[hand.action], scale.text) + 4
        room = (across(len(hand.faces)) + _BETWEEN_HANDS / 2) * scale.card - taken
        words = next((w for w in captions if text_width(w, scale.text) <= room), captions[-1])
        self.write(QRectF(under.x() + taken, under.y(), room, 1.35 * scale.text), words, scale.text)

    def _tag(self, spot: QRectF, word: str) -> None:
        size = min(max(spot.width() / 4.4, 8), 16)
        if text_width(word, size, True) > _STEP * spot.width():
            word = word.replace("second", "2nd")
        box = QRectF(0, 0, text_width(word, size, True) + size / 2, 1.25 * size)
        box.moveCenter(QPointF(spot.center().x(), spot.bottom() + 0.15 * size))
        self.painter.fillPath(rounded(box, size / 3), _TAG)
        self.painter.setFont(font(size, bold=True))
        self.painter.setPen(_ON_TAG)
        self.painter.drawText(box, CENTRE, word)
