"""Every wait that a user can meet, on a new PC and on a used one."""

import os
import subprocess
import sys
import tempfile
import time
from typing import NamedTuple

# How many times a week its users are taken to meet a wait. These only rank the list.
CONSTANTLY, DAILY, WEEKLY, RARELY = 500, 10, 1, 0.1


class Wait(NamedTuple):
    name: str
    often: float
    first: float  # seconds, with nothing compiled or stored
    warm: float
    note: str = ""

    @property
    def weight(self):
        return self.often * self.warm + self.first


def twice(*arguments):
    """Runs Python with a new data folder, and then again. Gives each run's seconds and output."""
    with tempfile.TemporaryDirectory() as home:
        env = os.environ | {"FCPTRAINER_HOME": home, "FCPTRAINER_CACHE": home}
        runs = []
        for _ in range(2):
            began, command = time.perf_counter(), [sys.executable, *map(str, arguments)]
            done = subprocess.run(command, env=env, capture_output=True, text=True)
            if done.returncode:
                raise RuntimeError(f"{command}: {done.stderr}")
            runs.append((time.perf_counter() - began, done.stdout))
    return runs
