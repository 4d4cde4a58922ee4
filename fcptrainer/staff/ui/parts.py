"""Small parts that the tabs share: numbered steps, and the bar that starts an exercise."""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QLabel, QWidget

from fcptrainer.kit import theme
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.shapes import CENTER
from fcptrainer.kit.theme import SMALL, px
from fcptrainer.kit.widgets.cramped import is_cramped, when_cramped
from fcptrainer.kit.widgets.keys import NEXT_KEYS
from fcptrainer.kit.widgets.labels import paragraph
from fcptrainer.kit.widgets.layout import SPRING, column, row
from fcptrainer.kit.widgets.runner import Runner
from fcptrainer.kit.widgets.toggles import Segments
from fcptrainer.kit.widgets.zoom import keep_height, keep_width, when_zoomed

Choice = TypeVar("Choice")
DISC, _TALLEST_STEP = 24, 112


def draw_disc(painter: QPainter, center: QPointF, number: int, lit: bool = False) -> None:
    color, radius = theme.current().color, px(DISC) / 2 - 1
    painter.setPen(QPen(color("accent_fill" if lit else "faint"), 1))
    painter.setBrush(color("accent_fill" if lit else "raised"))
    painter.drawEllipse(center, radius, radius)
    painter.setPen(color("on_accent" if lit else "text"))
    painter.setFont(theme.lettering(12, bold=True))
    box = QRectF(center.x() - radius, center.y() - radius, 2 * radius, 2 * radius)
    painter.drawText(box, CENTER, str(number))


class _Disc(QWidget):
    def __init__(self, number: int) -> None:
        super().__init__()
        self._number = number
        when_zoomed(self, lambda: self.setFixedSize(px(DISC), px(DISC)))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_disc(painter, QRectF(self.rect()).center(), self._number)


def lead_paragraph() -> QLabel:
    """What teaches. It is larger than other text, unless the window is cramped."""

    def fit(*_: bool) -> None:
        words.setFont(theme.lettering(14 if is_cramped(words) else 16))

    words = paragraph()
    when_cramped(words, fit)
    when_zoomed(words, fit)
    return words


class Instructions(QWidget):
    """Numbered steps, spread down their room."""

    def __init__(self, steps: Mapping[str, str]) -> None:
        super().__init__()
        self.setLayout(body := column(gap=SMALL))
        for number, (order, detail) in enumerate(steps.items(), 1):
            title = paragraph(order, "heading")
            title.setContentsMargins(0, 3, 0, 0)
            words = column(title, paragraph(detail, "body"), SPRING, gap=2)
            body.addLayout(row(column(_Disc(number), SPRING, gap=0), (words, 1)), 1)
        when_zoomed(self, lambda: self.setMaximumHeight(px(_TALLEST_STEP * len(steps))))


class StartBar(QWidget, Generic[Choice]):
    """A choice of exercise, and the button that prepares one. Space presses it."""

    def __init__(
        self, context: Context, choice: Segments[Choice], text: str, begin: Callable[[], object]
    ) -> None:
        super().__init__()
        self.runner = Runner(context, text, begin)
        self.runner.go.setToolTip("Space")
        keep_width(self.runner, 220)
        for button in (self.runner.go, *choice.buttons.values()):
            keep_height(button, 42)
        self.setLayout(bar := row(choice, SPRING, self.runner))
        bar.setAlignment(choice, Qt.AlignmentFlag.AlignBottom)

    def handle_key(self, key: int) -> bool:
        if key in NEXT_KEYS and not self.runner.running:
            self.runner.press()
        return key in NEXT_KEYS
