"""Tables, sittings and who is who; and changing that by hand."""

import random

import pytest

from fcpengine.auditing import in_order_of_play
from fcpengine.games import FOUR_CARD, GAMES
from fcptrainer.surveillance.cases import people
from fcptrainer.surveillance.findings.call import when_called
from fcptrainer.surveillance.rundown.checking.identity import Person
from fcptrainer.surveillance.rundown.checking.problems import ProblemKind
from tests.surveillance.test_rounds import check, table


def visit(seed, players=("Seat 3",), count=4, game=FOUR_CARD, **cells):
    cells = {"dealer": "Kim"} | cells
    return [
        row._replace(**cells) for rows in table(game, count, players, seed=seed) for row in rows
    ]


def hands(rows, role="player"):
    checked = check(*rows)
    assert (checked.problems, checked.warnings) == ({}, [])
    return {x.title: x.hands for x in people.participants(checked) if x.role == role}


@pytest.mark.parametrize("field", ["table_name", "sitting"])
@pytest.mark.parametrize("game", GAMES.values())
def test_rows_of_two_visits_are_never_one_round_even_in_turns(field, game):
    blind = {"up_card": "", "hole_cards": "", "game": game}
    one = visit(1, ["Ann"], **blind, **{field: "A"})
    other = visit(2, ["Bo"], **blind, **{field: "B"})
    checked = check(*(row for pair in zip(one, other, strict=True) for row in pair), game=game)
    assert [len(each.seats) for each in checked.rounds] == [1] * 8


def test_a_dealers_name_does_not_carry_to_another_table():
    rows = visit(1, table_name="T1", dealer="") + visit(2, table_name="T2", dealer="")
    rows[0] = rows[0]._replace(dealer="Kim")
    assert hands(rows, "dealer") == {"Kim": 4, "Dealer, T2": 4}


def test_one_deal_under_two_sittings_is_not_weighed_twice():
    rows = visit(1, ["Ann", "Bo"])
    checked = check(*(row._replace(sitting=row.player) for row in rows))
    assert [each.is_twin for each in checked.rounds] == [False, True] * 4
    assert {each.kind for each in checked.cautions.values()} == {ProblemKind.TWO_VISITS}


@pytest.mark.parametrize(
    "sittings", [("12/31/2025", "2026-01-02", "Jan 10, 2026"), ("Night 2", "Night 9", "Night 10")]
)
def test_sorting_a_sheet_does_not_change_the_order_of_play(sittings):
    places = [(sitting, name) for sitting in sittings for name in ("T2", "T10")]
    rows = [
        row
        for seed, (sitting, name) in enumerate(places)
        for row in visit(seed, sitting=sitting, table_name=name)
    ]
    for seed in range(5):
        rounds = check(*random.Random(seed).sample(rows, len(rows))).rounds
        played = [(x.sitting, x.table, x.label) for x in in_order_of_play(rounds)]
        assert played == [(row.sitting, row.table_name, row.hand) for row in rows]
    assert when_called(7, rounds) == f"after round 3 (T10, {sittings[0]})"


@pytest.mark.parametrize(
    ("name", "places", "expected"),
    [
        ("Seat 3", ["T1 Mon", "t1 mon"], ["Seat 3"]),
        ("Seat 3", ["T1 Mon", "T2 Mon"], ["Seat 3, T1", "Seat 3, T2"]),
        ("", ["T1 Mon", "T1 Tue"], ["Player, Mon", "Player, Tue"]),
        ("3", ["T1 Mon", "T1 Tue", "T2 Tue"], ["3, T1, Mon", "3, T1, Tue", "3, T2"]),
        ("Ann", ["T1 Mon", "T2 Tue"], ["Ann"]),
    ],
)
def test_an_unnamed_seat_is_a_person_only_there(name, places, expected):
    cells = [dict(zip(("table_name", "sitting"), x.split(), strict=True)) for x in places]
    rows = [row for n, at in enumerate(cells) for row in visit(n, [name], hand="", **at)]
    assert list(hands(rows)) == expected


@pytest.mark.parametrize("role", ["player", "dealer"])
@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ([("Lee", "1"), ("Lee", "2")], {"Lee (1)": 4, "Lee (2)": 4}),
        ([("Seat 1", "007"), ("R. Lee", "7"), ("", "7")], {"R. Lee": 12}),
        ([("Lee", ""), ("Lee", "1")], {"Lee": 8}),
        ([("Lee", "1"), ("Lee", "2"), ("Lee", "")], {"Lee (1)": 4, "Lee (2)": 4, "Lee": 4}),
        ([("Lee", "n/a"), ("Ray", "n/a")], {"Lee": 4, "Ray": 4}),
    ],
)
def test_an_id_decides_who_is_who(role, written, expected):
    rows = [
        row
        for night, (name, number) in enumerate(written)
        for row in visit(night, sitting=f"N{night}", **{role: name, f"{role}_id": number})
    ]
    assert hands(rows, role) == expected


def changed(rows, change, *titles, then):
    entries = dict(enumerate(rows, 1))
    everyone = {each.title: each for each in people.participants(check(*rows))}
    return list((entries | change(entries, *map(everyone.get, titles), then)).values())


def test_splitting_parts_even_someone_with_an_id():
    rows = visit(1, ["Lee"], sitting="Mon", player_id="7") + visit(2, ["Lee"], sitting="Tue")
    assert hands(changed(rows, people.split_by, "Lee", then="sitting")) == {"Lee": 4, "Lee, Tue": 4}


def test_splitting_a_record_with_no_names_leaves_no_row_nameless():
    rows = changed(visit(1, [""]), people.split_from, "Player", then=4)
    assert hands(rows) == {"Player": 3, "Player, from round 4": 1}


@pytest.mark.parametrize(("role", "mark"), [("player", '"'), ("dealer", '"'), ("dealer", "")])
def test_a_cell_that_repeats_the_one_above_keeps_its_meaning(role, mark):
    first, *others = visit(1, **{role: "Lee"})[::-1]
    rows = [first, *(row._replace(**{role: mark}) for row in others)]
    split = changed(rows, people.split_from, "Lee", then=4)
    assert hands(split, role) == {"Lee": 3, "Lee, from round 4": 1}


def test_a_swap_ends_with_its_sitting():
    rows = visit(1, ["Ann", "Bo"], sitting="Mon") + visit(2, ["Ann", "Bo"], sitting="Tue")
    swapped = changed(rows, people.swapped, "Ann", "Bo", then=3)
    assert "".join(row.player[0] for row in swapped) == "ABABBABA" + "AB" * 4


def test_a_row_that_was_only_guessed_to_be_his_is_not_given_his_name():
    rows = visit(1, ["Ann", "Bo"])
    rows[2] = rows[2]._replace(player="")
    ann, *_ = people.participants(check(*rows))
    assert list(people.named(dict(enumerate(rows, 1)), [ann], Person("Anna"))) == [1, 5, 7]
