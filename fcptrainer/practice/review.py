"""Mistakes come back, further apart each time that they are played right, as FSRS schedules."""

from datetime import UTC, date, datetime, time
from typing import NamedTuple

import fsrs

from fcpengine.games import DEFAULT_GAME
from fcptrainer.practice.grading import Graded
from fcptrainer.storage.database import Database
from fcptrainer.storage.hands import add_hands
from fcptrainer.storage.reviews import Review, reviews_of, save_review
from fcptrainer.storage.trainees import Trainee
from fcptrainer.terms.kinds import Kind

DAILY_LIMIT = 20

# Without steps of a few minutes, a kind is seen once a day at most and the day's queue ends.
_SCHEDULER = fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


class Queue(NamedTuple):
    today: list[Kind]
    next_due: date | None  # of the kinds that are left for another day


def queue_for(
    db: Database, trainee: Trainee | None, today: date, game: str = DEFAULT_GAME.key
) -> Queue:
    reviews, day = list(_schedule(db, trainee, today, game).values()), today.isoformat()
    room = DAILY_LIMIT - sum(review.reviewed == day for review in reviews)
    due = [review for review in reviews if review.due <= day][: max(room, 0)]
    later = (date.fromisoformat(review.due) for review in reviews if review not in due)
    return Queue([Kind.parse(review.kind, game) for review in due], min(later, default=None))


def save_graded(db: Database, trainee: Trainee | None, graded: Graded) -> None:
    """The hand, and what it does to the schedule, together."""
    today, record = graded.answer.given_at.astimezone().date(), graded.record
    with db.transaction():
        add_hands(db, trainee, [record])
        if graded.deal.reviewing or not (graded.correct or graded.answer.timed_out):
            kind = graded.deal.reviewing or graded.analysis.kind.code
            schedule = _schedule(db, trainee, today, record.game)
            review = schedule.get(kind, Review(kind, today.isoformat()))
            if graded.deal.reviewing:
                review = _rescheduled(review, graded.correct, today)
            elif review.reviewed != today.isoformat():  # it was not learned after all
                review = review._replace(due=min(review.due, today.isoformat()))
            save_review(db, trainee, review, record.game)


def _schedule(db: Database, trainee: Trainee | None, today: date, game: str) -> dict[str, Review]:
    reviews = reviews_of(db, trainee, game)
    return {kind: _believable(each, today) for kind, each in reviews.items()}


def _believable(review: Review, today: date) -> Review:
    """What was dated by a clock that ran ahead starts afresh. A day's lead is just a time zone."""
    if review.reviewed is None:  # it was due from the moment of the mistake
        return review._replace(due=min(review.due, today.isoformat()))
    is_ahead = (date.fromisoformat(review.reviewed) - today).days > 1
    return Review(review.kind, today.isoformat()) if is_ahead else review


def _rescheduled(review: Review, right: bool, today: date) -> Review:
    now = _noon(today)  # FSRS counts whole days, so the hour must not matter
    card = fsrs.Card(card_id=0, due=now)
    if review.reviewed is not None:
        last = min(_noon(date.fromisoformat(review.reviewed)), now)
        card = fsrs.Card(0, fsrs.State.Review, None, review.stability, review.difficulty, now, last)
    card, _ = _SCHEDULER.review_card(card, fsrs.Rating.Good if right else fsrs.Rating.Again, now)
    due = card.due.date().isoformat()
    return Review(review.kind, due, today.isoformat(), card.stability, card.difficulty)


def _noon(day: date) -> datetime:
    return datetime.combine(day, time(12), UTC)
