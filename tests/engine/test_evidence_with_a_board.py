"""The order test on the dealer's two cards, which is all the evidence in a game with a board."""

from functools import cache
from itertools import product

import numpy as np
import pytest

from fcpengine.auditing import (
    Conclusion,
    Detail,
    Factor,
    Habit,
    Holding,
    Obstacle,
    Persona,
    Terms,
    as_charted,
    audit,
    exactly,
    honest_players,
    play_table,
    usual_reader,
)
from fcpengine.auditing.trials import Pool
from fcpengine.games import ULTIMATE
from fcpengine.steps import finish
from fcpengine.strategy import strategy_card
from tests.engine import honest_records

READER = usual_reader(ULTIMATE)
MOVES_CARDS = "sorted", "best cards moved up"
# A player's weight is half on all his dealers, a quarter on the first, and the rest on later ones.
WITH_ONE_DEALER = 0.75


@cache
def table(persona, count, detail=Detail.EVERY_CARD):
    played = play_table(ULTIMATE, np.random.default_rng(1), {"A": persona}, count)
    return [as_charted(ULTIMATE, each, detail) for each in played]


def weigh(rounds, dealt_order=True, **terms):
    return finish(audit(rounds, Terms(dealt_order, game=ULTIMATE, **terms)))


def swapped(played):
    return played._replace(holding=Holding(played.holding.reads[::-1]))


def with_seats(played, **changes):
    return played._replace(seats=tuple(seat._replace(**changes) for seat in played.seats))


def names_alone(game, played):
    named = as_charted(game, played, Detail.NAMES)
    return played._replace(seats=named.seats)


def results_alone(game, played):
    seats = (
        seat._replace(holding=Holding.unseen(2), won=not honest_records.lost(game, played, seat))
        for seat in played.seats
    )
    return played._replace(seats=tuple(seats))


def no_suit_for_a_low_card(game, played):
    ranks = as_charted(game, played, Detail.RANKS).holding.reads
    reads = zip(played.holding.reads, ranks, strict=True)
    return played._replace(holding=Holding(tuple(x if r.value > 6 else r for x, r in reads)))


def charts():
    kinds = honest_records.kinds(ULTIMATE).items()
    found = {kind.chart: name for name, kind in kinds if kind.seats > 1 and not kind.picks}
    skipped = (*MOVES_CARDS, Detail.NAMES)
    found = {chart: name for chart, name in found.items() if name not in skipped}
    found |= {each: each.__name__ for each in (names_alone, results_alone, no_suit_for_a_low_card)}
    return [pytest.param(chart, id=name) for chart, name in found.items()]


def order_matters(played):
    """The card tells the first seat to play otherwise against each of the dealer's cards."""
    mine, board = (
        np.array([x] * 2) for x in (played.seats[0].holding.cards, Holding(played.board).cards)
    )
    first, second = strategy_card(ULTIMATE, 1).stakes(
        mine, np.array([played.holding.cards]).T, board
    )
    return first != second


def over_every_order(played, chart):
    """[order, first player or dealer]: the evidence at the end. The play stays as it was."""
    found = []
    for rounds in product(*((each, swapped(each)) for each in played)):
        result = weigh([chart(ULTIMATE, each) for each in rounds])
        found.append([10 ** each[0].log10_evidence for each in (result.players, result.dealers)])
    return np.array(found)


@pytest.mark.parametrize("chart", charts())
@pytest.mark.parametrize(
    "seed", [3, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(4, 12))]
)
def test_the_evidence_averages_one_over_the_orders_whatever_was_done_and_kept(chart, seed):
    """An honest player's actions do not depend on the order, so this is his mean exactly."""
    seats = {"A": READER, "B": Persona(mistakes=0.75)}
    played = play_table(ULTIMATE, np.random.default_rng(seed), seats, 60)
    found = over_every_order([*filter(order_matters, played)][:3], chart)
    assert found.mean(axis=0) == pytest.approx([WITH_ONE_DEALER, 1], abs=1e-9)
    assert np.ptp(found, axis=0).min() > 0.01


def test_a_reader_is_flagged_with_his_dealer_and_the_card_is_named():
    rng, seats = np.random.default_rng(2), {"A": READER, "B": honest_players(ULTIMATE)["novice"]}
    found = weigh(play_table(ULTIMATE, rng, seats, 100))
    (reader, honest), (dealer,) = found.players, found.dealers
    assert (reader.rests_on, dealer.rests_on) == (Factor.ORDER, Factor.ORDER)
    assert honest.verdict is Conclusion.NONE
    assert reader.explanation.positions == dealer.explanation.positions == READER.positions
    assert reader.explanation.gain == pytest.approx(0.1359 + 0.0218, rel=0.1)
    assert len(reader.telling) == 12
    assert {hand.seat.player for hand in dealer.telling} == {"A"}
    assert all(hand.on_seen_cards.stake == hand.seat.stake for hand in reader.telling)


@pytest.mark.parametrize("dealt_order", [False, None])
def test_without_dealt_order_no_one_is_flagged_or_cleared(dealt_order):
    for persona in (READER, Persona()):
        found = weigh(table(persona, 150), dealt_order, complete=True)
        for each in (*found.players, *found.dealers):
            assert (each.obstacle, each.short, each.curve.any()) == (Obstacle.NO_ORDER, True, False)
            is_lead = dealt_order is None and persona is READER
            assert (each.lead and each.lead.factor) == (Factor.ORDER if is_lead else None)


def test_results_never_count_so_one_who_sees_both_cards_is_missed_and_the_finding_knows_it():
    rounds = table(Persona(positions=(0, 1)), 150)
    (stated,), (unstated,) = (weigh(rounds, complete=said).players for said in (True, False))
    assert np.array_equal(stated.curve, unstated.curve)
    assert (stated.flagged_at, stated.lead, stated.by_order_alone) == (None, None, True)


def test_a_bet_of_3_is_weighed_as_one_of_4():
    fours = [each for each in table(READER, 150) if each.seats[0].stake == 4]
    threes = [with_seats(each, stakes=exactly(3)) for each in fours]
    assert weigh(threes).players[0].log10_evidence == weigh(fours).players[0].log10_evidence > 1


@pytest.mark.parametrize("name", MOVES_CARDS)
def test_cards_that_were_moved_are_noticed(name):
    chart = honest_records.kinds(ULTIMATE)[name].chart
    found = weigh([chart(ULTIMATE, each) for each in table(Persona(), 150)])
    assert [fault.habit for fault in found.faults] == [Habit.ARRANGED]
    assert found.players[0].obstacle is Obstacle.SPOILED


@pytest.mark.parametrize("detail", Detail.of(ULTIMATE))
def test_the_outlook_knows_the_kind_of_record(detail):
    (finding,) = weigh(table(Persona(), 20, detail)).players
    assert (finding.short, finding.outlook.detail) == (True, detail)


def test_a_fold_whose_round_shows_no_dealers_cards_does_not_help_to_clear_anyone():
    hidden = [
        with_seats(each, stakes=exactly(0))._replace(holding=Holding.unseen(2))
        for each in table(Persona(), 150)[40:]
    ]
    assert weigh(table(Persona(), 150)[:40] + hidden).players[0].short
    assert not weigh(table(Persona(), 150)).players[0].short


@pytest.mark.slow
def test_a_reader_of_one_card_is_flagged_in_a_median_of_50_rounds_with_folds_mucked():
    pool = Pool(table(READER, 3000, Detail.FOLDS_MUCKED), Terms(True, game=ULTIMATE))
    assert pool.medians(np.random.default_rng(1))[0] <= 50
