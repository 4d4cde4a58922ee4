"""How well the path's cards are known; or, before any row is met, where the path leads."""

from collections.abc import Callable, Collection
from itertools import chain

from PySide6.QtCore import QSize

from fcpengine import parse_cards
from fcpengine.games import Game
from fcptrainer.common.terms.card_rows import CardId, CardRow
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.theme import GAP
from fcptrainer.kit.widgets.labels import label, paragraph
from fcptrainer.kit.widgets.layout import Panel, Slot, column, holder, scrolling
from fcptrainer.learn.lessons.pictures import Group
from fcptrainer.learn.standing import PathStanding
from fcptrainer.learn.ui.spread import Spread
from fcptrainer.learn.ui.views import IfRoom, Views
from fcptrainer.practice.mastery import MEANING, Level, Mastery
from fcptrainer.practice.ui.mastery_list import MasteryView
from fcptrainer.strategy.row_words import row_sentence
from fcptrainer.strategy.ui.row_pictures import RowDrawing

_ROOM_FOR_WORDS, _ROOM_FOR_A_ROW = QSize(400, 104), QSize(420, 148)
_PROMISE = "Some dealers show cards that should stay hidden. Learn to use them, and you can win."


class CardStanding(Panel):
    def __init__(self, context: Context, game: Game, drill: Callable[[CardRow], object]) -> None:
        self._drill, self._listing = drill, Slot()
        self.views: dict[CardId, MasteryView] = {}
        player, seen = map(parse_cards, game.playbook.example)
        picture = Spread(context)
        picture.show_picture([Group.of(seen, "The dealer shows"), Group.of(player, "Your cards")])
        words = label("Where this leads", "headline"), paragraph(_PROMISE, "body")
        self._promise = holder(column(*words, (picture, 1)))
        self._weakest, self._drawing = paragraph(role="body"), RowDrawing(context)
        drawn = IfRoom(self._drawing, _ROOM_FOR_A_ROW)
        self.about_row = label(role="headline")
        reminder = column(self.about_row, self._weakest, (drawn, 1))
        spare = IfRoom(holder(reminder), _ROOM_FOR_WORDS)
        self._rows = scrolling(column(self._listing, paragraph(MEANING), (spare, 1), gap=GAP))
        self._sides = Views(self._promise, self._rows)
        self._sides.turn_to(self._promise)
        super().__init__(self._sides)

    def show_standing(self, standing: PathStanding, missed: Collection[CardRow] = ()) -> None:
        """The card that is being learned, and any other that has been begun."""

        def is_begun(mastery: Mastery) -> bool:
            is_own = mastery.card == standing.card
            return any(
                standing.has_met(x.row) or (is_own and x.level > Level.NEW) for x in mastery.rows
            )

        begun = [card for card, mastery in standing.masteries.items() if is_begun(mastery)]
        self._sides.turn_to(self._rows if begun else self._promise)
        if begun != list(self.views):
            self.views = {card: MasteryView(self._drill) for card in begun}
            parts = (
                (label(card.title, "headline", wrap=True), x) for card, x in self.views.items()
            )
            self._listing.fill(column(*chain(*parts), gap=GAP))
        due = standing.due_rows(*begun)
        for card, view in self.views.items():
            view.show_rows(standing.masteries[card].rows, due)
        rows = (each for card in begun for each in standing.masteries[card].rows)
        met = [each for each in rows if each.level > Level.NEW or standing.has_met(each.row)]
        if met:
            slipped = [each for each in met if each.row in due or each.row in missed]
            weakest = min(slipped or met, key=lambda each: each.share).row
            self.about_row.setText("Your weakest row" if slipped else "A row to look over")
            self._weakest.setText(row_sentence(weakest.card.strategy, weakest.place))
            self._drawing.show_row(weakest)
