"""Editing one case. Every change is saved and logged as it is made, and changes to rows can be
undone. A signed case refuses every change but its reopening.

A row's `number` is its own for good. Its `line` is its place in the grid, from 0; the lines past
the last row stand for the hands that come next.
"""

import weakref
from collections import deque
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, NamedTuple, Protocol

from fcpengine.auditing import Round
from fcpengine.errors import InputError
from fcpengine.games import GAMES, Game
from fcpengine.steps import Steps
from fcptrainer.storage.case_log import (
    Act,
    Log,
    LogLine,
    RowChange,
    SettingChange,
    new_line,
    with_line,
)
from fcptrainer.storage.case_writer import CaseWriter
from fcptrainer.storage.cases import (
    FIELDS,
    SIDE_BETS,
    Case,
    Entries,
    Entry,
    SignedError,
    Signoff,
    Source,
    with_changes,
)
from fcptrainer.storage.database import Database
from fcptrainer.storage.outbox import Write
from fcptrainer.surveillance.cases.pasting import pasted_over
from fcptrainer.surveillance.rundown.checking.checker import check_rows
from fcptrainer.surveillance.rundown.checking.memo import Memo
from fcptrainer.surveillance.rundown.checking.status import Checked
from fcptrainer.surveillance.rundown.sheets.grids import MAX_ROWS, Grid, too_many_rows

_MOST_UNDOS = 200
_OPTIONAL = ("result", "net", *SIDE_BETS, "player_id", "dealer_id")
_RARE = ("other_bet", "table_name", "sitting")
_UNLOGGED = ("draft", "reader_notes", "sources", "signoff")  # no change, or in a line of their own


class Cell(NamedTuple):
    line: int
    column: int


class _Step(NamedTuple):
    """What an undo or a redo puts back. A blank row stands for one that was not there."""

    rows: Entries
    reader_notes: tuple[str, ...]
    sources: tuple[Source, ...]


class Host(Protocol):
    """Whatever shows the case."""

    @property
    def who(self) -> str:
        """Whoever is making the changes, as the log names him."""

    def keep(self, write: Write) -> None: ...

    def typed(self) -> None:
        """Some typing is not saved yet. Call the editor's `save_typing` soon."""

    def rows_edited(self) -> None: ...

    def settings_edited(self) -> None: ...

    def refused(self, error: InputError) -> None:
        """An edit would have made the case too long, or the case is signed."""

    def stored_apart(self, editor: "CaseEditor | None", copy: Case, line: LogLine) -> None:
        """A write met someone else's and went to a copy. Called on the thread that wrote."""


class CaseEditor:
    """`entries`, `numbers` and `log` are replaced, never altered, so any thread may hold them."""

    def __init__(self, case: Case, entries: Entries, host: Host) -> None:
        self.case, self.entries, self.numbers = case, dict(entries), list(entries)
        self.checked: Checked | None = None  # None until the rows as they stand have been checked
        self.last_check = Checked.of_nothing()  # shown meanwhile, so that marks do not flicker
        self.shows_money = False  # even in columns that are empty
        self._host = host
        self._undos: deque[_Step] = deque(maxlen=_MOST_UNDOS)
        self._redos: deque[_Step] = deque()
        self._typing: dict[str, Any] = {}  # settings that go to the records with the next write
        self.log: Log = ()
        self.has_whole_log = False  # until the stored lines are read, it has only this editor's
        self._typing_line: LogLine | None = None  # the last line, while its text is being typed
        self._untyped: set[Cell] = set()  # the rest of a new row that is being typed, cell by cell
        editor = weakref.ref(self)  # a cycle would keep the rows after the case is closed
        self._writer = CaseWriter(
            case, self.entries, lambda copy, line: host.stored_apart(editor(), copy, line)
        )

    def store_as_new(self) -> None:
        self.take_log((self._line(Act.BEGIN), *map(self._file_line, self.case.sources)))
        self._host.keep(partial(self._writer.add, log=self.log))

    def reading_log(self) -> Callable[[Database], Log]:
        """A job for the records' thread. Give its result to `take_log`."""
        return self._writer.log

    def take_log(self, stored: Log) -> None:
        known = {line.uid for line in self.log}
        self.log = (*(line for line in stored if line.uid not in known), *self.log)
        self.has_whole_log = True

    def become(self, copy: Case, line: LogLine) -> None:
        self.case = self.case._replace(uid=copy.uid, title=copy.title)
        self.log, self._typing_line = (*self.log, line), None

    @property
    def is_signed(self) -> bool:
        return self.case.signoff is not None

    def sign(self, supervisor: str, rules: str) -> None:
        """`rules` are the `Settings.case_rules` that the report is to keep."""
        if not self._refuses():
            line = self._line(Act.SIGN, supervisor)
            self._set_signoff(Signoff(supervisor, line.at, rules), line)

    def reopen(self, supervisor: str, reason: str) -> None:
        if self.is_signed:
            self._set_signoff(None, self._line(Act.REOPEN, supervisor, reason))

    @property
    def game(self) -> Game:
        return GAMES[self.case.game]

    @property
    def fields(self) -> list[str]:
        """The grid's columns. One that has text in it is never hidden."""
        lacking = {*SIDE_BETS[len(self.game.side_bets) :], *_RARE}
        has_up_card = self.game.up_cards and not self.last_check.lists_up_card
        lacking |= set() if has_up_card else {"up_card"}
        lacking |= set() if self.game.board_cards else {"board"}
        lacking |= set() if self.shows_money else set(_OPTIONAL)
        return [field for field in FIELDS if field not in lacking - self.last_check.filled]

    @property
    def rounds(self) -> list[Round]:
        """As last checked."""
        return self.last_check.rounds

    def change(self, **settings: Any) -> None:
        game = self.case.game
        if self._news_in(settings) and self._refuses():
            return
        self._hold(settings)
        self._end_typing()
        if self.case.game != game:  # the same cells now mean something else
            self.checked = None
            self._host.rows_edited()
        self._host.settings_edited()

    def type_in(self, **settings: Any) -> None:
        """For text that changes at every key. Many such changes are saved in one write, and
        logged in one line until some other change is made."""
        if not self.is_signed and self._hold(settings):
            self._host.typed()

    def save_typing(self) -> None:
        if self._typing:
            self._save({}, self._typing_line)

    def number_at(self, line: int) -> int:
        beyond = line - len(self.numbers)
        return self.numbers[line] if beyond < 0 else next(reversed(self.numbers), 0) + 1 + beyond

    def entry_at(self, line: int) -> Entry:
        """Past the end: the next hand, with the last one's player, ante and dealer carried down."""
        if (beyond := line - len(self.numbers)) < 0:
            return self.entries[self.numbers[line]]
        last = next(reversed(self.entries.values()), Entry())
        counted_on = last.hand.isdecimal() and len(last.hand) < 10
        hand = str(int(last.hand) + 1 + beyond) if counted_on else ""
        entry = Entry(last.player, hand, ante=last.ante, dealer=last.dealer)
        return self.at_last_sitting(entry)

    def at_last_sitting(self, entry: Entry) -> Entry:
        """A new hand has the table and the sitting of the last row, unless it gives its own."""
        last = next(reversed(self.entries.values()), Entry())
        table, sitting = entry.table_name or last.table_name, entry.sitting or last.sitting
        return entry._replace(table_name=table, sitting=sitting)

    def put(self, rows: Entries, **settings: Any) -> None:
        """Replace rows, or add them. One that is left blank goes.

        Any `settings` are saved in the same transaction.
        """
        is_new = not any(number in self.entries for number in rows)
        self._put(rows, settings, self._line(Act.ADD if is_new else Act.EDIT))

    def set_cell(self, cell: Cell, text: str) -> None:
        """The first text that goes into each cell of the row being added is no edit."""
        entry = self.entry_at(cell.line)
        if (text := text.strip()) == entry[cell.column]:
            return
        untyped = self._untyped
        if cell.line >= len(self.numbers):
            untyped = {Cell(len(self.numbers), column) for column in range(len(FIELDS))}
        changes: dict[str, Any] = {FIELDS[cell.column]: text}
        rows = {self.number_at(cell.line): entry._replace(**changes)}
        is_adding = cell in untyped and bool(text)
        if self._put(rows, {}, self._line(Act.ADD if is_adding else Act.EDIT)) and is_adding:
            self._untyped = untyped - {cell}

    def append(
        self,
        entries: Iterable[Entry],
        notes: Iterable[str] = (),
        source: Source | None = None,
        **settings: Any,
    ) -> None:
        """Rows from a file, or with no `source` from the clipboard, and what was said of them."""
        first, case = self.number_at(len(self.numbers)), self.case
        where = source.name if source else f"Pasted at row {first}"
        settings |= {
            "reader_notes": (*case.reader_notes, *(f"{where}: {note}" for note in notes)),
            "sources": (*case.sources, source) if source else case.sources,
        }
        line = self._file_line(source) if source else self._line(Act.ADD)
        self._put(dict(enumerate(entries, first)), settings, line)

    def paste(self, grid: Grid, corner: Cell) -> None:
        """Raises `InputError`, and changes nothing, if the cells do not fit."""
        top, left = corner
        fields = [field for field in FIELDS[left:] if field in self.fields]
        rows = pasted_over(grid, fields, len(self.numbers) - top, lambda n: self.entry_at(top + n))
        self.put({self.number_at(line): entry for line, entry in enumerate(rows, top)})

    def toggle_skip(self, numbers: Iterable[int]) -> None:
        """Skip them all; or, if all are skipped already, use them again."""
        chosen = {number: self.entries[number] for number in numbers}
        skip = not all(entry.skipped for entry in chosen.values())
        self.put({number: entry._replace(skipped=skip) for number, entry in chosen.items()})

    def delete(self, numbers: Iterable[int]) -> None:
        self.put(dict.fromkeys(numbers, Entry()))

    def undo(self) -> None:
        self._take_step(self._undos, self._redos, Act.UNDO)

    def redo(self) -> None:
        self._take_step(self._redos, self._undos, Act.REDO)

    @property
    def hands_undo_deletes(self) -> int:
        """How many rows with an action in them the next undo would take out of the case."""
        rows = self._undos[-1].rows if self._undos else {}
        gone = (number for number, entry in rows.items() if entry.is_blank)
        return sum(bool(self.entries.get(number, Entry()).action) for number in gone)

    def checking(self, memo: Memo | None = None) -> Callable[[], Steps[Checked]]:
        """A job for any thread. Give its result to `take_check`, unless the rows have changed."""
        return partial(check_rows, self.entries, self.game, memo)

    def take_check(self, checked: Checked) -> None:
        self.checked = self.last_check = checked

    def _refuses(self) -> bool:
        """Whether the case is locked. If so, the host is told."""
        if self.is_signed:
            self._host.refused(SignedError())
        return self.is_signed

    def _line(self, act: Act, subject: str = "", note: str = "") -> LogLine:
        return new_line(self._host.who, act, subject, note)

    def _file_line(self, source: Source) -> LogLine:
        return self._line(Act.FILE, source.name, source.sha256)

    def _set_signoff(self, signoff: Signoff | None, line: LogLine) -> None:
        self._end_typing()
        self._untyped = set()
        self._hold({"signoff": signoff})
        self._save({}, line)
        self._host.settings_edited()

    def _put(self, rows: Entries, settings: dict[str, Any], line: LogLine) -> bool:
        """False if nothing was changed."""
        if not rows or self._refuses():
            return False
        if len(self.entries) + sum(number not in self.entries for number in rows) > MAX_ROWS:
            self._host.refused(too_many_rows("a case with those rows"))
            return False
        self._undos.append(self._way_back(rows))
        self._redos.clear()
        self._apply(rows, settings, line)
        return True

    def _way_back(self, rows: Entries) -> _Step:
        blank, case = Entry(), self.case
        return _Step({n: self.entries.get(n, blank) for n in rows}, case.reader_notes, case.sources)

    def _take_step(self, steps: deque[_Step], ways_back: deque[_Step], act: Act) -> None:
        if steps and not self._refuses():
            rows, reader_notes, sources = steps.pop()
            ways_back.append(self._way_back(rows))
            self._apply(rows, {"reader_notes": reader_notes, "sources": sources}, self._line(act))

    def _apply(self, rows: Entries, settings: dict[str, Any], line: LogLine) -> None:
        """Every change to rows comes through here."""
        if self._typing_line:
            self._end_typing()
        if line.act is not Act.FILE:
            blank = Entry()
            changes = (RowChange(n, self.entries.get(n, blank), row) for n, row in rows.items())
            line = line._replace(rows=tuple(changes))
        is_in_place = all(n in self.entries and not row.is_blank for n, row in rows.items())
        self.entries, self.checked, self._untyped = with_changes(self.entries, rows), None, set()
        self.numbers = self.numbers if is_in_place else list(self.entries)
        self._hold(settings)
        if held := self._typing_line:
            line, self._typing_line = line._replace(settings=held.settings), None
        self._save(rows, line)
        self._host.rows_edited()

    def _news_in(self, settings: dict[str, Any]) -> dict[str, Any]:
        return {name: x for name, x in settings.items() if x != getattr(self.case, name)}

    def _hold(self, settings: dict[str, Any]) -> bool:
        """Takes on the settings, for the next write to save. False if none of them is new."""
        if not (changed := self._news_in(settings)):
            return False
        before, self.case = self.case, self.case._replace(**changed)
        self._typing |= changed
        if logged := [name for name in changed if name not in _UNLOGGED]:
            line = self._line(Act.EDIT)
            first = {name: getattr(before, name) for name in logged}
            if earlier := self._typing_line:
                line = line._replace(uid=earlier.uid)
                first = first | {each.name: each.before for each in earlier.settings}
            changes = (
                SettingChange(x, first[x], getattr(self.case, x))
                for x in Case._fields
                if x in first
            )
            self._typing_line = line._replace(
                settings=tuple(x for x in changes if x.before != x.after)
            )
        return True

    def _end_typing(self) -> None:
        self.save_typing()
        self._typing_line = None

    def _save(self, rows: Entries, line: LogLine | None) -> None:
        settings, self._typing = self._typing, {}
        if line:
            self.log = with_line(self.log, line)
        self._host.keep(partial(self._writer.change, settings=settings, rows=rows, line=line))
