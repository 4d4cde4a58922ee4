"""The file that carries trainees' results to another computer."""

from typing import Any

from fcpengine import __version__
from fcpengine.errors import InputError
from fcptrainer.files.envelope import typed, unwrap, wrap
from fcptrainer.staff.soundness import fits_its_exam
from fcptrainer.storage.results import Attempt, Record, Result, check_attempt, check_result
from fcptrainer.storage.trainees import Trainee, clean_name

SUFFIX, VERSION = ".fcpresults", 1


def results_text(records: list[Record]) -> str:
    """An attempt that is still under way stays behind."""
    trainees = [
        record.trainee._asdict()
        | {"results": [each._asdict() for each in record.results]}
        | {"attempts": [each._asdict() for each in record.attempts if each.is_marked]}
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
    return typed(stored["uid"], str), typed(stored["at"], str)


def _result(stored: Any) -> Result:
    (uid, at), subject = _stamp(stored), typed(stored["subject"], str)
    call = bool(stored["present"]), bool(stored["called"]), typed(stored["hands"], int)
    result = Result(uid, at, stored["kind"], subject, *call)
    check_result(result)
    return result


def _attempt(stored: Any) -> Attempt:
    exam, answers, scores = (typed(stored[name], str) for name in ("exam", "answers", "scores"))
    seconds, interruptions = float(stored["seconds"]), typed(stored["interruptions"], int)
    attempt = Attempt(*_stamp(stored), exam, answers, seconds, scores, interruptions)
    if not attempt.is_marked:
        raise InputError("an attempt has not been marked")
    check_attempt(attempt)
    fits_its_exam(attempt)
    return attempt
