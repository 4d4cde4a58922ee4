"""The factors of single hands, against the plain engine, and what a gap does to them."""

from functools import cache
from itertools import combinations

import numpy as np
import pytest

from fcpengine import decide, format_cards, parse_cards
from fcpengine.games import FOUR_CARD, GAMES, THREE_CARD
from fcpengine.reads import parse_reads
from fcpengine.steps import finish
from fcpengine.surveillance import (
    Detail,
    Holding,
    Persona,
    Seat,
    Terms,
    as_charted,
    audit,
    exactly,
    play_table,
    usual_reader,
)
from fcpengine.surveillance.evidence import mixture, order_test, set_test
from fcpengine.surveillance.evidence.models import STYLES, models_of

MODELS = models_of(FOUR_CARD)
MINE, THEIRS = parse_cards("9c 9d Ah 7s 2c"), parse_cards("Td 3s 4h Th Kc 9s")


def written(text):
    return Holding(tuple(None if word == "??" else parse_reads(word)[0] for word in text.split()))


@cache
def best(game, mine, seen):
    return game.actions.index(decide(mine, seen, game=game).best[0])


@pytest.mark.parametrize("game", GAMES.values())
@pytest.mark.parametrize("dealt_order", [False, True])
def test_the_weights_add_up_to_one(game, dealt_order):
    prior = mixture.priors(models_of(game), dealt_order)
    assert np.exp(prior.fixed).sum() + np.exp(prior.loose).sum() == pytest.approx(1)
    assert np.exp(prior.sets).sum(axis=(0, 1)) == pytest.approx(1)


def test_order_times_set_is_the_chance_of_the_play_over_its_mean_for_any_hole_cards():
    up, holes, (cover, slips, _) = THEIRS[:1], THEIRS[1:], STYLES[1]
    rest = [card for card in range(52) if card not in MINE + up]
    for action, stake in enumerate((0, 1, 3)):

        def chance(seen, action=action):
            informed, blind = (best(FOUR_CARD, MINE, up + each) == action for each in (seen, ()))
            return slips / 3 + (1 - slips) * ((1 - cover) * informed + cover * blind)

        seat = Seat(1, "A", Holding.of(MINE), exactly(stake))
        likelihood = order_test.likelihood(MODELS, Holding.of(THEIRS), seat, False)[:, 1]
        sets = np.exp(set_test.score(MODELS, seat.holding, Holding.of(THEIRS)).logs)
        for size, views in enumerate(MODELS.views_by_size[:2]):
            mean = np.mean([chance(seen) for seen in combinations(rest, size + 1)])
            real = [chance(tuple(holes[place] for place in view)) for view in MODELS.views[views]]
            order = likelihood[views] / likelihood[views].mean()
            assert order * sets[set_test.CARDS, action, size, 1] == pytest.approx(real / mean)


def test_a_mucked_fold_is_scored_by_how_often_a_hand_folds():
    dealer = parse_cards("Ks 4h Qd")
    hands = list(combinations([card for card in range(52) if card not in dealer], 3))[::29]
    folds = [np.mean([best(THREE_CARD, hand, (card,)) == 0 for hand in hands]) for card in dealer]
    seat = Seat(1, "A", Holding.unseen(3), exactly(0))
    found = order_test.likelihood(models_of(THREE_CARD), Holding.of(dealer), seat, False)
    assert found[:3, 0] == pytest.approx(folds, abs=0.06)


def test_an_unseen_raise_is_taken_for_a_loser_once_winners_have_been_shown():
    seat = Seat(1, "A", Holding.unseen(5), exactly(3))
    unsaid, presumed, lost, won = (
        order_test.likelihood(MODELS, Holding.of(THEIRS), seat._replace(won=won), shown)[:, 0]
        for won, shown in ((None, False), (None, True), (False, False), (True, True))
    )
    assert lost.mean() < presumed.mean() < unsaid.mean() < won.mean()


@pytest.mark.parametrize(
    ("mine", "theirs"),
    [
        ("9c 9d A? 7s 2c", "Td 3s 4h Th Kc 9s"),
        ("9c 9d Ah 7s 2c", "Td 3s 4h T? Kc 9s"),
        ("9c 9d Ah 7s 2c", "Td 3s 4h ?? Kc 9s"),
    ],
)
def test_a_small_gap_gets_exactly_the_least_of_its_completions(mine, theirs):
    known = parse_cards([word for word in f"{mine} {theirs}".split() if "?" not in word])
    (gap,) = (word for word in f"{mine} {theirs}".split() if "?" in word)
    cards = range(52) if gap == "??" else parse_reads(gap)[0].cards
    each = [
        set_test.score(MODELS, written(mine.replace(gap, name)), written(theirs.replace(gap, name)))
        for name in (format_cards([card]) for card in cards if card not in known)
    ]
    least = np.min([scored.logs for scored in each], axis=0)
    found = set_test.score(MODELS, written(mine), written(theirs)).logs
    assert found[set_test.CARDS] == pytest.approx(least[set_test.CARDS])
    assert (found <= least + 1e-12).all()


@pytest.mark.parametrize("game", GAMES.values())
def test_a_poorer_record_of_a_hand_never_scores_higher_in_the_set_test(game):
    models = models_of(game)
    for played in play_table(game, np.random.default_rng(1), {"A": usual_reader(game)}, 12):
        whole = set_test.score(models, played.seats[0].holding, played.holding).logs
        for detail in Detail:
            poorer = as_charted(game, played, detail)
            assert (
                set_test.score(models, poorer.seats[0].holding, poorer.holding).logs
                <= whole + 1e-12
            ).all()


@pytest.mark.parametrize(("dealt_order", "gaps_unrelated"), [(False, True), (True, False)])
def test_skipping_a_row_raises_no_ones_evidence_and_costs_no_other_player(
    dealt_order, gaps_unrelated
):
    seats = {"A": usual_reader(THREE_CARD), "B": Persona(mistakes=0.3)}
    played = play_table(THREE_CARD, np.random.default_rng(2), seats, 15)

    def weighed(skipped):
        rounds = [
            each._replace(seats=tuple(s._replace(doubted=s.row == skipped) for s in each.seats))
            for each in played
        ]
        found = finish(audit(rounds, Terms(dealt_order, gaps_unrelated, game=THREE_CARD)))
        return np.array([each.log10_evidence for each in found.players + found.dealers])

    changes = np.array([weighed(row) - weighed(None) for row in range(1, 31)])
    assert changes.max() < 1e-12 < -changes.min(axis=0).max()
    assert not changes[0::2, 1].any()
    assert not changes[1::2, 0].any()
