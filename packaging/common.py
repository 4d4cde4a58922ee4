"""Places, names and helpers that every part of the build uses."""

import hashlib
import re
import shutil
import subprocess
from collections.abc import Callable
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
BUILD, DIST = ROOT / "build", ROOT / "dist"
TITLE = "Four Card Poker Trainer"
PYTHON_VERSION = "3.14"  # the newest that PySide6 allows; it gets bug fixes until October 2027
VERSION: str = re.findall(
    r'__version__ = "(.+)"', (ROOT / "engine/fcpengine/__init__.py").read_text("utf-8")
)[0]
PORTABLE_NOTE = (
    "While this file is here, the program keeps its records in the data folder beside it.\n"
)


def run(*command: str | Path) -> None:
    subprocess.run(command, check=True)


def freeze(python: Callable[..., None], work: Path) -> Path:
    """Make the one-folder bundle with a Python that has the pinned packages. Returns the folder."""
    DIST.mkdir(exist_ok=True)
    shutil.rmtree(work / "frozen", ignore_errors=True)
    python(HERE / "icons.py", work / "assets")
    shutil.rmtree(work / "precompiled", ignore_errors=True)
    python(HERE / "precompile.py", work / "precompiled")
    places = "--distpath", work / "frozen", "--workpath", work / "pyinstaller"
    python(
        "-m", "PyInstaller", "--noconfirm", "--log-level=WARN", *places, HERE / "fcptrainer.spec"
    )
    return work / "frozen" / "fcptrainer"


def write_checksums() -> None:
    lines = []
    for path in sorted(DIST.glob("fcptrainer*")):
        with path.open("rb") as file:
            lines.append(f"{hashlib.file_digest(file, 'sha256').hexdigest()}  {path.name}\n")
        print(f"{path.name}: {path.stat().st_size / 1e6:.1f} MB")
    (DIST / "SHA256SUMS").write_text("".join(lines), newline="\n")
