"""JSON files of our own, which say what they are and which version of it."""

import hashlib
import json
from collections.abc import Callable
from typing import Any, TypeVar

from fcpengine.errors import InputError
from fcptrainer.storage.screening import DAMAGE

Content = TypeVar("Content")
Value = TypeVar("Value")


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
        return parse(stored)
    except InputError as error:
        raise InputError(f"{source} is damaged: {error}") from error
    except DAMAGE as error:
        raise InputError(f"{source} is damaged: a part is missing or of the wrong kind") from error


def digest(content: object) -> str:
    """It shows whether the content was edited. It has no secret, so a programmer can remake it."""
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:16]


def typed(value: object, kind: type[Value]) -> Value:
    if not isinstance(value, kind):
        raise TypeError(value)
    if isinstance(value, str):
        value.encode()  # JSON allows lone surrogates, which nothing else does
    return value
