"""The path between sittings: today's work, the stages, and how well each row is known."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from fcpengine.games import Game
from fcptrainer.common.terms.card_rows import CardRow
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.theme import GAP, TIGHT
from fcptrainer.kit.widgets.buttons import Button
from fcptrainer.kit.widgets.key_button import KeyButton
from fcptrainer.kit.widgets.keys import NEXT_KEYS
from fcptrainer.kit.widgets.labels import label, paragraph
from fcptrainer.kit.widgets.layout import SPRING, Panel, column, row
from fcptrainer.kit.widgets.zoom import keep_width
from fcptrainer.learn.path import Stage, stages_of
from fcptrainer.learn.plans import today_of
from fcptrainer.learn.recap import what_is_next
from fcptrainer.learn.standing import PathStanding
from fcptrainer.learn.ui.path.card_standing import CardStanding
from fcptrainer.learn.ui.path.stages import StageList
from fcptrainer.table.dealer_button import DealerButton

_START_WIDTH = 190
_WAIT = "Opening your records…"


class Overview(QWidget):
    today_asked = Signal(bool)  # whether past the daily limit

    def __init__(
        self,
        context: Context,
        game: Game,
        open_stage: Callable[[Stage], object],
        drill: Callable[[CardRow], object],
    ) -> None:
        super().__init__()
        self.heading, self.words = label("Today", "title"), paragraph(_WAIT, "body")
        self.start = KeyButton("Start", "T", lambda: self.today_asked.emit(False), "primary")
        keep_width(self.start, _START_WIDTH)
        self._more = Button("", lambda: self.today_asked.emit(True))
        self.dealer = DealerButton(context, game)
        said = column(row(self.heading, self.dealer, SPRING, gap=GAP), self.words, gap=TIGHT)
        today = Panel(row((said, 1), self._more, self.start, gap=GAP))
        today.setProperty("role", "banner")
        self.stages, self.cards = StageList(open_stage), CardStanding(context, game, drill)
        self.setLayout(column(today, (row((self.stages, 6), (self.cards, 5), gap=GAP), 1), gap=GAP))
        self._more.hide()
        standard = context.settings.of(game).standard
        self.stages.show_stages(stages_of(context.dealer(game).viewing, standard))

    def show_standing(self, standing: PathStanding) -> None:
        today = today_of(standing)
        is_new = not (standing.reached or today.due or today.weak)
        self.heading.setText("Start here" if is_new else "Today’s work")
        self.show_words(what_is_next(standing, today))
        self._more.set_label(f"Review {today.held_back} more as well")
        self._more.setVisible(today.held_back > 0)
        self.stages.show_standing(standing)
        self.cards.show_standing(standing)

    def show_words(self, words: str) -> None:
        self.words.setText(words)

    def handle_key(self, key: int) -> bool:
        buttons = {ord(line.key): line.button for line in self.stages.lines if line.key}
        button = self.start if key in (Qt.Key.Key_T, *NEXT_KEYS) else buttons.get(key)
        if button is not None:
            button.click()
        return button is not None
