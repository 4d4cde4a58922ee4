"""The schedule on which mistakes come back."""

from typing import NamedTuple

from fcptrainer.storage.database import Database
from fcptrainer.storage.trainees import Trainee, row_id


class Review(NamedTuple):
    """A row of `reviews`; the schema explains the columns."""

    kind: str
    due: str
    reviewed: str | None = None
    stability: float | None = None
    difficulty: float | None = None


_COLUMNS = ", ".join(Review._fields)


def reviews_of(db: Database, trainee: Trainee | None) -> dict[str, Review]:
    """By kind, the longest overdue first."""
    with db.transaction() as connection:
        query = f"SELECT {_COLUMNS} FROM reviews WHERE trainee = ? ORDER BY due, rowid"
        rows = connection.execute(query, [row_id(connection, trainee)])
        return {row[0]: Review(*row) for row in rows}


def save_review(db: Database, trainee: Trainee | None, review: Review) -> None:
    with db.transaction() as connection:
        statement = (
            f"INSERT OR REPLACE INTO reviews (trainee, {_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?)"
        )
        connection.execute(statement, (row_id(connection, trainee), *review))
