"""The one choice of dealer. Every page that shows it shares it."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction

from fcpengine.games import Game
from fcpengine.strategy import OPTIMAL
from fcptrainer.common.game_words import exposure_name
from fcptrainer.common.names import in_order
from fcptrainer.common.terms.card_rows import CardId, cards_for
from fcptrainer.common.terms.dealers import CLEAR, Dealer, ready_made_with
from fcptrainer.common.terms.viewing import Viewing, worth
from fcptrainer.common.worth_words import worth_figure, worth_warning
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.theme import px
from fcptrainer.kit.widgets.buttons import MenuButton

_WIDEST_NAME = 220


class DealerButton(MenuButton):
    chosen = Signal()  # even if he was chosen already; his cards may have been made meanwhile

    def __init__(self, context: Context, game: Game, offers_counts: bool = True) -> None:
        """A page that has its own control for the ready-made dealers' cards offers no counts."""
        super().__init__("Dealer")
        self._context, self._game, self._offers_counts = context, game, offers_counts
        self._counts = self.choices.addMenu("")
        for count in range(game.hole_cards + 1):
            entry = self._counts.addAction(exposure_name(game, game.up_cards + count))
            entry.triggered.connect(partial(self._show_so_many, count))
            entry.setCheckable(True)
        self.choices.aboutToShow.connect(self._list_dealers)
        context.settings_changed.connect(self._name_him)
        self._name_him()

    @property
    def dealer(self) -> Dealer:
        return self._context.dealer(self._game)

    def show_viewing(self, viewing: Viewing) -> None:
        """For a table that is dealing under another viewing than the dealer's, for the moment."""
        if viewing == self.dealer.viewing:
            self._name_him()
        else:
            alike = ready_made_with(viewing)
            self.show_choice(alike.name if alike else "Another view")

    def choose(self, dealer: Dealer) -> None:
        """Any cards that he lacks are made first."""

        def change() -> None:
            self._context.change_for(self._game, dealer=dealer.key)
            self.chosen.emit()

        if missing := _missing_cards(dealer):
            from fcptrainer.table.dealer_dialog import CardMaker

            CardMaker(self, self._context, missing, change).open()
        else:
            change()

    def _name_him(self) -> None:
        dealer = self.dealer
        name = dealer.title if self._offers_counts else dealer.name
        self.show_choice(name)
        if dealer.is_own:  # a screen reader still gets all of it
            cut = self.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, px(_WIDEST_NAME))
            self.setText(in_order(cut).replace("&", "&&"))

    def _list_dealers(self) -> None:
        settings, game, chosen = self._context.settings, self._game, self.dealer
        self.choices.removeAction(self._counts.menuAction())
        self.choices.clear()
        self.add_heading("Dealer\tBest play earns")
        for group in (settings.own_dealers(game), settings.ready_made(game)):
            for dealer in group:
                self._entry(dealer).setChecked(dealer.key == chosen.key)
            self.choices.addSeparator()
        if self._offers_counts:
            self._counts.setTitle("Exposed hole cards")
            for count, entry in enumerate(self._counts.actions()):
                entry.setChecked(count == settings.of(game).hole_cards)
            self.choices.addMenu(self._counts)
        if _missing_cards(chosen):
            self.add("Make his strategy card", partial(self.choose, chosen))
        if chosen.is_own:
            self.add(f"Change {chosen.name}…", partial(self._edit, chosen))
        self.add("New dealer…", partial(self._edit, None))

    def _entry(self, dealer: Dealer) -> QAction:
        found = worth(dealer.viewing, dealer.game.bonus)
        said = filter(None, (worth_figure(found), worth_warning(found)) if found else ())
        text = f"{dealer.name}\t{': '.join(said)}"
        entry = self.add(text, partial(self.choose, dealer), dealer.viewing.label)
        entry.setCheckable(True)
        return entry

    def _show_so_many(self, hole_cards: int) -> None:
        key = CLEAR if self.dealer.is_own else self.dealer.key
        self._context.change_for(self._game, dealer=key, hole_cards=hole_cards)
        self.chosen.emit()

    def _edit(self, old: Dealer | None) -> None:
        from fcptrainer.table.dealer_dialog import DealerDialog

        dialog = DealerDialog(self, self._context, self._game, old)
        dialog.saved.connect(self.choose)
        dialog.open()


def _missing_cards(dealer: Dealer) -> list[CardId]:
    return [card for card in cards_for(dealer.viewing, OPTIMAL) if not card.is_at_hand]
