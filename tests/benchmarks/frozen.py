"""The frozen Linux program's start beside the source's. It needs a display, xdotool and a build."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from fcptrainer.storage.database import Database
from fcptrainer.storage.hands import all_hands
from tests.benchmarks import report

PROGRAMS = {
    "source": Path(sys.executable).with_name("fcptrainer"),
    "frozen": Path(__file__).parents[2] / "build/native/frozen/fcptrainer/fcptrainer",
}


def saved(home):
    with Database(home / "records.sqlite3", read_only=True) as db:
        return len(list(all_hands(db)))


def start(program, home):
    """Seconds until the window is up, and until a hand answered at once has been graded."""
    before, began = saved(home), time.perf_counter()
    with subprocess.Popen([program], env={**os.environ, "FCPTRAINER_HOME": str(home)}) as app:
        search = ["xdotool", "search", "--onlyvisible", "--pid", str(app.pid)]
        while not (found := subprocess.run(search, capture_output=True, text=True).stdout):
            time.sleep(0.02)
        window = time.perf_counter() - began
        subprocess.run(["xdotool", "windowfocus", "--sync", found.split()[0], "key", "f"])
        while saved(home) == before:
            time.sleep(0.02)
        app.terminate()
        return window, time.perf_counter() - began


def main():
    times = {}
    for name, program in PROGRAMS.items():
        with tempfile.TemporaryDirectory() as home:
            runs = [start(program, Path(home)) for _ in range(4)][1:]  # the first compiles
        times[name] = [statistics.median(column) for column in zip(*runs, strict=True)]
    for place, what in enumerate(("window", "first verdict")):
        report(f"Source: {what}", times["source"][place], "s")
        report(
            f"Frozen: {what}", times["frozen"][place], "s", round(times["source"][place] + 0.5, 2)
        )


if __name__ == "__main__":
    main()
