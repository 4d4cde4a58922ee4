"""Every page and tab of the window, from the click until its work is done and painted.

It needs a display. Each visit is a process of its own, which `visitor.py` drives. To time only
some, name them: `python -m tests.benchmarks.waits.pages ultimate lab`.
"""

import json
import sys
import tempfile
from pathlib import Path

from fcpengine.games import DEFAULT_GAME, GAMES
from fcptrainer.shell.pages import PAGES, PageId
from fcptrainer.storage import results
from fcptrainer.storage.database import Database
from fcptrainer.storage.trainees import save_trainee
from tests.benchmarks.beside.progress import store_hands
from tests.benchmarks.waits import DAILY, RARELY, WEEKLY, Wait, twice
from tests.staff.papers import KEY, attempt

OFTEN = {PageId.LAB: WEEKLY, PageId.HOLDEM: WEEKLY, "mixed": WEEKLY, "looks": WEEKLY}


def store_much(db):
    """A million hands, and 300 trainees with 3,000 exams."""
    store_hands(db, 1_000_000)
    sat = attempt(KEY)
    for number in range(300):
        rows = [results.new_result("dealer", "") for _ in range(300)]
        rows += [sat._replace(uid=results.stamp()[0]) for _ in range(10)]
        results.save(db, save_trainee(db, f"Person {number}"), rows)


def visit(name, game, often, *records):
    runs = twice("-m", "tests.benchmarks.waits.visitor", name, game, *records)
    first, warm = (json.loads(output) for _, output in runs)
    for step, (seconds, painted, freeze) in first.items():
        note = f"painted in {painted * 1e3:.0f} ms; longest freeze {freeze * 1e3:.0f} ms"
        note += f", warm {warm[step][2] * 1e3:.0f}"
        yield Wait(f"{step}, {game}", often, seconds, warm[step][0], note)


def waits(only=()):
    games = [key for key in GAMES if key in only] or list(GAMES)
    names = [name for name in only if name not in GAMES] or [*PAGES, "mixed", "looks", "much"]
    for name in names:
        if name == "much":
            with tempfile.TemporaryDirectory() as folder:
                with Database(Path(folder, "much.sqlite")) as db:
                    store_much(db)
                yield from visit(name, DEFAULT_GAME.key, RARELY, db.path)
        else:
            is_by_game = PAGES[name].is_for_one_game if name in PAGES else name == "mixed"
            for game in games if is_by_game else games[:1]:
                yield from visit(name, game, OFTEN.get(name, DAILY))


if __name__ == "__main__":
    for wait in waits(sys.argv[1:]):
        print(f"{wait.name:<56}{wait.first:>7.3f}{wait.warm:>7.3f}  {wait.note}", flush=True)
