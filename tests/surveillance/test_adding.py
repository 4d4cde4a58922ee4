"""Adding rows to a case that may have some of them already."""

import random

import pytest

from fcpengine.games import FOUR_CARD, THREE_CARD
from fcptrainer.storage.cases import Entry
from fcptrainer.surveillance.cases.adding import new_entries
from tests.surveillance.test_rounds import table

NAMES = ("pair of 9s", "pair of kings", "ace high", "flush", "mucked", "mucked")


def in_cards(game):
    def night(seed, count):
        return [row for rows in table(game, count, seed=seed) for row in rows]

    return night


def in_names(seed, count):
    rng, rows = random.Random(seed), []
    for number in range(1, count + 1):
        mine, theirs = rng.choice(NAMES), rng.choice(NAMES)
        action = "F" if mine == "mucked" else "1"
        rows.append(Entry("Ann", str(number), mine, "", theirs, action=action))
    return rows


def unnumbered(seed, count):
    return [row._replace(hand="") for row in in_names(seed, count)]


def at(sitting, rows):
    return [row._replace(sitting=sitting) for row in rows]


def added(case, rows):
    return new_entries(dict(enumerate(case, 1)), rows)


every_kind = pytest.mark.parametrize(
    "night", [in_cards(FOUR_CARD), in_cards(THREE_CARD), in_names, unnumbered]
)


@every_kind
@pytest.mark.parametrize("sitting", ["Mon", "copy of Mon"])
@pytest.mark.parametrize("count", [8, 60])
def test_the_same_rounds_add_nothing(night, sitting, count):
    case = at("Sun", night(9, 20)) + at("Mon", night(1, count))
    assert added(case, at(sitting, night(1, count))) == []


@every_kind
def test_a_longer_file_adds_the_rest_to_the_same_sitting(night):
    rows = night(1, 60)
    case = at("Mon", rows[10:40]) + at("Tue", night(2, 30))
    assert added(case, at("Mon, final", rows)) == at("Mon", rows[:10] + rows[40:])


@every_kind
@pytest.mark.parametrize("place", [0, 17, -1])
@pytest.mark.parametrize("field", ["player", "player_cards", "hole_cards", "action", "net"])
def test_a_corrected_row_is_not_added_again(night, place, field):
    case = at("Mon", rows := night(1, 40))
    case[place] = case[place]._replace(**{field: "3"})
    assert added(case, at("Copy", rows)) == []


@every_kind
def test_nor_are_the_rows_of_someone_who_was_renamed(night):
    rows = night(1, 40)
    assert added([row._replace(player=f"Mr. {row.player}") for row in rows], at("Mon", rows)) == []


def test_nor_are_those_of_a_sorted_copy():
    rows = in_cards(FOUR_CARD)(1, 30)
    assert added(at("Mon", rows), at("Copy", sorted(rows, key=lambda row: row.player_cards))) == []


@every_kind
def test_other_nights_are_added_whole_however_alike_their_rows(night):
    case = [row for seed in range(10) for row in at(f"Night {seed}", night(seed, 30))]
    for seed in range(10, 20):
        assert added(case, rows := at("Last", night(seed, seed * 3 - 29))) == rows


def test_a_night_of_mucked_folds_is_not_another():
    folds = [
        Entry("Ann", str(number), "mucked", "", "mucked", action="F") for number in range(1, 41)
    ]
    assert added(at("Mon", folds), at("Tue", folds)) == at("Tue", folds)
    assert added(at("Mon", folds), at("Mon", folds)) == []


def test_another_seat_of_the_same_rounds_is_added():
    rows = [row._replace(player_cards="mucked") for row in at("Mon", in_cards(FOUR_CARD)(1, 60))]
    assert added(rows[0::3], rows[1::3]) == rows[1::3]


def test_another_night_under_the_same_name_is_a_sitting_of_its_own():
    case, rows = at("Sheet1", in_names(1, 30)), at("Sheet1", in_names(2, 30))
    assert (new := added(case, rows)) == at("Sheet1 (2)", rows)
    assert added(case + new, rows) == []
