"""The real program, launched afresh and played by key presses. It needs a display."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.benchmarks import report


def launch(home, hands, *more):
    env = {**os.environ, "FCPTRAINER_HOME": str(home)}
    command = [
        sys.executable,
        "-m",
        "tests.benchmarks.beside.player",
        str(time.time()),
        str(hands),
        *more,
    ]
    results = json.loads(subprocess.check_output(command, env=env))
    log = Path(home, "errors.log")
    assert not log.exists(), log.read_text()
    return results


def main():
    with tempfile.TemporaryDirectory() as home:
        launch(home, 60, "cycle")  # long enough for its kernels to be compiled
        for name, options in {
            "a new session": [150],
            "after 10,000 hands": [10_150],
            "during a full cycle": [150, "cycle"],
        }.items():
            run, target = launch(home, *options), 50 if "cycle" in options else 30
            report(
                f"Key to painted verdict, median, {name}",
                statistics.median(run["keys"]),
                "ms",
                target,
            )
            report(f"Key to painted verdict, slowest, {name}", max(run["keys"]), "ms", target)
            report(f"Longest event-loop gap, {name}", run["gap"], "ms", 100)
            report(f"Memory, {name}", run["memory"], "MB")


if __name__ == "__main__":
    main()
