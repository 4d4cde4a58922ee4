"""The sample run-downs and the honest records, from the file to the finding."""

import csv
from pathlib import Path

import numpy as np
import pytest

from fcpengine.auditing import play_table, usual_reader
from fcpengine.cards import format_cards
from fcpengine.games import THREE_CARD
from tests.cli.test_audit import DATA, lines

RUNDOWNS, HONEST = DATA / "rundowns", DATA / "honest"
TABLE = RUNDOWNS / "table.csv"


@pytest.fixture
def audit(fcp, tmp_path):
    def run(source, *flags):
        if not isinstance(source, Path):
            (tmp_path / "play.csv").write_text(lines(source, "\t"), "utf-8")
            source = tmp_path / "play.csv"
        return fcp("audit", source, *flags, "--json")

    return run


def rows_of(path):
    return list(csv.reader(path.read_text("utf-8-sig").splitlines()))


def finding(result):
    return [{**each, "net": None} for each in result["players"]], result["dealers"]


def evidence(result):
    return np.array([each["log10_evidence"] for each in result["players"] + result["dealers"]])


def test_the_table_names_its_dealer_and_its_wrong_pay_out(audit):
    plain, money = (audit(f, "--dealt-order") for f in (TABLE, RUNDOWNS / "table-in-money.xlsx"))
    assert finding(money) == finding(plain)
    (dealer,) = plain["dealers"]
    assert list(dealer) == ["name", "rounds", "log10_evidence", "flagged", "flagged_at", "lead"]
    assert (dealer["name"], dealer["rounds"], dealer["flagged"]) == ("Dealer A", 40, True)
    assert 1 <= dealer["flagged_at"] <= 40
    assert {each["name"]: each["net"] for each in plain["players"]} == {
        "Seat 3": 1700,
        "Seat 4": 400,
    }
    assert [each["net"] for each in money["players"]] == [2100, 400]
    assert (plain["payout_errors"], money["warnings"]) == ([], [])
    assert money["payout_errors"] == [{"row": 31, "paid": 200, "due": -200}]


@pytest.mark.parametrize("name", ["table-six-together.csv", "table-row-per-round.xlsx"])
def test_the_same_table_in_another_layout(audit, name):
    found, plain = (audit(path, "--dealt-order") for path in (RUNDOWNS / name, TABLE))
    assert found | {"warnings": []} == plain


@pytest.mark.slow
@pytest.mark.parametrize("name", ["table-ranks.csv", "table-names.csv"])
def test_ranks_and_names_are_weighed_for_what_they_hold(audit, name):
    found = audit(RUNDOWNS / name, "--dealt-order")
    assert (found["bad_rows"], found["warnings"], found["dealers"][0]["rounds"]) == ([], [], 40)
    assert all(each["hands_used"] >= 20 for each in found["players"])
    assert (evidence(found) < evidence(audit(TABLE, "--dealt-order"))).all()


@pytest.mark.slow
@pytest.mark.parametrize("name", ["hidden-sheet.xlsx", "merged-dealer.xlsx", "ante-1000.csv"])
def test_one_seat_is_informed_under_dealer_b(audit, name):
    plain = audit(RUNDOWNS / "one-seat.xlsx", "--dealt-order")
    found = audit(RUNDOWNS / f"one-seat-{name}", "--dealt-order")
    assert finding(found) == finding(plain)
    assert [each["flagged"] for each in plain["players"] + plain["dealers"]] == [True, False, True]
    assert [each["name"] for each in plain["players"][0]["dealers"]] == ["Dealer A", "Dealer B"]
    assert found["players"][0]["net"] == plain["players"][0]["net"] * (20 if "1000" in name else 1)


@pytest.mark.slow
def test_an_unnamed_seat_on_two_nights_is_two_people(audit):
    (whole,) = audit(RUNDOWNS / "one-seat.xlsx", "--dealt-order")["players"]
    nights = audit(RUNDOWNS / "one-seat-two-nights.xlsx", "--dealt-order")["players"]
    assert [each["name"] for each in nights] == ["Seat 3, 2026-03-01", "Seat 3, 2026-03-02"]
    assert sum(each["net"] for each in nights) == whole["net"]


@pytest.mark.slow
def test_what_saving_lost_is_said(audit, fcp):
    found = audit(RUNDOWNS / "one-seat-suits-lost.csv", "--dealt-order")
    assert (found["players"][0]["hands_used"], len(found["warnings"])) == (160, 1)
    assert "lost its suit symbols" in found["warnings"][0]
    refusal = fcp("audit", RUNDOWNS / "one-seat-unsaved-formulas.xlsx", status=2)
    assert "have no saved value" in refusal


def flagged(result):
    return [each["name"] for each in result["players"] + result["dealers"] if each["flagged"]]


@pytest.mark.slow
@pytest.mark.parametrize("skip", [[], ["--skip-bad-rows"]])
@pytest.mark.parametrize("order", [[], ["--dealt-order"]])
@pytest.mark.parametrize(
    ("name", "warning"),
    [("highest-as-up-card", "up-cards"), ("losers-mucked", ""), ("six-seats-one-name", "one name")],
)
def test_no_honest_record_is_flagged(audit, name, warning, order, skip):
    found = audit(HONEST / f"{name}.csv", *order, *skip)
    assert flagged(found) == []
    assert [warning in each for each in found["warnings"]] == [True] * bool(warning)


@pytest.mark.slow
@pytest.mark.parametrize("order", [[], ["--dealt-order"]])
@pytest.mark.parametrize(
    ("cards", "action"),
    [
        *((gap, "raise") for gap in ("", "tossed", "n/s", "—", "?? ?? ?? ?? ??", "gone", "1x")),
        *(("mucked", action) for action in ("3", "?", "", "call", "lost")),
        ("gone", "call"),
    ],
)
def test_however_the_mucked_losers_are_spelled(audit, cards, action, order):
    rows = rows_of(HONEST / "losers-mucked.csv")
    spelled = [
        [*r[:2], cards, *r[3:5], action] if r[2::3] == ["mucked", "raise"] else r for r in rows
    ]
    assert spelled != rows
    assert flagged(audit(spelled, *order, "--skip-bad-rows")) == []


@pytest.mark.slow
@pytest.mark.parametrize("order", [[], ["--dealt-order"]])
def test_skipping_rows_never_raises_a_players_evidence(audit, order):
    header, *rows = rows_of(TABLE)
    whole, rng = evidence(audit(TABLE, *order))[:2], np.random.default_rng(1)
    for skips in rng.random((20, len(rows))) < 0.1:
        marked = [[*row, "yes" * int(skip)] for row, skip in zip(rows, skips, strict=True)]
        assert (evidence(audit([[*header, "skipped"], *marked], *order))[:2] <= whole + 1e-9).all()


def test_a_hand_entered_twice_is_weighed_once_but_counts_as_a_row(audit):
    rows = rows_of(TABLE)
    plain = audit(rows, "--dealt-order")["players"][0]
    twice = audit([*rows[:9], rows[7], *rows[9:], rows[7]], "--dealt-order", "--skip-bad-rows")
    later = {"flagged_at": plain["flagged_at"] + 1, "hands_skipped": plain["hands_skipped"] + 2}
    assert twice["players"][0] == plain | later


def test_a_call_outside_the_record_is_refused(fcp):
    assert "before the call" in fcp("audit", TABLE, "--called-after", -1, status=2)
    assert "the record has 40" in fcp("audit", TABLE, "--called-after", 41, status=2)


@pytest.mark.parametrize("order", [[], ["--dealt-order"]])
def test_a_dash_for_both_folds_and_swept_bets_flags_no_one(audit, fcp, order):
    found = audit(HONEST / "swept.csv", *order)
    assert flagged(found) == []
    assert (found["players"][0]["verdict"], found["players"][0]["lead"]) == (
        "keep watching",
        "results",
    )
    assert "losing bets are missing" in fcp("audit", HONEST / "swept.csv", *order)


def test_without_the_flag_for_dealt_order_it_says_what_that_would_show(audit):
    (dealer,) = audit(TABLE)["dealers"]
    assert (dealer["flagged"], dealer["lead"]) == (False, "order")


@pytest.mark.slow
def test_three_card_poker(audit):
    seats = dict.fromkeys(("Ann", "Bo"), usual_reader(THREE_CARD))
    rows = [["Player", "Player Hand", "Dealer Hand", "Ante", "Play"]]
    for each in play_table(THREE_CARD, np.random.default_rng(1), seats, 200):
        for seat in each.seats:
            mine = format_cards(seat.holding.cards) if seat.stake else "racked"
            theirs = format_cards(each.holding.cards) if seat is each.seats[0] else "〃"
            rows.append([seat.player, mine, theirs, "25", "25" if seat.stake else "-"])
    found = audit(rows, "--game", "three-card", "--dealt-order")
    assert (flagged(found), found["warnings"]) == (["Ann", "Bo", "Dealer"], [])
    assert found["dealers"][0]["rounds"] == 200
