"""Drives the window as a person does: by keys, and by clicking on what is written there."""

import os
import sys
from unittest import mock

import pytest
from PySide6.QtCore import Qt
from PySide6.QtPrintSupport import QPrintDialog, QPrinterInfo
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QDialog,
    QFileDialog,
    QLabel,
    QLineEdit,
    QMenu,
    QTabBar,
)

from fcpengine import parse_cards
from fcptrainer.practice.analysis import analyze
from fcptrainer.shell.pages import GROUPS, PAGES, group_of
from fcptrainer.storage.paths import data_folder
from fcptrainer.table.first_look import FirstLook
from fcptrainer.table.flasher import Flasher

KEYS = {"fold": "f", "check": "c", **{f"raise_{stake}": stake for stake in "1234"}}
PATIENCE = int(os.environ.get("PATIENCE", 60_000))  # ms; the first wait may be for a compile


class User:
    def __init__(self, qtbot, window):
        self.qtbot, self.window, self.has_quit = qtbot, window, False
        self.home = data_folder()
        window.finished.connect(lambda: setattr(self, "has_quit", True))

    @property
    def practice(self):
        return self.window.pages["practice"]

    @property
    def round(self):
        return self.window.session.round

    @property
    def dialog(self):
        shown = [dialog for dialog in self.window.findChildren(QDialog) if dialog.isVisible()]
        return shown[-1] if shown else None

    @property
    def front(self):
        return self.dialog or self.window

    @property
    def text(self):
        """Every visible label."""
        return "\n".join(
            each.text() for each in self.front.findChildren(QLabel) if each.isVisible()
        )

    def until(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE)

    def sees(self, words):
        def check():
            assert words in self.text, self.text

        self.qtbot.waitUntil(check, timeout=PATIENCE)

    def sees_any_hand(self):
        """No answer is taken before a new one has been drawn."""
        looks = self.front.findChildren(FirstLook)
        in_sight = [x for x in looks if x.is_waiting and not x.parent().visibleRegion().isEmpty()]
        self.until(lambda: not any(x.is_waiting and x.parent().isVisible() for x in in_sight))

    def press(self, key, modifier=Qt.KeyboardModifier.NoModifier):
        self.sees_any_hand()
        key = key if len(key) == 1 else getattr(Qt.Key, f"Key_{key}")
        self.qtbot.keyClick(self.front.focusWidget() or self.front, key, modifier)

    def type(self, field, text):
        field.setFocus()
        field.selectAll()
        self.qtbot.keyClick(field, Qt.Key.Key_Delete)
        if text.isascii():
            self.qtbot.keyClicks(field, text)
        else:  # Qt's test keyboard has no other letters
            QApplication.clipboard().setText(text)
            self.qtbot.keyClick(field, "v", Qt.KeyboardModifier.ControlModifier)

    def choose(self, box, text):
        self.qtbot.keyClick(box, Qt.Key.Key_Home)
        for _ in range(box.count()):
            if not box.currentText().startswith(text):
                self.qtbot.keyClick(box, Qt.Key.Key_Down)
        assert box.currentText().startswith(text)

    def button(self, name):
        for button in self.front.findChildren(QAbstractButton):
            if button.isVisible() and name in (button.text().strip(), button.accessibleName()):
                return button
        raise LookupError(f"no button {name!r} is showing")

    def click(self, name):
        self.sees_any_hand()
        button = self.button(name)
        assert button.isEnabled(), name
        spot = button.rect().center()
        spot.setX(min(spot.x(), 12))  # a check box answers only on its box and words
        self.qtbot.mouseClick(button, Qt.MouseButton.LeftButton, pos=spot)

    def open(self, page, tab=None):
        """By their titles."""
        (page_id,) = (key for key, listing in PAGES.items() if listing.title == page)
        if self.window.sidebar.buttons[page_id].isHidden():
            self.click(GROUPS[group_of(page_id)].title)
        self.click(page)
        self.until(lambda: not self.window.loading.busy)
        page = self.window.pages[self.window.sidebar.chosen]
        if tab is None:
            return page
        bar = page.findChild(QTabBar)
        index = [bar.tabText(i) for i in range(bar.count())].index(tab)
        self.qtbot.mouseClick(bar, Qt.MouseButton.LeftButton, pos=bar.tabRect(index).center())
        return page.tabs.page

    def in_settings(self, button):
        self.click("Settings")
        self.click(button)

    def pick_file(self, path):
        self.until(lambda: isinstance(self.dialog, QFileDialog))
        self.dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        self.dialog.accept()

    def print_dialog(self):
        if sys.platform != "linux":
            pytest.skip("the print dialog is the system's own")
        with mock.patch.object(QPrinterInfo, "availablePrinterNames", return_value=["Office"]):
            self.click("Print…")
            self.until(lambda: isinstance(self.dialog, QPrintDialog))
        return self.dialog

    def print_to(self, path, set_up=lambda printer: None, outcome=None):
        """Through the print dialog, to a file and never to a printer."""
        dialog = self.print_dialog()
        dialog.printer().setOutputFileName(str(path))
        set_up(dialog.printer())
        dialog.done(QDialog.DialogCode.Accepted)
        self.sees(outcome or f"Printed to {path}")

    def menu(self, button, entry):
        def matches():
            actions = button.findChild(QMenu).actions()
            return [each for each in actions if each.text().startswith(entry)]

        button.findChild(QMenu).aboutToShow.emit()
        self.until(matches)  # the trainees' menu is empty until the records have opened
        (action,) = matches()
        action.trigger()

    def click_card(self, deck, card):
        spot = deck.place_of(*parse_cards(card)).center().toPoint()
        self.qtbot.mouseClick(deck, Qt.MouseButton.LeftButton, pos=spot)

    def sees_any_flash(self):
        """No answer is taken before it."""
        flashers = self.window.findChildren(Flasher)
        self.until(lambda: not any(x.is_waiting and x.parent().isVisible() for x in flashers))

    def answer(self, action):
        self.sees_any_flash()
        self.sees_any_hand()
        current = self.round  # after a right check, the next street takes its place
        self.press(KEYS[action])
        self.until(lambda: current.graded)
        return current.graded

    def sit_the_test(self, tab, play):
        """To the end of the readiness test. `play` is given each hand's analysis."""
        while tab.trial:
            current = tab.session.round
            self.press(KEYS[play(analyze(current.deal))])
            self.until(lambda current=current: tab.session.round is not current or not tab.trial)

    def quit(self):
        if not self.has_quit:
            while self.dialog:
                self.dialog.reject()
            if not self.window.close():
                self.click("Close and lose it")
            self.until(lambda: self.has_quit)
