"""The window opens as it was left, as far as today's screen allows."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from fcptrainer.ui.services.context import Context

_SHARE = 0.85  # of the screen, at the first start
_SMALL_SCREEN = 800  # pixels high: below this, the first start fills it


class Placement:
    """It sizes the window at once, so that pages are built in the lettering that they will keep."""

    def __init__(self, window: QWidget, context: Context) -> None:
        self._window, self._context = window, context
        screen, left = window.screen().availableGeometry().size(), context.settings
        is_known = min(left.width, left.height) > 0
        self._fills_screen = left.maximised if is_known else screen.height() < _SMALL_SCREEN
        if self._fills_screen:
            window.resize(screen)
        elif is_known:
            window.resize(QSize(min(left.width, screen.width()), min(left.height, screen.height())))
        else:
            window.resize(screen * _SHARE)

    def show(self) -> None:
        if self._fills_screen:
            self._window.showMaximized()
        else:
            self._window.show()

    def remember(self, page: str, tab: str) -> None:
        window = self._window
        self._context.change(
            page=page,
            tab=tab,
            width=window.width(),
            height=window.height(),
            maximised=window.isMaximized(),
        )
