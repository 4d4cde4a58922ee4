"""Where the program's own files are, and knowing one by any of its names."""

import contextlib
import os
import re
from collections.abc import Iterator
from pathlib import Path

import platformdirs

RECORDS, SETTINGS, ERROR_LOG = "records.sqlite3", "settings.json", "errors.log"
COLUMNS, PENDING_WIPE = "columns.json", "pending-wipe.json"
CARDS = "cards"  # a folder
BACKUP_SUFFIX = ".fcpbackup"

_BESIDE_RECORDS = ("", "-wal", "-shm", "-journal")  # SQLite's
_NAMES = re.compile(
    "|".join(re.escape(RECORDS + ending) for ending in _BESIDE_RECORDS)
    + rf"|{re.escape(SETTINGS)}|{re.escape(ERROR_LOG)}|errors\.old\.log|cache"
    + rf"|{re.escape(COLUMNS)}|{re.escape(PENDING_WIPE)}"
    + r"|(records|settings)-(unreadable|before-restore|format-\d+)-\d+\..+"  # kept copies
    + r"|window\.(?!(png|pdf|csv)$).+"  # the open window's lock, and requests to it
)


def data_folder() -> Path:
    if home := os.environ.get("FCPTRAINER_HOME"):
        return Path(home).expanduser().absolute()
    return _usual_folder()


def is_own_file(path: Path) -> bool:
    """Whether it is one of them, or would be once it was made.

    The usual folder counts even for a portable copy, since an installed one may be using it.
    """
    target = _followed(path)
    return _is_cached(target) or any(
        _is_data(target, folder) for folder in {data_folder(), _usual_folder()}
    )


def is_same_file(one: Path, other: Path) -> bool:
    """Only the disk knows about hard links, and whether it minds capitals."""
    try:
        return one.samefile(other)
    except OSError:
        return False


def _usual_folder() -> Path:
    return platformdirs.user_data_path("fcptrainer", appauthor=False)


def _is_data(target: Path, folder: Path) -> bool:
    if _NAMES.fullmatch(_bare(target.name)) and _is_same_place(target.parent, folder):
        return True
    # Any of them may be a link to somewhere else, and SQLite's files follow the records there.
    records = _followed(folder / RECORDS)
    places = [folder, *(Path(f"{records}{ending}") for ending in _BESIDE_RECORDS)]
    with contextlib.suppress(OSError):
        places += [each for each in folder.iterdir() if _NAMES.fullmatch(_bare(each.name))]
    return any(_is_same_place(target, place) for place in places)


def _is_cached(target: Path) -> bool:
    folders = list(_cache_folders())
    if any(_is_same_place(above, folder) for above in target.parents for folder in folders):
        return True
    with contextlib.suppress(OSError):
        if target.stat().st_nlink > 1:
            return any(is_same_file(target, each) for f in folders for each in f.rglob("*"))
    return False


def _cache_folders() -> Iterator[Path]:
    yield from (data_folder() / "cache", data_folder() / CARDS)
    yield platformdirs.user_cache_path("fcptrainer", appauthor=False)
    if chosen := os.environ.get("FCPTRAINER_CACHE"):  # which may hold other things too
        with contextlib.suppress(OSError):
            yield from Path(chosen).expanduser().glob("engine-*")


def _is_same_place(target: Path, place: Path) -> bool:
    if is_same_file(target, place):
        return True
    return list(map(_bare, target.parts)) == list(map(_bare, _followed(place).parts))


def _followed(path: Path) -> Path:
    return Path(os.path.realpath(path))  # `resolve` raises on a loop of links


def _bare(name: str) -> str:
    """Windows takes `A.txt`, `a.txt. ` and `a.txt::$DATA` for one file."""
    return re.sub(r"(?<=..):.*", "", name).rstrip(". ").casefold()
