"""Three Card Poker's hands, decisions and payouts, against plain enumeration."""

import pickle
import random
import subprocess
import sys
from collections import Counter
from decimal import Decimal

import numpy as np
import pytest

from fcpengine import Action, AnteBonus, decide, decide_many, format_cards, parse_cards
from fcpengine.dealt import DealtRound
from fcpengine.games import THREE_CARD
from fcpengine.lookahead import look_ahead
from fcpengine.payouts import House, pay
from fcpengine.spot import Spot
from fcpengine.steps import finish
from tests.engine import plain_three_card as plain

GAME = THREE_CARD.key
PARTIAL = [sight for sight in plain.SIGHTS if sight != "card"]


def check(player, seen, dead, table=plain.USUAL_BONUS):
    decision = decide(player, seen, dead, game=GAME, bonus="-".join(map(str, table)))
    dealers, mine, endings = plain.dealer_values(player, seen, dead), plain.value(player), Counter()
    for theirs, ways in dealers.items():
        endings[plain.ending(mine, theirs)] += ways
    counted = {outcome.name.lower(): n for outcome, n in decision.counts.by_outcome.items() if n}
    assert counted == endings, (player, seen, dead)
    nets = {"fold": -dealers.total(), "raise_1": plain.gain(player, dealers, table)}
    assert decision.ev == {action: net / dealers.total() for action, net in nets.items()}
    assert list(decision.best) == [action for action in nets if nets[action] == max(nets.values())]


def deal(rng):
    """Half of the time from few ranks, for the sake of ties and of the rare hands."""
    low = rng.randrange(10)
    cards = rng.sample(rng.choice([plain.DECK, plain.DECK[4 * low : 4 * low + 16]]), 6)
    rest = [card for card in plain.DECK if card not in cards]
    return tuple(cards[:3]), tuple(cards[3:]), rng.sample(rest, len(rest))


def test_every_hand_has_the_place_that_the_plain_evaluator_gives_it():
    strengths = THREE_CARD.counter().strengths(plain.numbers())
    assert strengths.tolist() == plain.places().tolist()
    assert (THREE_CARD.counter().strengths(plain.numbers()[:, [2, 0, 1]]) == strengths).all()
    assert [THREE_CARD.hands.best(hand).strength for hand in plain.numbers().tolist()] == [
        *strengths
    ]
    assert [category.label.lower() for category in THREE_CARD.hands.categories] == plain.NAMES
    counts = np.bincount(THREE_CARD.hands.categories_of(strengths))
    assert counts[::-1].tolist() == [48, 52, 720, 1_096, 3_744, 16_440]


@pytest.mark.parametrize(
    ("player", "dealer", "ev"),
    [("Qs 9d 2c", "Qh", -0.953901), ("Qs 8d 7c", "Qh", -1.063830), ("2s 4d 7c", "Js", -0.829787)],
)
def test_reference_decisions(player, dealer, ev):
    assert round(decide(player, dealer, game=GAME).ev[Action.RAISE_1], 6) == ev


@pytest.mark.parametrize("deals", [1, pytest.param(40, marks=pytest.mark.slow)])
@pytest.mark.parametrize("known", THREE_CARD.exposures)
def test_decisions_agree_with_plain_enumeration(known, deals):
    rng = random.Random(known)
    for dead in (0, 1, 18, 30) * deals * (1 + 3 * known):
        player, dealer, rest = deal(rng)
        check(player, dealer[:known], rest[:dead], rng.choice([(5, 4, 1), (4, 3, 1), (9, 7, 2)]))


@pytest.mark.parametrize("deals", [1, pytest.param(20, marks=pytest.mark.slow)])
@pytest.mark.parametrize("sight", PARTIAL)
def test_partial_reads_agree_with_plain_enumeration(sight, deals):
    rng = random.Random(sight)
    for known in (1, 2, 2, 3, 3, 3) * deals:
        player, dealer, rest = deal(rng)
        sights = [sight, *rng.choices(list(plain.SIGHTS), k=known - 1)]
        seen = [plain.SIGHTS[each](card) for each, card in zip(sights, dealer, strict=False)]
        check(player, seen, rest[: rng.choice([0, 9, 30]) if deals > 1 else 26])


def test_each_partial_read_stands_for_the_right_cards():
    for read in {plain.SIGHTS[sight](card) for sight in PARTIAL for card in plain.DECK}:
        check(("Kc", "9d", "5s"), ["Kh", "9h", read], [])


@pytest.mark.parametrize("known", THREE_CARD.exposures)
@pytest.mark.parametrize("dead", [0, 4, 30])
def test_bulk_matches_one_at_a_time(known, dead):
    rng = random.Random(known)
    deals = np.array([parse_cards([*p, *d, *rest]) for p, d, rest in map(deal, [rng] * 25)])
    parts = deals[:, :3], deals[:, 3 : 3 + known], deals[:, 6 : 6 + dead]
    many = decide_many(*parts, game=GAME, bonus="5-3-1")
    for row in range(len(many)):
        one = decide(*(part[row] for part in parts), game=GAME, bonus="5-3-1")
        assert many[row] == one
        assert many.ev[row].tolist() == list(one.ev.values())
        assert many.best[row].tolist() == [action in one.best for action in THREE_CARD.actions]
        assert THREE_CARD.actions[many.play[row]] in one.best


def test_a_beaten_straight_may_be_folded_or_played():
    decision = decide("4c 5d 6h", "7c 8d 9h", game=GAME)
    assert decision.best == (Action.FOLD, Action.RAISE_1)


@pytest.mark.parametrize(
    ("spot", "options", "message"),
    [
        (("2d 6s Tc Jc Kd",), {}, "needs 3 cards .* 2 too many"),
        (("2d 6s Tc", "Ac Kc Qc red"), {}, "at most 3 cards, not 4"),
        (("Kc Kd Kh", "red Ks K?"), {}, r'"K\?" is impossible'),
        (("Kc Kd Kh", "K? K?"), {}, r'"K\?" is impossible'),
        (("2d 6s Tc",), {"bonus": "5-4"}, "like 5-4-1"),
        (("2d 6s Tc",), {"bonus": AnteBonus()}, "another game’s"),
        (("2d 6s Tc",), {"game": "five-card"}, "choose from four-card, three-card"),
    ],
)
def test_what_the_game_does_not_allow_is_explained(spot, options, message):
    with pytest.raises(ValueError, match=message):
        decide(*spot, **{"game": GAME} | options)


def test_a_decision_can_be_sent_to_another_process():
    decision = decide("4c 5d 6h", "7c", game=GAME, bonus="5-4-2")
    assert pickle.loads(pickle.dumps(decision)).ev == decision.ev


def test_there_is_no_raise_of_three():
    with pytest.raises(ValueError, match="Three Card Poker has no"):
        decide("2d 6s Tc", game=GAME).cost("raise_3")


def test_every_outcome_is_paid_by_the_plain_rules():
    rng, met, table, side = random.Random(1), set(), (7, 3, 2), (40, 30, 6, 4, 1)
    house = House.usual(THREE_CARD.with_bonus("7-3-2"))
    for player, dealer, _ in map(deal, [rng] * 1200):
        mine, theirs = plain.value(player), plain.value(dealer)
        cards = parse_cards(player), parse_cards(dealer)
        folded, played = (
            pay(DealtRound.heads_up(*cards, s, Decimal(10), Decimal(3)), house) for s in (0, 1)
        )
        antes = *plain.wagers(mine, theirs), plain.bonus(mine, table)
        assert played == (*(10 * each for each in antes), 3 * plain.pair_plus(mine, side))
        assert folded == (-10, 0, 0, -3)
        met |= {plain.ending(mine, theirs), mine[0], (plain.ending(mine, theirs), antes[2] > 0)}
    assert len(met) == 4 + 6 + 8


@pytest.mark.parametrize(("table", "edge"), [("40-30-6-4-1", -2.3167), ("40-30-6-3-1", -7.2760)])
def test_pair_plus(table, edge):
    bet = THREE_CARD.side_bets[0]
    returns, pays = bet.returns(bet.parse(table)), [*map(int, table.split("-"))]
    assert (round(100 * returns.edge, 4), table in bet.presets) == (edge, True)
    paid = Counter(plain.pair_plus(plain.value(hand), pays) for hand in plain.HANDS)
    assert {line.pays: line.ways for line in returns.lines} == paid


@pytest.mark.parametrize(
    ("player", "dealer"), [("7c 4d 2h", "9h"), ("Kc 9d 5h", "Kd paint"), ("3c 4d 5h", "4h")]
)
def test_looking_ahead_agrees_with_plain_enumeration(player, dealer):
    player, dealer, dead = tuple(player.split()), dealer.split(), ["Jd", "Qs"]
    result = finish(look_ahead(Spot.parse(THREE_CARD, player, dealer, dead)))
    ways, beating = Counter(), Counter()
    for theirs, count in plain.dealer_values(player, dealer, dead).items():
        ending = plain.ending(plain.value(player), theirs)
        category = None if ending == "unqualified" else theirs[0]
        ways[category] += count
        beating[category] += count * (ending == "lose")
    assert result.endings == [(each, ways[each], beating[each]) for each in (None, *range(6))]
    left = [card for card in plain.DECK if card not in (*player, *dealer, *dead)]
    assert format_cards(result.next_cards).split() == left
    for card, decision in zip(left, result.next_cards.values(), strict=True):
        dealers = plain.dealer_values(player, [*dealer, card], dead)
        assert decision.ev[Action.RAISE_1] == plain.gain(player, dealers) / dealers.total()


def test_decisions_cycles_and_cards_load_no_numba():
    code = """
import sys
import numpy as np
from fcpengine import cycle, decide, decide_many, steps, strategy
from fcpengine.games import THREE_CARD as game

decide("Qs 9d 2c", "Qh pip", "2d", game=game)
decide_many([[0, 5, 9]], [[40]], game=game).play
[steps.finish(cycle.run_cycle(game, known)) for known in (0, 1, 3)]
next(step for step in cycle.run_cycle(game, 2) if step.done)
hand = np.array([[0, 5, 9]])
strategy.strategy_card(game, 3).play(hand, game.counter().strengths(hand), hand + 12)
strategy.strategy_card(game, 2).columns, game.side_bets[0].count()
print("numba" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
