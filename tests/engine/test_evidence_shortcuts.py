"""The audit's quick ways agree with its plain ones."""

import weakref
from itertools import combinations

import numpy as np
import pytest

from fcpengine import parse_cards
from fcpengine.games import FOUR_CARD, GAMES, THREE_CARD
from fcpengine.steps import finish
from fcpengine.surveillance import Persona, Terms, any_raise, audit, play_table, usual_reader
from fcpengine.surveillance.evidence import (
    calls,
    mixture,
    order_test,
    scores,
    set_test,
    subsets,
    whole_hands,
)
from fcpengine.surveillance.evidence.models import models_of

HANDS = [  # the player's, and the up-card
    "9c 9d Ah 7s 2c Td",
    "2c 4d 6h 8s Tc 3c",
    "Ac Ad Kh Ks 2c Kd",
    "5c 6d 7h 8s 8c As",
    "2h 5h 9h Jh Jc 3h",
    "4c 4d 4h 9s Kc 4s",
]


@pytest.mark.parametrize("at_random", [0, pytest.param(500, marks=pytest.mark.slow)])
def test_bounds_give_the_play_that_counting_would_for_every_set_of_hole_cards(at_random):
    models, rng = models_of(FOUR_CARD), np.random.default_rng(1)
    starts = np.array(
        [*map(parse_cards, HANDS), *(rng.permutation(52)[:6] for _ in range(at_random))]
    )
    tables = calls.for_any_holes(models, tuple(map(tuple, starts.tolist()))).tables
    for size, table in zip(models.sizes[:-1], tables, strict=True):
        for start, plays in zip(starts, table, strict=True):
            holes = np.array([*combinations(np.setdiff1d(range(52), start).tolist(), size)])
            players, ups = np.hsplit(np.tile(start, (len(holes), 1)), [5])
            strengths = FOUR_CARD.counter().strengths(players)
            counted = models.plays(players, strengths, np.hstack([ups, holes]))
            assert (plays[subsets.of_cards(size).number_of(holes)] == counted).all()


@pytest.mark.parametrize("game", GAMES.values())
def test_whole_hands_score_together_as_they_do_one_by_one(game):
    models = models_of(game)
    played = play_table(game, np.random.default_rng(1), {"A": Persona(mistakes=0.5)}, 20)
    deals = [whole_hands.deal_of(each.seats[0].holding, each.holding) for each in played]
    for each, whole in zip(played, whole_hands.count(models, deals), strict=True):
        (seat,) = each.seats
        alone = set_test.score(models, seat.holding, each.holding)
        assert whole.scored.logs == pytest.approx(alone.logs, abs=1e-12)
        assert whole.scored[1:] == alone[1:]
        for said in (seat, seat._replace(stakes=any_raise(game), won=True)):
            plain = order_test.likelihood(models, each.holding, said, True)
            assert order_test.whole_likelihood(models, whole, said) == pytest.approx(plain)


def test_one_more_round_is_all_that_is_scored_and_gives_what_a_fresh_audit_would(monkeypatch):
    seats = {"A": usual_reader(THREE_CARD), "B": Persona()}
    played = play_table(THREE_CARD, np.random.default_rng(1), seats, 30)
    scored, of_seats = [], scores.of_seats

    def curves(rounds):
        found = finish(audit(rounds, Terms(dealt_order=True, game=THREE_CARD)))
        return [each.curve.tolist() for each in found.players + found.dealers]

    monkeypatch.setattr(scores._Table, "latest", None)
    fresh = curves(played)
    monkeypatch.setattr(scores._Table, "latest", None)
    curves(played[:-1])
    monkeypatch.setattr(
        scores, "of_seats", lambda *asked: scored.extend(asked[1]) or of_seats(*asked)
    )
    assert curves(played) == fresh
    assert [each.dealer for each in scored] == [played[-1].holding] * len(seats)


def test_a_weighing_that_was_given_up_is_carried_on_and_then_given_back(monkeypatch):
    terms, scored, of_seats = Terms(game=THREE_CARD), [], scores.of_seats
    played = play_table(THREE_CARD, np.random.default_rng(2), {"A": Persona()}, 100)
    fresh = finish(audit(played, terms)).players[0].curve.tolist()
    rows = weakref.ref(scores._Table.latest.rows)
    finish(audit(played[:1], terms))
    assert rows() is None

    monkeypatch.setattr(scores, "in_parallel", map)
    monkeypatch.setattr(mixture, "_HANDS_AT_ONCE", 7)
    monkeypatch.setattr(
        scores, "of_seats", lambda *asked: scored.extend(asked[1]) or of_seats(*asked)
    )
    next(progress for progress in audit(played, terms) if progress.done)
    assert 0 < len(scored) < 99
    assert finish(audit(played, terms)).players[0].curve.tolist() == fresh
    assert len(scored) == 99
