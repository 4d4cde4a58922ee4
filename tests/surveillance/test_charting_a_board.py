"""Charting a game with a board: street by street as the video shows it, or hand by hand."""

import pytest

from fcpengine.games import ULTIMATE
from fcpengine.payouts import House
from fcptrainer.storage.cases import Entry
from fcptrainer.surveillance.charting.hints import instruction, step_keys
from fcptrainer.surveillance.charting.order import Order
from fcptrainer.surveillance.charting.remarks import Remark, remarking
from tests.surveillance.test_charting import Operator
from tests.surveillance.test_stored_draft import reopened

VIDEO = "4 0 ks7d2c 0 9h4s 1 qhjs ahkd 8c8d"
WAYS = [VIDEO, "ks7d2c9h4s qhjs ahkd 4 8c8d 1", "ks7d2c9h4s qhjs 4 ahkd 1 8c8d"]
MEANT = [
    ("Ah Kd", "Qh Js", "Ks 7d 2c 9h 4s", "bet 4"),
    ("8c 8d", "Qh Js", "Ks 7d 2c 9h 4s", "bet 1"),
]


def operator(order=Order.UP_CARD_FIRST):
    op = Operator(ULTIMATE)
    op.chart.cursor.order = order
    op.chart.cursor.go_to_first_gap()
    return op


def last_round(op):
    rows = list(op.editor.entries.values())[-2:]
    return [(x.player_cards, x.hole_cards, x.board, x.action) for x in rows]


@pytest.mark.parametrize("order", Order)
@pytest.mark.parametrize("keys", WAYS)
def test_every_order_gives_the_same_rows_with_no_mode(keys, order):
    assert last_round(operator(order).type(f"{keys}⏎")) == MEANT


def test_and_so_it_does_after_a_crash_at_any_key():
    keys = VIDEO.replace(" ", "")
    for at in range(1, len(keys)):
        assert last_round(reopened(operator().type(keys[:at])).type(f"{keys[at:]}⏎")) == MEANT


def test_ranks_alone_need_no_key_between_a_ten_a_check_and_a_bet():
    assert last_round(operator().type("00 2 3 10 0 2 4 10 1 10 9 AK 22⏎")) == [
        ("A? K?", "T? 9?", "2? 3? T? 4? T?", "bet 1"),
        ("2? 2?", "T? 9?", "2? 3? T? 4? T?", "bet 2"),
    ]


def test_only_the_seats_that_checked_are_asked_again():
    op, said = operator(), []
    for step in VIDEO.split()[:6]:
        op.type(step)
        said.append(
            (instruction(op.chart), "".join(k for k in step_keys(op.chart) if k in "01234F"))
        )
    assert said[:5] == [
        ("Before the flop, what did Bob do?", "034"),
        ("The flop.", ""),
        ("On the flop, what did Bob do?", "02"),
        ("The turn, and then the river.", ""),
        ("On the river, what did Bob do?", "F1"),
    ]


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("02", "before the flop, 4 or 3 bets and 0 checks"),
        ("0f", "before the flop, 4 or 3 bets and 0 checks"),
        ("00ks7d2cc", "on the flop, 2 bets and 0 checks"),
        ("40ks7d2c09h4s0", "on the river, 1 bets and F folds"),
        ("44ks7d2c9h4sqhks", "is already on the board"),
        ("44ks7d2c⏎", "not saved: the board still lacks cards"),
    ],
)
def test_a_key_that_does_not_fit_the_street_stops_the_chart(keys, cause):
    operator().refused(keys, cause)


@pytest.mark.parametrize("steps", ["4 0 ks 7d 2c 0 9h 4s 1 qh js ah kd", "0 e ks 7d 2c 0 9h 4s f"])
def test_backspace_retraces_the_streets(steps):
    op, seen = operator(), []
    for step in steps.split():
        seen.append((repr(op.chart.draft), op.chart.spot))
        op.type(step)
    for before in reversed(seen):
        assert (repr(op.type("⌫").chart.draft), op.chart.spot) == before


def test_what_was_not_seen_and_hands_by_name():
    assert last_round(operator().type("r0 m 0 9h m f np9 nuk4⏎")) == [
        ("Kings full of fours", "Pair of nines", "?? ?? ?? 9h ??", "bet pre-flop"),
        ("mucked", "Pair of nines", "?? ?? ?? 9h ??", "fold"),
    ]


def test_a_round_from_a_file_is_corrected_with_its_board():
    row = Entry("Ann", "7", "Ah Kd", hole_cards="pair of 9s", board="Ks 7d 2c 9h 4s", action="4x")
    op = Operator(ULTIMATE, [row]).type("u→8d⏎")
    assert last_round(op) == [("Ah Kd", "pair of 9s", "Ks 8d 2c 9h 4s", "bet 4")]


def test_each_hand_is_named_with_the_board_and_settled():
    draft = operator().type(VIDEO).chart.draft
    assert remarking(draft, House.usual(ULTIMATE))() == {  # the dealer does not qualify
        0: Remark("King high"),
        1: Remark("Pair of kings", "Due +400"),
        2: Remark("Pair of eights", "Due +50"),
    }
