"""Every hand that a trainee has played: sort, filter and replay."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Qt

from fcpengine import Action, format_cards, parse_cards
from fcpengine.games import Game
from fcpengine.steps import one_step
from fcptrainer.practice.grading import replay
from fcptrainer.storage.hands import HandRecord
from fcptrainer.storage.history import PAGE_SIZE, Query, find_hands
from fcptrainer.storage.trainees import Trainee
from fcptrainer.terms.sources import LABELS
from fcptrainer.text.game import exposure_name, hand_text, plays_text, seen_text, verdict_word
from fcptrainer.text.numbers import cost, signed
from fcptrainer.text.sheet import Cell, Number, Sheet
from fcptrainer.text.times import local_time
from fcptrainer.ui.dialogs.replay import ReplayDialog
from fcptrainer.ui.pages.base import RecordsPage
from fcptrainer.ui.services.context import Context
from fcptrainer.ui.services.records import Records
from fcptrainer.ui.theme import GAP
from fcptrainer.ui.widgets.buttons import Button
from fcptrainer.ui.widgets.fields import Choice, TextField
from fcptrainer.ui.widgets.layout import SPRING, column, row
from fcptrainer.ui.widgets.sheet_view import SheetView
from fcptrainer.ui.widgets.toggles import check_box

_EMPTY = "No hands to show. Every hand that you answer in Practice is listed here."
_COLUMNS = {
    "When": "played_at",
    "Hand": "player",
    "Dealer showed": "known",
    "Answer": "action",
    "Best": "best",
    "Verdict": "correct",
    "Drill": "drill",
    "Cost": "cost",
    "Result": "net",
    "Seconds": "seconds",
}


class HistoryTab(RecordsPage):
    def __init__(self, context: Context, game: Game, records: Records) -> None:
        super().__init__(records)
        self._context, self._worker, self._game = context, context.new_worker(), game
        self.query, self.hands = Query(game=game.key), list[HandRecord]()
        self.mistakes = check_box("Mistakes only", False, lambda on: self._ask(mistakes_only=on))
        self.known: Choice[int | None] = Choice(
            {None: "Any exposure"}
            | {known: exposure_name(game, known) for known in game.exposures},
            "Exposure",
        )
        self.known.activated.connect(lambda: self._ask(known=self.known.value))
        self.source = Choice({None: "All hands", True: "Natural deals", False: "Drills"}, "Source")
        self.source.activated.connect(lambda: self._ask(natural=self.source.value))
        self.cards = TextField(parse_cards)
        self.cards.edit.setPlaceholderText("With cards, like Kd 10c")
        self.cards.edit.setAccessibleName("With cards")
        self.cards.setFixedWidth(200)
        self.cards.message.setMaximumHeight(0)  # the list says it, so that this row keeps its shape
        self.cards.changed.connect(self._filter_by_cards)
        self._earlier = Button("Previous", partial(self._turn, -1))
        self._later = Button("Next", partial(self._turn, 1))
        self._replay = Button("Replay", self._open_replay, "primary")
        for button in (self._earlier, self._later, self._replay):
            button.setEnabled(False)  # until there are hands
        self.list = SheetView(context, "Hands", _EMPTY)
        self.list.table.activated.connect(self._open_replay)
        header = self.list.table.horizontalHeader()
        header.setSortIndicatorShown(True)
        header.setSortIndicator(0, Qt.SortOrder.DescendingOrder)
        header.sortIndicatorChanged.connect(self._sort)
        filters = row(
            self.known,
            self.source,
            self.cards,
            self.mistakes,
            SPRING,
            self._earlier,
            self._later,
            self._replay,
        )
        self.setLayout(column(filters, (self.list, 1), gap=GAP))

    def load(self, trainee: Trainee) -> None:
        find = partial(one_step, find_hands, trainee=trainee, query=self.query)
        self.records.read(self._worker, find, self._show, self.list.show_problem)

    def _ask(self, page: int = 0, **changes: Any) -> None:
        self.query = replace(self.query, page=page, **changes)
        self.reload()

    def _turn(self, by: int) -> None:
        self._ask(max(0, self.query.page + by))

    def _sort(self, place: int, order: Qt.SortOrder) -> None:
        self._ask(
            order=list(_COLUMNS.values())[place], descending=order == Qt.SortOrder.DescendingOrder
        )

    def _filter_by_cards(self) -> None:
        self.list.empty.setText(self.cards.message.text() or _EMPTY)
        if self.cards.value is None:
            self._worker.cancel()
            self._show(([], 0))
        else:
            self._ask(cards=tuple(format_cards(self.cards.value).split()))

    def _show(self, found: tuple[list[HandRecord], int]) -> None:
        hands, count = found
        if self.query.page and not hands:  # another trainee has fewer pages
            self._ask()
            return
        self.hands = hands
        first = self.query.page * PAGE_SIZE
        last = min(first + PAGE_SIZE, count)
        title = f"Hands {first + 1:,} to {last:,} of {count:,}" if count else "Hands"
        self.list.show_sheet(
            Sheet(title, list(_COLUMNS), [_row(self._game, hand) for hand in hands])
        )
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


def _row(game: Game, hand: HandRecord) -> tuple[Cell, ...]:
    return (
        local_time(hand.played_at),
        hand_text(hand.player),
        seen_text(hand.seen),
        "Out of time" if hand.timed_out else game.labels[Action(hand.action)],
        plays_text(game, map(Action, hand.best.split())).capitalize(),
        verdict_word(hand.correct),
        LABELS[hand.drill],
        Number(hand.cost, cost(hand.cost)),
        Number(hand.net, signed(hand.net, 0)),
        Number(hand.seconds, f"{hand.seconds:,.1f}"),
    )
