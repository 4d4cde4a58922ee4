"""The rows of the card that have cost the most."""

from fcptrainer.common.terms.rows import CardRow
from fcptrainer.practice.costly_rows import CostlyRow, costliest_rows
from fcptrainer.practice.mastery import LATEST_HANDS, Level, mastery_of
from fcptrainer.progress.naming import places_of
from fcptrainer.storage.database import Database
from fcptrainer.storage.history import latest_mistakes
from fcptrainer.storage.trainees import Trainee


def costly_rows_of(db: Database, trainee: Trainee, game: str, standard: str) -> list[CostlyRow]:
    """Among the latest hands, and not in a row since mastered: old mistakes are forgotten."""
    hands = latest_mistakes(db, trainee, game, LATEST_HANDS)
    costly_rows = costliest_rows(
        zip(places_of(hands, standard), (hand.cost for hand in hands), strict=True)
    )
    cards = {costly.place.card for costly in costly_rows if isinstance(costly.place, CardRow)}
    rows = (each for card in cards for each in mastery_of(db, trainee, card).rows)
    mastered = {each.row for each in rows if each.level is Level.MASTERED}
    return [costly for costly in costly_rows if costly.place not in mastered]
