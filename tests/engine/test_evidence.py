"""The factors of single hands, against the plain engine, and what a gap does to them."""

from functools import cache
from itertools import combinations

import numpy as np
import pytest

from fcpengine import decide, format_cards, parse_cards
from fcpengine.auditing import (
    Holding,
    Persona,
    Seat,
    Terms,
    audit,
    exactly,
    play_table,
    usual_reader,
)
from fcpengine.auditing.evidence import mixture, order_test, set_test
from fcpengine.auditing.evidence.mixture import ORDER_ALONE, Counted
from fcpengine.auditing.evidence.models import STYLES, models_of
from fcpengine.games import FOUR_CARD, GAMES, THREE_CARD
from fcpengine.reads import parse_reads
from fcpengine.steps import finish
from tests.support import ONE_STREET

MODELS = models_of(FOUR_CARD)
MINE, THEIRS = parse_cards("9c 9d Ah 7s 2c"), parse_cards("Td 3s 4h Th Kc 9s")


def written(text):
    return Holding(tuple(None if word == "??" else parse_reads(word)[0] for word in text.split()))


decided = cache(decide)


def best(game, mine, seen):
    return game.actions.index(decided(mine, seen, game=game).best[0])


def only(action, game=FOUR_CARD):
    return np.arange(len(game.actions)) == action


def set_factors(mine, theirs, action, models=MODELS):
    """Of a hand with every card known."""
    recorded = only(action, models.game)[None]
    found = set_test.of_whole_deals(models, np.array([mine]), np.array([theirs]), recorded)
    return set_test.SetFactors(*(logs[0] for logs in found))


@pytest.mark.parametrize("game", GAMES.values())
@pytest.mark.parametrize(
    "counted",
    [ORDER_ALONE, Counted(True), Counted(False), Counted(True, True, 0), Counted(False, True, 9)],
)
def test_the_weights_add_up_to_one(game, counted):
    prior = mixture.priors(models_of(game), counted)
    assert np.exp(prior.fixed).sum() + np.exp(prior.loose).sum() == pytest.approx(1)
    assert np.exp(prior.forms).sum(axis=0) == pytest.approx(1)


def test_the_three_factors_are_what_the_plain_engine_gives():
    up, holes, (cover, slips, _) = THEIRS[:1], THEIRS[1:], STYLES[1]
    rest = [card for card in range(52) if card not in MINE + up]
    assert FOUR_CARD.settle(MINE, THEIRS, 1).net < 0
    for action, stake in enumerate((0, 1, 3)):

        def chance(seen, action=action):
            informed, blind = (decided(MINE, up + each).best[0] for each in (seen, ()))
            informed, blind = (each is FOUR_CARD.actions[action] for each in (informed, blind))
            return slips / 3 + (1 - slips) * ((1 - cover) * informed + cover * blind)

        seat = Seat(1, "A", Holding.of(MINE), exactly(stake))
        likelihood = order_test.likelihood(MODELS, Holding.of(THEIRS), seat, False)[:, 1]
        same_result, results = map(np.exp, set_factors(MINE, THEIRS, action))
        for size, views in enumerate(MODELS.views_by_size[:2]):
            sights = list(combinations(rest, size + 1))
            losses = [1 - decided(MINE, up + seen).win_probability for seen in sights]
            chances = [*map(chance, sights)]
            if_lost = np.average(chances, weights=losses)
            real = [chance(tuple(holes[place] for place in view)) for view in MODELS.views[views]]
            assert likelihood[views] == pytest.approx(real)
            assert same_result[size, 1] == pytest.approx(np.mean(real) / if_lost)
            assert results[action, size, 1] == pytest.approx(if_lost / np.mean(chances))


def test_a_tie_that_is_paid_ends_the_hand_as_a_win_does():
    tie, win = (parse_cards(f"Td {holes} 3s 4h") for holes in ("9h 9s Ac", "8h 8s Ac"))
    mine = parse_cards("9c 9d Ah Ts 2c")
    assert FOUR_CARD.settle(mine, tie, 1).outcome.name == "TIE"
    assert set_factors(mine, tie, 1).results == pytest.approx(set_factors(mine, win, 1).results)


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


@pytest.mark.parametrize("theirs", ["Td 3s 4h T? Kc 9s", "Td 3s 4h ?? Kc 9s"])
@pytest.mark.parametrize("action", range(3))
def test_a_small_gap_in_the_dealers_cards_gets_the_least_of_its_completions(theirs, action):
    known = MINE + parse_cards([word for word in theirs.split() if "?" not in word])
    (gap,) = (word for word in theirs.split() if "?" in word)
    cards = range(52) if gap == "??" else parse_reads(gap)[0].cards
    each = [
        set_factors(MINE, parse_cards(theirs.replace(gap, format_cards([card]))), action)
        for card in cards
        if card not in known
    ]
    found = set_test.with_a_gap(MODELS, Holding.of(MINE), written(theirs), only(action))
    for logs, completions in zip(found, zip(*each, strict=True), strict=True):
        assert logs == pytest.approx(np.min(completions, axis=0))


@pytest.mark.parametrize("game", ONE_STREET)
@pytest.mark.parametrize("unseen", [2, 3, 6])
def test_a_larger_gap_never_scores_above_the_whole_hand(game, unseen):
    models = models_of(game)
    for played in play_table(game, np.random.default_rng(1), {"A": usual_reader(game)}, 8):
        mine, theirs = played.seats[0].holding, played.holding
        gappy = Holding(theirs.reads[:-unseen] + (None,) * min(unseen, game.dealer_cards))
        (action,) = models.actions_for(played.seats[0].stakes)
        whole = set_factors(mine.cards, theirs.cards, action, models)
        found = set_test.with_a_gap(models, mine, gappy, only(action, game))
        assert all((less <= more + 1e-12).all() for less, more in zip(found, whole, strict=True))


@pytest.mark.parametrize("mine", ["9c 9d A? 7s 2c", "?? ?? ?? ?? ??"])
def test_a_hand_that_was_not_shown_says_nothing_either_way(mine):
    found = set_test.with_a_gap(MODELS, written(mine), Holding.of(THEIRS), only(2))
    assert not found.same_result.any()


@pytest.mark.parametrize(("dealt_order", "complete"), [(False, True), (True, False)])
def test_skipping_a_row_raises_no_ones_evidence_and_costs_no_other_player(dealt_order, complete):
    seats = {"A": usual_reader(THREE_CARD), "B": Persona(mistakes=0.3)}
    played = play_table(THREE_CARD, np.random.default_rng(2), seats, 15)

    def weighed(skipped):
        rounds = [
            each._replace(seats=tuple(s._replace(doubted=s.row == skipped) for s in each.seats))
            for each in played
        ]
        found = finish(audit(rounds, Terms(dealt_order, complete, game=THREE_CARD)))
        return np.array([each.log10_evidence for each in found.players + found.dealers])

    changes = np.array([weighed(row) - weighed(None) for row in range(1, 31)])
    weighed_people = 3 if dealt_order else 2
    assert changes.max() < 1e-12 < -changes.min(axis=0)[:weighed_people].max()
    assert not changes[0::2, 1].any()
    assert not changes[1::2, 0].any()
