"""Charting by keys into a real case, whose rows are then read back as the evidence reads them."""

import contextlib
import random
import re
from decimal import Decimal
from unittest import mock

import pytest

from fcpengine.errors import InputError
from fcpengine.games import DEFAULT_GAME, GAMES
from fcpengine.payouts import House
from fcpengine.steps import finish
from fcptrainer.storage.cases import Entry
from fcptrainer.surveillance.cases.case_list import new_case
from fcptrainer.surveillance.cases.editor import CaseEditor
from fcptrainer.surveillance.charting.book import CaseBook
from fcptrainer.surveillance.charting.draft import Draft
from fcptrainer.surveillance.charting.hints import instruction, other_keys, step_keys
from fcptrainer.surveillance.charting.keys import Charting
from fcptrainer.surveillance.charting.naming import Naming
from fcptrainer.surveillance.charting.order import Position
from fcptrainer.surveillance.charting.remarks import Remark, remarking

THREE_CARD = GAMES["three-card"]
DEALER, FLUSH = "2cqhjs4d9c7s", "5c3ctckc8d"
NAMED = {"⏎": "Enter", "⌫": "Backspace", "⌦": "Delete", "⎋": "Esc"}


class Operator:
    def __init__(self, game=DEFAULT_GAME, rows=()):
        self.editor = CaseEditor(new_case("", game=game), dict(enumerate(rows, 1)), mock.Mock())
        self.book = CaseBook(self.editor)
        seats = [Entry("Ann", ante="100"), Entry("Bob", ante="50")]
        self.chart = Charting(Draft.seating(game, seats, "Dee"), self.book)
        self.check()

    def type(self, keys):
        for key in keys:
            self.chart.press(NAMED.get(key, key.upper()))
        return self

    def refused(self, keys, cause):
        self.type(keys[:-1])
        with pytest.raises(InputError, match=re.escape(cause)):
            self.type(keys[-1])
        self.type("⎋")

    def answer(self, key, **cells):
        self.type(key).chart.answer(**cells)

    def check(self):
        self.editor.take_check(finish(self.editor.checking()()))
        if seating := self.book.new_seating():
            self.chart.reseat(seating)
        assert not self.editor.checked.problems
        return self.editor.checked.rounds

    def column(self, field):
        return [getattr(entry, field) for entry in self.editor.entries.values()]


@pytest.fixture
def op():
    return Operator()


def test_a_round_becomes_a_row_a_seat_and_one_undo(op):
    op.type(f"{DEALER}f{FLUSH}3⏎")
    assert list(op.editor.entries.values()) == [
        Entry(
            "Ann", "1", "mucked", "2c", "Qh Js 4d 9c 7s", action="fold", ante="100", dealer="Dee"
        ),
        Entry(
            "Bob",
            "1",
            "5c 3c Tc Kc 8d",
            "2c",
            "Qh Js 4d 9c 7s",
            action="raise 3",
            ante="50",
            dealer="Dee",
        ),
    ]
    op.type("9h6dqhtdad7hff⏎")
    assert [each.label for each in op.check()] == ["1", "2"]
    op.editor.undo()
    assert op.column("hand") == ["1", "1"]


@pytest.mark.parametrize(
    ("keys", "cards", "stakes"),
    [
        ("53tk82", "5? 3? T? K? 8?", [2]),
        ("5c x 10c,k 8dr", "5c ?? Tc K? 8d", [1, 2, 3]),
        ("5c3c10ckc10d1", "5c 3c Tc Kc Td", [1]),
        ("53kk101", "5? 3? K? K? T?", [1]),
        (f"{FLUSH}f", "5c 3c Tc Kc 8d", [0]),
        ("acxxxx1", "Ac ?? ?? ?? ??", [1]),
        ("mx", "mucked", [0, 1, 2, 3]),
        ("np103", "Pair of tens", [3]),
        ("n24k3", "Two pair, kings and fours", [3]),
        ("nfx1", "Flush", [1]),
    ],
)
def test_all_that_video_gives_of_a_seat(op, keys, cards, stakes):
    ((seat,),) = (each.seats for each in op.type(f"{DEALER}{keys}e⏎").check())
    assert (op.column("player_cards"), list(seat.stakes)) == ([cards], stakes)
    assert seat.holding.is_unseen == (cards == "mucked")


@pytest.mark.parametrize(
    ("keys", "written"),
    [
        ("2qj497", "2? | Q? J? 4? 9? 7?"),
        ("xqhx4dx7s", "not seen | Qh ?? 4d ?? 7s"),
        ("2cm", "2c | not seen"),
        ("2cqhm", "2c | Qh ?? ?? ?? ??"),
        ("2cnhq", "2c | Queen high"),
    ],
)
def test_and_of_the_dealer(op, keys, written):
    _, second = op.type(f"9h6dqhtdad7hff⏎{keys}ff⏎").check()
    assert f"{op.column('up_card')[-1]} | {op.column('hole_cards')[-1]}" == written
    is_seen = [key != "x" for key in re.sub("[cdhs]", "", keys.split("n")[0].rstrip("m"))]
    assert list(map(bool, second.holding.reads)) == (is_seen + [False] * 6)[:6]


@pytest.mark.parametrize("game", GAMES.values())
def test_every_name_is_read_back_as_the_hands_that_have_it(game):
    keys = {category: key for key, category in Naming(game.hands).choices.items()}
    for name, value in {value.name: value for value in game.hands.values}.items():
        ranks = () if name == "Royal flush" else value.in_brief.ranks
        typed = keys[value.category] + "".join("23456789TJQKA"[rank] for rank in ranks)
        (only,) = Operator(game).type(f"{'m' * bool(game.board_cards)}mn{typed}1e⏎").check()
        assert {game.hands.values[each].name for each in only.seats[0].holding.named} == {name}


def test_three_card_poker_has_no_up_card_and_one_way_to_play():
    op = Operator(THREE_CARD)
    assert "Up-card" not in instruction(op.chart)
    op.refused("qh9s2dasksjd3", "that hand is full")
    (only,) = op.type("pm1⏎").check()
    assert (op.column("up_card"), op.column("action")) == (["", ""], ["play", "play"])
    assert len(only.holding.cards) == 3


def test_a_card_used_twice_is_refused_and_the_round_cannot_be_saved_without_it(op):
    op.refused(f"{DEALER}5c3ctckcqh", "the Q♥ is already in the dealer’s hand")
    op.refused("⏎", "not saved: Ann still lacks cards")
    op.refused("9f999", "this round has four nines already")
    assert not op.editor.entries


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("h", "rank comes before its suit"),
        ("2ch", "rank comes before its suit"),
        ("2cqhf", "finish the dealer’s cards"),
        ("2cfq", "now Bob’s action"),
        (f"2c1r{DEALER[2:]}f", "Ann did not fold"),
        ("n", "the up-card comes first"),
        ("2cnh2", "high card cannot be made with 2"),
        ("m5cn", "take those back first"),
        ("m1c", "a lone 1 is not a card"),
        ("mnp13", "a lone 1 is not a card"),
        ("m0", "a lone 0 is not a card"),
        ("m5c3cf", "Ann has only 2 of 5 cards"),
        ("m5cm", "Ann has only 1 of 5 cards"),
        ("m5ce", "Ann’s hand is begun"),
        (f"m{FLUSH}1↑acf", "Ann’s cards are in"),
        ("2w", "comes after Ann’s action"),
        ("mm1ww", "pressed twice"),
        ("mrr", "cards are due here"),
        ("mff9", "Enter saves the round"),
        ("mee⏎", "every seat is empty"),
        ("mfw", "Ann folded"),
        ("u", "no round to go back to"),
    ],
)
def test_a_key_that_cannot_be_taken_says_why(op, keys, cause):
    op.refused(keys, cause)


@pytest.mark.parametrize("keys", [f"{DEALER}f{FLUSH}3", "2qxmem2", f"{DEALER}{FLUSH}f"])
def test_backspace_takes_back_a_card_or_an_action_at_a_time_across_the_hands(op, keys):
    seen = []
    for key in re.findall(".[cdhs]?", keys):
        seen.append((repr(op.chart.draft), op.chart.spot))
        op.type(key)
    for draft, spot in reversed(seen):
        op.type("⌫")
        assert (repr(op.chart.draft), op.chart.spot) == (draft, spot)


def test_a_card_is_typed_over_or_put_in_where_it_was_missed(op):
    op.type("2cqh4d9c7s←←←js")
    op.type(f"f{FLUSH}3").chart.go_to(Position(2, 1))
    op.type("ac⏎")
    assert op.column("hole_cards")[0] == "Qh Js 4d 9c 7s"
    assert op.column("player_cards")[1] == "5c Ac Tc Kc 8d"


@pytest.mark.parametrize(
    ("keys", "actions", "bobs"),
    [
        ("1f", ["raise 1", "fold"], "mucked"),
        ("f", ["raise 1", "fold"], "mucked"),
        ("2f", ["raise 2", "fold"], "mucked"),
        ("ff", ["fold", "fold"], "mucked"),
        ("m3", ["raise 1", "raise 3"], "mucked"),
        ("e", ["raise 1"], "Qs 7d 5d 3c 5c"),
        ("10h2h3h4h5h2", ["raise 1", "raise 2"], "Th 2h 3h 4h 5h"),
        ("234562", ["raise 1", "raise 2"], "2? 3? 4? 5? 6?"),
        ("2234562", ["raise 2", "raise 2"], "2? 3? 4? 5? 6?"),
    ],
)
def test_after_its_last_card_is_typed_over_an_action_may_be_typed_again_or_not(
    op, keys, actions, bobs
):
    op.type(f"{DEALER}qs7d5d3c6c1←←5c")
    assert op.chart.spot == Position(1, 5)
    op.type(f"{keys}⏎")
    assert op.column("action") == actions
    assert (op.column("player_cards")[0], op.column("player_cards")[-1]) == ("Qs 7d 5d 3c 5c", bobs)


def test_nothing_is_taken_between_a_refusal_and_esc(op):
    op.type(f"{DEALER}qs7d5d3c9")
    for key in "c1f⏎⌫mff⏎":
        with pytest.raises(InputError, match="9♣ is already"):
            op.type(key)
    assert "8 keys were ignored" in instruction(op.chart)
    op.type("⎋9d1f⏎⏎")
    assert op.column("action") == ["raise 1", "fold"]
    assert op.column("player_cards") == ["Qs 7d 5d 3c 9d", "mucked"]


@pytest.mark.parametrize(("key", "cells"), [("v", {"time": "qhjs4d9c7sff"}), ("g", {"net": ""})])
def test_a_box_opened_by_a_stray_key_does_not_swallow_the_round(op, key, cells):
    with pytest.raises(InputError):
        op.answer(f"2{key}", **cells)
    assert op.chart.refusal


def test_people_and_bets_carry_forward_and_the_rest_does_not(op):
    op.answer("i", dealer="Eve")
    op.answer("v", time="21:04:10", hand="A-09")
    op.answer("+", player="Cy", ante="25", side_bet="5")
    op.type("m").answer("b", ante="200")
    op.answer("m3lg", net="-800")
    op.answer("o", note="slow")
    op.type("ef⏎m--fm").answer("b", side_bet="")
    first, second = op.type("f⏎").check()
    assert [(s.player, s.ante, s.net, s.won) for s in first.seats] == [
        ("Ann", 200, Decimal(-800), False),
        ("Cy", 25, None, None),
    ]
    assert [(s.player, s.ante, any(s.sides)) for s in second.seats] == [
        ("Bob", 50, False),
        ("Cy", 25, False),
    ]
    assert (second.dealer, second.label, op.column("time")[-1]) == ("Eve", "A-10", "")
    assert op.column("note") == ["slow", "", "", ""]


@pytest.mark.parametrize(
    "cells", [{"player": "bob"}, {"player": ""}, {"ante": "lots"}, {"side_bet": "-5"}]
)
def test_a_bad_answer_adds_no_seat(op, cells):
    with pytest.raises(InputError):
        op.answer("+", **cells)
    assert len(op.chart.draft.seats) == 2


def test_the_last_round_is_corrected_in_place_while_a_half_typed_one_waits(op):
    op.type(f"{DEALER}f{FLUSH}3⏎9h6du↓↓↓⌫1⏎")
    assert op.column("action") == ["fold", "raise 1"]
    op.type("ukd⎋qhtdad7hff⏎")
    assert op.column("action") == ["fold", "raise 1", "fold", "fold"]
    assert (op.column("hand")[-1], op.column("up_card")[-1]) == ("2", "9h")
    op.type("⌫↑↑↑--")
    assert (op.column("hand"), op.chart.number) == (["1", "1"], "2")


def test_the_last_round_opens_at_its_first_card(op):
    op.type(f"{DEALER}ff⏎u")
    assert "type over it" in instruction(op.chart)
    op.type("kd⏎")
    assert op.column("up_card") == ["Kd", "Kd"]


@pytest.mark.parametrize(
    ("keys", "name"),
    [
        *((keys, "Ann") for keys in ("", "m", "mf", "me", "mm1w", "mff↑↑", "mff⏎", "mff↑↑→→→→→1")),
        *((keys, "Bob") for keys in ("↓↓", "mf2", "mff", "mf↑↓", "mff⌫")),
    ],
)
def test_bets_are_for_the_seat_last_typed_in_or_moved_to_and_it_is_named(op, keys, name):
    assert other_keys(op.type(keys).chart)["B"] == f"{name}’s bets"
    op.answer("b", ante="200", side_bet="5")
    assert [seat.title for seat in op.chart.draft.seats if seat.cells.ante == "200"] == [name]
    assert op.chart.news == f"{name}’s bets from this round on: Ante 200, Aces Up 5."


def test_a_corrected_ante_carries_on_but_does_not_undo_a_change_of_dealer(op):
    op.type("mff⏎u↓↓").answer("b", ante="75")
    op.type("⏎mff⏎").answer("i", dealer="Eve")
    op.type("u⏎mff⏎")
    assert op.column("ante")[1::2] == ["75"] * 3
    assert op.column("dealer")[::2] == ["Dee", "Dee", "Eve"]


def test_a_correction_does_not_overwrite_what_the_grid_has_changed(op):
    op.type("mff⏎u")
    op.editor.delete([2])
    op.refused("⏎", "changed under Hands")


def test_an_imported_case_goes_on_from_its_last_round():
    rows = [
        Entry(
            "Seat 3",
            "40",
            "mucked",
            "9h",
            "6d Qh Td Ad 7h",
            action="fold",
            ante="$100",
            dealer="A",
            side_bet="5",
        ),
        Entry(
            "Seat 4", '"', "pair of 9s", '"', '"', action="150", ante="50", dealer='"', side_bet="0"
        ),
    ]
    op = Operator(rows=rows)
    (before,) = op.check()
    assert op.type("u⏎").check() == [before]
    _, after = op.type("mff⏎").check()
    assert (after.label, after.dealer) == ("41", "A")
    assert [(s.player, s.ante, s.sides) for s in after.seats] == [
        (s.player, s.ante, s.sides) for s in before.seats
    ]


def test_what_is_due_is_said_once_the_cards_settle_it(op):
    def remarks():
        return remarking(op.chart.draft, House.usual(DEFAULT_GAME))()

    op.type(f"{DEALER}m1{FLUSH}3")
    assert remarks() == {0: Remark("Queen high"), 2: Remark("Flush, king high", "Due +200")}
    op.answer("g", net="150")
    assert remarks()[2].due == "Due +200, but got +150"
    assert remarks()[2].tells_net
    op.answer("b", ante="")
    assert remarks()[2].due == "Due +4 antes"


@pytest.mark.parametrize("game", GAMES.values())
def test_no_run_of_keys_breaks_it_or_saves_a_row_that_cannot_be_read(game):
    rng, op = random.Random(1), Operator(game)
    for _ in range(5_000):
        with contextlib.suppress(InputError):
            op.type(rng.choice("23456789tjqka100cdhscdhsxmmfffnpre⏎⏎⏎⌫⌫⌦⎋←→↑↓uwl-bz "))
        assert instruction(op.chart)
        assert step_keys(op.chart) | other_keys(op.chart)
        if op.chart.refusal:
            op.type("⎋")
    assert len(op.check()) > 10


@pytest.mark.parametrize(
    ("name", "cause"),
    [("Ann.", "Ann is at the table"), ("\u202e", "needs a name"), ("\u200b", "needs a name")],
)
def test_a_new_seat_needs_a_name_that_the_check_will_tell_apart(op, name, cause):
    with pytest.raises(InputError, match=cause):
        op.answer("+", player=name)
