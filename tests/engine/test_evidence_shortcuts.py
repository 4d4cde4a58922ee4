"""The audit's quick ways agree with its plain ones."""

import weakref

import numpy as np
import pytest

from fcpengine.auditing import Persona, Terms, any_raise, audit, play_table, usual_reader
from fcpengine.auditing.evidence import mixture, scores, seat_scores
from fcpengine.auditing.evidence.models import models_of
from fcpengine.games import GAMES, THREE_CARD
from fcpengine.steps import finish


@pytest.mark.parametrize("game", GAMES.values())
@pytest.mark.parametrize("size_unseen", [False, True])
def test_whole_hands_score_together_as_they_do_one_by_one(game, size_unseen, monkeypatch):
    played = play_table(game, np.random.default_rng(1), {"A": Persona(mistakes=0.5)}, 20)
    asked = [
        seat_scores.Asked(each.holding, each.seats[0], True, True, each.board) for each in played
    ]
    if size_unseen:
        asked = [each._replace(seat=each.seat._replace(stakes=any_raise(game))) for each in asked]
    together = seat_scores.of_seats(models_of(game), asked)
    monkeypatch.setattr(seat_scores, "_whole_deal", lambda _: None)
    alone = seat_scores.of_seats(models_of(game), asked)
    for field in ("likelihood", "sets"):
        assert together[field] == pytest.approx(alone[field], abs=1e-12)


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
