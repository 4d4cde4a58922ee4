"""The file that carries trainees’ results to another computer."""

import json
from datetime import datetime
from typing import Any

from fcpengine import Action, __version__
from fcpengine.errors import check_range
from fcptrainer.files.envelope import typed, unwrap, wrap
from fcptrainer.storage.results import KINDS, Attempt, Record, Result
from fcptrainer.storage.trainees import Trainee, clean_name
from fcptrainer.training.staff.exam_file import parse_exam
from fcptrainer.training.staff.marking import FLAG, PASS, outcome
from fcptrainer.training.staff.roster import attempts_sheet

SUFFIX, VERSION = ".fcpresults", 1


def results_text(records: list[Record]) -> str:
    """An attempt that is still under way stays behind."""
    trainees = [
        record.trainee._asdict()
        | {"results": [each._asdict() for each in record.results]}
        | {"attempts": [each._asdict() for each in record.attempts if each.scores]}
        for record in records
        if record.results or record.attempts
    ]
    return wrap("results", VERSION, {"program": __version__, "trainees": trainees})


def parse_results(text: bytes, source: str) -> list[Record]:
    return unwrap(
        text, source, "results", VERSION, lambda stored: list(map(_record, stored["trainees"]))
    )


def _record(stored: Any) -> Record:
    trainee = Trainee(typed(stored["uid"], str), clean_name(typed(stored["name"], str)))
    return Record(
        trainee, list(map(_result, stored["results"])), list(map(_attempt, stored["attempts"]))
    )


def _stamp(stored: Any) -> tuple[str, str]:
    check_range("a year", datetime.fromisoformat(stored["at"]).year, 1971, 2999)
    return typed(stored["uid"], str), stored["at"]


def _result(stored: Any) -> Result:
    check_range("the hands watched", hands := typed(stored["hands"], int), 0, 10_000)
    kind, subject = KINDS[KINDS.index(stored["kind"])], typed(stored["subject"], str)
    return Result(
        *_stamp(stored), kind, subject, bool(stored["present"]), bool(stored["called"]), hands
    )


def _attempt(stored: Any) -> Attempt:
    texts = (typed(stored[name], str) for name in ("exam", "answers"))
    exam_text, answers = texts
    attempt = Attempt(
        *_stamp(stored), exam_text, answers, float(stored["seconds"]), typed(stored["scores"], str)
    )
    check_range("interruptions", count := typed(stored["interruptions"], int), 0, 10**6)
    attempt = attempt._replace(interruptions=count)
    exam = parse_exam(attempt.exam)
    check_range("the seconds used", attempt.seconds, 0, 60 * exam.minutes)
    check_range("a score", outcome(exam, attempt)[0], 0, 1)
    for answer, (section, _) in zip(
        typed(json.loads(attempt.answers), list), exam.questions, strict=False
    ):
        Action(answer) if section == "decisions" else (FLAG, PASS).index(answer)
    attempts_sheet(Record(Trainee("", ""), [], [attempt]))  # it must be fit to show
    return attempt
