"""Words between the hands: a few set forms are read, and the rest are asked about."""

import pytest

from fcpengine.errors import InputError
from tests.surveillance.tables import column

SEATED = ["Dlr: Tom B.", "Time|Pos|Ante|Action|Cards|Hole cards|Note", "23:40|1|5|F||flush"]
NEXT = "23:42|1|5|F"
NAMED = ["Rd|Time|Patron|Ante|Action|Cards|Hole cards", "41|23:40|Li|5|F||flush"]
TWO_SEATS = ["Seat 2 (Ann)|Seat 5 - Bo", "Play|Play|Dealer cards", "F|1|flush"]


def test_a_heading_holds_for_the_hands_below_it(read):
    rows = ["Dealer: Ann", "Seat 3", "Rd|Action|Hole cards", "1|F", "Dealer: Bo", "2|F", "Seat 4"]
    rundown = read([*rows, "3|F", "Dealer: Ann", "4|F", "Dealer change", "5|F"])
    assert column(rundown, "dealer") == ["Ann", "Bo", "Bo", "Ann", "Dealer from row 11"]
    assert column(rundown, "player") == ["Seat 3"] * 2 + ["Seat 4"] * 3


@pytest.mark.parametrize(
    ("remark", "dealer"),
    [
        ("*** dealer change - Maria in ***", "Maria"),
        ("22:25|New dealer: Maria", "Maria"),
        ("23:41|Maria taps in", "Maria"),
        ("DLR CHG 0007 - Lee #2231", "Lee #2231"),
        ("|Dlr on break", "Dealer from row 4"),
        ("Dealer change", "Dealer from row 4"),
    ],
)
def test_the_set_forms_of_a_change_of_dealer(read, remark, dealer):
    rundown = read([*SEATED, remark, NEXT])
    assert column(rundown, "dealer") == ["Tom B.", dealer]
    assert ("Assumed: Another dealer" in "".join(rundown.notes)) == ("row" in dealer)


@pytest.mark.parametrize(
    "remark",
    [
        *("Maria relieves Tom", "Dealer change from Tom to Maria", "|Tom on break", "Maria in"),
        *("No dealer change", "Dealer change - NO ONE IN", "Dealer: requested a fill"),
        *("|||relief tapped in, no badge seen", "Dealer change||||||JS"),
    ],
)
def test_half_a_remark_never_becomes_a_name(read, remark):
    rows = [*SEATED, remark, NEXT]
    with pytest.raises(InputError, match=r'Row 4 says .* --answer "row4=ANSWER"'):
        read(rows)
    assert column(read(rows, row4="nothing"), "dealer") == ["Tom B."] * 2
    assert column(read(rows, remarks="nothing"), "dealer") == ["Tom B."] * 2
    assert column(read(rows, row4="dealer: Maria"), "dealer") == ["Tom B.", "Maria"]


@pytest.mark.parametrize("place", range(1, 7))
def test_a_remark_about_nobody_changes_nothing_in_any_column(read, place):
    rundown = read([*SEATED, "23:41" + "|" * place + "Fill $5,000 green", NEXT])
    assert [(e.player, e.dealer) for e in rundown.entries.values()] == [("Seat 1", "Tom B.")] * 2
    assert rundown.notes == (
        'Row 4 says "23:41 Fill $5,000 green". What changes? Assumed: Nothing changes.',
    )


def test_a_remark_is_harmless_only_where_each_hand_names_its_player(read):
    rundown = read([*NAMED, "Floor called 12:02 - Li signaling to seat 4", "42|23:42|Li|5|F"])
    assert column(rundown, "player") == ["Li", "Li"]


def test_the_dealers_own_column_comes_first(read):
    rows = ["Dealer|Action|Hole cards", "Tom|F", "Dealer change - Bo in", "|F", "Cy|F", "|F"]
    assert column(read(rows), "dealer") == ["Tom", "Bo", "Cy", ""]
    rows = ["Dealer|Action|Hole cards", "Tom|F", "Maria", "|F", "Shuffler jammed", "|F"]
    assert column(read(rows), "dealer") == ["Tom", "Maria", ""]


@pytest.mark.parametrize(
    ("answer", "after"),
    [
        ("nothing", ["Ann", "Bo"]),
        ("swap", ["Bo", "Ann"]),
        ("Seat 5: Cy", ["Ann", "Cy"]),
        ("seat 2: Cy; Seat 5: Ann", ["Cy", "Ann"]),
    ],
)
def test_who_sits_where_is_as_answered(read, answer, after):
    rows = [*TWO_SEATS, "They changed places", "3|F|pair"]
    with pytest.raises(InputError, match="needs an answer"):
        read(rows)
    assert column(read(rows, row4=answer), "player") == ["Ann", "Bo", *after]


@pytest.mark.parametrize("answer", ["yes", "Seat 9: Cy", "Seat 2:"])
def test_an_answer_that_fits_no_place_is_refused(read, answer):
    with pytest.raises(InputError, match="is not an answer to row4: write nothing"):
        read([*TWO_SEATS, "They changed places", "3|F|pair"], row4=answer)


@pytest.mark.parametrize(
    "row", ["|1", "|2", "|Bo|5", "|||flod", "||||pair of nines", "|1||all the way"]
)
def test_a_row_with_something_of_a_hand_is_no_remark(read, row):
    assert list(read([*SEATED, row, NEXT]).entries) == [3, 4, 5]


@pytest.mark.parametrize(
    "row", ["Second shoe, round 42", "42 camera blocked 12:02", "Li folded", "Li had K♠ at 12:02"]
)
def test_words_that_may_be_a_hand_are_not_dropped_unasked(read, row):
    rows = [*NAMED, row, "43|23:42|Li|5|F||flush"]
    with pytest.raises(InputError, match="needs an answer"):
        read(rows)
    assert list(read(rows, row3="hand").entries) == [2, 3, 4]
    assert list(read(rows, row3="nothing").entries) == [2, 4]


@pytest.mark.parametrize("rule", ["---|---|---|---|---", "=====|=====||=====", ":---|---:"])
def test_a_ruled_line_is_no_hand_but_single_dashes_are_one_not_seen(read, rule):
    rundown = read([*SEATED, rule, "-|-|-|-", NEXT])
    assert (list(rundown.entries), rundown.notes) == ([3, 5, 6], ())


def test_words_below_the_last_hand_are_quoted_but_a_signature_is_not(read):
    rundown = read([*SEATED, "Left in a hurry", "Signed: ____"])
    assert rundown.notes == ('Ignored below the last hand: "Left in a hurry".',)


def test_a_remark_may_change_the_ante_or_the_table_that_a_title_gave(read):
    rows = ["Table 2|Ante: $25", "Action|Hole cards", "F|flush", "Ups the bet to $100", "F|pair"]
    with pytest.raises(InputError, match="needs an answer"):
        read(rows)
    rundown = read(rows, row4="Ante: 100; Table: 5")
    assert [column(rundown, x) for x in ("ante", "table_name")] == [["25", "100"], ["2", "5"]]


@pytest.mark.parametrize("remark", ["Patel buys in $300", "Player: Slouching", "Luis Patel"])
def test_where_hands_name_no_one_only_a_routine_remark_goes_unasked(read, remark):
    rows = ["Player: Ortiz", "Action|Hole cards", "F|flush", remark, "F|pair"]
    with pytest.raises(InputError, match="needs an answer"):
        read(rows)
    assert column(read(rows, row4="Player: Patel"), "player") == ["Ortiz", "Patel"]


def test_rounds_that_start_again_may_be_another_sitting_with_another_dealer(read):
    rows = ["Dealer: Tom", "Rd|Player|Action|Hole cards", "7|Li|F", "Camera 9, Saturday", "1|Li|F"]
    with pytest.raises(InputError, match="needs an answer"):
        read(rows)
    rundown = read(rows, row4="sitting")
    assert column(rundown, "sitting") == ["play", "Camera 9, Saturday"]
    assert column(rundown, "dealer") == ["Tom", ""]


def test_a_dealer_stays_at_his_table_and_date(read):
    rows = ["Dealer: Tom", "Action|Hole cards", "F", "Table: 2", "F", "Dealer: Bo", "Table: 3", "F"]
    assert column(read(rows), "dealer") == ["Tom", "", "Bo"]


def test_a_hands_own_note_may_tell_of_a_change(read):
    rows = [*SEATED, "23:41|1|5|F|||Dealer change - Sam in", "23:42|1|5|F|||dealer flashed"]
    assert column(read(rows), "dealer") == ["Tom B.", "Sam", "Sam"]
    rows[-1] = "23:42|1|5|F|||New player in seat 1"
    assert column(read(rows, row5="Seat 1: Cy"), "player") == ["Seat 1", "Seat 1", "Cy"]
    with pytest.raises(InputError, match="needs an answer"):
        read(rows)


def test_a_title_may_name_each_seat(read):
    rows = [
        "Seat 2: Chen",
        "Seat 5: Ortiz",
        "Seat|Action|Hole cards",
        "2|F",
        "5|F",
        "Seat 5: Patel",
    ]
    assert column(read([*rows, "5|F"]), "player") == ["Chen", "Ortiz", "Patel"]


def test_the_next_label_is_not_the_name_in_an_empty_box(read):
    rundown = read(["Player:||Buy-in|$500", "Dealer:||Shift|Swing", "Action|Hole cards", "F"])
    assert (column(rundown, "player"), column(rundown, "dealer")) == ([""], [""])
