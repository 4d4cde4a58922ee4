"""What a finding claims, held against seeded simulation of whole records."""

from functools import cache

import numpy as np
import pytest

from fcpengine.auditing import (
    Detail,
    Habit,
    Persona,
    Terms,
    as_charted,
    audit,
    play_table,
    usual_reader,
)
from fcpengine.auditing.evidence import habits
from fcpengine.auditing.evidence.models import models_of
from fcpengine.games import FOUR_CARD, GAMES, THREE_CARD, ULTIMATE
from fcpengine.steps import finish
from tests.engine import honest_records

pytestmark = pytest.mark.slow


@cache
def pool(game, persona, detail):
    played = play_table(game, np.random.default_rng(1), {"A": persona}, 2000)
    return [as_charted(game, each, detail) for each in played]


def drawn(rng, rounds, length):
    chosen = (rounds[place] for place in rng.choice(len(rounds), length, replace=False))
    return [
        each._replace(label="", seats=(each.seats[0]._replace(row=row),))
        for row, each in enumerate(chosen)
    ]


def first_player(rounds, game, dealt_order, complete=False):
    return finish(audit(rounds, Terms(dealt_order, complete, game=game))).players[0]


@pytest.mark.parametrize(
    ("game", "name"),
    [(game, name) for game in GAMES.values() for name in honest_records.kinds(game)],
)
def test_honest_tables_are_flagged_no_more_often_than_stated(game, name):
    """The benchmark does this at full size."""
    kind = honest_records.kinds(game)[name]
    players, dealers = honest_records.peaks(game, kind, np.random.default_rng(1), 2400, 400, 100).T
    assert np.mean(dealers >= 1) <= 0.12
    assert np.mean(players >= 1) <= 0.12 or not kind.tests_players


@pytest.mark.parametrize(
    ("game", "detail", "dealt_order", "so_far"),
    [
        (FOUR_CARD, Detail.FOLDS_MUCKED, True, 5),
        (FOUR_CARD, Detail.FOLDS_MUCKED, True, 30),
        (FOUR_CARD, Detail.LOSERS_MUCKED, True, 50),
        (FOUR_CARD, Detail.EVERY_CARD, False, 50),
        (THREE_CARD, Detail.RANKS, True, 40),
        (ULTIMATE, Detail.FOLDS_MUCKED, True, 20),
    ],
)
def test_the_rounds_still_needed_are_about_right(game, detail, dealt_order, so_far):
    rng, ratios = np.random.default_rng(2), []
    for _ in range(80):
        record = drawn(rng, pool(game, usual_reader(game), detail), 400)
        if outlook := first_player(record[:so_far], game, dealt_order).outlook:
            flagged_at = first_player(record, game, dealt_order).flagged_at or np.inf
            ratios.append((flagged_at - so_far) / outlook.more)
    assert 2 / 3 < np.median(ratios) < 3 / 2


@pytest.mark.parametrize(
    ("game", "dealt_order"),
    [(FOUR_CARD, True), (FOUR_CARD, False), (THREE_CARD, True), (ULTIMATE, True)],
)
def test_few_readers_outlast_a_record_that_is_no_longer_short(game, dealt_order):
    rng, rounds = np.random.default_rng(3), pool(game, usual_reader(game), Detail.EVERY_CARD)
    honest = pool(game, Persona(), Detail.EVERY_CARD)
    enough = next(
        n for n in range(5, 400, 5) if not first_player(honest[:n], game, dealt_order).short
    )
    flags = [
        first_player(drawn(rng, rounds, enough), game, dealt_order).flagged_at for _ in range(150)
    ]
    assert flags.count(None) / len(flags) < 0.25


@pytest.mark.parametrize("dealt_order", [False, True])
@pytest.mark.parametrize("positions", [(4,), (3, 4), (0, 2, 4)])
def test_a_description_given_at_the_flag_is_seldom_wrong_and_never_says_told(
    positions, dealt_order
):
    rng, said = np.random.default_rng(4), []
    rounds = pool(
        FOUR_CARD, Persona(positions=positions, misread=0.02, cover=0.1), Detail.EVERY_CARD
    )
    for _ in range(100):
        record = drawn(rng, rounds, 250)
        flagged_at = first_player(record, FOUR_CARD, dealt_order, complete=True).flagged_at
        said.append(first_player(record[:flagged_at], FOUR_CARD, dealt_order, True).explanation)
    fits = [fit for fit in said if fit]
    assert not any(fit.is_told for fit in fits)
    assert (
        sum(fit.size != len(positions) or fit.positions not in (None, positions) for fit in fits)
        <= 6
    )


@pytest.mark.parametrize("game", GAMES.values())
def test_a_faithful_record_sets_off_no_check_and_a_part_time_habit_does(game):
    rng, models = np.random.default_rng(5), models_of(game)
    played = play_table(game, rng, {"A": Persona()}, 20_000)
    signs = [habits.signs_in(models, each.holding, each.board) for each in played]
    for habit in habits.SIGNS:
        every = np.array([each[habit] for each in signs])
        records = (every[rng.choice(len(every), 300, replace=False)] for _ in range(3000))
        assert sum(habits.first_plain(habit, each) is not None for each in records) <= 2

    def sometimes_sorted(each):
        return honest_records.sorted_holes(game, each) if rng.random() < 0.3 else each

    some = played[: 400 if game.hole_cards > 2 else 1000]  # two cards are often in order by chance
    tilted = [habits.signs_in(models, sometimes_sorted(x).holding, x.board) for x in some]
    assert habits.first_plain(Habit.ARRANGED, np.array([each[Habit.ARRANGED] for each in tilted]))


def test_leaving_out_the_rounds_that_were_folded_is_no_picked_up_card():
    played = play_table(FOUR_CARD, np.random.default_rng(6), {"A": Persona()}, 6000)
    signs = [
        habits.signs_in(models_of(FOUR_CARD), each.holding)
        for each in played
        if each.seats[0].stake
    ]
    assert (
        habits.first_plain(
            Habit.PICKED_UP_CARD, np.array([each[Habit.PICKED_UP_CARD] for each in signs])
        )
        is None
    )
