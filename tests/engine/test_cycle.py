from dataclasses import replace
from math import comb

import numpy as np
import pytest

from fcpengine import AnteBonus, decide_many, derive
from fcpengine.counting.card_sets import all_sets
from fcpengine.cycle import Tally, exact_edge, exact_tally, run_cycle
from fcpengine.cycle.exact import ev_deviation, published_error
from fcpengine.games import FOUR_CARD
from fcpengine.games.four_card import bulk, queries, sweep
from fcpengine.games.four_card.published import PUBLISHED
from fcpengine.games.four_card.side_bets import ACES_UP, BAD_BEAT
from fcpengine.rules import Counts
from fcpengine.shipped import CYCLES, shipped
from fcpengine.steps import finish


def same(one, other):
    return (one.counts == other.counts).all() and one.completions == other.completions


def won(tally):
    return Counts(*tally.counts).wins


@pytest.mark.parametrize(
    ("known", "edge", "deviation"),
    [
        (0, -3.355, 2.698),
        (1, -2.788, 2.710),
        (2, -0.536, 2.708),
        (3, 4.903, 2.733),
        (4, 15.787, 2.819),
        (5, 38.322, 2.870),
        (6, 80.296, 2.578),
    ],
)
def test_the_shipped_totals_give_the_reference_edges(known, edge, deviation):
    tally = exact_tally(FOUR_CARD, known)
    assert (round(100 * tally.edge, 3), round(tally.standard_deviation, 3)) == (edge, deviation)
    assert tally.situations == comb(52, 5) * comb(47, known)
    # However much is known, the same hands win.
    assert (won(tally).sum(1) == won(exact_tally(FOUR_CARD, 0)).sum(1) * comb(6, known)).all()


@pytest.mark.parametrize(
    ("known", "counts", "shares"),
    [
        (1, (-4_667_956_789_584, 122_151_120, 1_370_754), [47.19, 22.09, 30.71]),
        (3, (27_363_865_673_424, 42_142_136_400, 13_244), [44.30, 24.67, 31.02]),
    ],
)
def test_reference_integers_and_shares(known, counts, shares):
    tally = exact_tally(FOUR_CARD, known)
    assert (tally.net_antes, tally.situations, tally.completions) == counts
    assert [round(100 * n / tally.situations, 2) for n in tally.actions.values()] == shares


def test_other_reference_figures():
    tally = exact_tally(FOUR_CARD, 1)
    assert (round(tally.average_wager, 6), round(100 * tally.element_of_risk, 3)) == (
        2.142342,
        -1.301,
    )
    assert round(100 * exact_edge(FOUR_CARD.with_bonus(AnteBonus(30, 15, 2)), 1), 6) == -3.066426
    deviations = [
        ev_deviation(FOUR_CARD, known) for known in (1, 2, 3, 4)
    ]  # sampled, on both sides
    assert deviations == pytest.approx([1.68, 1.70, 1.74, 1.81], abs=0.011)
    sampled = [each for each in PUBLISHED if each.hands]
    errors = [
        (each.edge - exact_edge(FOUR_CARD, each.known)) / published_error(FOUR_CARD, each)
        for each in sampled
    ]
    assert round(errors.pop(2), 1) in (-2.4, -2.5)
    assert max(map(abs, errors)) < 1.5


def test_a_huge_bonus_does_not_overflow():
    huge, usual = (
        exact_tally(FOUR_CARD.with_bonus(AnteBonus(10**9, 20, 2)), 5),
        exact_tally(FOUR_CARD, 5),
    )
    assert (huge.net_antes - usual.net_antes) * 2_598_960 == (10**9 - 25) * 624 * usual.rounds


@pytest.mark.parametrize("known", [0, 1, 6])
@pytest.mark.slow
def test_the_quick_cycles_compute_the_shipped_totals(known):
    assert same(finish(run_cycle(FOUR_CARD, known)), exact_tally(FOUR_CARD, known))


@pytest.mark.parametrize("known", [1, 4])
def test_fixed_strategies(known):
    ko, basic = (finish(run_cycle(FOUR_CARD, known, strategy=name)) for name in ("ko", "basic"))
    assert (round(100 * ko.edge, 6), round(100 * basic.edge, 6)) == (-3.543304, -3.397114)
    assert round(100 * basic.element_of_risk, 3) == -1.583
    assert ko.rounds == exact_tally(FOUR_CARD, known).rounds


@pytest.mark.parametrize(
    "dealer", [pytest.param([0, 17, 34], marks=pytest.mark.slow), [4, 8, 12, 29, 50]]
)
def test_a_lane_of_the_sweep_agrees_with_deciding_each_hand(dealer):
    mask = sum(1 << card for card in dealer)
    players = all_sets(5)[all_sets(5) & mask == 0]
    strengths = queries.strengths_of_masks(players)
    wins = queries.count_masks(np.full_like(players, mask), players, strengths)
    one = decide_many([[1, 2, 3, 5, 6]], [dealer])
    plays = replace(one, wins=wins, bonus=0 * wins).play
    expected = Tally.count(FOUR_CARD, strengths, plays, Counts(one.total, wins))
    swept = finish(sweep.sweep(FOUR_CARD, sweep.Block(np.array([mask]), 1)))
    assert (won(swept) == won(expected)).all()
    assert (swept.played[:, 1:] == expected.played[:, 1:]).all()


@pytest.mark.slow
@pytest.mark.parametrize("known", FOUR_CARD.exposures)
def test_the_shipped_totals_are_what_the_code_computes(known):
    assert derive.best_entry(FOUR_CARD, known) == shipped(FOUR_CARD.key, CYCLES)["best"][known]


@pytest.mark.slow
def test_the_sweep_agrees_with_deciding_every_situation():
    assert same(finish(bulk.one_by_one(FOUR_CARD, 2)), exact_tally(FOUR_CARD, 2))


def test_side_bets():
    edges = [100 * ACES_UP.returns(ACES_UP.parse(pays)).edge for pays in ACES_UP.presets]
    assert [round(edge, 4) for edge in edges] == [-1.9786, -3.3724, -3.8917, -4.2355]
    bad_beat = BAD_BEAT.returns(BAD_BEAT.parse("25,000-10,000-100-25-15-4"))
    assert round(100 * bad_beat.edge, 6) == -19.472194
    assert bad_beat.total == comb(52, 5) * comb(47, 6)
