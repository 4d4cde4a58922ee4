"""Every sight of the tour fits a small laptop in the widest font, and its controls have names."""

import sys

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QFontDatabase, QFontInfo
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QLabel,
    QLineEdit,
    QTableView,
    QWidget,
)

from fcpengine.games import GAMES
from fcptrainer.common.terms.sources import CHANGED, LABELS
from fcptrainer.kit import shapes
from fcptrainer.kit.services.context import Notice
from fcptrainer.kit.theme import TEXT
from fcptrainer.kit.widgets.cramped import ROOMY
from fcptrainer.kit.widgets.fitted import FittedParagraph
from fcptrainer.kit.widgets.zoom import STEPS, text_size_for
from fcptrainer.staff.course import TITLES
from tests.driving.fit import SCREEN, misfits, name_of
from tests.driving.tour import tour

WIDEST_FONT = "DejaVu Sans"
LAYOUT_PASSES = 8  # a change of size climbs one widget with each
SCREENS = {"least": SCREEN, "roomy": ROOMY, "laptop": STEPS[14], "large": STEPS[17]}
TWO_LINES = "A warning takes room from the page under it, and this one runs to a second line. " * 2


@pytest.fixture
def open_at(start, qapp, monkeypatch):
    """Opens a window of that size, in the widest font and with a notice across its top."""
    if sys.platform != "linux" and not QFontDatabase.hasFamily(WIDEST_FONT):
        pytest.skip(f"{WIDEST_FONT} is not installed")

    def use_families(families):
        monkeypatch.setattr(shapes, "FONT_FAMILIES", families)
        shapes._font.cache_clear()
        qapp.setFont(shapes.font(TEXT))

    def open_window(size, **settings):
        user = start(seed=3, animate=False, **settings)
        user.window.resize(size)
        user.until(lambda: qapp.font().pixelSize() == text_size_for(size))
        user.window.context.tell(Notice(TWO_LINES, "test"))
        fonts = [shapes.font(TEXT), *map(QLabel.font, user.window.findChildren(QLabel))]
        assert {QFontInfo(font).family() for font in fonts} == {WIDEST_FONT}
        return user

    usual = shapes.FONT_FAMILIES
    use_families([WIDEST_FONT])
    yield open_window
    use_families(usual)


def is_nameless(widget):
    if isinstance(widget, QAbstractButton):
        return not (widget.text() or widget.accessibleName() or is_part(widget))
    named = isinstance(widget, QComboBox | QLineEdit | QTableView)
    return named and not (widget.accessibleName() or is_part(widget))


def is_part(widget):
    return isinstance(widget.parent(), QComboBox | QTableView)


def faults_in(user, screen=SCREEN):
    user.until(lambda: user.window.context.is_idle)
    for _ in range(LAYOUT_PASSES):
        QApplication.processEvents()
    shown = filter(QWidget.isVisible, user.front.findChildren(QWidget))
    nameless = [("nameless", name_of(widget)) for widget in shown if is_nameless(widget)]
    return misfits(user.front, screen) + nameless


@pytest.mark.slow
@pytest.mark.parametrize("screen", SCREENS.values(), ids=list(SCREENS))
def test_the_tour(open_at, screen):
    user = open_at(screen, used_for="")
    faults = {sight: faults_in(user, screen) for sight in tour(user, hands=31)}
    assert {sight: found for sight, found in faults.items() if found} == {}


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_every_step_of_the_course_fits(open_at, game):
    def check(place):
        assert faults_in(user) == [], place
        texts = filter(QWidget.isVisible, user.window.findChildren(FittedParagraph))
        assert min(each.fitting_size for each in texts) >= TEXT, place

    user = open_at(SCREEN)
    user.window.context.change(game=game)
    tab = user.open("Staff training", "Course")
    tab.rng.seed(1)
    for title in TITLES.values():
        user.until(lambda: tab.quiz)
        for _ in tab.quiz.lesson.steps:
            check(title)
            user.press("Space")
        for _ in range(tab.quiz.to_go):
            check(title)
            user.press(str(tab.quiz.question.answer + 1))
            check(title)
            user.press("Space")
    leaks = user.open("Staff training", "See the leak").lessons
    user.until(lambda: leaks.player.pages)
    for slide in leaks.player.pages:
        check(slide.title)
        user.press("Space")


def test_practice_rearranges_as_the_window_is_resized(open_at):
    user = open_at(SCREEN)
    page = user.practice
    user.menu(page.controls.drill, LABELS[CHANGED])  # the longest names
    user.menu(page.controls.dealer, "Clear view")
    user.until(
        lambda: page.controls.drill.text() == LABELS[CHANGED] and user.window.context.is_idle
    )
    user.answer("fold")
    assert page.feedback.visibleRegion().boundingRect() == page.feedback.rect()
    for size, beside in ((SCREEN, True), (ROOMY, False), (QSize(1000, 900), True), (SCREEN, True)):
        user.window.resize(size)
        assert faults_in(user, size) == []
        verdict = page.feedback.mapTo(page, page.feedback.rect().topLeft())
        assert (verdict.x() > page.table.geometry().right()) == beside
        assert page.table.height() > 0.45 * size.height()


@pytest.mark.parametrize("size", [ROOMY, STEPS[14]], ids=["roomy", "laptop"])
@pytest.mark.slow
def test_a_long_headline_leaves_the_figures_their_room(open_at, size):
    user = open_at(size)
    for _ in range(12):
        graded = user.answer("raise_3")
        assert faults_in(user, size) == [], graded.reason.text
        user.press("Space")
