"""Playing cards, drawn on a 100 × 140 grid and scaled to fit."""

import contextlib
from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from fcpengine.cards import ACE, JACK, KING, RANK_LABELS, Card, rank_of, suit_of
from fcpengine.reads import Read, ReadKind
from fcptrainer.kit.shapes import both_ways_up, circle, draw_letters, draw_suit, polygon, rounded
from fcptrainer.table.courts import draw_court

ASPECT = 1.4
CORNER = 0.08  # of the width
_LEAST_WITH_PIPS = 56  # pixels wide

_CARD = QRectF(0, 0, 100, 140)
_PAPER, _EDGE = QColor("#fdfdfa"), QColor("#aab0b3")
_BLACK, _RED, _GRAY = QColor("#16191d"), QColor("#c8202f"), QColor("#667079")
_GOLD = QColor("#dca93c")
_BACK, _BACK_LINES = QColor("#27406b"), QColor("#5573a6")
_TWO_COLORS = (_BLACK, _RED, _RED, _BLACK)
_FOUR_COLORS = (QColor("#14793a"), QColor("#1b5fcc"), _RED, _BLACK)

# For two to ten: the heights of the pips in the side columns, and in the middle one.
_PIPS: list[tuple[tuple[float, ...], tuple[float, ...]]] = [
    ((), (33, 107)),
    ((), (33, 70, 107)),
    ((33, 107), ()),
    ((33, 107), (70,)),
    ((33, 70, 107), ()),
    ((33, 70, 107), (51.5,)),
    ((33, 70, 107), (51.5, 88.5)),
    ((25, 55, 85, 115), (70,)),
    ((25, 55, 85, 115), (40, 100)),
]
_PIP_COLUMN = 14  # from the middle
INDEX = QRectF(4, 8, 20, 40)  # a rank over its suit, in two corners


def suit_color(suit: int, four_color: bool) -> QColor:
    return (_FOUR_COLORS if four_color else _TWO_COLORS)[suit]


def pips_of(rank: int) -> tuple[list[QPointF], float]:
    """For two to ten: where each pip is centered, and their height."""
    sides, middle = _PIPS[rank]
    columns = (50 - _PIP_COLUMN, sides), (50 + _PIP_COLUMN, sides), (50, middle)
    size = 20 if len(sides) < 3 else 18.5 if len(sides) == 3 else 16.5
    return [QPointF(x, y) for x, heights in columns for y in heights], size


def is_small(width: float) -> bool:
    """Whether a card that many pixels wide is easier to read without its pips."""
    return width < _LEAST_WITH_PIPS


def draw_legibly(painter: QPainter, rect: QRectF, face: Read | None, four_color: bool) -> None:
    """A small card or a whole one, going by its width."""
    if face and is_small(rect.width()) and face.kind is ReadKind.CARD:
        draw_small_card(painter, rect, face.value, four_color)
    elif face and is_small(rect.width()) and face.kind is ReadKind.RANK:
        draw_small_rank(painter, rect, face.value, _GRAY)
    else:
        draw_card(painter, rect, face, four_color)


def draw_card(painter: QPainter, rect: QRectF, face: Read | None, four_color: bool) -> None:
    """A whole card, just what was glimpsed of one, or for None its back."""
    with _on_grid(painter, rect):
        if face is None:
            _draw_back(painter)
        elif face.is_partial:
            _draw_partial_read(painter, face, four_color)
        else:
            _draw_face(painter, face.value, suit_color(suit_of(face.value), four_color))


def draw_glimpse(
    painter: QPainter, rect: QRectF, read: Read, at_edge: bool, four_color: bool
) -> None:
    """A face with just the ink that gives a partial read, in its index or along its top edge."""
    with _on_grid(painter, rect):
        match read.kind:
            case ReadKind.RANK if not at_edge:  # the rank that an edge tells is the blank ace
                draw_letters(painter, RANK_LABELS[read.value], QRectF(5, 9, 25, 25), _GRAY)
            case ReadKind.SUIT:
                color = suit_color(read.value, four_color)
                draw_suit(painter, read.value, QPointF(17, 30), 22, color)
            case ReadKind.COLOR:
                painter.fillPath(rounded(QRectF(9, 12, 15, 34), 7), _RED if read.value else _BLACK)
            case ReadKind.PAINT if read.value:
                draw_court(painter, KING, None, _GRAY)
            case ReadKind.PIP:
                painter.fillPath(circle(42, 32, 8) + circle(66, 32, 8), _GRAY)


def draw_small_card(painter: QPainter, rect: QRectF, card: Card, four_color: bool) -> None:
    """Only a rank over a suit, which stays legible down to 20 pixels."""
    color = suit_color(suit_of(card), four_color)
    with _on_grid(painter, rect):
        draw_letters(painter, RANK_LABELS[rank_of(card)], QRectF(10, 14, 80, 50), color)
        draw_suit(painter, suit_of(card), QPointF(50, 102), 54, color)


def draw_small_rank(painter: QPainter, rect: QRectF, rank: int, ink: QColor = _BLACK) -> None:
    """A small card whose suit was not seen."""
    with _on_grid(painter, rect):
        draw_letters(painter, RANK_LABELS[rank], QRectF(10, 42, 80, 56), ink)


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
        one_pixel = _CARD.width() / max(rect.width(), 1)  # or a small card is lost on white
        painter.strokePath(outline, QPen(_EDGE, max(1, one_pixel)))
    yield
    painter.restore()


def _draw_face(painter: QPainter, card: Card, color: QColor) -> None:
    rank, suit = rank_of(card), suit_of(card)
    if rank == ACE:
        draw_suit(painter, suit, _CARD.center(), 48, color)
    elif rank >= JACK:
        draw_court(painter, rank, suit, color)
    else:
        centers, size = pips_of(rank)
        for center in centers:
            draw_suit(painter, suit, center, size, color, flip=center.y() > 70)
    mark = 17 if rank >= JACK else 14  # among pips, a large one would be counted with them
    for _ in both_ways_up(painter, _CARD):
        draw_letters(painter, RANK_LABELS[rank], QRectF(INDEX.topLeft(), QSizeF(20, 20)), color)
        draw_suit(
            painter, suit, QPointF(INDEX.center().x(), INDEX.bottom() - mark / 2), mark, color
        )


def _draw_partial_read(painter: QPainter, read: Read, four_color: bool) -> None:
    middle, caption = QPointF(50, 60), QRectF(7, 113, 86, 14)
    match read.kind:
        case ReadKind.RANK:
            draw_letters(painter, RANK_LABELS[read.value], QRectF(18, 38, 64, 46), _GRAY)
            words = "any suit"
        case ReadKind.SUIT:
            draw_suit(painter, read.value, middle, 52, suit_color(read.value, four_color))
            words = "any rank"
        case ReadKind.COLOR:
            for x, suit in zip((32, 68), (1, 2) if read.value else (0, 3), strict=True):
                draw_suit(painter, suit, QPointF(x, 62), 34, suit_color(suit, four_color))
            words = read.text
        case ReadKind.PIP:
            draw_letters(painter, "2–10", QRectF(12, 46, 76, 30), _GRAY)
            words = "a pip card"
        case _:
            _draw_paint(painter, is_there=bool(read.value))
            words = "J, Q or K" if read.value else "not J Q K"
    draw_letters(painter, words, caption, _GRAY)


def _draw_paint(painter: QPainter, is_there: bool) -> None:
    """A court; or the same, struck out, which no card can be mistaken for."""
    painter.save()
    painter.translate(12.5, 2)
    painter.scale(0.75, 0.75)
    painter.setOpacity(painter.opacity() * (1 if is_there else 0.55))
    draw_court(painter, KING, None, _GRAY)
    painter.restore()
    if not is_there:
        for color, width in ((_PAPER, 11), (_BLACK, 6)):
            painter.setPen(QPen(color, width, c=Qt.PenCapStyle.RoundCap))
            painter.drawLine(20, 18, 80, 92)
            painter.drawLine(80, 18, 20, 92)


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
