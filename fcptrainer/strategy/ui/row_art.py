"""The rows of a strategy card as pictures, on screen or on paper."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple, Self

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen

from fcpengine import Action
from fcpengine.games import Game
from fcptrainer.common.grammar import mid_sentence
from fcptrainer.kit.fitting import size_for_line
from fcptrainer.kit.shapes import CENTER, LEFT, font, rounded
from fcptrainer.strategy.figures import (
    DEALER,
    NEAR_MISS,
    TAGS,
    Face,
    Figure,
    Hand,
    LineFigure,
)
from fcptrainer.table.cards import ASPECT, CORNER, draw_card, draw_small_card, is_small

# In cards' widths.
_STEP, _BETWEEN_HANDS, _BETWEEN_PARTS, _FOR_RINGS = 1.12, 0.55, 0.9, 0.2
_BESIDE_A_BOARD = 4  # cards that a hand is given room for, so that its words fit
_WIDEST = 160  # pixels
_SET_BACK = 0.1  # off each side of a card that does not count
_LEAST_TEXT, _MOST_TEXT, _SQUEEZED_TEXT, _LEAST_CARD = 13, 17, 9, 20
_TAG, _ON_TAG = QColor("#e6b54a"), QColor("#1d1604")
_NARROWEST_CAPTION = 8  # in heights of its lettering
_EDGE = QColor("#9aa3aa")  # or a white card would be lost on a white panel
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


def tag_room(width: float) -> float:
    """What a tag takes, under a card of that width."""
    return 1.25 * _tag_text(width) + 2 * _ring_width(width)


def _tag_text(width: float) -> float:
    return min(max(width / 4.6, 8), 10 + width / 20)


def _ring_width(width: float) -> float:
    return max(1.8, width / 26)


def draw_faces(
    painter: QPainter,
    corner: QPointF,
    faces: Sequence[Face],
    width: float,
    ring: QColor,
    four_color: bool,
) -> None:
    """Where any is ringed, the others are smaller: that shows on any ground, and in gray."""
    some_ringed = any(face.is_ringed for face in faces)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for place, (read, is_ringed, tag) in enumerate(faces):
        spot = QRectF(corner.x() + place * _STEP * width, corner.y(), width, ASPECT * width)
        if some_ringed and not (is_ringed or tag):
            inset = _SET_BACK * width
            spot.adjust(inset, 2 * ASPECT * inset, -inset, 0)
        if read and not read.is_partial and is_small(width):
            draw_small_card(painter, spot, read.value, four_color)
        else:
            draw_card(painter, spot, read, four_color)
        outline = QPen(ring, _ring_width(width)) if is_ringed else QPen(_EDGE, 0.8)
        painter.strokePath(rounded(spot, CORNER * spot.width()), outline)
    for tag, run in groupby(enumerate(faces), lambda each: each[1].tag):  # neighbors share one
        if tag:
            places = [place for place, _ in run]
            middle = (places[0] + places[-1]) / 2 * _STEP * width
            _draw_tag(painter, QRectF(corner.x() + middle, corner.y(), width, ASPECT * width), tag)


def _first_that_fits(texts: Sequence[str], size: float, room: float, bold: bool = False) -> str:
    """Or else the last."""
    return next((text for text in texts if text_width(text, size, bold) <= room), texts[-1])


def _draw_tag(painter: QPainter, card: QRectF, tag: str) -> None:
    size = _tag_text(card.width())
    word = _first_that_fits(TAGS[tag], size, _STEP * card.width() - size / 2, bold=True)
    box = QRectF(0, 0, text_width(word, size, True) + size / 2, 1.25 * size)
    box.moveCenter(card.center())
    box.moveBottom(card.bottom() + tag_room(card.width()))
    painter.fillPath(rounded(box, size / 3), _TAG)
    painter.setFont(font(size, bold=True))
    painter.setPen(_ON_TAG)
    painter.drawText(box, CENTER, word)


class Scale(NamedTuple):
    """The sizes in a picture."""

    card: float  # its width
    text: float
    has_tags: bool = False  # between the player's cards and their captions

    @classmethod
    def for_card(cls, width: float, figure: Figure) -> Self:
        width = min(width, _WIDEST)
        return cls(width, min(max(8 + width / 8, _LEAST_TEXT), _MOST_TEXT), figure.has_tagged_hands)

    @classmethod
    def largest(cls, width: float, figure: Figure, fits: Callable[[Self], bool]) -> Self:
        """With cards no wider than that."""
        scale = cls.for_card(width, figure)
        while not fits(scale) and scale.card > _LEAST_CARD:
            scale = cls.for_card(scale.card - 1, figure)
        return scale

    @property
    def cards_top(self) -> float:
        return 1.45 * self.text + 0.08 * self.card

    @property
    def caption_top(self) -> float:
        return self.cards_top + (ASPECT + 0.1) * self.card + 3 + tag_room(self.card) * self.has_tags

    @property
    def line_height(self) -> float:
        return self.caption_top + 1.4 * self.text

    @property
    def line_pitch(self) -> float:
        return self.line_height + 0.3 * self.card

    def stack_height(self, lines: int) -> float:
        return (lines - 1) * self.line_pitch + self.line_height


def hand_across(game: Game) -> float:
    return across(_BESIDE_A_BOARD if game.board_cards else game.player_cards)


def line_across(game: Game) -> float:
    return 2 * hand_across(game) + _BETWEEN_HANDS


def strip_across(game: Game, figure: Figure) -> float:
    """The dealer's cards and all the lines side by side, with room for their rings."""
    lines = (len(game.streets[0].labels) - 1) * (
        line_across(game) + _BETWEEN_PARTS
    ) - _BETWEEN_PARTS
    return _before_lines(figure, 2) + lines + _FOR_RINGS


def _before_lines(figure: Figure, least: int) -> float:
    """The room for any board, and for the dealer's cards or `least` of them if he shows any."""
    if figure.board:
        return sum(across(len(faces)) + _BETWEEN_PARTS for faces in figure.table.values())
    return (across(max(len(figure.dealer), least)) + _BETWEEN_PARTS) * figure.shows_a_card


@dataclass(frozen=True)
class RowArtist:
    painter: QPainter
    game: Game
    inks: Inks
    four_color: bool = False

    def strip(self, area: QRectF, figure: Figure, scale: Scale) -> None:
        """The dealer's cards, then each line."""
        whole = (strip_across(self.game, figure) - _FOR_RINGS) * scale.card
        left, top = area.center().x() - whole / 2, area.center().y() - scale.line_height / 2
        if figure.table:
            room = (_before_lines(figure, 2) - _BETWEEN_PARTS) * scale.card
            self._dealer(QPointF(left, top), room, figure, scale)
        left += _before_lines(figure, 2) * scale.card
        for place, line in enumerate(figure.lines):
            if place or figure.table:
                self._divider(left, top, scale.line_height, scale)
            self.line(QPointF(left, top), line, scale)
            left += (line_across(self.game) + _BETWEEN_PARTS) * scale.card

    def lesson(self, area: QRectF, figure: Figure) -> None:
        """The dealer's cards beside a stack of the lines, or over it if that makes them larger."""
        lines, before = line_across(self.game) + _FOR_RINGS, _before_lines(figure, 3)

        def largest(width: float, extra_parts: int) -> Scale:
            parts = len(figure.lines) + extra_parts
            return Scale.largest(
                area.width() / width, figure, lambda x: x.stack_height(parts) <= area.height()
            )

        beside, over = largest(before + lines, 0), largest(lines, 1)
        is_over = bool(figure.table) and over.card > beside.card
        scale, before = (over, 0) if is_over else (beside, before)
        height = scale.stack_height(len(figure.lines) + is_over)
        size = QPointF((before + lines - _FOR_RINGS) * scale.card, height)
        corner = area.center() - size / 2
        if is_over:
            self._dealer_over(corner, size.x(), figure, scale)
        elif figure.table:
            self._dealer_beside(corner, before * scale.card, height, figure, scale)
        for place, line in enumerate(figure.lines, is_over):
            self.line(corner + QPointF(before * scale.card, place * scale.line_pitch), line, scale)

    def line(self, corner: QPointF, line: LineFigure, scale: Scale) -> None:
        """Its rule, over the weakest hand and the near miss."""
        width = hand_across(self.game) * scale.card
        heading = QRectF(*corner.toTuple(), line_across(self.game) * scale.card, 1.3 * scale.text)
        rule = _first_that_fits(line.rules, scale.text, heading.width(), bold=True)
        self.write(heading, rule, scale.text, bold=True)
        self._hand(corner, line.weakest, scale, [line.weakest.name])
        corner = corner + QPointF(width + _BETWEEN_HANDS * scale.card, 0)
        if miss := line.near_miss:
            self._hand(corner, miss, scale, [f"{NEAR_MISS}: {mid_sentence(miss.name)}", miss.name])

    def cards(self, corner: QPointF, faces: Sequence[Face], width: float) -> None:
        draw_faces(self.painter, corner, faces, width, self.inks.ring, self.four_color)

    def badge(self, corner: QPointF, action: Action, words: str, size: float) -> float:
        """Returns its width."""
        fill, ink = self.inks.actions[action]
        box = QRectF(*corner.toTuple(), text_width(words, size - 1, True) + 0.7 * size, 1.35 * size)
        self.painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.painter.fillPath(rounded(box, 0.3 * size), fill)
        if not action.stake:
            self.painter.strokePath(rounded(box, 0.3 * size), QPen(self.inks.rule, 1))
        self.painter.setFont(font(size - 1, bold=True))
        self.painter.setPen(ink)
        self.painter.drawText(box, CENTER, words)
        return box.width()

    def write(self, box: QRectF, words: str, size: float, bold: bool = False) -> None:
        """On one line, in smaller type if need be."""
        size = size_for_line(words, box.width(), size, _SQUEEZED_TEXT, bold)
        self.painter.setFont(font(size, bold))
        self.painter.setPen(self.inks.text)
        self.painter.drawText(box, LEFT | Qt.TextFlag.TextDontClip, words)

    def wrap(self, box: QRectF, words: str, size: float, bold: bool = False) -> None:
        self.painter.setFont(font(size, bold))
        self.painter.setPen(self.inks.text)
        self.painter.drawText(box, _WRAPPED | Qt.TextFlag.TextDontClip, words)

    def _dealer(self, corner: QPointF, room: float, figure: Figure, scale: Scale) -> None:
        """His cards, and then any board."""
        for name, faces in figure.table.items():
            step = (across(len(faces)) + _BETWEEN_PARTS) * scale.card
            width = step - _FOR_RINGS * scale.card if figure.board else room
            names = [f"{name} shows", name] if name == DEALER and not figure.board else [name]
            heading = _first_that_fits(names, scale.text, width, bold=True)
            self.write(
                QRectF(*corner.toTuple(), width, 1.3 * scale.text), heading, scale.text, True
            )
            self.cards(corner + QPointF(0, scale.cards_top), faces, scale.card)
            corner = corner + QPointF(step, 0)

    def _dealer_over(self, corner: QPointF, width: float, figure: Figure, scale: Scale) -> None:
        self._dealer(corner, width, figure, scale)
        taken = (across(len(figure.dealer)) + _BETWEEN_HANDS) * scale.card
        spare = ASPECT * scale.card - text_height(figure.caption, scale.text, width - taken)
        start = corner + QPointF(taken, scale.cards_top + spare / 2)
        self.wrap(QRectF(*start.toTuple(), width - taken, 1), figure.caption, scale.text)

    def _dealer_beside(
        self, corner: QPointF, width: float, height: float, figure: Figure, scale: Scale
    ) -> None:
        """Its caption is left out where it would run below the lines, or a word to a line."""
        room = width - _BETWEEN_PARTS * scale.card
        self._dealer(corner, room, figure, scale)
        down = scale._replace(has_tags=any(face.tag for face in figure.dealer)).caption_top
        fits = down + text_height(figure.caption, scale.text, room) <= height + scale.text
        if fits and room >= _NARROWEST_CAPTION * scale.text:
            self.wrap(QRectF(corner.x(), corner.y() + down, room, 1), figure.caption, scale.text)
        self._divider(corner.x() + width, corner.y(), height, scale)

    def _divider(self, before: float, top: float, height: float, scale: Scale) -> None:
        left = before - _BETWEEN_PARTS * scale.card / 2
        self.painter.setPen(QPen(self.inks.rule, 1))
        self.painter.drawLine(QPointF(left, top), QPointF(left, top + height))

    def _hand(self, corner: QPointF, hand: Hand, scale: Scale, captions: list[str]) -> None:
        """With the first of the captions that fits."""
        self.cards(corner + QPointF(0, scale.cards_top), hand.faces, scale.card)
        under = corner + QPointF(0, scale.caption_top)
        taken = self.badge(under, hand.action, self.game.labels[hand.action], scale.text)
        taken += 0.4 * scale.text
        room = (hand_across(self.game) + _FOR_RINGS / 2) * scale.card - taken
        words = _first_that_fits(captions, scale.text, room)
        self.write(QRectF(under.x() + taken, under.y(), room, 1.35 * scale.text), words, scale.text)
