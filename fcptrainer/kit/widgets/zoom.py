"""Large windows. The lettering grows with the window in steps, and so does whatever holds it.

Labels, controls and layouts follow by themselves. A length that depends on lettering goes through
`theme.px`, and is set inside `when_zoomed`; a widget that paints its own words can use `zoomed`.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QMargins, QObject, QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLayout, QWidget

from fcptrainer.kit.services.turns import Task
from fcptrainer.kit.theme import TEXT, px, set_sheet, style_sheet, zoom

# Each size of text, and the least window that has it. None leaves less room than `cramped.ROOMY`.
STEPS = {14: QSize(1360, 680), 15: QSize(1560, 800), 17: QSize(1800, 940), 21: QSize(2400, 1260)}


def text_size_for(window: QSize) -> int:
    fitting = (size for size, least in STEPS.items() if window.expandedTo(least) == window)
    return max(fitting, default=TEXT)


def when_zoomed(widget: QWidget, fit: Callable[[], object]) -> None:
    """`fit` is called now, and at each change of step."""
    _Follower(widget, fit)
    fit()


def keep_width(widget: QWidget, width: int) -> None:
    when_zoomed(widget, lambda: widget.setFixedWidth(px(width)))


def keep_height(widget: QWidget, height: int) -> None:
    when_zoomed(widget, lambda: widget.setFixedHeight(px(height)))


def keep_spacing(layout: QLayout, gap: int, margin: int) -> None:
    """They follow the zoom, unless the caller later sets them to something else."""
    layout.setSpacing(px(gap))
    layout.setContentsMargins(QMargins() + px(margin))
    layout.setProperty("spaced", [gap, margin, px(gap), px(margin)])


def _respace(layout: QLayout, gap: int, margin: int, old_gap: int, old_margin: int) -> None:
    if (px(gap), px(margin)) == (old_gap, old_margin):
        return
    if layout.spacing() == old_gap:
        layout.setSpacing(px(gap))
    if layout.contentsMargins() == QMargins() + old_margin:
        layout.setContentsMargins(QMargins() + px(margin))
    layout.setProperty("spaced", [gap, margin, px(gap), px(margin)])


def restyle(part: QWidget) -> None:
    """Gives a page, a bar or a dialog the present theme and size of lettering."""
    for task in restyling(part):
        task()


def restyling(part: QWidget) -> list[Task]:
    return [
        lambda: set_sheet(part, ""),  # if one sheet replaces another, Qt restyles everything twice
        lambda: part.setStyleSheet(style_sheet()),
        lambda: _refit(part),
    ]


def _refit(part: QWidget) -> None:
    for layout in part.findChildren(QLayout):
        if spaced := layout.property("spaced"):
            _respace(layout, *spaced)
    for follower in part.findChildren(_Follower):
        follower.fit()


@contextmanager
def zoomed(widget: QWidget) -> Iterator[tuple[QPainter, QRectF]]:
    """A painter that draws as if in a small window, and the widget's room in those units."""
    with QPainter(widget) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(scale := zoom(), scale)
        yield painter, QRectF(0, 0, widget.width() / scale, widget.height() / scale)


class _Follower(QObject):
    def __init__(self, widget: QWidget, fit: Callable[[], object]) -> None:
        super().__init__(widget)
        self.fit = fit
