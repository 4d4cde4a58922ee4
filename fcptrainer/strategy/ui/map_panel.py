"""The color map, with its key and the buttons that turn its pages."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPaintEvent, QPen
from PySide6.QtWidgets import QBoxLayout, QWidget

from fcpengine.strategy import StrategyCard
from fcptrainer.kit import theme
from fcptrainer.kit.shapes import circle, rounded
from fcptrainer.kit.theme import GAP, TIGHT
from fcptrainer.kit.widgets.buttons import Button
from fcptrainer.kit.widgets.labels import BoxedParagraph, label
from fcptrainer.kit.widgets.layout import SPRING, Panel, column, holder, row, scrolling
from fcptrainer.kit.widgets.zoom import keep_height, keep_width, zoomed
from fcptrainer.strategy import map_words as words
from fcptrainer.strategy.ui.play_map import PlayMap

_DOT, _LINE = "dot", "line"
_TWO_LINES, _SWATCH = 36, 14


class MapPanel(Panel):
    def __init__(self, card: StrategyCard) -> None:
        self.map, pointed, self._rows = PlayMap(card), BoxedParagraph("body"), label()
        keep_height(pointed, _TWO_LINES)
        self._earlier, self._later = self._turner("←", -1), self._turner("→", 1)
        self._earlier.setAccessibleName("Earlier rows")
        self._later.setAccessibleName("Later rows")
        self._pager = holder(row(self._earlier, self._rows, self._later))
        key = row(
            *(_entry(action, card.game.labels[action]) for action in card.game.actions),
            _entry(_DOT, words.MIXED, words.MIXED_TIP),
            _entry(_LINE, words.LINE, words.LINE_TIP),
            SPRING,
            self._pager,
            gap=GAP,
        )
        super().__init__(pointed, (scrolling(column(self.map)), 1), key, gap=TIGHT)
        self.map.pointed.connect(pointed.setText)
        self.map.turned.connect(self._show_page)

    def _turner(self, arrow: str, by: int) -> Button:
        return Button(arrow, lambda: self.map.turn_to(self.map.page + by), "segment")

    def _show_page(self) -> None:
        shown = self.map
        self._rows.setText(words.rows_shown(*shown.rows_in_view, shown.columns[-1].row + 1))
        self._earlier.setEnabled(shown.page > 0)
        self._later.setEnabled(shown.page < shown.pages - 1)
        self._pager.setVisible(shown.pages > 1)


def _entry(mark: str, name: str, tip: str = "") -> QBoxLayout:
    meaning = label(name)
    meaning.setToolTip(tip)
    return row(_Swatch(mark), meaning, gap=TIGHT)


class _Swatch(QWidget):
    """An action's color, or one of the two marks."""

    def __init__(self, mark: str) -> None:
        super().__init__()
        self._mark = mark
        keep_width(self, _SWATCH)
        keep_height(self, _SWATCH)

    def paintEvent(self, event: QPaintEvent) -> None:
        color, middle = theme.current().color, _SWATCH / 2
        with zoomed(self) as (painter, _):
            if self._mark == _DOT:
                painter.fillPath(circle(middle, middle, 2.5), color("text"))
            elif self._mark == _LINE:
                painter.setPen(QPen(color("text"), 2.5))
                painter.drawLine(QPointF(0, middle), QPointF(_SWATCH, middle))
            else:
                square = rounded(QRectF(0.5, 0.5, _SWATCH - 1, _SWATCH - 1), 3)
                painter.fillPath(square, color(self._mark))
                painter.strokePath(square, QPen(color("faint"), 1))
