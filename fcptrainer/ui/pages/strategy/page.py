"""A card to learn for each exposure, and a map of the best play."""

from functools import partial

from fcpengine.games import Game
from fcpengine.strategy import StrategyCard, strategy_card
from fcptrainer.practice.drills import Drill
from fcptrainer.reports.strategy_card import card_document
from fcptrainer.terms.sources import CHOSEN
from fcptrainer.text import strategy
from fcptrainer.text.game import action_mark
from fcptrainer.text.grammar import listed
from fcptrainer.ui.pages.base import Page, Practise
from fcptrainer.ui.pages.strategy.examples import ExamplesView
from fcptrainer.ui.pages.strategy.play_map import PlayMap
from fcptrainer.ui.services.context import Context
from fcptrainer.ui.theme import GAP
from fcptrainer.ui.widgets.cramped import narrow_when_cramped
from fcptrainer.ui.widgets.keys import EXPOSURE_KEYS
from fcptrainer.ui.widgets.labels import label, paragraph
from fcptrainer.ui.widgets.layout import (
    SPRING,
    Panel,
    SidePanel,
    column,
    holder,
    reading,
    row,
    scrolling,
    stack,
)
from fcptrainer.ui.widgets.printing import Printable, PrintButtons
from fcptrainer.ui.widgets.sheet_view import SheetView
from fcptrainer.ui.widgets.toggles import Segments

_ONE_CARD, _TWO_CARDS = {"card": "Strategy card"}, {"short": "Short card", "card": "Full card"}
_MAP_KEY = (
    "Each cell shows the play that is best on average. A dot marks those where another play is "
    "best on over a fifth of deals. Point at a cell to read it in words, and click to drill it."
)


def _map_key(game: Game) -> str:
    fold, *others = (action_mark(game, action) for action in game.actions)
    wager = game.play_wager.lower()
    meaning = f"are {wager}s" if len(others) > 1 else f"is {wager}"
    return f"{fold} is fold; {listed(others, 'and')} {meaning}. {_MAP_KEY}"


class StrategyPage(Page):
    def __init__(self, context: Context, game: Game, practise: Practise) -> None:
        super().__init__()
        self._context, self._game, self._practise = context, game, practise
        book = game.playbook
        self._short_known = book.short_card_known
        exposures = {known: str(known - game.up_cards) for known in book.card_exposures}
        self.known = Segments("Exposed hole cards", exposures, book.first_known)
        views = _ONE_CARD if self._short_known is None else _TWO_CARDS
        self.view = Segments("Show", {**views, "map": "Colour map"}, next(iter(views)))
        self.sheet, self.map = SheetView(context, ""), PlayMap(game)
        self.glimpses = SheetView(context, "", rows=3)
        self.sheet.table.most_zoom = self.glimpses.table.most_zoom = 1.6
        self.worth, self._how = paragraph(role="body"), paragraph(role="muted")
        self._pointed = label(role="heading")
        self._printing = PrintButtons(context)
        notes = column(
            label("What it is worth", "heading"),
            self.worth,
            label("How to read it", "heading"),
            self._how,
            SPRING,
            gap=GAP,
        )
        self.examples = ExamplesView(context, game)
        card = column((self.sheet, 1), gap=GAP)
        if game.has_one_line:
            card.addWidget(Panel(label(strategy.EXAMPLES, "heading"), (self.examples, 1)), 3)
        card.addWidget(self.glimpses, 1)
        side = SidePanel(reading("Notes", notes))
        narrow_when_cramped(side)
        self._views = stack(
            holder(row((scrolling(card), 1), side, gap=GAP)),
            Panel(self._pointed, (self.map, 1), paragraph(_map_key(game), "small")),
        )
        top = row(
            self.view, SPRING, label("Exposed hole cards"), self.known, SPRING, self._printing
        )
        policy = self._printing.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self._printing.setSizePolicy(policy)
        self.setLayout(column(top, (self._views, 1), gap=GAP, margin=GAP))

        self.known.chosen.connect(self._refresh)
        self.view.chosen.connect(self._change_view)
        self.map.pointed.connect(self._pointed.setText)
        self.map.cell_chosen.connect(self._drill_cell)
        context.settings_changed.connect(self._refresh)
        self._refresh()

    @property
    def card(self) -> StrategyCard:
        return strategy_card(
            self._context.rules(self._game), self.known.value, self.view.value == "short"
        )

    def handle_key(self, key: int) -> bool:
        if key in EXPOSURE_KEYS:
            self.known.step(EXPOSURE_KEYS[key])
        return key in EXPOSURE_KEYS

    def _change_view(self) -> None:
        if self.view.value == "short" and self._short_known is not None:  # there is only the one
            self.known.set_value(self._short_known)
        self._refresh()

    def _refresh(self) -> None:
        if self.view.value == "short" and self.known.value != self._short_known:
            self.view.set_value("card")
        self._views.setCurrentIndex(self.view.value == "map")
        self._printing.setVisible(self.view.value != "map")
        document = partial(card_document, self.card)
        self._printing.offer(Printable(strategy.printed_title(self.card), document))
        self.sheet.show_sheet(strategy.card_sheet(self.card))
        self.glimpses.show_sheet(strategy.glimpse_sheet(self.card))
        self.glimpses.setVisible(self.glimpses.sheet is not None)
        if self._game.has_one_line:
            self.sheet.make_room(len(self.card.rows))
            self.examples.show_card(self.card)
        self.worth.setText(strategy.worth(self.card))
        self._how.setText(strategy.how_to_read(self.card).replace(". ", ".\n\n"))
        self.map.show_known(self.known.value)

    def _drill_cell(self, line: int, place: int) -> None:
        known, book = self.known.value, self._game.playbook
        hand, pattern = book.map_hands[line], book.map_columns(known)[place].pattern
        title = f"{hand.label}. Dealer: {pattern.label(known)}."
        self._practise(Drill(CHOSEN, hand, pattern, title=title), known)
