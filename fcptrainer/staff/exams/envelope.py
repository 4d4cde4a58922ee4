"""JSON files of our own, which say what they are and which version of it."""

import hashlib
import json
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

import msgspec

from fcpengine.errors import InputError
from fcptrainer.storage.screening import DAMAGE

Content = TypeVar("Content")
Record = TypeVar("Record", bound=NamedTuple)


def wrap(kind: str, version: int, content: dict[str, Any]) -> str:
    return json.dumps({"format": f"fcptrainer {kind}", "version": version, **content})


def unwrap(
    text: str | bytes, source: str, kind: str, version: int, parse: Callable[[Any], Content]
) -> Content:
    """Whatever `parse` trips over is reported as damage to the file."""
    try:
        stored = json.loads(text)
        is_ours, is_newer = stored["format"] == f"fcptrainer {kind}", stored["version"] > version
    except (ValueError, KeyError, TypeError, RecursionError):
        is_ours = is_newer = False
    if not is_ours:
        raise InputError(f"{source} is damaged, or is not one of this program’s {kind} files")
    if is_newer:
        raise InputError(f"{source} was made by a newer version of this program")
    try:
        msgspec.json.encode(stored)  # which refuses the lone surrogates that JSON allows
        return parse(stored)
    except InputError as error:
        raise InputError(f"{source} is damaged: {error}") from error
    except DAMAGE as error:
        raise InputError(f"{source} is damaged: a part is missing or of the wrong kind") from error


def digest(content: object) -> str:
    """It shows whether the content was edited. It has no secret, so a programmer can remake it."""
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:16]


def record_from(stored: Any, kind: type[Record]) -> Record:
    """A named tuple from a JSON object, its types checked. A field with a default may be absent."""
    values = {**kind._field_defaults, **stored}
    return msgspec.convert([values[name] for name in kind._fields], kind, strict=False)
