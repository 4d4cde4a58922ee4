"""Views that take turns in one place."""

from PySide6.QtWidgets import QWidget

from fcptrainer.ui.widgets.layout import column


class Views(QWidget):
    """Unlike a stack, it asks only for the room that the view in sight needs."""

    def __init__(self, *views: QWidget) -> None:
        super().__init__()
        self.current: QWidget | None = None
        self._box = column()
        self.setLayout(self._box)
        for view in views:
            self.add(view)

    def add(self, view: QWidget) -> None:
        self._box.addWidget(view)
        view.hide()

    def turn_to(self, view: QWidget) -> None:
        if self.current is not None and self.current is not view:
            self.current.hide()
        self.current = view
        view.show()
