"""Every hand that a trainee has played: sort, filter and replay."""

from dataclasses import replace
from functools import partial
from operator import itemgetter
from typing import Any, NamedTuple

from PySide6.QtCore import Qt

from fcpengine import Action, format_cards, parse_cards
from fcpengine.games import GAMES, Game
from fcpengine.steps import one_step
from fcptrainer.common.game_words import (
    board_text,
    exposure_name,
    hand_text,
    plays_text,
    row_noun,
    seen_text,
)
from fcptrainer.common.numbers import NO_VALUE, cost
from fcptrainer.common.sheet import Cell, Number, Sheet
from fcptrainer.common.terms.card_rows import CardRow
from fcptrainer.common.terms.dealers import Dealer
from fcptrainer.common.terms.verdicts import Verdict
from fcptrainer.common.times import local_time
from fcptrainer.kit.page import RecordsPage
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.services.records import Records
from fcptrainer.kit.theme import GAP
from fcptrainer.kit.widgets.buttons import Button
from fcptrainer.kit.widgets.cramped import when_cramped
from fcptrainer.kit.widgets.fields import Choice, TextField
from fcptrainer.kit.widgets.layout import SPRING, column, row
from fcptrainer.kit.widgets.sheet_view import SheetView
from fcptrainer.kit.widgets.toggles import check_box
from fcptrainer.kit.widgets.zoom import keep_width
from fcptrainer.practice.figures import won_text
from fcptrainer.practice.grading import replay
from fcptrainer.practice.ui.replay import ReplayDialog
from fcptrainer.progress.naming import VERDICTS, answer_cell, rows_of, source_cell, verdict_cell
from fcptrainer.progress.ui.dealers import own_dealers
from fcptrainer.storage.database import Database
from fcptrainer.storage.hands import HandRecord
from fcptrainer.storage.history import PAGE_SIZE, Query, find_hands
from fcptrainer.storage.trainees import Trainee

_EMPTY = "No hands to show."
_COLUMNS = {
    "When": "played_at",
    "Hand": "player",
    "Dealer showed": "known",
    "Board": "street",
    "Row of the card": "",  # worked out for one page at a time, so it cannot be sorted by
    "Answer": "action",
    "Best": "best",
    "Verdict": "verdict",
    "Cost": "cost",
    "Dealer or drill": "drill",
    "Result": "net",
    "Seconds": "seconds",
}
_LEFT_OUT_IF_CRAMPED = {"drill", "net", "seconds"}  # they make way for the row


class _Found(NamedTuple):
    hands: list[HandRecord]
    lines: list[tuple[Cell, ...]]
    matches: int


def _find(db: Database, trainee: Trainee, query: Query, standard: str, own: list[Dealer]) -> _Found:
    hands, matches = find_hands(db, trainee, query)
    rows = zip(hands, rows_of(hands, standard), strict=True)
    return _Found(hands, [_cells(hand, card_row, own) for hand, card_row in rows], matches)


class HistoryTab(RecordsPage):
    def __init__(self, context: Context, game: Game, records: Records) -> None:
        super().__init__(records)
        self._context, self._worker, self._game = context, context.new_worker(), game
        self.query, self.hands = Query(game=game.key), list[HandRecord]()
        self._columns, self._sorted_by = list(_COLUMNS), (0, Qt.SortOrder.DescendingOrder)
        self.verdict: Choice[Verdict | None] = Choice({None: "Any verdict"} | VERDICTS, "Verdict")
        self.verdict.activated.connect(lambda: self._ask(verdict=self.verdict.value))
        self.helped = check_box("Helped", False, lambda on: self._ask(helped_only=on))
        self.helped.setToolTip("Only hands that you looked up, on the strategy card or in the Lab")
        self.known: Choice[int | None] = Choice(
            {None: "Any exposure"}
            | {known: exposure_name(game, known) for known in game.exposures},
            "Exposure",
        )
        self.known.activated.connect(lambda: self._ask(known=self.known.value))
        self.source = Choice({None: "All hands", True: "Natural deals", False: "Drills"}, "Source")
        self.source.activated.connect(lambda: self._ask(natural=self.source.value))
        self.cards = TextField(parse_cards)
        self.cards.edit.setPlaceholderText("Cards: Kd 10c")
        self.cards.edit.setAccessibleName("With cards")
        keep_width(self.cards, 140)
        self.cards.message.setMaximumHeight(0)  # the list says it, so that this row keeps its shape
        self.cards.changed.connect(self._filter_by_cards)
        self._earlier = Button("Back", partial(self._turn, -1))
        self._later = Button("Next", partial(self._turn, 1))
        self._replay = Button("Replay", self._open_replay, "primary")
        for button in (self._earlier, self._later, self._replay):
            button.setEnabled(False)  # until there are hands
        self.list = SheetView(context, "Hands", _EMPTY)
        self.list.table.activated.connect(self._open_replay)
        header = self.list.table.horizontalHeader()
        header.setSortIndicatorShown(True)
        header.setSortIndicator(*self._sorted_by)
        header.sortIndicatorChanged.connect(self._sort)
        filters = row(
            self.known,
            self.source,
            self.verdict,
            self.cards,
            self.helped,
            SPRING,
            self._earlier,
            self._later,
            self._replay,
        )
        self.setLayout(column(filters, (self.list, 1), gap=GAP))
        when_cramped(self, self._arrange)

    def load(self, trainee: Trainee) -> None:
        standard = self._context.settings.of(self._game).standard
        own = own_dealers(self._context, self._game)
        find = partial(
            one_step, _find, trainee=trainee, query=self.query, standard=standard, own=own
        )
        self.records.read(self._worker, find, self._show, self.list.show_problem)

    def _arrange(self, cramped: bool) -> None:
        left_out = set(_LEFT_OUT_IF_CRAMPED if cramped else ())
        if not self._game.board_cards:
            left_out.add("street")
        elif cramped:  # and the row makes way for the board
            left_out.add("")
        self._columns = [name for name, key in _COLUMNS.items() if key not in left_out]
        self.reload()

    def _ask(self, page: int = 0, **changes: Any) -> None:
        self.query = replace(self.query, page=page, **changes)
        self.reload()

    def _turn(self, by: int) -> None:
        self._ask(max(0, self.query.page + by))

    def _sort(self, place: int, order: Qt.SortOrder) -> None:
        if key := _COLUMNS[self._columns[place]]:
            self._sorted_by = place, order
            self._ask(order=key, descending=order == Qt.SortOrder.DescendingOrder)
        else:
            self.list.table.horizontalHeader().setSortIndicator(*self._sorted_by)

    def _filter_by_cards(self) -> None:
        self.list.empty.setText(self.cards.message.text() or _EMPTY)
        if self.cards.value is None:
            self._worker.cancel()
            self._show(_Found([], [], 0))
        else:
            self._ask(cards=tuple(format_cards(self.cards.value).split()))

    def _show(self, found: _Found) -> None:
        hands, lines, count = found
        if self.query.page and not hands:  # another trainee has fewer pages
            self._ask()
            return
        self.hands = hands
        first = self.query.page * PAGE_SIZE
        last = min(first + PAGE_SIZE, count)
        noun = f"{row_noun(self._game)}s"
        title = f"{noun} {first + 1:,} to {last:,} of {count:,}" if count else noun
        pick = itemgetter(*map(list(_COLUMNS).index, self._columns))
        self.list.show_sheet(Sheet(title, self._columns, list(map(pick, lines))))
        self.list.table.selectRow(0)
        if self.hasFocus():
            self.list.table.setFocus()
        self._earlier.setEnabled(first > 0 and count > 0)
        self._later.setEnabled(first + PAGE_SIZE < count)
        self._replay.setEnabled(bool(hands))

    def _open_replay(self) -> None:
        hands = [partial(replay, hand) for hand in self.hands]
        chosen = max(self.list.table.currentIndex().row(), 0)
        ReplayDialog(self, self._context, self._game, hands, chosen).open()


def _cells(hand: HandRecord, card_row: CardRow | None, own: list[Dealer]) -> tuple[Cell, ...]:
    return (
        local_time(hand.played_at),
        hand_text(hand.player),
        seen_text(hand.seen),
        board_text(hand.board_seen),
        card_row.label if card_row else NO_VALUE,
        answer_cell(hand),
        plays_text(GAMES[hand.game], map(Action, hand.best.split())).capitalize(),
        verdict_cell(hand),
        Number(hand.cost, cost(hand.cost)),
        source_cell(hand, own),
        NO_VALUE if hand.result is None else Number(hand.result, won_text(hand.result)),
        Number(hand.seconds, f"{hand.seconds:,.1f}"),
    )
