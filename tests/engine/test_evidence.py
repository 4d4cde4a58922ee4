import math
from itertools import combinations, permutations, product

import numpy as np
import pytest

from fcpengine import decide, parse_cards
from fcpengine.cycle import exact_edge, exact_tally
from fcpengine.games import FOUR_CARD
from fcpengine.steps import finish
from fcpengine.surveillance import (
    HONEST,
    LeftOut,
    Persona,
    Terms,
    Verdict,
    audit,
    models,
    weigh_result,
)
from fcpengine.surveillance.informed import informed_plays
from fcpengine.surveillance.luck import chance_of_at_least
from fcpengine.surveillance.models import POSITIONS, SIZES, InformedPlays


def play(persona, hands, seed=1, name="P"):
    return persona.record(np.random.default_rng(seed), hands, name)


def weigh(record, **terms):
    return finish(audit(record, Terms(**terms))).findings[0]


@pytest.mark.parametrize(
    ("player", "up_card"), [("9c 9d Ah 7s 2c", "Td"), ("5c 5d 5h Ks 2c", "Kh")]
)
def test_each_factor_averages_exactly_one_over_the_possible_hole_cards(player, up_card):
    """A model's factor is linear in whether each of its views calls for the action, so it is
    enough to go through every set of cards that one view could hold."""
    mine, up = parse_cards(player), parse_cards(up_card)
    rest = [card for card in range(52) if card not in mine + up]
    real = finish(informed_plays([(mine, up + tuple(rest[:5]))]))
    for size in SIZES:
        if size < 5:
            best = [decide(mine, up + seen).best[0] for seen in combinations(rest, size)]
            weights = np.bincount(
                [FOUR_CARD.actions.index(action) for action in best], minlength=3
            ) / len(best)
        else:  # told: a sure winner raises 3; a sure loser folds, unless he has a bonus
            blind = decide(mine, up)
            weights = np.bincount(
                [2, int(blind.bonus > 0)], [blind.win_probability, 1 - blind.win_probability], 3
            )
        seeing = np.repeat(np.arange(3)[:, None], len(POSITIONS), axis=1)
        each = InformedPlays(real.up_card.repeat(3), seeing, real.shares.repeat(3, axis=0))
        for order, action in product((True, False), range(3)):
            own = [leak.size == size for leak in models.leaks(order)]
            factors = np.exp(models.log_factors(each, np.full(3, action), order))[:, own]
            assert np.tensordot(weights, factors, 1) == pytest.approx(1, abs=1e-12)


def test_each_view_is_the_engines_best_play_and_the_priors_add_up():
    for row in play(Persona(), 12):
        mine, dealer = row.cards
        (seeing,) = finish(informed_plays([row.cards])).seeing
        for view, positions in zip(seeing, POSITIONS, strict=True):
            assert (
                FOUR_CARD.actions[view]
                in decide(mine, [dealer[0], *(dealer[1 + p] for p in positions)]).best
            )
    assert [np.exp(models.log_prior(order)).sum() for order in (True, False)] == pytest.approx(
        [1, 1]
    )


@pytest.mark.parametrize("positions", [(2,), (0, 4), (1, 2, 3), (0, 1, 2, 3, 4)])
def test_an_informed_player_is_flagged_and_explained(positions):
    record = [row._replace(ante=20) for row in play(Persona(positions=positions), 150)]
    finding = weigh(record, dealt_order=True)
    fit = finding.explanation
    assert (finding.verdict, fit.leak.size) == (Verdict.STRONG, len(positions))
    assert fit.leak.is_told or fit.leak.positions == positions
    assert (
        finding.curve[finding.flagged_at - 1] >= 3 > finding.curve[: finding.flagged_at - 1].max()
    )
    assert fit.hourly == pytest.approx(
        (exact_edge(FOUR_CARD, 1 + len(positions)) - exact_edge(FOUR_CARD, 1)) * 800, rel=0.02
    )
    for hand in fit.telling:
        assert (hand.informed.stake, hand.factor >= 2) == (hand.played.stake, True)


@pytest.mark.parametrize("name", HONEST)
def test_honest_players_are_not_flagged(name):
    assert weigh(play(HONEST[name], 120), dealt_order=True).verdict is Verdict.NONE


def test_a_record_without_the_losers_flags_no_one_unless_confirmed():
    def lost(row):
        return FOUR_CARD.hands.best(row.cards[0]).value < FOUR_CARD.hands.best(row.cards[1]).value

    record = [
        LeftOut(row.player, row.stake > 0) if lost(row) else row
        for row in play(HONEST["gambler"], 400)
    ]
    assert weigh(record, gaps_unrelated=True).flagged_at is not None  # the trap is real
    assert (weigh(record).flagged_at, weigh(record).verdict) == (None, Verdict.WATCH)


def test_unseen_folds_are_harmless():
    record = [
        row if row.stake else LeftOut(row.player, raised=False)
        for row in play(Persona(positions=(0, 1)), 200)
    ]
    finding = weigh(record, dealt_order=True)
    assert record[finding.flagged_at - 1].stake
    assert len(finding.numbers) < finding.rows == 200


def test_hole_cards_as_the_dealer_arranged_them_change_nothing():
    record = play(HONEST["expert"], 120)
    for order in [*list(permutations(range(5)))[::60], None]:

        def arranged(row, order=order):
            mine, (up, *holes) = row.cards
            holes = [holes[place] for place in order] if order else sorted(holes, reverse=True)
            return row._replace(cards=(mine, (up, *holes)))

        moved = list(map(arranged, record))
        assert weigh(moved).curve == pytest.approx(weigh(record).curve)
    assert weigh(moved, dealt_order=True).curve != pytest.approx(
        weigh(record, dealt_order=True).curve
    )


def test_one_careless_dealer_among_several_is_found():
    shifts = [
        play(Persona(positions=(0, 1) if name == "B" else ()), 80, seed)
        for seed, name in enumerate("ABC")
    ]
    record = [
        row._replace(dealer=name)
        for name, shift in zip("ABC", shifts, strict=True)
        for row in shift
    ]
    finding = weigh(record, dealt_order=True)
    assert [dealer.dealer for dealer in finding.dealers if dealer.log10_evidence > 3] == ["B"]
    assert finding.log10_evidence == pytest.approx(
        finding.dealers[1].log10_evidence - math.log10(6), abs=0.3
    )


def test_a_raise_of_two_is_scored_as_three_and_a_short_record_is_called_short():
    record = play(Persona(), 20)
    twos = [row._replace(stake=min(row.stake, 2)) for row in record]
    assert (weigh(twos).log10_evidence, weigh(twos).short) == (weigh(record).log10_evidence, True)
    assert weigh([LeftOut("Ann", raised=True)]).log10_evidence == 0


@pytest.mark.parametrize("hands", [1, 3, 60])
def test_luck_agrees_with_plain_convolution(hands):
    pays, chances = exact_tally(FOUR_CARD, 1).distribution()
    one = total = np.bincount(pays - pays[0], chances)
    for _ in range(hands - 1):
        total = np.convolve(total, one)
    for target in (
        np.linspace(hands * pays[0] - 1, min(hands * pays[-1] + 1, 500), 25).astype(int).tolist()
    ):
        expected = total[max(target - hands * pays[0], 0) :].sum()
        assert chance_of_at_least(target, hands, pays, chances) == pytest.approx(
            expected, rel=1e-6, abs=0
        )


def test_theoretical_win_is_on_the_ante():
    luck = weigh_result(FOUR_CARD, 1_000_000, 10, 0, "basic")
    assert luck.expected == pytest.approx(-339_711.4, abs=0.1)
    assert (luck.high - luck.low) / 2 == pytest.approx(1.96 * 2.7 * 10_000, rel=0.03)
