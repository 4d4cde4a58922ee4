"""Text, figures and marks in the window's own styles."""

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtWidgets import QLabel, QWidget

from fcptrainer.common.numbers import NO_VALUE
from fcptrainer.kit import theme
from fcptrainer.kit.widgets.layout import column

_TOP_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop
_MARK_COLORS = {"right": "good", "by-the-card": "good", "toss-up": "blue", "wrong": "bad"}


def label(text: str = "", role: str = "", wrap: bool = False) -> QLabel:
    """Always plain text, so that a name like `<b>x` is shown as it was typed."""
    result = QLabel()
    result.setTextFormat(Qt.TextFormat.PlainText)
    result.setText(text)
    result.setProperty("role", role)
    result.setWordWrap(wrap)
    return result


def paragraph(text: str = "", role: str = "") -> QLabel:
    result = label(text, role, wrap=True)
    result.setAlignment(_TOP_LEFT)
    return result


class BoxedParagraph(QLabel):
    """Wrapped text in a place of fixed size. It spares the layouts measuring it, which is slow."""

    def __init__(self, role: str) -> None:
        super().__init__(wordWrap=True, textFormat=Qt.TextFormat.PlainText)
        self.setProperty("role", role)
        self.setAlignment(_TOP_LEFT)

    def hasHeightForWidth(self) -> bool:
        return False

    def sizeHint(self) -> QSize:
        return QSize(0, 0)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)


class Figure(QWidget):
    """A number with its meaning beneath."""

    def __init__(self, caption: str, tip: str = "") -> None:
        super().__init__()
        self.value, self.caption = label(role="figure"), paragraph(role="small")
        self.setToolTip(tip and f"<p>{tip}</p>")  # as a paragraph, it wraps
        self.setLayout(column(self.value, (self.caption, 1), gap=0))
        self._meaning = caption
        self.clear()

    def clear(self) -> None:
        self.show_value(NO_VALUE, self._meaning)

    def show_value(self, text: str, caption: str = "") -> None:
        self.value.setText(text)
        self.caption.setText(caption or self.caption.text())
        self.setAccessibleName(f"{text} {self.caption.text()}")


class Mark(QLabel):
    """An icon whose shape, as well as its color, says right, wrong or take care."""

    def __init__(self, kind: str = "") -> None:
        super().__init__()
        self.set_kind(kind)

    def set_kind(self, kind: str) -> None:
        self.kind = kind
        self.setFixedSize(side := theme.px(24), side)
        if not kind or self.parent():  # shown with no parent, it would be a window
            self.setVisible(bool(kind))
        self.setAccessibleName(kind)
        if kind:
            color = _MARK_COLORS.get(kind, "accent")
            self.setPixmap(theme.icon(kind, color).pixmap(self.size(), self.devicePixelRatio()))
        else:
            self.clear()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:
            self.set_kind(self.kind)
        super().changeEvent(event)
