from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

import pytest

from fcpengine.errors import InputError
from fcpengine.games import THREE_CARD
from fcpengine.simulation import Player
from fcpengine.simulation.rounds import simulate
from fcpengine.steps import finish
from fcpengine.strategy import OPTIMAL
from fcptrainer.common.times import local_time
from fcptrainer.learn.likeness import RECENT, Copied, likeness_of
from fcptrainer.learn.readiness.deals import HANDS
from fcptrainer.learn.readiness.edge import Evidence, Par
from fcptrainer.learn.readiness.results import result_of, results_of, save_result
from fcptrainer.storage.hands import add_hands
from tests.benchmarks.readiness import first_conditions
from tests.imperfect import record

LONG_AGO, NOW = datetime(2020, 1, 1, tzinfo=UTC), datetime.now(UTC)


def play(db, style, count, at, **changes):
    add_hands(db, None, record(style, count, played_at=at.isoformat(), **changes))


def copy(db, copied, day=date.min):
    return likeness_of(db, None, Player(THREE_CARD, 1), OPTIMAL, copied, day)


def test_his_last_test_is_copied_until_he_has_played_as_many_hands_since(db):
    play(db, "careless", 100, LONG_AGO)
    with pytest.raises(InputError, match="no readiness test with this view"):
        copy(db, Copied.TEST)
    play(db, "perfect", HANDS, NOW - timedelta(minutes=1), drill="test")
    clean = Evidence.of([0] * HANDS, [1] * HANDS, 1.3)
    result = result_of(first_conditions(THREE_CARD), Par(0.035, 0, 0.035), clean, [], NOW)
    save_result(db, None, result)
    play(db, "careless", HANDS - 1, NOW + timedelta(hours=1))
    assert copy(db, Copied.NOW).edge == result.edge
    play(db, "careless", 1, NOW + timedelta(hours=1))
    assert f"your latest {RECENT} hands" in copy(db, Copied.NOW).basis
    assert (copy(db, Copied.NOW).edge, copy(db, Copied.TEST).edge) == (None, result.edge)
    assert "all 400 of your hands" in copy(db, Copied.ALL).basis


def test_a_test_stands_for_the_exposed_hands_of_a_dealer_who_exposes_only_some(db):
    play(db, "perfect", HANDS, NOW - timedelta(minutes=1), drill="test")
    clean = Evidence.of([0] * HANDS, [1] * HANDS, 1.3)
    result = result_of(first_conditions(THREE_CARD), Par(0.035, 0, 0.035), clean, [], NOW)
    save_result(db, None, result)
    player = Player(THREE_CARD, 1, exposed=0.6)
    for copied in (Copied.TEST, Copied.NOW):
        found = likeness_of(db, None, player, OPTIMAL, copied, date.min)
        assert found.edge == pytest.approx([0.6 * x - 0.4 * 0.03373 for x in result.edge], abs=1e-5)
        assert "the 60% of hands that are exposed" in found.basis
    dealt = finish(simulate(found.player, 200_000, 1)).tally
    assert dealt.edge == pytest.approx(found.edge.value, abs=4 * dealt.standard_error)


@pytest.mark.parametrize("flash", [0, 1])
def test_a_test_is_named_by_its_date_and_one_in_clear_view_shows_no_misreads(db, flash):
    conditions = first_conditions(THREE_CARD)
    viewing = replace(conditions.viewing, flash=flash)
    play(db, "perfect", HANDS, NOW - timedelta(minutes=1), drill="test", viewing=viewing.code)
    clean, par = Evidence.of([0] * HANDS, [1] * HANDS, 1.3), Par(0.035, 0, 0.035)
    result = result_of(conditions._replace(viewing=viewing), par, clean, [], NOW)
    save_result(db, None, result)
    (saved,) = results_of(db, None, THREE_CARD)
    for copied in (Copied.TEST, Copied.NOW):
        said = copy(db, copied).basis
        assert f"test of {local_time(saved.at)}, the last with this view" in said
        assert ("in clear view, so it assumes that you misread none" in said) == (not flash)


def test_his_latest_hands_are_counted_apart_when_only_some_are_exposed(db):
    play(db, "perfect", RECENT + 1, NOW)
    play(db, "perfect", 200, NOW, table=(THREE_CARD, 0))
    player = Player(THREE_CARD, 1, exposed=0.6)
    found = likeness_of(db, None, player, OPTIMAL, Copied.RECENT, date.min)
    assert "latest 500 hands (up to 300 exposed and 300 not)" in found.basis


def test_a_day_can_be_copied_alone(db):
    play(db, "careless", 100, LONG_AGO)
    play(db, "perfect", 90, NOW)
    assert "today’s 90 hands" in copy(db, Copied.TODAY, NOW.astimezone().date()).basis
    with pytest.raises(InputError, match="counting only today, too few hands"):
        copy(db, Copied.TODAY)
