"""Two frozen programs, timed from outside: `python -m tests.benchmarks.frozen OLD NEW`.

Each is the folder that holds `fcptrainer` and `fcp`. Windows ones are run under Wine, with whatever
WINEPREFIX and WINEDLLOVERRIDES are set. It needs xdotool, and a display with a window manager.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import psutil

from tests.benchmarks.beside.__main__ import DECIDE

SAVED = b"naturaloptimal"  # two cells of a hand, which is saved just before its verdict shows


@contextmanager
def started(folder, name, *arguments, cache=None):
    """With empty records; and with nothing compiled, unless there is a `cache`."""
    on_wine = (folder / "fcp.exe").exists()
    command = ["wine", folder / f"{name}.exe"] if on_wine else [folder / name]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        places = {"FCPTRAINER_HOME": home, "FCPTRAINER_CACHE": cache or home}
        env = os.environ | {key: "Z:" * on_wine + path for key, path in places.items()}
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        with subprocess.Popen([*command, *arguments], env=env, **pipes) as process:
            try:
                yield process, Path(home)
            finally:
                process.kill()


def decide(folder, cache=None):
    began = time.perf_counter()
    with started(folder, "fcp", *DECIDE, cache=cache) as (process, _):
        assert b"3,542" in process.communicate()[0]
        return time.perf_counter() - began


def play(folder, cache=None, hands=0):
    """Seconds to the first verdict, and the megabytes held after so many more hands."""
    began = time.perf_counter()
    with started(folder, "fcptrainer", cache=cache) as (process, home):
        with subprocess.Popen(
            ["xdotool", "key", "--repeat=9999", "--repeat-delay=30", "f"]
        ) as keys:
            log = home / "records.sqlite3-wal"
            while process.poll() is None and not (log.exists() and SAVED in log.read_bytes()):
                time.sleep(0.01)
            seconds = time.perf_counter() - began
            keys.kill()
        subprocess.run(["xdotool", "keyup", "f"], check=True)
        subprocess.run(
            ["xdotool", "key", "--delay=200", "Shift", *["space", "f"] * hands], check=True
        )
        return seconds, psutil.Process(process.pid).memory_info().rss / 1e6


def measure(folder):
    with tempfile.TemporaryDirectory() as cache:
        decide(folder, cache)
        memory = play(folder, cache, hands=15)[1]
        return {
            "Launch to first verdict, the very first run, s": median(lambda: play(folder)[0]),
            "The same, later runs, s": median(lambda: play(folder, cache)[0]),
            "fcp decide, first, s": median(lambda: decide(folder)),
            "fcp decide, later, s": median(lambda: decide(folder, cache)),
            "Memory in plain practice, MB": memory,
        }


def median(run):
    return statistics.median(run() for _ in range(3))


if __name__ == "__main__":
    then, now = (measure(Path(each).resolve()) for each in sys.argv[1:])
    for name, value in now.items():
        print(f"{name:<60}{value:>10,.2f}{then[name]:>10,.2f}{value / then[name]:>8.2f}×")
