"""Good news, shown over the page for a moment. It moves nothing, and clicks pass through it."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFrame, QWidget

from fcptrainer.kit.theme import GAP, px
from fcptrainer.kit.widgets.labels import Mark, label
from fcptrainer.kit.widgets.layout import row

_LEAST_MS, _MS_PER_LETTER = 1500, 40
_ABOVE_THE_BUTTONS = 72
_WIDEST = 640


class Toast(QFrame):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setProperty("role", "banner")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._text = label(wrap=True)
        self.setLayout(row(Mark("right"), (self._text, 1), margin=GAP))
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self.hide()

    def say(self, text: str) -> None:
        self._text.setText(text)
        self._text.setFixedWidth(min(self.fontMetrics().horizontalAdvance(text) + GAP, px(_WIDEST)))
        self.show()
        self.adjustSize()
        room = self.window().size() - self.size()
        self.move(room.width() // 2, room.height() - px(_ABOVE_THE_BUTTONS))
        self.raise_()
        self._timer.start(_LEAST_MS + _MS_PER_LETTER * len(text))
