"""The version, and the licences of what the program is built with."""

from PySide6.QtWidgets import QPlainTextEdit, QWidget

import fcpresources
from fcpengine import __version__
from fcptrainer.kit.widgets.dialogs import Dialog
from fcptrainer.kit.widgets.labels import label

_BUNDLED_NOTICES = "help/licences.txt"  # the installers' build writes it


class AboutDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, "About")
        self.notices = QPlainTextEdit(fcpresources.text("help/about.txt"), readOnly=True)
        self.notices.setAccessibleName("Licences")
        if fcpresources.path(_BUNDLED_NOTICES).exists():
            self.notices.appendPlainText(fcpresources.text(_BUNDLED_NOTICES))
            self.notices.moveCursor(self.notices.textCursor().MoveOperation.Start)
        self.fill(label(f"Four Card Poker Trainer {__version__}", "headline"), (self.notices, 1))
        self.prefer_size(640, 420)
