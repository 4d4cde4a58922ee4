"""Face-down cards that a dealer lifts, in perspective.

A card bends along one straight fold, and the flap beyond it rises toward the viewer. A whole card
is a flap that is hinged on its far edge. Lengths are on the cards' own 100 × 140 grid.
"""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPainterPath, QTransform

from fcpengine.reads import Read, ReadKind
from fcptrainer.common.terms.flashes import FlashStyle
from fcptrainer.kit.shapes import polygon, rounded
from fcptrainer.table.cards import CORNER, draw_card, draw_glimpse

REACH = 0.75  # of a card's width: how far outside its place a flash may be drawn

_CARD = QRectF(0, 0, 100, 140)
_EYE = 430  # its distance
_TRAVEL = 80
_SHADOW = QColor(0, 0, 0, 55)
_COVER = QPointF(-72, -7)  # where the card that hides an index lies, on the face


class Fold(NamedTuple):
    """The flap is where `x cos(slant) + y sin(slant) < depth`, on the face."""

    slant: float
    depth: float
    turn: float = 0  # of the card on the table, so that the flap points at the viewer
    covered: bool = False  # the next card hides the index


WHOLE = Fold(90, 140)
LIFTED_CORNER = Fold(50, 52, turn=12)
EDGE = Fold(90, 43, covered=True)  # past the first pip of a two, and short of an ace's
SLIVER = Fold(90, 28, covered=True)  # a court's frame comes nearer the edge than pips do
_BY_STYLE = {FlashStyle.CORNER: LIFTED_CORNER, FlashStyle.EDGE: EDGE}
_BY_KIND = {ReadKind.PIP: EDGE, ReadKind.PAINT: SLIVER}


class Angle(NamedTuple):
    """In degrees."""

    turn: float = -12  # of the cards on the table
    pitch: float = 40  # of the eye, from straight above
    askew: float = 22  # how far the flap stops short of facing the eye
    leftward: bool = True

    @classmethod
    def at_random(cls, rng: random.Random) -> "Angle":
        turn, pitch, askew = (rng.uniform(*limits) for limits in ANGLE_LIMITS)
        return cls(turn, pitch, askew, rng.random() < 0.5)


ANGLE_LIMITS = ((-20, 20), (32, 48), (12, 32))


@dataclass(frozen=True)
class Flash:
    """Cards that are lifted together."""

    reads: tuple[Read, ...]
    folds: tuple[Fold, ...]
    angle: Angle
    travels: bool

    @classmethod
    def of(
        cls, reads: Sequence[Read], kinds: Sequence[ReadKind], style: FlashStyle, angle: Angle
    ) -> "Flash":
        """A partial read is drawn from the read alone, so nothing more of its card can show."""
        whole = _BY_STYLE.get(style, WHOLE)
        folds = (
            _BY_KIND.get(kind, whole if kind is ReadKind.CARD else LIFTED_CORNER) for kind in kinds
        )
        return cls(tuple(reads), tuple(folds), angle, style is FlashStyle.MOVING)


def draw_flash(
    painter: QPainter, places: Sequence[QRectF], flash: Flash, progress: float, four_color: bool
) -> None:
    """What it tells can be read at every `progress` from 0 to 1, and best at a half."""
    cards = _lifted(places, flash, progress)
    painter.save()
    painter.setRenderHints(
        QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
    )
    width = _texture_width(painter, places[0])
    back = _texture(None, False, four_color, width)
    for card in cards:  # first, so that no card's back hides another's face
        card.draw_body(painter, back)
    for card, read in zip(cards, flash.reads, strict=True):
        card.draw_flap(painter, _texture(read, card.fold.covered, four_color, width), back)
    painter.restore()


def _lifted(places: Sequence[QRectF], flash: Flash, progress: float) -> list["_Lifted"]:
    angle, off_peak = flash.angle, (2 * progress - 1) ** 2
    shift = _TRAVEL * (progress - 0.5) * (-1 if angle.leftward else 1) * flash.travels
    cards = []
    for place, fold in zip(places, flash.folds, strict=True):
        is_tilted = fold == WHOLE and not flash.travels
        askew = angle.askew + 16 * is_tilted + 14 * off_peak
        turned = angle._replace(turn=angle.turn * (1 + 0.6 * is_tilted))
        moved = place.translated(shift * place.width() / _CARD.width(), 0)
        cards.append(_Lifted(moved, fold, turned, 180 - angle.pitch - askew))
    return cards


@dataclass(frozen=True)
class _Lifted:
    place: QRectF
    fold: Fold
    angle: Angle
    lift: float  # of the flap from the felt, in degrees

    def draw_body(self, painter: QPainter, back: QBrush) -> None:
        if self.fold == WHOLE:
            shadow = self.plane(self.lift).map(_part(self.fold, flap=True))
            painter.fillPath(shadow.translated(QPointF(3, 6) * self._scale), _SHADOW)
        else:
            body, flat = _part(self.fold, flap=False), self.plane(0)
            painter.fillPath(flat.map(body).translated(QPointF(1, 3) * self._scale), _SHADOW)
            painter.save()
            painter.setTransform(flat, True)
            painter.fillPath(body, back)
            painter.restore()

    def draw_flap(self, painter: QPainter, face: QBrush, back: QBrush) -> None:
        painter.save()
        painter.setTransform(self.plane(self.lift), True)
        painter.fillPath(_part(self.fold, flap=True), face)
        if self.fold.covered:
            painter.translate(_COVER)
            end = QPainterPath()
            end.addRect(QRectF(-4, _COVER.y(), 40, self.fold.depth + 10).translated(-_COVER))
            painter.fillPath(_part(WHOLE, flap=True) & end, back)
        painter.restore()

    def plane(self, lift: float) -> QTransform:
        """From the face's grid to the picture, for the part that is lifted by so many degrees."""
        corners = [_CARD.topLeft(), _CARD.topRight(), _CARD.bottomRight(), _CARD.bottomLeft()]
        plane = QTransform()
        QTransform.quadToQuad(corners, [self._seen(corner, lift) for corner in corners], plane)
        return plane

    @property
    def _scale(self) -> float:
        return self.place.width() / _CARD.width()

    def _seen(self, point: QPointF, lift: float) -> QPointF:
        middle = self._above_table(_CARD.center(), lift if self.fold == WHOLE else 0)
        x, y, z = (a - b for a, b in zip(self._above_table(point, lift), middle, strict=True))
        x, y = _rotated(x, y, self.angle.turn + self.fold.turn)
        up, toward = _rotated(y, z, -self.angle.pitch)
        return self.place.center() + QPointF(x, -up) * (self._scale * _EYE / (_EYE - toward))

    def _above_table(self, point: QPointF, lift: float) -> tuple[float, float, float]:
        """Right, away and up. Lying face down, the card has its top edge nearest."""
        across, along = _rotated(point.x(), point.y(), -self.fold.slant)
        out, up = _rotated(self.fold.depth - across, 0, lift)
        return *_rotated(self.fold.depth - out, along, self.fold.slant), up


def _rotated(x: float, y: float, degrees: float) -> tuple[float, float]:
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return x * cos - y * sin, x * sin + y * cos


@lru_cache
def _part(fold: Fold, flap: bool) -> QPainterPath:
    far = -300 if flap else 300
    corners = ((fold.depth, -300), (far, -300), (far, 300), (fold.depth, 300))
    side = polygon(*(_rotated(x, y, fold.slant) for x, y in corners))
    return rounded(_CARD, _CARD.width() * CORNER) & side


def _texture_width(painter: QPainter, place: QRectF) -> int:
    """Half as fine again as the screen: any finer would sparkle as it moved."""
    return max(20, round(1.5 * place.width() * painter.deviceTransform().m11() / 10) * 10)


@lru_cache(maxsize=12)
def _texture(face: Read | None, at_edge: bool, four_color: bool, width: int) -> QBrush:
    image = QImage(width, width * 7 // 5, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        if face and face.is_partial:
            draw_glimpse(painter, QRectF(image.rect()), face, at_edge, four_color)
        else:
            draw_card(painter, QRectF(image.rect()), face, four_color)
    brush = QBrush(image)
    brush.setTransform(QTransform.fromScale(*[_CARD.width() / width] * 2))
    return brush
