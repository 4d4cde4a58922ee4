"""What the page shows before there is a case: one telling hand, and the way to a report."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from fcpengine import parse_cards
from fcpengine.reads import Read, ReadKind
from fcptrainer.kit import theme
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.shapes import LEFT, rounded
from fcptrainer.kit.widgets.labels import label, paragraph
from fcptrainer.kit.widgets.layout import SPRING, Panel, column, row
from fcptrainer.table.cards import ASPECT, CORNER, draw_card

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
    held: str
    against: str


_WITH_UP_CARD = _Example(
    "7d ?? ?? ?? As Ah", (4, 5), "Kc Kd 9s 6h 3c", "a pair of kings", "two aces"
)
_WITHOUT = _Example("?? ?? As", (2,), "Kc 9d 4h", "king high", "an ace")


class _Felt(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.setAccessibleName(
            "A playable hand, folded just when the dealer’s hidden cards beat it"
        )
        self.setMinimumHeight(160)
        context.game_changed.connect(self.update)

    def paintEvent(self, event: QPaintEvent) -> None:
        example = _WITH_UP_CARD if self._context.game.up_cards else _WITHOUT
        hands = [
            (f"The player folds {example.held}…", example.player, ()),
            (
                f"…just when the dealer has {example.against} face down.",
                example.dealer,
                example.seen,
            ),
        ]
        area, gap, words_width = QRectF(self.rect()), theme.px(theme.MARGIN), theme.px(_WORDS)
        span = len(example.dealer.split()) * _PITCH  # in card widths
        card = min(
            (area.width() - words_width - 3 * gap) / span,
            (area.height() - 3 * gap) / 2 / ASPECT,
            theme.px(_WIDEST_CARD),
        )
        left = (area.width() - words_width - gap - card * span) / 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillPath(rounded(area, 10), theme.current().colour("felt").darker(115))
            for line, (words, faces, seen) in enumerate(hands):
                top = area.center().y() + (gap / 2 if line else -gap / 2 - card * ASPECT)
                painter.setPen(QColor("white"))
                painter.setFont(theme.lettering(17, bold=True))
                beside = QRectF(left, top, words_width, card * ASPECT)
                painter.drawText(beside, LEFT | Qt.TextFlag.TextWordWrap, words)
                box = QRectF(beside.right() + gap, top, card, card * ASPECT)
                for place, face in enumerate(faces.split()):
                    at = box.translated(place * card * _PITCH, 0)
                    self._draw_card(painter, at, face, place in seen)

    def _draw_card(self, painter: QPainter, box: QRectF, face: str, is_ringed: bool) -> None:
        read = None if face == _HIDDEN else Read(ReadKind.CARD, parse_cards(face)[0])
        draw_card(painter, box, read, self._context.settings.four_colour)
        if is_ringed:
            ring = QPen(theme.current().colour("accent_fill"), theme.px(4))
            painter.strokePath(rounded(box, box.width() * CORNER), ring)


class Welcome(QWidget):
    def __init__(self, context: Context, *buttons: QWidget) -> None:
        super().__init__()
        title = label("Is anyone at this table seeing the dealer’s cards?", "title")
        why = paragraph(
            "One hand like this proves nothing. A review weighs every hand, and says whether the "
            "play follows cards that should have been hidden.",
            "body",
        )
        top = Panel(title, (_Felt(context), 1), why, row(*buttons, SPRING), gap=theme.GAP)
        steps = (
            (Panel(label(step, "heading"), paragraph(text, "body"), SPRING), 1)
            for step, text in _STEPS.items()
        )
        self.setLayout(column((top, 1), row(*steps, gap=theme.GAP), gap=theme.GAP))
