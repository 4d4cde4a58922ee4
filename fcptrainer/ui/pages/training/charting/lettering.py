"""Text that grows with the window, as the cards beside it do."""

from PySide6.QtWidgets import QWidget

_LARGE = """
QLabel[role="body"], QLabel[role=""] { font-size: 18px; }
QLabel[role="heading"] { font-size: 19px; }
QLabel[role="headline"] { font-size: 23px; }
QLabel[role="figure"] { font-size: 30px; }
"""


def is_large(widget: QWidget) -> bool:
    window = widget.window()
    return window.width() >= 1500 and window.height() >= 850


def fit_lettering(widget: QWidget) -> None:
    if (style := _LARGE * is_large(widget)) != widget.styleSheet():
        widget.setStyleSheet(style)
