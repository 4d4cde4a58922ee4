"""Run-downs as casinos keep them. They are simulated, with invented names, and in dealt order."""

import shutil

import pytest

from tests.support import DATA, pdf_pages

THREE_CARD = "--game", "three-card"


@pytest.fixture
def audit(fcp):
    def run(name, *flags, status=0):
        form = [] if status else ["--json"]
        return fcp("audit", DATA / "as-kept" / name, "--dealt-order", *flags, *form, status=status)

    return run


def results(found):
    assert (found["bad_rows"], found["payout_errors"]) == ([], [])
    return [(each["net"], each["flagged"]) for each in found["players"]]


@pytest.mark.parametrize(
    ("name", "players"),
    [
        ("form.xlsx", [(9600, True)]),
        ("shorthand.csv", [(275, False)]),
        ("two-tables.xlsx", [(-900, False), (1300, False), (700, False), (1250, True)]),
        ("three-nights.xlsx", [(-2400, True)]),
        ("incident-export.csv", [(3760, True), (720, False)]),
    ],
)
def test_each_person_has_his_own_result(audit, name, players):
    assert sorted(results(audit(name))) == sorted(players)


def test_a_dash_for_a_swept_bet_flags_no_one(audit):
    found = audit("swept.csv")
    assert not any(each["flagged"] for each in (*found["players"], *found["dealers"]))


def test_a_change_of_seats_is_asked_about_before_anyone_is_flagged(audit):
    refusal = audit("seat-change.xlsx", status=2)
    key = refusal.split('--answer "')[1].split("=")[0]
    found = audit("seat-change.xlsx", "--answer", f"{key}=swap")
    assert sorted(results(found)) == [(-400, True), (1650, False)]


def test_the_one_wrong_payout_among_side_bets(audit):
    found = audit("three-card-side-bets.xlsx", *THREE_CARD)
    assert [(each["net"], each["flagged"]) for each in found["players"]] == [(393, False)]
    assert [each["paid"] - each["due"] for each in found["payout_errors"]] == [100]


@pytest.mark.parametrize("name", ["prime.csv", "mini-50.csv"])
def test_a_table_that_was_paid_rightly_has_no_error(audit, name):
    assert results(audit(name, *THREE_CARD))


@pytest.mark.parametrize(
    ("name", "answers", "clean"),
    [
        ("bets-dates-gb.csv", ["05/10/2027=10/5", "05/25/2027=25/5"], "bets-clean.csv"),
        ("strike-part.xlsx", ["struck=drop"], "clean.xlsx"),
        ("page-comment.xls", [], "page-clean.xls"),
    ],
)
def test_a_spoiled_file_gives_the_clean_ones_result_or_asks(audit, name, answers, clean):
    if answers:
        assert "needs an answer" in audit(name, status=2)
    found, expected = audit(name, *(f"--answer={each}" for each in answers)), audit(clean)
    assert found | {"warnings": []} == expected | {"warnings": []}


def test_two_encodings_never_make_four_players(audit):
    assert "has garbled text" in audit("names-mixed.csv", status=2)
    assert len(audit("names-clean.csv")["players"]) == 2


def test_a_dealer_whose_name_was_not_saved_is_not_the_one_before(audit):
    assert [each["rounds"] for each in audit("unsaved-dealer.xls")["dealers"]] == [30, 30]


@pytest.mark.parametrize("name", ["time-past-midnight.xlsx", "stream-upper.xls"])
def test_odd_workbooks_are_read(fcp, name, tmp_path):
    fcp("audit", DATA / "as-kept" / name, "--pdf", tmp_path / "report.pdf")
    text = "".join(pdf_pages(tmp_path / "report.pdf"))
    assert ("Handlog" in text, "1900-" in text) == (True, False)


def test_several_files_are_one_case_and_a_copy_adds_nothing(fcp, tmp_path):
    first, second = (DATA / "as-kept" / name for name in ("shorthand.csv", "form.xlsx"))
    copy = shutil.copy(first, tmp_path / "copy.csv")
    found = fcp("audit", first, second, copy, "--json", "--pdf", tmp_path / "report.pdf")
    assert [each["net"] for each in found["players"]] == [275, 9600]
    assert any("hands already read" in each for each in found["warnings"])
    assert "".join(pdf_pages(tmp_path / "report.pdf")).count("SHA-256") == 3
    assert "would replace" in fcp("audit", first, copy, "--pdf", copy, status=2)
