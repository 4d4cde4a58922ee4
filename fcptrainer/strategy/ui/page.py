"""A card to learn for each exposure, and a map of the best play in that card's rows."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise, starmap

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QBoxLayout

from fcpengine.games import Game
from fcpengine.strategy import StrategyCard
from fcptrainer.common.terms.card_rows import CardId, CardRow, Variety, cards_of
from fcptrainer.common.terms.viewing import Viewing
from fcptrainer.kit.page import Page
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.theme import GAP, SMALL
from fcptrainer.kit.widgets.cramped import set_upright, when_cramped
from fcptrainer.kit.widgets.keys import EXPOSURE_KEYS
from fcptrainer.kit.widgets.labels import label, paragraph
from fcptrainer.kit.widgets.layout import SPRING, Panel, Slot, column, reading, row, stack
from fcptrainer.kit.widgets.printing import Printable, PrintButtons
from fcptrainer.kit.widgets.sheet_view import SheetView
from fcptrainer.kit.widgets.toggles import Segments
from fcptrainer.strategy import card_words as strategy
from fcptrainer.strategy.ui.card_pdf import card_document
from fcptrainer.strategy.ui.map_panel import MapPanel
from fcptrainer.strategy.ui.row_panel import RowPanel

_VARIETIES = {
    Variety.SHORT: "Short card",
    Variety.FULL: "Full card",
    Variety.GLIMPSE: "Ace, paint, pip",
}


class StrategyPage(Page):
    def __init__(self, context: Context, game: Game, drill: Callable[[CardRow], object]) -> None:
        super().__init__()
        self._context, self._game, self._drill_row = context, game, drill
        self._cards = cards_of(game)
        self.chosen = self._learning = self._being_learned()
        exposures = {known: str(known - game.up_cards) for known in game.playbook.card_exposures}
        offered = {card.variety for card in self._cards}
        varieties = {variety: name for variety, name in _VARIETIES.items() if variety in offered}
        self.view = Segments("Show", {"rows": "Pictures", "map": "Colour map"}, "rows")
        self.variety = Segments("Card", varieties, self.chosen.variety)
        self.known = Segments("Exposed hole cards", exposures, self.chosen.known)
        self.sheet, map_panel = SheetView(context, ""), MapPanel(self.card)
        self.map, self._steps, self._rows = map_panel.map, Slot(), Slot()
        self.worth = paragraph(role="body")
        self._printing = PrintButtons(context)

        how = Panel(self._steps)
        how.setProperty("role", "banner")
        worth = Panel(label("What this card is worth", "heading"), self.worth, SPRING)
        notes = row((self.sheet, 5), (worth, 2), gap=SMALL)
        key = paragraph(strategy.PICTURE_KEY)
        self._pictures = reading("The card’s rows", column(how, (self._rows, 1), key, notes))
        self._views = stack(self._pictures, map_panel)
        exposed = label()
        top = row(
            self.view, SPRING, self.variety, SPRING, exposed, self.known, SPRING, self._printing
        )
        self.setLayout(column(top, (self._views, 1), gap=GAP, margin=GAP))

        def arrange(cramped: bool) -> None:
            exposed.setText("Hole cards" if cramped else "Exposed hole cards")
            set_upright(notes, cramped)

        when_cramped(self, arrange)
        self.view.chosen.connect(lambda: self._views.setCurrentIndex(self.view.value == "map"))
        self.variety.chosen.connect(self._choose_variety)
        self.known.chosen.connect(self._choose_known)
        self.map.row_chosen.connect(lambda place: self._drill(CardRow(self.chosen, place)))
        context.settings_changed.connect(self._say_worth)
        self._show(self.chosen)

    @property
    def card(self) -> StrategyCard:
        return self.chosen.under(self._context.rules(self._game))

    def handle_key(self, key: int) -> bool:
        if key in EXPOSURE_KEYS:
            self.known.step(EXPOSURE_KEYS[key])
        return key in EXPOSURE_KEYS

    def showEvent(self, event: QShowEvent) -> None:
        """It stays on a card that was looked up, until another is chosen on the table."""
        if (learning := self._being_learned()) != self._learning:
            self._learning = learning
            self._show(learning)

    def _being_learned(self) -> CardId:
        """Under a viewing that has no card, the one for a clear view, or else the first."""
        game, settings = self._game, self._context.settings.of(self._game)
        viewing = Viewing.parse(settings.viewing, game.key)
        clear = (Viewing.clear(game, known) for known in (viewing.known, game.playbook.first_known))
        return next(
            filter(None, (CardId.covering(v, settings.standard) for v in (viewing, *clear)))
        )

    def _choose_variety(self) -> None:
        alike = [card for card in self._cards if card.variety == self.variety.value]
        self._show(min(alike, key=lambda card: card.known != self.chosen.known))

    def _choose_known(self) -> None:
        alike = [card for card in self._cards if card.known == self.known.value]
        self._show(min(alike, key=lambda card: card.variety != self.chosen.variety))

    def _show(self, chosen: CardId) -> None:
        self.chosen, card = chosen, chosen.strategy
        self.variety.set_value(chosen.variety)
        self.known.set_value(chosen.known)
        self._steps.fill(row(*starmap(_step, enumerate(strategy.steps(card), 1)), gap=2 * GAP))
        panels = [RowPanel(self._context, each, self._drill) for each in chosen.rows]
        self._rows.fill(column(*panels))
        for before, button in pairwise([self._pictures, *(each.button for each in panels)]):
            self.setTabOrder(before, button)
        self._pictures.verticalScrollBar().setValue(0)
        self.sheet.show_sheet(strategy.card_sheet(card))
        self.sheet.make_room(len(card.rows))
        self.map.show_card(card)
        self._say_worth()

    def _say_worth(self) -> None:
        """It depends on the Ante Bonus, on paper too."""
        document = partial(card_document, self.card)
        self._printing.offer(Printable(strategy.printed_title(self.card), document))
        self.worth.setText(strategy.worth(self.card))

    def _drill(self, chosen: CardRow) -> None:
        self._drill_row(chosen)


def _step(number: int, words: str) -> tuple[QBoxLayout, int]:
    """With its share of the width."""
    numbered = row(label(str(number), "figure"), (label(words, "body", wrap=True), 1), gap=GAP)
    return numbered, len(words) + 30
