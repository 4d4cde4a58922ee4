"""Saving and reading graded hands. Each reader gives a record for every decision."""

from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from datetime import datetime
from itertools import groupby
from operator import attrgetter, itemgetter

from fcptrainer.common.terms.sources import WHOLE_HANDS
from fcptrainer.storage.database import Database
from fcptrainer.storage.hand_rows import COLUMNS, DECISION_FIELDS, HAND_FIELDS, RECORDS, sound_hands
from fcptrainer.storage.hand_rows import HandRecord as HandRecord
from fcptrainer.storage.screening import as_text, check_time, passes
from fcptrainer.storage.trainees import OWNED, Trainee, row_id, uid_of

_hand_of, _decision_of = attrgetter(*HAND_FIELDS), attrgetter(*DECISION_FIELDS)
_ADD_HAND = (
    f"INSERT INTO hands (trainee, {', '.join(HAND_FIELDS)}) VALUES (?{', ?' * len(HAND_FIELDS)})"
)
_FIND_HAND = (
    "SELECT id FROM hands WHERE trainee = :owner AND played_at = :played_at AND player = :player "
    "AND dealer = :dealer AND board = :board "
    "AND NOT EXISTS (SELECT 1 FROM decisions WHERE hand = id AND street >= :street) "
    "ORDER BY id DESC LIMIT 1"
)
_ADD_DECISION = (  # a program that deleted the last hand by itself may have left its decisions
    f"INSERT OR REPLACE INTO decisions (hand, {', '.join(DECISION_FIELDS)}) "
    f"VALUES (?{', ?' * len(DECISION_FIELDS)})"
)


def add_hands(db: Database, trainee: Trainee | None, records: Iterable[HandRecord]) -> None:
    """A record of a later street joins the hand that was stored with its cards and its time."""
    with db.transaction() as connection:
        owner = row_id(connection, trainee)
        for record in records:
            found = None
            if record.street and record.drill in WHOLE_HANDS:
                values = {**record._asdict(), "owner": owner}
                found = connection.execute(_FIND_HAND, values).fetchone()
            if found:
                (hand_id,) = found
                connection.execute("UPDATE hands SET net = ? WHERE id = ?", (record.net, hand_id))
            else:
                hand_id = connection.execute(_ADD_HAND, (owner, *_hand_of(record))).lastrowid
            connection.execute(_ADD_DECISION, (hand_id, *_decision_of(record)))


def all_hands(db: Database, trainee: Trainee | None = None) -> Iterator[tuple[str, HandRecord]]:
    """Everyone's hands, or one trainee's, each with the trainee's name and in the order played."""
    with db.connected() as connection:
        names = dict(connection.execute(f"SELECT id, {as_text(['name'])} FROM trainees"))
        rows = connection.execute(
            f"SELECT trainee, id, {COLUMNS} FROM {RECORDS} WHERE :uid IS NULL OR {OWNED} "
            "ORDER BY id, street",
            {"uid": trainee and trainee.uid},
        )
        for owner, own in groupby(rows, itemgetter(0)):
            for hand in sound_hands(db, (row[1:] for row in own)):
                yield names.get(owner, ""), hand


def latest_hands(
    db: Database, trainee: Trainee | None, game: str, known: int, most: int
) -> list[HandRecord]:
    """With that many of the dealer's cards seen, in the order played."""
    with db.connected() as connection:
        rows = connection.execute(
            f"SELECT id, {COLUMNS} FROM {RECORDS} WHERE {OWNED} AND game = :game "
            "AND known = :known ORDER BY id DESC, street DESC LIMIT :most",
            {"uid": uid_of(db, trainee), "game": game, "known": known, "most": most},
        )
        return list(sound_hands(db, rows))[::-1]


def exposures_played(db: Database, trainee: Trainee | None, game: str) -> set[int]:
    """Each `known` that he has played. `latest_hands` would read every hand for any other."""
    query = f"SELECT DISTINCT known FROM {RECORDS} WHERE {OWNED} AND game = :game"
    with db.connected() as connection:
        rows = connection.execute(query, {"uid": uid_of(db, trainee), "game": game})
        return {known for (known,) in rows}


def times_played(db: Database, trainee: Trainee | None) -> Generator[datetime, None, None]:
    """Of his hands in every game, the latest first. They are read only as far as is asked."""
    query = f"SELECT played_at FROM hands WHERE {OWNED} ORDER BY id DESC"
    with (
        db.connected() as connection,
        closing(connection.execute(query, {"uid": uid_of(db, trainee)})) as rows,
    ):
        for (played_at,) in rows:
            if passes(check_time, played_at):
                yield datetime.fromisoformat(played_at).astimezone()


def recalled_hands(db: Database, trainee: Trainee | None, game: str) -> list[HandRecord]:
    """Those after which he said what he had taken the flashed cards for."""
    with db.connected() as connection:
        rows = connection.execute(
            f"SELECT id, {COLUMNS} FROM {RECORDS} WHERE {OWNED} AND game = :game "
            "AND id IN (SELECT hand FROM decisions WHERE recalled != '') AND recalled != ''",
            {"uid": uid_of(db, trainee), "game": game},
        )
        return list(sound_hands(db, rows))
