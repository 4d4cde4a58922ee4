"""Three Card Poker's cycles and simulator. No edge for two or three known cards is published, so
those rest on the plain enumerator, which deals out every round."""

import numpy as np
import pytest

import fcpresources
from fcpengine import decide_many, derive
from fcpengine.cycle import exact_edge, exact_tally, fixed_tally, read_tally, run_cycle, solved_edge
from fcpengine.games import THREE_CARD
from fcpengine.reads import ReadKind
from fcpengine.shipped import CYCLES, table_file
from fcpengine.simulation import deal_rounds
from fcpengine.simulation.rounds import simulate
from fcpengine.steps import finish
from fcpengine.strategy import strategy_card
from tests.engine import plain_three_card as plain
from tests.engine.players import misread_limit, player_of, plays_on

# Net antes and rounds. The first two are the reference figures.
CYCLE = [
    (-13_733_780, 407_170_400),
    (42_543_552, 1_221_511_200),
    (210_138_516, 1_221_511_200),
    (154_224_996, 407_170_400),
]


def totals(tally):
    return tally.net_antes, tally.rounds


def run(known, rounds=100_000, game=THREE_CARD, **player):
    return finish(simulate(player_of(game, known, **player), rounds, seed=1)).tally


def near(tally, edge):
    return abs(tally.edge - edge) < 3 * tally.standard_error


def test_the_shipped_totals_give_the_reference_figures():
    assert [totals(exact_tally(THREE_CARD, known)) for known in range(4)] == CYCLE
    edges = exact_edge(THREE_CARD, 0), exact_edge(THREE_CARD, 1)
    assert [round(100 * edge, 6) for edge in edges] == [-3.372981, 3.482862]
    assert round(exact_tally(THREE_CARD, 1).standard_deviation, 4) == 1.7417
    assert round(100 * solved_edge(THREE_CARD, 1, partial=(ReadKind.PIP,)), 6) == 2.407443


def test_q_6_4_is_best_play_with_no_card_known():
    assert totals(fixed_tally(THREE_CARD, "basic")) == CYCLE[0]
    played = sum(plain.value(hand) >= (0, 12, 6, 4) for hand in plain.HANDS)
    for known in (0, 2):
        tally = finish(run_cycle(THREE_CARD, known, "basic"))
        assert tally.edge == exact_edge(THREE_CARD, 0)
        assert tally.average_wager == pytest.approx(1 + played / 22_100)


@pytest.mark.parametrize("known", [0, 1, pytest.param(2, marks=pytest.mark.slow), 3])
def test_the_cycles_compute_the_shipped_totals(known):
    tally = finish(run_cycle(THREE_CARD, known))
    assert tally.as_json() == exact_tally(THREE_CARD, known).as_json()


@pytest.mark.slow
def test_the_shipped_file_is_what_the_code_computes():
    assert derive.cycles_text(THREE_CARD) == fcpresources.text(table_file(THREE_CARD.key, CYCLES))


@pytest.mark.slow
@pytest.mark.parametrize("known", THREE_CARD.exposures)
@pytest.mark.parametrize("table", [(5, 4, 1), (5, 3, 1), (4, 3, 1), (50, 9, 3)])
def test_each_cycle_agrees_with_dealing_out_every_round(known, table):
    game = THREE_CARD.with_bonus("-".join(map(str, table)))
    assert totals(exact_tally(game, known)) == plain.cycle(known, table=table)


@pytest.mark.slow
@pytest.mark.parametrize("kind", THREE_CARD.solved_reads)
def test_each_coarse_read_agrees_with_dealing_out_every_round(kind):
    assert totals(read_tally(THREE_CARD, kind)) == plain.cycle(1, kind)


def test_a_leaner_bonus_costs_what_the_hands_are_no_longer_paid():
    for table, lost in (("5-3-1", 52), ("4-3-1", 52 + 48)):
        change = exact_edge(THREE_CARD.with_bonus(table), 1) - exact_edge(THREE_CARD, 1)
        assert change == pytest.approx(-lost / 22_100)


@pytest.mark.parametrize("rounds", [100_000, pytest.param(5_000_000, marks=pytest.mark.slow)])
@pytest.mark.parametrize("known", THREE_CARD.exposures)
def test_best_play_comes_within_its_error_of_the_exact_figures(known, rounds):
    tally, exact = run(known, rounds), exact_tally(THREE_CARD, known)
    assert near(tally, exact.edge)
    assert tally.standard_deviation == pytest.approx(exact.standard_deviation, rel=0.01)
    assert tally.average_wager == pytest.approx(exact.average_wager, abs=1.5 / rounds**0.5)


@pytest.mark.slow
def test_each_setting_moves_the_edge_as_it_should():
    def edge(known, **player):
        return run(known, 2_000_000, **player)

    blind, best = exact_edge(THREE_CARD, 0), exact_edge(THREE_CARD, 2)
    assert near(edge(2, exposed=0.25), 0.25 * best + 0.75 * blind)
    assert near(edge(2, strategy="basic"), blind)
    assert near(edge(2, strategy="card"), strategy_card(THREE_CARD, 2).edge)
    game = THREE_CARD.with_bonus("50-9-3")
    assert near(edge(2, game=game), exact_edge(game, 2))
    assert edge(2, mistakes=0.5).average_wager == pytest.approx(1.5, abs=0.002)
    for setting in ("misread", "mistakes"):
        some, more = (edge(2, **{setting: rate}) for rate in (0.1, 0.3))
        assert more.edge + 6 * more.standard_error < some.edge < best - 6 * some.standard_error


@pytest.mark.slow
def test_shared_cards_add_to_the_edge():
    rounds = deal_rounds(THREE_CARD, np.random.default_rng(1), 20_000, seats=6)
    seen = rounds.dealers[:, :1]
    ev = decide_many(rounds.players, seen, rounds.dead, game=THREE_CARD).ev
    alone, shared = (
        plays_on(player_of(THREE_CARD, 1, seats=n), dealt, 1)
        for n, dealt in ((0, rounds._replace(dead=seen[:, :0])), (6, rounds))
    )
    gains = ev[range(20_000), shared] - ev[range(20_000), alone]
    assert gains.min() == 0 < gains.mean()
    assert near(run(1, 500_000, seats=6), exact_edge(THREE_CARD, 1) + gains.mean())


@pytest.mark.slow
@pytest.mark.parametrize("known", [1, 3])
def test_the_edge_is_gone_at_the_break_even_misread_rate(known):
    player = {"exposed": 0.9, "mistakes": 0.005}
    limit = misread_limit(player_of(THREE_CARD, known, **player))
    assert near(run(known, 3_000_000, **player), limit.clean_edge)
    assert near(run(known, 3_000_000, misread=limit.rate, **player), 0)
