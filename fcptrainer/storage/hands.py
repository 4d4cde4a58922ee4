"""The record of graded hands."""

from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from datetime import datetime
from itertools import groupby
from operator import itemgetter

from fcptrainer.storage import totals
from fcptrainer.storage.database import Database
from fcptrainer.storage.hand_rows import COLUMNS, sound_hands
from fcptrainer.storage.hand_rows import HandRecord as HandRecord
from fcptrainer.storage.screening import as_text, check_time, passes
from fcptrainer.storage.trainees import OWNED, Trainee, row_id, uid_of


def add_hands(db: Database, trainee: Trainee | None, records: Iterable[HandRecord]) -> None:
    marks = ", ".join("?" * len(HandRecord._fields))
    with db.transaction() as connection, totals.kept_up(db):
        owner = row_id(connection, trainee)
        connection.executemany(
            f"INSERT INTO hands (trainee, {COLUMNS}) VALUES (?, {marks})",
            ((owner, *record) for record in records),
        )


def all_hands(db: Database, trainee: Trainee | None = None) -> Iterator[tuple[str, HandRecord]]:
    """Everyone's hands, or one trainee's, each with the trainee's name and in the order played."""
    with db.connected() as connection:
        names = dict(connection.execute(f"SELECT id, {as_text(['name'])} FROM trainees"))
        rows = connection.execute(
            f"SELECT trainee, id, {COLUMNS} FROM hands WHERE :uid IS NULL OR {OWNED} ORDER BY id",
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
            f"SELECT id, {COLUMNS} FROM hands WHERE {OWNED} AND game = :game AND known = :known "
            "ORDER BY id DESC LIMIT :most",
            {"uid": uid_of(db, trainee), "game": game, "known": known, "most": most},
        )
        return list(sound_hands(db, rows))[::-1]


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
            f"SELECT id, {COLUMNS} FROM hands WHERE {OWNED} AND game = :game AND recalled != ''",
            {"uid": uid_of(db, trainee), "game": game},
        )
        return list(sound_hands(db, rows))
