"""How well the path's cards are known; or, before any row is met, where the path leads."""

from collections.abc import Callable
from itertools import chain

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent

from fcpengine import parse_cards
from fcpengine.games import Game
from fcptrainer.coach.lesson_pictures import Group
from fcptrainer.coach.standing import Standing
from fcptrainer.practice.mastery import MEANING, Level, Mastery
from fcptrainer.terms.rows import CardId, CardRow, Line
from fcptrainer.ui.pages.learn.spread import Spread
from fcptrainer.ui.pages.learn.views import Views
from fcptrainer.ui.services.context import Context
from fcptrainer.ui.theme import GAP
from fcptrainer.ui.views.card_rows import RowPicture
from fcptrainer.ui.views.mastery import MasteryView
from fcptrainer.ui.widgets.labels import label, paragraph
from fcptrainer.ui.widgets.layout import SPRING, Panel, Slot, column, holder, scrolling

_ROOM, _ROW_HEIGHT = QSize(460, 380), 58  # for a row's picture, under the list
_PROMISE = (
    "Some dealers let you see cards that should stay hidden. A player who knows what to do then "
    "can beat the casino. The path teaches you how, and needs no knowledge of poker."
)


class CardStanding(Panel):
    def __init__(self, context: Context, game: Game, drill: Callable[[CardRow], object]) -> None:
        self._drill, self._listing = drill, Slot()
        self.views: dict[CardId, MasteryView] = {}
        player, seen = map(parse_cards, game.playbook.example)
        picture = Spread(context)
        picture.show_picture(
            [Group.of(seen, "What the dealer let you see"), Group.of(player, "Your cards")]
        )
        words = label("Where this leads", "headline"), paragraph(_PROMISE, "body")
        self._promise = holder(column(*words, (picture, 1)))
        self._meaning, self._weakest = paragraph(MEANING, "muted"), RowPicture(context)
        self._weakest.terms.hide()
        self._reminder = holder(column(label("Your weakest row", "headline"), (self._weakest, 1)))
        self._rows = scrolling(
            column(self._listing, self._meaning, (self._reminder, 100), SPRING, gap=GAP)
        )
        self._sides = Views(self._promise, self._rows)
        self._sides.turn_to(self._promise)
        super().__init__(self._sides)

    def show_standing(self, standing: Standing) -> None:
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
        due = {topic.row for topic in standing.queue.today if isinstance(topic, Line)}
        for card, view in self.views.items():
            view.show_rows(standing.masteries[card].rows, due)
        met = [
            x
            for card in begun
            for x in standing.masteries[card].rows
            if x.level or x.row.code in standing.reached
        ]
        if met:
            self._weakest.show_row(min(met, key=lambda each: each.share).row)
        self._fill_spare_room()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fill_spare_room()

    def _fill_spare_room(self) -> None:
        rows = sum(len(card.rows) for card in self.views)
        spare = self.height() - rows * _ROW_HEIGHT
        self._reminder.setVisible(self.width() >= _ROOM.width() and spare >= _ROOM.height())
