import random
from dataclasses import replace
from decimal import Decimal
from itertools import product

import pytest

from fcpengine.auditing import Cause, Gap, Slip, settle_record
from fcpengine.auditing.money.dues import dues, plays_in
from fcpengine.auditing.record import Holding, Round, Seat, any_raise, exactly
from fcpengine.games import FOUR_CARD, THREE_CARD
from fcpengine.payouts import House, SideRule
from fcpengine.reads import parse_reads
from fcptrainer.surveillance.money import ledger as words
from fcptrainer.surveillance.money import pay_outs
from tests.engine import plain, plain_three_card

FOUR, THREE = House.usual(FOUR_CARD), House.usual(THREE_CARD)
NINES, KINGS, TRIPS = "9c 9d Ah 7s 2c", "Kc Kd Ah 7s 2c", "5c 5d 5h 7s 2c"
TENS, QUADS = "Tc Td 8h 6s 3c 4d", "Jc Jd Jh Js 3c 4d"


@pytest.fixture(autouse=True)
def no_luck(monkeypatch):
    """It has tests of its own."""
    for name in ("weigh_session", "expected_result"):
        monkeypatch.setattr(f"fcpengine.auditing.money.ledger.{name}", lambda *_, **__: None)


def holding(text, size):
    reads = parse_reads(text)
    return Holding((*reads, *[None] * (size - len(reads))))


def hand(mine, theirs, stake, net=None, sides=(), house=FOUR, ante=100, dealer="Di", **more):
    game = house.game
    seat = Seat(
        0,
        more.pop("player", "Ann"),
        mine if isinstance(mine, Holding) else holding(mine, game.player_cards),
        exactly(stake) if isinstance(stake, int) else stake,
        ante and Decimal(ante),
        tuple(side and Decimal(side) for side in sides),
        None if net is None else Decimal(net),
        **more,
    )
    return Round(holding(theirs, game.dealer_cards), (seat,), dealer)


def settle(*rounds, house=FOUR):
    numbered = (r._replace(seats=(r.seats[0]._replace(row=n),)) for n, r in enumerate(rounds, 2))
    return settle_record(list(numbered), house)


def plain_due(house, mine, theirs, stake, sides):
    """For an ante of 100, under the usual tables."""
    if house is THREE:
        mine, theirs = (plain_three_card.value(tuple(cards)) for cards in (mine, theirs))
        if not stake:
            return -100 - sides[0]
        antes = sum(plain_three_card.wagers(mine, theirs)) + plain_three_card.bonus(mine)
        return 100 * antes + sides[0] * plain_three_card.pair_plus(mine, (40, 30, 6, 4, 1))
    his, dealers = plain.value(mine), plain.value(theirs)
    aces_up = [1 if his[:2] == (1, 14) else -1, 2, 4, 6, 9, 40, 50][max(his[0] - 1, 0)]
    bad_beat = (
        -1 if his == dealers else [-1, -1, 4, 15, 25, 100, 10000, 25000][min(his, dealers)[0]]
    )
    return 100 * plain.payout(mine, theirs, stake) + sides[0] * aces_up + sides[1] * bad_beat


def deal(rng, house, deck=plain.DECK):
    game = house.game
    cards = rng.sample(deck, game.player_cards + game.dealer_cards)
    return cards[: game.player_cards], cards[game.player_cards :]


def dealt(count, net, house=FOUR, sides=(0, 0), written=(), seed=1):
    """With `net` turning what was due, and the stake, into what is written down."""
    rng = random.Random(seed)
    for _ in range(count):
        (mine, theirs), stake = deal(rng, house), rng.randrange(2)
        due = plain_due(house, mine, theirs, stake, sides)
        yield hand(" ".join(mine), " ".join(theirs), stake, net(due, stake), written, house)


@pytest.mark.parametrize(("house", "sides"), [(FOUR, (7, 3)), (THREE, (7,))])
def test_seen_hands_are_due_what_the_plain_rules_give(house, sides):
    rng, rounds, due = random.Random(2), [], []
    for number in range(300):
        deck = plain.DECK[-20:] if number % 2 else plain.DECK  # few ranks make big hands and ties
        mine, theirs = deal(rng, house, deck)
        stake = rng.choice(range(house.game.actions[-1].stake + 1))
        rounds.append(hand(" ".join(mine), " ".join(theirs), stake, None, sides, house))
        due.append(plain_due(house, mine, theirs, stake, sides))
    ledger = settle(*rounds, house=house)
    assert list(ledger.results.values()) == due
    assert ledger.players["Ann"].net == ledger.table.net == sum(due)


@pytest.mark.parametrize(("house", "sides"), [(FOUR, (7, 3)), (THREE, (7,))])
def test_no_completion_of_a_partial_record_is_missed(house, sides):
    rng, exact, size = random.Random(3), 0, house.game.player_cards
    for number in range(40):
        cards = [
            *(each for part in deal(rng, house, plain.DECK[20 * (number % 2) :]) for each in part)
        ]
        choices, written = [[card] for card in cards], list(cards)
        for place in rng.sample(range(len(cards)), 3 if number % 4 else 1):
            rank = cards[place][0] * bool(number % 4)
            choices[place] = [card for card in plain.DECK if card.startswith(rank)]
            written[place] = rank and f"{rank}?"
        real = {
            plain_due(house, each[:size], each[size:], 1, sides)
            for each in product(*choices)
            if len(set(each)) == len(each)
        }
        partial = hand(" ".join(written[:size]), " ".join(written[size:]), 1, None, sides, house)
        (play,) = plays_in([partial], house.game)
        ours = dues(play.possible, play.bets, house)
        assert real <= ours, written
        exact += real == ours
    assert exact >= 30


def named(game, category, *ranks):
    after = (*ranks[:-1], ranks[-1] + 1)
    strengths = range(*(game.hands.first_strength(category, *x) for x in (ranks, after)))
    return Holding.unseen(game.player_cards)._replace(named=strengths)


@pytest.mark.parametrize(
    ("played", "result"),
    [
        (hand("", "", 0), -100),
        (hand("", TENS, 0, sides=(5,)), None),
        (hand("", TENS, 3), None),
        (hand("", TENS, 3, won=False), -400),
        (hand("", TENS, 3, sides=(5, 5), won=False), -410),
        (hand("", TENS, 3, won=True), None),  # there may have been a bonus
        (hand("", TENS, 3, net=400), 400),
        (hand(KINGS, "", 3, won=True), 400),
        (hand(KINGS, TENS, any_raise(FOUR_CARD)), None),
        (hand("9? 9? A? 7? 2?", TENS, 1), None),  # four of them may be a flush
        (hand("9? 9? A? 7? 2?", TENS, 1, won=True), 200),
        (hand("9? 9? A? 7? 2?", TENS, 1, won=False), -200),
        (hand("9c 9d Ah 7s 2?", TENS, 1), -200),
        (hand("9c 3c Ac 7c 2?", TENS, 1), 200),
        (hand("Ac Qd 9h 7s 2c", "Tc Td", 1), -200),
        (hand(named(FOUR_CARD, 1, 11), TENS, 3), 400),
        (hand(named(FOUR_CARD, 1, 8), TENS, 3), None),
        (hand(NINES, TENS, 1, won=True), -200),
        (hand(KINGS, TENS, 1, ante=None), None),
        (hand(KINGS, TENS, 1, net=50, ante=None), 50),
        (hand(KINGS, TENS, 1, net=200, doubted=True), None),
    ],
)
def test_a_result_is_known_only_if_the_record_settles_it(played, result):
    ledger = settle(played)
    assert (ledger.players["Ann"].net, ledger.errors) == (result, [])


def test_a_fold_is_known_where_it_forfeits_the_side_bet():
    strict = House.paying(FOUR_CARD, FOUR.side_pays, True)
    assert settle(hand("", "", 0, sides=(5,)), house=strict).table.net == -105
    assert settle(hand("", "", 0, sides=(5,), house=THREE), house=THREE).table.net == -105


def test_the_known_part_is_kept_and_the_gaps_are_explained():
    ledger = settle(hand(KINGS, TENS, 3), hand("", TENS, 1), hand("", TENS, 0, sides=(5,)))
    ann = ledger.players["Ann"]
    assert (ann.net, ann.known, ann.missing, ann.least) == (None, 400, 2, 95)
    assert ledger.gaps == {Gap.CARDS: 1, Gap.SIDE_BET_AFTER_FOLD: 1}
    assert (
        "2 of 3 hands cannot be settled. The known part is +400, which is no"
        in words.result_sentence(ann)
    )
    assert "If a fold forfeits" in words.gap_notes(ledger)[0]


@pytest.mark.parametrize(
    "played",
    [
        hand("", TENS, 1, net=200),
        hand("", QUADS, 1, net=0, won=False),  # trips, beaten
        hand("", TENS, 0, net=-95, sides=(5,)),  # aces, folded
        hand("9? 9? A? 7? 2?", TENS, 1, net=200),
        hand(NINES, "Tc", 1, net=200),
        hand(KINGS, TENS, any_raise(FOUR_CARD), net=300),
        hand(NINES, TENS, 1, net=200, doubted=True),
        hand(NINES, TENS, 1, net=200)._replace(is_twin=True),
    ],
)
def test_a_gap_accuses_no_one(played):
    assert not settle(played).errors


@pytest.mark.parametrize(
    ("house", "mine", "theirs", "stake", "paid", "sides", "due", "slip"),
    [
        (FOUR, NINES, TENS, 1, 200, (), -200, Slip.LOSER_PAID),
        (FOUR, "", TENS, 0, 100, (), -100, Slip.LOSER_PAID),
        (FOUR, NINES, TENS, 1, 0, (), -200, Slip.LOSER_PUSHED),
        (FOUR, KINGS, TENS, 3, -400, (), 400, Slip.WINNER_TAKEN),
        (FOUR, KINGS, TENS, 3, -5, (5,), 395, Slip.WINNER_PUSHED),
        (FOUR, TRIPS, TENS, 3, 400, (), 600, Slip.BONUS_MISSED),
        (FOUR, TRIPS, QUADS, 3, -400, (), -200, Slip.BONUS_MISSED),
        (FOUR, TRIPS, TENS, 3, 595, (5,), 645, Slip.SIDE_BET_MISSED),
        (FOUR, TRIPS, QUADS, 3, -200, (None, 5), 300, Slip.SIDE_BET_MISSED),
        (FOUR, KINGS, TENS, 3, 450, (), 400, Slip.WRONG_AMOUNT),
        (THREE, "Kc 9d 2h", "Kd 9h 2s", 1, -200, (), 0, Slip.PUSH_TAKEN),
        (THREE, "Kc 9d 2h", "Jd 9h 2s", 1, 200, (), 100, Slip.PUSH_PAID),
        (THREE, "8c 5d 2h", "Jd 9h 2s", 1, -200, (), 100, Slip.WINNER_TAKEN),
    ],
)
def test_an_error_is_named(house, mine, theirs, stake, paid, sides, due, slip):
    ledger = settle(hand(mine, theirs, stake, paid, sides, house), house=house)
    assert [error[:4] for error in ledger.errors] == [(2, paid, due, slip)]
    assert ledger.table.net == paid


def test_a_push_may_be_written_as_a_loss():
    pushed = hand("", "Kd 9h 2s", 1, 0, house=THREE, won=False)
    assert not settle(pushed, house=THREE).errors


def test_errors_are_totaled_by_dealer_and_by_who_gained():
    ledger = settle(
        hand(NINES, TENS, 1, 200),
        hand(KINGS, TENS, 1, 200),
        hand(TRIPS, TENS, 3, 400, player="Bo"),
        hand(KINGS, TENS, 1, 250, player="Bo", dealer="Ed"),
    )
    assert [error.row for error in ledger.errors] == [2, 4, 5]
    assert ledger.by_dealer == {"Di": (2, 400, 200), "Ed": (1, 50, 0)}
    assert ledger.by_gainer == {"Ann": (1, 400, 0), None: (1, 0, 200), "Bo": (1, 50, 0)}
    assert pay_outs.errors_summary(ledger) == (
        "3 wrong payouts by Di and Ed, out of 4 checked: "
        "Ann was overpaid 400, Bo was short-paid 200 and Bo was overpaid 50."
    )
    short = settle(hand(TRIPS, TENS, 3, 400), hand(TRIPS, TENS, 3, 400, player="Bo"))
    assert "players were short-paid 400" in pay_outs.errors_summary(short)


def test_a_result_that_the_cards_deny_is_pointed_out():
    ledger = settle(hand(KINGS, TENS, 1, won=True), hand(NINES, TENS, 1, won=True))
    assert "not what the cards give in round 2," in pay_outs.mismatch_notes(ledger)[0]


@pytest.mark.parametrize("house", [FOUR, THREE])
@pytest.mark.parametrize(
    ("net", "cause", "cure"),
    [
        (lambda due, stake: -due, Cause.HOUSES_VIEW, "Net, for the house"),
        (lambda due, stake: due + 100 * (1 + stake), Cause.STAKE_INCLUDED, "own bets"),
        (lambda due, stake: due // 100, Cause.IN_ANTES, "in money"),
        (lambda due, stake: abs(due), Cause.UNSIGNED, "minus sign"),
        (lambda due, stake: 3 * due + 5007, Cause.UNEXPLAINED, "running total"),
    ],
)
def test_a_fault_of_the_whole_column_is_said_once(house, net, cause, cure):
    ledger = settle(*dealt(20, net, house), house=house)
    assert ([each.cause for each in ledger.mismatches], ledger.errors) == ([cause], [])
    assert cure in pay_outs.mismatch_notes(ledger)[0]
    assert ledger.table.net == settle(*dealt(20, lambda *_: None, house), house=house).table.net


@pytest.mark.parametrize("house", [FOUR, THREE])
def test_side_bets_that_only_one_column_has_are_said_once(house):
    left_out = settle(*dealt(20, lambda due, _: due, house, written=(5,)), house=house)
    assert [each.cause for each in left_out.mismatches] == [Cause.SIDE_BETS_LEFT_OUT]
    others = [
        each._replace(seats=(each.seats[0]._replace(player="Bo"),))
        for each in dealt(40, lambda due, _: due, house)
    ]
    real = hand("", "", 0, 100, house=house, player="Bo")
    ledger = settle(real, *dealt(20, lambda due, _: due, house, (5, 0)), *others, house=house)
    assert [each[::2] for each in ledger.mismatches] == [(Cause.UNRECORDED_SIDE_BET, ("Ann",))]
    assert [error.row for error in ledger.errors] == [2]


@pytest.mark.parametrize(
    ("hands", "other"),
    [
        ([("5c 5d 5h 5s 2c", 3400, ()), ("5c 6c 7c 8c 2d", 1900, ())], "Ante Bonus pays 30-15-2"),
        ([(TRIPS, 635, (5,)), ("5c 6d 7c 8h 2d", 425, (5,))], "Aces Up pays 50-30-7-6-5-2-1"),
    ],
)
def test_another_pay_table_is_said_once_and_other_errors_stand(hands, other):
    odd = [hand(mine, TENS, 3, net, sides) for mine, net, sides in hands]
    ledger = settle(hand(NINES, TENS, 1, 200), *odd)
    assert [error.row for error in ledger.errors] == [2]
    (note,) = pay_outs.mismatch_notes(ledger)
    assert other in note
    confirmed = replace(FOUR, confirmed=frozenset({"bonus", "aces-up"}))
    assert len(settle(*odd, house=confirmed).errors) == 2


def flushes(*odds):
    """Winners, with 10 on Pair Plus."""
    return [hand("Kh 8h 2h", "Qc 7d 3s", 1, 200 + 10 * each, (10,), THREE) for each in odds]


@pytest.mark.parametrize(
    ("odds", "wrong"),
    [((3,), []), ((3, 3, 4), [4]), ((4, 4, 3), [4]), ((3, 4), [2]), ((5, 5), [2, 3])],
)
def test_one_usual_table_must_explain_the_whole_record(odds, wrong):
    assert [error.row for error in settle(*flushes(*odds), house=THREE).errors] == wrong


def test_two_tables_may_differ_on_one_hand():
    royal = hand("Ah Kh Qh", "Qc 7d 3s", 1, 200 + 400 + 2000, (10,), THREE)
    ledger = settle(royal, *flushes(3), house=THREE)
    assert (ledger.errors, str(ledger.house.game.bonus)) == ([], "4-3-1")
    assert ledger.house.side_pays == (200, 40, 30, 6, 3, 1)


def test_a_capped_payout_is_right_under_any_usual_table():
    royal = hand("Ah Kh Qh", "Qc 7d 3s", 1, 995, (100, 5), THREE)
    ledger = settle(royal, *flushes(3), house=replace(THREE, cap=Decimal(1000)))
    assert (ledger.errors, list(ledger.refitted)) == ([], [3])


def test_a_progressive_spares_only_the_hands_that_it_could_have_won():
    def progressive(mine, stake, net):
        return hand(mine, "Qc 7d 3s", stake, net, house=THREE, other_bet=Decimal(1))

    ledger = settle(
        progressive("4h 5d 6h", 1, 305),
        progressive("Kh 5d 6h", 1, 199),
        progressive("Kh 5d 6h", 1, 299),
        progressive("", 0, -100),
        progressive("Kh 5d 6h", 1, None),
        progressive("4h 5d 6h", 1, None),
        house=THREE,
    )
    assert [error[:3] for error in ledger.errors] == [(4, 299, 199), (5, -100, -101)]
    assert list(ledger.results.values()) == [305, 199, 299, -100, 199]
    assert (ledger.spared, ledger.gaps) == (1, {Gap.OTHER_BET: 1})


@pytest.mark.parametrize(
    ("excesses", "favored"),
    [((5, 5, 5), "Ann"), ((5, 5), None), ((5, 5, 5, -1, -2, -3), None), ((5, 5, 5, -50), None)],
)
def test_errors_favor_a_player_only_if_they_mostly_go_his_way(excesses, favored):
    assert settle(*(hand(KINGS, TENS, 1, 200 + each) for each in excesses)).favored == favored


def test_a_few_slips_of_one_kind_are_still_errors():
    right = [*dealt(20, lambda due, _: due), *[hand(TRIPS, TENS, 3, 600)] * 3]
    slips = [hand(NINES, TENS, 1, 200)] * 4 + [hand(TRIPS, TENS, 3, 700)] * 2
    ledger = settle(*right, *slips)
    assert (len(ledger.errors), ledger.mismatches) == (6, [])


def test_bad_beat_follows_the_house():
    house = FOUR.with_side(1, SideRule((9, 8, 7, 6, 5, 4), True))
    ledger = settle(*(hand(TRIPS, QUADS, x, sides=(None, 1)) for x in (1, 0)), house=house)
    assert list(ledger.results.values()) == [7, -101]


def test_a_players_bets_are_his_own_and_the_tables_go_by_round():
    ann, bo = (hand("", TENS, 0, player=x, ante=y).seats[0] for x, y in (("Ann", 100), ("Bo", 50)))
    seats = (ann, bo._replace(row=1)), (ann._replace(row=2, ante=None, net=Decimal(-100)),)
    ledger = settle_record([Round(Holding.unseen(6), each) for each in seats], FOUR)
    assert ledger.players["Ann"].session == {((100, ()),): 2}
    assert ledger.table.session == {((50, ()), (100, ())): 1, ((100, ()),): 1}
    assert list(zip(*ledger.table.running, strict=True)) == [(1, -150), (2, -250)]


def test_an_ante_that_was_raised_unrecorded_accuses_no_dealer_but_a_lone_slip_does():
    raised = dealt(30, lambda due, _: 4 * due, FOUR)
    ledger = settle(hand(NINES, TENS, 1, 200), *dealt(40, lambda due, _: due, FOUR), *raised)
    assert [(each.cause, len(each.rows)) for each in ledger.mismatches] == [(Cause.OTHER_ANTE, 30)]
    assert [error.row for error in ledger.errors] == [2]


def test_a_round_cap_excuses_a_payout_until_the_tables_are_confirmed():
    capped, other = hand("Ac Ad Ah As 2c", TENS, 3, 5000, ante=200), hand(KINGS, TENS, 1, 200)
    ledger = settle(capped, other)
    assert ([each.cause for each in ledger.mismatches], ledger.errors) == ([Cause.CAP], [])
    assert "A payout cap would explain 1 recorded payout" in pay_outs.mismatch_notes(ledger)[0]
    confirmed = replace(FOUR, confirmed=frozenset({"bonus"}))
    assert [error.due for error in settle(capped, other, house=confirmed).errors] == [5800]
    assert settle(hand("Ac Ad Ah As 2c", TENS, 3, 4900, ante=200)).errors
