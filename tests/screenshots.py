"""Takes the docs' pictures from the real window: `python -m tests.screenshots`."""

import os
import tempfile
import time
from pathlib import Path

from PySide6.QtTest import QTest

from fcpengine import Action
from fcptrainer.training.analysis import analyse
from fcptrainer.ui.app import create_application
from fcptrainer.ui.window import MainWindow

IMAGES = Path(__file__).parents[1] / "docs" / "images"


def until(condition):
    while not condition():
        QTest.qWait(1)
        time.sleep(0.005)


def take(window, name):
    QTest.qWait(600)
    window.grab().save(str(IMAGES / f"{name}.png"))


def practise(session):
    """Play well, with a few slips, and stop on one where the hole cards mattered."""
    for number in range(1000):
        found = analyse(session.round.deal)
        slips = found.hole_cards_matter and (number > 120 or number % 2)
        session.answer(found.up_card_only.best[0] if slips else found.decision.best[0])
        until(lambda: session.round.graded)
        if number > 120 and slips and session.round.answer.action is not Action.FOLD:
            return
        session.next_hand()


def main():
    app = create_application()
    window = MainWindow(seed=3)
    window.resize(1280, 720)
    window.show()
    window.session.start_engine()
    until(lambda: window.session.readiness == 1)
    practise(window.session)
    take(window, "practice")
    window.open_page("Strategy").view.buttons["map"].click()
    take(window, "strategy")
    cases = window.open_page("Surveillance").tabs.page
    cases.new.choices.actions()[2].trigger()
    until(lambda: cases.review.audit)
    take(window, "surveillance")
    odds = window.open_page("Hold’em").tabs.page
    odds.board.edit.setText("2h 7h Tc 3s")
    until(lambda: odds.chart.plot)
    take(window, "holdem")
    window.finished.connect(app.quit)
    window.close()
    app.exec()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["FCPTRAINER_HOME"]:
        main()
