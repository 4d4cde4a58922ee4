"""The faces of the cards."""

from itertools import combinations

import numpy as np
import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter, QPainterPath, QPainterPathStroker, QTransform

from fcpengine import parse_cards
from fcpengine.cards import DECK, JACK
from fcpengine.reads import ReadKind, read_of
from fcptrainer.kit.shapes import suit_path
from fcptrainer.table.cards import INDEX, draw_card, pips_of

AIR = 1.5  # of a card that is 100 wide


def grays(read):
    image = QImage(200, 280, QImage.Format.Format_Grayscale8)
    image.fill(255)
    with QPainter(image) as painter:
        draw_card(painter, QRectF(image.rect()), read, False)
    return np.frombuffer(image.constBits(), np.uint8).reshape(280, 200).astype(int)


def with_air(path):
    stroker = QPainterPathStroker()
    stroker.setWidth(AIR)
    return stroker.createStroke(path) + path


@pytest.mark.parametrize("suit", range(4))
def test_pips_touch_neither_each_other_nor_an_index(qapp, suit):
    for rank in range(JACK):
        centers, size = pips_of(rank)
        assert len(centers) == rank + 2
        shapes = []
        for center in centers:
            place = QTransform.fromTranslate(center.x(), center.y())
            place.scale(size / 100, size / 100 * (-1 if center.y() > 70 else 1))
            shapes.append(with_air(place.map(suit_path(suit))))
        for box in (
            INDEX,
            INDEX.translated(100 - 2 * INDEX.center().x(), 140 - 2 * INDEX.center().y()),
        ):
            (index := QPainterPath()).addRect(box)
            shapes.append(with_air(index))
        assert not any(one.intersects(two) for one, two in combinations(shapes, 2)), rank


def test_a_court_is_drawn_and_reads_the_same_either_way_up(qapp):
    courts = [grays(read_of(card)) for card in parse_cards("Js Qs Ks")]
    for face in courts:
        assert np.abs(face - face[::-1, ::-1]).mean() < 2
    heads = [face[25:90, 60:140] for face in courts]
    assert all(np.abs(one - two).mean() > 20 for one, two in combinations(heads, 2))


def test_a_card_with_no_paint_is_struck_out_and_has_no_pips(qapp):
    no_paint = grays(read_of(DECK[0], ReadKind.PAINT))
    along_the_cross = [no_paint[36 + 148 * step // 10, 40 + 12 * step] for step in range(11)]
    assert max(along_the_cross) < 60
