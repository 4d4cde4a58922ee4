"""Where the user's files live."""

import os
import sys
from pathlib import Path

from fcptrainer.common.own_files import COLUMNS, ERROR_LOG, RECORDS, SETTINGS
from fcptrainer.common.own_files import data_folder as data_folder


def adopt_portable_home() -> None:
    """A portable copy keeps its data beside itself, unless that place cannot be written to."""
    marker = Path(sys.executable).with_name("portable.txt")
    if getattr(sys, "frozen", False) and marker.exists() and not os.environ.get("FCPTRAINER_HOME"):
        home = marker.with_name("data")
        try:  # only trying tells, on Windows
            home.mkdir(exist_ok=True)
            (probe := home / f".probe-{os.getpid()}").touch()
            probe.unlink()
        except OSError:
            return
        os.environ["FCPTRAINER_HOME"] = str(home)  # the engine's compile cache follows it


def records_file() -> Path:
    return data_folder() / RECORDS


def settings_file() -> Path:
    return data_folder() / SETTINGS


def columns_file() -> Path:
    return data_folder() / COLUMNS


def log_file() -> Path:
    return data_folder() / ERROR_LOG


def unused_name(path: Path, tag: str) -> Path:
    """A name beside `path` under which it can be set aside without replacing anything."""
    number = 1
    while (name := path.with_stem(f"{path.stem}-{tag}-{number}")).exists():
        number += 1
    return name
