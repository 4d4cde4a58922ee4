"""Progress by the rows of the card: how well each is known, and which have cost the most."""

from datetime import datetime
from typing import NamedTuple

from fcptrainer.practice.leaks import Leak, leaks_among
from fcptrainer.practice.mastery import LATEST_HANDS, Level, RowMastery, mastery_of
from fcptrainer.practice.review import schedule_of
from fcptrainer.practice.spacing import study_day
from fcptrainer.progress.naming import places_of
from fcptrainer.storage.database import Database
from fcptrainer.storage.history import latest_mistakes
from fcptrainer.storage.trainees import Trainee
from fcptrainer.terms.rows import CardId, CardRow, all_lines


class Known(NamedTuple):
    rows: list[RowMastery]
    due: set[CardRow]


def known_of(db: Database, trainee: Trainee | None, card: CardId, now: datetime) -> Known:
    schedule = schedule_of(db, trainee, study_day(db, trainee, now), card.game_key)
    due = {line.row for line in all_lines([card]) if schedule.is_due(line)}
    return Known(mastery_of(db, trainee, card).rows, due)


def leaks_of(db: Database, trainee: Trainee, game: str, standard: str) -> list[Leak]:
    """Among the latest hands, and not in a row since mastered: an old leak is forgotten."""
    hands = latest_mistakes(db, trainee, game, LATEST_HANDS)
    leaks = leaks_among(zip(places_of(hands, standard), (hand.cost for hand in hands), strict=True))
    cards = {leak.place.card for leak in leaks if isinstance(leak.place, CardRow)}
    rows = (each for card in cards for each in mastery_of(db, trainee, card).rows)
    mastered = {each.row for each in rows if each.level is Level.MASTERED}
    return [leak for leak in leaks if leak.place not in mastered]
