"""What was missed comes back that day until it is right, then further apart, as FSRS schedules.

A topic is passed by a right answer on each of its sides, given anywhere while it is due.
Every date here is a `study_day`.
"""

import random
from datetime import UTC, date, datetime, time
from typing import NamedTuple

import fsrs

from fcpengine.games import DEFAULT_GAME
from fcpengine.strategy import OPTIMAL
from fcptrainer.common.terms.card_rows import CardId, Line
from fcptrainer.common.terms.topics import Side, Topic, both_sides, parse_topic
from fcptrainer.practice.grading import Graded
from fcptrainer.practice.spacing import study_day
from fcptrainer.storage.database import Database
from fcptrainer.storage.hands import add_hands
from fcptrainer.storage.reviews import Review, reviews_of, save_review
from fcptrainer.storage.trainees import Trainee

DAILY_LIMIT = 20  # topics from earlier days
_BOTH = 0b11
_SHUFFLED = 8

# FSRS's steps of a few minutes are not needed: a missed topic simply stays due.
_SCHEDULER = fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


class Queue(NamedTuple):
    sides: list[Side]  # still to be answered today, the longest overdue first
    held_back: int = 0  # topics that are due, but past the daily limit
    next_due: date | None = None  # of the topics that are not due yet

    @property
    def today(self) -> list[Topic]:
        return list(dict.fromkeys(side.topic for side in self.sides))


class Schedule:
    """One trainee's reviews in one game, as they stand on one day."""

    def __init__(self, reviews: dict[str, Review], game: str, today: date) -> None:
        self._game, self._today, self._day = game, today, today.isoformat()
        self.reviews = {code: self._believable(each) for code, each in reviews.items()}

    def queue(self, standard: str = OPTIMAL, past_limit: bool = False) -> Queue:
        """The lines of a card that has been put aside, or not made here, wait until it is used."""
        topics = {parse_topic(code, self._game): each for code, each in self.reviews.items()}
        topics = {topic: each for topic, each in topics.items() if _is_in_use(topic, standard)}
        due = sorted((t for t in topics if topics[t].due <= self._day), key=lambda t: topics[t].due)
        missed_today = [topic for topic in due if topics[topic].reviewed == self._day]
        older = [topic for topic in due if topic not in missed_today]
        done = sum(each.reviewed == self._day < each.due for each in topics.values())
        room = len(older) if past_limit else max(DAILY_LIMIT - done, 0)
        sides = [
            side
            for topic in older[:room] + missed_today
            for side in both_sides(topic)
            if not topics[topic].passed & _bit(side)
        ]
        later = (date.fromisoformat(each.due) for each in topics.values() if each.due > self._day)
        return Queue(sides, len(older[room:]), min(later, default=None))

    def is_due(self, topic: Topic) -> bool:
        return topic.code in self.reviews and self.reviews[topic.code].due <= self._day

    def note(self, graded: Graded) -> list[Review]:
        """Take an answer into account. Returns the reviews that it changed."""
        changed = []
        for side in graded.shown.passed:
            is_taught = side == graded.deal.asks and side.topic.code not in self.reviews
            if is_taught or self.is_due(side.topic):
                review = self._review_of(side.topic)
                review = review._replace(passed=review.passed | _bit(side))
                changed.append(self._rated(review, True) if review.passed == _BOTH else review)
        if (topic := graded.lapse) is not None:
            review = self._review_of(topic)
            if not review.reviewed == review.due == self._day:  # one lapse, until it is put right
                review = self._rated(review, False)
            changed.append(review._replace(due=self._day, passed=0))
        self.reviews.update((review.kind, review) for review in changed)
        return changed

    def _review_of(self, topic: Topic) -> Review:
        return self.reviews.get(topic.code, Review(topic.code, self._day))

    def _believable(self, review: Review) -> Review:
        """What was dated by a clock that ran ahead starts afresh. A day's lead is a time zone."""
        if review.reviewed is None:  # it was due from the moment that it was met
            return review._replace(due=min(review.due, self._day))
        is_ahead = (date.fromisoformat(review.reviewed) - self._today).days > 1
        return Review(review.kind, self._day) if is_ahead else review

    def _rated(self, review: Review, right: bool) -> Review:
        now = _noon(self._today)  # FSRS counts whole days, so the hour must not matter
        card = fsrs.Card(card_id=0, due=now)
        if review.reviewed is not None:
            last = min(_noon(date.fromisoformat(review.reviewed)), now)
            memory = review.stability, review.difficulty
            card = fsrs.Card(0, fsrs.State.Review, None, *memory, now, last)
        rating = fsrs.Rating.Good if right else fsrs.Rating.Again
        card, _ = _SCHEDULER.review_card(card, rating, now)
        due = card.due.date().isoformat()
        return Review(review.kind, due, self._day, card.stability, card.difficulty)


def schedule_of(db: Database, trainee: Trainee | None, today: date, game: str) -> Schedule:
    return Schedule(reviews_of(db, trainee, game), game, today)


def queue_for(
    db: Database,
    trainee: Trainee | None,
    today: date,
    game: str = DEFAULT_GAME.key,
    standard: str = OPTIMAL,
    past_limit: bool = False,
) -> Queue:
    return schedule_of(db, trainee, today, game).queue(standard, past_limit)


def next_to_review(sides: list[Side], last: Side | None, rng: random.Random) -> Side:
    """One of the first few, of another topic than the last if there is one."""
    others = [side for side in sides if last is None or side.topic != last.topic]
    return rng.choice((others or sides)[:_SHUFFLED])


def save_graded(db: Database, trainee: Trainee | None, graded: Graded) -> None:
    """The hand, and what it does to the schedule, together."""
    record = graded.record
    with db.transaction():
        add_hands(db, trainee, [record])
        if graded.lapse or graded.shown.passed:
            today = study_day(db, trainee, graded.answer.given_at)
            for review in schedule_of(db, trainee, today, record.game).note(graded):
                save_review(db, trainee, review, record.game)


def _is_in_use(topic: Topic, standard: str) -> bool:
    if not isinstance(topic, Line):
        return True
    card = topic.row.card
    return CardId.of(card.game, card.sight, standard) == card and topic.is_at_hand


def _bit(side: Side) -> int:
    return 1 << side.above


def _noon(day: date) -> datetime:
    return datetime.combine(day, time(12), UTC)
