"""A widget on which rows of a strategy card are drawn, in the window's colors."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from fcpengine import Action
from fcptrainer.kit import theme
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.widgets.zoom import zoomed
from fcptrainer.strategy.ui.row_art import Inks, RowArtist


class RowCanvas(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self.game = context, context.game
        context.settings_changed.connect(self.update)

    def draw(self, artist: RowArtist, room: QRectF) -> None:
        """As if in a small window."""
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        colors = theme.current()
        badges = {action: (colors.color(action), colors.ink_on(action)) for action in Action}
        text, ring, rule = map(colors.color, ("text", "accent", "faint"))
        inks = Inks(text, ring, rule, badges)
        with zoomed(self) as (painter, room):
            self.draw(RowArtist(painter, self.game, inks, self._context.settings.four_colour), room)
