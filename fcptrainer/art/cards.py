"""Playing cards, drawn on a 100 × 140 grid and scaled to fit."""

import contextlib
from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from fcpengine.cards import ACE, JACK, KING, QUEEN, RANK_LABELS, Card, rank_of, suit_of
from fcpengine.reads import Read, ReadKind
from fcptrainer.art.shapes import circle, draw_letters, draw_suit, polygon, rounded

ASPECT = 1.4
CORNER = 0.08  # of the width

_CARD = QRectF(0, 0, 100, 140)
_PAPER, _EDGE = QColor("#fdfdfa"), QColor("#aab0b3")
_BLACK, _RED, _GREY = QColor("#16191d"), QColor("#c8202f"), QColor("#667079")
_GOLD, _CREAM, _SKIN = QColor("#dca93c"), QColor("#f8eed2"), QColor("#f1cfa8")
_BACK, _BACK_LINES = QColor("#27406b"), QColor("#5573a6")
_TWO_COLOURS = (_BLACK, _RED, _RED, _BLACK)
_FOUR_COLOURS = (QColor("#14793a"), QColor("#1b5fcc"), _RED, _BLACK)

# For two to ten: the heights of the pips in the side columns, and in the middle one.
_PIPS: list[tuple[tuple[float, ...], tuple[float, ...]]] = [
    ((), (36, 104)),
    ((), (36, 70, 104)),
    ((36, 104), ()),
    ((36, 104), (70,)),
    ((36, 70, 104), ()),
    ((36, 70, 104), (53,)),
    ((36, 70, 104), (53, 87)),
    ((31, 57, 83, 109), (70,)),
    ((31, 57, 83, 109), (44, 96)),
]


def suit_colour(suit: int, four_colour: bool) -> QColor:
    return (_FOUR_COLOURS if four_colour else _TWO_COLOURS)[suit]


def draw_card(painter: QPainter, rect: QRectF, face: Read | None, four_colour: bool) -> None:
    """A whole card, just what was glimpsed of one, or for None its back."""
    with _on_grid(painter, rect):
        if face is None:
            _draw_back(painter)
        elif face.is_partial:
            _draw_partial_read(painter, face, four_colour)
        else:
            _draw_face(painter, face.value, suit_colour(suit_of(face.value), four_colour))


def draw_glimpse(
    painter: QPainter, rect: QRectF, read: Read, at_edge: bool, four_colour: bool
) -> None:
    """A face with just the ink that gives a partial read, in its index or along its top edge."""
    with _on_grid(painter, rect):
        match read.kind:
            case ReadKind.RANK if not at_edge:  # the rank that an edge tells is the blank ace
                draw_letters(painter, RANK_LABELS[read.value], QRectF(5, 9, 25, 25), _GREY)
            case ReadKind.SUIT:
                colour = suit_colour(read.value, four_colour)
                draw_suit(painter, read.value, QPointF(17, 30), 22, colour)
            case ReadKind.COLOUR:
                painter.fillPath(rounded(QRectF(9, 12, 15, 34), 7), _RED if read.value else _BLACK)
            case ReadKind.PAINT if read.value:
                _draw_court(painter, KING, None, _GREY)
            case ReadKind.PIP:
                painter.fillPath(circle(42, 32, 8) + circle(66, 32, 8), _GREY)


def draw_small_card(painter: QPainter, rect: QRectF, card: Card, four_colour: bool) -> None:
    """Only a rank over a suit, which stays legible down to 20 pixels."""
    colour = suit_colour(suit_of(card), four_colour)
    with _on_grid(painter, rect):
        draw_letters(painter, RANK_LABELS[rank_of(card)], QRectF(10, 14, 80, 50), colour)
        draw_suit(painter, suit_of(card), QPointF(50, 102), 54, colour)


def draw_small_rank(painter: QPainter, rect: QRectF, rank: int) -> None:
    """A small card whose suit was not seen."""
    with _on_grid(painter, rect):
        draw_letters(painter, RANK_LABELS[rank], QRectF(10, 42, 80, 56), _BLACK)


def draw_turned_corner(painter: QPainter, rect: QRectF) -> None:
    """A corner of the card's back: the mark of a card that should have stayed face down."""
    with _on_grid(painter, rect, blank=False):
        painter.setClipPath(polygon((62, -1), (101, -1), (101, 38)))
        painter.fillPath(rounded(_CARD, 100 * CORNER), _BACK)
        painter.setClipping(False)
        painter.setPen(QPen(_GOLD, 2.5))
        painter.drawLine(QPointF(64, 1), QPointF(99, 36))


@contextlib.contextmanager
def _on_grid(painter: QPainter, rect: QRectF, blank: bool = True) -> Iterator[None]:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(rect.topLeft())
    painter.scale(rect.width() / _CARD.width(), rect.height() / _CARD.height())
    if blank:
        outline = rounded(_CARD.adjusted(0.5, 0.5, -0.5, -0.5), 100 * CORNER)
        painter.fillPath(outline, _PAPER)
        painter.strokePath(outline, QPen(_EDGE, 1))
    yield
    painter.restore()


def _both_ways_up(painter: QPainter) -> Iterator[None]:
    for _ in range(2):
        yield
        painter.translate(_CARD.bottomRight())
        painter.rotate(180)


def _draw_face(painter: QPainter, card: Card, colour: QColor) -> None:
    rank, suit = rank_of(card), suit_of(card)
    if rank == ACE:
        draw_suit(painter, suit, _CARD.center(), 48, colour)
    elif rank >= JACK:
        _draw_court(painter, rank, suit, colour)
    else:
        sides, middle = _PIPS[rank]
        for x, heights in ((38, sides), (62, sides), (50, middle)):
            for y in heights:
                size = 20 if len(sides) < 3 else 16.5
                draw_suit(painter, suit, QPointF(x, y), size, colour, flip=y > 70)
    for _ in _both_ways_up(painter):
        draw_letters(painter, RANK_LABELS[rank], QRectF(4, 8, 21, 21), colour)
        draw_suit(painter, suit, QPointF(14.5, 41), 15, colour)


def _draw_court(painter: QPainter, rank: int, suit: int | None, colour: QColor) -> None:
    frame = rounded(QRectF(28.5, 14, 43, 112), 4)
    painter.fillPath(frame, _CREAM)
    hats = {
        JACK: polygon((39, 35), (41, 27), (57, 23), (63, 30), (61, 35)),
        QUEEN: polygon((41, 34), (39, 25), (45.5, 29), (50, 22), (54.5, 29), (61, 25), (59, 34))
        + circle(39, 24, 2)
        + circle(50, 21, 2)
        + circle(61, 24, 2),
        KING: polygon((40, 34), (37, 20), (44, 26), (50, 17), (56, 26), (63, 20), (60, 34)),
    }
    for _ in _both_ways_up(painter):
        if rank == QUEEN:
            painter.fillPath(rounded(QRectF(37.5, 31, 25, 26), 11), QColor("#8a5a2b"))
        painter.fillPath(polygon((30, 70.2), (34, 55), (50, 49), (66, 55), (70, 70.2)), colour)
        painter.fillPath(circle(50, 40, 9.5), _SKIN)
        if rank == KING:
            painter.fillPath(
                polygon((40.5, 41), (50, 45), (59.5, 41), (57, 50), (50, 55), (43, 50)), _EDGE
            )
        painter.fillPath(circle(46.5, 39, 1.1) + circle(53.5, 39, 1.1), _BLACK)
        painter.fillPath(hats[rank], colour if rank == JACK else _GOLD)
        if rank == JACK:
            painter.fillPath(polygon((44, 30), (34, 18), (48, 24)), _GOLD)
        if suit is not None:
            draw_suit(painter, suit, QPointF(50, 62), 10, _CREAM)
    painter.fillRect(QRectF(29, 69, 42, 2), _GOLD)
    painter.strokePath(frame, QPen(_GOLD, 1.3))


def _draw_partial_read(painter: QPainter, read: Read, four_colour: bool) -> None:
    middle, caption = QPointF(50, 60), QRectF(8, 110, 84, 12)
    match read.kind:
        case ReadKind.RANK:
            draw_letters(painter, RANK_LABELS[read.value], QRectF(18, 38, 64, 46), _GREY)
            words = "any suit"
        case ReadKind.SUIT:
            draw_suit(painter, read.value, middle, 52, suit_colour(read.value, four_colour))
            words = "any rank"
        case ReadKind.COLOUR:
            for x, suit in zip((32, 68), (1, 2) if read.value else (0, 3), strict=True):
                draw_suit(painter, suit, QPointF(x, 62), 34, suit_colour(suit, four_colour))
            words = read.text
        case ReadKind.PIP:
            draw_letters(painter, "2–10", QRectF(12, 46, 76, 30), _GREY)
            words = "a pip card"
        case _ if read.value:
            painter.save()
            painter.translate(12.5, 4)
            painter.scale(0.75, 0.75)
            _draw_court(painter, KING, None, _GREY)
            painter.restore()
            words = "J, Q or K"
        case _:
            for x, y in ((36, 44), (64, 44), (36, 80), (64, 80)):
                painter.fillPath(circle(x, y, 7), _EDGE)
            words = "not J Q K"
    draw_letters(painter, words, caption, _GREY)


def _draw_back(painter: QPainter) -> None:
    field = rounded(_CARD.adjusted(5, 5, -5, -5), 5)
    painter.fillPath(field, _BACK)
    painter.setClipRect(_CARD.adjusted(10, 10, -10, -10))
    painter.setPen(QPen(_BACK_LINES, 1))
    for x in range(-140, 101, 12):
        painter.drawLine(x, 0, x + 140, 140)
        painter.drawLine(100 - x, 0, -40 - x, 140)
    painter.setClipping(False)
    painter.strokePath(rounded(_CARD.adjusted(10, 10, -10, -10), 2), QPen(_BACK_LINES, 1.2))
    painter.fillPath(circle(50, 70, 21), _BACK)
    painter.strokePath(circle(50, 70, 21), QPen(_GOLD, 1.3))
    for suit, (x, y) in enumerate(((50, 81), (39, 70), (61, 70), (50, 59))):
        draw_suit(painter, suit, QPointF(x, y), 11, _GOLD)
