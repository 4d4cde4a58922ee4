"""The kinds of file that a run-down comes in. LibreOffice saved those called `form`."""

import io
import random
import re
import struct
from zipfile import ZipFile

import openpyxl
import pytest

from fcpengine.errors import InputError
from fcpengine.games import DEFAULT_GAME, ULTIMATE
from fcptrainer.surveillance.rundown.reading import read_rundown
from fcptrainer.surveillance.rundown.sheets import survey_xlsx, zipped
from tests.support import DATA

ROWS = (("Hole cards", "Action", "Net"), ("2c 3c 4c 5c 7d", "F", -5))


def sample(name):
    return read_rundown(DATA / "rundowns" / name, DEFAULT_GAME)


def form(kind):
    return (DATA / "workbooks" / f"form.{kind}").read_bytes()


@pytest.fixture
def read(tmp_path):
    def run(content):
        (path := tmp_path / "play.xls").write_bytes(content)
        return read_rundown(path, DEFAULT_GAME)

    return run


def xlsx(**sheets):
    """Each sheet is its rows. One whose name starts with `_` is hidden."""
    book = openpyxl.Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name.startswith("_") else "visible"
        for row in rows:
            sheet.append(row)
    book.save(content := io.BytesIO())
    return content.getvalue()


def edited(content, old, new):
    found = False
    with ZipFile(io.BytesIO(content)) as book, ZipFile(saved := io.BytesIO(), "w") as copy:
        for name in book.namelist():
            found |= old.encode() in (part := book.read(name))
            copy.writestr(name, part.replace(old.encode(), new.encode()))
    assert found
    return saved.getvalue()


@pytest.mark.parametrize("kind", ["xlsx", "xls", "ods"])
def test_a_form_with_a_hidden_example_merged_cells_and_formulas(read, kind):
    rundown = read(form(kind))
    fields = "player", "hand", "time", "up_card", "action", "ante"
    assert {n: [getattr(e, field) for field in fields] for n, e in rundown.entries.items()} == {
        5: ["Seat 3", "1", "2026-03-01 23:58:30", "9♥", "37.5", "12.5"],
        6: ["Seat 4", "1", "2026-03-01 23:58:30", "9♥", "Fold", "50"],
        8: ["Seat 3", "2", "2026-03-01 23:59:45", "2♣", "Fold", "#ERROR"],
    }
    assert rundown.details == {"table_name": "7", "date": "2026-03-01", "number": "26-114"}
    assert rundown.notes == ('Row 7 says "Dealer change". What changes? Assumed: Another dealer.',)


def hands(name):
    entries = sample(name).entries.values()
    return [entry._replace(hand="", time="", ante="", sitting="") for entry in entries]


@pytest.mark.parametrize(
    "name", ["hidden-sheet.xlsx", "merged-dealer.xlsx", "two-nights.xlsx", "ante-1000.csv"]
)
def test_the_samples_of_one_seat_hold_the_same_hands(name):
    assert hands(f"one-seat-{name}") == hands("one-seat.xlsx")


def test_what_saving_did_to_the_samples_is_said_once():
    thousands, suits = sample("one-seat-ante-1000.csv"), sample("one-seat-suits-lost.csv")
    assert {entry.ante for entry in thousands.entries.values()} == {"1000"}
    assert ['"1,000" was read as 1000' in note for note in thousands.notes] == [True]
    assert ["lost its suit symbols" in note for note in suits.notes] == [True]
    assert sample("table-ranks.csv").notes == ()
    with pytest.raises(InputError, match="formulas under Dealer cards have no saved value"):
        sample("one-seat-unsaved-formulas.xlsx")


def test_an_optional_column_of_unsaved_formulas_is_only_a_warning(read):
    rundown = read(xlsx(Hands=[*ROWS, ("mucked", "F", "=C2")]))
    assert (len(rundown.entries), len(rundown.notes)) == (2, 1)
    assert "have no saved value" in rundown.notes[0]


def test_a_blank_form_is_passed_over_and_a_hidden_sheet_is_the_last_resort(read):
    blank = [("Player", "Hand", "Up card", *ROWS[0])]
    assert len(read(xlsx(Form=blank, Hands=ROWS)).entries) == 1
    assert not read(xlsx(Form=blank, _Example=ROWS)).entries
    assert "hidden sheet" in read(xlsx(_Hands=ROWS)).notes[0]


def with_cell(name):
    cell = f'<row r="1048576"><c r="{name}1048576"><v>1</v></c></row></sheetData>'
    return edited(xlsx(Hands=ROWS), "</row></sheetData>", f"</row>{cell}")


def test_a_stray_cell_in_the_far_corner_is_ignored(read):
    assert list(read(with_cell("XFD")).entries) == [2]


def test_usual_rows_are_surveyed_as_any_others(monkeypatch):
    def surveyed(content):
        return survey_xlsx.Xlsx(ZipFile(io.BytesIO(content))).survey("Hands")

    def row(number):
        places = sorted(rng.sample(["A", "B", "C", "Z", "AB"], rng.randrange(4)))
        cells = (f'<c r="{x}{number}"{rng.choices(kinds, [9] * 4 + [1] * 3)[0]}' for x in places)
        if rng.random() < 0.1:
            return "<row><c><v>1</v></c></row>"
        return f'<row r="{number}" spans="1:3">{"".join(cells)}</row>'

    kinds = [' s="1"/>', "><v>2.5</v></c>", ' t="s"><v>0</v></c>', ' s="1" t="s"><v>1</v></c>']
    kinds += [' t="e"><v>#REF!</v></c>', "><f>A1</f></c>", ' t="inlineStr"><is><t>a</t></is></c>']
    rng, book = random.Random(1), xlsx(Hands=[])
    with ZipFile(saved := io.BytesIO(book), "a") as archive:
        archive.writestr("more/sharedStrings.xml", "<sst><si>Kd</si><si>mucked</si></sst>")
    sheets = ("".join(map(row, range(2, 20, 2))) + '<row r="20"/>' for _ in range(60))
    books = [edited(saved.getvalue(), "</sheetData>", f"{x}</sheetData>") for x in sheets]
    monkeypatch.setattr(survey_xlsx, "_SLICE", 500)
    quick = list(map(surveyed, books))
    monkeypatch.setattr(survey_xlsx, "_USUAL_ROWS", re.compile(b"(?!)"))
    assert list(map(surveyed, books)) == quick


def far_xls():
    content = form("xls")
    at = content.rindex(struct.pack("<HH", 0xFD, 10)) + 4
    return content[:at] + struct.pack("<HH", 65535, 255) + content[at + 4 :]


def repeated_ods(rows, columns, text):
    row = (
        f'<table:table-row table:number-rows-repeated="{rows}"><table:table-cell '
        f'table:number-columns-repeated="{columns}" office:value-type="string">'
        f"<text:p>{text}</text:p></table:table-cell></table:table-row>"
    )
    return edited(form("ods"), "<table:named-expressions/>", f"<table:table>{row}</table:table>")


def repeated_xlsx():
    longer = edited(form("xlsx"), "Looked down", "x" * 30_000)
    with ZipFile(io.BytesIO(longer)) as book:
        strings = book.read("xl/sharedStrings.xml")
    place = strings[: strings.index(b"xxx")].count(b"<si>") - 1
    return edited(
        longer, "</sheetData>", f'<row><c t="s"><v>{place}</v></c></row>' * 2000 + "</sheetData>"
    )


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (lambda: with_cell("CV"), "as far out as row 1,048,576 and column 100"),
        (far_xls, "as far out as row 65,536 and column 256"),
        (lambda: repeated_ods(5000, 16384, "x"), "column 16,384"),
        (lambda: repeated_ods(1000, 100, "x" * 1000), "when unzipped"),
        (repeated_xlsx, "when unzipped"),
    ],
)
def test_what_would_fill_the_memory_is_refused_without_calamine(read, monkeypatch, content, cause):
    class Unloadable:
        """An XLSX may be opened, since that loads no sheet."""

        def __init__(self, content):
            assert b"xl/workbook.xml" in content.getvalue()
            self.sheets_metadata = real.from_filelike(content).sheets_metadata[-1:]

        from_filelike = classmethod(lambda cls, content: cls(content))

    real = zipped.CalamineWorkbook
    monkeypatch.setattr(zipped, "CalamineWorkbook", Unloadable)
    with pytest.raises(InputError, match=cause):
        read(content())


def test_an_old_workbooks_stream_may_be_named_in_capitals(read):
    name = "Workbook".encode("utf-16-le")
    assert name in form("xls")
    assert read(form("xls").replace(name, name.upper())).entries == read(form("xls")).entries


def test_an_old_workbook_whose_small_sectors_form_a_loop_is_damaged(read):
    content = bytearray(form("xls"))
    (table,) = struct.unpack_from("<I", content, 60)
    struct.pack_into("<I", content, 512 * (table + 1), 0)  # the first is followed by itself
    with pytest.raises(InputError, match="is damaged"):
        read(content)


def locked_xls():
    content = form("xls")
    at = content.index(struct.pack("<HH", 0x809, 16)) + 20
    return content[:at] + struct.pack("<H", 0x2F) + content[at + 2 :]


@pytest.mark.parametrize(
    "content",
    [
        (DATA / "workbooks" / "locked.xlsx").read_bytes,
        locked_xls,
        lambda: edited(form("ods"), "</manifest:manifest>", "<manifest:encryption-data/>"),
    ],
)
def test_a_locked_workbook(read, content):
    with pytest.raises(InputError, match="locked with a password"):
        read(content())


@pytest.mark.parametrize(
    "text",
    [
        "Rd\tHole cards\tAction\n1\t2♣ 3♣\tF\n1\t2♣ 3♣\t3\n",
        "<html><table><tr><th>Rd<th>Hole<br>cards<th>Action<tr><td rowspan=2>1"
        "<td rowspan='2'><b>2&clubs;</b> 3♣<td>F<tr><td>3</table>",
        '<?xml version="1.0"?><Workbook><Table><Row><Cell>Rd</Cell><Cell>Hole cards</Cell>'
        '<Cell>Action</Cell></Row><Row><Cell ss:MergeDown="1">1</Cell><Cell ss:MergeDown="1">'
        '<Data>2♣ 3♣</Data></Cell><Cell>F</Cell></Row><Row><Cell ss:Index="3">3</Cell></Row>',
        "<html><table><tr><td>Rd<td>Hole cards<td>Action<tr><td>1<td>2♣ 3♣<td>"
        '<a class="comment-indicator"></a><comment>Ask<br>Lee</comment>F<tr><td>1<td>2♣ 3♣<td>3',
        "Rd,Hole cards,Action\n1,2â™£ 3â™£,F\n1,2â™£ 3â™£,3\n",
    ],
)
def test_text_under_a_workbooks_name(read, text):
    entries = read(text.encode()).entries.values()
    assert [(e.hand, e.hole_cards, e.action) for e in entries] == [
        *(("1", "2♣ 3♣", "F"), ("1", "2♣ 3♣", "3"))
    ]


NAMED = "Player,Hole cards,Action\n" + "José Muñoz,2c 3c 4c 5c 7d,F\nZoë,2c 3c 4c 5c 7d,F\n" * 20


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_names_keep_their_accents(read, encoding):
    players = {entry.player for entry in read(NAMED.encode(encoding)).entries.values()}
    assert players == {"José Muñoz", "Zoë"}


def test_a_euro_sign_in_utf_8_is_not_taken_for_the_code_page(read):
    text = "Hole cards,Action,Ante\n" + "Tc4h8d4sJc,F,€25\n" * 20
    assert {entry.ante for entry in read(text.encode()).entries.values()} == {"25"}


def test_chinese_in_one_note_does_not_garble_the_names():
    entries = read_rundown(DATA / "as-kept" / "chinese-note.csv", ULTIMATE).entries
    assert {entry.player for entry in entries.values()} == {"José Ruiz", "Ann Lee"}


def test_two_encodings_in_one_file_are_refused(read):
    with pytest.raises(InputError, match="has garbled text"):
        read(NAMED.encode() + NAMED.encode("cp1252"))


def test_a_total_with_no_saved_value_is_no_fault_of_the_hands(read):
    rundown = read(xlsx(Hands=[*ROWS, ("TOTAL", None, "=SUM(C2:C2)")]))
    assert len(rundown.entries) == 1
    assert not any("formulas" in note for note in rundown.notes)
