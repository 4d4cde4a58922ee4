"""How evidence is put together, and what is concluded from it."""

from itertools import product

import numpy as np
import pytest

from fcpengine.cycle import exact_edge
from fcpengine.games import FOUR_CARD
from fcpengine.steps import finish
from fcpengine.surveillance import Persona, Terms, Verdict, audit, models
from fcpengine.surveillance.informed import informed_plays
from fcpengine.surveillance.models import POSITIONS, SIZES, InformedPlays

FOLD, RAISE_1, RAISE_3 = range(3)
SHARES = 0.5, 0.3, 0.2


def play(hands, dealer="", seed=1, **persona):
    record = Persona(**persona).record(np.random.default_rng(seed), hands)
    return [row._replace(dealer=dealer) for row in record]


def weigh(record, dealt_order=True, **terms):
    return finish(audit(record, Terms(dealt_order, **terms))).findings[0]


def toy_evidence(up_card, hole_cards, plays, dealt_order=True):
    """In a game whose hole cards call for each action in SHARES, whichever of them are seen."""
    informed = InformedPlays(
        np.full(len(plays), up_card),
        np.repeat(np.array(hole_cards)[:, None], len(POSITIONS), axis=1),
        np.tile(SHARES, (len(plays), len(SIZES), 1)),
    )
    factors = models.log_factors(informed, np.array(plays), dealt_order)
    return np.exp(models.running_log_evidence(factors, dealt_order))


@pytest.mark.parametrize("dealt_order", [False, True])
def test_an_honest_players_evidence_averages_one_after_every_hand(dealt_order):
    """The limit on false alarms rests on this. The best model's evidence would average more."""
    plays = RAISE_3, FOLD, RAISE_1, RAISE_3
    mean = sum(
        np.prod(np.take(SHARES, holes)) * toy_evidence(FOLD, holes, plays, dealt_order)
        for holes in product(range(3), repeat=len(plays))
    )
    assert mean == pytest.approx([1] * len(plays))


def test_ignoring_the_hole_cards_may_be_cover_only_if_the_up_card_explains_the_play():
    cover, slip = (toy_evidence(up_card, [FOLD], [RAISE_3])[0] for up_card in (RAISE_3, RAISE_1))
    assert slip < cover < 1


def test_a_model_of_varying_positions_is_the_average_of_the_fixed_ones():
    informed = finish(informed_plays([row.cards for row in play(20)]))
    factors = np.exp(models.log_factors(informed, informed.seeing[:, 0], True))
    for size in (1, 2, 3):
        varying, *fixed = np.flatnonzero([leak.size == size for leak in models.leaks(True)])
        assert factors[:, varying] == pytest.approx(factors[:, fixed].mean(axis=1))


def test_half_of_the_weight_is_shared_among_the_dealers():
    def odds(rows, dealers):
        own = [row._replace(dealer="") for row in rows if row.dealer in dealers]
        return 10 ** weigh(own).log10_evidence if own else 1

    record = [
        row._replace(dealer="ABC"[number % 3])
        for number, row in enumerate(play(20, positions=(0, 1)))
    ]
    expected = [
        odds(rows, "ABC") / 2 + sum(odds(rows, dealer) for dealer in "ABC") / 6
        for rows in (record[:end] for end in range(1, 21))
    ]
    assert 10 ** weigh(record).curve == pytest.approx(expected)


def test_the_explanation_comes_from_the_careless_dealers_hands():
    finding = weigh(play(60, "A", positions=(0, 1, 2)) + play(90, "B", seed=2))
    assert (finding.explanation.leak.positions, finding.explanation.cover) == ((0, 1, 2), 0.01)


@pytest.mark.parametrize("one_in", [100, 100_000])
def test_a_flag_comes_when_the_odds_first_reach_the_chosen_ones(one_in):
    finding = weigh(play(60, positions=(0, 1, 2)), one_in=one_in)
    odds = 10**finding.curve
    assert odds[: finding.flagged_at - 1].max() < one_in <= odds[finding.flagged_at - 1]


def test_odds_of_ten_are_worth_watching():
    record = play(60, positions=(0, 1, 2))
    hands = 1 + np.flatnonzero(10 ** weigh(record).curve >= 10)[0]
    verdicts = [weigh(record[:end]).verdict for end in (hands - 1, hands)]
    assert verdicts == [Verdict.NONE, Verdict.WATCH]


def test_later_play_does_not_lift_a_flag():
    record = play(60, positions=(0, 1, 2))
    flagged_at = weigh(record).flagged_at
    finding = weigh(record[:flagged_at] + play(60, seed=2, mistakes=0.6))
    assert finding.log10_evidence < 1
    assert (finding.verdict, finding.flagged_at) == (Verdict.STRONG, flagged_at)


def test_information_is_worth_only_the_hands_that_use_it_at_the_average_ante():
    record = play(90, seed=2, positions=(0, 1, 2, 3, 4), cover=0.5)
    record = [row._replace(ante=(10, 10, 40)[number % 3]) for number, row in enumerate(record)]
    worth = (exact_edge(FOUR_CARD, 6) - exact_edge(FOUR_CARD, 1)) / 2
    assert weigh(record, hands_per_hour=30).explanation.hourly == pytest.approx(worth * 20 * 30)


def test_a_record_needs_more_hands_if_it_is_not_in_dealt_order():
    assert [weigh(play(60), dealt_order).short for dealt_order in (True, False)] == [False, True]
