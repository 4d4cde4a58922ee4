import random
from dataclasses import astuple, replace
from datetime import UTC, datetime, timedelta
from itertools import chain

import pytest

from fcpengine import Action, AnteBonus
from fcpengine.cycle import exact_edge
from fcpengine.games import FOUR_CARD, GAMES
from fcpengine.reads import ReadKind
from fcpengine.steps import finish
from fcptrainer.common.deal import deal_natural
from fcptrainer.common.sheet import shown
from fcptrainer.common.terms.card_rows import cards_for
from fcptrainer.common.terms.verdicts import Verdict
from fcptrainer.common.terms.viewing import Viewing
from fcptrainer.practice.analysis import analyze
from fcptrainer.practice.grading import Answer, grade
from fcptrainer.practice.marks import key_to_marks
from fcptrainer.practice.mastery import Level, Mastery, RowMastery
from fcptrainer.practice.scoreboard import Scoreboard
from fcptrainer.practice.ui.plots import accuracy_plot
from fcptrainer.progress.naming import rows_of
from fcptrainer.progress.report import costly_rows_of, report_on
from fcptrainer.progress.wording import edges_sheet, summary_name
from fcptrainer.storage.hands import add_hands
from fcptrainer.storage.history import Query, find_hands
from fcptrainer.storage.trainees import all_trainees
from tests.support import graded, presets

NOON = datetime(2026, 3, 2, 12).astimezone()


def summaries(db, records):
    add_hands(db, None, records)
    return finish(report_on(db, all_trainees(db)[0])).summaries


def played_at(moments, **options):
    record = graded(**options).record
    return [record._replace(played_at=each.astimezone(UTC).isoformat()) for each in moments]


def days_on(days, **options):
    return played_at([NOON + timedelta(day) for day in days], **options)


def session(viewing, count, slips=0.0):
    rng, board, records = random.Random(1), Scoreboard(), []
    for _ in range(count):
        deal = deal_natural(rng, Viewing.parse(viewing), AnteBonus())
        action = Action.RAISE_1 if rng.random() < slips else analyze(deal).decision.best[0]
        hand = grade(deal, Answer(action, 1, NOON))
        board.add(hand)
        records.append(hand.record)
    return board.totals, records


def test_perfect_play_on_half_the_hands_has_one_edge_in_practice_and_in_progress(db):
    totals, records = session("4 share=50", 30)
    assert totals.edge == pytest.approx(summaries(db, records)[0].edge)
    assert round(totals.edge.value, 3) == 0.178
    assert totals.edge.low < totals.edge.value == totals.edge.high


@pytest.mark.parametrize("viewing", ["3 share=70", "3 partial=rank"])
def test_the_scoreboard_and_the_report_sum_alike(db, viewing):
    totals, records = session(viewing, 40, slips=0.3)
    (summary,) = summaries(db, records)
    assert astuple(summary.totals) == pytest.approx(astuple(totals), nan_ok=True)
    assert summary.edge == pytest.approx(totals.edge)
    assert totals.edge.low < totals.edge.value < totals.edge.high


def test_too_few_hands_and_drills_have_no_edge(db):
    drilled = [record._replace(drill="close") for record in days_on([0] * 60)]
    few, drill = summaries(db, days_on([0] * 29) + drilled)
    assert (few.edge, drill.edge) == (None, None)


def test_a_day_of_one_hand_moves_accuracy_by_one_hand(db):
    (summary,) = summaries(db, days_on([0] * 40 + [1] * 40, action="raise_1") + days_on([2]))
    lines = accuracy_plot(summary.trend, hard_hands=True).series
    assert [(line.x[-1], min(line.y)) for line in lines] == [(81, 29 / 30)] * 2


def test_the_viewing_stored_last_comes_first_whatever_the_clock_said(db):
    found = summaries(db, days_on([365], viewing="1") + days_on([0], viewing="3"))
    assert [summary.viewing.code for summary in found] == ["3", "1"]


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
    summaries = {summary_name(summary, ()): summary for summary in report.summaries}
    natural = summaries["2 hole cards"]
    totals = natural.totals
    assert (totals.hands, totals.accuracy, totals.hard_accuracy) == (4, 0.75, 0.75)
    assert (totals.cost_per_100, natural.seconds) == (pytest.approx(25 * hands[0].cost), 1.5)
    assert [each.won for each in natural.trend] == [0, -1, -3, -5, -7]
    assert summaries["Drills, reviews and tests"].totals.hands == 1
    assert summaries["1 clear card and a rank read"].totals.chosen == pytest.approx(
        partial.decision.ev["raise_3"]
    )
    assert summaries["Up-card only"].totals.best_edge == exact_edge(
        FOUR_CARD.with_bonus("30-15-2"), 1
    )
    assert (report.overall.totals.hands, report.overall.edge) == (7, None)


def report_of(db, records):
    add_hands(db, None, records)
    return finish(report_on(db, all_trainees(db)[0]))


def of_every_verdict():
    wrong = graded("fold").record
    right = wrong._replace(correct=True)
    return {
        Verdict.BEST: [right._replace(cost=0), right._replace(cost=0, helped=True)],
        Verdict.TOSS_UP: [wrong._replace(cost=0.02)],
        Verdict.BY_THE_CARD: [right],
        Verdict.MISTAKE: [wrong._replace(cost=0.021), wrong._replace(helped=True)],
        Verdict.MISREAD: [wrong._replace(misread=True)],
    }


def test_accuracy_goes_by_the_verdict_and_leaves_out_help_and_misreads(db):
    overall = report_of(db, chain(*of_every_verdict().values())).overall
    totals, marks = overall.totals, " ".join(mark.name for mark in overall.marks)
    assert (totals.hands, totals.accuracy, totals.hard_accuracy) == (7, 0.75, 0.75)
    assert marks == "RIGHT HELPED TOSS_UP RIGHT MISTAKE HELPED MISREAD"
    key = ", ".join(key_to_marks(totals).values())
    assert key == "1 mistake, 1 toss-up, 1 misread (cost only), 2 helped (not scored)"


def test_history_finds_and_sorts_by_the_verdict(db):
    hands = of_every_verdict()
    add_hands(db, None, chain(*reversed(hands.values())))
    (trainee,) = all_trainees(db)
    for verdict, its in hands.items():
        assert {hand.verdict for hand in its} == {verdict}
        assert find_hands(db, trainee, Query(verdict, descending=False)) == (its, len(its))
    ordered, _ = find_hands(db, trainee, Query(order="verdict", descending=False))
    assert ordered == list(chain(*hands.values()))
    assert find_hands(db, trainee, Query(helped_only=True))[1] == 2


def test_each_viewing_has_its_own_edge(db):
    drilled = graded(viewing="4").record._replace(drill="test")
    hands = [*days_on([0] * 30, action="raise_1"), *days_on([0], viewing="0"), drilled]
    few, enough = ([*map(shown, row)] for row in edges_sheet(report_of(db, hands)).rows)
    assert few == ["Up-card only", "1", "Needs 30 hands", "–", "−2.8%"]
    assert (enough[:3], enough[-1]) == (["2 hole cards", "30", "+4.9%"], "+4.9%")


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_stored_hands_fall_on_the_rows_that_they_were_graded_on(game):
    rng, viewings = random.Random(2), [*presets(game).values(), Viewing.clear(game, game.up_cards)]
    if game.takes_reads:
        viewings.append(Viewing.of(game, 2, (ReadKind.SUIT,)))  # whose card has not been made
    deals = [deal_natural(rng, each, game.bonus) for each in viewings * 3]
    if game.board_cards:
        deals = [replace(deal, street=rng.choice([1, 2, 2])) for deal in deals]
    hands = [grade(deal, Answer(deal.spot.street.passive, 1, NOON)) for deal in deals]
    expected = [hand.analysis.placing and hand.analysis.placing.row for hand in hands]
    assert rows_of([hand.record for hand in hands], "optimal") == expected
    assert (None in expected) == game.takes_reads
    assert len({row.card for row in expected if row}) > 1


def test_mistakes_go_by_row_and_a_glimpse_goes_by_what_was_seen(db, monkeypatch):
    wrong, glimpsed = graded("fold").record, graded("raise_3", viewing="2 partial=pip")
    as_once_filed = glimpsed.record._replace(kind=f"3 {' '.join(wrong.kind.split()[1:3])} fold")
    apart = [wrong._replace(**each) for each in ({"misread": 1}, {"timed_out": 1}, {"correct": 1})]
    add_hands(db, None, [wrong, wrong, *apart, as_once_filed])
    (trainee,) = all_trainees(db)
    kind, row = costly_rows_of(db, trainee, "four-card", "optimal")
    assert kind == (glimpsed.analysis.kind, 1, glimpsed.cost)
    assert (row.place.label, *row[1:]) == (
        "No pair, no draw, queen high or lower",
        2,
        2 * wrong.cost,
    )
    assert costly_rows_of(db, trainee, "four-card", "card")[1].source == "Full card: 2 hole cards"
    monkeypatch.setattr("fcptrainer.progress.report.LATEST_HANDS", 5)
    assert costly_rows_of(db, trainee, "four-card", "optimal")[1].mistakes == 1
    monkeypatch.setattr(Mastery, "of", lambda _, row: RowMastery(row, Level.MASTERED, 1))
    assert costly_rows_of(db, trainee, "four-card", "optimal") == [kind]


def test_costly_rows_are_those_of_his_dealer_while_there_are_any(db):
    views = "2", "2 partial=paint", "2 partial=pip", "0"
    hands = [graded("raise_3", viewing=each) for each in views]
    add_hands(db, None, [hand.record for hand in hands])

    def costs(viewing):
        cards = cards_for(Viewing.parse(viewing), "optimal")
        found = costly_rows_of(db, all_trainees(db)[0], "four-card", "optimal", cards)
        return {costly.cost for costly in found}

    assert costs("2 partial=paint share=50") == {hands[1].cost, hands[3].cost}
    assert costs("2 partial=pip") == {hands[2].cost}  # whose card has not been made
    assert costs("3") == {hand.cost for hand in hands}


def test_a_date_that_only_looks_like_one_is_left_out(db):
    (hand,) = days_on([0])
    report = report_of(db, [hand, hand._replace(played_at="2026-13-45T12:00:00+00:00")])
    assert (report.overall.totals.hands, len(db.damaged["hand"])) == (1, 1)
