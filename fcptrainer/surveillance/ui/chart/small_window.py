"""A narrow window that stays on top, to chart in beside a video player."""

from PySide6.QtCore import QByteArray, Qt, Signal
from PySide6.QtGui import QCloseEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from fcptrainer.kit.theme import SMALL, TEXT, set_sheet, style_sheet
from fcptrainer.kit.widgets.layout import column

SWITCH_KEY = "F6"
_SIZE, _LEAST = (360, 640), (340, 480)
_PLAIN_SIZE = f"#small QLabel, #small QLineEdit {{ font-size: {TEXT}px }}"


class SmallWindow(QWidget):
    """It has no parent, so that it stays up while the main window is minimized. Closing it
    goes back to the main window."""

    return_asked = Signal()

    def __init__(self, entry: QWidget, main: QWidget, place: str) -> None:
        """`place` is an earlier window's, or empty. Qt moves one that is off today's screens."""
        super().__init__(None, Qt.WindowType.Window | Qt.WindowType.WindowStaysOnTopHint)
        self.setObjectName("small")
        self.setWindowIcon(main.windowIcon())
        switch = QShortcut(QKeySequence(SWITCH_KEY), self, autoRepeat=False)
        switch.activated.connect(self.return_asked)
        self.setLayout(column((entry, 1), margin=SMALL))
        self.setMinimumSize(*_LEAST)
        if not self.restoreGeometry(QByteArray.fromBase64(place.encode())):
            screen = main.screen().availableGeometry().adjusted(0, 40, -SMALL, -SMALL)
            width, height = _SIZE[0], min(_SIZE[1], screen.height())
            self.setGeometry(screen.right() - width, screen.top(), width, height)

    @property
    def place(self) -> str:
        return bytes(self.saveGeometry().toBase64().data()).decode()

    def restyle(self) -> None:
        """The lettering does not grow with the main window's."""
        set_sheet(self, style_sheet() + _PLAIN_SIZE)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.return_asked.emit()
