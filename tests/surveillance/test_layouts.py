"""One record, laid out in the many ways that operators lay it out, reads as the same rounds."""

import random
from functools import cache
from typing import NamedTuple

import pytest

from fcpengine.cards import DECK, format_cards
from fcpengine.errors import InputError
from fcpengine.games import DEFAULT_GAME, GAMES
from fcpengine.steps import finish
from fcptrainer.common.disk import forget_inputs
from fcptrainer.surveillance.rundown.checking.checker import check_rows
from fcptrainer.surveillance.rundown.reading import read_rundown
from fcptrainer.surveillance.rundown.writing import write_rundown
from tests.surveillance.tables import column

THREE_CARD = GAMES["three-card"]


class Hand(NamedTuple):
    round: int
    seat: int
    ante: int
    stake: int
    mine: list[str]  # empty for a fold
    theirs: list[str]

    @property
    def cards(self):
        return " ".join(self.mine)

    @property
    def dealers(self):
        return " ".join(self.theirs)

    @property
    def action(self):
        return f"{self.stake}x" if self.stake else "F"

    @property
    def name(self):
        return f"Seat {self.seat}"

    def once(self, cell, mark=""):
        return cell if self.seat == 3 else mark

    def spread(self, game):
        return self.mine or [""] * game.player_cards


@cache
def record(game):
    rng, hands, size = random.Random(1), [], game.player_cards
    for number in range(1, 9):
        deck = format_cards(rng.sample(DECK, 20)).split()
        for seat, ante, mine in ((3, 1000, deck[:size]), (4, 50, deck[size : 2 * size])):
            stake = rng.choice(game.actions).stake
            theirs = deck[-game.dealer_cards :]
            hands.append(Hand(number, seat, ante, stake, mine if stake else [], theirs))
    return hands


def long(game, headers, cells):
    return [headers.split("|"), *map(cells, record(game))]


def wide(game, own):
    pairs = zip(record(game)[::2], record(game)[1::2], strict=True)
    return [[a.round, a.dealers, *own(a), *own(b)] for a, b in pairs]


def usual(hand):
    return [hand.round, hand.name, hand.ante, hand.action, hand.cards, hand.dealers]


def per_seat(hand):
    return [hand.ante, hand.action, hand.cards]


USUAL = "Round|Player|Ante|Action|Player cards|Dealer cards"


def numbered(name, count):
    return "|".join(f"{name}{n}" for n in range(1, count + 1))


def one_card_a_column(game, *headers):
    body = long(game, "", lambda h: [*usual(h)[:4], *h.spread(game), *h.theirs])[1:]
    return [*(row.split("|") for row in headers), *body]


def with_rows(game, place, *extra):
    rows = long(game, USUAL, usual)
    return [*rows[:place], *extra, *rows[place:]]


def wide_under(*headers, own=per_seat):
    return lambda game: [*(row.split("|") for row in headers), *wide(game, own)]


LAYOUTS = {
    **{
        headers: lambda game, headers=headers: long(game, headers, usual)
        for headers in (
            "Rd|Seat|Ante|Play|Player Hand|Dealer Hand",
            "Rd.|Patron|Ante ($)|Raise|Cards|Dealer's cards",
            "#|Name|Bet|Play/Fold|Hand|Dealer",
            "Game No.|Spot|Bet|Raise|Player’s hand|Dlr cards",
            "Hand|Seat #|Wager|Decision|Player|House hand",
            "HAND #|GUEST|ANTE WAGER|BET|PLAYER\nCARDS|DEALER\nCARDS",
        )
    },
    "seat numbers, money, and the dealer once": lambda game: long(
        game,
        "Rd|Seat|Ante|Play|Player Hand|Dealer Hand",
        lambda h: [
            *(h.once(h.round), h.seat, f"${h.ante:,}.00", f"${h.ante * h.stake:,}.00"),
            *(h.cards or "mucked", h.once(h.dealers)),
        ],
    ),
    "decimal commas and dittos": lambda game: long(
        game,
        "Rd|Seat|Ante|Play|Cards|Dealer cards",
        lambda h: [
            *(h.once(h.round, '"'), h.seat, f"{h.ante:,} €".replace(",", ".")),
            *(f"{h.ante * h.stake},00", h.cards, h.once(h.dealers, "same")),
        ],
    ),
    "the amount beside the action": lambda game: long(
        game,
        "Round|Player|Ante|Action|Raise amount|Cards|Dealer cards",
        lambda h: [*usual(h)[:3], "Raise" if h.stake else "Fold", h.ante * h.stake, *usual(h)[4:]],
    ),
    "a fold written across the cards": lambda game: long(
        game,
        "Round|Player|Ante|Cards|Play|Dealer cards",
        lambda h: [*usual(h)[:3], h.cards or "FOLD", h.action if h.stake else "", h.dealers],
    ),
    "names beside the cards": lambda game: long(
        game, f"{USUAL}|Player hand|Dealer hand", lambda h: [*usual(h), "", "ace high"]
    ),
    "numbered cards": lambda game: one_card_a_column(
        game,
        f"Round|Player|Ante|Play|{numbered('P', game.player_cards)}|"
        + numbered("Dealer ", game.dealer_cards),
    ),
    "a heading across its cards": lambda game: one_card_a_column(
        game, f"Round|Player|Ante|Play|Player hand{'|' * game.player_cards}Dealer"
    ),
    "numbers under a heading": lambda game: one_card_a_column(
        game,
        f"Round|Player|Ante|Play|Player cards{'|' * game.player_cards}Dealer cards",
        f"||||{numbered('', game.player_cards)}|{numbered('', game.dealer_cards)}",
    ),
    "headers broken over two rows": lambda game: [
        ["Round", "Player", "Ante", "", "Player", "Dealer"],
        *long(game, "No.|Name|Bet|Action|Cards|Cards", usual),
    ],
    "groups over the headers": lambda game: [
        ["", "Player", "", "", "", "Dealer"],
        *long(game, "Rd|Seat|Ante|Play|Hand|Hand", usual),
    ],
    "subtotals": lambda game: with_rows(game, 5, ["", "Seat 3 total", 2000, 4000], ["Sub-total"]),
    "a total and signatures": lambda game: with_rows(
        game, 99, ["TOTALS", "", 8400], ["Reviewed by:", "A. Operator"], ["Signature", "____"]
    ),
    "a total with no label": lambda game: with_rows(game, 99, ["", "", 8400]),
    "unused rows": lambda game: with_rows(game, 99, [9, "Seat 3", 1000], [9, "Seat 4"], [10]),
    "a second page": lambda game: [
        ["Run-down", "Table 4"],
        *with_rows(game, 5, ["Run-down", "Table 4"], USUAL.upper().split("|")),
    ],
    "a remark": lambda game: with_rows(game, 5, ["Shuffler jammed"]),
    "an empty seat has the dealer's cards": lambda game: [
        USUAL.split("|"),
        *(
            row
            for h in record(game)
            for row in (
                [h.once(h.round), "Seat 1", "", "empty", "", h.once(h.dealers)],
                ["", *usual(h)[1:5]],
            )
        ),
    ],
    "the dealer on a row after the seats": lambda game: [
        ["Rd", "Position", "Ante", "Action", *numbered("C", game.dealer_cards).split("|")],
        *(
            row
            for h in record(game)
            for row in (
                [h.once(h.round), f"S{h.seat}", h.ante, h.action, *h.mine],
                *[["", "DLR", "", "", *h.theirs]][: h.seat == 4],
            )
        ),
    ],
    "the dealer on a row before the seats": lambda game: [
        ["Rd", "Who", "Ante", "Action", "Cards"],
        *(
            row
            for h in record(game)
            for row in (
                *[[h.round, "Dealer", "", "", h.dealers]][: h.seat == 3],
                ["", h.name, *per_seat(h)],
            )
        ),
    ],
    "bars between cards, and brackets": lambda game: long(
        game,
        USUAL,
        lambda h: [*usual(h)[:4], "|".join(h.mine), f"({h.theirs[0]}) " + " ".join(h.theirs[1:])],
    ),
    "seats by prefix": wide_under(
        "Rd|Dealer cards|S3 Ante|S3 Play|S3 Hand|S4 Ante|S4 Play|S4 Hand"
    ),
    "seats by suffix": wide_under(
        "Rd|Dealer|Ante (Seat 3)|Bet (Seat 3)|Cards (Seat 3)|Ante 4|Play 4|Hand 4"
    ),
    "seats above": wide_under("|Dealer|Seat 3|||Seat 4||", "Rd|Cards" + "|Ante|Play|Cards" * 2),
    "seats above, merged down": wide_under(
        "Rd|Dealer cards|Seat 3|||Seat 4||", "Rd|Dealer cards" + "|Bet|Raise|Hand" * 2
    ),
    "seat numbers above": wide_under("||3|||4||", "Rd|Dealer cards" + "|Ante|Play|Cards" * 2),
    "seats in blocks": wide_under(
        "Rd|Dealer cards" + "|Seat|Ante|Action|Cards" * 2, own=lambda h: [h.seat, *per_seat(h)]
    ),
    "a seat's number over its action": wide_under(
        "Rd|Dealer cards|Seat 3 ante|Seat 3|Seat 3 cards|Seat 4 ante|Seat 4|Seat 4 cards"
    ),
    "empty seats": wide_under(
        "Rd|Dealer cards|"
        + "|".join(f"Seat {n} {x}" for n in (3, 1, 4, 2) for x in USUAL.split("|")[2:5]),
        own=lambda h: [*per_seat(h), *(["", "", ""] if h.seat == 3 else ["-", "sat out", "-"])],
    ),
}


def played(rundown):
    checked = finish(check_rows(rundown.entries, rundown.game))
    assert not checked.problems
    return [
        (each.label, each.holding.cards, seat.player, seat.ante, seat.stake, seat.holding.cards)
        for each in checked.rounds
        for seat in each.seats
    ]


def cards(words):
    return tuple(next(c for c in DECK if format_cards([c]) == word) for word in words) or None


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_layout_gives_the_same_hands(read, game, layout):
    assert played(read(LAYOUTS[layout](game), game)) == [
        (str(h.round), cards(h.theirs), h.name, h.ante, h.stake, cards(h.mine))
        for h in record(game)
    ]


def test_a_heading_may_name_the_player_of_its_columns(read):
    headers = "||Ann Lee|||Bo||", "Rd|Dealer cards" + "|Ante|Play|Cards" * 2
    rundown = read(wide_under(*headers)(DEFAULT_GAME))
    assert column(rundown, "player") == ["Ann Lee", "Bo"] * 8
    assert (list(rundown.entries)[-1], "row numbers differ" in rundown.notes[0]) == (16, True)


def test_a_round_to_a_row_never_borrows_the_dealers_cards_above(read):
    rows = ["Dealer cards|Seat 1 play|Seat 2 play", "2c 3d 9h|F|", "||F"]
    assert [each[:2] for each in played(read(rows, THREE_CARD))] == [("1", (0, 5, 30)), ("2", None)]


def test_a_name_follows_its_player_but_two_seats_at_once_stay_apart(read):
    rows = ["1|3|Ann", "1|4|Bo", "1|5|", "2|3|", "2|4|Bo", "2|6|Bo", "3|1|Ann"]
    rundown = read(["Rd|Seat|Name|Action|Hole cards", *(f"{row}|F" for row in rows)])
    assert column(rundown, "player") == [
        *("Ann", "Bo (Seat 4)", "Seat 5", "Ann", "Bo (Seat 4)", "Bo (Seat 6)", "Ann")
    ]


def test_initials_and_numbers_are_not_taken_for_cards(read):
    rundown = read(["Hand|Player|Dealer|Action|Hole cards", "234|AJ|Kat|F", "235|3|TJ|F"])
    assert [(e.hand, e.player, e.dealer) for e in rundown.entries.values()] == [
        *(("234", "AJ", "Kat"), ("235", "3", "TJ"))
    ]


def test_a_name_is_not_taken_for_a_hands(read):
    assert column(read(["Player|Action|Hole cards", "High roller|F"]), "player") == ["High roller"]


def test_a_name_stands_in_only_for_cards_that_are_missing(read):
    rundown = read(
        [
            "Rd|Action|Player cards|Player hand|Hole cards|Dealer hand",
            "1|1|2c 2d 5h 7s 9c|pair of 2s|Ac Kd 4h 6s Tc|ace high",
            "1|1|not seen|pair of 3s||ace high",
            "2|1|2c 2d 5h 7s 1c|pair of 2s|n/s|flush",
            "3|1||||Ah Kh Qh 9h",
        ]
    )
    assert column(rundown, "player_cards") == ["2c 2d 5h 7s 9c", "pair of 3s", "2c 2d 5h 7s 1c", ""]
    assert column(rundown, "hole_cards") == ["Ac Kd 4h 6s Tc", "", "flush", ""]


def test_a_date_holds_until_the_next(read):
    rows = ["1 May|23:58|1", "||", "|23:59|2", "2 May||1"]
    rundown = read(["Date|Time|Rd|Action|Hole cards", *(f"{row}|F" for row in rows)])
    assert column(rundown, "time") == ["1 May 23:58", "1 May 23:58", "1 May 23:59", "2 May"]
    assert rundown.details == {"date": "1 May to 2 May"}


@pytest.mark.parametrize(
    "titles",
    [
        ["Table: PB-2|Date: May 1, 2026", "Operator: A. Lee|Case #: 26-114"],
        ["Table|PB-2|Gaming date|May 1, 2026", "Charted by||A. Lee|Incident no.|26-114"],
        ["Table games review", "Table PB-2; Date May 1, 2026; Case 26-114 - Observed by A. Lee"],
    ],
)
def test_title_rows_give_the_details(read, titles):
    assert read([*titles, *long(DEFAULT_GAME, USUAL, usual)]).details == {
        "table_name": "PB-2",
        "date": "May 1, 2026",
        "operator": "A. Lee",
        "number": "26-114",
    }


def test_a_title_stands_in_for_a_missing_column_but_a_blank_label_for_nothing(read):
    titles = ["Player run-down", "Table:|Date:|____", "Patron: Ann|Dealer: Bo|Ante: $25"]
    rundown = read([*titles, "Action|Hole cards|Dealer", "F||Cy"])
    entry = rundown.entries[5]
    assert (entry.player, entry.dealer, entry.ante, rundown.details) == ("Ann", "Cy", "25", {})


@pytest.mark.parametrize(
    ("delimiter", "written", "plain", "is_said"),
    [
        (",", "(200)|200-|−$1,200.50|L 75|+5|200.-", "-200|-200|-1200.5|-75|5|200", False),
        (";", "1.200,50 €|-1.000|2,5|n/a", "1200.5|-1000|2.5|n/a", False),
        (";", "1,000|-2,525", "1000|-2525", True),
        (";", "1,000|-2.50", "1000|-2.5", False),
        (",", "1.000|-50", "1000|-50", True),
        (",", "1.125|-50", "1.125|-50", False),
    ],
)
def test_money_is_read_by_the_whole_column(read, delimiter, written, plain, is_said):
    rows = [["F", "mucked", net] for net in written.split("|")]
    rundown = read(["Action|Hole cards|W/L", *rows], delimiter=delimiter)
    assert column(rundown, "net") == plain.split("|")
    assert any("was read as" in note for note in rundown.notes) == is_said


def test_losses_with_no_sign_take_it_from_the_result(read):
    rows = ["Action|Hole cards|Result|Net", "1|?|W|20", "1|?|L|20", "F|?|F|10", "3|?|Lost|40"]
    assert column(read(rows), "net") == ["20", "-20", "-10", "-40"]
    assert column(read([*rows, "F|?|F|-10"]), "net") == ["20", "20", "10", "40", "-10"]


def test_side_bets_go_by_name(read):
    entry = read(["Bad Beat|Aces Up|Action|Hole cards", "1|$5|F"]).entries[2]
    assert (entry.side_bet, entry.second_side_bet) == ("5", "1")
    rows = ["Prime|Pair+|6 Card Bonus|Progressive|Net|Play|Dealer cards", "2|5|1|3|-16|F"]
    entry = read(rows, THREE_CARD).entries[2]
    bets = entry.side_bet, entry.second_side_bet, entry.third_side_bet, entry.other_bet
    assert bets == ("5", "1", "2", "3")


def test_columns_that_only_resemble_ours_are_passed_over(read):
    headers = "Game|Hand|Time|Video time|Payout|Seat 2|Player|Player cards|Up|Hole cards|Action"
    entry = read([headers, "4CP|7|1:00|0:10|200|x|Ann|mucked|2c||F"]).entries[2]
    assert (entry.hand, entry.time, entry.net, entry.action) == ("7", "1:00", "", "F")


@pytest.mark.parametrize("holes", ["Hole cards|D1", "Hole 1|Dealer card 1", "Dealer 6|Dealer 1"])
def test_the_dealers_first_card_is_the_up_card(read, holes):
    entry = read([f"Action|{holes}", "F|3d|2c"]).entries[2]
    assert (entry.up_card, entry.hole_cards) == ("2c", "3d")


def test_a_hand_is_never_taken_for_a_total_or_an_unused_row(read):
    rows = ["Rd|Player|Ante|Play|Hole cards|Note", "1|Total|5|15|2c 3c 4c 5c 7d", "|Bo|5|5||total"]
    assert column(read([*rows, "|Cy|5"]), "player") == ["Total", "Bo", "Cy"]


@pytest.mark.parametrize(
    ("heading", "own", "dealer"),
    [("DEALER", "C1|C2|C3", ""), ("Dealer: Bo", "1st|2nd|3rd", "Bo"), ("Dealer", "D1|D2|D3", "")],
)
@pytest.mark.parametrize("players", [["SEAT 1 (Kim)", "SEAT 4 (Ross)"], ["Kim", "Ross"]])
def test_headings_say_whose_the_columns_are(read, heading, own, dealer, players):
    headers = [f"{heading}|||{'||'.join(players)}", own + "|Cards|Play?" * 2]
    rundown = read([*headers, "6h|Qd|8s|Qh Qs 9h|Y|9c 4c 4d|N"], THREE_CARD)
    assert [(e.player, e.dealer, e.hole_cards) for e in rundown.entries.values()] == [
        (player, dealer, "6h Qd 8s") for player in ("Kim", "Ross")
    ]


@pytest.mark.parametrize(
    ("title", "player", "table", "cameras"),
    [
        ("Patron: WONG, David|Table 2, Camera 412", "WONG, David", "2", "412"),
        ("Patron:|De La Cruz, Ana M.|Cameras:|412", "De La Cruz, Ana M.", None, "412"),
        ("Patron: Ann, Table 2 (Cam 41)", "Ann", "2", "41"),
        ("Patron: Ann, red cap|Table 2, Swing|Cameras 4, 5", "Ann", "2", "4, 5"),
    ],
)
def test_titles_keep_whole_names_and_the_camera(read, title, player, table, cameras):
    rundown = read([title, "Action|Hole cards", "F"])
    assert (column(rundown, "player"), rundown.details.get("table_name")) == ([player], table)
    assert rundown.details["video"] == f"Camera {cameras}"


def test_an_amount_after_the_result_is_the_net_unless_it_is_only_what_was_paid(read):
    rows = ["Action|Hole cards|Result|Amt", "1|?|Win|20"]
    assert column(read([*rows, *["1|?|Lose|30"] * 3]), "net") == ["20", *["-30"] * 3]
    rundown = read([*rows, *["1|?|Lose|0"] * 3])
    assert column(rundown, "net") == [""] * 4
    assert '"Amt" was not used, but seems to hold money' in rundown.notes[-1]


def test_money_or_cards_left_unread_are_named(read):
    rows = [f"F||{n}|412|${5 * n}|{n + 1}c Kd 9h|Swing" for n in (1, 2, 3)]
    money, cards = read(["Action|Hole cards|Seq|Camera|Toke|Karten|Crew", *rows]).notes[-2:]
    assert money.startswith('The column "Toke" was not used, but seems to hold money')
    assert cards.startswith('The column "Karten" was not used, but seems to hold cards')


@pytest.mark.parametrize(
    ("hand", "game", "other"),
    [
        ("25|25|2pr A/Q", DEFAULT_GAME, THREE_CARD),
        ("$25|$75|pr 9s", DEFAULT_GAME, THREE_CARD),
        ("25|25|DNQ", THREE_CARD, DEFAULT_GAME),
    ],
)
def test_names_and_raises_tell_the_game_but_one_slip_does_not(read, hand, game, other):
    rows = ["Ante|Raise|House had", *["25|25|flush"] * 5]
    assert read([*rows, hand], other).game == other
    with pytest.raises(InputError, match=f"hands of {game.title}"):
        read([*rows, *[hand] * 3], other)


@pytest.mark.parametrize(
    ("game", "other"), [(DEFAULT_GAME, THREE_CARD), (THREE_CARD, DEFAULT_GAME)]
)
def test_a_case_of_the_wrong_game_is_told_the_cure(read, game, other):
    checked = finish(check_rows(read(long(game, USUAL, usual), game).entries, other))
    said = [*checked.column_faults.values(), *checked.warnings]
    assert f"Change to {game.title}" in said[0]


def test_a_players_hand_that_stops_short_is_a_warning(read):
    hands = "Qh Jh Ad 6h", "Qh Jh Ad 6h ??", "pair of 9s", "mucked"
    rundown = read(["Rd|Action|Cards|Hole cards", *(f"{n}|1|{x}" for n, x in enumerate(hands))])
    checked = finish(check_rows(rundown.entries, DEFAULT_GAME))
    assert (list(checked.cautions), checked.problems) == ([2], {})
    assert "fewer than 5 cards" in checked.warnings[0]


@pytest.mark.parametrize(
    ("game", "other"), [(DEFAULT_GAME, THREE_CARD), (THREE_CARD, DEFAULT_GAME)]
)
@pytest.mark.parametrize("layout", ["numbered cards", "seats above", "subtotals"])
def test_a_file_of_the_other_game_is_told_so(read, game, other, layout):
    with pytest.raises(InputError, match=f"hands of {game.title}: add --game {game.key}"):
        read(LAYOUTS[layout](game), other)


def test_an_up_card_and_two_hole_cards_are_not_the_other_game(read):
    assert read(["Up card|Hole cards|Action", "2c|3d 9h|F"]).game == DEFAULT_GAME


def test_cards_that_became_dates_are_said_once(read):
    (note,) = read(["Play|Dealer cards", "F|2009-03-05", "F|2004-02-07"], THREE_CARD).notes
    assert "into dates, such as 2009-03-05" in note


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_saved_case_reads_back_the_same(read, tmp_path, game):
    found = list(read(long(game, USUAL, usual), game).entries.values())
    entries = [
        found[0]._replace(player="3", net="-2.5", side_bet="5", result="L", time="1 May 23:58"),
        found[1]._replace(hand="", hole_cards='"', net="-200", skipped=True),
        *(found[2]._replace(player_cards="pair of 9s"), *found[3:]),
        type(found[0])(player="Ann", note="Left: 23:59"),
    ]
    forget_inputs()
    write_rundown(path := tmp_path / "saved.csv", dict(enumerate(entries)), game)
    assert list(read_rundown(path, game).entries.values()) == entries
    assert ("up_card" in path.read_text("utf-8"), "'-" in path.read_text("utf-8")) == (
        bool(game.up_cards),
        False,
    )


@pytest.mark.parametrize("headers", ["Won|Lost", "Win $|Loss $", "Amount won|Amount lost"])
def test_won_and_lost_are_one_net(read, headers):
    pairs = ["50|", "|$1,200", "-|(25)", "40|12.50", "10|-", "|lots"]
    rundown = read([f"Action|Hole cards|{headers}", *(f"1|?|{pair}" for pair in pairs)])
    assert column(rundown, "net") == ["50", "-1200", "-25", "27.5", "10", "0 less lots"]


@pytest.mark.parametrize("net", ["Net", "W/L"])
def test_losses_do_not_come_off_a_whole_net(read, net):
    rundown = read([f"Action|Hole cards|Won|Lost|{net}", "1|?||20|-20", "1|?|30||30"])
    assert column(rundown, "net") == ["-20", "30"]


def test_an_ante_and_a_side_bet_may_share_a_cell(read):
    rows = ["Ante/AU|Bet|Subj. hand|Hole cards", "25/5|1x|flush", "$10|F|pair", "25 / -|F"]
    rundown = read(rows)
    assert column(rundown, "ante") == ["25", "10", "25"]
    assert column(rundown, "side_bet") == ["5", "", "-"]
    assert column(rundown, "player_cards") == ["flush", "pair", ""]


@pytest.mark.parametrize(
    ("title", "table"),
    [
        *(("Game: 4CP-07", "4CP-07"), ("Game:|PK 12", "PK 12"), ("Hand log - TCP-2", "TCP-2")),
        *(("Game: 4CP-07|Table 2", "2"), ("Game: 4 Card Poker", None), ("Game: 4CP", None)),
    ],
)
def test_a_games_code_is_its_table(read, title, table):
    assert read([title, "Action|Hole cards", "F"]).details.get("table_name") == table


@pytest.mark.parametrize("word", ["fold", "Fld", "folded"])
def test_a_word_for_a_fold_is_one_in_every_column(tmp_path, word):
    rows = ["Player cards,Hole cards,Action,Result", f"{word},2c 3c 4c 5c 7d,,"]
    rows += [f",2d 3d 4d 5d 7h,,{word}", f",2h 3h 4h 5h 7s,{word},"]
    (path := tmp_path / "folds.csv").write_text("\n".join(rows))
    checked = finish(check_rows(read_rundown(path, DEFAULT_GAME).entries, DEFAULT_GAME))
    assert (checked.problems, checked.warnings) == ({}, [])
    assert [each.seats[0].stake for each in checked.rounds] == [0, 0, 0]


def test_a_club_card_is_no_hand_and_whole_hands_stand_in_for_cards(read):
    rows = ["Card #|Plyr Hand|Action|Hole cards", "7700123|2c 2d 5h 7s 9c|1", "7700123||F"]
    entry = read(rows).entries[2]
    assert (entry.player_id, entry.player_cards) == ("7700123", "2c 2d 5h 7s 9c")
    rows = [
        "Cards|Player hand|Action|Hole cards",
        "|2c 2d 5h 7s 9c|1",
        "|2c 2d 7s 9c|1",
        "flush||1",
    ]
    assert column(read(rows), "player_cards") == ["2c 2d 5h 7s 9c", "", "flush"]


def test_columns_that_are_said_to_be_the_net_are_added_up(tmp_path):
    (path := tmp_path / "a.csv").write_text("Action,Hole cards,Main,Bonus\n1,?,50,-5\nF,?,(25),-\n")
    rundown = read_rundown(path, DEFAULT_GAME, columns={"main": "net", "Bonus": "net"})
    assert column(rundown, "net") == ["45", "-25"]
