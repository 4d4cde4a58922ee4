"""The Progress page and the launch, with many stored hands. It needs a display."""

import os
import random
import statistics
import tempfile
import time
from datetime import UTC, datetime, timedelta

from fcpengine import Action, AnteBonus
from fcptrainer.practice.analysis import analyse
from fcptrainer.practice.deal import deal_natural
from fcptrainer.practice.grading import Answer, grade
from fcptrainer.storage.database import Database
from fcptrainer.storage.hands import add_hands
from fcptrainer.storage.paths import records_file
from fcptrainer.terms.viewing import Viewing
from fcptrainer.ui.app import create_application
from fcptrainer.ui.window import MainWindow
from tests.benchmarks import report
from tests.benchmarks.window import launch


def store_hands(db, count):
    """A year of play by someone who is usually right: 2,000 real hands, used over again."""
    rng, now, pool = random.Random(1), datetime.now(UTC), []
    for _ in range(min(count, 2000)):
        deal = deal_natural(rng, Viewing(rng.choice([0, 2, 2, 2, 3])), AnteBonus())
        action = rng.choice(list(Action)) if rng.random() < 0.15 else analyse(deal).decision.best[0]
        pool.append(grade(deal, Answer(action, rng.uniform(1, 6), now)).record)
    days = (now - timedelta(365 * (1 - n / count)) for n in range(count))
    add_hands(db, None, (rng.choice(pool)._replace(played_at=day.isoformat()) for day in days))


def open_progress(app):
    window = MainWindow()
    window.show()
    while window.records.trainee is None:
        app.processEvents()
    start = time.perf_counter()
    tab = window.open_page("Progress").tabs.page
    while tab.report is None:
        time.sleep(0.001)
        app.processEvents()
    tab.repaint()
    taken = time.perf_counter() - start
    window.close()
    return taken


def main():
    app = create_application()
    for count in (0, 100_000, 1_000_000):
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
            os.environ["FCPTRAINER_HOME"] = home
            with Database(records_file()) as db:
                store_hands(db, count)
            runs = [launch(home, 1) for _ in range(4)][1:]  # the first compiles
            for name in ("window", "first_verdict"):
                report(
                    f"{count:,} hands: {name}", statistics.median(run[name] for run in runs), "s"
                )
            opening = statistics.median(open_progress(app) for _ in range(3))
            report(f"{count:,} hands: Progress opens", opening, "s", 0.5 * max(count / 100_000, 1))


if __name__ == "__main__":
    main()
