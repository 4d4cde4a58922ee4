import pytest

from fcpengine.games import DEFAULT_GAME
from fcpengine.steps import finish
from fcptrainer.storage.cases import Entry
from fcptrainer.surveillance.rundown.checking.checker import check_rows


def checked(usual, odd, its_round="11"):
    rows = [Entry(usual, str(number), action="fold") for number in range(1, 11)]
    rows.append(Entry(odd, its_round, action="fold"))
    return finish(check_rows(dict(enumerate(rows, 1)), DEFAULT_GAME))


@pytest.mark.parametrize("slip", ["R. Chne", "R. Chn", "R. Chenn", "R. Chan", "RChen"])
def test_a_rare_name_one_slip_from_a_frequent_one_is_pointed_out_and_not_merged(slip):
    found = checked("R. Chen", slip)
    assert list(found.cautions) == [11]
    assert f"“{slip}” may be a typo for “R. Chen”" in found.warnings[0]
    assert found.rounds[-1].seats[0].player == slip


@pytest.mark.parametrize(
    "names",
    [("Seat 1", "Seat 2"), ("Seat1", "Seat2"), ("Player A", "Player B"), ("Chen", "Cole")],
)
def test_names_that_are_meant_to_differ_are_not(names):
    assert not checked(*names).cautions


def test_two_in_one_round_are_two_people():
    assert not checked("R. Chen", "R. Chan", its_round="10").cautions
