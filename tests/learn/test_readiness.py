import math
from datetime import UTC, datetime
from functools import cache

import numpy as np
import pytest

from fcpengine import Action
from fcpengine.games import FOUR_CARD, GAMES, THREE_CARD
from fcpengine.intervals import Rate
from fcpengine.simulation import Worth
from fcpengine.steps import finish
from fcptrainer.learn.readiness import words
from fcptrainer.learn.readiness.deals import MOST_HANDS, draw_hands
from fcptrainer.learn.readiness.edge import Evidence, Par, Readiness
from fcptrainer.learn.readiness.results import Result, results_of, save_result
from fcptrainer.learn.readiness.trial import PATIENCE, clean_length, prepare_trial
from fcptrainer.practice.analysis import analyze
from fcptrainer.practice.grading import Answer, grade
from fcptrainer.storage.milestones import READINESS, milestones_of, new_milestone, save_milestone
from tests.benchmarks.readiness import FAULTS, PLAYERS, Bench, Seen, first_conditions, under

NOW = datetime(2026, 3, 2, tzinfo=UTC)
USUAL, WINNING = first_conditions(FOUR_CARD), Rate(0.04, 0.01, 0.05)
WORTH_3_PERCENT = {"four-card": "2 share=84", "three-card": "1 share=93"}  # by their cards
slow = pytest.mark.slow


def sat(conditions, play, timed_out=False):
    trial = finish(prepare_trial(conditions, 1))
    while deal := trial.next_deal:
        trial.add(grade(deal, Answer(play(analyze(deal)), 1, NOW, timed_out)))
    return trial, trial.result(NOW)


def by_the_card(found):
    return found.placing.action


@cache
def bench(game, papers=2, natural_deals=30_000):
    return Bench(under(WORTH_3_PERCENT[game], GAMES[game]), papers, natural_deals)


def at_most(rate, sittings):
    """What that many sittings might show of it by chance."""
    return rate + 2.5 * math.sqrt(rate * (1 - rate) / sittings)


@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.parametrize(
    ("game", "papers", "natural_deals", "sittings"),
    [
        ("three-card", 4, 100_000, 150),
        pytest.param("three-card", 50, 400_000, 1000, marks=slow),
        pytest.param("four-card", 50, 400_000, 1000, marks=slow),
    ],
)
def test_a_player_with_no_edge_is_seldom_called_ready(game, papers, natural_deals, sittings, fault):
    found = bench(game, papers, natural_deals)
    case = found.case(found.breaking_even(FAULTS[fault]), sittings)
    assert case.truth == pytest.approx(0, abs=1e-4)
    assert case.ready <= at_most(0.025, sittings)
    assert 1 - case.covered <= at_most(0.05, sittings)


@pytest.mark.parametrize("game", WORTH_3_PERCENT)
def test_one_slip_in_150_at_a_dealer_worth_3_percent_is_usually_ready_in_300_hands(game):
    found = bench(game)
    case = found.case(PLAYERS["1 in 150, beside a line"], 150)
    assert found.par.cards.edge == pytest.approx(0.03, abs=0.0005)
    assert (case.by_300 > 0.5, case.ready > 0.85) == (True, True), case


def test_a_poor_player_is_soon_told():
    case = bench("four-card").case(PLAYERS["1 in 7, any other play"], 30)
    assert (case.not_yet > 0.9, case.hands < 60) == (True, True), case


def test_whoever_follows_the_cards_of_a_mix_is_ready_with_their_edge_when_foretold():
    conditions = under("2 share=50 + 1 share=30", THREE_CARD)
    trial, result = sat(conditions, by_the_card)
    assert (result.readiness, trial.mistakes) == (Readiness.READY, [])
    assert result.edge.value == pytest.approx(conditions.by_the_cards.edge)
    assert {each.deal.card for each in trial.answers} == set(conditions.cards)
    assert result.hands == pytest.approx(clean_length(conditions, trial.par.cards), rel=0.1)


@slow
def test_a_row_that_is_not_known_is_named_with_what_it_costs():
    def play(found):
        return Action.RAISE_3 if found.placing.row.label == "Pair" else found.placing.action

    trial, result = sat(USUAL, play)
    (costly,) = trial.costly_rows
    assert (costly.title, result.readiness) == ("Row “Pair”", Readiness.NOT_YET)
    assert costly.cost == pytest.approx(100 * (trial.par.cards.edge - result.edge.value), abs=1.5)


def test_time_outs_count_in_the_edge_but_against_no_row():
    trial, result = sat(under("1 clock=5", THREE_CARD), lambda _: Action.FOLD, timed_out=True)
    assert (result.readiness, trial.costly_rows) == (Readiness.NOT_YET, [])
    assert trial.time_outs.hands == len(trial.mistakes) == result.hands  # the folds too
    assert "ran out of time" in words.apart_from_rows(trial)


@slow
def test_an_edge_too_thin_to_prove_is_warned_of_and_its_test_is_given_up():
    conditions = under("1 share=52", THREE_CARD)
    cards = conditions.by_the_cards
    assert "too thin" in words.prospects(THREE_CARD, cards, clean_length(conditions, cards))
    trial, result = sat(conditions, by_the_card)
    assert (result.readiness, result.hands) == (Readiness.CANNOT_TELL, PATIENCE)
    assert "too thin" in words.advice(result, trial)


@pytest.mark.parametrize(
    ("game", "code"),
    [
        (THREE_CARD, "1"),
        pytest.param(FOUR_CARD, "2 partial=paint share=60", marks=slow),
        pytest.param(FOUR_CARD, "2 seats=3", marks=slow),
    ],
)
def test_the_weights_give_back_a_natural_deal(game, code):
    """So always folding comes to one ante lost."""
    conditions = under(code, game)
    draw = finish(draw_hands(conditions, np.random.default_rng(2)))
    seen = Seen(conditions, draw.hands)
    lost = draw.weights * (seen.costs[:, 0] - seen.par_costs)
    assert conditions.by_the_cards.edge - lost.mean() == pytest.approx(-1, abs=0.08)
    assert lost.max() <= draw.mean_stake + 1e-9


@pytest.mark.parametrize(
    ("code", "headline", "ends"),
    [
        ("2", "Ready, in clear view with no clock", False),
        ("2 flash=1", "Ready, with a 1 s flash and no clock", False),
        ("2 flash=1 clock=6", "Ready, with a 1 s flash and a 6 s clock", True),
        ("3 flash=1 clock=6", "Ready, with a 1 s flash and a 6 s clock", False),
    ],
)
def test_an_answer_names_its_conditions_and_only_table_speed_ends_the_path(code, headline, ends):
    result = Result(NOW, under(code), WINNING, 200)
    assert (words.headline(result), result.ends_the_path(USUAL.viewing)) == (headline, ends)


def test_a_ready_player_is_told_how_often_cards_must_show():
    """He gains 4% on those hands, and loses 2.79% on the rest."""
    said = words.advice(Result(NOW, USUAL, WINNING, 200), None)
    assert "you need this view on 41% of hands" in said


def test_the_doubt_in_a_measured_edge_widens_the_range():
    clean = np.zeros(MOST_HANDS // 4)
    pars = (Par(Worth(0.05, error), Worth(0.05, error)) for error in (0, 0.02))
    sure, unsure = (Evidence(par, 2, clean, clean).edge for par in pars)
    assert unsure.low < 0 < sure.low < sure.high < unsure.high


def test_results_are_kept_and_a_damaged_one_is_left_out(db):
    saved = [Result(NOW, USUAL, x, 217) for x in (Rate(0.01, -0.02, 0.03), WINNING, WINNING)]
    for result in saved:
        save_result(db, None, result)
    stored = milestones_of(db, None, FOUR_CARD.key, READINESS)
    assert [each.details["ready"] for each in stored] == [False, True, True]
    with db.transaction() as connection:
        connection.execute(
            "UPDATE milestones SET detail = replace(detail, '217', '0') WHERE id = 3"
        )
    assert [each[1:] for each in results_of(db, None, FOUR_CARD)] == [x[1:] for x in saved[:2]]


def test_tests_that_release_2_0_counted_together_open_as_one_result(db):
    details = {"bonus": "25-20-2", "standard": "short-card", "edge": WINNING, "pooled": 3}
    details |= {"ready": True, "needed": 0, "evidence": {"hands": 150}}
    save_milestone(db, None, new_milestone(FOUR_CARD.key, READINESS, "2", details))
    assert [each[1:] for each in results_of(db, None, FOUR_CARD)] == [(USUAL, WINNING, 450)]
