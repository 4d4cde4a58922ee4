"""The schedule on which mistakes come back."""

from datetime import date
from functools import partial
from typing import NamedTuple

from fcpengine.errors import check_range
from fcptrainer.common.terms.topics import parse_topic
from fcptrainer.storage.database import Database
from fcptrainer.storage.screening import screened
from fcptrainer.storage.trainees import OWNED, Trainee, row_id, uid_of


class Review(NamedTuple):
    """A row of `reviews`; the schema explains the columns."""

    kind: str
    due: str
    reviewed: str | None = None
    stability: float | None = None
    difficulty: float | None = None
    passed: int = 0


_COLUMNS = ", ".join(Review._fields)


def reviews_of(db: Database, trainee: Trainee | None, game: str) -> dict[str, Review]:
    """By topic, the longest overdue first. A damaged one starts afresh at the next such mistake."""
    with db.connected() as connection:
        rows = connection.execute(
            f"SELECT rowid, {_COLUMNS} FROM reviews WHERE {OWNED} AND game = :game "
            "ORDER BY due, rowid",
            {"uid": uid_of(db, trainee), "game": game},
        )
        return {
            each.kind: each
            for _, each in screened(db, "review", Review, partial(_check, game), rows)
        }


def _check(game: str, review: Review) -> None:
    parse_topic(review.kind, game)
    check_range("the sides passed", review.passed, 0, 2)
    date.fromisoformat(review.due)
    if review.reviewed is not None:
        date.fromisoformat(review.reviewed)
        check_range("the stability", review.stability or 0, 1e-9, 1e9)
        check_range("the difficulty", review.difficulty or 0, 1, 10)


def save_review(db: Database, trainee: Trainee | None, review: Review, game: str) -> None:
    with db.transaction() as connection:
        connection.execute(
            f"INSERT OR REPLACE INTO reviews (trainee, game, {_COLUMNS}) "
            "VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            (row_id(connection, trainee), game, *review),
        )
