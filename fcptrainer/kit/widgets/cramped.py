"""Small laptops. Below a certain size the window is cramped, and its pages rearrange."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QSize
from PySide6.QtWidgets import QBoxLayout, QWidget

from fcptrainer.kit.theme import NARROW_SIDE, SIDE, px
from fcptrainer.kit.widgets.zoom import when_zoomed

ROOMY = QSize(1260, 620)  # the least window that is not cramped


def is_cramped(widget: QWidget) -> bool:
    window = widget.window()
    return window.width() < ROOMY.width() or window.height() < ROOMY.height()


def when_cramped(widget: QWidget, arrange: Callable[[bool], object]) -> None:
    """`arrange` is told whether the window is, as the widget is first shown and at each change."""
    widget.installEventFilter(_Watch(widget, arrange))


def narrow_when_cramped(side: QWidget) -> None:
    def fit(*_: bool) -> None:
        side.setFixedWidth(NARROW_SIDE if is_cramped(side) else px(SIDE))

    when_cramped(side, fit)
    when_zoomed(side, fit)


def set_upright(box: QBoxLayout, upright: bool) -> None:
    """Make a row a column, or a row again."""
    ways = QBoxLayout.Direction
    box.setDirection(ways.TopToBottom if upright else ways.LeftToRight)


class _Watch(QObject):
    def __init__(self, widget: QWidget, arrange: Callable[[bool], object]) -> None:
        super().__init__(widget)
        self._widget, self._arrange = widget, arrange
        self._cramped: bool | None = None

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Show and self._cramped is None:
            self._widget.removeEventFilter(self)  # only now is its window known
            self._widget.window().installEventFilter(self)
            self._check()
        elif event.type() == QEvent.Type.Resize and self._cramped is not None:
            self._check()
        return False

    def _check(self) -> None:
        if (cramped := is_cramped(self._widget)) != self._cramped:
            self._cramped = cramped
            self._arrange(cramped)
