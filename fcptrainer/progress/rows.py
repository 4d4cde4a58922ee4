"""The rows of the card that have cost the most."""

from fcptrainer.common.terms.rows import CardRow
from fcptrainer.practice.leaks import Leak, leaks_among
from fcptrainer.practice.mastery import LATEST_HANDS, Level, mastery_of
from fcptrainer.progress.naming import places_of
from fcptrainer.storage.database import Database
from fcptrainer.storage.history import latest_mistakes
from fcptrainer.storage.trainees import Trainee


def leaks_of(db: Database, trainee: Trainee, game: str, standard: str) -> list[Leak]:
    """Among the latest hands, and not in a row since mastered: an old leak is forgotten."""
    hands = latest_mistakes(db, trainee, game, LATEST_HANDS)
    leaks = leaks_among(zip(places_of(hands, standard), (hand.cost for hand in hands), strict=True))
    cards = {leak.place.card for leak in leaks if isinstance(leak.place, CardRow)}
    rows = (each for card in cards for each in mastery_of(db, trainee, card).rows)
    mastered = {each.row for each in rows if each.level is Level.MASTERED}
    return [leak for leak in leaks if leak.place not in mastered]
