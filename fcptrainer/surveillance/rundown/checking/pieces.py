"""A case cut into pieces, so that an edit leaves most of them as they were."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter

from fcpengine.game import Game
from fcptrainer.storage.cases import Entries, Entry
from fcptrainer.surveillance.rundown.checking.column_style import (
    filled_in,
    signs_in,
    without_dittos,
)
from fcptrainer.surveillance.rundown.checking.identity import Role, names_in
from fcptrainer.surveillance.rundown.checking.memo import Memo
from fcptrainer.surveillance.rundown.checking.visits import Where

SIZE = 500  # row numbers, so that a row that comes or goes moves no other to another piece
_WHERE = attrgetter("table_name", "sitting")


class Piece:
    """Rows that stand together, without their ditto marks."""

    def __init__(self, numbers: list[int], rows: list[Entry], above: Entry) -> None:
        self.place = numbers[0] // SIZE
        self.entries = entries = without_dittos(dict(zip(numbers, rows, strict=True)), above)
        self.filled = filled_in(entries)
        self.notes = {number: entry.note for number, entry in entries.items() if entry.note}
        self.skipped = [number for number, entry in entries.items() if entry.skipped]
        self.stretches: list[Where] = [x for x, _ in groupby(map(_WHERE, entries.values()))]


class Part:
    """Those rows of a piece that are of one visit."""

    def __init__(self, piece: Piece, visit: int, entries: Entries, game: Game) -> None:
        self.place, self.visit, self.entries = (piece.place, visit), visit, entries
        self.signs = signs_in(entries, game)
        self.names = {role: names_in(entries, visit, role) for role in Role}


def pieces_of(entries: Entries, memo: Memo) -> Iterator[Piece]:
    numbers, rows, start, above = list(entries), list(entries.values()), 0, Entry()
    while start < len(numbers):
        place = numbers[start] // SIZE
        stop = bisect_left(numbers, (place + 1) * SIZE, start + 1)
        yield (piece := memo.call(place, Piece, numbers[start:stop], rows[start:stop], above))
        start, above = stop, piece.entries[numbers[stop - 1]]


def parts_of(piece: Piece, visits: dict[Where, int], game: Game) -> list[Part]:
    """`visits` has only the tables and sittings of this piece."""
    if len(turns := set(visits.values())) == 1:
        return [Part(piece, turns.pop(), piece.entries, game)]
    rows: dict[int, Entries] = {turn: {} for turn in turns}
    for number, entry in piece.entries.items():
        rows[visits[_WHERE(entry)]][number] = entry
    return [Part(piece, turn, own, game) for turn, own in rows.items()]
