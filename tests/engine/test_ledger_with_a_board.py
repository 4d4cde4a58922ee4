"""Payouts in Ultimate Texas Hold'em, against the plain enumerator."""

import random
from dataclasses import replace
from decimal import Decimal
from itertools import product

import pytest

from fcpengine import parse_cards
from fcpengine.auditing import Cause, Slip
from fcpengine.auditing.money.dues import dues, plays_in
from fcpengine.auditing.record import Holding, any_raise
from fcpengine.games import ULTIMATE
from fcpengine.payouts import House
from fcpengine.reads import ReadKind, read_of
from fcptrainer.surveillance.money import pay_outs
from tests.engine import plain_ultimate as plain
from tests.engine.test_ledger import hand, holding, no_luck, settle  # noqa: F401

HOUSE = House.usual(ULTIMATE)
TRIPS = [-1, -1, -1, 3, 4, 7, 8, 30, 40, 50]  # by category
DECKS = range(52), range(28, 52), [card for card in range(20, 52) if card % 4 < 2]
DRY, PAIRED, THREE_HEARTS = "Kd 9c 7s 4h 2d", "Kd Kc 7s 4h 2d", "Kh 9h 7h 4s 2d"


def shown(mine, theirs, board, stake, net=None, trips=0, **more):
    played = hand(mine, theirs, stake, net, (trips,) if trips else (), HOUSE, **more)
    return played._replace(board=holding(board, 5).reads if board else ())


def due(cards, stake, trips=7):
    """Of the player's two, the dealer's two and the board, for an ante of 100."""
    mine, theirs, board = cards[:2], cards[2:4], cards[4:]
    category = plain.value(frozenset((*mine, *board)))[0]
    return int(100 * plain.net(mine, theirs, board, stake)) + trips * TRIPS[category]


def written(reads, stake, net=None, trips=7):
    played = shown(Holding(tuple(reads[:2])), "", "", stake, net, trips)
    return played._replace(holding=Holding(tuple(reads[2:4])), board=tuple(reads[4:]))


def allowed(played):
    (play,) = plays_in([played], ULTIMATE)
    return dues(play.possible, play.bets, HOUSE)


def dealt(count, seed=1):
    """Short decks make big hands, ties and flushes."""
    rng = random.Random(seed)
    return [(rng.sample(DECKS[n % 3], 9), rng.randrange(5)) for n in range(count)]


def test_seen_hands_are_due_what_the_plain_rules_give():
    deals = dealt(300)
    ledger = settle(*(written([*map(read_of, x)], stake) for x, stake in deals), house=HOUSE)
    assert list(ledger.results.values()) == [due(*each) for each in deals]


def check_the_truth_is_allowed(count):
    rng = random.Random(2)
    for cards, stake in dealt(count, seed=3):
        kinds = rng.choices([ReadKind.CARD, ReadKind.RANK, ReadKind.SUIT, None], k=3)
        kinds = rng.choice([[kinds[0]] * 2 + [kinds[1]] * 2 + [kinds[2]] * 5, kinds * 3])
        reads = [kind and read_of(card, kind) for card, kind in zip(cards, kinds, strict=True)]
        played = written(reads[: rng.choice((4, 7, 8, 9, 9, 9))], stake)
        mine, theirs = (ULTIMATE.hands.best(x + cards[4:]) for x in (cards[:2], cards[2:4]))
        seat = played.seats[0]
        if rng.random() < 0.3:
            seat = seat._replace(holding=seat.holding._replace(named=category_of(mine)))
        if rng.random() < 0.3:
            played = played._replace(holding=played.holding._replace(named=category_of(theirs)))
        if stake and rng.random() < 0.3:
            seat = seat._replace(won=mine.strength > theirs.strength, stakes=any_raise(ULTIMATE))
        assert due(cards, stake) in allowed(played._replace(seats=(seat,))), (cards, kinds)


def category_of(best):
    return range(*ULTIMATE.hands.starts[best.value.category :][:2])


def test_the_true_result_is_never_ruled_out():
    check_the_truth_is_allowed(150)


@pytest.mark.slow
def test_the_true_result_is_never_ruled_out_in_many_rounds():
    check_the_truth_is_allowed(10_000)


@pytest.mark.parametrize(("gaps", "deals"), [((8,), 12), ((3,), 12), ((0, 1), 1), ((7, 8), 1)])
def test_a_few_missing_cards_allow_just_what_dealing_them_out_gives(gaps, deals):
    for cards, _ in dealt(deals, seed=4):
        reads = [None if place in gaps else read_of(card) for place, card in enumerate(cards)]
        choices = [[read.value] if read else range(52) for read in reads]
        real = {due(each, 2) for each in product(*choices) if len(set(each)) == 9}
        assert allowed(written(reads, 2)) == real


@pytest.mark.parametrize(
    ("played", "result"),
    [
        (shown("", "", "", 0), -200),
        (shown("", "Ks 3c", DRY, 4, won=False), -600),
        (shown("", "Ac 3c", DRY, 4, won=False), -500),
        (shown("", "", DRY, 4, won=False), None),  # he may not have qualified
        (shown("", "", PAIRED, 4, won=False), -600),
        (shown("", "8c 8d", "", 1, won=False), -300),
        (shown("", "Ks 3c", "Qd Qc Qs 4h 2d", 1, trips=10, won=False), -270),
        (shown("Ah 3h", "Ks Qc", THREE_HEARTS, 3), 550),
        (shown("As Ac", "Ks Qc", "", 4, won=True), None),  # the Blind may have been paid
        (shown("Ks Kh", "8c 8s", "Kd Kc 2h 7d", 4), 1500),
    ],
)
def test_a_result_is_known_only_if_the_record_settles_it(played, result):
    assert settle(played, house=HOUSE).table.net == result


@pytest.mark.parametrize(
    ("played", "right", "slip"),
    [
        (shown("Ks 3c", "Ac Qc", DRY, 4, 500), 400, Slip.UNQUALIFIED_PAID),
        (shown("Js 3c", "Ac Qc", DRY, 1, -300), -200, Slip.UNQUALIFIED_TAKEN),
        (shown("As 3c", "Qc Jc", PAIRED, 2, 200), 300, Slip.QUALIFIER_MISSED),
        (shown("Ks 3c", "9s 3d", DRY, 4, 600), 500, Slip.BLIND_ON_A_SMALL_HAND),
        (shown("Ks 3c", "9s 3d", DRY, 4, 400), 500, Slip.QUALIFIER_MISSED),
        (shown("Ks 3c", "9s 3d", DRY, 4, -600), 500, Slip.WINNER_TAKEN),
        (shown("Ks 3c", "9s 3d", DRY, 4, 0), 500, Slip.WINNER_PUSHED),
        (shown("9s 3d", "Ks 3c", DRY, 4, 500), -600, Slip.LOSER_PAID),
        (shown("9s 3d", "Ks 3c", DRY, 4, 0), -600, Slip.LOSER_PUSHED),
        (shown("Ks 3c", "Kh 3d", DRY, 2, 300), 0, Slip.PUSH_PAID),
        (shown("Ks 3c", "Kh 3d", DRY, 2, -400), 0, Slip.PUSH_TAKEN),
        (shown("Ah 3h", "Ks Qc", THREE_HEARTS, 4, 500), 650, Slip.BLIND_MISSED),
        (shown("Ah 3h", "Ks Qc", THREE_HEARTS, 4, 600), 650, Slip.BLIND_ODDS),
        (shown("Ah 3h", "Ks Qc", THREE_HEARTS, 4, 400), 650, Slip.BLIND_TAKEN),
        (shown("Qh 3h", "Ah 5h", THREE_HEARTS, 4, -350), -600, Slip.BLIND_ON_A_LOSER),
        (shown("Qh 3h", "Ah 5h", THREE_HEARTS, 4, -610, 10), -530, Slip.SIDE_BET_MISSED),
        (shown("", "", "", 0, -100), -200, Slip.BLIND_LEFT),
        (shown("Ks 3c", "9s 3d", DRY, 4, 525), 500, Slip.WRONG_AMOUNT),
        (shown("Ks Kh", "8c 8s", "Kd Kc 2h 7d", 4, 500), 1500, Slip.BLIND_MISSED),
        (shown("K? K?", "A? Q?", "K? 9? 9? 9? 2?", 4, 500), 800, Slip.BLIND_MISSED),
    ],
)
def test_an_error_is_found_and_named(played, right, slip):
    assert [error[2:4] for error in settle(played, house=HOUSE).errors] == [(right, slip)]


def test_slips_planted_in_a_night_are_all_that_is_found():
    deals, slips = dealt(120, seed=5), {7: 100, 40: -100, 41: 50, 99: -600}
    rounds = (
        written([*map(read_of, cards)], stake, due(cards, stake) + slips.get(place, 0))
        for place, (cards, stake) in enumerate(deals)
    )
    ledger = settle(*rounds, house=HOUSE)
    assert {error.row - 2: error.excess for error in ledger.errors} == slips
    sheet = pay_outs.errors_sheet(ledger)
    assert parse_cards(sheet.rows[0][sheet.headers.index("Board")]) == tuple(deals[7][0][4:])


def without_blind(cards, stake):
    on_play = (plain.net(cards[:2], cards[2:4], cards[4:], x) for x in (2, 1))
    sign = next(on_play) - next(on_play)
    qualifies = plain.value(frozenset(cards[2:]))[0] > 0
    return int(100 * sign * (stake + qualifies)) if stake else -100


@pytest.mark.parametrize(
    ("net", "cause"),
    [
        (lambda cards, stake: -due(cards, stake, 0), Cause.HOUSES_VIEW),
        (lambda cards, stake: due(cards, stake, 0) + 100 * (2 + stake), Cause.STAKE_INCLUDED),
        (lambda cards, stake: due(cards, stake, 0) / 100, Cause.IN_ANTES),
        (lambda cards, stake: due(cards, stake, 0) / 4, Cause.OTHER_ANTE),
        (lambda cards, stake: due(cards, stake, 5), Cause.UNRECORDED_SIDE_BET),
        (without_blind, Cause.BLIND_LEFT_OUT),
    ],
)
def test_a_fault_of_the_whole_column_is_said_once(net, cause):
    rng = random.Random(6)
    deals = [(rng.sample(range(52), 9), place % 5) for place in range(30)]
    rounds = (written([*map(read_of, x)], stake, net(x, stake), 0) for x, stake in deals)
    ledger = settle(*rounds, house=HOUSE)
    assert ([each.cause for each in ledger.mismatches], ledger.errors) == ([cause], [])
    assert len(pay_outs.mismatch_notes(ledger)) == 1


def test_a_cap_and_another_trips_table_accuse_no_one_until_they_are_confirmed():
    royal = shown("Ah Qh", "9s 9d", "Kh Jh Th 4s 2d", 4, 25_000)
    full_house = shown("Ks 7d", "9s 9d", PAIRED, 4, 890, 10)
    ledger = settle(royal, full_house, house=HOUSE)
    assert ([x.cause for x in ledger.mismatches], ledger.errors) == ([Cause.CAP], [])
    assert ledger.house.side_pays[3] == 9
    known = replace(HOUSE, confirmed=frozenset({"bonus", "trips"}))
    assert len(settle(royal, full_house, house=known).errors) == 2
    assert not settle(royal, house=replace(known, cap=Decimal(25_000))).errors


def test_a_progressive_spares_only_the_hands_that_may_have_won_it():
    def checked(mine, board, stake, beside=None):
        played = shown(mine, "9s 3d", board, stake, 999, other_bet=Decimal(5))
        if beside:
            other = shown(beside, "", "", 4, player="Bo").seats[0]._replace(row=9)
            played = played._replace(seats=(*played.seats, other))
        (play, *_) = plays_in([played], ULTIMATE)
        return not play.may_win_other_bet(ULTIMATE, play.possible)

    assert checked("Ks 3c", DRY, 4)
    assert checked("", DRY, 0)
    assert not checked("Ks Kh", DRY, 4)
    assert not checked("Ks 3c", "", 4)
    assert not checked("", "", 0)
    assert not checked("", "Qd Qc Qs 4h 2d", 0)
    assert checked("Ks 3c", "Kh 8h 7h 6h 2d", 4, beside="Ah 4h")
    assert not checked("Ks 3c", "Kh 8h 7h 6h 2d", 4, beside="5h 4h")
