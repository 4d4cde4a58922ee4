"""The license notices of all that a bundle holds. The build stops at whatever has none.

A wheel's notices are read from the wheel. `licenses/` keeps those that no wheel carries, copied
from the makers' own packages: Debian's manuals of Qt and Python, and conda-forge's `info/licenses`.
Qt's and Python's files are named for their versions, so a new version needs a fresh copy.
"""

import json
import re
import sys
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path
from typing import Any

from common import HERE, PYTHON_VERSION

Notice = tuple[str, str]  # a title and a text
Entry = tuple[str, str | None, str]  # PyInstaller's: a name in the bundle, its source and its kind

_KEPT = HERE / "licenses"
_QT = "Qt-" + metadata.version("shiboken6").rpartition(".")[0], "LGPL-3", "GPL-3"
_PYTHON = f"Python-{PYTHON_VERSION}", "Expat", "libffi", "bzip2", "xz", "zlib", "mpdecimal"
_KEPT_FOR_WHEELS = {"pyside6_essentials": _QT, "shiboken6": _QT}
# Every library and font, by its file's name. Python links some of its libraries into itself.
_KEPT_FOR_FILES = {
    r"Qt|pyside6|shiboken": _QT,
    r"icu(data|i18n|uc)": ("ICU",),
    r"python|expat|ffi|bz2|lzma|zlib|mpdec": _PYTHON,
    r"sqlite3": ("SQLite",),
    r"vcruntime|msvcp": ("Visual-C++-runtime",),
    r"scipy_openblas|gfortran|quadmath|gcc_s\.1|llvmlite": (),  # their wheels have the notices
}
_FONTS = ".ttf", ".ttc", ".otf"


def notices(bundled: Iterable[Entry]) -> str:
    kept: list[str] = [*_PYTHON, "NSIS"] if sys.platform == "win32" else [*_PYTHON]
    folders = set[str]()
    for name, source, kind in bundled:
        if kind == "BINARY" or name.lower().endswith(_FONTS):
            kept += _kept_for(Path(name))
        if "site-packages" in (parts := Path(source or "").parts):
            folders.add(parts[parts.index("site-packages") + 1])
    found: list[Notice] = []
    for wheel in sorted(metadata.distributions(), key=lambda each: each.name.lower()):
        if any(file.parts[0] in folders for file in wheel.files or ()):
            if names := _KEPT_FOR_WHEELS.get(wheel.name.lower().replace("-", "_")):
                kept += names
            else:
                found += _of_wheel(wheel)
    found += map(_kept, dict.fromkeys([*kept, "Apache-2.0"]))
    return "\n\n".join(f"{'=' * 60}\n{title}\n{'=' * 60}\n{text}" for title, text in found)


def _missing(what: object) -> SystemExit:
    return SystemExit(f"{what} is in the bundle, but has no notice: see packaging/notices.py.")


def _kept(name: str) -> Notice:
    if not (path := _KEPT / f"{name}.txt").exists():
        raise _missing(name)
    return path.stem, path.read_text("utf-8")


def _kept_for(file: Path) -> tuple[str, ...]:
    if file.parts[0] == "PySide6" and "plugins" in file.parts:
        return _QT
    for pattern, names in _KEPT_FOR_FILES.items():
        if re.match(f"(lib)?({pattern})", file.name, re.IGNORECASE):
            return names
    raise _missing(file)


def _of_wheel(wheel: metadata.Distribution) -> Iterator[Notice]:
    texts, crates = list[str](), list[dict[str, Any]]()
    for file in wheel.files or ():
        if re.search("licen[sc]e|copying|notice", file.name, re.I) and ".py" not in file.suffix:
            texts.append(file.read_binary().decode(errors="replace").replace("\r\n", "\n"))
        elif "sboms" in file.parts:
            parts = json.loads(file.read_binary()).get("components", ())
            crates += (part for part in parts if part.get("purl", "").startswith("pkg:cargo/"))
    if not texts:
        raise _missing(wheel.name)
    yield f"{wheel.name} {wheel.version}", "\n\n".join(dict.fromkeys(texts))
    if crates:
        listed = ["The Rust standard library, by The Rust Project Developers: Apache-2.0"]
        yield f"The Rust libraries in {wheel.name}", "\n".join([*listed, *map(_of_crate, crates)])


def _of_crate(crate: dict[str, Any]) -> str:
    """We take the Apache license where it is on offer. Any other needs the crate's own text."""
    terms = crate["licenses"][0]["expression"]
    by = f", by {crate['author']}" if "author" in crate else ""
    line = f"{crate['name']} {crate['version']}{by}: {terms}"
    if "Apache-2.0" in terms and " AND " not in terms:
        return line
    return f"{line}\n\n{_kept('crates/' + crate['name'])[1]}"
