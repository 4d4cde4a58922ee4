"""A scene as zones, and the words that are printed on the felt between them."""

from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor

from fcpengine.games import Game
from fcpengine.reads import read_of
from fcpengine.streets import Holder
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
_SEAT_DROPS = 1.035, 0.128, 0.872  # of each pair of other seats, from the top of its neighbor
_SEATS_BY_PLAYER = 4  # the rest are beside the dealer
_BESIDE_WAGERS = 0.8
_UNDER_DEALER, _UNDER_BOARD, _BESIDE_CARDS = 0.44, 0.36, 0.2  # on a table with a board
_BOARD_SEAT_DROPS = 0.88, 0.1, -0.68

_PRINT, _ON_GOLD, _DARK = QColor(255, 255, 255, 205), QColor("#1d1604"), QColor("#0b241b")
_CIRCLES = Circles((0, -ASPECT / 2 - 0.44), radius=0.302, chip=0.233, ink=_PRINT)
_CIRCLES_BESIDE = _CIRCLES._replace(middle=(-2.36, -0.08))  # the board takes their usual place


class SceneLayout(NamedTuple):
    dealer: Placed
    player: Placed
    others: list[Placed]
    board: Placed | None = None

    @property
    def hands(self) -> list[Placed]:
        """The dealer's, the player's, and any board."""
        return [self.dealer, self.player, *([self.board] if self.board else [])]

    @property
    def printed(self) -> tuple[QRectF, QRectF]:
        """The room for the rules, and for the result: left and right of the wagers, or where
        there is a board, left of the dealer's cards and right of the player's."""
        card, cards = self.player.card, self.player.cards
        if self.board:
            gap, his = _BESIDE_CARDS * card, self.dealer.cards
            width = cards.left() - self.player.box.left() + self.player.air - 1.5 * gap
            rules = QRectF(his.left() - gap - width, his.top(), width, 0.48 * card)
            return rules, QRectF(cards.right() + gap, cards.top() + gap / 2, width, 0.6 * card)
        middle = cards.center() + QPointF(*_CIRCLES.middle) * card
        half = self.player.box.width() / 2 + self.player.air
        left = QRectF(0, middle.y() - 0.24 * card, half - _BESIDE_WAGERS * card, 0.48 * card)
        left.moveLeft(middle.x() - half)
        right = left.translated(half + _BESIDE_WAGERS * card, 0)
        return left, right.adjusted(0.06 * card, 0, 0, 0)


def lay_out_scene(scene: Scene, room: QRectF) -> SceneLayout:
    seats = _other_seats(scene)
    if scene.board:
        rows = [[_dealer(scene, [])], [_board(scene, seats)], [_player(scene, [])]]
        dealer, board, player = lay_out(rows, room).zones
        others = [_beside(board, x, number, _BOARD_SEAT_DROPS) for number, x in enumerate(seats)]
        return SceneLayout(dealer, player, others, board)
    rows = [[_dealer(scene, seats[_SEATS_BY_PLAYER:])], [_player(scene, seats)]]
    dealer, player = lay_out(rows, room).zones
    others = [
        _beside(player if number < _SEATS_BY_PLAYER else dealer, seat, number, _SEAT_DROPS)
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
        table.write(second, _second_rule(scene.game), 0.14 * card, _PRINT, False, RIGHT)
    first, second = lines(result)
    if not scene.result[1]:
        first.moveCenter(result.center())
    table.write(first, scene.result[0], 0.198 * card, WHITE, True, LEFT)
    if layout.board:
        table.write_wrapped(second, scene.result[1], 0.151 * card, WHITE)
    else:
        table.write(second, scene.result[1], 0.151 * card, WHITE, False, LEFT)


def meaning_at(scene: Scene, layout: SceneLayout, point: QPointF) -> str:
    """What the words printed at that point mean; or nothing, if there are none."""
    game, dealer = scene.game, layout.dealer
    if scene.shows_rules and layout.printed[0].contains(point):
        if game.bonus.stake:
            return (
                f"If he has less than {qualifier_name(game)}, the Ante pushes, win or lose. "
                f"When you win, the {game.bonus.name} pays: {bonus_text(game)}. On less, it pushes."
            )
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
    captions = [_hand_name(scene.dealer_hand, scene.winner == "dealer")]
    captions += _runs(_place_names(scene), scene.exposed, Beside.ABOVE)
    side = _side_margin(len(slots), seats)
    below = Length(_UNDER_DEALER if scene.board else 0)
    return Zone(slots, captions, Margins(side, Length(_CAPTIONS), side, below), _PITCH)


def _board(scene: Scene, seats: list[Zone]) -> Zone:
    game, slots = scene.game, [Slot(face, scene.mark(face)) for face in scene.board]
    flop = game.turned(Holder.BOARD, 1)
    names = ["FLOP"] * flop + ["TURN AND RIVER"] * (len(slots) - flop)
    exposed = range(0) if scene.flashed is None else range(scene.flashed, scene.flashed + 1)
    for place in exposed:
        names = [*names[:flop], "TURN", "RIVER"] if place >= flop else names
        names[place] = "EXPOSED"
        if slots[place].face:
            slots[place] = slots[place]._replace(mark=slots[place].mark | Mark.EXPOSED)
    side = _side_margin(len(slots), seats)
    margins = Margins(side, right=side, below=Length(_UNDER_BOARD))
    return Zone(slots, _runs(names, exposed, Beside.BELOW), margins, _PITCH)


def _runs(names: list[str], exposed: range, side: Beside) -> list[Caption]:
    """A caption for each run of places that have one name."""
    captions, end = [], 0
    for words, places in groupby(names):
        run = range(end, end := end + len(list(places)))
        ink = GOLD if run.start in exposed else _PRINT
        captions.append(Caption(words, side, Length(0.2), ink, gap=Length(0.075), run=run))
    return captions


def _player(scene: Scene, seats: list[Zone]) -> Zone:
    side = _side_margin(len(scene.player), seats)
    return Zone(
        [Slot(face, scene.mark(face)) for face in scene.player],
        [_hand_name(scene.player_hand, scene.winner == "player")],
        Margins(side, Length(0 if scene.board else _BETWEEN_HANDS), side, Length(_UNDER_PLAYER)),
        _PITCH,
        wagers=_wagers(scene),
        circles=_CIRCLES_BESIDE if scene.board else _CIRCLES,
    )


def _wagers(scene: Scene) -> list[Wager]:
    game = scene.game

    def wager(name: str, antes: int) -> Wager:
        if not antes:
            return Wager(0, name.upper())
        return Wager(antes, money(antes * scene.ante), name if scene.board else "")

    has_ante = bool(scene.ante)
    wagers = [wager("Ante", has_ante)]
    if game.bonus.stake:
        wagers.append(wager(game.bonus.name, game.bonus.stake if has_ante else 0))
    has_folded = scene.stake == 0 and has_ante
    return [*wagers, wager("Fold" if has_folded else game.play_wager, scene.stake or 0)]


def _other_seats(scene: Scene) -> list[Zone]:
    slots = [Slot(face, scene.mark(face) & Mark.MATTERS) for face in map(read_of, scene.others)]
    title = Caption("", Beside.ABOVE, Length(0.3, 7), WHITE, gap=Length(0.08))
    each = len(scene.player)
    return [
        Zone(slots[first : first + each], [title._replace(text=f"SEAT {seat}")], pitch=_SEAT_PITCH)
        for seat, first in enumerate(range(0, len(slots), each), 2)
    ]


def _side_margin(cards: int, seats: list[Zone]) -> Length:
    """What makes up the table's least width; or more, for the other seats beside these cards."""
    for_seats = _SEAT_GAP + _SEAT_SCALE * seats[0].span + 0.1 if seats else 0
    return Length(max((_LEAST_WIDTH - span_of(cards, _PITCH)) / 2, for_seats))


def _beside(neighbor: Placed, seat: Zone, number: int, drops: tuple[float, ...]) -> Placed:
    """Other seats go in pairs, left and right."""
    card, cards = neighbor.card, neighbor.cards
    top = cards.top() + drops[number // 2] * card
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


def _second_rule(game: Game) -> str:
    return "or the Ante pushes" if game.bonus.stake else f"Bonus: {bonus_text(game)}"
