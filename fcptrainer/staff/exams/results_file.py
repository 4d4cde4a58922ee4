"""The file that carries trainees' results to another computer.

A seal is a digest of what was saved, and shows whether it has been edited since. An attempt's
leaves its scores out, since they are worked out again in any case. Format 1 has no seals.
Format 3 adds voids, time trained and employee numbers, which an earlier release would overlook.
"""

import json
from typing import Any, NamedTuple

import msgspec

from fcpengine import __version__
from fcpengine.errors import InputError
from fcptrainer.common.disk import MAX_BYTES
from fcptrainer.staff.exams.envelope import digest, record_from, unwrap, wrap
from fcptrainer.staff.exams.soundness import check_answers, fits_its_exam
from fcptrainer.storage.results import Attempt, Record, Result, check_attempt, check_result
from fcptrainer.storage.trainees import Trainee, clean_name, clean_number

SUFFIX, VERSION = ".fcpresults", 3
_UNSEALED = ("scores", "claimed", "seal")


class Carried(NamedTuple):
    record: Record  # without what was edited
    edited: list[str]  # what that was, as the start of a sentence
    is_sealed: bool


class _TraineeFile(msgspec.Struct):
    uid: str
    name: str
    results: list[dict[str, Any]]
    attempts: list[dict[str, Any]]
    number: str = ""


def results_text(records: list[Record]) -> str:
    """An attempt that is still under way stays behind."""
    trainees = [_stored(record) for record in records if record.results or record.attempts]
    text = wrap("results", VERSION, {"program": __version__, "trainees": trainees})
    if len(text) > MAX_BYTES:  # no computer would read it
        raise InputError("there are too many results for one file: make a backup instead")
    return text


def parse_results(text: bytes, source: str) -> list[Carried]:
    def parse(stored: Any) -> list[Carried]:
        return [
            _carried(each, stored["version"] > 1 or "seal" in each) for each in stored["trainees"]
        ]

    return unwrap(text, source, "results", VERSION, parse)


def _stored(record: Record) -> dict[str, Any]:
    who = record.trainee._asdict()
    results = [each._asdict() for each in record.results]
    attempts = [each.unchecked()._asdict() for each in record.attempts if not each.is_under_way]
    sealed = [each | {"seal": _seal(who, each)} for each in attempts]
    stored = who | {"results": results, "attempts": sealed}
    return stored | {"seal": _list_seals(stored)}


def _list_seals(stored: Any) -> list[str]:
    """Of his lessons and drills, of which attempts he has, and of his number."""
    lists = stored["results"], [each["uid"] for each in stored["attempts"]], stored.get("number")
    return [_seal(stored, {"list": each}) for each in lists]


def _seal(who: Any, content: Any) -> str:
    kept = {name: value for name, value in content.items() if name not in _UNSEALED}
    return digest([who["uid"], who["name"], kept])


def _carried(stored: Any, is_sealed: bool) -> Carried:
    file = msgspec.convert(stored, _TraineeFile)
    trainee, results, given = Trainee(file.uid, clean_name(file.name)), file.results, file.attempts
    attempts, edited = list[Attempt](), list[str]()
    whole = [not is_sealed or seal in stored.get("seal", ()) for seal in _list_seals(stored)]
    if not whole[0]:
        results, edited = [], ["The lessons and drills were"]
    if not whole[1]:
        given, edited = [], [*edited, "The list of exam attempts was"]
    if file.number and is_sealed and whole[2]:
        trainee = trainee._replace(number=clean_number(file.number))
    elif file.number:
        edited.append("The employee or license number was")
    for number, each in enumerate(given, 1):
        needs_a_seal = is_sealed or "seal" in each or json.loads(each["exam"])["version"] > 1
        if needs_a_seal and each.get("seal") != _seal(stored, each):
            edited.append(f"Exam attempt {number} of the file’s {len(given)} was")
        else:
            attempts.append(_attempt(each))
    return Carried(Record(trainee, list(map(_result, results)), attempts), edited, is_sealed)


def _result(stored: Any) -> Result:
    check_result(result := record_from(stored, Result))
    return result


def _attempt(stored: Any) -> Attempt:
    attempt = record_from(stored, Attempt)
    if attempt.is_under_way:
        raise InputError("an attempt has not been graded")
    check_attempt(attempt)
    fits_its_exam(attempt)
    check_answers(attempt)
    return attempt.unchecked()
