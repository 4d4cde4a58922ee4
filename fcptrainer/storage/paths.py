"""Where the user's files live."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    if home := os.environ.get("FCPTRAINER_HOME"):
        return Path(home).expanduser().absolute()
    return platformdirs.user_data_path("fcptrainer", appauthor=False)


def records_file() -> Path:
    return data_folder() / "records.sqlite3"


def settings_file() -> Path:
    return data_folder() / "settings.json"


def log_file() -> Path:
    return data_folder() / "errors.log"


def unused_name(path: Path, tag: str) -> Path:
    """A name beside `path` under which it can be set aside without replacing anything."""
    number = 1
    while (name := path.with_stem(f"{path.stem}-{tag}-{number}")).exists():
        number += 1
    return name
