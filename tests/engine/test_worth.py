from itertools import combinations, islice

import numpy as np
import pytest

from fcpengine import decide
from fcpengine.cycle import exact_edge, read_tally
from fcpengine.games import FOUR_CARD, GAMES, THREE_CARD
from fcpengine.reads import ReadKind, read_of
from fcpengine.shipped import WORTH, shipped
from fcpengine.simulation import (
    Player,
    Sight,
    Worth,
    deal_rounds,
    known_worth,
    measured_worth,
)
from fcpengine.simulation import worth as module
from fcpengine.simulation.rounds import simulate
from fcpengine.simulation.sight import weigh
from fcpengine.steps import finish
from fcptrainer.common.terms.viewing import Viewing, measure_worth, worth
from fcptrainer.common.worth_words import worth_sentence, worth_warning
from tests.support import ONE_STREET, presets

RANK, SUIT, COLOR, PAINT, PIP = list(ReadKind)[1:]


def agree(one, other):
    return abs(one.edge - other.edge) < 3.5 * np.hypot(one.standard_error, other.standard_error)


@pytest.mark.parametrize(
    ("game", "sight"),
    [
        (FOUR_CARD, Sight(3, (RANK, PAINT))),
        (FOUR_CARD, Sight(5, (SUIT, RANK, SUIT), 2)),
        (FOUR_CARD.with_bonus("1000000000-9-9"), Sight(6, (PIP, PAINT), 6)),
        (THREE_CARD, Sight(1, (COLOR,), 3)),
        (THREE_CARD, Sight(3, (PIP, PAINT, PIP))),
    ],
)
def test_many_partial_reads_at_once_are_weighed_as_each_is_alone(game, sight):
    players, dead, dealers, *_ = deal_rounds(game, np.random.default_rng(1), 25, sight.seats)
    found = weigh(game, players, dealers[:, : sight.known], dead, sight.partial)
    kinds = (ReadKind.CARD,) * sight.whole + sight.partial
    for row, cards in enumerate(dealers.tolist()):
        seen = [read.text for read in map(read_of, cards, kinds)]
        alone = decide(players[row], seen, dead[row], game=game)
        assert found.ev[row] == pytest.approx(list(alone.ev.values()))
        assert game.actions[found.play[row]] in alone.best


@pytest.mark.parametrize("game", GAMES.values())
def test_every_preset_has_a_worth_at_once_and_its_sign_is_plain(game):
    for known in game.exposures:
        for viewing in presets(game, known - game.up_cards).values():
            _, low, high = worth(viewing, game.bonus).interval
            assert low * high > 0, viewing
            assert high - low < (0.04 if viewing.main.flashed else 0.005)


def test_a_losing_viewing_is_warned_of():
    named = {name: worth(each, FOUR_CARD.bonus) for name, each in presets(FOUR_CARD).items()}
    assert named["Quick flash"] == (exact_edge(FOUR_CARD, 3), 0)
    assert [name for name in named if worth_warning(named[name])] == ["Glimpses", "Real table"]
    assert worth_sentence(named["Real table"]).startswith("Even best play loses here: −0.9")
    assert worth_warning(Worth(0.001, 0.001)) == "too close to call"


def test_any_other_viewing_is_measured_ever_more_closely():
    viewing = Viewing.of(THREE_CARD, 2, (RANK, PAINT), share=50)
    assert worth(viewing, THREE_CARD.bonus) is None
    steps = measure_worth(viewing, THREE_CARD.bonus)
    first, *_, last = islice(filter(None, (step.snapshot for step in steps)), 3)
    steps.close()
    assert 0 < last.standard_error < 0.7 * first.standard_error
    hidden = exact_edge(THREE_CARD, 0)
    assert exact_edge(THREE_CARD, 1) < 2 * last.edge - hidden < exact_edge(THREE_CARD, 2)


@pytest.mark.slow
@pytest.mark.parametrize("game", ONE_STREET)
def test_the_shipped_table_agrees_with_a_fresh_sample_under_another_bonus(game):
    rich = game.with_bonus("90-70-11")
    sights = [x for x in module.usual_sights(game) if module._solved(game, x) is None]
    assert {sight.code for sight in sights} == set(shipped(game.key, WORTH))
    for sight in sights:
        *_, fresh = islice(module._estimates(rich, sight, 1), 4)
        assert agree(known_worth(rich, {sight: 1}), fresh), sight


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "sight", "exposed"),
    [
        (FOUR_CARD, Sight(6, (PAINT,)), 0.6),
        (FOUR_CARD, Sight(4, (), 3), 1),
        (THREE_CARD.with_bonus("40-30-3"), Sight(2, (PIP,)), 0.6),
    ],
)
def test_the_shipped_table_agrees_with_rounds_that_are_dealt_and_paid(game, sight, exposed):
    player = Player.of_one_view(
        game, sight.known, exposed=exposed, seats=sight.seats, partial=sight.partial
    )
    tally = finish(simulate(player, 1_000_000, seed=1)).tally
    assert agree(known_worth(game, player.shares), Worth(tally.edge, tally.standard_error))


@pytest.mark.slow
def test_three_cards_told_as_ace_paint_or_pip_agree_with_plain_enumeration():
    game, dealers = THREE_CARD, np.array(list(combinations(range(52), 3)))
    theirs, (players, weights) = game.counter().strengths(dealers), game.counter().hand_classes()
    looks = np.array([1] * 36 + [4] * 12 + [16] * 4)[dealers].sum(axis=1)
    masks, strengths, net = (1 << dealers).sum(axis=1), game.counter().strengths(players), 0
    for cards, mine, weight in zip(players, strengths, weights, strict=True):
        free = masks & (1 << cards).sum() == 0
        pays = np.where(theirs < game.qualifier, 1, 2 * np.sign(mine - theirs)) + game.bonuses(mine)
        played, folded = np.bincount(looks[free], pays[free]), -np.bincount(looks[free])
        net += weight * np.maximum(played, folded).sum()
    assert agree(known_worth(game, {Sight(3, (PIP,) * 3): 1}), Worth(net / 22_100 / 18_424))


@pytest.mark.slow
@pytest.mark.parametrize("deals", [100, 2000])
@pytest.mark.parametrize("kind", [RANK, PIP, PAINT, SUIT])
def test_the_stated_error_covers_a_solved_read(monkeypatch, kind, deals):
    monkeypatch.setattr(module, "batch_size_for", lambda _: deals)
    monkeypatch.setattr(module, "_solved", lambda *_: None)
    runs = (
        measured_worth(THREE_CARD, {Sight(1, (kind,)): 1}, seed=seed, most=1) for seed in range(150)
    )
    _, low, high = np.array([finish(run).interval for run in runs]).T
    exact = read_tally(THREE_CARD, kind).edge
    assert np.mean((low <= exact) & (exact <= high)) >= 0.91


@pytest.mark.slow
@pytest.mark.parametrize("deals", [100, 2000])
def test_the_stated_error_covers_the_worth_of_other_seats(monkeypatch, deals):
    sight = Sight(4, (), 3)
    near_exact = known_worth(FOUR_CARD, {sight: 1}).edge
    monkeypatch.setattr(module, "batch_size_for", lambda _: deals)
    monkeypatch.setattr(module, "_looked_up", lambda *_: None)
    runs = (measured_worth(FOUR_CARD, {sight: 1}, seed=seed, most=1) for seed in range(150))
    _, low, high = np.array([finish(run).interval for run in runs]).T
    assert np.mean((low <= near_exact) & (near_exact <= high)) >= 0.91


def test_what_changes_nothing_that_is_known_changes_no_worth():
    plain = presets(FOUR_CARD)["Glimpses"]
    hurried = Viewing.of(FOUR_CARD, 2, plain.main.partial[::-1], flash=0.5, clock=3)
    assert worth(hurried, FOUR_CARD.bonus) == worth(plain, FOUR_CARD.bonus)
