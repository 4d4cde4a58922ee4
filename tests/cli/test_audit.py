import csv
import io
import zipfile

import openpyxl
import pytest

from tests.support import DATA, pdf_pages

CLEAN = DATA / "rundown-clean.csv"
ROWS = list(csv.reader(CLEAN.read_text().splitlines()))
HEADER, SOME = ROWS[0], ROWS[:25]


def lines(rows, delimiter=",", end="\n"):
    return "".join(delimiter.join(row) + end for row in rows)


@pytest.fixture
def audit(fcp, tmp_path):
    def run(content, *flags, status=0):
        path = tmp_path / "play.csv"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return fcp("audit", path, *flags, *(["--json"] if status == 0 else []), status=status)

    return run


@pytest.mark.slow
def test_the_clean_and_the_typed_file_agree_and_flag_seat_3_alone(fcp):
    clean, typed = (
        fcp("audit", path, "--dealt-order", "--json")
        for path in (CLEAN, DATA / "rundown-as-typed.csv")
    )
    assert clean == typed
    summary = [(p["name"], p["hands_used"], p["flagged"], p["dealers"]) for p in clean["players"]]
    assert summary == [(f"Seat {seat}", 120, seat == 3, []) for seat in (1, 2, 3)]
    assert [(each["name"], each["rounds"]) for each in clean["dealers"]] == [("Dealer", 360)]
    assert (clean["warnings"], clean["payout_errors"]) == ([], [])


def spread(row, names):
    """One card to a column."""
    if row is HEADER:
        return [*row[:3], *names[:5], row[4], *names[5:], row[6]]
    return [*row[:3], *(row[3].split() or [""] * 5), row[4], *row[5].split(), row[6]]


NUMBERED = [f"{name} {n}" for name in ("Player card", "Hole") for n in range(1, 6)]
MERGED = ["Player cards", "", "", "", "", "Hole cards", "", "", "", ""]
FORMS = {
    "tabs in UTF-16": lines(SOME, "\t", "\r\n").encode("utf-16"),
    "UTF-16 with no mark": lines(SOME).encode("utf-16-le"),
    "old Mac lines": lines(SOME, end="\r"),
    "a code page": lines([[*row, "café €"] for row in SOME], ";")
    .replace(";10;", ";10,00 €;")
    .encode("cp1252"),
    "titles and blanks": "sep=,\nTable 12, Friday\n\n" + lines(SOME, end="\n\n"),
    "columns reversed": lines([row[::-1] for row in SOME]),
    "the header repeated": lines([*SOME[:9], HEADER, *SOME[9:]]),
    "one card a column": lines([spread(row, NUMBERED) for row in SOME]),
    "merged headings": lines([spread(row, MERGED) for row in SOME]),
    "a name retyped": lines(SOME).replace("Seat 1,7", "SEAT  1,7").replace(",,", ",mucked,"),
}


@pytest.mark.parametrize("form", FORMS)
def test_however_it_was_saved_the_result_is_the_same(audit, form):
    assert audit(FORMS[form], "--dealt-order") == audit(lines(SOME), "--dealt-order")


def test_a_workbook(audit, tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Cover sheet"])
    sheet = book.create_sheet("Hands")
    for row in SOME:
        sheet.append(
            [{"raise 1": 1, "raise 3": 3.0, "10": 10.0}.get(cell, cell or None) for cell in row]
        )
    book.save(tmp_path / "book.xlsx")
    assert audit((tmp_path / "book.xlsx").read_bytes()) == audit(lines(SOME))


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("Seat 1,99,10,2c 3c 4c 5c 1c,As,2d 3d 4d 5d 6d,F", '"1c" is not a card'),
        ("Seat 1,99,10,2c 3c 4c 5c As,As,2d 3d 4d 5d 6d,F", "As appears twice"),
        ("Seat 1,99,10,2c 3c 4c 5c 6c 7c,As,,F", "6 cards where there should be 5"),
        ("Seat 1,99,10,,As,,call", '"call" is not an action'),
        ("Seat 1,99,10,,As,,raise 4", '"raise 4" is not an action'),
        ("Seat 1,2,10,,As,,F", "entered twice: row 3"),
        (",".join(["Seat 1", "99", *SOME[2][2:]]), "row 3 has the same cards"),
    ],
)
def test_a_bad_row_is_named_and_only_skipped_on_request(audit, row, cause):
    message = audit(lines(SOME) + row, status=2)
    assert ("play.csv, row 26" in message, cause in message) == (True, True)
    skipped, (clean,) = audit(lines(SOME) + row, "--skip-bad-rows"), audit(lines(SOME))["players"]
    (player,) = skipped["players"]
    assert player["hands_used"] + player["hands_skipped"] == 25
    assert player["log10_evidence"] <= clean["log10_evidence"]
    assert skipped["bad_rows"][0]["row"] == 26


def test_an_unreadable_ante_is_only_a_warning(audit):
    found = audit(lines(SOME) + "Seat 1,99,n/a,,As,,F")
    assert (found["bad_rows"], found["players"][0]["net"]) == ([], None)
    assert found["warnings"] == [
        'Ante, row 26: "n/a" is not a number. The hand is used without it.'
    ]


def test_a_fault_that_a_column_shares_is_said_once(audit):
    message = audit(lines(SOME).replace("raise", "call"), status=2)
    assert (message.count("is not an action"), "is the right column" in message) == (1, True)


def bomb():
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", bytes(51_000_000))
    return packed.getvalue()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (lambda: "", "is empty"),
        (lambda: lines([HEADER]), "no hands"),
        (lambda: "a,b,c,d\n1,2,3,4\n", "no column for the dealer’s cards or the action"),
        (lambda: lines([HEADER, *[SOME[1]] * 100_001]), "100,000 rows"),
        (lambda: bytes(50_000_001), "50 MB"),
        (bomb, "when unzipped"),
        (lambda: b"PK\x03\x04 broken", "is damaged"),
        (lambda: b"\xd0\xcf\x11\xe0", "is damaged"),
        (lambda: lines(SOME).replace("raise 3", '"raise 3', 1), "row 4: a quotation mark"),
    ],
)
def test_a_file_that_cannot_be_used_is_refused(audit, content, cause):
    assert cause in audit(content(), status=2)


def test_the_report_leads_with_the_finding(qapp, audit, tmp_path):
    table = (DATA / "rundowns" / "table.csv").read_text("utf-8-sig")
    audit(table.replace("Seat 3", "<b>x"), "--dealt-order", "--pdf", tmp_path / "report.pdf")
    first, *rest = pdf_pages(tmp_path / "report.pdf")
    for words in ("Strong evidence", "<b>x", "Dealer A", "1,700"):
        assert words.replace(" ", "") in first
    assert "cheat" not in first + "".join(rest)


def test_luck(fcp):
    result = fcp("luck", "--hands", 1, "--ante", 10, "--result", 290, "--json")
    assert result["chance"] == pytest.approx(624 / 2_598_960, rel=0.001)
    assert result["theoretical_win"] == pytest.approx(0.2788, abs=1e-4)
    assert fcp("luck", "--hands", 9, "--ante", "$25", "--result", "-3,000", "--json")["chance"] == 1
    assert "from 1 to 1,000,000" in fcp("luck", "--hands", 0, "--ante", 1, "--result", 0, status=2)
