"""All of a trainee's decisions as arrays, which Progress sums up.

SQLite joins each column into one text. That is several times quicker than handing over rows, and
leaves the interpreter to the window meanwhile. Only a batch that looks wrong is screened by row.
"""

import json
import math
import sqlite3
from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import count
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from fcpengine.arrays import Floats, Ints
from fcpengine.games import GAMES
from fcpengine.steps import Progress, Steps
from fcptrainer.storage.database import Database
from fcptrainer.storage.hand_rows import (
    COLUMNS,
    IS_RIGHT,
    OF_GAME,
    RANGES,
    RECORDS,
    check_conditions,
    sound_hands,
)
from fcptrainer.storage.screening import FIRST_YEAR, LAST_YEAR, passes
from fcptrainer.storage.trainees import OWNED, Trainee

BATCH = 4096  # hands; parsing more at once would freeze the window, and delay a cancel
_MILLI, _MICRO, _NANO = 10**3, 10**6, 10**9
_IN_RANGE = " AND ".join(
    [
        "game = :game",
        f"julianday(played_at) BETWEEN julianday('{FIRST_YEAR}-01-02') "  # in any time zone
        f"AND julianday('{LAST_YEAR}-12-31')",
        "known BETWEEN 0 AND :most_known",
        *(f"{name} BETWEEN {low} AND {high}" for name, (low, high) in RANGES.items()),
    ]
)
_IS_FIRST = (  # of its hand's decisions. CASE spares the look-up on the first street
    "CASE WHEN street THEN NOT EXISTS (SELECT 1 FROM decisions AS other "
    "WHERE other.hand = id AND other.street < decisions.street) ELSE 1 END"
)
_FLAGS = IS_RIGHT, "obvious", "helped", "misread", "timed_out", _IS_FIRST
_FLAG_BITS = " + ".join(f"{flag} * {1 << bit}" for bit, flag in enumerate(_FLAGS))
_NUMBERS = (  # each is read as a whole number
    f"{_FLAG_BITS} + (CAST(net * {_MILLI} AS INTEGER) << {len(_FLAGS)})",  # in one, for speed
    f"cost * {_NANO}",
    f"(best_ev - cost) * {_NANO}",
    f"seconds * {_MICRO}",
)
_JOINED = ", ".join(f"group_concat(CAST({each} AS INTEGER))" for each in _NUMBERS)
_IN_BATCH = f"{RECORDS} WHERE {OWNED} AND id BETWEEN :first AND :last AND {OF_GAME}"
_SEPARATOR = "\x1e"  # between one decision's conditions and the next's
_QUERY = (
    f"SELECT count(*) FILTER (WHERE ({_IN_RANGE}) IS NOT TRUE), "
    f"group_concat(viewing || '|' || drill || '|' || bonus, '{_SEPARATOR}'), {_JOINED} "
    f"FROM {_IN_BATCH}"
)
_NEXT_BATCH = (
    "SELECT min(id), max(id) FROM "
    f"(SELECT id FROM hands WHERE {OWNED} AND id > :last ORDER BY id LIMIT :most)"
)


class Conditions(NamedTuple):
    """How a hand was dealt and shown. The fields are HandRecord's."""

    viewing: str
    drill: str
    bonus: str


class Measures(NamedTuple):
    """Each array has an item for each decision, in stored order."""

    conditions: Ints  # places in the list that comes with these
    won: Floats  # by its whole hand
    cost: Floats
    chosen: Floats  # the EV of the action taken
    seconds: Floats
    right: NDArray[np.bool_]
    obvious: NDArray[np.bool_]
    helped: NDArray[np.bool_]
    misread: NDArray[np.bool_]
    timed_out: NDArray[np.bool_]
    first: NDArray[np.bool_]  # of its hand

    def only(self, places: Ints | slice) -> "Measures":
        return Measures._make(column[places] for column in self)


class _Batch(NamedTuple):
    packed: list[str]  # the conditions that `measures` refers to
    measures: Measures


def measures_of(
    db: Database, trainee: Trainee, game: str
) -> Steps[tuple[list[Conditions], Measures] | None]:
    """His sound decisions as they stand at one moment, or None if he has none."""
    places: dict[str, int] = {}  # of each of the conditions, packed
    batches = []
    asked = {"uid": trainee.uid, "game": game, "most_known": GAMES[game].exposures[-1]}
    with db.snapshot() as connection:
        for first, last in _batches(connection, trainee):
            values = {**asked, "first": first, "last": last}
            out_of_range, *texts = connection.execute(_QUERY, values).fetchone()
            batch = None if out_of_range else _parsed(*texts)
            if out_of_range or (batch and not _has_known_conditions(batch, game)):
                _, *texts = _without_damaged(db, connection, values)
                batch = _parsed(*texts)
            if batch:
                shared = np.array([places.setdefault(each, len(places)) for each in batch.packed])
                batches.append(
                    batch.measures._replace(conditions=shared[batch.measures.conditions])
                )
            yield Progress(0)
    if not batches:
        return None
    joined = Measures._make(map(np.concatenate, zip(*batches, strict=True)))
    return [Conditions(*each.split("|")) for each in places], joined


def _batches(connection: sqlite3.Connection, trainee: Trainee) -> Iterator[tuple[int, int]]:
    """The first and the last id of each."""
    last: float = -math.inf
    while True:
        values = {"uid": trainee.uid, "last": last, "most": BATCH}
        first, last = connection.execute(_NEXT_BATCH, values).fetchone()
        if first is None:
            return
        yield first, int(last)


def _without_damaged(
    db: Database, connection: sqlite3.Connection, values: Mapping[str, object]
) -> Any:
    """What `_QUERY` gives for the batch's sound hands. The rest are noted in `db.damaged`."""
    rows = connection.execute(f"SELECT id, {COLUMNS} FROM {_IN_BATCH}", values).fetchall()
    damaged = json.dumps([row[0] for row in rows if not list(sound_hands(db, [row]))])
    query = f"{_QUERY} AND id NOT IN (SELECT value FROM json_each(:damaged))"
    return connection.execute(query, {**values, "damaged": damaged}).fetchone()


def _parsed(conditions: str | None, *numbers: str) -> _Batch | None:
    """From the texts that `_QUERY` gave. None if it found no hand."""
    if conditions is None:
        return None
    places: defaultdict[str, int] = defaultdict(count().__next__)
    own = np.fromiter(map(places.__getitem__, conditions.split(_SEPARATOR)), np.int64)
    flags, cost, chosen, seconds = (np.fromstring(text, np.int64, sep=",") for text in numbers)
    each_flag = (flags & (1 << bit) != 0 for bit in range(len(_FLAGS)))
    won = (flags >> len(_FLAGS)) / _MILLI
    measures = Measures(own, won, cost / _NANO, chosen / _NANO, seconds / _MICRO, *each_flag)
    return _Batch(list(places), measures)


def _has_known_conditions(batch: _Batch, game: str) -> bool:
    return all(passes(check_conditions, game, *each.split("|")) for each in batch.packed)
