"""Pictures of the real window: `python -m tests.screenshots` takes those in the docs.

With `--all FOLDER` it keeps every page and dialog instead, for looking over a design.
"""

import argparse
import os
import tempfile
from pathlib import Path

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor, QPainter
from pytestqt.qt_compat import qt_api
from pytestqt.qtbot import QtBot

from fcptrainer.kit import shapes
from fcptrainer.shell.app import create_application
from fcptrainer.shell.window import MainWindow
from fcptrainer.storage.paths import settings_file
from fcptrainer.storage.settings import THEMES, save_settings
from tests.driving.user import User

IMAGES = Path(__file__).parents[1] / "docs" / "images"


def open_window(size):
    create_application().setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    qt_api.set_qt_api("pyside6")
    window = MainWindow(seed=3)
    window.resize(*map(int, size.split("x")))
    window.show()
    return User(QtBot(None), window)


def picture(user):
    """The window, with any dialog over it."""
    whole = user.window.grab()
    if (dialog := user.dialog) is not None:
        with QPainter(whole) as painter:
            painter.fillRect(whole.rect(), QColor(0, 0, 0, 130))
            room = user.window.size() - dialog.size()
            painter.drawPixmap(QPoint(room.width(), room.height()) / 2, dialog.grab())
    return whole


def main():
    from tests.driving.tour import tour  # which loads far more than `open_window` needs

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all", type=Path, metavar="FOLDER")
    parser.add_argument("--theme", choices=THEMES, default="dark")
    parser.add_argument("--size", default="1280x720")
    parser.add_argument("visits", nargs="*", help="only these of the tour's, such as lab")
    args = parser.parse_args()
    folder = args.all or IMAGES
    folder.mkdir(parents=True, exist_ok=True)
    shapes.FONT_FAMILIES[:] = ["DejaVu Sans"]  # what Linux users get, and the widest
    save_settings(settings_file(), {"theme": args.theme, "animate": False})
    user = open_window(args.size)
    for name in tour(user, only=args.visits):
        if args.all or (folder / f"{name}.png").exists():
            user.qtbot.wait(150)
            picture(user).save(str(folder / f"{name}.png"))
    user.quit()


if __name__ == "__main__":
    from fcpengine.jit import cache_folder

    if cache := cache_folder():
        os.environ["FCPTRAINER_CACHE"] = str(cache.parent)
    with tempfile.TemporaryDirectory() as os.environ["FCPTRAINER_HOME"]:
        main()
