"""The dealer's cards and every other one, each with a map of the best play in its rows."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise, starmap

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from fcpengine.games import Game
from fcpengine.strategy import StrategyCard
from fcptrainer.common.terms.card_rows import CardId, CardRow, cards_for, cards_on_offer
from fcptrainer.kit.page import Page
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.theme import GAP, SMALL
from fcptrainer.kit.widgets.buttons import Button
from fcptrainer.kit.widgets.fields import Choice
from fcptrainer.kit.widgets.keys import EXPOSURE_KEYS
from fcptrainer.kit.widgets.labels import label, paragraph
from fcptrainer.kit.widgets.layout import SPRING, Panel, Slot, column, reading, row, stack
from fcptrainer.kit.widgets.printing import Printable, PrintButtons
from fcptrainer.kit.widgets.sheet_view import SheetView
from fcptrainer.kit.widgets.toggles import Segments
from fcptrainer.strategy import card_words as strategy
from fcptrainer.strategy.dealer_cards import DealerCards, view_heading
from fcptrainer.strategy.row_words import sections_of
from fcptrainer.strategy.ui.card_pdf import card_document, dealer_document
from fcptrainer.strategy.ui.map_panel import MapPanel
from fcptrainer.strategy.ui.row_panel import RowPanel
from fcptrainer.strategy.ui.wallet_pdf import wallet_document
from fcptrainer.table.dealer_button import DealerButton

_ROWS, _MAP = "rows", "map"


class StrategyPage(Page):
    def __init__(self, context: Context, game: Game, drill: Callable[[CardRow], object]) -> None:
        super().__init__()
        self._context, self._game, self._drill = context, game, drill
        self._offered: dict[CardId, str] = {}
        self.dealer = DealerButton(context, game)
        self.cards: Choice[CardId] = Choice({}, "Strategy card")
        self.cards.setSizeAdjustPolicy(
            Choice.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.view = Segments("Show", {_ROWS: "Pictures", _MAP: "Color map"}, _ROWS)
        first = cards_on_offer(self.dealer.dealer.viewing, self._standard)
        self.sheet = SheetView(context, "")
        self._steps, self._rows = Slot(), Slot()
        self.worth, self.to_print = paragraph(role="body"), label()
        self.make = Button("Make it", lambda: self.dealer.choose(self.dealer.dealer), "primary")
        self.paper = Segments("Print at", {False: "Full size", True: "Wallet size"}, False)
        self._printing = PrintButtons(context)

        how = Panel(self._steps)
        how.setProperty("role", "banner")
        key = paragraph(strategy.picture_key(game))
        self._pictures = reading(
            "The card’s rows", column(how, (self._rows, 1), key, self.sheet, self.worth)
        )
        self._views = stack(self._pictures)
        if mapped := next((card.strategy for card in first if card.strategy.columns), None):
            self._views.addWidget(map_panel := MapPanel(mapped))
            self.map = map_panel.map
            self.map.row_chosen.connect(lambda place: drill(CardRow(self.chosen, place)))
        top = row(row(label("Dealer:"), self.dealer), (self.cards, 2), SPRING, self.view, gap=GAP)
        foot = row((self.to_print, 1), self.make, self.paper, self._printing, gap=GAP)
        self.setLayout(column(top, (self._views, 1), foot, gap=SMALL, margin=GAP))

        self.view.chosen.connect(self._show_view)
        self.cards.activated.connect(self._show)
        self.paper.chosen.connect(self._offer_print)
        self.dealer.chosen.connect(self._follow_dealer)
        context.settings_changed.connect(
            lambda: self._follow_dealer() if self.isVisible() else None
        )
        self._follow_dealer()

    @property
    def chosen(self) -> CardId:
        return self.cards.value

    @property
    def card(self) -> StrategyCard:
        return self.chosen.under(self.dealer.dealer.game)

    def handle_key(self, key: int) -> bool:
        if key in EXPOSURE_KEYS:
            known = self.chosen.known + EXPOSURE_KEYS[key]
            alike = [card for card in self._offered if card.known == known and not card.partial]
            for card in sorted(alike, key=self._unlike)[:1]:
                self.cards.set_value(card)
                self._show()
        return key in EXPOSURE_KEYS

    def showEvent(self, event: QShowEvent) -> None:
        self._follow_dealer()

    def _unlike(self, card: CardId) -> tuple[bool, bool]:
        return card.short != self.chosen.short, card.flashed != self.chosen.flashed

    @property
    def _standard(self) -> str:
        return self._context.settings.of(self._game).standard

    def _follow_dealer(self) -> None:
        """It stays on a card that was looked up, until the dealer's own cards change."""
        viewing = self.dealer.dealer.viewing
        offered = {card: card.title for card in cards_on_offer(viewing, self._standard)}
        if len(viewing.shares) > 1:
            own = zip(cards_for(viewing, self._standard), viewing.shares.values(), strict=True)
            offered |= {card: view_heading(card, share) for card, share in own if card in offered}
        if list(offered.items()) != list(self._offered.items()):
            self._offered = offered
            self.cards.set_choices(offered)
            self.cards.setCurrentIndex(0)
            self._show()
        else:
            self._offer_print()

    def _show(self) -> None:
        card = self.card
        self._steps.fill(row(*starmap(_step, enumerate(strategy.steps(card), 1)), gap=2 * GAP))
        panels = [RowPanel(self._context, each, self._drill) for each in self.chosen.rows]
        parts: list[QWidget] = []
        for street, places in sections_of(card).items():
            parts += [label(street, "title")] if street else []
            parts += (panels[place] for place in places)
        self._rows.fill(column(*parts))
        for before, button in pairwise([self._pictures, *(each.button for each in panels)]):
            self.setTabOrder(before, button)
        self._pictures.verticalScrollBar().setValue(0)
        self.sheet.show_sheet(strategy.card_sheet(card))
        self.sheet.title.setText("At a glance")
        self.sheet.make_room(len(card.rows))
        if card.columns:
            self.map.show_card(card)
        self._show_view()
        self._offer_print()

    def _show_view(self) -> None:
        """A card for glimpses has no map, and nor has one with several streets."""
        has_map = bool(self.card.columns)
        self.view.setVisible(has_map)
        self._views.setCurrentIndex(has_map and self.view.value == _MAP)

    def _offer_print(self) -> None:
        """With one of the dealer's cards on show, all of his are printed."""
        dealer, card = self.dealer.dealer, self.card
        own = cards_for(dealer.viewing, self._standard)
        is_whole = all(each.is_at_hand for each in own)
        said = "" if is_whole else "One of this dealer’s views has no card yet."
        title, document = strategy.printed_title(card), partial(card_document, card)
        faces = [(self.chosen.title, card)]
        if is_whole and self.chosen in own and (len(own) > 1 or dealer.is_own):
            cards = DealerCards.of(dealer, self._standard)
            title, document = cards.title, partial(dealer_document, cards)
            faces = [(each.heading, each.card) for each in cards.cards]
            said = "The printout covers all of this dealer’s views." if len(own) > 1 else ""
        if self.paper.value:
            title, document = f"{title}, wallet size", partial(wallet_document, title, faces)
        self._printing.offer(Printable(title, document))
        self.to_print.setText(said)
        self.make.setVisible(not is_whole)
        self.worth.setText(strategy.worth(card))


def _step(number: int, words: str) -> tuple[QBoxLayout, int]:
    """With its share of the width."""
    numbered = row(label(str(number), "figure"), (label(words, "body", wrap=True), 1), gap=GAP)
    return numbered, len(words) + 30
