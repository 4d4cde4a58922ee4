"""From a case's rows to its rounds."""

import random
from decimal import Decimal

import pytest

from fcpengine.cards import format_cards
from fcpengine.games import FOUR_CARD, GAMES, THREE_CARD
from fcpengine.steps import finish
from fcptrainer.storage.cases import Entry
from fcptrainer.surveillance.rundown.checking.checker import check_rows
from fcptrainer.surveillance.rundown.checking.problems import ProblemKind

UP, HOLES = "9h", "6d Qh Td Ad 7h"
ANN = Entry("Ann", "1", "5c 3c Tc Kc 8d", UP, HOLES, action="3")
BO = Entry("Bo", "1", "2c 2d 4s 5s Js", UP, HOLES, action="1")
NO_DEALER = {"up_card": "", "hole_cards": ""}


def check(*entries, game=FOUR_CARD):
    return finish(check_rows(dict(enumerate(entries, 1)), game))


def rows(checked):
    return [[seat.row for seat in each.seats] for each in checked.rounds]


def seats(*entries, game=FOUR_CARD):
    found = [seat for each in check(*entries, game=game).rounds for seat in each.seats]
    return sorted(found, key=lambda seat: seat.row)


def shown(holding):
    return " ".join(read.text if read else "." for read in holding.reads)


def table(game, count=30, players=("Ann", "Bo", "Cy"), ranks=False, seed=1):
    """Rounds of rows with everything written out, but for the cards that were folded."""
    rng, size, up = random.Random(seed), game.player_cards, game.up_cards

    def text(cards):
        return " ".join(card[: 2 - ranks] for card in format_cards(cards).split())

    for number in range(1, count + 1):
        deck = rng.sample(range(52), 52)
        theirs = text(deck[:up]), text(deck[up : game.dealer_cards])
        shared = {"dealer": "AB"[number > count / 2], "time": f"21:{number:02}"}
        shared["board"] = text(deck[5:][: game.board_cards])
        played = [rng.random() < 0.6 for _ in players]
        mine = [text(deck[10 + size * seat :][:size]) for seat in range(len(players))]
        yield [
            Entry(
                name,
                str(number),
                cards if on else "mucked",
                *theirs,
                action="1" if on else "F",
                **shared,
            )
            for name, cards, on in zip(players, mine, played, strict=True)
        ]


def blanked(rounds, fields, mark="", first=1):
    changes = dict.fromkeys(fields.split(), mark)
    return [each[:first] + [entry._replace(**changes) for entry in each[first:]] for each in rounds]


def by_round(rounds):
    return [entry for each in rounds for entry in each]


def by_player(rounds):
    return by_round(zip(*rounds, strict=True))


ONCE = "hand hole_cards up_card board dealer time"
LAYOUTS = {
    "in full": by_round,
    "once a round": lambda rounds: by_round(blanked(rounds, ONCE)),
    "ditto marks": lambda rounds: by_round(blanked(rounds, ONCE, '"')),
    "same": lambda rounds: by_round(blanked(rounds, ONCE, "Same")),
    "dashes": lambda rounds: by_round(blanked(rounds, "hole_cards up_card board", "-")),
    "the board once": lambda r: by_round(blanked(blanked(r, "board"), "hand time", first=0)),
    "no numbers": lambda rounds: by_round(blanked(rounds, "hand time", first=0)),
    "once, and no numbers": lambda r: by_round(blanked(blanked(r, ONCE), "hand time", first=0)),
    "one name": lambda rounds: by_round(blanked(rounds, "player", "Ann", first=0)),
    "no names": lambda rounds: by_round(blanked(rounds, "player", first=0)),
    "no names, and once": lambda r: by_round(blanked(blanked(r, ONCE), "player", first=0)),
    "no names or numbers": lambda rounds: by_round(blanked(rounds, "player hand time", first=0)),
    "blocks": by_player,
    "blocks with no numbers": lambda rounds: by_player(blanked(rounds, "hand time", first=0)),
    "blocks with no names": lambda rounds: by_player(blanked(rounds, "player", first=0)),
    "blocks, the dealer in the first": lambda r: by_player(blanked(r, "hole_cards up_card")),
}


@pytest.mark.parametrize("ranks", [False, True])
@pytest.mark.parametrize("game", GAMES.values())
@pytest.mark.parametrize("layout", LAYOUTS)
def test_however_they_are_laid_out_the_rounds_are_the_same(layout, game, ranks):
    def summary(checked):
        return [
            (x.holding, x.board, x.dealer, [(s.holding, s.stakes, s.doubted) for s in x.seats])
            for x in checked.rounds
        ]

    rounds = list(table(game, 12, ranks=ranks))
    checked = check(*LAYOUTS[layout](rounds), game=game)
    assert (checked.problems, checked.warnings) == ({}, [])
    assert [len(each) for each in rows(checked)] == [3] * 12
    assert summary(checked) == summary(check(*by_round(rounds), game=game))


@pytest.mark.parametrize("ranks", [False, True])
@pytest.mark.parametrize("game", GAMES.values())
def test_blocks_whose_numbers_only_coincide_stay_apart(game, ranks):
    blocks = (table(game, 60, [name], ranks, seed) for seed, name in enumerate(("Ann", "Bo")))
    checked = check(*by_round(blanked(by_round(blocks), "time", first=0)), game=game)
    assert (len(checked.rounds), checked.problems, checked.warnings) == (120, {}, [])


def test_three_cards_that_recur_are_not_one_round_or_one_hand_twice():
    first, between, _ = by_round(table(THREE_CARD, 3, ["Ann"]))
    first = first._replace(player_cards="2c 3c 4d", hole_cards="As Ks 9h")
    later = first._replace(player="Bo", hand="9", time="")
    checked = check(first, between, later, game=THREE_CARD)
    assert (rows(checked), checked.problems, checked.warnings) == ([[1], [2], [3]], {}, [])


@pytest.mark.parametrize(
    "changes",
    [
        {"hand": "2"},
        {"hand": "", "player": "Ann"},
        {"hand": "", "time": "21:02"},
        {"hand": "", "dealer": "B"},
        {"hand": "2", "player": "Ann", "up_card": '"', "hole_cards": '"'},
    ],
)
def test_a_new_round_never_inherits_the_dealers_cards(changes):
    checked = check(ANN._replace(time="21:01", dealer="A"), BO._replace(**NO_DEALER | changes))
    assert rows(checked) == [[1], [2]]
    assert not any(checked.rounds[1].holding.reads[1:])


def test_nor_does_the_first_row_of_the_next_players_block():
    blocks = by_player(blanked(table(FOUR_CARD, 3, ["Ann"]), "hand time dealer", first=0))
    unseen = BO._replace(hand="", **NO_DEALER)
    assert rows(check(*blocks, unseen, BO._replace(hand=""))) == [[1], [2], [3], [4], [5]]


def test_a_dealers_name_carries_down_until_it_changes():
    entries = by_round(table(FOUR_CARD, 6, ["Ann"]))
    names = "", "Do", "", "?", "Bo", "same"
    checked = check(*(e._replace(dealer=n) for e, n in zip(entries, names, strict=True)))
    assert [each.dealer for each in checked.rounds] == ["", "Do", "Do", "", "Bo", "Bo"]


@pytest.mark.parametrize("field", ["time", "dealer"])
def test_numbers_may_start_again(field):
    first, second = ("2026-03-01", "2026-03-02")
    entries = by_round(blanked(table(FOUR_CARD, 4, ["Ann"]), "time dealer", first=0))
    marks = ("1", first), ("2", ""), ("1", second), ("2", "")
    again = [e._replace(hand=n, **{field: x}) for e, (n, x) in zip(entries, marks, strict=True)]
    checked = check(*again)
    assert (len(checked.rounds), checked.problems, checked.warnings) == (4, {}, [])
    assert not check(again[0], again[2]._replace(player="Bo")).warnings


@pytest.mark.parametrize(
    ("up", "holes", "expected"),
    [
        ("", f"{UP} {HOLES}", f"{UP} {HOLES}"),
        (UP, f"{UP} {HOLES}", f"{UP} {HOLES}"),
        (UP, "6d Qh 9h Td Ad 7h", f"{UP} {HOLES}"),
        ("9", "9h 6 Q ?? A 7", "9h 6? Q? . A? 7?"),
        ("", HOLES, f". {HOLES}"),
        (UP, "ace high", "9h . . . . ."),
    ],
)
def test_the_dealers_cards_apart_or_together(up, holes, expected):
    checked = check(ANN._replace(up_card=up, hole_cards=holes))
    assert (shown(checked.rounds[0].holding), checked.warnings) == (expected, [])


def test_cards_whose_places_are_not_known_cannot_count_against_anyone():
    assert not seats(ANN._replace(hole_cards="6d ?? Td Ad 7h"))[0].doubted
    short = check(ANN._replace(hole_cards="6d Td Ad 7h"), BO._replace(**NO_DEALER))
    assert [seat.doubted for seat in short.rounds[0].seats] == [True, True]
    assert (short.problems, "write ?? in place" in short.warnings[0]) == ({}, True)
    # Among rows of six, five may start with the up-card, which he could see.
    six = BO._replace(hand="2", up_card="", hole_cards="3h 4h 5h 6h 8s 9s")
    assert [seat.doubted for seat in seats(ANN._replace(up_card=""), six)] == [True, False]


@pytest.mark.parametrize(
    ("changes", "warning", "is_twin"),
    [
        ({"player_cards": "2c 2d Kc 5s Js"}, "rows 1 and 2 both hold Kc", False),
        ({"player_cards": "10 10 10 2 3"}, "rows 1, 2 and the dealer have five tens", False),
        ({"player_cards": "Q Q Q Q 3"}, "row 2: the player and the dealer have five queens", False),
        ({"player_cards": "2c 2d Qh 5s Js", **NO_DEALER}, "the dealer holds Qh too", False),
        ({"hole_cards": "6d Qs Td Ad 7h"}, "two dealer’s hands, one with Qh and one with Qs", True),
        ({"hole_cards": "pair of 9s"}, "rows 1 and 2 are one round with two dealer’s hands", True),
        ({"hole_cards": "Ad Qh Td 7h 6d"}, "the same dealer’s cards in two orders", True),
        ({"hole_cards": "Ad Qh Td 7h 6d", "hand": ""}, "in two orders", True),
        ({"hand": "2", "hole_cards": "8 high"}, "do not make the hand that is named", False),
    ],
)
def test_an_impossible_round_is_a_warning(changes, warning, is_twin):
    checked = check(ANN, BO._replace(**changes))
    (said,) = checked.warnings
    assert warning in said
    assert (checked.problems, list(checked.cautions)) == ({}, [2])
    assert checked.rounds[-1].is_twin == is_twin


def test_another_order_in_another_block_is_a_twin_too():
    between = ANN._replace(hand="2", up_card="2h", hole_cards="mucked")
    checked = check(ANN, between, BO._replace(hole_cards="Ad Qh Td 7h 6d"))
    assert [each.is_twin for each in checked.rounds] == [False, False, True]


def test_more_seats_than_a_deck_deals():
    folds = [Entry(f"Seat {seat}", "1", "", UP, HOLES, action="f") for seat in range(10)]
    assert not check(*folds[:9]).warnings
    assert "has 10 seats, and a deck deals only 9" in check(*folds).warnings[0]


@pytest.mark.parametrize(
    ("changes", "cards", "stakes"),
    [
        ({"skipped": True}, ANN.player_cards, [3]),
        ({"player_cards": "gone"}, ". . . . .", [3]),
        ({"player_cards": "5c 3c Tc Kc 9h"}, ". . . . .", [3]),
        ({"action": "call"}, ANN.player_cards, [0, 1, 2, 3]),
        ({"hole_cards": "6d 1x"}, ANN.player_cards, [3]),
    ],
)
def test_a_bad_or_skipped_row_keeps_a_doubted_seat(changes, cards, stakes):
    checked = check(ANN._replace(**changes), BO)
    ((ann, bo),) = (each.seats for each in checked.rounds)
    assert (ann.doubted, bo.doubted, checked.bad_or_skipped) == (True, False, [1])
    assert (shown(ann.holding), list(ann.stakes)) == (cards, stakes)
    assert shown(checked.rounds[0].holding) == f"{UP} {HOLES}"


@pytest.mark.parametrize(
    ("changes", "is_dropped"),
    [
        ({}, True),
        ({"hand": "7", "player_cards": "3c 5c 8d Tc Kc"}, True),
        ({"action": "f"}, False),
        ({"player": "Bo"}, False),
        ({"up_card": "2h"}, False),
        ({"player_cards": "mucked"}, False),
    ],
)
def test_only_a_true_repeat_loses_its_seat(changes, is_dropped):
    checked = check(ANN, ANN._replace(**changes))
    assert "entered twice: row 1" in checked.problems[2].cause
    found = [seat.doubted for each in checked.rounds for seat in each.seats]
    expected = ([False], {"Ann": [2]}) if is_dropped else ([False, True], {})
    assert (found, checked.repeats) == expected


def test_skipping_either_copy_mends_a_repeat():
    checked = check(ANN._replace(skipped=True), ANN)
    assert (rows(checked), checked.problems) == ([[2]], {})


@pytest.mark.parametrize("game", GAMES.values())
def test_a_block_pasted_twice_counts_once_even_with_no_suits_or_numbers(game):
    block = by_round(blanked(table(game, 12, ["Ann"], ranks=True), "hand time", first=0))
    checked = check(*block, *block, game=game)
    assert (rows(checked), checked.problems) == ([[row] for row in range(1, 13)], {})
    assert len(checked.warnings) == 1


@pytest.mark.parametrize(
    ("bets", "expected"),
    [
        ("3/3 9/3 -/3 150/50", "1 3 0 3"),
        ("3/3 1/3 -/3 150/50 3/50", "3 1 0123 3 3"),
        ("3/3 3/3", "3 3"),
        ("50/50 /50 150/50", "1 0 3"),
        ("50/ fold/ 150/", "123 0 123"),
    ],
)
def test_the_column_says_whether_bets_are_in_money(bets, expected):
    cells = (bet.split("/") for bet in bets.split())
    found = seats(*(Entry("Ann", action=action, ante=ante) for action, ante in cells))
    assert " ".join("".join(map(str, seat.stakes)) for seat in found) == expected
    assert not any(seat.doubted for seat in found)


@pytest.mark.parametrize(
    ("others", "reads", "is_named"),
    [(["K high"], 0, True), (["Kd 7c"], 1, False), (["K high", "9h"], 0, False)],
)
def test_the_column_says_whether_9s_is_a_pair(others, reads, is_named):
    holding = seats(*(Entry(player_cards=text, action="1") for text in ("9s", *others)))[0].holding
    assert (sum(map(bool, holding.reads)), bool(holding.named)) == (reads, is_named)


@pytest.mark.parametrize(
    ("cells", "stakes", "won"),
    [
        ({"action": "", "result": "F"}, [0], None),
        ({"action": "", "player_cards": "folded"}, [0], None),
        ({"action": "", "result": "W"}, [1, 2, 3], True),
        ({"action": "f", "result": "L"}, [0], None),
        ({"result": "L", "net": "200"}, [3], False),
        ({"result": "push"}, [3], None),
        ({"net": "-200"}, [3], False),
        ({"net": "200"}, [3], True),
        ({"net": "200", "side_bet": "50"}, [3], None),
        ({"net": "-100", "side_bet": "300"}, [3], None),
    ],
)
def test_results(cells, stakes, won):
    (seat,) = seats(ANN._replace(**cells))
    assert (list(seat.stakes), seat.won, seat.doubted) == (stakes, won, False)


def test_an_unreadable_optional_cell_is_a_warning_said_once():
    entries = [e._replace(ante="n/a", net="5") for e in by_round(table(FOUR_CARD, 12, ["Ann"]))]
    entries[1] = entries[1]._replace(ante="25", net="lots", side_bet="?", second_side_bet="5")
    checked = check(*entries)
    assert (checked.problems, len(checked.cautions), len(checked.warnings)) == ({}, 12, 3)
    assert checked.warnings[0].startswith("Ante, rows 1, 3, 4")
    (seat,) = checked.rounds[1].seats
    assert (seat.ante, seat.net, seat.sides, seat.doubted) == (25, None, (None, Decimal(5)), False)


@pytest.mark.parametrize("mark", ["-", "0", ""])
@pytest.mark.parametrize(
    ("cells", "other", "is_fold"),
    [
        ({"result": "L"}, {"action": "25"}, True),
        ({"result": "L"}, {"action": "fold"}, False),
        ({"result": "L"}, {"action": "25", "result": "F"}, False),
        ({"result": "F"}, {"action": "fold"}, True),
        ({"net": "-25"}, {"action": "25"}, True),
        ({"net": "-50"}, {"action": "25"}, False),
    ],
)
def test_no_bet_is_a_fold_only_if_nothing_says_otherwise(mark, cells, other, is_fold):
    entries = {"action": mark, **cells}, other, {"action": "75"}
    first, *_ = seats(*(Entry(hand=str(n), ante="25", **x) for n, x in enumerate(entries)))
    assert first.stakes == (range(1) if is_fold else range(4))


def test_a_row_with_no_name_is_charged_to_whoever_is_missing():
    first, second = table(FOUR_CARD, 2)
    second[1] = second[1]._replace(player="")
    *_, seat, _ = seats(*first, *second)
    assert (seat.player, seat.doubted) == ("Bo", True)


def test_a_short_list_is_no_matter_where_another_row_places_the_cards():
    short = BO._replace(hole_cards="6d Qh Td Ad")
    assert seats(short)[0].doubted
    assert not any(seat.doubted for seat in seats(short, ANN._replace(hole_cards="6d Qh Td Ad ??")))


@pytest.mark.parametrize("field", ["hand", "time"])
def test_each_seat_may_have_its_own_number_or_a_time_with_dots(field):
    entries = [entry for each in table(THREE_CARD, 6, ranks=True) for entry in each]
    text = {"hand": "{}", "time": "21.04.{}"}[field]
    entries = [entry._replace(**{field: text.format(n)}) for n, entry in enumerate(entries, 10)]
    assert len(check(*entries, game=THREE_CARD).rounds) == 6


def test_full_width_letters_and_digits_are_the_same_names_and_numbers():
    wide = {code: code + 0xFEE0 for code in range(0x21, 0x7F)}
    ann, bo = (each._replace(up_card="9", hole_cards="ace high") for each in (ANN, BO))
    later = Entry("Ann".translate(wide), "2", action="fold")
    checked = check(ann._replace(hand="1".translate(wide)), bo, later)
    assert [[seat.player for seat in each.seats] for each in checked.rounds] == [
        ["Ann", "Bo"],
        ["Ann"],
    ]


def test_warnings_are_gathered_by_their_kind():
    entries = by_round(table(FOUR_CARD, 3, ["Ann"]))
    antes = zip(entries, ("lots", "-5", "some"), strict=True)
    checked = check(*(entry._replace(ante=ante) for entry, ante in antes))
    kinds = [each.kind for each in checked.cautions.values()]
    assert kinds == [ProblemKind.UNREADABLE, ProblemKind.OUT_OF_RANGE, ProblemKind.UNREADABLE]
    assert checked.warnings == [
        'Ante, rows 1 and 3: "lots" is not a number. The hands are used without it.',
        "Ante, row 2: the ante must be from 0.01 to 1,000,000,000, not -5.",
    ]
