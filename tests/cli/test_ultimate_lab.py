"""`decide` and the Lab's commands, in a game with a board."""

import shlex

import pytest

from tests.engine import plain_ultimate as plain


@pytest.fixture
def run(fcp):
    return lambda command, **options: fcp(*shlex.split(command), "--game", "ultimate", **options)


def test_decide_offers_each_streets_two_actions(run):
    hand = "decide Kd5d --dealer 8c --json"
    assert set(run(hand)["ev"]) == {"check", "raise_4"}
    flop = run(f"{hand} --board Ks9d2d --flashed '?? 8h'")
    assert (set(flop["ev"]), flop["total"]) == ({"check", "raise_2"}, 45 * 44)
    river = run(f"{hand} --board 2c3c4h9sJs --why")
    _, betting = plain.evs(range(52), (45, 13), (24,), (0, 4, 10, 31, 39))
    assert river["ev"] == pytest.approx({"fold": -2, "raise_1": float(betting)})
    assert river["why"]


def test_edges_lists_each_view_beside_the_published_figure(run):
    edges = {(x["known"], x["flashed"]): x["player_edge"] for x in run("edges --json")}
    assert round(edges[1, None], 10) == 0.1359222572
    assert round(edges[1, "turn"], 6) == 0.261867
    assert run("edges").count("+22.3286%") == 2
    assert round(run("side-bet trips --json")["player_edge"], 5) == -0.03498


def test_best_play_leads_with_its_exact_edge_and_says_how_it_was_dealt(run):
    found = run("simulate --flashed flop --rounds 2000 --hours 1 --json")
    assert round(found["edge"], 6) == round(found["edge_low"], 6) == 0.223286
    assert found["dealt_by_card"]
    assert sum(found[x] for x in ("fold", "raise_1", "raise_2", "raise_4")) == 2000


@pytest.mark.parametrize(
    ("command", "problem"),
    [
        ("cycle --known 0 --flashed flop", "only along with one of the dealer"),
        ("cycle --strategy basic", "is for best play"),
        ("simulate --partial rank", "only whole cards"),
        ("decide Kd5d --board 2c3c", "0, 3 or 5 cards"),
    ],
)
def test_what_cannot_be_worked_out_is_refused(run, command, problem):
    assert problem in run(command, status=2)


@pytest.mark.slow
def test_the_cycle_with_one_dealer_card(run):
    assert round(run("cycle --known 1 --json")["player_edge"], 10) == 0.1359222572
