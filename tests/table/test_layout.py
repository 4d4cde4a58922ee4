"""Zones in a rectangle, and what the painter makes of them."""

import math
import random
from itertools import combinations

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from fcpengine.games import GAMES
from fcpengine.reads import parse_reads
from fcptrainer.common.deal import deal_natural
from fcptrainer.common.terms.viewing import Viewing
from fcptrainer.staff.ui.watching.camera import seating
from fcptrainer.table import cards, scene
from fcptrainer.table.layout import lay_out
from fcptrainer.table.painter import TablePainter
from fcptrainer.table.scene_zones import lay_out_scene, meaning_at
from fcptrainer.table.zones import Length, Margins, Slot, Zone

ROOMS = [QRectF(10, 20, *size) for size in ((300, 430), (540, 380), (900, 200), (1500, 700))]
MARGINS = Margins(Length(0.2), Length(0.3, 5), Length(pixels=4), Length(0.1))


def zone(count):
    return Zone([Slot()] * count, margins=MARGINS)


def assert_apart_inside(rects, room):
    assert all(room.contains(rect.adjusted(0.01, 0.01, -0.01, -0.01)) for rect in rects)
    for one, other in combinations(rects, 2):
        assert not one.adjusted(0.01, 0.01, -0.01, -0.01).intersects(other)


@pytest.mark.parametrize("room", ROOMS)
@pytest.mark.parametrize("spread", [0, 0.5, math.inf])
@pytest.mark.parametrize("counts", [[[6], [5]], [[2], [5], [2]], [[3], [3, 3, 3], [3, 3]]])
def test_the_cards_are_the_largest_that_fit(room, spread, counts):
    rows = [list(map(zone, row)) for row in counts]
    boxes = [each.box for each in lay_out(rows, room, across=spread, down=spread).zones]
    assert_apart_inside(boxes, room)
    whole = QRectF()
    for box in boxes:
        whole |= box
    assert (whole.center() - room.center()).manhattanLength() < 0.01
    assert max(whole.width() / room.width(), whole.height() / room.height()) == pytest.approx(1)


def test_no_card_is_wider_than_the_widest():
    (placed,) = lay_out([[zone(2)]], ROOMS[-1], widest=50).zones
    assert [slot.width() for slot in placed.slots] == [50, 50]


@pytest.mark.parametrize("room", ROOMS)
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@pytest.mark.parametrize("seats", [0, 1, 6])
def test_no_card_moves_between_the_deal_and_the_verdict(room, game, seats):
    deal = deal_natural(random.Random(1), Viewing.of(game, 1, seats=seats), game.bonus)

    def places(shown):
        layout = lay_out_scene(shown, room)
        return [x for each in (*layout.hands, *layout.others) for x in each.slots]

    dealt = places(scene.before_answer(deal, False))
    assert dealt == places(scene.showdown(deal, False, 1, ("You win", "Ante +1")))
    assert dealt == places(scene.face_down(game)) or seats
    assert len(dealt) == game.dealer_cards + game.board_cards + game.player_cards * (1 + seats)
    assert_apart_inside(dealt, room)


@pytest.mark.parametrize("room", ROOMS)
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@pytest.mark.parametrize("seats", [1, 2, 3])
def test_the_camera_sees_every_hand(room, game, seats):
    assert_apart_inside([each.box for each in seating(room, game, seats, wide_top=False)], room)


def test_the_print_on_the_felt_is_explained():
    shown = scene.face_down(GAMES["four-card"])
    layout = lay_out_scene(shown, ROOMS[1])
    above_dealer = layout.dealer.cards.topLeft() / 2 + layout.dealer.box.topRight() / 2
    assert "Ante Bonus" in meaning_at(shown, layout, layout.printed[0].center())
    assert "Hole cards" in meaning_at(shown, layout, above_dealer)
    assert meaning_at(shown, layout, layout.player.cards.center()) == ""


@pytest.mark.parametrize(("width", "has_pips"), [(55, False), (56, True)])
def test_a_small_card_has_no_pips(qapp, monkeypatch, width, has_pips):
    drawn, pips_of = [], cards.pips_of
    monkeypatch.setattr(cards, "pips_of", lambda rank: drawn.append(rank) or pips_of(rank))
    image = QImage(200, 200, QImage.Format.Format_ARGB32)
    layout = lay_out([[Zone([Slot(*parse_reads("7h"))])]], QRectF(image.rect()), width)
    with QPainter(image) as painter:
        TablePainter(painter, False).draw(layout.zones)
    assert bool(drawn) == has_pips
