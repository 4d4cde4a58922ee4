"""What the page shows before there is a case: one telling hand, and the way to a report."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from fcpengine.reads import parse_reads
from fcptrainer.kit import theme
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.shapes import LEFT
from fcptrainer.kit.widgets.labels import label, paragraph
from fcptrainer.kit.widgets.layout import SPRING, Panel, column, row
from fcptrainer.table.felt import draw_cloth
from fcptrainer.table.layout import lay_out
from fcptrainer.table.painter import TablePainter
from fcptrainer.table.zones import (
    Beside,
    Caption,
    Length,
    Margins,
    Slot,
    Zone,
    line_for,
    ringed_slots,
)

_STEPS = {
    "1. Chart the rounds": "Type them from the video, or open a CSV, Excel or ODS run-down.",
    "2. Read the finding": "Each player and dealer gets one. The money is checked too.",
    "3. Print the report": "Page one tells a manager what was found, and what to do next.",
}
_PITCH, _WORDS, _WIDEST_CARD = 1.08, 220, 128
_HIDDEN = "??"


class _Example(NamedTuple):
    dealer: str
    seen: tuple[int, ...]  # places among the dealer's cards
    player: str
    does: str
    against: str


_WITH_UP_CARD = _Example(
    "7d ?? ?? ?? As Ah", (4, 5), "Kc Kd 9s 6h 3c", "folds a pair of kings", "two aces"
)
_WITHOUT = _Example("?? ?? As", (2,), "Kc 9d 4h", "folds king high", "an ace")
_WITH_BOARD = _Example("?? As", (1,), "Kc Qd", "only checks king-queen", "an ace")


class _Felt(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.setAccessibleName(
            "A good hand, not played just when the dealer’s hidden cards beat it"
        )
        self.setMinimumHeight(160)
        context.game_changed.connect(self.update)

    def paintEvent(self, event: QPaintEvent) -> None:
        game = self._context.game
        example = _WITH_UP_CARD if game.up_cards else _WITH_BOARD if game.board_cards else _WITHOUT
        player, dealer = _slots(example.player, ()), _slots(example.dealer, example.seen)
        beaten = f"…just when the dealer has {example.against} face down."
        rows = [
            [_zone(f"The player {example.does}…", player, len(dealer))],
            [_zone(beaten, dealer, len(dealer))],
        ]
        area, edge = QRectF(self.rect()), theme.px(theme.MARGIN)
        room = area.adjusted(edge, edge / 2, -edge, -edge / 2)
        with QPainter(self) as painter:
            draw_cloth(painter, area)
            table = TablePainter(painter, self._context.settings.four_colour)
            table.draw(lay_out(rows, room, theme.px(_WIDEST_CARD)).zones)


def _slots(cards: str, ringed: tuple[int, ...]) -> list[Slot]:
    faces = (None if card == _HIDDEN else parse_reads(card)[0] for card in cards.split())
    return ringed_slots(faces, ringed)


def _zone(words: str, slots: list[Slot], longest: int) -> Zone:
    """Its right margin makes it as wide as the `longest` hand, so that both start together."""
    gap, line = theme.px(theme.MARGIN), line_for(theme.px(17))
    caption = Caption(words, Beside.LEFT, line, gap=Length(pixels=gap), align=LEFT, wraps=True)
    left, air = Length(pixels=theme.px(_WORDS) + gap), Length(pixels=gap / 2)
    right = Length((longest - len(slots) + 1) * _PITCH - 1)
    return Zone(slots, [caption], Margins(left, air, right, air), _PITCH)


class Welcome(QWidget):
    def __init__(self, context: Context, *buttons: QWidget) -> None:
        super().__init__()
        title = label("Is anyone at this table seeing the dealer’s cards?", "title")
        why = paragraph(
            "One hand like this proves nothing. A review weighs them all.",
            "body",
        )
        top = Panel(title, (_Felt(context), 1), why, row(*buttons, SPRING), gap=theme.GAP)
        steps = (
            (Panel(label(step, "heading"), paragraph(text, "body"), SPRING), 1)
            for step, text in _STEPS.items()
        )
        self.setLayout(column((top, 1), row(*steps, gap=theme.GAP), gap=theme.GAP))
