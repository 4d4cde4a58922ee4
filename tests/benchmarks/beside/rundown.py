"""Run-downs opened in the window, and then edited. Name one of `PARTS` to run only that."""

import csv
import json
import os
import subprocess
import sys
import tempfile
import time
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from statistics import median
from zipfile import ZIP_DEFLATED, ZipFile

import numpy as np
import psutil
from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QAbstractButton, QApplication

from fcpengine import format_cards
from fcpengine.games import FOUR_CARD

IS_2_0 = find_spec("fcptrainer.shell") is None
SHELL, PAGE = ("fcptrainer.ui", "Surveillance") if IS_2_0 else ("fcptrainer.shell", "surveillance")
FIELDS = import_module("fcptrainer.storage.cases").FIELDS
NAMES = "Ames Boyd Cole Diaz Egan Frye Gray Hale Ito Judd Kerr Lowe Mayo Nash Ortiz Pike".split()  # noqa: SIM905
NOTES = "hesitated", "looked left", "color up", "on the phone"
XMLNS = "http://schemas.openxmlformats.org"


def one_seat(rows):
    """Every card is seen."""
    yield "player", "hand", "player_cards", "up_card", "hole_cards", "action"
    deals = np.random.default_rng(1).permuted(np.tile(np.arange(52), (rows, 1)), axis=1)
    for number, deal in enumerate(deals[:, :11].tolist()):
        yield f"P{number % 20}", number, *map(format_cards, (deal[:5], deal[5:6], deal[6:])), 1


def tables(rows):
    """Two to six seats at four tables, night after night, with mucked folds, money and notes."""
    people = "table", "date", "time", "dealer", "hand", "player"
    yield *people, "player_cards", "up_card", "hole_cards", "action", "ante", "net", "note"
    rng, visit = np.random.default_rng(1), 0
    while True:
        night, table = divmod(visit := visit + 1, 4)
        where = f"FCP {table + 1}", f"2026-{night // 28 + 1:02}-{night % 28 + 1:02}"
        seats = rng.choice(NAMES, rng.integers(2, 7), replace=False).tolist()
        for number in range(300):
            deal = rng.permutation(52).tolist()
            when = f"{12 + number // 40}:{number % 40 * 3 // 2:02}"
            dealer = ("Maria", "Tom", "Lee", "Ana", "Raj")[(visit + number // 60) % 5]
            theirs = format_cards(deal[:1]), format_cards(deal[1:6])
            for seat, player in enumerate(seats):
                if (rows := rows - 1) < 0:
                    return
                mine, ante = deal[6 + 5 * seat :][:5], 5 * (2 + NAMES.index(player))
                stake = 0 if len({card // 4 for card in mine}) == 5 else int(rng.choice([1, 3]))
                net = ante * FOUR_CARD.settle(mine, deal[:6], stake).net
                note = NOTES[rows % 4] if rng.random() < 0.02 else ""
                played = format_cards(mine) if stake else "mucked", *theirs, stake or "fold"
                yield *where, when, dealer, number + 1, player, *played, ante, int(net), note


def as_csv(path, rows):
    with path.with_suffix(".csv").open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file).writerows(rows)
    return path.with_suffix(".csv")


def as_xlsx(path, rows):
    """With shared texts, as Excel saves it."""

    def cell(place, value):
        if isinstance(value, str):
            return f'<c r="{place}" t="s"><v>{texts.setdefault(value, len(texts))}</v></c>'
        return f'<c r="{place}"><v>{value}</v></c>'

    def row(number, values):
        cells = (cell(f"{chr(65 + n)}{number}", x) for n, x in enumerate(values) if x != "")
        return f'<row r="{number}">{"".join(cells)}</row>'

    def link(kind, target):
        own = f'Id="r" Type="{relations}/{kind}" Target="{target}"'
        space = f"{XMLNS}/package/2006/relationships"
        return f'<Relationships xmlns="{space}"><Relationship {own}/></Relationships>'

    texts, main = {}, f'xmlns="{XMLNS}/spreadsheetml/2006/main"'
    relations = f"{XMLNS}/officeDocument/2006/relationships"
    data = "".join(row(*each) for each in enumerate(rows, 1))
    shared = "".join(f"<si><t>{text}</t></si>" for text in texts)
    sheets = '<sheets><sheet name="Hands" sheetId="1" r:id="r"/></sheets>'
    parts = {
        "_rels/.rels": link("officeDocument", "xl/workbook.xml"),
        "xl/workbook.xml": f'<workbook {main} xmlns:r="{relations}">{sheets}</workbook>',
        "xl/_rels/workbook.xml.rels": link("worksheet", "worksheets/sheet1.xml"),
        "xl/worksheets/sheet1.xml": f"<worksheet {main}><sheetData>{data}</sheetData></worksheet>",
        "xl/sharedStrings.xml": f"<sst {main}>{shared}</sst>",
    }
    with ZipFile(path.with_suffix(".xlsx"), "w", ZIP_DEFLATED) as book:
        for name, xml in parts.items():
            book.writestr(name, xml)
    return path.with_suffix(".xlsx")


def until(is_done):
    while not is_done():
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)


class User:
    """He has opened a short file like it before, so its layout is known and the kernels warm."""

    def __init__(self, rows, count, save):
        folder = Path(os.environ["FCPTRAINER_HOME"])
        small, self.path = (save(folder / str(size), rows(size)) for size in (20, count))
        import_module(f"{SHELL}.app").create_application()
        self.window = import_module(f"{SHELL}.window").MainWindow(seed=3)
        self.window.resize(1280, 720)
        self.window.show()
        self.beats = []
        heart = QTimer(self.window, interval=1, timerType=Qt.TimerType.PreciseTimer)
        heart.timeout.connect(lambda: self.beats.append(time.perf_counter()))
        heart.start()
        self.tab = self.window.open_page(PAGE).tabs.page
        until(lambda: self.window.context.is_idle)
        self.open(small)
        until(lambda: self.tab.review.audit and self.window.context.is_idle)

    def button(self, text):
        buttons = (QApplication.activeModalWidget() or self.tab).findChildren(QAbstractButton)
        return next((each for each in buttons if each.text() == text and each.isVisible()), None)

    def timed(self, act):
        """Seconds until all is done, and the longest freeze in milliseconds."""
        self.beats = [time.perf_counter()]
        act()
        until(lambda: self.window.context.is_idle)
        self.beats.append(time.perf_counter())
        return self.beats[-1] - self.beats[0], 1e3 * np.diff(self.beats).max()

    def open(self, path):
        """Until its rows are checked. A release that asks questions first is told No."""

        def confirm():
            if QApplication.activeModalWidget() and (button := self.button("Open")):
                button.click()

        tab, before = self.tab, self.tab.editor
        looking = QTimer(interval=20, timeout=confirm)
        looking.start()
        tab.open_file(path)
        until(lambda: tab.editor is not before)
        looking.stop()
        if hasattr(tab.editor.case, "prompted"):
            tab.editor.change(dealt_order=2, gaps_unrelated=2, prompted=2)
        until(lambda: tab.editor.checked is not None)
        assert not tab.editor.checked.problems

    def read(self):
        self.open(self.path)
        until(lambda: self.button("Cancel"))  # the weighing has begun
        self.button("Cancel").click()
        self.button("Hands").click()

    def weigh(self):
        self.open(self.path)
        until(lambda: self.tab.review.audit)


def reading(name, rows, save):
    user = User(rows, 100_000, save)
    seconds, freeze = user.timed(user.read)
    model = user.tab.grid.model
    assert model.rowCount() == 100_001
    cells = {5: ("action", "2"), 40_000: ("player_cards", "??"), 70_000: ("hand", "0")}
    cells |= {90_000: ("player", "Quinn"), 99_999: ("ante", "500")}
    edits = [
        user.timed(partial(model.setData, model.index(row, FIELDS.index(field)), text))
        for row, (field, text) in cells.items()
    ]
    return {
        f"Reading 100,000 rows, {name}, s": seconds,
        f"Reading, {name}: longest freeze, ms": freeze,
        f"An edit to them, {name}, s": median(seconds for seconds, _ in edits),
        f"Editing, {name}: longest freeze, ms": max(freeze for _, freeze in edits),
    }


def weighing():
    user, process = User(tables, 96_000, as_csv), psutil.Process()
    memory = [0]
    gauge = QTimer(interval=50, timeout=lambda: memory.append(process.memory_info().rss))
    gauge.start()
    seconds, freeze = user.timed(user.weigh)
    return {
        "96,000 rows, read and weighed, s": seconds,
        "The same: longest freeze, ms": freeze,
        "The same: most memory, MB": max(memory) / 1e6,
    }


def short():
    """Until the rows are checked. Their weighing comes after."""

    def sample():
        before = user.tab.editor
        user.tab.new.starts["Try the sample"]()
        until(lambda: user.tab.editor is not before and user.tab.editor.checked)

    user, results = User(tables, 800, as_csv), {}
    acts = {"Opening 200 rounds, ms": partial(user.open, user.path), "The sample, ms": sample}
    for name, act in list(acts.items())[: 1 if IS_2_0 else None]:
        began = time.perf_counter()
        act()
        results[name] = 1e3 * (time.perf_counter() - began)
        until(lambda: user.window.context.is_idle)
    return results


PARTS = {
    "plain": partial(reading, "one seat", one_seat, as_csv),
    "tables": partial(reading, "many tables", tables, as_csv),
    "xlsx": partial(reading, "as XLSX", tables, as_xlsx),
    "short": short,
    "memory": weighing,
}


def main():
    """Each part has a process and records of its own."""
    if sys.argv[1:]:
        print(json.dumps(PARTS[sys.argv[1]]()), flush=True)
        os._exit(0)  # as the program does
    results = {}
    for part in PARTS:
        with tempfile.TemporaryDirectory() as home:
            env = os.environ | {"FCPTRAINER_HOME": home}
            said = subprocess.check_output([sys.executable, "-P", __file__, part], env=env)
        results |= json.loads(said.splitlines()[-1])
    print(json.dumps(results))


if __name__ == "__main__":
    main()
