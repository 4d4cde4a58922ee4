"""Each kind of misfit is found where it is planted, and not once it has room."""

import pytest
from PySide6.QtCore import QSize
from PySide6.QtWidgets import (
    QComboBox,
    QLineEdit,
    QListWidget,
    QTabBar,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from fcptrainer.kit.theme import apply_theme, style_sheet
from fcptrainer.kit.widgets.buttons import Button
from fcptrainer.kit.widgets.labels import BoxedParagraph, label, paragraph
from fcptrainer.kit.widgets.layout import column, holder, row, scrolling
from tests.driving.fit import SCREEN, misfits

WORDS = "Is the table dumping, or is it only luck?"
ROOM = QSize(900, 300)
NARROW, LOW = QSize(120, 300), QSize(900, 50)


def block(width, height):
    widget = QWidget()
    widget.setFixedSize(width, height)
    return widget


def boxed():
    words = BoxedParagraph("muted")
    words.setText(WORDS * 8)
    return words


def listing(widget):
    widget.addItems(["Yes", WORDS])
    return widget


def tabs():
    bar = QTabBar()
    for _ in range(2):
        bar.addTab(WORDS)
    return bar


def table(heading="A", cell="1", stretches=True):
    view = QTableWidget(5, 1)
    view.setHorizontalHeaderLabels([heading])
    view.setItem(0, 0, QTableWidgetItem(cell))
    view.setColumnWidth(0, 20 if stretches else 400)
    view.horizontalHeader().setStretchLastSection(stretches)
    return view


@pytest.fixture
def kinds(qtbot):
    """What is found in a window that gives a widget this much room."""

    def plant(widget, size, window_size=ROOM):
        qtbot.addWidget(window := QWidget())
        apply_theme("dark")
        window.setStyleSheet(style_sheet())
        window.resize(window_size)
        widget.setParent(window)
        widget.setFixedSize(size)
        window.show()
        qtbot.wait(1)
        return {kind for kind, _ in misfits(window)}

    return plant


@pytest.mark.parametrize(
    ("kind", "build", "size"),
    [
        ("scrolls_sideways", lambda: scrolling(column(label(WORDS))), NARROW),
        ("sticks_out", lambda: holder(row(block(200, 20))), NARROW),
        ("overlaps", lambda: holder(column(block(20, 60), block(20, 60))), LOW),
        ("squeezed", lambda: holder(column(QLineEdit())), QSize(900, 10)),
        ("cut_words", lambda: label(WORDS), NARROW),
        ("cut_words", lambda: Button(WORDS), NARROW),
        ("cut_words", lambda: paragraph("x" * 40), NARROW),
        ("cut_words", boxed, QSize(400, 30)),
        ("cut_field", lambda: QLineEdit(WORDS), NARROW),
        ("cut_field", lambda: QLineEdit(placeholderText=WORDS), NARROW),
        ("cut_field", lambda: listing(QComboBox()), NARROW),
        ("cut_tabs", tabs, NARROW),
        ("cut_cells", lambda: table(cell=WORDS), NARROW),
        ("cut_cells", lambda: listing(QListWidget()), NARROW),
        ("cut_headings", lambda: table(heading=WORDS), NARROW),
        ("hides_columns", lambda: table(stretches=False), NARROW),
        ("shows_too_few_rows", table, LOW),
    ],
)
def test_a_planted_fault_is_found(kinds, kind, build, size):
    assert kind in kinds(build(), size)
    assert kinds(build(), ROOM) == set()


def test_a_page_name_is_measured_in_the_bold_that_it_takes_when_chosen(kinds):
    for chosen in (False, True):
        button = Button(WORDS, role="nav")
        button.setCheckable(True)
        button.setChecked(chosen)
        apply_theme("dark")
        button.setStyleSheet(style_sheet())
        button.ensurePolished()
        assert kinds(button, button.sizeHint()) == ({"cut_words"} if chosen else set())


def test_scrolling_down_is_no_fault(kinds):
    assert kinds(scrolling(column(block(20, 900))), ROOM) == set()


def test_a_window_or_its_layout_may_not_outgrow_the_screen(kinds, qtbot):
    assert kinds(QWidget(), LOW, SCREEN) == set()
    assert kinds(QWidget(), LOW, SCREEN + QSize(0, 1)) == {"too_large"}
    qtbot.addWidget(window := holder(row(block(SCREEN.width() + 1, 20))))
    window.setFixedSize(SCREEN)
    assert [kind for kind, _ in misfits(window)] == ["too_large"]
