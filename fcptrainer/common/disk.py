"""Reading files up to a size, writing them whole or not at all, and wording disk errors."""

import contextlib
import errno
import os
import re
import secrets
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeVar

from fcpengine.errors import InputError
from fcptrainer.common.own_files import is_own_file, is_same_file

MAX_BYTES = 50_000_000  # of any file that is read
LOCK_SECONDS = 1.5  # to wait for a file that another program has open

Result = TypeVar("Result")
_inputs: set[Path] = set()


class DiskError(Exception):
    """A file could not be used. The message names it, says why, and is fit to show."""


def explain(error: OSError) -> str:
    reasons = {
        errno.ENOSPC: "the disk is full",
        errno.EDQUOT: "the disk is full",
        errno.EROFS: "the disk is read-only",
        errno.EACCES: "it is read-only, or another program has it open",
        errno.EPERM: "it is read-only, or another program has it open",
        errno.ENOENT: "there is no such file or folder",
        errno.EISDIR: "it is a folder",
        errno.ENOTDIR: "part of that path is a file, not a folder",
        errno.EEXIST: "part of that path is a file, not a folder",
    }
    return reasons.get(error.errno or 0) or (error.strerror or str(error)).lower()


@contextlib.contextmanager
def reading(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise DiskError(f"cannot read {path}: {explain(error)}") from error


@contextlib.contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise DiskError(f"cannot write {path}: {explain(error)}") from error


def patiently(use: Callable[[], Result]) -> Result:
    """Call `use` again while it is denied a file: virus scanners hold each one for a moment."""
    deadline = time.monotonic() + LOCK_SECONDS
    while time.monotonic() < deadline:
        with contextlib.suppress(PermissionError):
            return use()
        time.sleep(0.05)
    return use()


def put_in_place(scratch: Path, target: Path) -> None:
    """Rename a finished file, so that even a power cut leaves it whole under its new name."""
    patiently(lambda: _flush(scratch, os.O_RDWR))
    patiently(lambda: scratch.replace(target))
    with contextlib.suppress(OSError):  # not every disk can flush a name
        if sys.platform == "win32":  # which cannot open a folder
            _flush(target, os.O_RDWR)
        else:
            _flush(target.parent, os.O_RDONLY)


def _flush(path: Path, mode: int) -> None:
    handle = os.open(path, mode)
    try:
        os.fsync(handle)
    finally:
        os.close(handle)


def note_input(path: Path) -> None:
    """Nothing may be saved over this file for the rest of the run."""
    _inputs.add(Path(os.path.realpath(path)))


def forget_inputs() -> None:
    _inputs.clear()


def check_save(path: Path, kind: str = "") -> None:
    """Raise a DiskError if saving here would destroy an input or one of the program's files.

    `replacing` asks this itself. Call it before long work, or if something else does the writing.
    Given the suffix of what is being saved, it also spares a file of another kind, which may have
    been the input in an earlier run.
    """
    with writing(path):
        if path.is_dir():
            raise IsADirectoryError(errno.EISDIR, "")
        if is_own_file(path):
            why = "the program keeps its own data there"
        elif path.is_file() and any(is_same_file(path, each) for each in _inputs.copy()):
            why = "that would replace a file that was opened here"
        elif kind and path.is_file() and path.suffix.casefold() != kind:
            why = f"that would replace a file that is not a {kind} file"
        else:
            return
    raise DiskError(f"cannot write {path}: {why}. Choose another name")


@contextlib.contextmanager
def replacing(path: Path, *, ours: bool = False) -> Iterator[Path]:
    """Yield a scratch path that takes the place of `path` only if the block finishes.

    Only storage, writing one of the program's own files, says `ours`.
    """
    if not ours:
        check_save(path)
    with writing(path):
        if path.exists() and not path.is_file():  # a pipe or a device is written, not replaced
            yield path
            return
        if path.exists() and not os.access(path, os.W_OK):
            raise PermissionError(errno.EACCES, "")
        target = Path(os.path.realpath(path))
        scratch = target.with_name(f".{secrets.token_hex(4)}{target.suffix}")
        try:
            scratch.touch()
            yield scratch
            put_in_place(scratch, target)
        finally:
            with contextlib.suppress(OSError):
                scratch.unlink()


def remove_scratch_files(folder: Path, suffix: str) -> None:
    """Remove what `replacing` left of such files when it was killed, with SQLite's side files."""
    name = re.compile(rf"\.[0-9a-f]{{8}}{re.escape(suffix)}(-journal|-wal|-shm)?")
    with contextlib.suppress(OSError):
        for path in folder.iterdir():
            if name.fullmatch(path.name):
                path.unlink()


def read_file(path: Path, *, chosen: bool = True) -> bytes:
    """A file that the user chose is an input, which no save may replace."""
    with reading(path), patiently(lambda: path.open("rb")) as file:
        if len(content := file.read(MAX_BYTES + 1)) > MAX_BYTES:
            raise InputError(f"{path.name} is over the limit of {MAX_BYTES // 10**6} MB")
    if chosen:
        note_input(path)
    return content


def write_file(path: Path, text: str) -> None:
    with replacing(path) as scratch:
        scratch.write_text(text, encoding="utf-8")
