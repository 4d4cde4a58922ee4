"""This tree beside release 2.0, each installed into a scratch environment, and run in turn.

It needs git, uv and a display. Name some of `PARTS` to run only those.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from fcpengine.games import FOUR_CARD
from tests.benchmarks import seconds
from tests.benchmarks.waits.inputs import rundown

HERE, RELEASE = Path(__file__).parent, "463a793"
ROOT = HERE.parents[2]
DECIDE = "decide", "2d 6s Tc Jc Kd", "--dealer", "2c 6h Js"


class Tree:
    def __init__(self, folder, commit):
        self.folder, source = folder, folder / "source"
        uv = [os.environ.get("UV", "uv"), "-q"]
        subprocess.run(["git", "clone", "-q", "--shared", ROOT, source], check=True)
        subprocess.run(["git", "-C", source, "checkout", "-q", commit], check=True)
        subprocess.run([*uv, "venv", "-p", sys.executable, folder / "env"], check=True)
        self.programs = folder / "env" / ("Scripts" if os.name == "nt" else "bin")
        install = "pip", "install", "--compile-bytecode", "-p", self.programs / "python"
        subprocess.run([*uv, *install, source, "psutil"], check=True)

    def run(self, program, *arguments, first=False):
        """With empty records. A `first` run has nothing compiled either."""
        home = tempfile.mkdtemp(dir=self.folder)
        env = {name: x for name, x in os.environ.items() if name != "PYTHONPATH"}
        env |= {"FCPTRAINER_HOME": home, "FCPTRAINER_CACHE": home if first else str(self.folder)}
        command = [self.programs / program, *map(str, arguments)]
        return subprocess.check_output(command, env=env, cwd=home, text=True).splitlines()[-1]

    def script(self, name, *arguments, first=False):
        return json.loads(self.run("python", "-P", HERE / f"{name}.py", *arguments, first=first))

    def play(self, *arguments, first=False):
        return self.script("player", time.time(), *arguments, first=first)

    def seconds(self, *arguments, first=False, runs=1):
        """Of `fcp`, as a whole process: the median."""
        return seconds(lambda: self.run("fcp", *arguments, first=first), runs)


def window(tree):
    first = tree.play(60, first=True)
    tree.play(10, "cycle")
    later = statistics.median(tree.play(1)["first_verdict"] for _ in range(5))
    return {
        "Launch to first verdict, the very first run, s": first["first_verdict"],
        "The same, later runs, s": later,
        "Memory in plain practice, MB": tree.play(60)["memory"],
        "Slowest key to verdict, first run, ms": max(first["keys"]),
        "The same, during a cycle, ms": max(tree.play(100, "cycle")["keys"]),
    }


def commands(tree):
    small, large = (tree.folder.parent / f"{rounds}.csv" for rounds in (40, 2500))
    for path in (path for path in (small, large) if not path.exists()):
        rundown(path, FOUR_CARD, int(path.stem))
    first, two = partial(tree.seconds, first=True, runs=3), ("--known", 3)
    found = {
        "fcp decide, first run, s": first(*DECIDE, runs=7),
        "Heads-up hold'em equity, first run, s": first("holdem", "equity", "AsKs", "QdQh"),
        "Audit of 40 two-seat rounds, first run, s": first("audit", small, "--dealt-order"),
        "100,000 simulated rounds, first run, s": first("simulate", *two, "--rounds", 10**5),
    }
    tree.seconds("cycle", *two), tree.seconds("simulate", *two)  # which compiles
    return found | {
        "Audit of 2,500 two-seat rounds, s": tree.seconds("audit", large, "--dealt-order"),
        "10 million rounds, two hole cards, s": tree.seconds("simulate", *two, "--rounds", 10**7),
        "Full cycle, two hole cards, s": tree.seconds("cycle", *two),
    }


PARTS = {"window": window, "commands": commands} | {
    name: lambda tree, name=name: tree.script(name)
    for name in ("exam", "progress", "rundown", "audit")
}


def main():
    head = subprocess.check_output(["git", "-C", ROOT, "rev-parse", "HEAD"], text=True).strip()
    with tempfile.TemporaryDirectory() as scratch:
        trees = [Tree(Path(scratch, name), name) for name in (RELEASE, head)]
        for part in sys.argv[1:] or PARTS:
            then, now = map(PARTS[part], trees)
            for name, value in now.items():
                old = f"{then[name]:>10,.2f}{value / then[name]:>8.2f}×" if name in then else ""
                print(f"{name:<60}{value:>10,.2f}{old}", flush=True)


if __name__ == "__main__":
    main()
