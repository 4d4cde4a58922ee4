"""The pages that have been built. One that is out of sight is restyled when it is next shown."""

from PySide6.QtWidgets import QStackedWidget, QWidget

from fcptrainer.kit.page import Page
from fcptrainer.kit.services.turns import Task
from fcptrainer.kit.theme import style_sheet
from fcptrainer.kit.widgets.layout import column, holder, show_alone
from fcptrainer.kit.widgets.zoom import restyling


class PageStack(QStackedWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("pages")
        self._holders: dict[Page, QWidget] = {}  # which have the style sheet
        self._outdated: set[QWidget] = set()

    @property
    def page(self) -> Page:
        return next(page for page, held in self._holders.items() if held is self.currentWidget())

    def show_page(self, page: Page) -> None:
        if page not in self._holders:
            self._holders[page] = holder(inside := column())
            self._holders[page].setStyleSheet(style_sheet())
            self.addWidget(self._holders[page])
            inside.addWidget(page)
            page.show()
        for task in self.catching_up(page):
            task()
        show_alone(self, self._holders[page])

    def catching_up(self, page: Page) -> list[Task]:
        """What it needs before it is shown, if the look has changed while it was hidden."""
        if (held := self._holders.get(page)) is None or held not in self._outdated:
            return []
        return [*restyling(held), lambda: self._outdated.remove(held)]

    def restyle(self) -> None:
        self._outdated = set(self._holders.values())
        if self._holders:
            self.show_page(self.page)
