"""How well each row of a card is known, and which are due for review."""

from datetime import datetime
from typing import NamedTuple

from fcptrainer.common.terms.card_rows import CardId, CardRow
from fcptrainer.common.terms.viewing import Viewing
from fcptrainer.learn.standing import standing_of
from fcptrainer.practice.mastery import RowMastery, mastery_of
from fcptrainer.storage.database import Database
from fcptrainer.storage.trainees import Trainee


class KnownRows(NamedTuple):
    rows: list[RowMastery]
    due: set[CardRow]


def known_of(
    db: Database,
    trainee: Trainee | None,
    card: CardId,
    viewing: Viewing,
    standard: str,
    now: datetime,
) -> KnownRows:
    """What is due is what Learn shows, on the path for a dealer with that viewing."""
    standing = standing_of(db, trainee, viewing, standard, now)
    mastery = standing.masteries.get(card) or mastery_of(db, trainee, card)
    return KnownRows(mastery.rows, standing.due_rows(card))
