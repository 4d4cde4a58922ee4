"""Qt's fonts and painting, for a command that opens no window."""

import sys
from functools import cache

from PySide6.QtGui import QGuiApplication


@cache
def start_qt() -> object:
    # On Windows the offscreen platform has no fonts, and the usual one needs no display.
    platform = ["-platform", "offscreen"] if sys.platform == "linux" else []
    return QGuiApplication.instance() or QGuiApplication(["fcp", *platform])
