"""Draws a scene. Everything is placed in table units, with x = 0 down the middle."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from PySide6.QtCore import QMarginsF, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap, QPixmapCache

from fcpengine.games import Game
from fcpengine.reads import Read, read_of
from fcptrainer.common.card_words import glimpse_text
from fcptrainer.common.game_words import bonus_text, qualifier_name
from fcptrainer.common.numbers import money
from fcptrainer.kit.shapes import CENTRE, LEFT, RIGHT, circle, font, rounded
from fcptrainer.table import cards
from fcptrainer.table.chips import draw_stack
from fcptrainer.table.scene import Faces, Mark, Scene

HEIGHT = 398
_CARD_WIDTH, _PITCH = 86, 99
_DEALER_TOP, _MIDDLE, _PLAYER_TOP = 24, 207, 245
_SLIDE = QPointF(40, 18)  # a dealt card comes from this far to the right, and above
_EDGE = 6  # room round a card for its shadow and outline
_LEGIBLE = 11  # pixels: on a small table, lettering shrinks no further while it has room
_SEAT_CARD = 32
_SET_BACK = 0.07  # of its size, that a dimmed card loses at each edge
_PILL, _OVER_PILL = 21, 9
_LEAST_WIDTH, _BESIDE_WAGERS = 620, 68

_GOLD, _INK = QColor("#f0c75e"), QColor("#1d1604")
_PRINT, _WHITE = QColor(255, 255, 255, 205), QColor("#ffffff")
_RING, _SHADE, _DARK = QColor("#5fd4ff"), QColor(24, 34, 58, 52), QColor("#0b241b")


def width_of(scene: Scene) -> float:
    seats = range(len(scene.others) // len(scene.player))
    return max([_LEAST_WIDTH, *(2 * (8 - _seat(scene, seat & ~1).left()) for seat in seats)])


def _seat(scene: Scene, seat: int) -> QRectF:
    """Other seats go in pairs, left and right: two beside the player, and one beside the dealer."""
    beside, gap, top = ((scene.player, 6, 334), (scene.player, 6, 256), (scene.dealer, 4, 99))[
        seat // 2
    ]
    inner, width = len(beside) * _PITCH / 2 + gap, len(scene.player) * (_SEAT_CARD + 1)
    return QRectF(inner if seat % 2 else -inner - width, top, width, _SEAT_CARD * 1.4)


def moving_rows(scene: Scene, before: Scene | None) -> Iterator[QRectF]:
    """All that a frame of a movement has to paint again."""
    for side, top in (("dealer", _DEALER_TOP), ("player", _PLAYER_TOP)):
        faces = getattr(scene, side)
        if before is None or getattr(before, side) != faces:
            row = _slot(0, len(faces), top) | _slot(len(faces) - 1, len(faces), top)
            yield row.adjusted(-_EDGE, -_SLIDE.y() - 1, _SLIDE.x() + _EDGE, _EDGE)


def exposed_places(scene: Scene) -> list[QRectF]:
    exposed = range(scene.game.up_cards, scene.known)
    return [_slot(index, len(scene.dealer), _DEALER_TOP) for index in exposed]


@dataclass
class ScenePainter:
    painter: QPainter
    scene: Scene
    before: Scene | None  # what the cards are turning over from; None while they are being dealt
    progress: float  # of that movement, from 0 to 1
    four_colour: bool
    lifted: bool = False  # the exposed cards are off the felt, for another to draw

    def paint(self) -> None:
        scene, before = self.scene, self.before
        self._captions()
        self._wagers()
        exposed = range(scene.game.up_cards, scene.known)
        self._row(scene.dealer, before.dealer if before else None, _DEALER_TOP, exposed)
        self._row(scene.player, before.player if before else None, _PLAYER_TOP, range(0))
        self._other_seats()
        self._name(scene.dealer_hand, _DEALER_TOP, scene.winner == "dealer")
        self._name(scene.player_hand, _PLAYER_TOP, scene.winner == "player")

    def _text(
        self,
        box: QRectF,
        text: str,
        size: float,
        colour: QColor = _PRINT,
        align: Qt.AlignmentFlag = CENTRE,
        bold: bool = False,
    ) -> None:
        size = min(self._legible(size), box.height())
        self.painter.setFont(font(size, bold))
        if (width := self.painter.fontMetrics().horizontalAdvance(text)) > box.width():
            self.painter.setFont(font(int(size * box.width() / width), bold))
        self.painter.setPen(colour)
        self.painter.drawText(box, align | Qt.TextFlag.TextDontClip, text)

    def _legible(self, size: float) -> float:
        return max(size, _LEGIBLE / self.painter.transform().m11())

    def _captions(self) -> None:
        count, end = len(self.scene.dealer), 0
        for words, places in groupby(_captions_of(self.scene)):
            first, end = end, end + len(list(places))
            colour = _GOLD if self.scene.game.up_cards <= first < self.scene.known else _PRINT
            left, right = _slot(first, count, 0).left(), _slot(end - 1, count, 0).right()
            self._text(QRectF(left - 4, 1, right - left + 8, 16), words, 11, colour, bold=True)
            clear = self.painter.fontMetrics().horizontalAdvance(words) / 2 + 8
            if end - first > 1:
                self.painter.setPen(QPen(colour, 0.6))
                middle = (left + right) / 2
                self.painter.drawLine(QPointF(left + 4, 9), QPointF(middle - clear, 9))
                self.painter.drawLine(QPointF(middle + clear, 9), QPointF(right - 4, 9))

    def _wagers(self) -> None:
        scene = self.scene
        for x, name, chips in (
            (-33, "ANTE", 1),
            (33, scene.game.play_wager.upper(), scene.stake or 0),
        ):
            self.painter.strokePath(circle(x, _MIDDLE, 26), QPen(_PRINT, 1.2))
            if chips:
                amount = money(chips * scene.ante)
                draw_stack(self.painter, QPointF(x, _MIDDLE + chips - 2), 20, chips, amount)
            else:
                name = "FOLD" if scene.stake == 0 else name
                self._text(QRectF(x - 22, _MIDDLE - 10, 44, 20), name, 11, bold=True)
        printed = _printed(scene.game) if scene.shows_rules else ("", "")
        room = width_of(scene) / 2 - _BESIDE_WAGERS - 2
        left, right = (
            QRectF(-_BESIDE_WAGERS - room, 0, room, 18),
            QRectF(_BESIDE_WAGERS + 6, 0, room - 6, 22),
        )
        self._text(left.translated(0, _MIDDLE - 19), printed[0], 11, align=RIGHT, bold=True)
        self._text(left.translated(0, _MIDDLE), printed[1], 12, align=RIGHT)
        self._text(right.translated(0, _MIDDLE - 21), scene.result[0], 17, _WHITE, LEFT, True)
        self._text(right.translated(0, _MIDDLE - 1), scene.result[1], 13, _WHITE, LEFT)

    def _row(self, faces: Faces, before: Faces | None, top: float, exposed: range) -> None:
        for index, face in enumerate(faces):
            if self.lifted and index in exposed:
                continue
            place, shown = _slot(index, len(faces), top), face
            step = min(1.0, max(0.0, 1.5 * self.progress - 0.1 * index))
            self.painter.save()
            if before is None:
                self.painter.setOpacity(step)
                place.translate(_SLIDE.x() * (1 - step) ** 2, -_SLIDE.y() * (1 - step) ** 2)
            elif before[index] != face:
                shown = before[index] if step < 0.5 else face
                inset = place.width() / 2 * (1 - abs(2 * step - 1))
                place.adjust(inset, 0, -inset, 0)
            glimpse = dict(enumerate(self.scene.glimpsed)).get(index) if index in exposed else None
            mark = self.scene.mark(shown, glimpse)
            self._card(place, shown, index in exposed and shown is not None, mark)
            self.painter.restore()

    def _card(self, place: QRectF, face: Read | None, exposed: bool, mark: Mark) -> None:
        # Copied pixel for pixel, the cached picture is as sharp as a fresh drawing.
        to_device = self.painter.deviceTransform()
        picture = _picture(face, exposed, mark, self.four_colour, to_device.m11())
        pixels = to_device.mapRect(place.adjusted(-_EDGE, -_EDGE, _EDGE, _EDGE))
        width = picture.width() if place.width() > _CARD_WIDTH - 0.01 else round(pixels.width())
        target = QRect(round(pixels.x()), round(pixels.y()), width, picture.height())
        self.painter.setTransform(to_device.inverted()[0], True)
        self.painter.drawPixmap(target, picture)

    def _name(self, name: str, top: float, won: bool) -> None:
        if name:
            self.painter.setFont(font(self._legible(13), bold=True))
            width = self.painter.fontMetrics().horizontalAdvance(name) + 26
            pill = QRectF(-width / 2, top + _CARD_WIDTH * cards.ASPECT + _OVER_PILL, width, _PILL)
            self.painter.fillPath(rounded(pill, _PILL / 2), _GOLD if won else _DARK)
            self._text(pill, name, 13, _INK if won else _WHITE, bold=True)

    def _other_seats(self) -> None:
        for index, card in enumerate(self.scene.others):
            seat, held = divmod(index, len(self.scene.player))
            box = _seat(self.scene, seat)
            if held == 0:
                title = QRectF(box.left(), box.top() - 20, box.width(), 16)
                self._text(title, "OTHER SEAT", 10, bold=True)
            place = QRectF(
                box.left() + held * (_SEAT_CARD + 1), box.top(), _SEAT_CARD, box.height()
            )
            cards.draw_small_card(self.painter, place, card, self.four_colour)
            _draw_mark(self.painter, place, self.scene.mark(read_of(card)) & Mark.MATTERS)


def _captions_of(scene: Scene) -> list[str]:
    """One for each of the dealer's places. A card that was glimpsed says what was seen of it."""
    up, exposed = scene.game.up_cards, range(scene.game.up_cards, scene.known)
    words = ["UP-CARD"] * min(scene.known, up) + ["EXPOSED"] * len(exposed)
    for place, read in enumerate(scene.glimpsed):
        if read and place in exposed:
            words[place] = f"SAW {glimpse_text(read).upper()}"
    rest, name = scene.dealer[scene.known :], "NOT SEEN"
    if any(rest):
        name = "WERE HIDDEN" if len(rest) > 1 else "WAS HIDDEN"
    return words + [name if exposed else "HOLE CARDS"] * len(rest)


def _printed(game: Game) -> tuple[str, str]:
    """The two lines on the felt."""
    rule = "PLAYER WINS TIES" if game.ties_win else "TIES PUSH"
    if game.qualifier:
        rule = f"DEALER NEEDS {qualifier_name(game).upper()}"
    return rule, f"Bonus: {bonus_text(game)}"


def meaning_at(scene: Scene, point: QPointF) -> str:
    """Of the words that are printed there, if any."""
    game = scene.game
    if abs(point.y() - _MIDDLE) < 24 and -302 < point.x() < -66 and scene.shows_rules:
        quads = "; quads are four" * (game.hands.size > 3)
        needs = (
            f" With less than {qualifier_name(game)}, he pays your ante." if game.qualifier else ""
        )
        return (
            "The Ante Bonus pays that many antes for these hands, win or lose, unless you fold. "
            f"Trips are three cards of one rank{quads}.{needs}"
        )
    if 0 < point.y() < _DEALER_TOP + 8 and abs(point.x()) < len(scene.dealer) * _PITCH / 2:
        up_card = "The up-card is always dealt face up. " * game.up_cards
        return f"{up_card}Hole cards are dealt face down. A careless dealer exposes some."
    return ""


def _slot(index: int, count: int, top: float) -> QRectF:
    left = (index - (count - 1) / 2) * _PITCH - _CARD_WIDTH / 2
    return QRectF(left, top, _CARD_WIDTH, _CARD_WIDTH * cards.ASPECT)


def _draw_mark(painter: QPainter, card: QRectF, mark: Mark) -> None:
    radius = card.width() * cards.CORNER
    if Mark.DIMMED in mark:
        painter.fillPath(rounded(card, radius), _SHADE)
    if Mark.PLAYS in mark:
        painter.strokePath(rounded(card.adjusted(-1, -1, 1, 1), radius + 1), QPen(_GOLD, 2.5))
    if Mark.MATTERS in mark:
        out = card.width() / 26
        ring = rounded(card.adjusted(-out, -out, out, out), radius + out)
        painter.strokePath(ring, QPen(_RING, 3))


def _picture(
    face: Read | None, exposed: bool, mark: Mark, four_colour: bool, scale: float
) -> QPixmap:
    """A card with its shadow."""
    key, picture = f"card {face} {exposed} {mark} {four_colour} {scale:.4f}", QPixmap()
    if QPixmapCache.find(key, picture):
        return picture
    card = QRectF(_EDGE, _EDGE, _CARD_WIDTH, _CARD_WIDTH * cards.ASPECT)
    size = card.adjusted(-_EDGE, -_EDGE, _EDGE, _EDGE).size() * scale
    picture, radius = QPixmap(size.toSize().expandedTo(QSize(1, 1))), _CARD_WIDTH * cards.CORNER
    picture.fill(Qt.GlobalColor.transparent)
    if Mark.DIMMED in mark:
        card -= QMarginsF(card.width(), card.height(), card.width(), card.height()) * _SET_BACK
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(scale, scale)
        painter.fillPath(rounded(card.adjusted(-1, 1, 1, 3), radius + 1), QColor(0, 0, 0, 60))
        cards.draw_card(painter, card, face, four_colour)
        if exposed:
            cards.draw_turned_corner(painter, card)
        _draw_mark(painter, card, mark)
    QPixmapCache.insert(key, picture)
    return picture
