"""Marks on a run-down that are neither hands nor names."""

import pytest

from fcpengine.games import DEFAULT_GAME
from fcptrainer.surveillance.rundown.layout.columns import find_columns, header_score
from fcptrainer.surveillance.rundown.reading import rundown_in
from fcptrainer.surveillance.rundown.sheets.grids import text_grid

HEADERS = "Up|Hole cards|Cards|Action|Checked by"
FIRST, SECOND = "9h|6d Qh Td Ad 7h|mucked|fold|JS", "2c|Qh Js 4d 9c 7s|5c 3c Tc Kc 8d|3|JS"


def entries(*lines):
    grid = text_grid("the file", "\n".join([HEADERS, *lines]), header_score)
    return list(rundown_in(grid, find_columns(grid, DEFAULT_GAME)).entries.values())


@pytest.mark.parametrize("rule", ["---|---|---|---|---", "=====|=====||=====", ":---|---:"])
def test_a_ruled_line_is_no_hand(rule):
    assert entries(rule, FIRST, rule, SECOND) == entries(FIRST, SECOND)


def test_a_row_of_single_dashes_is_a_hand_that_was_not_seen():
    assert len(entries(FIRST, "-|-|-|-", SECOND)) == 3


@pytest.mark.parametrize(("beside", "dealer"), [("JS", "Dealer from row 3"), ("Maria", "Maria")])
def test_a_checkers_initials_do_not_name_the_new_dealer(beside, dealer):
    assert entries(FIRST, f"Dealer change||||{beside}", SECOND)[-1].dealer == dealer
