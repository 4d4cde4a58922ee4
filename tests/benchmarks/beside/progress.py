"""Opening Progress with a million hands, in this release or in release 2.0. It needs a display."""

import json
import random
import statistics
import time
from datetime import UTC, datetime, timedelta
from importlib import import_module
from importlib.util import find_spec

from fcpengine import Action, AnteBonus
from fcptrainer.practice import analysis, grading
from fcptrainer.storage.database import Database
from fcptrainer.storage.hands import add_hands
from fcptrainer.storage.paths import records_file

IS_2_0 = find_spec("fcptrainer.shell") is None
SHELL, PAGE = ("fcptrainer.ui", "Progress") if IS_2_0 else ("fcptrainer.shell", "progress")
create_application = import_module(f"{SHELL}.app").create_application
MainWindow = import_module(f"{SHELL}.window").MainWindow
HANDS = 1_000_000
deal = import_module("fcptrainer.practice.deal" if IS_2_0 else "fcptrainer.common.deal")
Viewing = import_module(f"fcptrainer{'' if IS_2_0 else '.common'}.terms.viewing").Viewing


def store_hands(db, count):
    """A year of play by someone who is usually right: 500 real hands, used over again."""
    rng, now, pool = random.Random(1), datetime.now(UTC), []
    for _ in range(500):
        dealt = deal.deal_natural(rng, Viewing.parse(rng.choice("02223")), AnteBonus())
        best = analysis.analyze(dealt).decision.best[0]
        action = rng.choice(list(Action)[:3]) if rng.random() < 0.15 else best
        pool.append(grading.grade(dealt, grading.Answer(action, rng.uniform(1, 6), now)).record)
    days = (now - timedelta(365 * (1 - n / count)) for n in range(count))
    add_hands(db, None, (rng.choice(pool)._replace(played_at=day.isoformat()) for day in days))


def wait(app, is_ready):
    while not is_ready():
        time.sleep(0.001)
        app.processEvents()


def open_progress(app):
    """Seconds from the click until the figures are painted."""
    import_module("pyqtgraph")  # as the program has after its first verdict
    window = MainWindow()
    window.show()
    wait(app, lambda: window.records.trainee is not None)
    start = time.perf_counter()
    tab = window.open_page(PAGE).tabs.page
    wait(app, lambda: tab.report is not None)
    tab.repaint()
    taken = time.perf_counter() - start
    wait(app, lambda: time.perf_counter() > start + taken + 1)  # for the panels that follow
    window.close()
    return taken


def main():
    app = create_application()
    with Database(records_file()) as db:
        store_hands(db, HANDS)
    runs = [open_progress(app) for _ in range(3)]
    print(
        json.dumps(
            {
                "Progress with a million hands, first opening, s": runs[0],
                "The same, median of three, s": statistics.median(runs),
            }
        )
    )


if __name__ == "__main__":
    main()
