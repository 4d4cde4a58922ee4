"""Keeps a bug in an event handler from ending the program.

PySide 6.11 can crash on an exception that leaves a method which Qt called. So as each subclass of
a Qt class is defined, here or in a library, its overrides are wrapped: an exception goes to
`sys.excepthook` as any other would, and Qt gets an empty value of the type that it expects.
"""

import sys
from collections.abc import Callable
from enum import Enum, Flag
from functools import wraps
from importlib import import_module
from types import FunctionType
from typing import Any, get_origin

from PySide6.QtCore import QObject

_ROOT: Any = QObject.__base__  # of every Qt class: graphics items, for one, are not QObjects


def guard_every_class() -> None:
    def defined(new: type, /, **options: Any) -> None:
        super(_ROOT, new).__init_subclass__(**options)
        _guard(new)

    _ROOT.__init_subclass__ = classmethod(defined)
    _guard_family(_ROOT)  # for a library that was imported first


def _guard_family(base: Any) -> None:
    for each in base.__subclasses__():
        _guard(each)
        _guard_family(each)


def _is_qt(kind: type) -> bool:
    return kind.__module__.startswith("PySide6.")


def _guard(new: type) -> None:
    """A mixin's method is wrapped in the mixin, since a copy would change the order of look-up."""
    if _is_qt(new):
        return
    qt = [vars(base) for base in new.__mro__ if _is_qt(base)]
    for owner in (base for base in new.__mro__ if not _is_qt(base)):
        for name, method in list(vars(owner).items()):
            if isinstance(method, FunctionType) and name[0] != "_" and not _is_guard(method):
                original = next((names[name] for names in qt if name in names), None)
                if original is not None:
                    setattr(owner, name, _guarded(method, original))


def _is_guard(method: FunctionType) -> bool:
    return method.__globals__ is globals()


def _guarded(method: Callable[..., Any], original: object) -> Callable[..., Any]:
    @wraps(method)
    def call(*arguments: Any, **named: Any) -> Any:
        try:
            return method(*arguments, **named)
        except Exception as error:
            sys.excepthook(type(error), error, error.__traceback__)
            return _empty_result(original)

    return call


def _empty_result(original: object) -> object:
    """By Qt's own signature, since an override need not be annotated."""
    try:
        found = import_module("PySide6.support.signature").get_signature(original)
        kind = (found[0] if isinstance(found, list) else found).return_annotation
        kind = get_origin(kind) or kind
        if issubclass(kind, Enum):
            return kind(0) if issubclass(kind, Flag) else next(iter(kind))
        is_value = kind in (bool, int, float, str, list, dict) or hasattr(kind, "__copy__")
        return kind() if is_value else None  # which Qt takes as a null pointer, or no value
    except Exception:  # not even this may reach Qt
        return None
