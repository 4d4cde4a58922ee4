import random
import time
from dataclasses import astuple
from datetime import UTC, date, datetime, timedelta

import pytest

from fcpengine import Action, AnteBonus
from fcpengine.cycle import exact_edge
from fcpengine.games import FOUR_CARD
from fcpengine.steps import finish
from fcptrainer.practice.analysis import analyse
from fcptrainer.practice.deal import deal_natural
from fcptrainer.practice.grading import Answer, grade
from fcptrainer.practice.scoreboard import Scoreboard
from fcptrainer.progress.report import report_on
from fcptrainer.storage.hands import add_hands
from fcptrainer.storage.trainees import all_trainees
from fcptrainer.terms.viewing import Viewing
from tests.support import graded

NOON = datetime(2026, 3, 2, 12).astimezone()


def strands(db, records):
    add_hands(db, None, records)
    return finish(report_on(db, all_trainees(db)[0])).strands


def played_at(moments, **options):
    record = graded(**options).record
    return [record._replace(played_at=each.astimezone(UTC).isoformat()) for each in moments]


def days_on(days, **options):
    return played_at([NOON + timedelta(day) for day in days], **options)


def session(viewing, count, slips=0.0):
    rng, board, records = random.Random(1), Scoreboard(), []
    for _ in range(count):
        deal = deal_natural(rng, Viewing.parse(viewing), AnteBonus())
        action = Action.RAISE_1 if rng.random() < slips else analyse(deal).decision.best[0]
        hand = grade(deal, Answer(action, 1, NOON))
        board.add(hand)
        records.append(hand.record)
    return board.totals, records


def test_perfect_play_on_half_the_hands_has_one_edge_in_practice_and_in_progress(db):
    totals, records = session("4 share=50", 30)
    assert totals.edge == pytest.approx(strands(db, records)[0].edge)
    assert round(totals.edge.value, 3) == 0.178
    assert totals.edge.low < totals.edge.value == totals.edge.high


@pytest.mark.parametrize("viewing", ["3 share=70", "3 partial=rank"])
def test_the_scoreboard_and_the_report_sum_alike(db, viewing):
    totals, records = session(viewing, 40, slips=0.3)
    (strand,) = strands(db, records)
    assert astuple(strand.totals) == pytest.approx(astuple(totals), nan_ok=True)
    assert strand.edge == pytest.approx(totals.edge)
    assert totals.edge.low < totals.edge.value < totals.edge.high


def test_too_few_hands_and_drills_have_no_edge(db):
    drilled = [record._replace(drill="close") for record in days_on([0] * 60)]
    drill, few = strands(db, days_on([0] * 29) + drilled)
    assert (few.edge, few.edges, few.totals.still_needed) == (None, {}, "1 more hand")
    assert (drill.edge, drill.edges) == (None, {})


def test_light_days_share_a_point_of_the_edge(db):
    (strand,) = strands(db, days_on(sorted([0, 1, 2, 3, 4] * 20)))
    assert (len(strand.points), list(strand.edges)) == (5, [2, 4])


@pytest.mark.parametrize("stray", [365, -9000])
def test_a_stray_date_is_one_more_point(db, stray):
    days = [0, 1, stray, *range(2, 12)]
    (strand,) = strands(db, days_on(days))
    assert [(point.x, point.day, point.totals.hands) for point in strand.points] == [
        (place, NOON.date() + timedelta(day), 1) for place, day in enumerate(sorted(days), 1)
    ]


@pytest.mark.parametrize(("days", "period", "first"), [(70, "week", 7), (400, "month", 30)])
def test_a_long_record_goes_by_the_calendar(db, days, period, first):
    (strand,) = strands(db, days_on([2000, *range(days)]))
    counts = [point.totals.hands for point in strand.points]
    assert (strand.period, counts[0], counts[-1], sum(counts)) == (period, first, 1, days + 1)


def test_the_viewing_stored_last_comes_first_whatever_the_clock_said(db):
    found = strands(db, days_on([365], viewing="1") + days_on([0], viewing="3"))
    assert [strand.viewing.hole_cards for strand in found] == [3, 1]


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="the time zone cannot be set")
def test_each_hand_falls_on_its_own_local_day_in_any_season(db):
    clocks = [(1, 10, 23, 30), (3, 30, 0, 0), (7, 1, 0, 30), (10, 25, 23, 30), (12, 1, 0, 0)]
    try:
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("TZ", "CET-1CEST,M3.5.0,M10.5.0/3")
            time.tzset()
            (strand,) = strands(db, played_at(datetime(2026, *at).astimezone() for at in clocks))
    finally:
        time.tzset()
    assert [point.day for point in strand.points] == [date(2026, *at[:2]) for at in clocks]


def test_progress_keeps_viewings_and_drills_apart(db):
    start = datetime(2026, 1, 1, 12, tzinfo=UTC)
    actions = ["fold", "raise_1", "raise_1", "raise_1"]
    hands = [
        graded(action, at=start + timedelta(day), seconds=day) for day, action in enumerate(actions)
    ]
    chosen = graded("raise_3").record._replace(drill="close")
    partial = graded("raise_3", viewing="2 partial=rank")
    other_bonus = graded("fold", viewing="0", bonus="30-15-2")
    add_hands(db, None, [*(hand.record for hand in [*hands, partial, other_bonus]), chosen])
    report = finish(report_on(db, all_trainees(db)[0]))
    strands = {strand.label: strand for strand in report.strands}
    natural = strands["2 hole cards"]
    totals = natural.totals
    assert (totals.hands, totals.accuracy, totals.hard_accuracy) == (4, 0.75, 0.75)
    assert (totals.cost_per_100, natural.seconds) == (pytest.approx(25 * hands[0].cost), 1.5)
    assert [point.totals.accuracy for point in natural.points] == [0, 1, 1, 1]
    assert strands["2 hole cards: drills"].totals.hands == 1
    assert strands["2 hole cards (1 rank only)"].totals.chosen == pytest.approx(
        partial.decision.ev["raise_3"]
    )
    assert strands["Up-card only"].totals.best_edge == exact_edge(
        FOUR_CARD.with_bonus("30-15-2"), 1
    )
    assert report.costly[0].kind == hands[0].analysis.kind
