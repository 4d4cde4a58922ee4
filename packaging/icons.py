"""Draws the icons into the folder given. It runs in the environment that is being frozen."""

import sys
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from common import ROOT


def write_icons(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    image = QImage(256, 256, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(ROOT / "resources/fcpresources/icons/app.svg")).render(painter)
    for kind in ("png", "ico", "icns"):
        if not image.save(str(folder / f"app.{kind}")):
            sys.exit(f"Qt could not write the {kind} icon")


if __name__ == "__main__":
    write_icons(Path(sys.argv[1]))
