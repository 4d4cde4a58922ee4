"""The two ways of counting Four Card Poker must agree, and one hand needs only the light one."""

import random
from pathlib import Path

import numpy as np
import pytest

from fcpengine.cards import DECK
from fcpengine.counting.shuffle import shuffle
from fcpengine.games import FOUR_CARD
from fcpengine.games.four_card import bulk, by_ranks, counter
from fcpengine.reads import ReadKind, read_of
from fcpengine.simulation.dealing import plain_shuffle
from fcpengine.spot import Spot
from tests.support import python

PARTIAL = [kind for kind in ReadKind if kind is not ReadKind.CARD]


def situations(known, count):
    """Every other one is from a deck that is rich in flushes or in sets."""
    rng = random.Random(known)
    for number in range(count):
        deck = rng.sample(DECK, 52)
        if number % 2:
            deck[:26] = sorted(deck[:26], key=rng.choice([lambda x: x & 3, lambda x: x >> 2]))
        partial = rng.randint(0, min(known, 3)) * (number % 3 == 0)
        seen = [read_of(card) for card in deck[: known - partial]]
        seen += [read_of(card, rng.choice(PARTIAL)) for card in deck[known - partial : known]]
        dead = deck[11 : 11 + rng.choice((0, 0, 5, 30))]
        yield Spot.of(FOUR_CARD, tuple(deck[6:11]), tuple(seen), tuple(dead))


@pytest.mark.parametrize("count", [12, pytest.param(400, marks=pytest.mark.slow)])
@pytest.mark.parametrize("known", FOUR_CARD.exposures)
def test_both_give_the_same_counts(known, count):
    for spot in situations(known, count):
        own = bulk.strength(spot.player)
        for limit in (0, own, *(start - 1 for start in FOUR_CARD.hands.starts[1:])):
            assert by_ranks.count_at_most(spot, limit) == bulk.count_at_most(spot, limit)


def test_both_give_the_same_strengths_and_the_same_rows():
    decks = np.random.default_rng(1).permuted(np.tile(DECK, (40_000, 1)), axis=1)
    for size in (4, 5, 6):
        assert (by_ranks.strengths(decks[:, :size]) == bulk.strengths(decks[:, :size])).all()
    rows = decks[:30, :3], decks[:30, 3:10], bulk.strengths(decks[:30, 3:8])
    assert by_ranks.count_rows_at_most(*rows).tolist() == bulk.count_rows_at_most(*rows).tolist()


def test_both_shuffles_make_the_same_swaps():
    chances = np.random.default_rng(1).random((500, 11))
    plain, compiled = (np.tile(np.arange(52, dtype=np.int8), (500, 1)) for _ in range(2))
    plain_shuffle(chances, plain, 5)
    shuffle(chances, compiled, 5)
    assert (plain == compiled).all()
    assert (plain[:, 5] != 5).mean() > 0.9


def test_a_loop_that_never_rests_gets_the_compiled_paths(monkeypatch):
    own, (spot,) = counter.FourCardCounter(), situations(3, 1)
    monkeypatch.setattr(by_ranks, "count_at_most", lambda *_: "light")
    assert own.count_at_most(spot, 5) == "light"
    monkeypatch.setattr(counter, "_PATIENCE", 0)
    assert own.count_at_most(spot, 5) == bulk.count_at_most(spot, 5)


def test_one_hand_and_its_reason_load_no_numba():
    code = (
        "import sys; from fcptrainer.cli.main import main\n"
        "main(['decide', '2d 6s Tc Jc Kd', '--dealer', '2c 6h K?', '--why'])\n"
        "print(sorted({'numba', 'python_calamine', 'PySide6'} & set(sys.modules)))"
    )
    with python(code) as child:
        assert child.stdout.read().splitlines()[-1] == "[]"


def test_practice_and_the_first_lessons_load_no_numba(home):
    code = """
import sys
from tests.screenshots import open_window
user = open_window("1000x540")
for play in ("fold", "raise_1", "raise_3") * 4:
    user.answer(play)
    user.press("Space")
tab = user.open("Learn", "Path")
user.press("3")
user.until(lambda: tab.is_in_a_sitting and user.window.context.is_idle)
user.quit()
print("numba" in sys.modules)
"""
    with python(code, cwd=Path(__file__).parents[2]) as child:
        assert child.stdout.read().split() == ["False"], child.stderr.read()


@pytest.mark.parametrize("known", range(7))
def test_rows_that_are_alike_by_ranks_are_told_apart_by_their_suits(known):
    rng = np.random.default_rng(known)
    decks = rng.permuted(np.tile(np.arange(32, 52), (40 * known + 10, 1)), axis=1)
    rows = decks[:, :known], decks[:, known : known + 5], rng.choice([900, 1900, 2300], len(decks))
    assert (by_ranks.count_rows_at_most(*rows) == bulk.count_rows_at_most(*rows)).all()


def test_a_long_job_gets_the_compiled_paths_midway_and_loses_no_row(monkeypatch):
    monkeypatch.setattr(counter, "_PATIENCE", 0)
    monkeypatch.setattr(counter, "_SETS_AT_ONCE", 10_000)
    decks = np.random.default_rng(1).permuted(np.tile(np.arange(52), (100, 1)), axis=1)
    rows, own = (decks[:, :3], decks[:, 3:8], np.arange(1000, 1100)), counter.FourCardCounter()
    assert (own.count_rows_at_most(*rows) == bulk.count_rows_at_most(*rows)).all()
    assert own._loaded
