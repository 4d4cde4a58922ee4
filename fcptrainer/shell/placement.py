"""The window opens as it was left, as far as today's screen allows."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from fcptrainer.kit.services.context import Context

_SHARE = 0.85  # of the screen, at the first start
_SMALL_SCREEN = 800  # pixels high: below this, the first start fills it
_TITLE_BAR = 40  # allowed for, since its height is not known until the window shows


class Placement:
    def __init__(self, window: QWidget, context: Context) -> None:
        self._window, self._context = window, context
        screen, left = window.screen().availableGeometry().size(), context.settings
        is_known = min(left.width, left.height) > 0
        self._fills_screen = left.maximised if is_known else screen.height() < _SMALL_SCREEN
        most = screen - QSize(0, _TITLE_BAR)
        wanted = QSize(min(left.width, most.width()), min(left.height, most.height()))
        window.resize(wanted if is_known else screen * _SHARE)
        self._maximized_size = most

    @property
    def size(self) -> QSize:
        """Until it has been shown, the one that it will have. Pages are built for that at once."""
        is_pending = self._fills_screen and not self._window.isVisible()
        return self._maximized_size if is_pending else self._window.size()

    def show(self) -> None:
        if self._fills_screen:
            self._window.showMaximized()
        else:
            self._window.show()

    def remember(self, page: str, tab: str) -> None:
        """The size is the one that it has when it is not maximized."""
        is_maximized = self._window.isMaximized()
        size = self._window.normalGeometry().size() if is_maximized else self._window.size()
        self._context.change(
            page=page, tab=tab, width=size.width(), height=size.height(), maximised=is_maximized
        )
