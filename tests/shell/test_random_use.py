"""Random use of every page. The window's fixture fails on any logged error or leaked thread."""

import random
import shutil

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QFileDialog,
    QLineEdit,
    QMenu,
    QTabBar,
    QWidget,
)

from fcptrainer.strategy.ui.play_map import PlayMap
from fcptrainer.table.deck_grid import DeckGrid
from tests.support import DATA

KEYS = [
    *"f13fmhop2tsgcwl4b",
    "Space",
    "Space",
    "Return",
    "Left",
    "Right",
    "Up",
    "Down",
    "Tab",
    "Delete",
    "Escape",
]
TEXTS = [
    *("", "0", "1", "2", "3", "-1", "2,5", "1e9", "50%", "nan", "<b>x", "=1+1", "x" * 70),
    *("As", "Ah Kh", "2c 3c 4c", "Kd paint", "K? ?h red", "??", "Tc Td 8h 5s 2c", "1-1-1", "AAAKK"),
]
SIZES = [(1000, 540), (1280, 690), (1366, 768), (1920, 1080)]
CONTROLS = (QAbstractButton, QLineEdit, QComboBox, QTabBar, QAbstractItemView, DeckGrid, PlayMap)


def act(user, rng, folder):
    if (popup := QApplication.activePopupWidget()) is not None:
        actions = popup.actions() if isinstance(popup, QMenu) else []
        popup.close()
        if actions:
            rng.choice(actions).trigger()
    elif isinstance(dialog := user.dialog, QFileDialog):
        if dialog.acceptMode() == QFileDialog.AcceptMode.AcceptSave:
            user.pick_file(folder / f"saved-{rng.getrandbits(40)}")
        else:
            user.pick_file(
                rng.choice(sorted(file for file in folder.iterdir() if file.name[0] != "."))
            )
    elif isinstance(dialog, QPrintDialog):  # it could reach a real printer
        dialog.reject()
    elif rng.random() < 0.35:
        user.press(rng.choice(KEYS))
    else:
        stays = rng.random() < 0.9 and not dialog  # mostly on this page, to get deep into it
        widgets = (user.window.findChild(QWidget, "pages") if stays else user.front).findChildren(
            QWidget
        )
        usable = [w for w in widgets if isinstance(w, CONTROLS) and w.isVisible() and w.isEnabled()]
        if usable:
            use(user, rng, rng.choice(usable))


def use(user, rng, widget):
    if isinstance(widget, QLineEdit):
        user.type(widget, rng.choice(TEXTS))
    elif isinstance(widget, QComboBox):
        user.qtbot.keyClick(widget, rng.choice([Qt.Key.Key_Up, Qt.Key.Key_Down]))
    elif (menu := widget.findChild(QMenu)) is not None and menu.actions():
        rng.choice(menu.actions()).trigger()
    else:
        target = widget.viewport() if isinstance(widget, QAbstractItemView) else widget
        spot = QPoint(rng.randrange(max(target.width(), 1)), rng.randrange(max(target.height(), 1)))
        user.qtbot.mouseClick(target, Qt.MouseButton.LeftButton, pos=spot)


@pytest.mark.parametrize(
    ("seed", "count"),
    [(0, 150), *(pytest.param(seed, 2000, marks=pytest.mark.slow) for seed in range(1, 11))],
)
def test_random_keys_and_clicks(user, tmp_path, seed, count):
    rng, folder = random.Random(seed), shutil.copytree(DATA, tmp_path / "files")
    opened, pages = set(), list(user.window.sidebar.buttons.values())
    for done in range(1, count + 1):
        if done % 100 == 0 and user.dialog is None and not QApplication.activePopupWidget():
            user.window.resize(*rng.choice(SIZES))
            pages[done // 100 % len(pages)].click()
        act(user, rng, folder)
        opened.update(user.window.pages)
        user.qtbot.wait(1)
    user.quit()
    assert len(opened) > 1


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
def test_random_use_of_the_path(user, tmp_path, seed):
    """Led back to it again and again, so that sittings are left and taken up at every step."""
    rng, folder = random.Random(seed), shutil.copytree(DATA, tmp_path / "files")
    views = set()
    for count in range(400):
        if count % 12 == 0 and user.dialog is None and user.window.sidebar.isEnabled():
            path = user.open("Learn").path
            user.window.context.path_asked.emit()
            user.press(rng.choice("t2334578"))
        act(user, rng, folder)
        views.update([type(path.sitting.view).__name__] if path.is_in_a_sitting else [])
        user.qtbot.wait(1)
    user.quit()
    assert {"LessonView", "PlayView"} <= views
