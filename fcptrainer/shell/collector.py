"""Garbage collection on the GUI thread only.

Left alone, Python collects on whichever thread happens to allocate, and a widget destroyed on a
worker thread crashes Qt. A full pass over all that numba imports would also stall the window.
"""

import gc

from PySide6.QtCore import QObject, QTimer

_EVERY_MS = 250
_YOUNG_PASSES_PER_FULL = 40
_IMPORT_SIZED = 4_000  # this many new objects at once come from loading code, and are here to stay


class Collector(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        gc.disable()
        gc.freeze()
        self._passes = 0
        timer = QTimer(self, interval=_EVERY_MS)
        timer.timeout.connect(self._collect)
        timer.start()

    def _collect(self) -> None:
        self._passes += 1
        if gc.get_count()[0] > _IMPORT_SIZED:
            gc.freeze()
        gc.collect(2 if self._passes % _YOUNG_PASSES_PER_FULL == 0 else 0)
