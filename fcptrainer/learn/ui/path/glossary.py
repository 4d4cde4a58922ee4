"""Every word that the path teaches, and the order of hands."""

from PySide6.QtWidgets import QWidget

from fcpengine.games import Game
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.theme import GAP
from fcptrainer.kit.widgets.dialogs import Dialog
from fcptrainer.kit.widgets.labels import label
from fcptrainer.kit.widgets.layout import Panel, column, reading, row
from fcptrainer.learn.lessons.pages import order_of_hands, words_of
from fcptrainer.learn.ui.prose import Prose
from fcptrainer.learn.ui.spread import Spread


class GlossaryDialog(Dialog):
    def __init__(self, parent: QWidget, context: Context, game: Game) -> None:
        super().__init__(parent, "Glossary")
        hands, prose = Spread(context), Prose("body")
        hands.show_picture(order_of_hands(game))
        words = words_of(context.dealer(game).game)
        prose.say("\n".join(f"*{word}.* {meaning}" for word, meaning in words.items()))
        listing = reading("The words", column(prose))
        order = column(label("Hands, best first", "heading"), (hands, 1))
        self.fill(row((order, 1), (column(label("Words", "heading"), Panel(listing)), 1), gap=GAP))
        self.prefer_size(1120, 700)
        listing.setFocus()
