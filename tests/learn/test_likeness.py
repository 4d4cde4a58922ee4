from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from fcpengine.cycle import exact_edge
from fcpengine.games import THREE_CARD
from fcpengine.intervals import Rate
from fcpengine.simulation import Player, Sight, appraise
from fcpengine.steps import finish
from fcpengine.strategy import CARD
from fcptrainer.common.kept_cards import obtain
from fcptrainer.common.terms.viewing import Viewing
from fcptrainer.learn.likeness import OVERTAKEN, likeness_of
from fcptrainer.learn.readiness.results import Conditions
from fcptrainer.practice.habits import RECENT
from fcptrainer.storage.hands import add_hands
from fcptrainer.storage.milestones import READINESS, new_milestone, save_milestone
from tests.imperfect import pool_of, record, true_chances, true_loss

NOW, HOUR = datetime.now(UTC), timedelta(hours=1)
CLEAR, TESTED = Viewing.clear(THREE_CARD, 1), Rate(0.02, 0.01, 0.03)
MIXED = Viewing.parse("2 share=50 + 1 share=30", THREE_CARD.key)


def play(db, style, count, at=NOW, known=1, **changes):
    hands = record(style, count, table=(THREE_CARD, known), played_at=at.isoformat(), **changes)
    add_hands(db, None, hands)


def sit_a_test(db, viewing):
    """Of 150 hands, stored as release 2.0 stored one."""
    for sight, share in viewing.shares.items():
        count = round(150 * share)
        play(db, "perfect", count, NOW - HOUR, sight.known, drill="test", viewing=viewing.code)
    conditions = Conditions(viewing, THREE_CARD.bonus, CARD)
    details = {"bonus": str(THREE_CARD.bonus), "standard": CARD, "edge": TESTED, "pooled": 1}
    details |= {"ready": True, "needed": 0, "evidence": {"hands": 150}}
    save_milestone(db, None, new_milestone(THREE_CARD.key, READINESS, viewing.code, details))
    return conditions


def copy(db, viewing, tested=None, game=THREE_CARD):
    return likeness_of(db, None, Player(game, viewing.shares, CARD), tested)


def test_his_last_test_is_copied_until_practice_overtakes_it(db):
    conditions = sit_a_test(db, CLEAR)
    play(db, "careless", OVERTAKEN - 1, NOW + HOUR)
    assert copy(db, CLEAR).edge == TESTED
    play(db, "careless", 1, NOW + HOUR)
    assert f"your latest {RECENT} hands" in copy(db, CLEAR).basis
    assert (copy(db, CLEAR).edge, copy(db, CLEAR, conditions).edge) == (None, TESTED)


def test_a_test_of_mixed_views_gives_habits_for_each_and_allows_for_another_bonus(db):
    sit_a_test(db, MIXED)
    found = copy(db, MIXED, game=THREE_CARD.with_bonus("5-3-1"))
    assert [each.sight for each in found.player.habits] == list(MIXED.shares)
    assert found.edge == pytest.approx([each - 52 / 22_100 for each in TESTED])


@pytest.mark.parametrize("flash", [0, 1])
def test_a_test_in_clear_view_shows_no_misreads(db, flash):
    sit_a_test(db, replace(CLEAR, flash=flash))
    assert ("assumes that you misread no card" in copy(db, CLEAR).basis) == (not flash)


def test_each_view_is_copied_apart_and_one_with_few_hands_goes_by_its_card(db):
    play(db, "perfect", RECENT + 1, known=2)
    play(db, "careless", RECENT)
    play(db, "careless", 10, known=0)
    found = copy(db, MIXED)
    assert "latest 600 hands. On the 20% of hands" in found.basis
    assert [each.sight for each in found.player.habits] == [Sight(2), Sight(1)]
    pool = pool_of(THREE_CARD, 1)
    best = sum(share * exact_edge(THREE_CARD, x.known) for x, share in MIXED.shares.items())
    edge, low, high = finish(appraise(finish(found.player.with_cards(obtain)), 1)).edge
    assert low < best - 0.3 * true_loss(pool, true_chances(pool, "careless")) < high
    assert edge < best - 0.005
