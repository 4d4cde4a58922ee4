"""Finding a run-down's columns in a grid, and writing one back out."""

import contextlib
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from fcpengine.errors import InputError, quoted
from fcpengine.games import DEFAULT_GAME, Game
from fcpengine.steps import finish
from fcptrainer.files.cell_limits import check_lengths
from fcptrainer.files.csv_out import as_typed, write_rows
from fcptrainer.files.grids import HEADER_WITHIN, MAX_ROWS, Grid, too_many_rows
from fcptrainer.storage.cases import FIELDS, Entries, Entry
from fcptrainer.text.grammar import listed
from fcptrainer.text.typed import parse_number

CARD_FIELDS = {"player_cards": 5, "up_card": 1, "hole_cards": 5}
REQUIRED = (*CARD_FIELDS, "action")
LABELS = {field: field.replace("_", " ").capitalize() for field in Entry._fields}
LABELS["up_card"] = "Up-card"

_YES = ("yes", "y", "true", "1", "x", "skip", "skipped")
_NO = ("", "no", "n", "false", "0", "-")

_HEADERS = {
    "player_cards": r"players?cards?|playerscards|(players?(cards?)?|pc?|card)[1-5]",
    "up_card": r"(dealers?)?up(card)?|(dealers?(card)?|d)1",
    "hole_cards": r"(dealers?)?hole(cards?)?[1-5]?|hc?[1-5]|(dealers?(card)?|d)[2-6]",
    "action": r"(players?)?(action|decision)",
    "player": r"player(name|id)?",
    "hand": r"hand(no|nr|num|number|id)?",
    "time": r"time|datetime|timestamp",
    "dealer": r"dealer(name|id)?",
    "ante": r"ante(bet|amount|usd|eur|gbp)?",
    "note": r"notes?|comments?",
    "skipped": r"skipped",
}

# Taken only for a field that no header above has claimed.
_SECOND_CHOICES = {
    "player": r"(patron|guest|customer)(name|id)?",
    "hole_cards": r"(dealers?)?(down|hidden)cards",
}


class Columns(NamedTuple):
    header: int  # its place among the grid's rows; -1 if there is none
    fields: list[str | None]  # what each column holds

    @property
    def problem(self) -> str:
        if missing := [field for field in REQUIRED if field not in self.fields]:
            return f"no column for {listed(missing, 'or')}"
        for field in Entry._fields:
            if self.fields.count(field) > CARD_FIELDS.get(field, 1) and field != "note":
                return f"too many columns for {field}"
        return ""


def _bare(header: str) -> str:
    return re.sub(r"[\W_]", "", re.sub(r"\(\D*\)", "", header[:60])).casefold()


def _field(header: str, known: Mapping[str, str] = _HEADERS) -> str | None:
    bare = _bare(header)
    return next((field for field, names in known.items() if re.fullmatch(names, bare)), None)


def header_score(cells: Sequence[str]) -> int:
    return len(set(map(_field, cells)) - {None})


def find_columns(grid: Grid) -> Columns:
    """The best guess. Its `problem` says whether it will do."""
    if not grid.rows:
        raise InputError(f"{grid.source} is empty")
    top = [cells for _, cells in grid.rows[:HEADER_WITHIN]]
    header = max(range(len(top)), key=lambda place: header_score(top[place]))
    if header_score(top[header]) < 2:  # the first full row, then, below any titles
        widest = max(sum(map(bool, cells)) for cells in top)
        header = next(
            place for place, cells in enumerate(top) if 2 * sum(map(bool, cells)) > widest
        )
    names = top[header] + [""] * (max(map(len, top)) - len(top[header]))
    fields = list(map(_field, names))
    for place, name in enumerate(names):
        if (second := _field(name, _SECOND_CHOICES)) not in fields:
            fields[place] = fields[place] or second
    for place, field in enumerate(fields):  # one heading, merged across its five columns
        if (
            CARD_FIELDS.get(field or "") == 5
            and names[place + 1 : place + 5] == [""] * 4
            and names[place]
        ):
            fields[place : place + 5] = [field] * 5
    return Columns(header, fields)


def entries_in(grid: Grid, columns: Columns) -> Entries:
    if columns.problem:
        raise InputError(f"{grid.source} has {columns.problem}")
    names = grid.rows[columns.header][1] if columns.header >= 0 else []
    rows = [row for row in grid.rows[columns.header + 1 :] if row[1] != names]  # headers may repeat
    if len(rows) > MAX_ROWS:
        raise too_many_rows(grid.source)
    places = {
        field: [p for p, each in enumerate(columns.fields) if each == field] for field in LABELS
    }
    if names:  # "Hole 2" comes after "Hole 1", wherever it stands
        for own in places.values():
            own.sort(key=lambda p: re.findall(r"\d", "".join(names[p : p + 1])))

    def text(cells: list[str], field: str) -> str:
        parts = [cells[place] if place < len(cells) else "" for place in places[field]]
        gap = "??" if field in CARD_FIELDS and any(parts) else ""
        return as_typed(" ".join(filter(None, (part or gap for part in parts))))

    entries = {}
    for number, cells in rows:
        if any(texts := [text(cells, field) for field in FIELDS]):
            skipped = _is_skipped(grid.source, number, text(cells, "skipped"))
            entries[number] = Entry._make([*texts, skipped])
            check_lengths(grid.source, number, entries[number])
    return _with_plain_antes(entries, _decimal_mark(entries) or grid.decimal_mark)


def _is_skipped(source: str, number: int, text: str) -> bool:
    if (word := text.casefold()) in _YES + _NO:
        return word in _YES
    raise InputError(
        f"{source}, row {number}, column skipped: write yes or leave it blank, not {quoted(text)}"
    )


def _decimal_mark(entries: Entries) -> str:
    """Only the whole file can say what `1.000` means, if its other antes agree on a mark."""
    antes = {entry.ante for entry in entries.values()}
    marks = {found[1] for ante in antes if (found := re.search(r"([.,])\d{1,2}\D*$", ante))}
    return marks.pop() if len(marks) == 1 else ""


def _with_plain_antes(entries: Entries, mark: str) -> Entries:
    plain = {}
    for ante in {entry.ante for entry in entries.values()}:
        with contextlib.suppress(InputError):  # checking the row will say what is wrong
            plain[ante] = f"{parse_number(ante, mark).normalize():f}"
    return {
        n: entry._replace(ante=plain.get(entry.ante, entry.ante)) for n, entry in entries.items()
    }


def write_rundown(path: Path, entries: Entries, game: Game = DEFAULT_GAME) -> None:
    """With no entries, this is the blank template. What could not be read back is refused."""
    for number, entry in entries.items():
        check_lengths("the case cannot be saved as CSV", number, entry)
    headers = Entry._fields if any(entry.skipped for entry in entries.values()) else FIELDS
    rows = [
        (*entry[:-1], "yes" if entry.skipped else "")[: len(headers)]
        # Or one ante typed as `2,50` would turn another's `1.250` into 1250 on the way back.
        for entry in _with_plain_antes(entries, ".").values()
    ]
    finish(write_rows(path, headers, rows, len(rows)))
