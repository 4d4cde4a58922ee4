"""The schedule on which mistakes come back."""

from datetime import date
from typing import NamedTuple

from fcpengine.errors import check_range
from fcptrainer.storage.database import Database
from fcptrainer.storage.screening import screened
from fcptrainer.storage.trainees import Trainee, row_id
from fcptrainer.terms.kinds import Kind


class Review(NamedTuple):
    """A row of `reviews`; the schema explains the columns."""

    kind: str
    due: str
    reviewed: str | None = None
    stability: float | None = None
    difficulty: float | None = None


_COLUMNS = ", ".join(Review._fields)


def reviews_of(db: Database, trainee: Trainee | None) -> dict[str, Review]:
    """By kind, the longest overdue first. A damaged one starts afresh at the next such mistake."""
    with db.transaction() as connection:
        query = f"SELECT rowid, {_COLUMNS} FROM reviews WHERE trainee = ? ORDER BY due, rowid"
        rows = connection.execute(query, [row_id(connection, trainee)])
        return {each.kind: each for _, each in screened(db, "review", Review, _check, rows)}


def _check(review: Review) -> None:
    Kind.parse(review.kind)
    date.fromisoformat(review.due)
    if review.reviewed is not None:
        date.fromisoformat(review.reviewed)
        check_range("the stability", review.stability or 0, 1e-9, 1e9)
        check_range("the difficulty", review.difficulty or 0, 1, 10)


def save_review(db: Database, trainee: Trainee | None, review: Review) -> None:
    with db.transaction() as connection:
        statement = (
            f"INSERT OR REPLACE INTO reviews (trainee, {_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?)"
        )
        connection.execute(statement, (row_id(connection, trainee), *review))
