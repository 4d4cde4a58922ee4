"""Run-downs of a game with a board: their layouts, their cells and their impossible rounds."""

import pytest

from fcpengine.errors import InputError
from fcpengine.games import FOUR_CARD, THREE_CARD, ULTIMATE
from fcpengine.steps import finish
from fcptrainer.common.disk import forget_inputs
from fcptrainer.storage.cases import Entry
from fcptrainer.surveillance.cases.adding import new_entries
from fcptrainer.surveillance.rundown.checking.cells import read_holding, read_stakes
from fcptrainer.surveillance.rundown.checking.checker import check_rows
from fcptrainer.surveillance.rundown.checking.problems import ProblemKind
from fcptrainer.surveillance.rundown.reading import read_rundown
from fcptrainer.surveillance.rundown.writing import write_rundown
from tests.surveillance.board_sheets import as_paid, long, night, saved, wide

J = " ".join
ANN = Entry("Ann", "1", "Ah Kd", hole_cards="Qh Js", board="Ks 7d 2c 9h 4s", action="4x")
BO = ANN._replace(player="Bo", player_cards="8c 8d")


def dealers_rows():
    yield ["Rd", "Seat", "Ante", "Hole cards", "Action", "Board"]
    for h in night():
        if h.seat == 3:
            yield [h.round, "Dealer", "", J(h.theirs), "", J(h.board)]
        yield [h.round, h.seat, h.ante, J(h.mine), h.action, ""]


def under_headings():
    headers = "Ante|Action|Player||Dealer||Board||||"
    return long(headers, lambda h: [h.ante, h.action, *(h.mine or ["", ""]), *h.theirs, *h.board])


def with_streets(bet, **words):
    return long(
        "Ante|Cards|Pre-flop|Flop|River|Dealer cards|Board",
        lambda h: [h.ante, J(h.mine), *h.by_street(bet(h), **words), J(h.theirs), J(h.board)],
    )


LAYOUTS = {
    "one column": lambda: long(
        "ante|player_cards|dealer_cards|board|action",
        lambda h: [h.ante, J(h.mine), J(h.theirs), J(h.board), h.action],
    ),
    "as paid": as_paid,
    "dittos, and bets in money": lambda: long(
        "Blind|Player hand|Play|Dealer|Community",
        lambda h: [
            *(f"${h.ante}", "".join(h.mine), h.ante * h.stake or "F"),
            *h.once(["".join(h.theirs), "".join(h.board)], '"'),
        ],
    ),
    "a card to a column, out of order": lambda: long(
        "Ante/Blind|Action|Hole 1|Hole 2|Dealer 1|Dealer 2|River|Turn|Flop 1|Flop 2|Flop 3",
        lambda h: [
            *(f"{h.ante}/{h.ante}", h.action, *(h.mine or ["", ""]), *h.theirs),
            *(h.board[4], h.board[3], *h.board[:3]),
        ],
    ),
    "merged headings": under_headings,
    "the dealer on his own row": lambda: list(dealers_rows()),
    "streets in antes": lambda: with_streets(lambda h: h.action),
    "streets in money": lambda: with_streets(lambda h: h.ante * h.stake, check="X", fold="F"),
    "streets, and a check on the river": lambda: with_streets(
        lambda h: "4x" if h.stake == 4 else "bet", fold="check"
    ),
    "Flop and River twice": lambda: long(
        "Ante|Cards|Pre-flop|Flop|Flop|Turn|River|River|Dealer hand",
        lambda h: [
            *(h.ante, J(h.mine), (bets := h.by_street(h.action))[0], h.parts[0], bets[1]),
            *(*h.parts[1:], bets[2], J(h.theirs)),
        ],
    ),
    "a round to a row": lambda: wide(
        "Ante|Hole cards|Play", lambda h: [h.ante, J(h.mine), h.action]
    ),
    "a round to a row, by street": lambda: wide(
        "Ante|Cards|Pre-flop|Flop|River", lambda h: [h.ante, J(h.mine), *h.by_street(h.action)]
    ),
}


def check(*entries):
    return finish(check_rows(dict(enumerate(entries, 1)), ULTIMATE))


def words(reads):
    return [read.text for read in reads if read]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_layout_gives_the_same_hands_and_is_known_for_this_game(read, layout):
    rundown = read(LAYOUTS[layout](), ULTIMATE)
    checked = check(*rundown.entries.values())
    assert (checked.problems, checked.warnings, rundown.questions) == ({}, [], [])
    assert [note for note in rundown.notes if "row numbers" not in note] == []
    assert [
        (x.label, s.ante, s.stake, words(s.holding.reads), words(x.holding.reads), words(x.board))
        for x in checked.rounds
        for s in x.seats
    ] == [(str(h.round), h.ante, h.stake, h.mine, h.theirs, h.board) for h in night()]
    for game in (FOUR_CARD, THREE_CARD):
        with pytest.raises(InputError, match="add --game ultimate"):
            read(LAYOUTS[layout](), game)


@pytest.mark.parametrize(
    "rows",
    [
        ["UTH table 3", "Action|Dealer hand", "1x|pair", "F|flush"],
        ["Action|Dealer hand|Trips", "1x|pair|5", "F|flush|5"],
        ["Action|Dealer hand", *["4x|pair"] * 3],
        ["Action|Cards|Dealer cards", "1|Ah Kd|2c 2d", "1|A 9|K 10"],
    ],
)
def test_so_is_a_file_with_no_board(read, rows):
    with pytest.raises(InputError, match="add --game ultimate"):
        read(rows, FOUR_CARD)
    assert not read(rows, ULTIMATE).questions


@pytest.mark.parametrize(
    ("game", "rows"),
    [
        (FOUR_CARD, ["Action|Up|Dealer hand", "1|Ks|pair of 9s", "3|2d|ace high"]),
        (FOUR_CARD, ["Action|Dealer hand|Aces Up", "1|pair|5", "3|flush|5"]),
        (THREE_CARD, ["Action|Dealer cards|Pair Plus", "play|Ah Kd|5", "fold|2c 9d|5"]),
        (THREE_CARD, ["Action|Cards|Dealer cards|Blind", "play|2c 3c 4d|Ah Kd 9s|"]),
    ],
)
def test_another_games_file_is_not_taken_for_it(read, game, rows):
    assert read(rows, game).game == game
    with pytest.raises(InputError, match="holds hands of"):
        read(rows, ULTIMATE)


@pytest.mark.parametrize(
    ("headers", "cells", "read_as"),
    [
        ("Hole|Dealer", ["AKs|QJo", "72o|T4"], [("AKs", "QJo", ""), ("72o", "T4", "")]),
        ("Dealer cards|Dealer", ["AK|TJ", "72|AJ"], [("", "AK", "TJ"), ("", "72", "AJ")]),
    ],
)
def test_two_ranks_are_told_from_initials(read, headers, cells, read_as):
    rundown = read([f"{headers}|Action|Board", *(f"{each}|F" for each in cells)], ULTIMATE)
    assert [(x.player_cards, x.hole_cards, x.dealer) for x in rundown.entries.values()] == read_as


def test_another_kind_of_holdem_is_asked_about(read):
    with pytest.raises(InputError, match="looks like Texas Hold'em Bonus"):
        read([["Texas Hold'em Bonus"], *LAYOUTS["one column"]()], ULTIMATE)


def test_an_unseen_flop_leaves_the_turn_and_river_in_their_places(read):
    rundown = read(
        ["Action|Dealer cards|Flop|Turn|River", "F|Ah Kd|n/s|9h|4s", "F|Ah Ks|||"], ULTIMATE
    )
    assert [entry.board for entry in rundown.entries.values()] == ["?? ?? ?? 9h 4s", ""]


def test_a_blind_that_is_not_the_ante_is_told(read):
    rundown = read(["Ante|Blind|Action|Dealer cards", "5|5|F|Ah Kd", "5|10|F|Ah Ks"], ULTIMATE)
    assert rundown.notes == ("Row 3: the Blind differs from the ante. The ante was used.",)


@pytest.mark.parametrize("headers", ["Ante/Blind/Trips", "Ante/Trips", "Ante"])
def test_three_bets_in_a_cell_are_the_ante_the_blind_and_trips(read, headers):
    rundown = read([f"{headers}|Action|Dealer cards|Board", "25/25/5|F|Ah Kd"], ULTIMATE)
    assert [(x.ante, x.side_bet) for x in rundown.entries.values()] == [("25", "5")]


def test_two_bets_in_one_hand_make_a_bad_row(read):
    rundown = read(["Pre-flop|Flop|River|Dealer cards", "4x|2x||Ah Kd", "bet|||As Kd"], ULTIMATE)
    checked = check(*rundown.entries.values())
    assert (list(checked.problems), checked.rounds[1].seats[0].stakes) == ([1], range(3, 5))


@pytest.mark.parametrize(
    ("spellings", "stakes"),
    [
        ("4x|x4|4|bet 4|100|$100|4x pre-flop|max", [4]),
        ("3x|75|raise 3 preflop", [3]),
        ("2x|check, bet|check/2x|bet flop|flop|50 on the flop|x/50|checked, then bet", [2]),
        ("1x|call|check check bet|c/c/1x|X X 1x|river|check, call|25", [1]),
        ("fold|F|check, check, fold|check-fold|check check check|x/x/f|fold river", [0]),
        ("bet pre-flop|pre", [3, 4]),
        ("check|check, ?", [0, 1, 2]),
        ("check check|check flop", [0, 1]),
        ("bet|raise", [1, 2, 3, 4]),
    ],
)
def test_actions(spellings, stakes):
    for text in spellings.split("|"):
        assert list(read_stakes(text, 25, ULTIMATE)) == stakes, text


@pytest.mark.parametrize("text", ["5x", "check, 4x", "2x pre-flop", "125", "check check check bet"])
def test_bets_that_the_game_does_not_allow(text):
    with pytest.raises(InputError):
        read_stakes(text, 25, ULTIMATE)


@pytest.mark.parametrize(
    ("spellings", "cards"),
    [
        ("Ks 4s|Ks4s|K♠ 4♠", "Ks 4s"),
        ("AK|A K|AKs|AKo|A-K suited|ak off", "A? K?"),
        ("99|pocket 9s|pocket nines", "9? 9?"),
        ("pocket sixes", "6? 6?"),
    ],
)
def test_two_card_hands(spellings, cards):
    for text in spellings.split("|"):
        assert J(words(read_holding(text, 2, ULTIMATE).reads)) == cards, text


@pytest.mark.parametrize(
    ("spellings", "name"),
    [
        ("kings full of fours|full house, Ks over 4s|KKK44 boat", "Kings full of fours"),
        ("royal|royal flush", "Royal flush"),
        ("kings and fours|two pair K 4", "Two pair, kings and fours"),
    ],
)
def test_names(spellings, name):
    for text in spellings.split("|"):
        named = read_holding(text, 2, ULTIMATE).named
        assert {ULTIMATE.hands.values[each].name for each in named} == {name}, text


@pytest.mark.parametrize(
    ("changes", "field", "kind"),
    [
        ({"player_cards": "Ks 8d"}, "board", ProblemKind.CARD_TWICE),
        ({"hole_cards": "Ks Js"}, "board", ProblemKind.CARD_TWICE),
        ({"board": "flush"}, "board", ProblemKind.UNREADABLE),
        ({"board": "Ks 7d 2c 9h"}, "board", ProblemKind.TOO_FEW_CARDS),
        ({"board": "Ks 7d 2c 9h 5s"}, "board", ProblemKind.TWO_BOARDS),
        ({"board": "", "player_cards": "7d 8d"}, "player_cards", ProblemKind.ON_THE_BOARD_TOO),
        ({"player_cards": "8c 8d (three 8s)"}, "player_cards", ProblemKind.NOT_THE_NAMED_HAND),
        (
            {"hand": "2", "hole_cards": "8 8", "board": "8 8 8 2 3"},
            "board",
            ProblemKind.FIVE_WITH_BOARD,
        ),
        (ANN._asdict() | {"hand": ""}, "player_cards", ProblemKind.ENTERED_TWICE),
    ],
)
def test_what_is_wrong_with_a_second_seat(changes, field, kind):
    checked = check(ANN, BO._replace(**changes))
    ((row, problem),) = (checked.problems | checked.cautions).items()
    assert (row, problem.field, problem.kind) == (2, field, kind)


def test_hands_that_were_typed_into_a_case_of_another_game_are_pointed_here():
    rows = {n: ANN._replace(hand=str(n)) for n in range(1, 7)}
    (advice,) = finish(check_rows(rows, FOUR_CARD)).column_faults.values()
    assert "Change to Ultimate Texas Hold’em" in advice


def test_a_name_is_of_the_best_five_of_seven():
    named = ANN._replace(player_cards="Ah Kd (pair of kings)", hole_cards="Qh Js (king high)")
    assert not check(named).cautions
    assert check(named._replace(hole_cards="Qh Js (queen high)")).cautions


def test_the_board_tells_a_new_hand_from_one_that_a_case_has():
    def folds(board_of):
        return [Entry("Ann", board=J(board_of(h)), action="F") for h in night()[::2]]

    first, other = folds(lambda h: h.board), folds(lambda h: h.board[::-1])
    case = dict(enumerate(first, 1))
    assert (new_entries(case, first), len(new_entries(case, other))) == ([], len(other))


def test_a_saved_case_and_the_template_have_a_board_only_in_this_game(tmp_path):
    for game, entries in ((FOUR_CARD, {}), (ULTIMATE, {}), (ULTIMATE, {2: ANN})):
        forget_inputs()
        write_rundown(path := tmp_path / "case.csv", entries, game)
        headers = path.read_text("utf-8").splitlines()[0].split(",")
        assert ({"board", "trips"} <= {*headers}) == ("board" in headers) == (game is ULTIMATE)
    assert [x._replace(sitting="") for x in read_rundown(path, game).entries.values()] == [ANN]


def test_the_command_finds_the_one_wrong_payout(fcp, tmp_path):
    rows = as_paid()
    rows[6][-1] = float(rows[6][-1]) + 25
    said = fcp("audit", saved(tmp_path / "uth.csv", rows), "--game", "ultimate", "--json")
    assert [each["row"] for each in said["payout_errors"]] == [7]
    assert "would miss a player who sees both" in said["warnings"][-1]
