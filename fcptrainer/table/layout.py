"""Lays rows of zones out in a rectangle, with the largest cards that fit."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF

from fcptrainer.table.cards import ASPECT
from fcptrainer.table.zones import Length, Zone

Rows = Sequence[Sequence[Zone]]


class Placed(NamedTuple):
    """A zone, and where it lies."""

    zone: Zone
    card: float  # the width of its cards
    cards: QRectF  # round them all
    box: QRectF  # with its margins
    air: float  # the width that it has to itself on each side of the box

    def slot(self, index: float) -> QRectF:
        left = self.cards.left() + index * self.zone.pitch * self.card
        return QRectF(left, self.cards.top(), self.card, self.cards.height())

    @property
    def slots(self) -> list[QRectF]:
        return [self.slot(index) for index in range(len(self.zone.slots))]


class Layout(NamedTuple):
    card: float  # the width of a card at full scale
    zones: list[Placed]  # row by row, from the left


def lay_out(
    rows: Rows, room: QRectF, widest: float = math.inf, across: float = 0, down: float = 0
) -> Layout:
    """Each row is centered, and so is the whole. No card is wider than `widest` pixels.

    Spare room parts a row's zones by up to `across` card widths, and the rows by up to `down`.
    """
    widths = [_total([_width(zone) for zone in row]) for row in rows]
    heights = [[_height(zone) for zone in row] for row in rows]
    card = min(widest, *(_card_to_fill(room.width(), width) for width in widths))
    tallest = [Length(max(x.cards for x in row), max(x.pixels for x in row)) for row in heights]
    card = max(min(card, _card_to_fill(room.height(), _total(tallest))), 1)

    gaps = (
        min(across * card, (room.width() - width.at(card)) / len(row))
        for row, width in zip(rows, widths, strict=True)
        if len(row) > 1
    )
    gap = min(gaps, default=0)  # the same in every row, so that columns line up
    spare = room.height() - _total(tallest).at(card)
    row_gap = min(down * card, spare / (len(rows) + 1))
    top, placed = room.top() + (spare - row_gap * (len(rows) - 1)) / 2, []
    for row, width, height in zip(rows, widths, tallest, strict=True):
        left = room.center().x() - (width.at(card) + gap * (len(row) - 1)) / 2
        air = gap / 2 if len(row) > 1 else left - room.left()
        for zone in row:
            box = QRectF(left, top, _width(zone).at(card), _height(zone).at(card))
            placed.append(_place(zone, card * zone.scale, box, air))
            left = box.right() + gap
        top += height.at(card) + row_gap
    return Layout(card, placed)


def in_rows(zones: Sequence[Zone], columns: int) -> list[Sequence[Zone]]:
    """So many to a row, and the last row may be short."""
    return [zones[first : first + columns] for first in range(0, len(zones), columns)]


def _place(zone: Zone, card: float, box: QRectF, air: float) -> Placed:
    left, top = box.left() + zone.margins.left.at(card), box.top() + zone.margins.above.at(card)
    return Placed(zone, card, QRectF(left, top, zone.span * card, ASPECT * card), box, air)


def _width(zone: Zone) -> Length:
    return _total([zone.margins.left, Length(zone.span), zone.margins.right], zone.scale)


def _height(zone: Zone) -> Length:
    return _total([zone.margins.above, Length(ASPECT), zone.margins.below], zone.scale)


def _total(lengths: Sequence[Length], scale: float = 1) -> Length:
    return Length(scale * sum(x.cards for x in lengths), sum(x.pixels for x in lengths))


def _card_to_fill(pixels: float, length: Length) -> float:
    return (pixels - length.pixels) / length.cards if length.cards else math.inf
