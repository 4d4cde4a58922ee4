from datetime import UTC, datetime, timedelta

import numpy as np
import pytest

from fcpengine import Action
from fcpengine.games import FOUR_CARD, GAMES, THREE_CARD
from fcpengine.steps import finish
from fcptrainer.common.terms.viewing import Viewing, worth
from fcptrainer.learn.readiness import words
from fcptrainer.learn.readiness.deals import HANDS, draw_hands
from fcptrainer.learn.readiness.edge import Evidence, Par, Readiness
from fcptrainer.learn.readiness.results import Conditions, result_of, results_of, save_result
from fcptrainer.learn.readiness.trial import prepare_trial
from fcptrainer.practice.analysis import analyse
from fcptrainer.practice.grading import Answer, grade
from fcptrainer.practice.placing import placings
from fcptrainer.storage.milestones import READINESS, milestones_of
from tests.benchmarks.readiness import cases, first_conditions

NOW = datetime(2026, 3, 2, tzinfo=UTC)
USUAL, PAR = first_conditions(FOUR_CARD), Par(0.0416, 0, 0.049)
both_games = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def under(code, game=FOUR_CARD):
    return Conditions.of(Viewing.parse(code, game.key), game.bonus, "optimal")


def sat(conditions, play, timed_out=False, seed=1):
    trial = finish(prepare_trial(conditions, seed))
    while deal := trial.next_deal:
        trial.answers.append(grade(deal, Answer(play(analyse(deal)), 1, NOW, timed_out)))
    return trial, trial.result([], NOW)


def with_blunders(count):
    return Evidence.of([1.6] * count + [0] * (HANDS - count), np.ones(HANDS), 1.6)


def in_turn(*blunders, hours_apart=1):
    results = []
    for number, count in enumerate(blunders):
        at = NOW + timedelta(hours=number * hours_apart)
        results.append(result_of(USUAL, PAR, with_blunders(count), results, at))
    return results


@pytest.mark.parametrize(
    ("game", "edge"),
    [(FOUR_CARD, 0.041616), pytest.param(THREE_CARD, 0.034829, marks=pytest.mark.slow)],
)
def test_whoever_follows_the_card_is_ready_with_the_cards_own_edge(game, edge):
    trial, result = sat(first_conditions(game), lambda found: found.placing.action)
    assert (result.readiness, trial.mistakes) == (Readiness.READY, [])
    assert result.edge.value == pytest.approx(edge, abs=1e-6)


@pytest.mark.slow
def test_a_row_that_is_not_known_is_named_with_what_it_costs():
    def play(found):
        return Action.RAISE_3 if found.placing.row.label == "Pair" else found.placing.action

    trial, result = sat(USUAL, play)
    (costly,) = trial.costly_rows
    assert (costly.title, result.readiness) == ("Row “Pair”", Readiness.NOT_YET)
    assert costly.cost == pytest.approx(100 * (trial.par.edge - result.edge.value), abs=0.5)


@pytest.mark.slow
def test_time_outs_count_in_the_edge_but_against_no_row():
    trial, result = sat(under("1 clock=5", THREE_CARD), lambda _: Action.FOLD, timed_out=True)
    assert result.edge.value == pytest.approx(-1, abs=0.1)
    assert (trial.costly_rows, trial.time_outs.cost) == ([], pytest.approx(103, abs=10))
    assert trial.time_outs.hands == len(trial.mistakes) == len(trial.deals)  # the folds too
    assert "ran out of time" in words.apart_from_rows(trial)


@pytest.mark.slow
@pytest.mark.parametrize("code", ["2 partial=paint share=60", "2 seats=3", "3 share=50", "5"])
def test_always_folding_comes_to_one_ante_lost_under_any_viewing(code):
    edges = [sat(under(code), lambda _: Action.FOLD, seed=seed)[1].edge for seed in range(12)]
    assert np.mean([edge.value for edge in edges]) == pytest.approx(-1, abs=0.08)
    assert sum(edge.low < -1 < edge.high for edge in edges) >= 10


def test_par_is_the_cards_where_cards_have_every_answer():
    assert [(card.known, share) for card, share in under("2 share=25").cards] == [
        (3, 0.25),
        (1, 0.75),
    ]
    assert under("2 seats=1").cards == under("2 partial=rank share=50").cards == []


@both_games
def test_a_hand_beside_a_line_gives_no_hint_of_its_side(game):
    conditions, rng = first_conditions(game), np.random.default_rng(1)
    decks = np.vstack([draw_hands(*conditions, rng).decks for _ in range(4)])
    ((card, _),), size = conditions.cards, game.player_cards
    placed = placings(card, decks[:, :size].tolist(), decks[:, size:].tolist())
    close = [each.play for each in placed if each.near and each.weakest[0] > 0]
    assert len(close) > 0.12 * len(decks)
    assert np.bincount(close).max() < (0.15 + 1 / len(game.actions)) * len(close)


@both_games
def test_the_weights_give_back_a_natural_deal(game):
    """A hand with a bonus comes often, but weighs no more than the rules make it."""
    conditions, rng = first_conditions(game), np.random.default_rng(2)
    draws = [draw_hands(*conditions, rng) for _ in range(6)]
    players = np.vstack([draw.decks[:, : game.player_cards] for draw in draws])
    weights = np.concatenate([draw.weights for draw in draws])
    paid = game.bonuses(game.counter().strengths(players)) > 0
    natural = 61_352 / 2_598_960 if game is FOUR_CARD else 820 / 22_100
    assert paid.mean() > 1.8 * natural
    assert (paid * weights).mean() == pytest.approx(natural, rel=0.2)


def test_every_row_is_met_however_rare():
    decks, card = draw_hands(*USUAL, np.random.default_rng(3)).decks, USUAL.card
    placed = placings(card, decks[:, :5].tolist(), decks[:, 5:].tolist())
    assert {each.row for each in placed} == set(card.rows)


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
    result = result_of(under(code), PAR, with_blunders(0), [], NOW)
    assert (words.headline(result), result.ends_the_path) == (headline, ends)


def test_a_ready_player_is_told_how_often_cards_must_show():
    """He gains 4.16% on those hands, and loses 2.79% on the rest."""
    assert "you need them on 40% to break even" in words.advice(in_turn(0)[0], PAR)


def test_what_is_said_would_settle_it_does():
    first, second = in_turn(1, 0)
    assert (first.readiness, first.needed) == (Readiness.CANNOT_TELL, 1)
    assert "1 more test" in words.advice(first, PAR)
    assert (second.readiness, second.pooled) == (Readiness.READY, 2)


def test_an_edge_too_thin_to_prove_is_warned_of():
    conditions = under("1 partial=pip share=60", THREE_CARD)
    assert "too thin" in words.prospects(conditions, worth(*conditions[:2]))
    assert with_blunders(0).clean_tests_needed(conditions.par(worth(*conditions[:2])), 1) is None
    assert "too thin" not in words.prospects(USUAL, worth(*USUAL[:2]))


def test_which_tests_are_pooled():
    assert in_turn(5, 0)[-1].readiness is Readiness.CANNOT_TELL  # no fishing for a clean sheet
    assert in_turn(5, 0, hours_apart=25)[-1].readiness is Readiness.READY
    assert [each.pooled for each in in_turn(0, 0, 12, 0, 0, 0, 0, 0)] == [1, 2, 1, 1, 2, 3, 4, 4]
    assert result_of(under("3"), PAR, with_blunders(0), in_turn(1), NOW).pooled == 1


def test_the_doubt_in_a_measured_edge_widens_the_interval():
    sure, unsure = (with_blunders(0).edge(Par(0.05, error, 0.05)) for error in (0, 0.02))
    assert unsure.low < 0 < sure.low < sure.high < unsure.high


def test_results_are_kept_and_a_damaged_one_is_left_out(db):
    saved = in_turn(1, 0, 0)
    for result in saved:
        save_result(db, None, result)
    stored = milestones_of(db, None, FOUR_CARD.key, READINESS)
    assert [each.details["ready"] for each in stored] == [False, True, True]
    with db.transaction() as connection:
        connection.execute(
            "UPDATE milestones SET detail = replace(detail, '150', '0') WHERE id = 3"
        )
    assert [each[1:] for each in results_of(db, None, FOUR_CARD)] == [x[1:] for x in saved[:2]]


@pytest.mark.slow
@both_games
def test_the_whole_procedure_by_simulation(game):
    found = {case.player: case for case in cases(game, 300, 400_000)}
    assert found["Best play"].ready == found["The card"].ready == 1
    assert found["Always folds"].not_yet == found["Always stakes the most"].not_yet == 1
    for case in found.values():
        assert min(case.coverage, case.pooled_coverage) >= 0.92, case
        assert case.mean == pytest.approx(case.truth, abs=0.003 + case.width / 20), case
        assert case.truth > 0 or (case.ready <= 0.025 and case.ever_ready <= 0.04), case
