"""Telling a screen reader what has appeared, where the focus does not move to it."""

from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QWidget


def announce(widget: QWidget, *sentences: str) -> None:
    """Plain text. Nothing is said for a widget that is out of sight."""
    if widget.isVisible():
        said = " ".join(filter(None, sentences))
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, said))
