"""A case as the place where charted rounds go, and where the last one is found again."""

from decimal import Decimal
from itertools import count, islice

from fcpengine.auditing import Holding, Round, Seat
from fcpengine.errors import InputError
from fcptrainer.storage.cases import Entries, Entry
from fcptrainer.surveillance.cases.editor import CaseEditor
from fcptrainer.surveillance.charting.draft import (
    BETS,
    LOST,
    WON,
    Draft,
    Hand,
    action_text,
    next_after,
)
from fcptrainer.surveillance.rundown.checking.identity import Role

_ROWS_BACK = 500  # that are searched for a video time


class CaseBook:
    def __init__(self, editor: CaseEditor) -> None:
        self.editor = editor
        self._rows: Entries = {}  # of the last round, when it was last seen
        self._draft: Draft | None = None  # the same, if it was charted here
        self.correcting: Entries = {}  # the rows that are being corrected
        self._is_just_added = False  # the last round is the one that `add` was last given
        self._unchecked: list[Entries] = []  # the rounds that were saved since the last check

    @property
    def next_number(self) -> str:
        checked, entries = self.editor.checked, self.editor.entries
        last = next(reversed(entries.values()), Entry(hand="0")).hand
        if (number := next_after(last)) or checked is None:
            return number or str(len(entries) + 1)
        last = checked.rounds[-1].label if checked.rounds else ""
        return next_after(last) or str(len(checked.rounds) + 1)

    def last_time(self, is_correcting: bool) -> str:
        own = len(self.correcting) if is_correcting else 0
        rows = islice(reversed(self.editor.entries.values()), own, _ROWS_BACK)
        return next((row.time for row in rows if row.time), "")

    def add(self, draft: Draft) -> None:
        self._write({}, draft)
        self._is_just_added = True

    def last(self) -> Draft:
        if not self.editor.entries:
            raise InputError("there is no round to go back to")
        if self._draft is not None and self._is_tail(self._rows):
            self.correcting = self._rows
            return self._draft.copy()
        if (checked := self.editor.checked) is None:
            raise InputError("the rows are being checked: try again in a moment")
        seats = checked.rounds[-1].seats if checked.rounds else ()
        rows = {seat.row: self.editor.entries[seat.row] for seat in seats}
        if not self._is_tail(rows) or any(seat.doubted for seat in seats):
            raise InputError("the last round has a skipped or faulty row: correct it under Hands")
        self.correcting = rows
        return self._drafted(checked.rounds[-1])

    def correct(self, draft: Draft | None) -> None:
        if not self._is_tail(self.correcting):
            raise InputError("those rows were changed under Hands: press Esc")
        if draft is not None:
            self._write(self.correcting, draft)
        elif self._is_just_added and self.correcting == self._rows:
            self.editor.put(dict.fromkeys(self.correcting, Entry()), draft="")
            self._is_just_added = False
        else:  # or the keys could delete a whole case, round by round, with no PIN
            raise InputError("only a round just charted can be deleted here: use Hands")

    def new_seating(self) -> Draft | None:
        """The last round's people and bets, if that round is not as it was last seen."""
        checked = self.editor.checked
        if checked is None or not checked.rounds or self._is_tail(self._rows):
            return None
        last = checked.rounds[-1]
        self._rows = {seat.row: self.editor.entries[seat.row] for seat in last.seats}
        self._draft, self._is_just_added = None, False
        return self._drafted(last).carried()

    def repeat_warning(self) -> str:
        """Once, if the check has taken a round that was just saved for part of another."""
        if (checked := self.editor.checked) is None:
            return ""
        saved, self._unchecked = self._unchecked, []
        for rows in saved:
            if any(self.editor.entries.get(number) != row for number, row in rows.items()):
                continue
            homes = [checked.rounds[n] for n in map(checked.place_of, rows) if n is not None]
            others = [each for each in homes if any(seat.row not in rows for seat in each.seats)]
            if others or not homes:
                label = next(iter(rows.values())).hand
                other = (
                    f"round {others[0].label}" if others and others[0].label else "an earlier one"
                )
                cure = (
                    "Esc, then U corrects it" if self._is_tail(rows) else "Correct it under Hands"
                )
                return f"round {label} has the dealer’s cards of {other}, and joins it. {cure}"
        return ""

    def _is_tail(self, rows: Entries) -> bool:
        tail = islice(reversed(self.editor.entries.items()), len(rows))
        return bool(rows) and dict(tail) == rows

    def _write(self, over: Entries, draft: Draft) -> None:
        """As one edit, so that one undo takes it back and no kill leaves it as a draft too."""
        editor, draft = self.editor, draft.copy()
        draft.dealer.write(hand=draft.dealer.cells.hand or self.next_number)
        numbers = count(min(over, default=editor.number_at(len(editor.numbers))))
        rows = dict(zip(numbers, map(editor.at_last_sitting, draft.entries("")), strict=False))
        editor.put(dict.fromkeys(over, Entry()) | rows, draft="")
        if not self._is_tail(rows):
            raise InputError("not saved: this case is full")
        self._rows, self._draft = rows, draft
        self._unchecked.append(rows)

    def _drafted(self, round: Round) -> Draft:
        first = self.editor.entries[round.seats[0].row]
        shared = Entry(
            hand=round.label,
            dealer=self._name(Role.DEALER, round.dealer),
            dealer_id=first.dealer_id,
            time=round.time,
        )
        game = self.editor.game
        dealer = _hand(round.holding, shared, first.hole_cards, game.up_cards)
        dealer.is_dealer, dealer.board_size = True, game.board_cards
        dealer.size += game.board_cards
        dealer.reads[:0] = round.board
        return Draft(game, [dealer, *map(self._seated, round.seats)])

    def _seated(self, seat: Seat) -> Hand:
        """With its cells spelled out, since a ditto mark means nothing in another place."""
        entries = self.editor.entries
        hand = _hand(seat.holding, entries[seat.row], entries[seat.row].player_cards)
        hand.write(
            player=self._name(Role.PLAYER, seat.player),
            action=action_text(self.editor.game, seat.stakes),
            result="" if seat.won is None else WON if seat.won else LOST,
            **dict(zip(BETS, map(_amount, (seat.ante, *seat.sides)), strict=False)),
        )
        return hand

    def _name(self, role: Role, title: str) -> str:
        """As it is written in a cell, without the table or the ID that a finding may add."""
        checked = self.editor.checked
        return checked.people[role][title].name if checked else title


def _hand(holding: Holding, cells: Entry, text: str, beside_a_name: int = 0) -> Hand:
    size = len(holding.reads)
    if holding.named is not None:
        return Hand(size, cells, list(holding.reads[:beside_a_name]), is_closed=True, name=text)
    reads = [] if holding.is_unseen else list(holding.reads)
    return Hand(size, cells, reads, is_closed=not reads)


def _amount(amount: Decimal | None) -> str:
    return "" if amount is None else f"{amount.normalize():f}"
