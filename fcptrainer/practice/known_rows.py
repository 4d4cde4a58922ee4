"""How well each row of a card is known, and which are due for review."""

from datetime import datetime
from typing import NamedTuple

from fcptrainer.common.terms.card_rows import CardId, CardRow, all_lines
from fcptrainer.practice.mastery import RowMastery, mastery_of
from fcptrainer.practice.review import schedule_of
from fcptrainer.practice.spacing import study_day
from fcptrainer.storage.database import Database
from fcptrainer.storage.trainees import Trainee


class KnownRows(NamedTuple):
    rows: list[RowMastery]
    due: set[CardRow]


def known_of(db: Database, trainee: Trainee | None, card: CardId, now: datetime) -> KnownRows:
    schedule = schedule_of(db, trainee, study_day(db, trainee, now), card.game_key)
    due = {line.row for line in all_lines([card]) if schedule.is_due(line)}
    return KnownRows(mastery_of(db, trainee, card).rows, due)
