"""Adding another computer's results to this one's."""

from fcptrainer.storage.database import Database
from fcptrainer.storage.results import Attempt, Record, record_of, save, store_void
from fcptrainer.storage.trainees import FIRST_NAME, Trainee, all_trainees


def merge(db: Database, records: list[Record]) -> int:
    """Each result or void is added once, however often it comes. Returns how many were new."""
    added = 0
    with db.transaction() as connection:
        for record in records:
            trainee = _match(record.trainee, all_trainees(db))
            order = _interleaved(record_of(db, trainee).attempts, record.attempts)
            added += save(db, trainee, [*record.results, *record.attempts])
            added += sum(store_void(db, each) for each in record.attempts if each.voided)
            connection.executemany(
                "UPDATE attempts SET rowid = (SELECT max(rowid) + 1 FROM attempts) WHERE uid = ?",
                ([attempt.uid] for attempt in order),
            )
    return added


def _match(trainee: Trainee, here: list[Trainee]) -> Trainee:
    """By uid, then by name, except for the name that every computer starts with."""
    if same := next((each for each in here if each.uid == trainee.uid), None):
        return same
    namesake = next(
        (each for each in here if each.name.casefold() == trainee.name.casefold()), None
    )
    if namesake and trainee.name == FIRST_NAME:
        return trainee._replace(name=f"{trainee.name} ({trainee.uid[:4]})")
    return namesake or trainee


def _interleaved(here: list[Attempt], carried: list[Attempt]) -> list[Attempt]:
    """Each computer's order stands, whatever its clock said. Times only settle how the two mix."""
    merged, waiting = list[Attempt](), list(here)
    stored, in_both = ({attempt.uid for attempt in each} for each in (here, carried))
    for attempt in carried:
        if attempt.uid in stored:
            while any(each.uid == attempt.uid for each in waiting):
                merged.append(waiting.pop(0))
        else:
            while waiting and waiting[0].uid not in in_both and waiting[0].at <= attempt.at:
                merged.append(waiting.pop(0))
            merged.append(attempt)
    return merged + waiting
