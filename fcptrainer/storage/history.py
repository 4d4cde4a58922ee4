"""Looking through one trainee's hands."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

import numpy as np

from fcpengine.arrays import Floats, Ints
from fcpengine.games import DEFAULT_GAME, GAMES
from fcptrainer.storage.database import Database
from fcptrainer.storage.hands import (
    COLUMNS,
    HAND,
    IS_RIGHT,
    RANGES,
    HandRecord,
    check_conditions,
    sound_hands,
)
from fcptrainer.storage.screening import FIRST_YEAR, LAST_YEAR, passes
from fcptrainer.storage.trainees import OWNED, Trainee
from fcptrainer.terms.sources import NATURAL
from fcptrainer.terms.verdicts import TOSS_UP, Verdict

PAGE_SIZE = 200
_RUN = 10_000
_CONDITIONS = "viewing || '|' || drill || '|' || known || '|' || bonus"
_NOT_DAMAGED = "id NOT IN (SELECT value FROM json_each(:damaged))"
# A hand of no known game is read with every game's, so that its damage is noticed.
_OF_GAME = f"(game = :game OR game NOT IN {tuple(GAMES)})"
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
_FLAGS = IS_RIGHT, "obvious", "helped", "misread"  # read as one number, which is quicker
_VERDICT = (  # `Verdict.of`, in SQL
    f"CASE WHEN cost = 0 THEN {Verdict.BEST.value} "
    f"WHEN cost <= {TOSS_UP} THEN {Verdict.TOSS_UP.value} "
    f"WHEN correct THEN {Verdict.BY_THE_CARD.value} "
    f"WHEN misread THEN {Verdict.MISREAD.value} ELSE {Verdict.MISTAKE.value} END"
)
# Hands are stored in the order that they were played, which spares that sort.
_ORDERS = {name: name for name in HandRecord._fields} | {"played_at": "id", "verdict": _VERDICT}
# For each field of Measures, its value, and the scale at which that is read as a whole number.
_MEASURES = {
    "played_at": ("(julianday(played_at) - 2440587.5) * 86400", 10**3),
    "flags": (" + ".join(f"{flag} * {1 << bit}" for bit, flag in enumerate(_FLAGS)), 1),
    "cost": ("cost", 10**9),
    "seconds": ("seconds", 10**6),
    "chosen": (f"{_BEST_EV} - cost", 10**9),
}


@dataclass(frozen=True)
class Query:
    verdict: Verdict | None = None
    helped_only: bool = False
    known: int | None = None
    natural: bool | None = None
    cards: tuple[str, ...] = ()  # each must be in the player's hand or among those seen
    order: str = "played_at"  # a field of HandRecord, or its verdict
    descending: bool = True
    page: int = 0
    game: str = DEFAULT_GAME.key


def find_hands(db: Database, trainee: Trainee, query: Query) -> tuple[list[HandRecord], int]:
    """One page of hands, and how many match in all."""
    values: dict[str, object] = {
        "uid": trainee.uid,
        "game": query.game,
        "known": query.known,
        "natural": NATURAL,
    }
    conditions = [OWNED, _OF_GAME, "helped" if query.helped_only else "1"]
    if query.verdict is not None:
        conditions.append(f"{_VERDICT} = {query.verdict.value}")
    if query.known is not None:
        conditions.append("known = :known")
    if query.natural is not None:
        conditions.append(f"drill {'=' if query.natural else '<>'} :natural")
    for place, card in enumerate(query.cards):
        conditions.append(f"instr(player || ' ' || seen, :card{place})")
        values[f"card{place}"] = card
    source, way = f"hands WHERE {' AND '.join(conditions)}", "DESC" if query.descending else "ASC"
    order = ", ".join(f"{key} {way}" for key in dict.fromkeys([_ORDERS[query.order], "id"]))
    with db.connected() as connection:
        (matches,) = connection.execute(f"SELECT count(*) FROM {source}", values).fetchone()
        rows = connection.execute(
            f"SELECT id, {COLUMNS} FROM {source} ORDER BY {order} "
            f"LIMIT {PAGE_SIZE} OFFSET {query.page * PAGE_SIZE:d}",
            values,
        )
        return list(sound_hands(db, rows)), matches


class Conditions(NamedTuple):
    """How a hand was dealt and shown. The fields are HandRecord's."""

    viewing: str
    drill: str
    known: int
    bonus: str


class Measures(NamedTuple):
    """What progress is worked out from. Each column has a value for each hand."""

    played_at: Floats  # Unix time
    flags: Floats
    cost: Floats
    seconds: Floats
    chosen: Floats  # the EV of the action taken

    def unpacked_flags(self) -> list[Ints]:
        """Whether each was right, obvious, helped and misread."""
        flags = self.flags.astype(np.int64)
        return [flags >> bit & 1 for bit in range(len(_FLAGS))]


class Run(NamedTuple):
    """Some hands, in stored order."""

    measures: Measures
    conditions: list[Conditions]  # each once
    places: Ints  # for each hand, the place of its own in `conditions`


def measures(db: Database, trainee: Trainee, game: str = DEFAULT_GAME.key) -> Iterator[Run]:
    """SQLite joins each column into one text. Unlike handing over rows, that leaves the
    interpreter to the window meanwhile. Only a run that looks wrong is screened row by row."""
    joined = ", ".join(
        f"group_concat(ifnull(CAST(({value}) * {scale} AS INTEGER), 0))"
        for value, scale in _MEASURES.values()
    )
    run = (
        f"hands WHERE {OWNED} AND id >= :first AND id < :first + {_RUN} "
        f"AND {_OF_GAME} AND {_NOT_DAMAGED}"
    )
    query = f"SELECT min({_IN_RANGE}), group_concat({_CONDITIONS}, char(30)), {joined} FROM {run}"
    with db.connected() as connection:

        def fetch(statement: str, first: int) -> sqlite3.Cursor:
            return connection.execute(statement, _values(db, trainee, game) | {"first": first})

        (last,) = connection.execute("SELECT ifnull(max(id), 0) FROM hands").fetchone()
        for first in range(0, last + 1, _RUN):
            in_range, conditions, *columns = fetch(query, first).fetchone()
            if conditions and not (in_range and _are_known(game, conditions) and _dated(columns)):
                list(sound_hands(db, fetch(f"SELECT id, {COLUMNS} FROM {run}", first)))
                _, conditions, *columns = fetch(query, first).fetchone()
            if conditions:
                yield _run(conditions, columns)


def _run(conditions: str, columns: list[str]) -> Run:
    found: defaultdict[str, int] = defaultdict(count().__next__)
    places = np.fromiter(map(found.__getitem__, conditions.split(chr(30))), np.int64)
    numbers = {
        name: np.fromstring(text, np.int64, sep=",") / scale
        for (name, (_, scale)), text in zip(_MEASURES.items(), columns, strict=True)
    }
    return Run(Measures(**numbers), list(map(_unpacked, found)), places)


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


def latest_mistakes(db: Database, trainee: Trainee, game: str, among: int) -> list[HandRecord]:
    """Among so many of the latest hands. A misread is not one, and nor is running out of time."""
    latest = f"SELECT id FROM hands WHERE {OWNED} AND game = :game ORDER BY id DESC LIMIT {among:d}"
    with db.connected() as connection:
        rows = connection.execute(
            f"SELECT id, {COLUMNS} FROM hands WHERE id IN ({latest}) "
            f"AND NOT ({IS_RIGHT} OR misread OR timed_out)",
            _values(db, trainee, game),
        )
        return list(sound_hands(db, rows))


def _values(db: Database, trainee: Trainee, game: str) -> dict[str, object]:
    return {"uid": trainee.uid, "game": game, "damaged": json.dumps(list(db.damaged[HAND]))}
