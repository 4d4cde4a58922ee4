"""Importing pyqtgraph, which is slow, without holding up the window.

It is done for the first plot, and so never while the first hand is being answered.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

from PySide6 import QtCore, QtGui, QtWidgets

from fcptrainer.kit.services.jobs import Worker

if TYPE_CHECKING:
    from fcptrainer.kit.charts.canvas import Canvas

_TURN = 0.004  # seconds of the GUI thread at a time


@cache
def canvas_class() -> type["Canvas"]:
    from fcptrainer.kit.charts.canvas import Canvas

    return Canvas


def is_loaded() -> bool:
    return canvas_class.cache_info().currsize > 0


def load_charts(worker: Worker, then: Callable[[], object]) -> None:
    """PySide makes each class when it is first named, and can crash if a worker does that while
    the window runs. pyqtgraph names them all, so the GUI thread does first, a few to a turn.
    """
    deadline = time.perf_counter() + _TURN
    for _ in _making_qt_classes():
        if time.perf_counter() > deadline:
            worker.run(lambda: None, lambda _: load_charts(worker, then))
            return
    worker.run(canvas_class, lambda _: then())


@cache  # so that each call goes on from where the last one stopped
def _making_qt_classes() -> Iterator[object]:
    for name in "QtOpenGL", "QtOpenGLWidgets", "QtTest":
        with suppress(ImportError):
            import_module(f"PySide6.{name}")
        yield name
    for module in QtCore, QtGui, QtWidgets:
        for name in dir(module):
            yield getattr(module, name)
