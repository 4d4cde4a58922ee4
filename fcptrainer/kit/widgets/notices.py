"""Warnings across the top of the window. They never take the keyboard or block play."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QWidget

from fcptrainer.kit.services.context import Notice
from fcptrainer.kit.theme import GAP, SMALL, TIGHT
from fcptrainer.kit.widgets.buttons import Button, icon_button
from fcptrainer.kit.widgets.labels import Mark, label
from fcptrainer.kit.widgets.layout import column, row


class Notices(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._shown: dict[str, tuple[Notice, QFrame]] = {}
        self._column = column()
        self._column.setContentsMargins(GAP, SMALL, GAP, 0)
        self.setLayout(self._column)
        self.hide()

    @property
    def texts(self) -> list[str]:
        return [notice.text for notice, _ in self._shown.values()]

    def show_notice(self, notice: Notice) -> None:
        if notice.text in self.texts:
            return
        if notice.topic in self._shown:
            _, old = self._shown.pop(notice.topic)
            old.hide()
            old.deleteLater()
        if notice.text:
            banner = self._banner(notice)
            self._shown[notice.topic] = notice, banner
            self._column.addWidget(banner)
        self.setVisible(bool(self._shown))

    def _banner(self, notice: Notice) -> QFrame:
        text = label(notice.text, wrap=True)
        text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        remedies = [Button(*notice.remedy)] if notice.remedy else []
        close = icon_button("close", "Dismiss", lambda: self.show_notice(Notice("", notice.topic)))
        banner = QFrame()
        banner.setProperty("role", "banner")
        line = row(Mark("warning"), (text, 1), *remedies, close)
        line.setContentsMargins(SMALL, TIGHT, SMALL, TIGHT)
        banner.setLayout(line)
        return banner
