"""Reading from the hands themselves what progress is worked out from."""

import json
from collections import defaultdict
from itertools import count
from typing import NamedTuple

import numpy as np

from fcptrainer.storage.database import Database
from fcptrainer.storage.groups import QUARTER_HOUR, Conditions, Groups
from fcptrainer.storage.hand_rows import (
    COLUMNS,
    IS_RIGHT,
    OF_GAME,
    RANGES,
    check_conditions,
    sound_hands,
)
from fcptrainer.storage.screening import FIRST_YEAR, LAST_YEAR, passes
from fcptrainer.storage.sums import sums_of

_CONDITIONS = "viewing || '|' || drill || '|' || known || '|' || bonus"
_OR_ZERO = {"ev_raise_3": "ifnull(ev_raise_3, 0)"}
_IN_RANGE = " AND ".join(
    [
        f"played_at BETWEEN '{FIRST_YEAR}' AND '{LAST_YEAR + 1}'",
        "game = :game",
        *(
            f"{_OR_ZERO.get(name, name)} BETWEEN {low} AND {high}"
            for name, (low, high) in RANGES.items()
        ),
    ]
)
# One NULL would make SQLite's max() NULL.
_BEST_EV = "max(ev_fold, ev_raise_1, ifnull(ev_raise_3, ev_fold))"
_FLAGS = IS_RIGHT, "obvious", "helped", "misread", "timed_out"  # read as one number, for speed
_MILLI, _MICRO, _NANO = 10**3, 10**6, 10**9
_NUMBERS = (  # each is read as a whole number
    f"(julianday(played_at) - 2440587.5) * 86400 * {_MILLI}",
    "id",
    " + ".join(f"{flag} * {1 << bit}" for bit, flag in enumerate(_FLAGS)),
    f"cost * {_NANO}",
    f"({_BEST_EV} - cost) * {_NANO}",
    f"seconds * {_MICRO}",
)
_HANDS = (
    f"hands WHERE trainee = :owner AND id BETWEEN :first AND :last AND {OF_GAME} "
    "AND id NOT IN (SELECT value FROM json_each(:damaged))"
)
_JOINED = ", ".join(f"group_concat(ifnull(CAST({each} AS INTEGER), 0))" for each in _NUMBERS)
_QUERY = f"SELECT min({_IN_RANGE}), group_concat({_CONDITIONS}, char(30)), {_JOINED} FROM {_HANDS}"


class Measured(NamedTuple):
    groups: Groups
    damaged: list[int]  # the ids of the hands that were left out


def measure(db: Database, owner: int, game: str, ids: range) -> Measured:
    """A group for each hand, in stored order.

    SQLite joins each column into one text. Unlike handing over rows, that leaves the interpreter
    to the window meanwhile. Only if something looks wrong are the rows screened one by one.
    """
    values = {"owner": owner, "game": game, "first": ids[0], "last": ids[-1], "damaged": "[]"}
    damaged = []
    with db.connected() as connection:
        in_range, conditions, *columns = connection.execute(_QUERY, values).fetchone()
        if conditions and not (in_range and _are_known(game, conditions) and _dated(columns)):
            rows = connection.execute(f"SELECT id, {COLUMNS} FROM {_HANDS}", values).fetchall()
            damaged = [row[0] for row in rows if not list(sound_hands(db, [row]))]
            values["damaged"] = json.dumps(damaged)
            _, conditions, *columns = connection.execute(_QUERY, values).fetchone()
    return Measured(_groups(conditions, columns) if conditions else Groups(), damaged)


def _groups(conditions: str, columns: list[str]) -> Groups:
    found: defaultdict[str, int] = defaultdict(count().__next__)
    codes = np.fromiter(map(found.__getitem__, conditions.split(chr(30))), np.int64)
    at, ids, flags, cost, chosen, seconds = (
        np.fromstring(text, np.int64, sep=",") for text in columns
    )
    # A time may be read a millisecond early, and midnight belongs to the new day.
    times = (at + 1) // (QUARTER_HOUR * _MILLI) * QUARTER_HOUR
    right, obvious, helped, misread, timed_out = (flags >> bit & 1 for bit in range(len(_FLAGS)))
    sums = sums_of(right, obvious, cost / _NANO, chosen / _NANO, helped, misread, timed_out)
    keys = np.array([codes, times, ids])
    return Groups(list(map(_unpacked, found)), keys, sums.T, seconds / _MICRO)


def _unpacked(conditions: str) -> Conditions:
    viewing, drill, known, bonus = conditions.split("|")
    return Conditions(viewing, drill, int(known), bonus)


def _dated(columns: list[str]) -> bool:
    """A time that cannot be read comes as 0. Asking SQLite would make it read each one twice."""
    return ",0," not in f",{columns[0]},"


def _are_known(game: str, joined: str) -> bool:
    def check(conditions: str) -> None:
        check_conditions(game, *_unpacked(conditions))

    return all(passes(check, each) for each in set(joined.split(chr(30))))
