"""Reading within a limit, writing whole or not at all, and telling a troubled disk from a bug."""

import contextlib
import errno
import os
import secrets
from collections.abc import Iterator
from pathlib import Path

from fcpengine.errors import InputError

MAX_BYTES = 50_000_000  # of any file that is read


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
        errno.ENOTDIR: "a file is in the way of its folder",
        errno.EEXIST: "a file is in the way of its folder",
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


@contextlib.contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a scratch path that takes the place of `path` only if the block finishes."""
    with writing(path):
        if path.is_dir():
            raise IsADirectoryError(errno.EISDIR, "")
        if path.exists() and not path.is_file():  # a pipe or a device is written, not replaced
            yield path
            return
        if path.exists() and not os.access(path, os.W_OK):
            raise PermissionError(errno.EACCES, "")
        target = path.resolve()
        scratch = target.with_name(f".{secrets.token_hex(4)}{target.suffix}")
        try:
            scratch.touch()
            yield scratch
            with scratch.open("rb+") as file:
                os.fsync(file.fileno())
            scratch.replace(target)
        finally:
            with contextlib.suppress(OSError):
                scratch.unlink()


def read_file(path: Path) -> bytes:
    with reading(path), path.open("rb") as file:
        if len(content := file.read(MAX_BYTES + 1)) > MAX_BYTES:
            raise InputError(f"{path.name} is over the limit of {MAX_BYTES // 10**6} MB")
    return content


def write_file(path: Path, text: str) -> None:
    with replacing(path) as scratch:
        scratch.write_text(text, encoding="utf-8")
