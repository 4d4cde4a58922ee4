"""Makes the icons and the license notices. It runs in the environment that is being frozen."""

import json
import sys
from importlib import metadata
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from common import HERE, ROOT

BUNDLED = (
    *("PySide6-Essentials", "shiboken6", "pyqtgraph", "colorama", "numpy", "numba", "llvmlite"),
    *("fsrs", "typing-extensions", "python-calamine", "platformdirs"),
    *("charset-normalizer", "msgspec", "xlrd"),
    "pyinstaller",  # for its boot loader
)


def write_icons(folder: Path) -> None:
    image = QImage(256, 256, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(ROOT / "resources/fcpresources/icons/app.svg")).render(painter)
    for kind in ("png", "ico", "icns"):
        if not image.save(str(folder / f"app.{kind}")):
            sys.exit(f"Qt could not write the {kind} icon")


def rust_libraries() -> str:
    files = metadata.files("python-calamine") or ()
    bills = (json.loads(file.read_text("utf-8")) for file in files if "sboms" in file.parts)
    return "\n".join(
        f"{part['name']} {part['version']}: {part['licenses'][0]['expression']}"
        + (f", by {part['author']}" if "author" in part else "")
        for bill in bills
        for part in bill["components"]
    )


def notices() -> str:
    base = Path(sys.base_prefix)
    places = *base.glob("LICENSE*.txt"), *base.glob("lib/python3*/LICENSE.txt")
    parts = {f"Python {sys.version.split()[0]}": places[0].read_text("utf-8", "replace")}
    for name in BUNDLED:
        package = metadata.distribution(name)
        files = (file for file in package.files or () if "-info" in file.parts[0])
        texts = [
            Path(str(file.locate())).read_text("utf-8", "replace")
            for file in files
            if file.name.upper().startswith(("LICEN", "COPYING", "NOTICE"))
            and "Commercial" not in file.name
        ]
        stated = package.metadata.get_all("License-Expression") or package.metadata.get_all(
            "License"
        )
        parts[f"{name} {package.version}"] = "\n\n".join(texts or stated or ())
    parts["The Rust libraries in python-calamine"] = rust_libraries()
    for license in sorted((HERE / "licenses").iterdir(), reverse=True):
        parts[f"{license.name}, for Qt and PySide6"] = license.read_text("utf-8")
    return "\n\n".join(f"{'=' * 72}\n{title}\n{'=' * 72}\n{text}" for title, text in parts.items())


if __name__ == "__main__":
    (assets := Path(sys.argv[1])).mkdir(parents=True, exist_ok=True)
    write_icons(assets)
    (assets / "licenses.txt").write_text(notices(), encoding="utf-8")
