"""Side bets in a case's rows, from run-downs as casinos keep them."""

import csv
from dataclasses import replace

import openpyxl
import pytest

from fcpengine.auditing import Terms, audit, settle_record
from fcpengine.games import THREE_CARD
from fcpengine.payouts import House
from fcpengine.steps import finish
from fcptrainer.storage.cases import Entry
from fcptrainer.surveillance.money import pay_outs
from fcptrainer.surveillance.money.luck import luck_lines
from fcptrainer.surveillance.rundown.checking.checker import check_rows
from tests.support import DATA

USUAL = House.usual(THREE_CARD)
HAND = Entry("Ann", player_cards="9h 9d 2c", hole_cards="Qc 7d 3s", side_bet="10")


def checked(entries):
    return finish(check_rows(dict(enumerate(entries, 1)), THREE_CARD))


def settled(rows, fields, house=USUAL):
    entries = [Entry(**dict(zip(fields.split(), map(str, row), strict=True))) for row in rows]
    result = checked(entries)
    assert not result.problems
    return settle_record(result.rounds, house)


def rows_of(name):
    return list(csv.reader((DATA / "as-kept" / name).read_text().splitlines()))[1:]


def test_the_one_wrong_payout_is_found_among_three_side_bets():
    sheet = openpyxl.load_workbook(DATA / "as-kept" / "three-card-side-bets.xlsx").active
    fields = "hand time ante side_bet second_side_bet other_bet player_cards hole_cards action net"
    ledger = settled(sheet.iter_rows(min_row=5, values_only=True), fields)
    assert [(error.round.label, error.excess) for error in ledger.errors] == [("46", 100)]
    assert (ledger.table.net, ledger.checked, ledger.spared) == (393, 77, 3)
    assert ledger.table.luck.low < 393 < ledger.table.luck.high


def test_prime_is_paid_rightly():
    fields = "hand dealer player hole_cards player_cards action ante side_bet third_side_bet net"
    ledger = settled(rows_of("prime.csv"), fields)
    assert (ledger.checked, ledger.errors, ledger.mismatches) == (180, [], [])


def test_a_mini_royal_is_wrong_only_where_the_house_is_known_to_have_none():
    fields = "hand dealer player ante side_bet action player_cards hole_cards net"
    ledger = settled(rows_of("mini-50.csv"), fields)
    assert (ledger.checked, ledger.errors, ledger.mismatches) == (30, [], [])
    assert "Pair Plus pays 50-40-30-6-" in pay_outs.mismatch_notes(ledger)[0]
    known = replace(ledger.house, confirmed=frozenset({"pair-plus"}))
    known = known.with_side(0, known.sides[0]._replace(pays=known.side_pays[1:]))
    assert [x.excess for x in settled(rows_of("mini-50.csv"), fields, known).errors] == [100]


@pytest.mark.parametrize(
    ("ante", "action", "has_no_ante"),
    [
        ("0", "", True),
        ("-", "-", True),
        ("", "", True),
        ("none", "n/a", True),
        ("0", "fold", True),
        ("", "fold", False),
        ("", "play", False),
        ("25", "?", False),
    ],
)
def test_a_side_bet_alone_is_a_good_row(ante, action, has_no_ante):
    played = Entry("Bo", "", "Kh 8d 2d", "", "Jc 7h 3c", action="play", ante="25")
    result = checked([HAND._replace(ante=ante, action=action), played])
    assert (result.problems, result.warnings) == ({}, [])
    assert result.rounds[0].seats[0].has_no_ante == has_no_ante


def test_a_blank_ante_was_made_if_more_than_the_side_bet_was_lost():
    rounds = checked([HAND._replace(action="-", net="-35"), Entry("Bo", ante="25")]).rounds
    assert settle_record(rounds, USUAL).errors == []


def test_a_side_bet_alone_is_checked():
    lost = HAND._replace(player_cards="9h 5d 2c", hole_cards="Kc 7d 3s", ante="0", net="10")
    rounds = checked([HAND._replace(ante="0", net="10"), lost]).rounds
    ledger = settle_record(rounds, USUAL)
    assert [error[:3] for error in ledger.errors] == [(2, 10, -10)]
    assert ledger.table.expected == pytest.approx(20 * -0.023167, abs=1e-4)
    assert "its edge on side bets of 20" in luck_lines(ledger.table.luck, ledger.table)[2]


def test_hands_with_no_ante_leave_the_evidence_as_it_was():
    fields = [
        "hand",
        "dealer",
        "player",
        "ante",
        "side_bet",
        "action",
        "player_cards",
        "hole_cards",
        "net",
    ]
    played = [Entry(**dict(zip(fields, row, strict=True))) for row in rows_of("mini-50.csv")]
    alone = [HAND._replace(player="Alma", hole_cards=f"{x}c 7d 3s", ante="0") for x in "45AKQ"]
    terms = Terms(True, True, game=THREE_CARD)
    before, after = (
        finish(audit(checked(x).rounds, terms)).players[0] for x in (played, played + alone)
    )
    assert (after.used, after.rows) == (before.used, 35)
    assert after.log10_evidence == pytest.approx(before.log10_evidence)
