"""A hand of several streets, from its deal to Progress, without a window."""

import csv
import random
from dataclasses import astuple, replace

import numpy as np
import pytest

from fcpengine import Action, decide, parse_cards
from fcpengine.games import ULTIMATE
from fcpengine.reads import parse_reads
from fcpengine.steps import finish
from fcptrainer.common.deal import lay_out
from fcptrainer.common.terms.dealers import ready_made
from fcptrainer.common.terms.sources import CLOSE
from fcptrainer.common.terms.verdicts import Verdict
from fcptrainer.common.terms.viewing import Viewing
from fcptrainer.practice.grading import replay
from fcptrainer.practice.session import State
from fcptrainer.practice.totals import Totals
from fcptrainer.progress.history_csv import write_history
from fcptrainer.progress.report import report_on
from fcptrainer.storage.hands import all_hands
from fcptrainer.storage.settings import Settings
from fcptrainer.storage.trainees import all_trainees
from tests.engine import plain_ultimate as plain
from tests.practice.test_session import Table
from tests.storage.test_database import sql
from tests.support import stored_hands

CHECK, FOLD = Action.CHECK, Action.FOLD
WEAK = "7c 2d Kh 9s Qs Jd 4h 5c 7h"  # check, check, and then bet a pair of sevens
STRONG = "Ac Ad 5h 9s Qc 8c 4c 3c Jh"  # bet at once; it makes a flush


def dealt(cards, viewing="1"):
    return lay_out(list(parse_cards(cards)), Viewing.parse(viewing, ULTIMATE.key), ULTIMATE.bonus)


@pytest.fixture
def table(db):
    return Table(db, "2", game=ULTIMATE)


def begin(table, *cards_and_viewing, **changes):
    table.practice.play(replace(dealt(*cards_and_viewing), **changes))
    table.settle()
    return table.practice


def test_right_checks_go_straight_on_and_the_hand_is_stored_once(table, db):
    practice = begin(table, WEAK, "1 board=turn")
    for street, action in enumerate([CHECK, CHECK, Action.RAISE_1]):
        assert (practice.state, practice.round.deal.street) == (State.ASKING, street)
        table.play(action)
    assert practice.state is State.SHOWING_VERDICT
    assert sql(db.path, "SELECT net, flashed FROM hands") == [(1, "turn")]  # the Ante pushes
    records = stored_hands()
    seen = ["?? ?? ?? 5c", "Qs Jd 4h 5c", "Qs Jd 4h 5c 7h"]
    assert [(x.board_seen, x.result) for x in records] == list(
        zip(seen, [None, None, 1], strict=True)
    )
    assert [replay(each).record for each in records] == records
    assert {each.sight for each in records} == {practice.round.deal.sight}


def test_a_mistaken_check_stops_and_cannot_be_skipped(table):
    practice = begin(table, STRONG)
    practice.answer(CHECK)
    practice.next_hand()  # typed ahead
    table.settle()
    graded = practice.round.graded
    assert (graded.verdict, graded.is_showdown) == (Verdict.MISTAKE, False)
    assert practice.scoreboard.totals.won == 0
    assert len(practice.scoreboard.trend) == 1
    practice.next_hand()
    assert practice.round.deal == replace(graded.deal, street=1)


def test_the_costs_of_a_hand_add_up_to_what_it_gave_away(table):
    practice = begin(table, STRONG)
    for action in (CHECK, CHECK, FOLD):
        table.play(action)
        practice.next_street()
    boards = "", "Qc 8c 4c", "Qc 8c 4c 3c Jh"
    evs = [list(decide("Ac Ad", "5h", game="ultimate", board=x).ev.values()) for x in boards]
    cost, totals = sum(bet - passive for passive, bet in evs), practice.scoreboard.totals
    assert (totals.hands, totals.decisions, totals.mistakes, totals.won) == (1, 3, 3, -2)
    assert (totals.cost, totals.chosen) == pytest.approx((cost, evs[0][1] - cost))


def test_a_hand_that_is_left_keeps_its_answer_and_is_finished_by_best_play(table, db):
    practice = begin(table, STRONG)
    board = practice.scoreboard
    practice.answer(CHECK)
    practice.start_drill()  # before it is even graded
    table.settle()
    deal = dealt(STRONG)
    won = plain.net(deal.player, deal.dealer, deal.board, 2)
    assert (won, board.trend[-1].won, board.hands) == (3.5, 3.5, 1)
    assert [(x.action, x.net, x.result) for x in stored_hands()] == [("check", won, None)]


def test_the_clock_checks_twice_and_then_folds(table):
    practice = begin(table, WEAK, "1 clock=5")
    for _ in ULTIMATE.streets:
        table.wait(5)
        table.settle()
        assert practice.round.graded.verdict is Verdict.TIME_OUT
        practice.next_street()
    assert [each.action for each in stored_hands()] == ["check", "check", "fold"]


@pytest.mark.parametrize(
    ("saw", "verdict"), [("Ks", Verdict.MISREAD), ("2c", Verdict.MISTAKE), ("", Verdict.MISTAKE)]
)
def test_a_flash_is_asked_about_once_in_a_hand(table, saw, verdict):
    practice = begin(table, "Qs Jd 5h 9s 2c Qc 4c 3c Jh", "1 board=flop flash=1")
    table.play(CHECK)
    assert practice.state is State.RECALLING
    practice.recall(parse_reads(saw))
    table.settle()
    assert practice.round.graded.verdict is verdict
    practice.next_street()
    table.play(CHECK)
    assert practice.round.graded.verdict is Verdict.MISTAKE


def test_fcp_history_lists_decisions_and_gives_a_hands_net_once(table, fcp):
    begin(table, WEAK)
    for action in (CHECK, CHECK, FOLD):
        table.play(action)
    listed = [(x["street"], x["board_seen"], x["net"]) for x in fcp("history", "--json")]
    assert listed == [(0, "", None), (1, "Qs Jd 4h", None), (2, "Qs Jd 4h 5c 7h", -2)]


def test_a_drill_asks_one_decision(table, db):
    practice = begin(table, WEAK, drill=CLOSE, street=1)
    table.play(CHECK)
    assert (practice.state, practice.round.onward) == (State.SHOWING_VERDICT, None)
    totals = finish(report_on(db, all_trainees(db)[0], ULTIMATE.key)).overall.totals
    assert (totals.hands, totals.decisions, totals.right) == (1, 1, 1)


def test_progress_and_the_export_count_as_the_score_does(table, db, tmp_path):
    practice, rng, results = table.practice, random.Random(3), []
    for _ in range(24):
        current = practice.round
        current.helped = rng.random() < 0.2
        table.play(rng.choice([*[current.deal.spot.street.passive] * 2, table.best]))
        if current.graded.is_showdown:
            results.append(current.graded.settlement.net)
        if rng.random() < 0.2:
            practice.start_drill()
        else:
            practice.next_hand()
    practice.start_drill()
    score = practice.scoreboard
    (summary,) = finish(report_on(db, all_trainees(db)[0], ULTIMATE.key)).summaries
    assert len(results) < score.hands == sql(db.path, "SELECT count(*) FROM hands")[0][0] < 24
    assert summary.marks == score.marks
    stored, live = ([astuple(each) for each in x.trend] for x in (summary, score))
    np.testing.assert_allclose(stored, live, atol=1e-6)
    finish(write_history(tmp_path / "hands.csv", all_hands(db), 24))
    with (tmp_path / "hands.csv").open(encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file))
    assert [float(row["net"]) for row in rows if row["net"]] == results
    assert all(row["ev_check"] or row["street"] == "2" for row in rows)


def test_help_on_a_later_street_leaves_the_hand_in_the_money():
    totals = Totals.of(
        right=[True] * 4,
        obvious=False,
        cost=[0, 0.01, 0, 0.02],
        chosen=[1, 9, 5, 9],
        yardsticks=(0.1, 0, 4, 0),
        helped=[False, True, True, False],
        won=[3, 3, 7, 7],
        first=[True, False, True, False],
    )
    assert (totals.hands, totals.unaided, totals.judged, totals.won) == (2, 1, 2, 3)
    assert (totals.cost, totals.chosen, totals.exact) == pytest.approx((0.01, 0.99, 0.1))


@pytest.mark.parametrize("damage", ["street = 5", "action = 'raise_2'", "board_seen = '2c'"])
def test_a_decision_that_does_not_fit_its_street_is_left_out(table, db, damage):
    begin(table, STRONG)
    table.play(Action.RAISE_4)
    sql(db.path, f"UPDATE decisions SET {damage}")
    assert not list(all_hands(db))
    assert db.damaged["hand"]


def test_ready_made_dealers_show_each_card_of_the_board_flashed_or_not():
    house = Settings().house(ULTIMATE)
    for count in (1, 2):
        views = {(x.viewing.main.flashed, bool(x.viewing.flash)) for x in ready_made(house, count)}
        assert views == {(x, y) for x in (None, "flop", "turn") for y in (False, True)}
    assert {each.viewing.main.known for each in ready_made(house, 0)} == {0}
