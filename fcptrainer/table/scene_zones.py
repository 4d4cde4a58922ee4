"""A scene as zones, and the words that are printed on the felt between them."""

from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor

from fcpengine.games import Game
from fcpengine.reads import read_of
from fcptrainer.common.card_words import glimpse_text
from fcptrainer.common.game_words import bonus_text, qualifier_name
from fcptrainer.common.numbers import money
from fcptrainer.kit.shapes import LEFT, RIGHT
from fcptrainer.table.cards import ASPECT
from fcptrainer.table.layout import Placed, lay_out
from fcptrainer.table.painter import TablePainter
from fcptrainer.table.scene import Scene
from fcptrainer.table.zones import (
    GOLD,
    WHITE,
    Beside,
    Caption,
    Circles,
    Length,
    Margins,
    Mark,
    Slot,
    Wager,
    Zone,
    span_of,
)

# In card widths.
_PITCH, _LEAST_WIDTH = 1.15, 7.21
_CAPTIONS, _BETWEEN_HANDS, _UNDER_PLAYER = 0.28, 1.17, 0.38  # the heights kept for those
_SEAT_SCALE, _SEAT_PITCH, _SEAT_GAP = 0.372, 1.03, 0.145
_SEAT_DROPS = 1.035, 0.128, 0.872  # of each pair of other seats, from the top of its neighbour
_SEATS_BY_PLAYER = 4  # the rest are beside the dealer
_BESIDE_WAGERS = 0.8

_PRINT, _ON_GOLD, _DARK = QColor(255, 255, 255, 205), QColor("#1d1604"), QColor("#0b241b")
_CIRCLES = Circles((0, -ASPECT / 2 - 0.44), radius=0.302, chip=0.233, ink=_PRINT)


class SceneLayout(NamedTuple):
    dealer: Placed
    player: Placed
    others: list[Placed]

    @property
    def printed(self) -> tuple[QRectF, QRectF]:
        """The room left of the wagers, for the rules, and right of them, for the result."""
        card, cards = self.player.card, self.player.cards
        middle = cards.center() + QPointF(*_CIRCLES.middle) * card
        half = self.player.box.width() / 2 + self.player.air
        left = QRectF(0, middle.y() - 0.24 * card, half - _BESIDE_WAGERS * card, 0.48 * card)
        left.moveLeft(middle.x() - half)
        right = left.translated(half + _BESIDE_WAGERS * card, 0)
        return left, right.adjusted(0.06 * card, 0, 0, 0)


def lay_out_scene(scene: Scene, room: QRectF) -> SceneLayout:
    seats = _other_seats(scene)
    rows = [[_dealer(scene, seats[_SEATS_BY_PLAYER:])], [_player(scene, seats)]]
    dealer, player = lay_out(rows, room).zones
    others = [
        _beside(player if number < _SEATS_BY_PLAYER else dealer, seat, number)
        for number, seat in enumerate(seats)
    ]
    return SceneLayout(dealer, player, others)


def print_on_felt(table: TablePainter, scene: Scene, layout: SceneLayout) -> None:
    """The rules and the result, on two lines each."""
    card, (rules, result) = layout.player.card, layout.printed

    def lines(room: QRectF) -> tuple[QRectF, QRectF]:
        half = room.height() / 2
        return room.adjusted(0, 0, 0, -half), room.adjusted(0, half, 0, 0)

    if scene.shows_rules:
        first, second = lines(rules.adjusted(0.05 * card, 0.02 * card, 0, -0.03 * card))
        table.write(first, _main_rule(scene.game), 0.128 * card, _PRINT, True, RIGHT)
        table.write(second, f"Bonus: {bonus_text(scene.game)}", 0.14 * card, _PRINT, False, RIGHT)
    first, second = lines(result)
    table.write(first, scene.result[0], 0.198 * card, WHITE, True, LEFT)
    table.write(second, scene.result[1], 0.151 * card, WHITE, False, LEFT)


def meaning_at(scene: Scene, layout: SceneLayout, point: QPointF) -> str:
    """What the words printed at that point mean; or nothing, if there are none."""
    game, dealer = scene.game, layout.dealer
    if scene.shows_rules and layout.printed[0].contains(point):
        said = (
            "The Ante Bonus pays that many antes for these hands, win or lose, unless you fold. "
            "Trips are three cards of one rank"
        )
        said += "; quads are four." if game.hands.size > 3 else "."
        if game.qualifier:
            said += f" With less than {qualifier_name(game)}, he pays your ante."
        return said
    captions = QRectF(
        dealer.cards.left(), dealer.box.top(), dealer.cards.width(), 0.37 * dealer.card
    )
    if captions.contains(point):
        said = "Hole cards are dealt face down. A careless dealer exposes some."
        return f"The up-card is always dealt face up. {said}" if game.up_cards else said
    return ""


def _dealer(scene: Scene, seats: list[Zone]) -> Zone:
    glimpses, slots = dict(enumerate(scene.glimpsed)), []
    for place, face in enumerate(scene.dealer):
        if place in scene.exposed and face is not None:
            slots.append(Slot(face, scene.mark(face, glimpses.get(place)) | Mark.EXPOSED))
        else:
            slots.append(Slot(face, scene.mark(face)))
    captions, end = [_hand_name(scene.dealer_hand, scene.winner == "dealer")], 0
    for words, places in groupby(_place_names(scene)):
        run = range(end, end := end + len(list(places)))
        ink = GOLD if run.start in scene.exposed else _PRINT
        captions.append(Caption(words, Beside.ABOVE, Length(0.2), ink, gap=Length(0.075), run=run))
    side = _side_margin(len(slots), seats)
    return Zone(slots, captions, Margins(side, Length(_CAPTIONS), side), _PITCH)


def _player(scene: Scene, seats: list[Zone]) -> Zone:
    if scene.stake:
        play = Wager(scene.stake, money(scene.stake * scene.ante))
    else:
        folded = scene.stake == 0 and scene.ante
        play = Wager(0, "FOLD" if folded else scene.game.play_wager.upper())
    side = _side_margin(len(scene.player), seats)
    return Zone(
        [Slot(face, scene.mark(face)) for face in scene.player],
        [_hand_name(scene.player_hand, scene.winner == "player")],
        Margins(side, Length(_BETWEEN_HANDS), side, Length(_UNDER_PLAYER)),
        _PITCH,
        wagers=[Wager(1, money(scene.ante)) if scene.ante else Wager(0, "ANTE"), play],
        circles=_CIRCLES,
    )


def _other_seats(scene: Scene) -> list[Zone]:
    slots = [Slot(face, scene.mark(face) & Mark.MATTERS) for face in map(read_of, scene.others)]
    title = Caption("OTHER SEAT", Beside.ABOVE, Length(0.5), _PRINT, gap=Length(0.125))
    each = len(scene.player)
    return [
        Zone(slots[first : first + each], [title], pitch=_SEAT_PITCH)
        for first in range(0, len(slots), each)
    ]


def _side_margin(cards: int, seats: list[Zone]) -> Length:
    """What makes up the table's least width; or more, for the other seats beside these cards."""
    for_seats = _SEAT_GAP + _SEAT_SCALE * seats[0].span + 0.1 if seats else 0
    return Length(max((_LEAST_WIDTH - span_of(cards, _PITCH)) / 2, for_seats))


def _beside(neighbour: Placed, seat: Zone, number: int) -> Placed:
    """Other seats go in pairs, left and right."""
    card, cards = neighbour.card, neighbour.cards
    top = cards.top() + _SEAT_DROPS[number // 2] * card
    room = QRectF(0, top, seat.span * _SEAT_SCALE * card, ASPECT * _SEAT_SCALE * card)
    if number % 2:
        room.moveLeft(cards.right() + _SEAT_GAP * card)
    else:
        room.moveRight(cards.left() - _SEAT_GAP * card)
    return lay_out([[seat]], room).zones[0]


def _hand_name(name: str, won: bool) -> Caption:
    ink, pill = (_ON_GOLD, GOLD) if won else (WHITE, _DARK)
    return Caption(name, Beside.BELOW, Length(0.24), ink, gap=Length(0.107), pill=pill)


def _place_names(scene: Scene) -> list[str]:
    """One for each of the dealer's places. A card that was glimpsed says what was seen of it."""
    words = ["UP-CARD"] * min(scene.known, scene.game.up_cards) + ["EXPOSED"] * len(scene.exposed)
    for place, read in enumerate(scene.glimpsed):
        if read and place in scene.exposed:
            words[place] = f"SAW {glimpse_text(read).upper()}"
    rest, name = scene.dealer[scene.known :], "NOT SEEN"
    if any(rest):
        name = "WERE HIDDEN" if len(rest) > 1 else "WAS HIDDEN"
    return words + [name if scene.exposed else "HOLE CARDS"] * len(rest)


def _main_rule(game: Game) -> str:
    if game.qualifier:
        return f"DEALER NEEDS {qualifier_name(game).upper()}"
    return "PLAYER WINS TIES" if game.ties_win else "TIES PUSH"
