"""The fields that describe a dealer of one game: his views, his table's pay tables, his pace."""

from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from fcpengine.games import Game
from fcpengine.payouts import House
from fcpengine.reads import MAX_PARTIAL_READS, ReadKind
from fcpengine.simulation import Sight
from fcpengine.streets import BoardFlash
from fcptrainer.common.card_words import with_article
from fcptrainer.common.game_words import BOARD_NAMES, READ_NAMES, pays_text
from fcptrainer.common.grammar import counted
from fcptrainer.common.terms.flashes import WHOLE_STYLES
from fcptrainer.common.terms.viewing import CLOCK, FLASH, MOST_VIEWS, SHARE, View, Viewing
from fcptrainer.kit.theme import GAP, SMALL
from fcptrainer.kit.widgets.buttons import Button, icon_button
from fcptrainer.kit.widgets.disclosure import Disclosure
from fcptrainer.kit.widgets.fields import Choice, TextField, amount_field, whole_field
from fcptrainer.kit.widgets.labels import label
from fcptrainer.kit.widgets.layout import column, form, holder, row
from fcptrainer.kit.widgets.zoom import keep_spacing, keep_width
from fcptrainer.table.fields import bonus_field, seats_choice

_SHARE_WIDTH, _NEW_SHARE = 52, 25
_READS = {ReadKind.CARD: "and nothing more"} | {
    kind: f"and {with_article(name)}" for kind, name in READ_NAMES.items()
}
_BOARD: dict[BoardFlash | None, str] = {None: "and none of the board"} | {
    flash: f"and {name}" for flash, name in BOARD_NAMES.items()
}
_BOARD_TIP = "<p>Only with a clear card. A river card counts the same as a turn card.</p>"
_READS_TIP = (
    "<p>A read is a card seen only in part: its rank, its suit, its color, "
    "whether it is paint (a jack, queen or king), or whether it is an ace, paint or a pip card.</p>"
)


class ViewRow(QWidget):
    """`On 40% of hands: 1 clear card, and a paint read`."""

    changed = Signal()

    def __init__(self, game: Game, number: int) -> None:
        super().__init__()
        self._game = game
        self.share = whole_field(SHARE, _NEW_SHARE)
        keep_width(self.share, _SHARE_WIDTH)
        counts = range(game.hole_cards + 1)
        self.clear = Choice(
            {n: counted(n, "clear card") if n else "no clear card" for n in counts},
            f"View {number}: hole cards seen clearly",
        )
        reads = range(MAX_PARTIAL_READS if game.takes_reads else 0)
        self.reads = [Choice(_READS, f"View {number}: read {n + 1}") for n in reads]
        self.board = Choice(_BOARD, f"View {number}: card of the board")
        self.board.setToolTip(_BOARD_TIP)
        self.remove = icon_button("close", f"Remove view {number}")
        self.share.edit.setAccessibleName(f"View {number}: share of hands")
        line = row(
            label("On", "body"), self.share, label("% of hands:", "body"), self.clear, self.board
        )
        grid = QGridLayout()
        keep_spacing(grid, SMALL, 0)
        grid.addLayout(line, 0, 0)
        for place, read in enumerate(self.reads):  # no more than two fit side by side
            grid.addWidget(read, place // 2, 1 + place % 2)
        grid.setColumnStretch(3, 1)
        grid.addWidget(self.remove, 0, 4)
        self.setLayout(column(grid, self.share.message))
        self.share.changed.connect(self.changed)
        self.clear.activated.connect(self._follow)
        self.board.activated.connect(self._follow)
        for read in self.reads:
            read.activated.connect(self._follow)
            read.setToolTip(_READS_TIP)

    @property
    def view(self) -> View:
        kinds = tuple(x.value for x in self._offered if x.value is not ReadKind.CARD)
        known = self._game.up_cards + self.clear.value + len(kinds)
        return View(Sight(known, kinds, flashed=self.board.value), self.share.require())

    @property
    def is_blind(self) -> bool:
        return not self.clear.value and all(x.value is ReadKind.CARD for x in self._offered)

    def show_view(self, view: View) -> None:
        self.clear.set_value(max(view.sight.whole - self._game.up_cards, 0))
        self.board.set_value(view.sight.flashed)
        kinds = iter(view.sight.partial)
        for read in self.reads:
            read.set_value(next(kinds, ReadKind.CARD))
        self.share.edit.setText(str(view.share))
        self._follow()

    @property
    def _offered(self) -> list[Choice[ReadKind]]:
        """One for each hole card that is left, as far as the first that reads nothing."""
        reads = self.reads[: self._game.hole_cards - self.clear.value]
        return reads[: next((n for n, x in enumerate(reads, 1) if x.value is ReadKind.CARD), None)]

    def _follow(self) -> None:
        self.board.setVisible(bool(self._game.board_flashes))
        self.board.setEnabled(bool(self.clear.value))
        if not self.clear.value:
            self.board.set_value(None)
        for read in self.reads:
            read.setVisible(read in self._offered)
        self.changed.emit()


class DealerForm(QWidget):
    changed = Signal()

    def __init__(self, viewing: Viewing, house: House) -> None:
        super().__init__()
        self._game = game = house.game
        self._rows = [ViewRow(game, number) for number in range(1, MOST_VIEWS + 1)]
        self.add, self._rest = Button("Add a view", self._add_view), label()
        self.bonus = None if game.bonus.stake else bonus_field(game)  # a Blind has one table
        bet = house.side_bet
        self.side = TextField(bet.parse, pays_text(house.side_pays), bet.presets)
        self.flash, self.clock = (
            amount_field(FLASH, viewing.flash),
            whole_field(CLOCK, viewing.clock),
        )
        self.flash_style = Choice({style: style.label for style in WHOLE_STYLES})
        self.flash_style.set_value(viewing.style)
        self.seats = seats_choice()
        self.seats.set_value(viewing.seats)
        flashing = {"Cards show for (0: they stay)": self.flash, "How they flash": self.flash_style}
        others = {"Time to decide (0: no limit)": self.clock, "Other seats you can see": self.seats}
        pace = row((form(flashing), 1), (form(others), 1), gap=2 * GAP)
        is_set = bool(viewing.flash or viewing.clock or viewing.seats)
        self.advanced = Disclosure("Flash, clock and other seats", holder(pace), is_set)
        self._tables: dict[str, TextField[Any]] = (
            {game.bonus.name: self.bonus} if self.bonus else {}
        )
        self._tables[bet.name] = self.side
        tables = ((form({name: field}), 1) for name, field in self._tables.items())
        self.setLayout(
            column(
                label("Which of his hole cards you see", "heading"),
                *self._rows,
                row(self.add, (self._rest, 1), gap=GAP),
                label("What his table pays", "heading"),
                row(*tables, gap=2 * GAP),
                self.advanced,
            )
        )
        self._show_views(viewing.views)
        for each in self._rows:
            each.changed.connect(self._follow)
            each.remove.clicked.connect(lambda _=False, gone=each: self._remove(gone))
        for field in (*self._tables.values(), self.flash, self.clock):
            field.changed.connect(self.changed)
        self.seats.activated.connect(self.changed)

    @property
    def rows(self) -> list[ViewRow]:
        return [each for each in self._rows if not each.isHidden()]

    @property
    def is_filled(self) -> bool:
        fields: list[TextField[Any]] = [*self._tables.values(), self.flash, self.clock]
        return all(x.value is not None for x in fields + [each.share for each in self.rows])

    @property
    def viewing(self) -> Viewing:
        """Raises InputError if the views do not go together."""
        views, seats = tuple(each.view for each in self.rows), self.seats.value
        flash, clock = self.flash.require(), self.clock.require()
        return Viewing(views, flash, seats, clock, self._game.key, self.flash_style.value)

    @property
    def house(self) -> House:
        game = self.bonus.require() if self.bonus else self._game
        return House.paying(game, self.side.require(), game.side_bets[0].fold_forfeits)

    @property
    def _share_left(self) -> int:
        return 100 - sum(each.share.value or 0 for each in self.rows)

    def _show_views(self, views: tuple[View, ...]) -> None:
        for place, each in enumerate(self._rows):
            each.setVisible(place < len(views))
        for each, view in zip(self._rows, views, strict=False):
            each.show_view(view)
        self._follow()

    def _add_view(self) -> None:
        new = next(each for each in self._rows if each.isHidden())
        share = min(self._share_left, _NEW_SHARE) if self._share_left > 0 else _NEW_SHARE
        new.show()
        new.show_view(View(Sight(self._game.up_cards + 1), share))
        new.share.setFocus()
        new.share.edit.selectAll()

    def _remove(self, gone: ViewRow) -> None:
        self.add.setEnabled(True)
        self.add.setFocus()
        gone.hide()
        self._follow()

    def _follow(self) -> None:
        self.add.setEnabled(len(self.rows) < MOST_VIEWS)
        for each in self._rows:
            each.remove.setEnabled(len(self.rows) > 1)
        nothing = "only his up-card" if self._game.up_cards else "none of his cards"
        left = self._share_left
        blind = sum(each.share.value or 0 for each in self.rows if each.is_blind)
        share = f"a total of {left + blind}%" if blind else f"the other {left}%"
        self._rest.setText(f"On {share} you see {nothing}." if left > 0 else "")
        self.changed.emit()
