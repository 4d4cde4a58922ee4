from itertools import product

import numpy as np
import pytest

from fcpengine.cycle import exact_edge
from fcpengine.errors import InputError
from fcpengine.games import FOUR_CARD, THREE_CARD
from fcpengine.simulation import Player
from fcpengine.simulation.appraisal import appraise
from fcpengine.simulation.rounds import simulate
from fcpengine.steps import finish
from fcptrainer.practice.habits import OLDEST, fit
from tests import imperfect
from tests.imperfect import DRILLED, STYLES, TABLES, pool_of, record, true_chances, true_loss

PLAYER = Player.of_one_view(THREE_CARD, 1)


def fitted_loss(records):
    (habits,), hands = fit(records, PLAYER, OLDEST).player.habits, pool_of(THREE_CARD, 1).hands
    return true_loss(pool_of(THREE_CARD, 1), habits.chances(hands, habits.cells.of(hands)))


def test_only_his_own_unhurried_answers_under_that_view_count():
    own, others = record("perfect", 80), record("careless", 60)
    changes = {"helped": True}, {"timed_out": True}, {"viewing": "1 seats=1"}
    records = own + [hand._replace(**change) for hand in others for change in changes]
    assert fit(records, PLAYER).hands == 80
    assert fitted_loss(records) == 0 < fitted_loss(own + others)


def test_too_few_hands_are_said_to_be():
    half_exposed = Player.of_one_view(THREE_CARD, 1, exposed=0.5)
    for records, player, more in (
        (record("card", 45), PLAYER, r"\d\d?"),
        (record("card", 60, drilled=1), PLAYER, r"\d\d"),
        (record("card", 100, table=(THREE_CARD, 0)), half_exposed, 60),
    ):
        with pytest.raises(InputError, match=f"about {more} more natural deals with 1 hole card"):
            fit(records, player)


def test_misreads_go_by_the_flashed_hands_alone():
    flashed = record("careless", 200, viewing="1 flash=1", misread=True)
    clear = record("perfect", 400)
    assert fitted_loss(clear + flashed) == pytest.approx(fitted_loss(flashed), rel=0.05)
    assert fit(clear + flashed, PLAYER).has_misreads
    assert not fit(clear + flashed[:20], PLAYER).has_misreads


@pytest.mark.slow
@pytest.mark.parametrize(("table", "style"), list(product(TABLES, STYLES)))
def test_the_interval_covers_his_true_loss(table, style):
    for count, drilled in product((150, 2000), (0, DRILLED)):
        held, truth, mean, _ = imperfect.coverage(*table, style, count, drilled, 60)
        assert held >= 0.88, (count, drilled)
    assert mean == pytest.approx(truth, rel=0.1, abs=0.001)


@pytest.mark.slow
@pytest.mark.parametrize(("table", "drilled"), list(product(TABLES, (0, DRILLED))))
def test_from_stored_hands_to_dealt_rounds(table, drilled):
    pool, records = pool_of(*table), record("careless", 2000, drilled, table)
    truth = exact_edge(*table) - true_loss(pool, true_chances(pool, "careless"))
    player = fit(records, Player.of_one_view(*table), OLDEST).player
    edge, low, high = finish(appraise(player, 1)).edge
    assert low < truth < high < exact_edge(*table) - 0.01
    dealt = finish(simulate(player, 300_000, 1)).tally
    assert abs(dealt.edge - edge) < 3 * dealt.standard_error


@pytest.mark.slow
def test_hands_that_no_card_covers_are_fitted_by_their_costs():
    records = record("careless", 1000, table=(FOUR_CARD, 3))
    player = Player.of_one_view(FOUR_CARD, 0)
    pool = pool_of(FOUR_CARD, 3)
    shown = [hand._replace(known=0, seen="", viewing="-1") for hand in records]
    (habits,) = fit(shown, player, OLDEST).player.habits
    assert habits.cells.card is None
    loss = true_loss(pool, habits.chances(pool.hands, habits.cells.of(pool.hands)))
    assert loss == pytest.approx(np.mean([hand.cost for hand in records]), rel=0.25)
