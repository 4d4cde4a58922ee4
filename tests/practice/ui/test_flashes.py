"""What a flash shows, judged from its pixels, at the size of the smallest table."""

from itertools import combinations, product

import numpy as np
import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from fcpengine.cards import DECK, parse_cards
from fcpengine.reads import ReadKind, read_of
from fcptrainer.common.terms.flashes import WHOLE_STYLES, FlashStyle
from fcptrainer.table.flashes import ANGLE_LIMITS, REACH, Angle, Flash, draw_flash

WIDTH = 56
PLACES = [QRectF(WIDTH * (1 + 1.116 * n), WIDTH, WIDTH, 1.4 * WIDTH) for n in range(3)]
NEIGHBOUR = read_of(*parse_cards("Th"))
EXTREMES = list(product([Angle(*each) for each in product(*ANGLE_LIMITS)], (0, 0.5, 1)))
views = pytest.mark.parametrize(
    "views",
    [EXTREMES[3:4], pytest.param(EXTREMES, marks=pytest.mark.slow)],
    ids=["some", "all"],
)
pytestmark = pytest.mark.usefixtures("qapp")


def pixels(read, kind, style, angle, progress):
    """Of that card, between two others."""
    image = QImage(6 * WIDTH, 4 * WIDTH, QImage.Format.Format_RGB32)
    image.fill(0)
    kinds = [style.shows, kind, style.shows]
    with QPainter(image) as painter:
        flash = Flash.of([NEIGHBOUR, read, NEIGHBOUR], kinds, style, angle)
        draw_flash(painter, PLACES, flash, progress, four_color=False)
    return (
        np.array(image.constBits(), np.int16).reshape(image.height(), -1, 4)[..., 1:3].sum(axis=2)
    )


def seen(cards, style, view):
    return [pixels(read_of(card), style.shows, style, *view) for card in parse_cards(cards)]


def differing(first, second):
    return int((abs(first - second) > 48).sum())


def least_difference(pictures):
    return min(differing(*pair) for pair in combinations(pictures, 2))


@views
@pytest.mark.parametrize("style", WHOLE_STYLES)
def test_rank_and_suit_always_show(style, views):
    for view in views:
        assert least_difference(seen("2s 3s 4s 5s 6s 8s 9s Ts", style, view)) > 15, view
        assert least_difference(seen("Ac Ad Ah As", style, view)) > 5, view


@views
def test_an_edge_tells_ace_paint_and_pip_apart_but_shows_no_index(views):
    for view in views:
        aces, paint, pips = (
            seen(cards, FlashStyle.EDGE, view) for cards in ("Ac Ah", "Jd Ks", "2d 3d 4c 5c")
        )
        for one, other in combinations((aces, paint, pips), 2):
            assert min(differing(*pair) for pair in product(one, other)) > 25, view
        assert [differing(*pair) for pair in (aces, pips[:2], pips[2:])] == [0, 0, 0], view


@views
@pytest.mark.parametrize("kind", [kind for kind in ReadKind if kind is not ReadKind.CARD])
def test_each_partial_read_can_be_told_from_the_others(kind, views):
    reads = {read_of(card, kind) for card in DECK}
    for view in views:
        assert least_difference([pixels(x, kind, FlashStyle.MOVING, *view) for x in reads]) > 8, (
            view
        )


@views
@pytest.mark.parametrize("style", FlashStyle)
def test_a_flash_stays_within_what_is_repainted(style, views):
    near = (PLACES[0] | PLACES[-1]).adjusted(*[REACH * WIDTH * way for way in (-1, -1, 1, 1)])
    for view in views:
        down, across = np.nonzero(seen("Ks", style, view)[0])
        assert near.contains(across.min(), down.min()), view
        assert near.contains(across.max(), down.max()), view
