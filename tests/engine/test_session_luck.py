import math
from decimal import Decimal

import numpy as np
import pytest

from fcpengine.auditing import weigh_result, weigh_session
from fcpengine.auditing.money.dues import Bets
from fcpengine.cycle import exact_edge
from fcpengine.games import FOUR_CARD, GAMES, THREE_CARD, ULTIMATE
from fcpengine.payouts import House
from fcpengine.rules import Outcome
from fcpengine.side_bets import Basis, paid_line
from fcpengine.strategy import strategy_card


def bets(ante, *sides):
    return Bets(Decimal(str(ante)), tuple(map(Decimal, sides)))


def by_strength(game):
    return [bet for bet in game.side_bets if not bet.needs_cards]


def dealt_pays(game, rounds, seats, rng):
    """[round, seat, wager]: real cards from one deck a round, and best play."""
    if game.board_cards:
        return dealt_on_a_board(game, rounds, seats, rng)
    counter, size = game.counter(), game.player_cards
    decks = rng.permuted(np.tile(np.arange(52), (rounds, 1)), axis=1)
    dealer = decks[:, -game.dealer_cards :]
    theirs, pays = counter.strengths(dealer), []
    total = math.comb(52 - size - game.up_cards, game.hole_cards)
    for seat in range(seats):
        cards = decks[:, seat * size : (seat + 1) * size]
        mine = counter.strengths(cards)
        counts = game.count(
            mine,
            lambda top, cards=cards: counter.count_rows_at_most(
                dealer[:, : game.up_cards], cards, top
            ),
            total,
        )
        bonus = game.bonuses(mine)
        stake = np.array([action.stake for action in game.actions])[game.best_plays(counts, bonus)]
        outcome = np.where(theirs < game.qualifier, 0, 2 - np.sign(mine - theirs))
        on_ante, on_play = np.array([game.pays[each] for each in list(Outcome)[:4]])[outcome].T
        wagers = [np.where(stake > 0, on_ante + stake * on_play + bonus, -1)]
        for bet in by_strength(game):
            beaten = np.where(mine == theirs, 0, np.minimum(mine, theirs))
            line = paid_line(bet.floors, beaten if bet.basis is Basis.BEATEN_HAND else mine)
            wagers.append(
                np.array([bet.usual_pays[0]] * bet.optional_top + [*bet.usual_pays, -1])[line]
            )
        pays.append(wagers)
    return np.array(pays).transpose(2, 0, 1)


def dealt_on_a_board(game, rounds, seats, rng):
    """By the strategy card, which is near enough to best play."""
    decks = rng.permuted(np.tile(np.arange(52), (rounds, 1)), axis=1)
    board, card, pays = decks[:, -5:], strategy_card(game, 0), []
    theirs = game.strengths(decks[:, -7:])
    for cards in np.split(decks[:, : 2 * seats], seats, axis=1):
        mine, stake = (
            game.strengths(np.hstack([cards, board])),
            card.stakes(cards, cards[:, :0], board),
        )
        sign, category = np.sign(mine - theirs), game.hands.categories_of(mine)
        blind = np.where(sign > 0, np.array([0, 0, 0, 0, 1, 1.5, 3, 10, 50, 500])[category], sign)
        net = sign * (stake + (game.hands.categories_of(theirs) > 0)) + blind
        trips = np.array([-1, -1, -1, 3, 4, 7, 8, 30, 40, 50])[category]
        pays.append([np.where(stake > 0, net, -2), trips])
    return np.array(pays).transpose(2, 0, 1)


def simulate(game, session, times, seed=1):
    rng, results = np.random.default_rng(seed), np.zeros(times)
    for seats, rounds in session.items():
        amounts = np.zeros((len(seats), 1 + len(by_strength(game))))
        for row, (ante, sides) in zip(amounts, seats, strict=True):
            row[: 1 + len(sides)] = ante, *sides
        pays = dealt_pays(game, rounds * times, len(seats), rng)
        results += (pays * amounts).sum(axis=(1, 2)).reshape(times, rounds).sum(axis=1)
    return results.round(2)


def check_against_simulation(game, session, times):
    results, house = simulate(game, session, times), House.usual(game)
    luck = weigh_session(house, session, 0)
    margin = 3.5 * math.sqrt(0.025 / times)
    assert np.mean(results < luck.low) - margin < 0.025 < np.mean(results <= luck.low) + margin
    assert np.mean(results > luck.high) - margin < 0.025 < np.mean(results >= luck.high) + margin
    model = 0.1 if max(map(len, session)) > 1 else 0  # only how seats go together is not exact
    for share in (0.5, 0.9, 0.99):
        result = float(np.quantile(results, share, method="lower"))
        seen, said = np.mean(results >= result), weigh_session(house, session, result).chance
        assert said == pytest.approx(seen, rel=model, abs=3.5 * math.sqrt(seen / times))


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@pytest.mark.parametrize(("hands", "result"), [(1, 50), (7, -100), (300, 2500)])
def test_one_flat_bettor_gets_the_figures_of_typed_ones(game, hands, result):
    ours = weigh_session(House.usual(game), {(bets(25),): hands}, result)
    assert ours[:7] == pytest.approx(weigh_result(game, hands, 25, result)[:7], rel=1e-7)


@pytest.mark.parametrize(
    ("game", "edges"),
    [(FOUR_CARD, (-0.019786, -0.19472194)), (THREE_CARD, (-0.023167,)), (ULTIMATE, (-0.034980,))],
)
def test_theoretical_win_counts_each_wager_at_its_own_edge(game, edges):
    session = {(bets(100, *[10] * len(edges)), bets(50)): 3}
    expected = 3 * (150 * exact_edge(game, game.up_cards) + 10 * sum(edges))
    assert weigh_session(House.usual(game), session, 0).expected == pytest.approx(
        expected, abs=1e-4
    )


def test_a_rich_bonus_is_no_jackpot():
    game = FOUR_CARD.with_bonus("1000-1000-1000")
    ours = weigh_session(House.usual(game), {(bets(1),): 20}, 2500)
    assert ours[:7] == pytest.approx(weigh_result(game, 20, 1, 2500)[:7], rel=1e-4)


def test_a_jackpot_is_as_rare_as_its_line_and_leaves_the_range_alone():
    house, session = House.usual(FOUR_CARD), {(bets(10, 0, 5),): 4}
    jackpot, ways = weigh_session(house, session, 49_000), FOUR_CARD.side_bets[1].count()
    assert jackpot.chance == pytest.approx(4 * sum(ways[:2]) / sum(ways), rel=1e-3)
    assert jackpot[3:6] == weigh_session(house, session, 0)[3:6]


def test_a_full_table_swings_as_it_does_when_dealt():
    table = {(bets(25, 5), bets(25), bets(50, 10), bets(10), bets(25)): 3}
    check_against_simulation(THREE_CARD, table, 8000)


def test_seats_that_share_a_board_swing_as_they_do_when_dealt():
    check_against_simulation(ULTIMATE, {(bets(10, 25), bets(15, 25), bets(25, 25)): 2}, 8000)


def test_a_royal_flush_is_as_rare_as_it_is_dealt():
    """Of the 4,324 royal flushes in seven cards, those that are all on the board push."""
    paid = (4324 - 4 * math.comb(47, 2) / 21) / math.comb(52, 7)
    typed = weigh_result(ULTIMATE, 4, 10, 4000)
    charted = weigh_session(House.usual(ULTIMATE), {(bets(10),): 4}, 4000)
    assert [typed.chance, charted.chance] == pytest.approx([4 * paid] * 2, rel=1e-3)
    assert typed.high == charted.high < 200


def test_seats_that_share_a_dealer_swing_wider_than_seats_apart():
    house = House.usual(FOUR_CARD)
    shared = weigh_session(house, {(bets(25),) * 6: 50}, 0)
    apart = weigh_session(house, {(bets(25),): 300}, 0)
    assert shared.high - shared.low > 1.3 * (apart.high - apart.low)


def test_bets_with_no_common_unit_never_make_a_result_look_rarer():
    house = House.usual(THREE_CARD)
    round_ = weigh_session(house, {(bets(1000),): 2, (bets(500),): 1}, 5000)
    odd = weigh_session(house, {(bets(1000),): 2, (bets(500.01),): 1}, 5000)
    assert odd.chance == pytest.approx(round_.chance, rel=1e-4)
    assert round_.high <= odd.high < round_.high + 50


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@pytest.mark.parametrize(
    "session",
    [
        {(bets(25, 25),): 1},
        {(bets(10, 25),): 5},
        {(bets(10),): 30, (bets(200, 25),): 3, (bets(35.5, 5),): 7},
        {(bets(100), bets(50)): 40},
        {(bets(25),) * 7: 1},
        {(bets(25, 10),) * 6: 10},
    ],
)
def test_the_range_holds_in_dealt_sessions(game, session):
    check_against_simulation(game, session, 20_000)


@pytest.mark.slow
@pytest.mark.parametrize(("seats", "rounds"), [(1, 3), (1, 40), (5, 8)])
def test_the_range_holds_with_bad_beat(seats, rounds):
    check_against_simulation(FOUR_CARD, {(bets(10, 5, 5),) * seats: rounds}, 20_000)
