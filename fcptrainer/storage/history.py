"""Looking through one trainee's hands."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from fcptrainer.storage.database import Database
from fcptrainer.storage.hands import COLUMNS, NATURAL, HandRecord
from fcptrainer.storage.trainees import OWNED, Trainee

PAGE_SIZE = 200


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
            f"SELECT {COLUMNS} FROM {source} ORDER BY {order} LIMIT {PAGE_SIZE} OFFSET "
            f"{query.page * PAGE_SIZE:d}",
            values,
        )
        return [HandRecord(*row) for row in rows], count


def measures(db: Database, trainee: Trainee) -> Iterator[list[Any]]:
    """What progress is worked out from, in batches of rows: the conditions as one text, the Unix
    time, then correct, obvious, cost, seconds and the EV of the action taken."""
    with db.connected() as connection:
        cursor = connection.execute(
            "SELECT viewing || '|' || drill || '|' || known || '|' || bonus, "
            "(julianday(played_at) - 2440587.5) * 86400, correct, obvious, cost, seconds, "
            f"max(ev_fold, ev_raise_1, ev_raise_3) - cost FROM hands WHERE {OWNED} ORDER BY id",
            {"uid": trainee.uid},
        )
        while rows := cursor.fetchmany(1000):
            yield rows


def costliest(db: Database, trainee: Trainee, most: int) -> list[tuple[str, int, float]]:
    """Kinds of hand, with how often each was misplayed and the antes that it cost."""
    with db.connected() as connection:
        return connection.execute(
            f"SELECT kind, count(*), sum(cost) FROM hands WHERE {OWNED} AND NOT correct AND cost "
            "> 0 GROUP BY kind ORDER BY 3 DESC LIMIT :most",
            {"uid": trainee.uid, "most": most},
        ).fetchall()
