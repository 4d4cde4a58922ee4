"""Win percentages, refreshed as each card is typed, picked or dealt."""

import random
from functools import partial

from PySide6.QtWidgets import QWidget

from fcpengine import format_cards, parse_cards
from fcpengine.cards import DECK, Card, Cards
from fcpengine.errors import InputError
from fcpengine.holdem import (
    BOARD_CARDS,
    HOLE_CARDS,
    MAX_SEATS,
    STREETS,
    Equity,
    Table,
    by_street,
    outs,
    parse_seat,
)
from fcpengine.steps import Steps
from fcptrainer.text.holdem import equity_sheet
from fcptrainer.text.sheet import Sheet
from fcptrainer.ui.charts.chart import Chart
from fcptrainer.ui.charts.plot import Axis, Line, Plot
from fcptrainer.ui.pages.base import Page
from fcptrainer.ui.pages.holdem.odds_board import OddsBoard
from fcptrainer.ui.services.context import Context, describe
from fcptrainer.ui.theme import GAP
from fcptrainer.ui.views.deck_grid import DeckGrid, Tag
from fcptrainer.ui.widgets.buttons import Button
from fcptrainer.ui.widgets.cramped import narrow_when_cramped
from fcptrainer.ui.widgets.export import ExportButton
from fcptrainer.ui.widgets.fields import TextField, count_choice
from fcptrainer.ui.widgets.labels import label, paragraph
from fcptrainer.ui.widgets.layout import SPRING, Panel, SidePanel, column, form, row, scrolling

_ROOM = {"Board": BOARD_CARDS, "Dead": len(DECK)}
_COLOURS = ("accent", "blue", "good", "bad", "text")
_HINT = (
    "Type cards, or click the deck to fill the next gap. Leave a hand, or a card, out if it is "
    "unknown."
)


def _solve(table: Table) -> Steps[tuple[Sheet, dict[str, Equity], list[Cards]]]:
    found = outs(table)
    streets = yield from by_street(table)
    return equity_sheet(table, streets[STREETS[len(table.board)]], found), streets, found


def _seat(text: str) -> Cards:
    """Here a missing card is simply unknown, so that the figures follow each click."""
    try:
        return parse_seat(text + " ??")
    except InputError:
        return parse_seat(text)


class EquityTab(Page):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._worker = context.new_worker()
        self.players = count_choice(range(2, MAX_SEATS + 1), 2)
        examples = ["Ah Kh", "Qs Qd", *[""] * (MAX_SEATS - 2)]
        self.seats = {
            f"Seat {number}": TextField(_seat, text) for number, text in enumerate(examples, 1)
        }
        self.board, self.dead = TextField(parse_cards), TextField(parse_cards)
        for field in self.seats.values():
            field.edit.setPlaceholderText("Unknown")
        fields: dict[str, QWidget] = {
            "Players": self.players,
            **self.seats,
            "Board": self.board,
            "Dead": self.dead,
        }
        self._form = form(fields)
        self.next = Button("Deal the next street", self._deal, "primary")
        side = SidePanel(
            (scrolling(column(paragraph(_HINT, "muted"), self._form, SPRING, gap=GAP)), 1),
            self.next,
            row(Button("New hands", self._new_hands), Button("Clear", self._clear)),
        )
        self.sheet: Sheet
        self.odds, self.chart = OddsBoard(context), Chart(context, "Equity by street")
        self._status = label(role="heading", wrap=True)
        self._export = ExportButton(context, lambda: self.sheet)
        self.deck = DeckGrid(context)
        top = row(
            (Panel(row((self._status, 1), self._export), (self.odds, 1)), 3),
            (self.chart, 2),
            gap=GAP,
        )
        results = scrolling(column((top, 3), (Panel(self.deck), 2), gap=GAP))
        self.setLayout(row(side, (results, 1), gap=GAP))
        narrow_when_cramped(side)
        for field in (*self.seats.values(), self.board, self.dead):
            field.changed.connect(self._refresh)
        self.players.activated.connect(self._refresh)
        self.deck.picked.connect(self._toggle)
        self._refresh()

    @property
    def _in_use(self) -> dict[str, TextField[Cards]]:
        seated = dict(list(self.seats.items())[: self.players.value])
        return seated | {"Board": self.board, "Dead": self.dead}

    def _stub(self) -> list[Card]:
        gone = {card for field in self._in_use.values() for card in field.value or ()}
        return random.sample(cards := [card for card in DECK if card not in gone], len(cards))

    def _toggle(self, card: Card) -> None:
        """Take the card from where it is, or else put it in the first gap."""
        held = {name: each.value for name, each in self._in_use.items() if each.value is not None}
        holders = [name for name, cards in held.items() if card in cards]
        gaps = [name for name, cards in held.items() if len(cards) < _ROOM.get(name, HOLE_CARDS)]
        if holders:
            rest = (each for each in held[holders[0]] if each != card)
            self._in_use[holders[0]].edit.setText(format_cards(list(rest)))
        elif gaps:
            self._in_use[gaps[0]].edit.setText(format_cards([*held[gaps[0]], card]))

    def _clear(self) -> None:
        for field in (*self.seats.values(), self.board, self.dead):
            field.edit.clear()

    def _new_hands(self) -> None:
        self._clear()
        for field in list(self.seats.values())[: self.players.value]:
            field.edit.setText(format_cards(self._stub()[:HOLE_CARDS]))

    def _deal(self) -> None:
        board = self.board.value or ()
        size = next((size for size in STREETS if size > len(board)), len(board))
        self.board.edit.setText(format_cards([*board, *self._stub()[: size - len(board)]]))

    def _refresh(self) -> None:
        self._worker.cancel()
        fields = self._in_use
        for name, field in self.seats.items():
            self._form.setRowVisible(field, name in fields)
        self.odds.make_room(self.players.value)
        self.deck.show_tags(
            {c: Tag(name, taken=True) for name, f in fields.items() for c in f.value or ()}
        )
        self.next.setEnabled(self.board.value is not None and len(self.board.value) < BOARD_CARDS)
        values = [field.value for field in fields.values() if field.value is not None]
        try:
            if len(values) < len(fields):
                raise InputError("check what was typed")
            table = Table(tuple(values[:-2]), values[-2], values[-1])
        except InputError as error:
            self._wait(describe(error))
        else:
            self._wait("Counting…")
            self._worker.follow(
                partial(_solve, table), lambda _: None, lambda found: self._show(table, *found)
            )

    def _wait(self, why: str) -> None:
        self._status.setText(why)
        self._export.hide()
        self.odds.show_odds(None)
        self.chart.show_plot(None)

    def _show(
        self, table: Table, sheet: Sheet, streets: dict[str, Equity], outs: list[Cards]
    ) -> None:
        self.sheet = sheet
        self._status.setText(sheet.title)
        self._export.show()
        self.odds.show_odds((table, sheet))
        self.deck.show_tags({**self.deck.tags, **_out_tags(outs)})
        self.chart.show_plot(_street_plot(list(streets.values())))


def _out_tags(outs: list[Cards]) -> dict[Card, Tag]:
    def seats(card: Card) -> str:
        return ",".join(str(seat) for seat, own in enumerate(outs, 1) if card in own)

    return {card: Tag(f"Out {seats(card)}", "raise_3") for own in outs for card in own}


def _street_plot(streets: list[Equity]) -> Plot:
    lines = []
    for seat, shares in enumerate(zip(*(each.players for each in streets), strict=True)):
        second_lap, colour = divmod(seat, len(_COLOURS))
        y = [share.equity for share in shares]
        lines.append(Line(f"Seat {seat + 1}", range(len(y)), y, _COLOURS[colour], bool(second_lap)))
    ticks: dict[float, str] = dict(enumerate(STREETS.values()))
    return Plot(lines, Axis(ticks=ticks, span=(-0.5, 3.4)), Axis(percent=True, span=(-0.04, 1.06)))
