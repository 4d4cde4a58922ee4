import csv
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from fcpengine import Action, Decision, decide, decide_many
from fcpengine.decision import decide_dealt, plays_dealt
from fcpengine.games import FOUR_CARD
from fcpengine.games.four_card import queries
from fcpengine.simulation import deal_rounds
from tests.engine import plain

with (Path(__file__).parents[1] / "data" / "decisions.csv").open(newline="") as file:
    REFERENCE = list(csv.DictReader(file))

decks = st.permutations(range(52))


def shuffled(rows, seed):
    return np.random.default_rng(seed).permuted(np.tile(np.arange(52), (rows, 1)), axis=1)


def test_the_published_example():
    decision = decide("2D 6S TC JC KD", "2C 6H JS", dead="")
    assert (decision.wins, decision.total, decision.best) == (3542, 13244, ("raise_1",))
    assert decision.ev == pytest.approx({"fold": -1, "raise_1": -0.9302, "raise_3": -1.8605}, 1e-4)
    assert decision.cost("fold") == pytest.approx(0.0698, abs=1e-4)


def test_all_reference_decisions():
    assert len(REFERENCE) == 240
    for row in REFERENCE:
        decision = decide(row["player"], row["dealer_seen"], row["dead"])
        assert (decision.wins, decision.total) == (int(row["wins"]), int(row["total"])), row
        for action in ("raise_1", "raise_3"):
            assert decision.ev[action] == pytest.approx(float(row[f"ev_{action}"]), abs=1e-6), row
        assert list(decision.best) == row["best"].replace("|", " ").split(), row


@pytest.mark.parametrize(
    ("known", "dead"),
    [(0, 30), (1, 27), (2, 22), (3, 0), (3, 11), (4, 0), (4, 5), (4, 30), (5, 0), (5, 30), (6, 3)],
)
def test_agreement_with_plain_enumeration(known, dead):
    rng = random.Random(100 * known + dead)
    for _ in range(3 if known < 4 else 25):
        cards = rng.sample(plain.DECK, 52)
        spot = cards[:5], cards[5 : 5 + known], cards[11 : 11 + dead]
        decision = decide(*spot)
        assert (decision.wins, decision.total) == plain.count_wins(*spot)


@pytest.mark.parametrize("known", range(7))
@pytest.mark.parametrize("dead", [0, 14])
def test_looking_up_and_dealing_out_agree(known, dead, monkeypatch):
    deals = shuffled(20 * 3**known, seed=known)
    counts = []
    for dealing in (False, True):
        monkeypatch.setattr(queries, "dealing_is_quicker", lambda *_, choice=dealing: choice)
        counts.append(decide_many(deals[:, :5], deals[:, 5 : 5 + known], deals[:, 11 : 11 + dead]))
    assert counts[0].wins.tolist() == counts[1].wins.tolist()


@given(decks, st.integers(0, 6), st.integers(0, 30), st.permutations(range(4)))
def test_renaming_suits_changes_nothing(deck, known, dead, suits):
    renamed = [card - card % 4 + suits[card % 4] for card in deck]
    one, other = (decide(d[:5], d[5 : 5 + known], d[11 : 11 + dead]) for d in (deck, renamed))
    assert one == other


@given(decks, st.integers(0, 5), st.sampled_from([0, 0, 5, 30]))
def test_wins_add_up_from_those_with_one_more_card_known(deck, known, dead):
    player, seen, gone = deck[:5], deck[5 : 5 + known], deck[52 - dead :]
    more = [decide(player, [*seen, card], gone) for card in deck[5 + known : 52 - dead]]
    assert sum(d.wins for d in more) == (6 - known) * decide(player, seen, gone).wins


def test_exact_ties_have_two_best_actions():
    assert Decision(10, 40, 0).best == (Action.FOLD, Action.RAISE_1)
    assert Decision(21, 42, 0).best == (Action.RAISE_1, Action.RAISE_3)
    assert Decision(21, 42, 0).cost("raise_1") == Decision(21, 42, 0).cost("raise_3") == 0
    hopeless = ("2c 2d 2h 7s 9c", "Ac Ad Ah")
    assert decide(*hopeless, bonus="1-1-1").best == (Action.FOLD, Action.RAISE_1)
    assert decide(*hopeless).best == (Action.RAISE_1,)


@pytest.mark.parametrize(("known", "dead"), [(0, 0), (3, 0), (5, 2), (2, 25)])
def test_bulk_matches_one_at_a_time(known, dead):
    deals = shuffled(300, seed=7).astype(np.uint8)
    parts = deals[:, :5], deals[:, 5 : 5 + known], deals[:, 11 : 11 + dead]
    many = decide_many(*parts, bonus="30-15-1")
    for row in range(len(many)):
        one = decide(*(part[row] for part in parts), bonus="30-15-1")
        assert many[row] == one
        assert many.ev[row].tolist() == list(one.ev.values())
        assert many.best[row].tolist() == [action in one.best for action in one.actions]


def test_no_rows_give_no_decisions():
    assert decide_many(np.empty((0, 5), int)).ev.shape == (0, 3)


@pytest.mark.parametrize(
    ("spot", "message"),
    [
        (("2d 6s Tc Jc",), r"needs 5 cards but has 4 \(2d 6s Tc Jc\): 1 missing"),
        (("2d 6s Tc Jc Kd Ad",), "1 too many"),
        (("2d 6s Tc Jc Kd", "Kd"), "Kd appears twice: in the player’s hand and in the dealer’s"),
        (("2d 6s Tc Jc Kd", "As", "As"), "As appears twice: in the dealer’s hand and in the dead"),
        ((range(5), range(5, 12)), "at most 6 cards, not 7"),
        ((range(5), "", range(5, 36)), "at most 30 dead cards, not 31"),
    ],
)
def test_an_impossible_situation_is_explained(spot, message):
    with pytest.raises(ValueError, match=message):
        decide(*spot)


@pytest.mark.parametrize(
    ("arrays", "message"),
    [
        (([[0, 1, 2, 3, 4], [0, 1, 2, 3, 3]],), "row 1: 2s appears twice"),
        (([[0, 1, 2, 3, 4]], [[4]]), "row 0: 3c appears twice"),
        *((([[0, 1, 2, 3, n]],), f"row 0: {n} is not a card") for n in (-1, 52, 63, 68, -60)),
        (([[0, 1, 2, 3]],), "needs 5 cards"),
        (([0, 1, 2, 3, 4],), "two-dimensional"),
        (([[0.5, 1, 2, 3, 4]],), "card numbers"),
        (([[0, 1, 2, 3, 4]], [[5], [6]]), "dealers has 2 rows"),
    ],
)
def test_bad_arrays_are_refused(arrays, message):
    with pytest.raises(ValueError, match=message):
        decide_many(*arrays)


def test_threads_do_not_disturb_each_other():
    deals = shuffled(20_000, seed=3)
    with ThreadPoolExecutor(4) as pool:
        runs = list(pool.map(lambda _: decide_many(deals[:, :5], deals[:, 5:8]).wins, range(4)))
    assert all((run == runs[0]).all() for run in runs)


def test_importing_the_engine_does_not_load_numba():
    code = "import sys, fcpengine; print('numba' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"


@pytest.mark.parametrize("known", range(7))
def test_plays_that_are_settled_early_are_those_of_the_full_count(known):
    players, dead, dealers, *_ = deal_rounds(FOUR_CARD, np.random.default_rng(known), 20_000)
    dealt = FOUR_CARD, players, dealers[:, :known], dead
    assert (plays_dealt(*dealt) == decide_dealt(*dealt).play).all()
