"""A table of several seats, as the overhead camera shows it."""

import math
from dataclasses import replace

from PySide6.QtCore import QEasingCurve, QRectF, QVariantAnimation
from PySide6.QtGui import QPainter, QPaintEvent, QPen

from fcpengine.cards import Cards
from fcpengine.games import Game
from fcpengine.reads import read_of
from fcptrainer.common.game_words import cards_text
from fcptrainer.common.grammar import counted
from fcptrainer.common.numbers import money
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.shapes import rounded
from fcptrainer.kit.theme import px
from fcptrainer.staff.watching.replay import Frame, Replay
from fcptrainer.staff.watching.tape import arranged
from fcptrainer.table.cards import ASPECT, CORNER
from fcptrainer.table.felt import RAIL, Felt
from fcptrainer.table.layout import Layout, Placed, lay_out
from fcptrainer.table.painter import TablePainter
from fcptrainer.table.zones import (
    GOLD,
    SOFT,
    WHITE,
    Beside,
    Caption,
    Circles,
    Length,
    Margins,
    Slot,
    Wager,
    Zone,
    slots_of,
    span_of,
)

_WIDEST_CARD = 84  # pixels
_ARRANGING_MS = 450
_Plan = list[dict[int, Zone]]  # rows of zones, each under its place in what `seating` returns
# In card widths.
_PITCH, _LINE, _BESIDE, _STILL = 1.07, 0.46, 0.26, 0.7
_RING_ROOM = Length(0.08)  # between the dealer's cards, or the board, and their name
_CHIP, _CHIPS_HIGH, _CHIP_WIDE = 0.4, 1.2, 1.0
_CHIPS_ABOVE = Circles((0, -ASPECT / 2 - _LINE - 1.3 * _CHIP), _CHIP, _CHIP)


def seating(room: QRectF, game: Game, seats: int, wide_top: bool) -> list[Placed]:
    """The dealer's zone, each seat's and then any board's, face down, whichever way gives the
    largest cards.

    Seat 1 is at the dealer's left hand, which is the right of the picture.
    `wide_top` keeps room beside the dealer's cards.
    """

    def zone(cards: int, *margins: float, circles: Circles = _CHIPS_ABOVE) -> Zone:
        around = Margins(*map(Length, margins))
        return Zone([Slot()] * cards, margins=around, pitch=_PITCH, circles=circles)

    def spread(plan: _Plan) -> Layout:
        rows = [list(row.values()) for row in plan if row]
        card, zones = lay_out(rows, room, px(_WIDEST_CARD), math.inf, math.inf)
        places = [place for row in plan for place in row]
        return Layout(card, [zones[places.index(place)] for place in sorted(places)])

    held, chips = game.player_cards, _CHIP_WIDE * (2 + game.bonus.stake)
    side = max(_BESIDE, (chips + _BESIDE - span_of(held, _PITCH)) / 2)
    abreast = zone(held, side, _LINE + _CHIPS_HIGH, side, _LINE)
    sitting: list[tuple[_Plan, float]] = [([dict.fromkeys(range(seats, 0, -1), abreast)], 0)]
    if seats == 3:  # a horseshoe: the middle seat sits lower, with its chips between the other two
        inner = side + chips / 2
        left = zone(held, side, _LINE + _CHIPS_HIGH, inner)
        right = zone(held, inner, _LINE + _CHIPS_HIGH, side)
        sitting.append(([{3: left, 1: right}, {2: zone(held, side, _LINE, side, _LINE)}], 0))
    if not wide_top:  # one under another, with their chips beside them
        beside = Circles(((held * _PITCH + chips) / 2, 0), _CHIP, _CHIP)
        seat = zone(held, 0.135, _LINE, 0.135 + chips, 0.1, circles=beside)
        sitting.append(([{place + 1: seat} for place in range(seats)], 0.2))

    def tops(below: float) -> list[_Plan]:
        dealer = zone(game.dealer_cards, 0.04, _LINE, 0.04, below)
        if not game.board_cards:
            return [[{0: dealer}]]
        board = zone(game.board_cards, 0.04, _LINE, 0.04, below)
        still = (0.5 + _STILL * dealer.span) if wide_top else 0.04
        apart = zone(game.dealer_cards, 0.5, _LINE, still, below)
        return [[{0: dealer}, {seats + 1: board}], [{seats + 1: board, 0: apart}]]

    layouts = (spread(top + rest) for rest, below in sitting for top in tops(below))
    return max(layouts, key=lambda layout: layout.card).zones


class CameraView(Felt):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.replay: Replay | None = None
        self._ringed: int | None = None
        self.keeps_a_still = False  # of the dealer's cards as dealt, once he has arranged them
        self.setAccessibleName("The table, from above")
        self.setMinimumSize(300, 230)
        self._arranging = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._arranging.setDuration(_ARRANGING_MS)
        self._arranging.setEasingCurve(QEasingCurve.Type.InOutQuad)
        self._arranging.valueChanged.connect(self.update)

    def show_replay(self, replay: Replay, moving: bool = False, ringed: int | None = None) -> None:
        """As it now stands. If it is `moving` on, the dealer is seen to arrange his cards.

        One hand may be `ringed`: 0 is the dealer's, 1 the first seat's, and the last any board.
        """
        self.replay, self._ringed = replay, ringed
        self._arranging.stop()
        if moving and replay.frame is Frame.SETTLED and self._context.settings.animate:
            self._arranging.start()
        self.setAccessibleDescription(_spoken(replay))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self.felt_picture())
            if (replay := self.replay) is None:
                return
            room = QRectF(self.rect()).adjusted(2 * RAIL, 2 * RAIL, -2 * RAIL, -2 * RAIL)
            seats = len(replay.tape.antes)
            dealer, *rest = seating(room, replay.tape.game, seats, self.keeps_a_still)
            zones = [dealer._replace(zone=self._dealer(replay, dealer.zone))]
            zones += (x._replace(zone=_seat(replay, n, x.zone)) for n, x in enumerate(rest[:seats]))
            zones += (x._replace(zone=_board(replay, x.zone)) for x in rest[seats:])
            if self.keeps_a_still and replay.frame is Frame.SETTLED:
                zones.append(_still(replay.round.cards, dealer, room.right() - RAIL))
            TablePainter(painter, self._context.settings.four_colour).draw(zones)
            if self._ringed is not None:
                air = min(dealer.card / 10, 6)
                ring = zones[self._ringed].cards.adjusted(-air, -air / 2, air, air / 2)
                painter.strokePath(rounded(ring, dealer.card * CORNER + air / 2), QPen(GOLD, 2.5))

    def _dealer(self, replay: Replay, face_down: Zone) -> Zone:
        game, (cards, _, name, board), frame = replay.tape.game, replay.round, replay.frame
        order = arranged(game, cards, board) if frame is Frame.SETTLED else cards
        is_moving = self._arranging.state() == QVariantAnimation.State.Running
        moved = self._arranging.currentValue() if is_moving else 1
        slots = [
            Slot(
                read_of(card) if frame >= Frame.TURNED or dealt < game.up_cards else None,
                shift=((order.index(card) - dealt) * moved * _PITCH, 0),
            )
            for dealt, card in enumerate(cards)
        ]
        caption = Caption(name, Beside.ABOVE, Length(_LINE), gap=_RING_ROOM)
        if replay.number > 1 and replay.tape.rounds[replay.number - 2].dealer != name:
            caption = Caption(
                f"{name} takes over", Beside.ABOVE, Length(_LINE), GOLD, gap=_RING_ROOM
            )
        return replace(face_down, slots=slots, captions=[caption])


def _board(replay: Replay, face_down: Zone) -> Zone:
    street = replay.tape.game.streets[replay.still.street]
    words = street.title if replay.frame <= Frame.ACTED else "Board"
    slots = slots_of(map(read_of, replay.turned), len(face_down.slots), Slot())
    caption = Caption(words, Beside.ABOVE, Length(_LINE), gap=_RING_ROOM)
    return replace(face_down, slots=slots, captions=[caption])


def _still(cards: Cards, dealer: Placed, right: float) -> Placed:
    """The dealer's cards as they were dealt, smaller, between his own and `right`."""
    line = Length(pixels=_LINE * dealer.card)
    caption = Caption("As dealt", Beside.ABOVE, line, SOFT, bold=False)
    zone = Zone([Slot(read_of(card)) for card in cards], [caption], pitch=_PITCH)
    left = dealer.cards.right() + dealer.card / 2
    card = min(_STILL * dealer.card, (right - left) / zone.span)
    room = QRectF(left, dealer.cards.bottom() - card * ASPECT, card * zone.span, card * ASPECT)
    return lay_out([[zone]], room).zones[0]


def _seat(replay: Replay, seat: int, face_down: Zone) -> Zone:
    tape, cards, stake = replay.tape, replay.round.seats[seat].cards, replay.stake(seat)
    ante, is_settled = tape.antes[seat], replay.frame is Frame.SETTLED
    has_folded, name = stake == 0, tape.seats[seat]
    if is_settled and not has_folded:
        net = tape.net(replay.round, seat)
        name += f":  {money(net, True) if net else 'push'}"
    elif stake is None and replay.frame is Frame.ACTED:
        name += " checks"
    captions = _seat_captions(replay, seat, name, has_room_below=face_down.circles is _CHIPS_ABOVE)
    wagers = [Wager(0) if has_folded else Wager(1, str(ante))] * (1 + tape.game.bonus.stake)
    wagers.append(Wager(stake, str(stake * ante)) if stake else Wager(0))
    zone = replace(face_down, captions=captions, wagers=wagers)
    if has_folded or (is_settled and not cards):
        gone = Caption(
            "Folded" if has_folded else "Mucked", Beside.OVER, Length(_LINE), SOFT, False
        )
        return replace(zone, captions=[*captions, gone], is_cleared=True)
    if is_settled:
        laid = arranged(tape.game, cards, replay.round.board)
        return replace(zone, slots=[Slot(read_of(card)) for card in laid])
    return zone


def _seat_captions(replay: Replay, seat: int, name: str, has_room_below: bool) -> list[Caption]:
    """Its name, and the trainee's marks: under the cards, or else after the name."""
    marks, line = replay.marked(seat, replay.round.dealer), Length(_LINE)
    if not marks:
        return [Caption(name, Beside.ABOVE, line)]
    is_marked = replay.number in marks
    if not has_room_below:
        return [
            Caption(f"{name}   ⚑ {len(marks)}", Beside.ABOVE, line, GOLD if is_marked else WHITE)
        ]
    said = f"{counted(len(marks), 'mark')} under this dealer"
    if is_marked:
        below = Caption(f"⚑ {said}", Beside.BELOW, line, GOLD)
    else:
        below = Caption(said, Beside.BELOW, line, SOFT, bold=False)
    return [Caption(name, Beside.ABOVE, line), below]


def _spoken(replay: Replay) -> str:
    tape, (cards, seats, dealer, board), frame = replay.tape, replay.round, replay.frame
    shown = {Frame.TURNED: cards, Frame.SETTLED: arranged(tape.game, cards, board)}
    said = [f"{dealer}: {cards_text(shown.get(frame, cards[: tape.game.up_cards]))}"]
    if replay.turned:
        said.append(f"Board: {cards_text(replay.turned)}")
    for place, (name, ante) in enumerate(zip(tape.seats, tape.antes, strict=True)):
        parts, held, stake = [f"{name}: ante {ante}"], seats[place].cards, replay.stake(place)
        if frame >= Frame.ACTED:
            parts.append(
                "checks" if stake is None else f"adds {stake * ante}" if stake else "folds"
            )
        if frame is Frame.SETTLED and stake:
            parts.append(cards_text(held) or "mucked")
        said.append(", ".join(parts))
    return ". ".join(said)
