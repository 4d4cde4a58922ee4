"""Looking through one trainee's hands."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from fcpengine.arrays import Floats
from fcptrainer.storage.database import Database
from fcptrainer.storage.hands import COLUMNS, NATURAL, HandRecord
from fcptrainer.storage.trainees import OWNED, Trainee

PAGE_SIZE = 200
_RUN = 10_000
_CONDITIONS = "printf('%s|%s|%d|%s', viewing, drill, known, bonus)"
# Each with the scale at which it is read as a whole number.
_MEASURES = {
    "(julianday(played_at) - 2440587.5) * 86400": 10**3,  # Unix time
    "correct": 1,
    "obvious": 1,
    "cost": 10**9,
    "seconds": 10**6,
    "max(ev_fold, ev_raise_1, ev_raise_3) - cost": 10**9,  # the EV of the action taken
}


@dataclass(frozen=True)
class Query:
    mistakes_only: bool = False
    known: int | None = None
    natural: bool | None = None
    cards: tuple[str, ...] = ()  # each must be in the player's hand or among those seen
    order: str = "played_at"  # a field of HandRecord
    descending: bool = True
    page: int = 0


def find_hands(db: Database, trainee: Trainee, query: Query) -> tuple[list[HandRecord], int]:
    """One page of hands, and how many match in all."""
    if query.order not in HandRecord._fields:
        raise KeyError(query.order)
    values: dict[str, object] = {"uid": trainee.uid, "known": query.known, "natural": NATURAL}
    conditions = [OWNED, "NOT correct" if query.mistakes_only else "1"]
    if query.known is not None:
        conditions.append("known = :known")
    if query.natural is not None:
        conditions.append(f"drill {'=' if query.natural else '<>'} :natural")
    for place, card in enumerate(query.cards):
        conditions.append(f"instr(player || ' ' || seen, :card{place})")
        values[f"card{place}"] = card
    source, way = f"hands WHERE {' AND '.join(conditions)}", "DESC" if query.descending else "ASC"
    # Hands are stored in the order that they were played, which spares that sort.
    order = f"id {way}" if query.order == "played_at" else f"{query.order} {way}, id {way}"
    with db.connected() as connection:
        (count,) = connection.execute(f"SELECT count(*) FROM {source}", values).fetchone()
        rows = connection.execute(
            f"SELECT {COLUMNS} FROM {source} ORDER BY {order} "
            f"LIMIT {PAGE_SIZE} OFFSET {query.page * PAGE_SIZE:d}",
            values,
        )
        return [HandRecord(*row) for row in rows], count


class Measures(NamedTuple):
    """What progress is worked out from, for a run of hands."""

    conditions: list[str]  # for each hand, its _CONDITIONS
    numbers: Floats  # a row to a hand, and a column for each of _MEASURES


def measures(db: Database, trainee: Trainee) -> Iterator[Measures]:
    """SQLite joins each column into one text. Unlike handing over rows, that leaves the
    interpreter to the window meanwhile."""
    joined = ", ".join(
        f"group_concat(ifnull(CAST(({value}) * {scale} AS INTEGER), 0))"
        for value, scale in _MEASURES.items()
    )
    run = f"{OWNED} AND id >= :first AND id < :first + {_RUN}"
    query = f"SELECT group_concat({_CONDITIONS}, char(30)), {joined} FROM hands WHERE {run}"
    with db.connected() as connection:
        (last,) = connection.execute("SELECT ifnull(max(id), 0) FROM hands").fetchone()
        for first in range(0, last + 1, _RUN):
            values = {"uid": trainee.uid, "first": first}
            conditions, *columns = connection.execute(query, values).fetchone()
            if conditions:
                numbers = np.array([np.fromstring(text, np.int64, sep=",") for text in columns])
                yield Measures(conditions.split(chr(30)), numbers.T / list(_MEASURES.values()))


def costliest(db: Database, trainee: Trainee, most: int) -> list[tuple[str, int, float]]:
    """Kinds of hand, with how often each was misplayed and the antes that it cost."""
    with db.connected() as connection:
        return connection.execute(
            f"SELECT kind, count(*), sum(cost) FROM hands WHERE {OWNED} "
            "AND NOT correct AND cost > 0 GROUP BY kind ORDER BY 3 DESC LIMIT :most",
            {"uid": trainee.uid, "most": most},
        ).fetchall()
