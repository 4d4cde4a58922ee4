"""The few figures that a result comes to, side by side."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from fcptrainer.kit.theme import GAP, SMALLER_TITLES, set_sheet
from fcptrainer.kit.widgets.cramped import when_cramped
from fcptrainer.kit.widgets.labels import Figure
from fcptrainer.kit.widgets.layout import row

_MOST = 4


class FigureRow(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.figures = [Figure("") for _ in range(_MOST)]
        for figure in self.figures:
            figure.caption.setProperty("role", "")
        self.setLayout(row(*((figure, 1) for figure in self.figures), gap=2 * GAP))
        when_cramped(self, lambda cramped: set_sheet(self, SMALLER_TITLES if cramped else ""))

    def show_figures(self, figures: Sequence[tuple[str, str]]) -> None:
        """Each with its caption. With none, the row takes no room."""
        for place, figure in enumerate(self.figures):
            figure.setVisible(place < len(figures))
            if place < len(figures):
                figure.show_value(*figures[place])
        self.setVisible(bool(figures))
