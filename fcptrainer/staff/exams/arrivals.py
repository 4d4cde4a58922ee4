"""Results from another computer: marked again, and looked over before they are brought in."""

from collections.abc import Collection
from typing import NamedTuple

from fcpengine.steps import Steps, portion
from fcptrainer.common.times import local_time, today
from fcptrainer.staff.attempts import POST_DATED, is_post_dated
from fcptrainer.staff.exams.exam_file import parse_exam
from fcptrainer.staff.exams.marking import checked, claim_text, void_text
from fcptrainer.staff.exams.results_file import Carried
from fcptrainer.storage.results import Attempt, Record

_UNSEALED = "This file is from release 1.0, so it cannot show whether it was edited."


class Arrivals(NamedTuple):
    records: list[Record]  # with the scores that their answers earn
    doubts: list[str]  # for the manager to read first
    strange: set[str]  # the digests of exams that are not known here

    @property
    def without_strange_exams(self) -> list[Record]:
        def is_known(attempt: Attempt) -> bool:
            return parse_exam(attempt.exam).digest not in self.strange

        return [x._replace(attempts=list(filter(is_known, x.attempts))) for x in self.records]


def look_over(
    carried: list[Carried], here: list[Record], approved: Collection[str]
) -> Steps[Arrivals]:
    """`approved` has the digests of the exams that the manager set or allowed on this computer."""
    stored = {each.uid: each for record in here for each in record.attempts}
    known = {*approved, *(parse_exam(each.exam).digest for each in stored.values())}
    strange: set[str] = set()
    total, done = sum(len(each.record.attempts) for each in carried), 0
    records, doubts = [], ([_UNSEALED] if any(not each.is_sealed for each in carried) else [])
    for record, edited, _ in carried:
        name, attempts = record.trainee.name, []
        doubts += [f"{name}: {what} edited, and will be left out." for what in edited]
        for attempt in record.attempts:
            exam, kept = parse_exam(attempt.exam), stored.get(attempt.uid)
            which = f"{name}, {exam.title}, {local_time(attempt.at)}."
            steps = checked(kept if kept and kept.unchecked() == attempt else attempt)
            attempts.append((yield from portion(steps, done / total, (done := done + 1) / total)))
            if kept and (kept.exam, kept.answers) != (attempt.exam, attempt.answers):
                doubts.append(
                    f"{which} It differs from the copy that is already here, which is kept."
                )
            elif attempts[-1].claimed:
                doubts.append(f"{which} {claim_text(attempts[-1], 'The file said')}")
            if attempt.voided and not (kept and kept.voided):
                doubts.append(f"{which} {void_text(attempt)}")
            if is_post_dated(attempt, today()):
                doubts.append(f"{which} {POST_DATED}")
            if exam.digest not in known | strange:
                strange.add(exam.digest)
                doubts.append(
                    f"Exam code {exam.code} was not created or taken on this computer. "
                    f"{name} took it, as “{exam.title}”. {exam.settings}"
                )
        records.append(record._replace(attempts=attempts))
    return Arrivals(records, doubts, strange)
