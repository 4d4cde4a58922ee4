"""The window as a whole: finding the way, growing, and reopening as it was left."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from fcptrainer.kit.theme import TEXT
from fcptrainer.kit.widgets.cramped import ROOMY
from fcptrainer.kit.widgets.zoom import STEPS
from fcptrainer.shell.window import MainWindow
from fcptrainer.storage.paths import settings_file
from fcptrainer.storage.settings import load_settings, save_settings


def test_no_step_of_the_zoom_leaves_less_room_than_a_roomy_window():
    for size, least in STEPS.items():
        assert (least * TEXT / size).expandedTo(ROOMY) == least * TEXT / size


def test_lettering_and_its_holders_grow_with_the_window_and_shrink_again(user):
    def sizes():
        fold, lab = user.button("Fold"), user.button("Lab")
        return fold.height(), fold.font().pixelSize(), lab.font().pixelSize(), bar.width()

    bar = user.window.sidebar
    small = sizes()
    user.window.resize(1920, 1080)
    user.until(lambda: QApplication.font().pixelSize() > TEXT)
    assert all(now > 1.25 * before for now, before in zip(sizes(), small, strict=True))
    user.window.resize(1280, 690)
    user.until(lambda: sizes() == small)


def test_it_reopens_on_the_page_and_tab_that_were_left_unless_asked_to_deal(start):
    first = start()
    first.open("Lab", "Side bets")
    first.quit()
    second = start()
    assert list(second.window.pages) == ["lab"]
    assert second.window.pages["lab"].tabs.current_id == "side-bets"
    second.quit()
    assert list(start(known=2).window.pages) == ["practice"]


def test_a_page_or_tab_of_another_version_is_passed_over(start):
    assert list(start(page="Roulette").window.pages) == ["practice"]
    assert start(page="lab", tab="dice").window.pages["lab"].tabs.current_id == "calculator"


@pytest.mark.parametrize(("left", "opens"), [(600, 600), (10**30, 760), (1, 540)])
def test_it_reopens_at_its_size_within_the_screen(qtbot, left, opens):
    save_settings(settings_file(), {"width": 1000, "height": left})
    window = MainWindow()
    window.placement.show()
    assert (window.screen().availableSize().height(), window.height()) == (800, opens)
    with qtbot.waitSignal(window.finished):
        window.close()


def test_every_tab_takes_keys_that_it_has_no_use_for(user):
    for name in ("Lab", "Hold’em odds"):
        tabs = user.open(name).tabs
        for index in range(tabs.count()):
            tabs.setCurrentIndex(index)
            assert not tabs.page.handle_key(Qt.Key.Key_Z)


def test_a_maximized_window_remembers_the_size_that_it_had_before(start):
    user = start()
    user.window.showMaximized()
    user.until(lambda: user.window.height() != 690)
    user.quit()
    left, _ = load_settings(settings_file())
    assert (left.width, left.height, left.maximised) == (1280, 690, True)
