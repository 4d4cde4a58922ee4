"""Ultimate Texas Hold'em's full cycles and simulator."""

from itertools import islice, product

import numpy as np
import pytest

from fcpengine import decide
from fcpengine.cards import DECK
from fcpengine.cycle import Tally, exact_edge, exact_tally, run_cycle, solved_views
from fcpengine.errors import InputError
from fcpengine.games import ULTIMATE
from fcpengine.games.ultimate.cycle import count_group, pays_of
from fcpengine.simulation import Player, Sight, appraise, deal_rounds, worth
from fcpengine.simulation.rounds import payoffs, simulate
from fcpengine.steps import Progress, finish
from fcpengine.strategy import CARD, strategy_card
from fcpengine.streets import BoardFlash
from tests.engine import plain_ultimate as plain

FLOP, TURN = BoardFlash
SEVENS = [23294460, 58627800, 31433400, 6461620, 6180020, 4047644, 3473184, 224848, 37260, 4324]


def with_cards(player):
    def shipped(blank):
        yield Progress(0)
        return strategy_card(ULTIMATE, blank.known, flashed=blank.flashed)

    return finish(player.with_cards(shipped))


@pytest.mark.parametrize(
    ("view", "halves", "out_of"),
    [
        ((0, None), -1_215_447_575_352, 55_627_620_048_000),
        ((1, None), 15_122_063_353_760, 111_255_240_096_000),
        ((1, FLOP), 74_525_354_083_416, 333_765_720_288_000),
        ((1, TURN), 58_268_170_346_440, 222_510_480_192_000),
        ((2, None), 21_462_007_088_552, 55_627_620_048_000),
    ],
)
def test_the_edges_are_the_known_fractions(view, halves, out_of):
    tally = exact_tally(ULTIMATE, *view)
    assert (2 * tally.net_antes, 2 * tally.rounds) == (halves, out_of)


def test_the_published_edges_agree_to_their_last_place():
    for each in ULTIMATE.published:
        assert round(exact_edge(ULTIMATE, each.known, each.flashed), each.places + 2) == each.edge


@pytest.mark.parametrize("view", solved_views(ULTIMATE))
def test_a_tally_has_every_hand_of_seven_cards_and_favors_neither_side(view):
    tally = exact_tally(ULTIMATE, *view)
    dealt = tally.played.sum(axis=1).tolist()
    assert [count * sum(SEVENS) for count in dealt] == [x * tally.rounds for x in SEVENS]
    total, wins, ties, unqualified, lost_to_unqualified = tally.counts.sum(axis=(1, 2)).tolist()
    assert wins == total - wins - ties
    assert unqualified > lost_to_unqualified > 0
    assert set(tally.distribution()[0]) >= {505, 6.5, 0, -2, -6}


@pytest.mark.parametrize(
    ("ranks", "flash"),
    [
        ((3, 9, 6), None),
        ((5, 5, 8, 8), FLOP),
        pytest.param((5, 5, 8, 8), TURN, marks=pytest.mark.slow),
        pytest.param((3, 4, 4), FLOP, marks=pytest.mark.slow),
        pytest.param((2, 2, 7), TURN, marks=pytest.mark.slow),
        pytest.param((8, 11), None, marks=pytest.mark.slow),
    ],
)
def test_hands_counted_together_earn_what_each_is_solved_to_earn(ranks, flash):
    pays = pays_of(ULTIMATE)
    rounds = count_group(pays, 3 + (flash is TURN), flash is not None, ranks)
    evs = []
    for suits in product(range(4), repeat=len(ranks)):
        cards = [4 * rank + suit for rank, suit in zip(ranks, suits, strict=True)]
        is_pair = ranks[0] == ranks[1]
        if suits[0] or (is_pair and suits[1] != 1) or len(set(cards)) < len(cards):
            continue  # renaming the suits changes nothing
        if ranks[2:3] == ranks[3:4] != () and suits[2] > suits[3]:
            continue
        rest = [card for card in DECK if card not in cards]
        for seen in [[None] * 3 * (flash is TURN) + [x] for x in rest] if flash else [[]]:
            evs.append(max(decide(cards[:2], cards[2:], game=ULTIMATE, flashed=seen).ev.values()))
    assert (rounds * pays).sum() / rounds.sum() / 2 == pytest.approx(np.mean(evs), abs=1e-12)


@pytest.mark.slow
@pytest.mark.parametrize("view", solved_views(ULTIMATE))
def test_the_shipped_tallies_are_what_a_cycle_counts(view):
    counted = finish(run_cycle(ULTIMATE, view[0], flashed=view[1]))
    assert counted.as_json() == exact_tally(ULTIMATE, *view).as_json()


def test_dealt_rounds_are_paid_as_the_plain_rules_pay_them():
    rng = np.random.default_rng(3)
    rounds = deal_rounds(ULTIMATE, rng, 400)
    plays = rng.choice([ULTIMATE.actions.index(x) for x in ULTIMATE.last_actions], 400)
    hands = zip(
        *(x.tolist() for x in (rounds.players, rounds.dealers, rounds.boards, plays)), strict=True
    )
    nets = [plain.net(*cards, ULTIMATE.actions[play].stake) for *cards, play in hands]
    assert payoffs(ULTIMATE, rounds)[np.arange(400), plays].tolist() == nets
    sides = (
        ULTIMATE.strengths(np.hstack([x, rounds.boards])) for x in (rounds.players, rounds.dealers)
    )
    pays, chances = Tally.dealt(ULTIMATE, *sides, plays).distribution()
    assert np.repeat(pays, np.round(400 * chances).astype(int)).tolist() == sorted(nets)


def test_a_sample_with_no_royal_flush_is_not_taken_to_be_steadier():
    dealt = finish(simulate(with_cards(Player.of_one_view(ULTIMATE, 1, CARD)), 1000, 1)).tally
    assert dealt.standard_deviation < 4.1
    assert dealt.standard_error * 1000**0.5 == pytest.approx(4.82, abs=0.25)


def test_best_play_is_exact_on_a_share_of_hands_and_takes_no_errors():
    player = with_cards(Player.of_one_view(ULTIMATE, 1, exposed=0.25, flashed=TURN))
    edge, tally = finish(appraise(player, 1))
    assert [*edge, tally.edge] == pytest.approx([0.25 * 0.26186708 - 0.75 * 0.02184971] * 4, 1e-5)
    with pytest.raises(InputError, match="not for best play"):
        Player.of_one_view(ULTIMATE, 1, misread=0.1)


@pytest.mark.slow
@pytest.mark.parametrize("errors", [{}, {"misread": 0.2}, {"mistakes": 0.1}])
def test_what_errors_cost_agrees_with_dealing(errors):
    player = with_cards(Player.of_one_view(ULTIMATE, 1, CARD, flashed=FLOP, **errors))
    edge = finish(appraise(player, 1)).edge
    dealt = finish(simulate(player, 1_000_000, 2)).tally
    assert edge.low - 3 * dealt.standard_error < dealt.edge < edge.high + 3 * dealt.standard_error


@pytest.mark.slow
def test_measuring_a_view_street_by_street_finds_its_exact_edge(monkeypatch):
    monkeypatch.setattr(worth, "_plainer", lambda game, sight: Sight(sight.known))
    *_, found = islice(worth._estimates(ULTIMATE, Sight(2, flashed=FLOP), 1), 80)
    assert abs(found.edge - exact_edge(ULTIMATE, 2, FLOP)) < 3 * found.standard_error < 0.06
