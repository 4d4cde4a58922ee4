"""One window to a data folder: a second start brings the first to the front.

The two speak through files in that folder, since the program opens no sockets.
"""

import contextlib
import ctypes
import sys
import time
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QLockFile, QObject, QTimer, Signal

PATIENCE = 15.0  # seconds for the first to answer: it may still be starting, on a slow PC


class Claim:
    """The right to open a window on a data folder."""

    def __init__(self, folder: Path) -> None:
        self.knock = folder / "window.knock"
        self._lock = QLockFile(str(folder / "window.lock"))
        self._lock.setStaleLockTime(0)  # age says nothing: a window may stay open for weeks

    def take_or_hand_over(self) -> bool:
        """False if another window has come to the front instead.

        Nothing else stops a start: not a folder that cannot be written, nor a window that hangs.
        """
        with contextlib.suppress(OSError):
            self.knock.parent.mkdir(parents=True, exist_ok=True)
            return self._take() or not self._is_answered()
        return True

    def release(self) -> None:
        self._lock.unlock()

    def _take(self) -> bool:
        """Qt goes by the names in the file, which mean nothing once a memory stick has moved to
        another PC. But the system lets the file be removed only if no live program holds it."""
        lock = self._lock
        taken = lock.tryLock(0) or (lock.removeStaleLockFile() and lock.tryLock(0))
        return taken or lock.error() != QLockFile.LockError.LockFailedError

    def _is_answered(self) -> bool:
        if sys.platform == "win32":  # where only the program in front may put another there
            any_program = -1
            ctypes.windll.user32.AllowSetForegroundWindow(any_program)
        self.knock.touch()
        deadline = time.monotonic() + PATIENCE
        while self.knock.exists():
            if time.monotonic() > deadline or self._take():  # the first may have been closing
                return False
            time.sleep(0.05)
        return True


class Doorbell(QObject):
    """Rings when a second start is waiting to hear that there is a window already."""

    rang = Signal()

    def __init__(self, claim: Claim, parent: QObject) -> None:
        super().__init__(parent)
        self._knock = claim.knock
        QFileSystemWatcher([str(self._knock.parent)], self).directoryChanged.connect(self._listen)
        QTimer.singleShot(0, self, self._listen)

    def answer(self) -> None:
        with contextlib.suppress(OSError):
            self._knock.unlink()

    def _listen(self) -> None:
        with contextlib.suppress(OSError):
            if self._knock.exists():
                self.rang.emit()
