"""Adding another computer's results to this one's."""

from fcptrainer.storage.database import Database
from fcptrainer.storage.results import TIME, Attempt, Record, record_of, save, store_void
from fcptrainer.storage.trainees import FIRST_NAME, MAX_NAME, Trainee, all_trainees


def merge(db: Database, records: list[Record]) -> int:
    """Each result or void is added once, however often it comes. Returns how many were new."""
    added = 0
    with db.transaction() as connection:
        for record in records:
            trainee = _match(record.trainee, all_trainees(db))
            order = _interleaved(record_of(db, trainee).attempts, record.attempts)
            done = [each for each in record.results if each.kind != TIME]
            added += save(db, trainee, [*done, *record.attempts])
            save(db, trainee, [each for each in record.results if each.kind == TIME])
            connection.execute(
                "UPDATE trainees SET number = ? WHERE uid = ? AND number = ''",
                (record.trainee.number, trainee.uid),
            )
            added += sum(store_void(db, each) for each in record.attempts if each.voided)
            connection.executemany(
                "UPDATE attempts SET rowid = (SELECT max(rowid) + 1 FROM attempts) WHERE uid = ?",
                ([attempt.uid] for attempt in order),
            )
    return added


def _match(trainee: Trainee, here: list[Trainee]) -> Trainee:
    """By uid, then by name. A namesake with another number, or a `FIRST_NAME`, is not him."""
    if same := next((each for each in here if each.uid == trainee.uid), None):
        return same
    namesake = next(
        (each for each in here if each.name.casefold() == trainee.name.casefold()), None
    )
    if namesake is None:
        return trainee
    numbers = {each.number.casefold() for each in (trainee, namesake) if each.number}
    if len(numbers) < 2 and trainee.name != FIRST_NAME:
        return namesake
    ending = f" ({trainee.number or trainee.uid[:4]})"
    return trainee._replace(name=trainee.name[: MAX_NAME - len(ending)] + ending)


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
