"""The path and the readiness test, by their keys, in a game of several streets."""

import random

import pytest

from fcpengine.games import ULTIMATE
from fcptrainer.learn.readiness import trial
from fcptrainer.learn.sitting import Part, Sitting
from fcptrainer.practice.drills import Drill, LedHand, drill_of
from fcptrainer.practice.session import State
from tests.driving.user import KEYS
from tests.learn.ui.test_path import at_the_path
from tests.learn.ui.test_readiness_tab import started
from tests.support import stored_hands


@pytest.fixture
def user(start):
    return start(animate=False, game=ULTIMATE.key)


def check_or_fold(user, session):
    current = session.round
    user.sees_any_hand()
    user.press(KEYS[current.deal.spot.street.passive])
    user.until(lambda: current.graded)


def test_a_sitting_asks_a_natural_deal_on_every_street_and_a_rows_hand_on_one(user):
    student = at_the_path(user)
    standing = student.path.standing
    row = next(row for row in standing.card.rows if row.street == 1)
    hands = (LedHand(x, standing.card.viewing, "card") for x in (Drill(), drill_of(row)))
    sitting = Sitting(standing, [Part("Hands", list(hands))], random.Random(1))
    sitting._lapse = lambda topic: None  # so that no reminder comes between them
    student.path._begin(sitting)
    session = student.sitting.session
    for street in (0, 1, 2, 1):
        user.until(lambda: student.at == "play" and session.state is State.ASKING)
        assert session.round.deal.street == street
        check_or_fold(user, session)
        if session.state is State.SHOWING_VERDICT:
            user.press("Space")
    assert student.at == "summary"
    assert [hand.street for hand in stored_hands()] == [0, 1, 2, 1]
    assert sitting.summary.hands == 4


@pytest.mark.slow
def test_a_test_plays_whole_hands_and_gives_its_edge_to_the_simulator(user, monkeypatch):
    monkeypatch.setattr(trial, "FEWEST_HANDS", 2)
    tab = started(user)
    for hand in (1, 2):
        user.sees(f"Hand {hand} of about")
        for street in range(3):
            user.until(lambda street=street: tab.session.round.deal.street == street)
            check_or_fold(user, tab.session)
            assert "best" not in user.text.lower() or not tab.trial
    user.until(lambda: not tab.trial or len(tab.trial.hands) == 2)
    if tab.trial:
        user.click("Stop the test")
        user.click("Stop and see it")
    user.sees("From 2 hands")
    user.click("Is it worth it?")
    user.sees("It comes from your readiness test")
