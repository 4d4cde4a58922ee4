import re
from dataclasses import replace
from functools import cache

import pytest
from PySide6.QtCore import QMarginsF
from PySide6.QtGui import QPageLayout, QPageSize

from fcpengine.auditing import (
    Detail,
    Explanation,
    Fault,
    Habit,
    Holding,
    Persona,
    TellingHand,
)
from fcpengine.games import GAMES
from fcptrainer.common.csv_out import clipboard_text
from fcptrainer.common.sheet import Sheet, shown
from fcptrainer.kit.paper import parts
from fcptrainer.kit.paper.lettering import Lettering
from fcptrainer.kit.paper.strips import Break, Strip, paginate
from fcptrainer.storage.case_log import Act, LogLine
from fcptrainer.storage.cases import Entry, Source
from fcptrainer.surveillance.cases.edits import Edits
from fcptrainer.surveillance.findings.telling import examples, plainest_first, telling_key
from fcptrainer.surveillance.money.ledger import accounts, results_sheet
from fcptrainer.surveillance.money.luck import theoretical_win
from fcptrainer.surveillance.money.pay_outs import mismatch_notes
from fcptrainer.surveillance.report.change_log import log_sheet
from fcptrainer.surveillance.report.first_page import (
    luck_and_flag,
    money_figures,
    money_steps,
    scope,
    subject,
    verdict_box,
)
from fcptrainer.surveillance.report.hand_log import hand_log
from fcptrainer.surveillance.ui.report.pdf import audit_document
from tests.support import pdf_pages
from tests.surveillance.tables import audit_of, charted, finding, overpaid, report_of

NARRATIVE = "The pit called to say that Seat 3 was winning with weak hands. " * 7 + "That is all."
DETAILS = {"table_name": "T12", "date": "14 March", "operator": "4471", "number": "<b>C7"}
SEES = Explanation(2, False, (3, 4), 0.0, 0.075, 300)


@cache
def full_table():
    seats = {f"Seat {number}": Persona("basic") for number in range(1, 7)}
    return report_of(overpaid(charted(seats, 6, dealers=("Ana", "Bo", "Cy")), 2, 4, 6))


@pytest.fixture
def pages(qapp, tmp_path):
    """On Letter, which is the shorter paper."""

    def printed(report):
        layout = QPageLayout(
            QPageSize(QPageSize.PageSizeId.Letter), QPageLayout.Orientation.Portrait, QMarginsF()
        )
        audit_document(report).save(tmp_path / "report.pdf", layout)
        return pdf_pages(tmp_path / "report.pdf")

    return printed


def has(page, words):
    return words.replace(" ", "") in page


def test_a_full_table_fits_on_page_one_with_no_row_numbers(pages):
    players = [finding(f"Seat {number}", 6, explanation=SEES) for number in range(1, 7)]
    dealers = [finding(name, 5, is_dealer=True, explanation=SEES) for name in ("Ana", "Bo", "Cy")]
    audit = audit_of(*players, *dealers, faults=[Fault(Habit.SHARED_NAME, 9, "Seat 1")])
    report = full_table()._replace(audit=audit, details=DETAILS | {"narrative": NARRATIVE})
    first, *rest = pages(report)
    for words in (*DETAILS.values(), "Dealer Cy", "Expected to lose", "Seat 1 was overpaid 1,200"):
        assert has(first, words)
    for words in ("20:03", "That is all.", "Errors favor Seat 1", "a name of its own"):
        assert has(first, words)
    assert not re.search(r"[Rr]ows?\d", first)
    assert has("".join(rest), "row 9")
    assert re.search("Reviewedby.*Handlog", first + "".join(rest), re.DOTALL)


def test_warnings_stay_off_page_one_even_if_it_has_room(pages):
    rounds = charted({"Ann": Persona("basic")}, 1, Detail.ACTIONS, GAMES["three-card"])
    (dealt,) = rounds
    rounds = [dealt._replace(seats=(dealt.seats[0]._replace(ante=None, net=None),))]
    first, second = pages(report_of(rounds, {}, ["Row 3 is odd."], game=GAMES["three-card"]))
    assert (has(first, "Row 3"), has(second, "Row 3")) == (False, True)
    for words in ("Reviewed by", "No result is known"):
        assert has(first, words)
    assert not has(first + second, "Pair Plus pays")


@pytest.mark.slow
def test_a_long_narrative_is_continued_and_none_of_it_is_lost(pages):
    told = " ".join(f"Event{number}x happened." for number in range(80))
    first, *rest = pages(full_table()._replace(details={"narrative": told}))
    assert has(first, "Next steps")
    assert re.findall(r"Event(\d+)x", first + "".join(rest)) == list(map(str, range(80)))


def test_a_dealers_telling_hand_has_its_video_time_and_its_player(pages):
    dealt = full_table().rounds[4]
    hand = TellingHand(1, dealt, dealt.seats[2]._replace(holding=Holding.unseen(5)), None, (0,), 4)
    audit = audit_of(finding("Bo", 5, is_dealer=True, telling=[hand], telling_in_all=3))
    printed = "".join(pages(full_table()._replace(audit=audit)))
    assert re.search("TellinghandsforDealerBo.*Round520:04Notseen[^×]*Seat3×4.0", printed)


def test_hands_that_differ_from_honest_play_come_first():
    dealt, (fold, raised, _) = full_table().rounds[0], GAMES["four-card"].actions
    seat = dealt.seats[0]._replace(stakes=range(1, 2))
    mucked, normal, odd = (
        TellingHand(1, dealt, seat, honest, (), weight)
        for honest, weight in ((None, 9), (raised, 5), (fold, 2))
    )
    assert plainest_first(finding("Ann", 4, telling=[mucked, normal, odd])) == [odd, normal, mucked]
    assert ["normal play" in telling_key([hand]) for hand in (odd, normal)] == [False, True]


def test_a_player_keeps_his_own_hands_and_a_dealers_do_not_just_repeat_them():
    (fold, raised, _), rounds = GAMES["four-card"].actions, full_table().rounds
    shared, own, normal, only = (
        TellingHand(1, dealt, dealt.seats[0]._replace(stakes=range(1, 2)), honest, (), 3)
        for dealt, honest in zip(rounds, (fold, fold, raised, raised), strict=False)
    )
    dealer = finding("Bo", 5, is_dealer=True, telling=[normal, shared])
    player = finding("Seat 1", 6, telling=[normal, shared, own])
    other = finding("Cy", 4, telling=[only])
    assert examples([dealer, player], 6) == [(player, [shared, own])]
    assert examples([dealer, other], 6) == [(other, [only]), (dealer, [shared])]


def test_three_card_shows_the_weak_hands_that_were_played_against_a_low_card():
    game, reader = GAMES["three-card"], Persona(positions=(0,))
    rounds = charted({"Ray": reader}, 70, Detail.EVERY_CARD, game)
    ((_, hands),) = examples(report_of(rounds, game=game, dealt_order=True).audit.players, 6)
    assert len(hands) == 6
    assert all(x.on_up_card.stake != x.seat.stake == x.on_seen_cards.stake for x in hands)
    assert any(hand.seat.stake for hand in hands)


@pytest.mark.parametrize(("currency", "paid"), [("US dollars", "$1,200"), ("pesos", "1,200")])
def test_dollars_have_their_sign_but_not_in_a_spreadsheet(currency, paid):
    report = full_table()._replace(details={"currency": currency})
    assert f"overpaid {paid}." in verdict_box(report)[1]
    assert "$" not in clipboard_text(results_sheet(report.ledger, report.symbol))


@pytest.mark.parametrize(
    ("date", "shown"), [("1/1/2027", "1/2/2027"), ("2027-01-01", "2027-01-02")]
)
def test_the_log_names_the_supervisor_and_is_dated_like_the_record(date, shown):
    report = full_table()._replace(details={"date": date})
    line = LogLine("a", "2027-01-02T12:00:00", "login pit", Act.SIGN, "Ortiz", "")
    (row,) = log_sheet((line,), GAMES["four-card"], report.month_first).rows
    assert row[:3] == [f"{shown} 12:00", "Ortiz, under login pit", "Signed off"]


def test_the_scope_says_when_a_win_prompted_the_review():
    for after in (0, 4):
        said = scope(full_table()._replace(audit=audit_of(called_after=after)))
        assert ("A win prompted this review" in said) == bool(after)


@pytest.mark.parametrize(("second", "total"), [(-55.7, "−167.30"), (-5.574, "−117.17")])
def test_expected_results_add_up_as_they_are_shown(second, total):
    ledger = full_table().ledger
    amounts = {"Seat 1": -111.6, "Seat 2": second}
    players = {name: ledger.players[name]._replace(expected=amounts[name]) for name in amounts}
    table = ledger.table._replace(expected=sum(amounts.values()))
    sheet = results_sheet(replace(ledger, players=players, table=table))
    assert shown(sheet.rows[-1][sheet.headers.index("Expected")]) == total


@pytest.mark.parametrize(("flagged", "is_said"), [("Seat 1", True), ("Seat 2", False)])
def test_an_overpayment_to_a_flagged_player_is_said_and_followed_up(flagged, is_said):
    report = full_table()._replace(audit=audit_of(finding(flagged, 6)))
    assert ("favored a flagged player" in verdict_box(report)[1]) == is_said
    assert ("dealings between Dealer Ana and Seat 1" in money_steps(report)[0]) == is_said


def test_only_an_ordinary_result_beside_a_flag_is_explained():
    report = full_table()._replace(audit=audit_of(finding("Seat 1", 6)))
    table = report.ledger.table
    ordinary, rare = (
        table._replace(luck=table.luck._replace(result=table.luck.high + by)) for by in (-1, 1)
    )
    assert luck_and_flag(report, ordinary)
    assert not luck_and_flag(report, rare)
    assert not luck_and_flag(report._replace(audit=audit_of(finding("Seat 1", 0))), ordinary)


def test_pay_outs_that_fit_another_pay_table_are_named_by_round():
    ledger, game = full_table().ledger, GAMES["four-card"]
    other = replace(ledger.house, game=game.with_bonus(game.usual_bonuses[1]))
    (note,) = mismatch_notes(replace(ledger, house=other, refitted={7: "2", 8: "2", 30: "5"}))
    assert "It decides rounds 2 and 5." in note


def test_the_title_prefers_the_table_and_the_date():
    known = {}, {"date": "14 March"}, {"table_name": "Table 2"}, DETAILS
    titles = [subject(full_table()._replace(details=each)) for each in known]
    assert titles == ["Pit 4", "Pit 4, 14 March", "Table 2", "Table T12, 14 March"]


def test_clean_play_hides_neither_wrong_pay_outs_nor_a_rare_win():
    report = full_table()._replace(audit=audit_of(finding("Seat 1", -2)))
    assert "3 wrong pay" in verdict_box(report)[1]
    table = report.ledger.table
    for chance, is_said in ((0.01, False), (1e-5, True)):
        lucky = replace(
            report.ledger, table=table._replace(luck=table.luck._replace(chance=chance))
        )
        assert ("switched cards" in " ".join(money_steps(report._replace(ledger=lucky)))) == is_said


@pytest.mark.slow
def test_a_huge_case_is_cut_and_says_so(pages):
    small = full_table()
    report = small._replace(
        details=dict.fromkeys((*DETAILS, "narrative"), "W" * 100000),
        rounds=small.rounds * 3000,
        audit=audit_of(*(finding(f"P{number}", 4, rows=1000) for number in range(1000))),
        ledger=replace(small.ledger, errors=small.ledger.errors * 1000),
        warnings=["Row 3 is odd."] * 5000,
    )
    printed = pages(report)
    assert len(printed) < 40
    for cut in ("9 of 1,000", "12 of 1,000", "100 of 3,000", "30 of 5,000", "600 of 108,000"):
        assert has("".join(printed), cut)


def test_a_heading_goes_over_with_its_table_whose_header_is_repeated():
    text, heading, header = Strip(70, print), *(Strip(n, print, holds_next=True) for n in (10, 11))
    row = Strip(40, print, header=header)
    laid = paginate([text, heading, header, row, row, Break.FROM_FIRST_PAGE, row], 100)
    heights = [[strip.height for _, strip in page] for page in laid]
    assert heights == [[70], [10, 11, 40], [11, 40, 40]]


def test_money_and_luck_give_one_expected_result():
    ledger = full_table().ledger
    table = accounts(ledger)[-1]
    column = [shown(row[3]) for row in results_sheet(ledger).rows]
    assert all(re.fullmatch(r"−\d+\.\d\d", cell) for cell in column)
    assert column[-1][1:].removesuffix(".00") in theoretical_win(table.luck, table)


def test_the_log_has_the_operators_notes(pages):
    long = "The pit boss stood in front of the camera for the whole of this round."
    first, second = (seat.row for seat in full_table().rounds[0].seats[:2])
    report = full_table()._replace(notes={first: "waitress", second: long})
    log = hand_log(report, 600)
    assert log.rows[0][-1] == "See note"
    printed = "".join(pages(report))
    assert has(printed, "waitress")
    assert has(printed, long)


def test_no_card_breaks_across_lines_in_a_wide_log(qapp, monkeypatch):
    report = full_table()
    log = hand_log(report, 6)
    wide = Sheet("", [*log.headers, *"ABC"], [[*row, *[row[3]] * 3] for row in log.rows])
    laid = []
    monkeypatch.setattr(parts, "Lettering", lambda *x: laid.append(Lettering(*x)) or laid[-1])
    list(parts.Table(wide, 1, 10, 0).strips(680))
    layouts = [each._layout for each in laid]
    starts = [x.text()[x.lineAt(n).textStart()] for x in layouts for n in range(1, x.lineCount())]
    assert starts
    assert not set(starts) & set("♣♦♥♠0")


def test_page_one_points_out_a_name_that_may_be_a_slip(pages):
    rounds = charted({"R. Chen": Persona("basic")}, 12)
    rounds[4] = rounds[4]._replace(seats=(rounds[4].seats[0]._replace(player="R. Chne"),))
    assert has(pages(report_of(rounds))[0], "“R. Chne” may be a typo for “R. Chen”")


def test_the_report_names_the_round_of_the_call_as_the_sheet_does(pages):
    rounds = [each._replace(label=str(n)) for n, each in enumerate(full_table().rounds, 201)]
    assert (
        "".join(pages(report_of(rounds, complete=True, called_after=4))).count("afterround204") == 2
    )


def test_a_doubted_hand_is_not_called_skipped(pages):
    first, *others = full_table().rounds
    first = first._replace(seats=tuple(seat._replace(doubted=True) for seat in first.seats))
    report = report_of([first, *others])
    assert hand_log(report, 1).rows[0][-1] == "In doubt"
    assert "".join(pages(report)).count("“Indoubt”marks") == 1
    assert "Indoubt" not in "".join(pages(full_table()))


def test_no_more_rounds_are_asked_for_a_likely_slip(pages):
    first, *others = charted({"Dubois": Persona("basic")}, 12)
    first = first._replace(seats=(first.seats[0]._replace(player="Dubios"),))
    steps = "".join(pages(report_of([first, *others], dealt_order=True))).split("Nextsteps")[1]
    assert steps.split("Reviewedby")[0].split("Theevidence")[0].count("Dubios") == 1


def test_the_report_has_its_files_ids_and_currency_and_marks_what_rests_on_an_edit(pages):
    report = full_table()
    dealt = report.ledger.errors[0].round
    paid, neighbor = dealt.seats[:2]
    telling = [TellingHand(1, dealt, paid, None, (0,), 4)]
    report = report._replace(
        details={"casino": "Red Rock", "currency": "pesos"},
        audit=audit_of(finding("Seat 1", 6, telling=telling), finding("Ana", 0, is_dealer=True)),
        sources=[Source("C:\\nights\\monday.csv", "ab" * 32, ("A dash means a fold.",))],
        entries={paid.row: Entry(player_id="P88", dealer_id="4471")},
        log=(),
        edits=Edits({neighbor.row: {"hole_cards": "2c"}}, 0, 0),
    )
    first, *rest = pages(report)
    for words in ("Red Rock", "in pesos", "Seat 1 (ID P88)", "Ana (ID 4471)", "Not signed off"):
        assert has(first, words)
    assert has(first, "1 rests on an edited hand")
    assert (first.count("Edited"), first.count("overpaid")) == (1, 1)
    for words in ("monday.csv", "ab" * 32, "A dash means a fold.", "× 4.0 Edited"):
        assert has("".join(rest), words)
    assert sum(row[-1].startswith("Edited (row ") for row in hand_log(report, 600).rows) == 1
    assert not report._replace(edits=Edits({neighbor.row: {"net": ""}}, 0, 0)).rests_on_edit(
        dealt, paid
    )


@pytest.mark.parametrize(("after", "is_unsure"), [(0, False), (4, False), (0, True)])
def test_a_win_that_may_have_prompted_the_review_is_given_no_chance(after, is_unsure):
    report = full_table()._replace(audit=audit_of(called_after=after), may_be_prompted=is_unsure)
    table = report.ledger.table
    rare = table._replace(luck=table.luck._replace(result=table.luck.high + 1))
    figures = money_figures(rare, report.gives_chance)
    assert ("Chance of this by luck" in figures) == (not after and not is_unsure)
