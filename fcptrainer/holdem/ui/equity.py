"""Win percentages, refreshed as each card is typed, picked or dealt."""

import random
from functools import partial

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
from fcptrainer.common.sheet import Sheet
from fcptrainer.holdem.ui.odds_board import OddsBoard
from fcptrainer.holdem.words import equity_sheet, seat_odds
from fcptrainer.kit.charts.chart import Chart
from fcptrainer.kit.charts.plot import Axis, Bars, Line, Plot
from fcptrainer.kit.page import Page
from fcptrainer.kit.services.context import Context, describe
from fcptrainer.kit.theme import GAP, px
from fcptrainer.kit.widgets.buttons import Button
from fcptrainer.kit.widgets.cramped import narrow_when_cramped
from fcptrainer.kit.widgets.export import ExportButton
from fcptrainer.kit.widgets.fields import TextField, count_choice
from fcptrainer.kit.widgets.forms import Form, Titled
from fcptrainer.kit.widgets.labels import label, paragraph
from fcptrainer.kit.widgets.layout import Panel, column, row, scrolling
from fcptrainer.kit.widgets.zoom import when_zoomed
from fcptrainer.table.deck_grid import DeckGrid, Tag

_ROOM = {"board": BOARD_CARDS, "dead": len(DECK)}
_COLORS = ("accent", "blue", "good", "bad", "text")
_HINT = "Click a card to add it, and again to take it out."
_OUTS = "Gold tags mark outs: cards that put that seat ahead or in a tie."


def _solve(table: Table) -> Steps[tuple[dict[str, Equity], list[Cards]]]:
    found = outs(table)
    return (yield from by_street(table)), found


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
            f"seat_{number}": TextField(_seat, text) for number, text in enumerate(examples, 1)
        }
        self.board, self.dead = TextField(parse_cards), TextField(parse_cards)
        for field in self.seats.values():
            field.edit.setPlaceholderText("Unknown")
        self.board.edit.setPlaceholderText("Not dealt yet")
        self.dead.edit.setPlaceholderText("None")
        fields: dict[str, Titled] = {
            "players": ("Players", self.players),
            **{key: (f"Seat {n}", seat) for n, (key, seat) in enumerate(self.seats.items(), 1)},
            "board": ("Board", self.board),
            "dead": ("Dead", self.dead),
        }
        self._form = form = Form(context, self, "equity", fields)
        names = list(self.seats)
        seats = (form.row(*names[first : first + 2]) for first in range(0, MAX_SEATS, 2))
        inputs = Panel(form.row("players", "dead"), *seats, form.row("board"))
        self.sheet: Sheet
        self.odds, self.chart = OddsBoard(context), Chart(context, "Share of the pot")
        when_zoomed(self, lambda: self.chart.setMinimumHeight(px(270)))
        side = scrolling(column(inputs, (self.chart, 1), gap=GAP))
        narrow_when_cramped(side)
        self._status = label(role="heading", wrap=True)
        self._export = ExportButton(context, lambda: self.sheet)
        self.next = Button("Deal the next street", self._deal, "primary")
        buttons = Button("Clear", self._clear), Button("New hands", self._new_hands), self.next
        self.deck, self._note = DeckGrid(context), paragraph()
        table = column((self.odds, 5), (Panel((self.deck, 1), self._note), 4), gap=GAP)
        top = row((self._status, 1), self._export, *buttons)
        self.setLayout(row(side, (column(top, (scrolling(table), 1)), 1), gap=GAP))
        form.changed.connect(self._refresh)
        self.deck.picked.connect(self._toggle)
        self._refresh()

    @property
    def _in_use(self) -> dict[str, TextField[Cards]]:
        seated = dict(list(self.seats.items())[: self.players.value])
        return seated | {"board": self.board, "dead": self.dead}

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
            self._form.use(field, name in fields)
        *hands, board, _ = (field.value or () for field in fields.values())
        self.odds.show_cards(hands, board)
        titles = self._form.titles
        self.deck.show_tags(
            {c: Tag(titles[name], taken=True) for name, f in fields.items() for c in f.value or ()}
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
        self._note.setText(_HINT)
        self.odds.show_odds([])
        self.chart.show_plot(None)

    def _show(self, table: Table, streets: dict[str, Equity], outs: list[Cards]) -> None:
        now = streets[STREETS[len(table.board)]]
        self.sheet = equity_sheet(table, now, outs)
        self._status.setText(self.sheet.title)
        self._export.show()
        self.odds.show_odds(seat_odds(now, outs))
        self.deck.show_tags({**self.deck.tags, **_out_tags(outs)})
        self._note.setText(_OUTS if any(outs) else _HINT)
        self.chart.show_plot(
            _street_plot(list(streets.values())) if table.board else _seat_plot(now)
        )


def _out_tags(outs: list[Cards]) -> dict[Card, Tag]:
    def tag(card: Card) -> Tag:
        seats = ",".join(str(seat) for seat, own in enumerate(outs, 1) if card in own)
        return Tag(f"Seat {seats}", "raise_3", short=seats)

    return {card: tag(card) for own in outs for card in own}


def _share_axis(streets: list[Equity]) -> Axis:
    most = max(share.equity for each in streets for share in each.players)
    top = 1 if most > 0.48 else 0.5
    return Axis(percent=True, span=(-0.04 * top, 1.06 * top))


def _seat_plot(now: Equity) -> Plot:
    """Before the flop there is no line to draw."""
    shares = [share.equity for share in now.players]
    seats = range(1, len(shares) + 1)
    across = Axis("Seat", ticks={seat: str(seat) for seat in seats})
    return Plot([Bars("Before the flop", seats, shares)], across, _share_axis([now]))


def _street_plot(streets: list[Equity]) -> Plot:
    lines = []
    for seat, shares in enumerate(zip(*(each.players for each in streets), strict=True)):
        y, color = [share.equity for share in shares], _COLORS[seat % len(_COLORS)]
        lines.append(Line(f"Seat {seat + 1}", range(len(y)), y, color, dashed=seat % 2 == 1))
    ticks: dict[float, str] = dict(enumerate(STREETS.values()))
    ticks[0] = "Start"  # “Pre-flop” runs into “Flop” in a narrow chart
    return Plot(lines, Axis(ticks=ticks, span=(-0.3, 3.45)), _share_axis(streets))
