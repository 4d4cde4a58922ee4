"""Keeps a bug in one of our event handlers from ending the program.

PySide 6.11 can crash on an exception that leaves a method which Qt called. So each such method is
wrapped, and its exception goes to `sys.excepthook` as any other would.
"""

import sys
from collections.abc import Callable, Iterator
from functools import wraps
from inspect import isfunction
from typing import Any

from PySide6.QtCore import QObject


def guard_overrides() -> None:
    """For every class of ours that has been imported. Calling it again is harmless."""
    for ours in _subclasses(QObject):
        if ours.__module__.startswith("fcptrainer."):
            theirs = [base for base in ours.__mro__ if base.__module__.startswith("PySide6.")]
            for name, method in list(vars(ours).items()):
                overrides = not name.startswith("_") and any(name in vars(base) for base in theirs)
                if overrides and isfunction(method) and not hasattr(method, "__wrapped__"):
                    setattr(ours, name, _guarded(method))


def _subclasses(base: type[QObject]) -> Iterator[type[QObject]]:
    for each in base.__subclasses__():
        yield each
        yield from _subclasses(each)


def _guarded(method: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(method)
    def call(*arguments: Any, **named: Any) -> Any:
        try:
            return method(*arguments, **named)
        except Exception as error:
            sys.excepthook(type(error), error, error.__traceback__)
            return False if method.__annotations__.get("return") is bool else None

    return call
