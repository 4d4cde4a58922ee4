"""A table of several seats, as the overhead camera shows it."""

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen

from fcpengine.cards import Card, Cards
from fcpengine.reads import read_of
from fcptrainer.common.game_words import cards_text
from fcptrainer.common.grammar import counted
from fcptrainer.common.numbers import money
from fcptrainer.kit import theme
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.shapes import CENTRE, circle, font, rounded
from fcptrainer.kit.theme import px
from fcptrainer.staff.watching.replay import Frame, Replay
from fcptrainer.staff.watching.tape import arranged
from fcptrainer.table.cards import ASPECT, CORNER, draw_card, draw_small_card
from fcptrainer.table.chips import draw_stack
from fcptrainer.table.felt import RAIL, Felt
from fcptrainer.table.seating import CHIP, PITCH, Place, Seating, seating

_WIDEST_CARD, _LEAST_WITH_PIPS, _LEAST_TEXT = 84, 56, 11
_LARGEST_TEXT = 19
_ARRANGING_MS = 450
_INK, _SOFT_INK, _OUTLINE = QColor("#ffffff"), QColor("#c5e2d3"), QColor(255, 255, 255, 70)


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

        One hand may be `ringed`: 0 is the dealer's, and 1 the first seat's.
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
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.replay is not None:
                card, (dealer, *seats) = self._places(self.replay)
                self._draw_dealer(painter, self.replay, dealer, card)
                for seat, place in enumerate(seats):
                    self._draw_seat(painter, self.replay, seat, place, card)
                if self._ringed is not None:
                    air = min(card / 16, 3)
                    ring = (dealer, *seats)[self._ringed].cards.adjusted(-air, -air, air, air)
                    pen = QPen(theme.DARK.colour("accent_fill"), 2.5)
                    painter.strokePath(rounded(ring, card * CORNER + air), pen)

    def _places(self, replay: Replay) -> Seating:
        room = QRectF(self.rect()).adjusted(2 * RAIL, 2 * RAIL, -2 * RAIL, -2 * RAIL)
        tape = replay.tape
        return seating(room, tape.game, len(tape.antes), px(_WIDEST_CARD), self.keeps_a_still)

    def _draw_dealer(self, painter: QPainter, replay: Replay, place: Place, card: float) -> None:
        game, (cards, _, name, _), frame = replay.tape.game, replay.round, replay.frame
        is_new = replay.number > 1 and replay.tape.rounds[replay.number - 2].dealer != name
        _write(painter, place.name, f"{name} takes over" if is_new else name, lit=is_new)
        order = arranged(game, cards) if frame is Frame.SETTLED else cards
        is_moving = self._arranging.state() == QVariantAnimation.State.Running
        moved = self._arranging.currentValue() if is_moving else 1
        for dealt, each in enumerate(cards):
            at = dealt + (order.index(each) - dealt) * moved
            shows = frame >= Frame.TURNED or dealt < game.up_cards
            self._draw_card(painter, _slot(place, at, card), each if shows else None)
        if self.keeps_a_still and frame is Frame.SETTLED:
            self._draw_still(painter, cards, place, card)

    def _draw_still(self, painter: QPainter, cards: Cards, beside: Place, card: float) -> None:
        left = beside.cards.right() + card / 2
        small = min(0.7 * card, (self.width() - 3 * RAIL - left) / (len(cards) * PITCH))
        box = QRectF(left, 0, small * len(cards) * PITCH, small * ASPECT)
        box.moveBottom(beside.cards.bottom())
        caption = QRectF(left, box.top() - beside.name.height(), box.width(), beside.name.height())
        _write(painter, caption, "As dealt", soft=True)
        for at, each in enumerate(cards):
            self._draw_card(painter, _slot(beside._replace(cards=box), at, small), each)

    def _draw_seat(
        self, painter: QPainter, replay: Replay, seat: int, place: Place, card: float
    ) -> None:
        tape, frame, (cards, stake, *_) = replay.tape, replay.frame, replay.round.seats[seat]
        is_settled, is_in = frame is Frame.SETTLED, frame is Frame.DEALT or stake > 0
        net, ante = tape.net(replay.round, seat), tape.antes[seat]
        paid = f":  {money(net, True) if net else 'push'}" * (is_settled and is_in)
        marks = replay.marked(seat, replay.round.dealer)
        is_marked, in_name = replay.number in marks, bool(marks) and not place.has_room_below
        flags = f"   ⚑ {len(marks)}" * in_name
        _write(painter, place.name, tape.seats[seat] + paid + flags, lit=in_name and is_marked)
        if not is_in or (is_settled and not cards):
            painter.strokePath(rounded(place.cards, card * CORNER), QPen(_OUTLINE, 1))
            words = place.cards.center() - place.name.center()
            _write(
                painter, place.name.translated(words), "Mucked" if stake else "Folded", soft=True
            )
        else:
            faces = arranged(tape.game, cards) if is_settled else (None,) * tape.game.player_cards
            for at, each in enumerate(faces):
                self._draw_card(painter, _slot(place, at, card), each)
        bets = (1, ante * is_in), (stake, stake * ante * (frame is not Frame.DEALT))
        for side, (chips, amount) in zip((-1, 1), bets, strict=True):
            spot, radius = place.chips + QPointF(side * 1.15 * CHIP * card, 0), CHIP * card
            painter.strokePath(circle(spot.x(), spot.y(), radius), QPen(_OUTLINE, 1))
            if amount:
                draw_stack(painter, spot, radius, chips, str(amount))
        if marks and place.has_room_below:
            under = place.name.translated(0, place.name.height() + place.cards.height())
            _write(painter, under, _marks_text(replay, marks), lit=is_marked, soft=True)

    def _draw_card(self, painter: QPainter, rect: QRectF, card: Card | None) -> None:
        four_colour = self._context.settings.four_colour
        if card is not None and rect.width() < _LEAST_WITH_PIPS:
            draw_small_card(painter, rect, card, four_colour)
        else:
            draw_card(painter, rect, None if card is None else read_of(card), four_colour)


def _slot(place: Place, at: float, card: float) -> QRectF:
    left = place.cards.left() + card * (at * PITCH + (PITCH - 1) / 2)
    return QRectF(left, place.cards.top(), card, card * ASPECT)


def _write(
    painter: QPainter, box: QRectF, text: str, lit: bool = False, soft: bool = False
) -> None:
    size = min(max(0.66 * box.height(), _LEAST_TEXT), px(_LARGEST_TEXT), 0.85 * box.height())
    painter.setFont(font(size, bold=lit or not soft))
    painter.setPen(theme.DARK.colour("accent_fill") if lit else _SOFT_INK if soft else _INK)
    painter.drawText(box.adjusted(0, -4, 0, 4), CENTRE, text)


def _marks_text(replay: Replay, marks: set[int]) -> str:
    return f"{'⚑ ' * (replay.number in marks)}{counted(len(marks), 'mark')} under this dealer"


def _spoken(replay: Replay) -> str:
    tape, (cards, seats, dealer, _), frame = replay.tape, replay.round, replay.frame
    shown = {Frame.TURNED: cards, Frame.SETTLED: arranged(tape.game, cards)}
    said = [f"{dealer}: {cards_text(shown.get(frame, cards[: tape.game.up_cards]))}"]
    for name, ante, (held, stake, *_) in zip(tape.seats, tape.antes, seats, strict=True):
        acted = f", {f'adds {stake * ante}' if stake else 'folds'}" * (frame >= Frame.ACTED)
        shows = f", {cards_text(held) or 'mucked'}" * (frame is Frame.SETTLED and stake > 0)
        said.append(f"{name}: ante {ante}{acted}{shows}")
    return ". ".join(said)
