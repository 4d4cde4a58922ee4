"""Charting in the video's order, the video time, and what a new round takes from the last."""

import pytest

from fcpengine.errors import InputError
from fcptrainer.storage.cases import Entry
from fcptrainer.surveillance.charting.video_time import video_time
from tests.surveillance.test_charting import DEALER, FLUSH, THREE_CARD, Operator
from tests.surveillance.test_stored_draft import reopened

HOLE, OTHER = DEALER[2:], "asad8h6h2d"
WAYS = [
    f"{DEALER}{FLUSH}3{OTHER}2",
    f"{DEALER}3{FLUSH}2{OTHER}",
    f"{DEALER}3{FLUSH}{OTHER}2",
    f"2c32{HOLE}{FLUSH}{OTHER}",
    f"32{DEALER}{FLUSH}{OTHER}",
]
BEFORE = ["mff⏎", "m1mf⏎", "9h1fmm⏎", "1fmm⏎"]  # a round in each order


def last_round(op):
    return [(*entry[2:5], entry.action) for entry in op.editor.entries.values()][-2:]


MEANT = [
    ("5c 3c Tc Kc 8d", "2c", "Qh Js 4d 9c 7s", "raise 3"),
    ("As Ad 8h 6h 2d", "2c", "Qh Js 4d 9c 7s", "raise 2"),
]


@pytest.mark.parametrize("keys", WAYS)
def test_every_order_gives_the_same_rows_after_a_round_in_any_other(keys):
    for before in BEFORE:
        assert last_round(Operator().type(f"{before}{keys}⏎")) == MEANT


@pytest.mark.parametrize("keys", WAYS[1:4:2])
def test_and_so_it_does_after_a_crash_or_a_box_at_any_key(keys):
    for at in range(1, len(keys)):
        op = Operator().type(keys[:at])
        op.answer("v", time="1:00")
        again = reopened(op).type(f"{keys[at:]}⏎")
        assert (last_round(again), again.column("time")) == (MEANT, ["1:00"] * 2)


@pytest.mark.parametrize("keys", ["p1 10h9s2d asksjd m", "1p 10h9s2d asksjd m"])
def test_in_three_card_poker_the_decisions_come_before_any_card(keys):
    op = Operator(THREE_CARD).type(f"{keys}⏎")
    assert last_round(op) == [
        ("As Ks Jd", "", "Th 9s 2d", "play"),
        ("mucked", "", "Th 9s 2d", "play"),
    ]
    assert op.type("i").chart.text_prompt.fields == ("dealer",)


def test_the_two_orders_in_the_guide_give_the_same_round():
    ways = "2c qh js 4d 9c 7s f 5c 3c tc kc 8d 3⏎", "2c f 3 qh js 4d 9c 7s 5c 3c tc kc 8d⏎"
    first, second = (last_round(Operator().type(keys)) for keys in ways)
    assert first == second
    assert first[1] == MEANT[0]


def test_a_result_goes_to_the_seat_whose_cards_were_just_typed():
    assert Operator().type(f"2c11{HOLE}{FLUSH}wml⏎").column("result") == ["won", "lost"]


@pytest.mark.parametrize("steps", ["2c 3 f qh js 4d 9c 7s 5c 3c tc kc 8d", "2c e 1 qh m m"])
def test_backspace_retraces_the_videos_order(steps):
    op, seen = Operator().type(BEFORE[2]), []
    for step in steps.split():
        seen.append((repr(op.chart.draft), op.chart.spot))
        op.type(step)
    for before in reversed(seen):
        assert (repr(op.type("⌫").chart.draft), op.chart.spot) == before


def test_keys_that_fit_two_orders_follow_the_last_round_or_z_and_say_so():
    op = Operator().type("↓↓--↑↑23qj49753tk2⏎")
    assert (op.column("action"), "fits two orders" in op.chart.news) == (["raise 2"], True)
    op.type("2z3qj49753tk2⏎").type("23qj49753tk2⏎")
    assert op.column("action")[1:] == ["raise 3"] * 2


def test_z_pressed_again_and_again_adds_no_readings():
    assert len(Operator().type("2c" + "z" * 9).chart.readings) == 2


def test_a_wrong_key_that_spells_another_order_stops_the_chart():
    op = Operator().type("↓↓--↑↑")
    with pytest.raises(InputError, match="a new order"):
        op.type("21j49753tk83⏎")  # 1 for its neighbor, Q
    assert op.type("⎋⏎").column("action") == ["raise 1"]


@pytest.mark.parametrize(
    ("last", "typed", "meant"),
    [
        ("", "210410", "21:04:10"),
        ("", "532", "5:32"),
        ("21:04:10", "45", "21:04:45"),
        ("21:04:10", "05", "21:05:05"),
        ("21:59:40", "012", "22:00:12"),
        ("21:04:10", "90000", "9:00:00"),
        ("3/14 09:04:10 PM", "0532", "3/14 09:05:32 PM"),
        ("3/14 23:59:40", "12", "00:00:12"),
        ("21:04", "2110", "21:10"),
        ("21:04", "6", "21:06"),
        ("21:04:10", "1875", "1875"),
        ("21:04:10", "tape 2", "tape 2"),
    ],
)
def test_a_few_digits_give_the_video_time(last, typed, meant):
    assert video_time(typed, last) == meant


def test_the_table_and_the_ids_carry_forward_but_not_to_another_person():
    ids = {"table_name": "FCP-2", "sitting": "3/14", "player_id": "P7", "dealer_id": "E9"}
    op = Operator(
        rows=[
            Entry(
                "Cy",
                "1",
                "mucked",
                "9h",
                "6d Qh Td Ad 7h",
                action="f",
                ante="5",
                dealer="Dee",
                **ids,
            )
        ]
    )
    op.type("mf⏎").answer("i", dealer="Eve")
    op.answer("+", player="Di")
    op.type("mff⏎↓").answer("i", player="Flo")
    op.type("↑mff⏎")
    assert (set(op.column("table_name")), set(op.column("sitting"))) == ({"FCP-2"}, {"3/14"})
    assert op.column("player_id") == ["P7", "P7", "P7", "", "", ""]
    assert op.column("dealer_id") == ["E9", "E9", "", "", "", ""]
