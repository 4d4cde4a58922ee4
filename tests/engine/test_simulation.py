import threading
import time
from collections import Counter

import numpy as np
import pytest

from fcpengine import Action, AnteBonus, decide, format_cards, parse_cards
from fcpengine.cycle import Tally, exact_edge, exact_tally
from fcpengine.games import FOUR_CARD
from fcpengine.games.four_card.log import evaluation_codes
from fcpengine.lookahead import look_ahead
from fcpengine.reads import ReadKind
from fcpengine.simulation import Player, Sight, Stakes, appraise, deal_rounds
from fcpengine.simulation.bankroll import outlook, ruin_ever
from fcpengine.simulation.rounds import perceive, simulate
from fcpengine.spot import Spot
from fcpengine.steps import Progress, finish, gather
from fcpengine.strategy import strategy_card
from fcptrainer.common.kept_cards import obtain
from tests.engine import plain
from tests.engine.players import misread_limit, player_of, plays_on


def run(rounds=400_000, seed=1, threads=None, game=FOUR_CARD, known=3, **player):
    return finish(simulate(player_of(game, known, **player), rounds, seed, threads)).tally


def near(tally, edge):
    return abs(tally.edge - edge) < 3 * tally.standard_error


@pytest.mark.parametrize("known", range(7))
@pytest.mark.slow
def test_best_play_comes_within_its_error_of_the_exact_figures(known):
    tally, exact = run(known=known, seed=known), exact_tally(FOUR_CARD, known)
    assert near(tally, exact.edge)
    assert tally.standard_error == pytest.approx(exact.standard_deviation / 400_000**0.5, rel=0.02)
    for action, count in tally.actions.items():
        assert count / tally.rounds == pytest.approx(
            exact.actions[action] / exact.situations, abs=0.003
        )


@pytest.mark.slow
def test_each_setting_moves_the_edge_as_it_should():
    assert near(
        run(known=6, exposed=0.25),
        0.25 * exact_edge(FOUR_CARD, 6) + 0.75 * exact_edge(FOUR_CARD, 1),
    )
    assert near(run(known=6, strategy="ko"), -0.03543304)
    rich = FOUR_CARD.with_bonus(AnteBonus(1, 1, 30))
    assert near(run(game=rich, known=1), exact_edge(rich, 1))
    shares = run(mistakes=2 / 3).actions.values()
    assert [count / 400_000 for count in shares] == pytest.approx([1 / 3] * 3, abs=0.003)


def test_each_sight_of_a_mix_is_played_by_its_own_card():
    paint = ReadKind.PAINT
    shares = {Sight(4): 0.5, Sight(3, (paint,)): 0.3, Sight(1): 0.2}
    player = finish(Player(FOUR_CARD, shares, "card").with_cards(obtain))
    cards = [strategy_card(FOUR_CARD, each.known, partial=each.partial) for each in shares]
    edge = np.dot(list(shares.values()), [card.edge for card in cards])
    value, low, high = finish(appraise(player, 1)).edge
    assert low < value == pytest.approx(edge)
    assert high - low < 0.002
    assert near(finish(simulate(player, 400_000, 1)).tally, edge)


def test_shared_cards_are_used():
    rounds = deal_rounds(FOUR_CARD, np.random.default_rng(1), 300, seats=6)
    plays = plays_on(player_of(FOUR_CARD, 3, seats=6), rounds, 3)
    hands = list(zip(rounds.players, rounds.dealers[:, :3], rounds.dead, strict=True))
    actions = [list(Action)[play] for play in plays]
    assert actions == [decide(*hand).best[0] for hand in hands]
    assert actions != [decide(*hand[:2]).best[0] for hand in hands]


@pytest.mark.slow
def test_a_seed_gives_one_result_on_any_number_of_cores():
    one, *others = (run(30_001, 7, threads, misread=0.1, exposed=0.5) for threads in (1, 2, 5))
    assert all((each.counts == one.counts).all() and each.actions == one.actions for each in others)
    assert (one.rounds, one.actions != run(30_001, 8, misread=0.1, exposed=0.5).actions) == (
        30_001,
        True,
    )


def test_a_misread_card_is_wrong_but_possible():
    rng = np.random.default_rng(1)
    rounds, wrong = deal_rounds(FOUR_CARD, rng, 5000, seats=2), rng.random((5000, 3)) < 0.5
    seen = perceive(rng, rounds, 4, wrong)
    assert ((seen != rounds.dealers[:, :4]) == np.pad(wrong, [(0, 0), (1, 0)])).all()
    assert all(
        len(set(row)) == 19 for row in np.hstack([rounds.players, rounds.dead, seen]).tolist()
    )


@pytest.mark.slow
def test_the_edge_is_gone_at_the_break_even_misread_rate():
    player = {"known": 5, "exposed": 0.7, "mistakes": 0.02}
    limit = misread_limit(player_of(FOUR_CARD, **player))
    assert 0 < limit.standard_error < 0.01
    assert near(run(1_000_000, **player), limit.clean_edge)
    assert near(run(1_000_000, misread=limit.rate, **player), 0)
    assert misread_limit(player_of(FOUR_CARD, known=2)) == (
        pytest.approx(exact_edge(FOUR_CARD, 2)),
        None,
        None,
    )


def test_ruin_matches_the_gamblers_formula():
    played, wins, _, _ = counts = np.zeros((4, 8, 3), np.int64)
    played[0, 1], wins[0, 1] = 100, 60  # two antes up or down, won 60% of the time
    tally = Tally(FOUR_CARD, counts, 1)
    assert ruin_ever(tally, 6) == pytest.approx((40 / 60) ** 3)
    money = finish(outlook(tally, Stakes(ante=5, hands_per_hour=50, bankroll=30, hours=20), seed=1))
    assert money.ruin == pytest.approx((40 / 60) ** 3, abs=0.03)
    assert (money.fan[:, 0] == 30).all()
    assert money.fan[0, -1] == 0 < money.fan[-1, -1]
    assert ruin_ever(exact_tally(FOUR_CARD, 1), 10**6) == 1


def test_evaluation_codes():
    codes = evaluation_codes(np.arange(2535))
    assert (codes[0], codes[703], codes[704], codes[-1]) == (1, 704, 1001, 7013)


def test_looking_ahead_agrees_with_plain_enumeration():
    player, dealer, dead = (cards.split() for cards in ("9c 9d Ah 7s 2c", "Kd Qd 9h 4s", "Jd"))
    result = finish(look_ahead(Spot.parse(FOUR_CARD, player, dealer, dead)))
    values = [plain.value(hand) for hand in plain.dealer_hands(player, dealer, dead)]
    ways = Counter(value[0] for value in values)
    beating = Counter(value[0] for value in values if value > plain.value(player))
    assert result.endings == [
        (category, ways[category], beating[category]) for category in range(8)
    ]
    assert set(result.next_cards) == set(range(52)) - set(parse_cards(player + dealer + dead))
    for card, decision in result.next_cards.items():
        assert decision == decide(player, [*dealer, format_cards([card])], dead)


def test_closing_gathered_work_stops_its_threads():
    stopped = threading.Event()

    def endless(_):
        try:
            while True:
                time.sleep(0.001)
                yield Progress(0.5)
        finally:
            stopped.set()

    steps = gather(endless, range(50))
    assert 0 < next(steps).done < 1
    steps.close()
    assert stopped.wait(30)
