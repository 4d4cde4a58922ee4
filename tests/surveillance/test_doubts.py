"""What a file leaves open is asked, and each answer does what it says.

LibreOffice saved the three files called `struck`, from the workbook that is made here.
"""

import io

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font

from fcpengine.errors import InputError
from fcpengine.games import DEFAULT_GAME
from fcptrainer.surveillance.rundown.checking.identity import name_key
from fcptrainer.surveillance.rundown.reading import read_rundown
from tests.support import DATA
from tests.surveillance.tables import column

HEADERS = ("Rd", "Hole cards", "Action", "Net")


def saved(book):
    book.save(content := io.BytesIO())
    return content.getvalue()


def struck_xlsx():
    book = openpyxl.Workbook()
    corrected = CellRichText(TextBlock(InlineFont(strike=True), "50"), "100")
    for row in (HEADERS, (1, "flush", 1, corrected), (2, "pair", 3, 75), (3, "pair", "F", -25)):
        book.active.append(row)
    for cell in book.active[3]:
        cell.font = Font(strike=True)
    return saved(book)


def struck_page():
    rows = (
        "<td>1<td>flush<td>1<td><s>50</s>100",
        "".join(f"<td><strike>{cell}</strike>" for cell in (2, "pair", 3, 75)),
    )
    table = "<tr>".join(["", "<td>" + "<td>".join(HEADERS), *rows, "<td>3<td>pair<td>F<td>-25"])
    return f"<html><table>{table}</table>".encode()


@pytest.fixture
def read_bytes(tmp_path):
    def run(content, **answers):
        (path := tmp_path / "play.xls").write_bytes(content)
        return read_rundown(path, DEFAULT_GAME, answers)

    return run


@pytest.mark.parametrize(
    "content",
    [
        struck_xlsx,
        struck_page,
        (DATA / "workbooks" / "struck.xls").read_bytes,
        (DATA / "workbooks" / "struck.ods").read_bytes,
        (DATA / "workbooks" / "struck.xlsx").read_bytes,
    ],
)
def test_struck_text_counts_only_if_he_says_so(read_bytes, content):
    with pytest.raises(InputError, match="2 rows from 2 to 3: some text is struck out"):
        read_bytes(content())
    dropped = read_bytes(content(), struck="drop")
    assert {n: entry.net for n, entry in dropped.entries.items()} == {2: "100", 4: "-25"}
    assert column(read_bytes(content(), struck="keep"), "net") == ["50100", "75", "-25"]
    assert dropped.source.answers[0].endswith("Does it count? No, leave it out.")


@pytest.mark.parametrize("date", ["2026-05-25", "25/05/2026", "5/25/2026", "25-May"])
def test_a_bet_that_became_a_date(read, date):
    rows = ["Ante/AU|Action|Hole cards", f"{date}|F|flush", "10/5|F|pair"]
    with pytest.raises(InputError, match="turned a bet into the date"):
        read(rows)
    assert [column(read(rows, **{date: "25/5"}), x) for x in ("ante", "side_bet")] == [
        *(["25", "10"], ["5", "5"])
    ]
    assert column(read(rows, **{date: "unknown"}), "ante") == ["", "10"]


def test_a_dash_means_what_he_says(read):
    rows = ["Ante|Action|Hole cards", "5|-|flush", "5|15|pair", "5|fold|pair"]
    assert [(each.key, each.answer) for each in read(rows).questions] == [("dash", "unseen")]
    assert column(read(rows, dash="fold"), "action") == ["fold", "15", "fold"]
    assert column(read(rows[:3], dash="unseen"), "action") == ["?", "15"]
    with pytest.raises(InputError, match="is not an answer to dash: write unseen or fold"):
        read(rows, dash="maybe")


def test_a_column_of_bets_under_a_strange_name_is_asked_about(read):
    rows = ["Ante|Lucky|Action|Hole cards|Net", *["5|1|F|flush|-6"] * 3]
    with pytest.raises(InputError, match='"Lucky" a side bet'):
        read(rows)
    assert column(read(rows, Lucky="yes"), "other_bet") == ["1"] * 3
    assert column(read(rows, Lucky="no"), "other_bet") == [""] * 3


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (["Crazy 4 Poker, table 2", "Action|Hole cards", "F|flush"], "like Crazy 4 Poker"),
        (["Action|Cards|Dealer cards", "1|A K 2 3 4 5 6|2c 7d", "F|9 3 2 4 5 6 7|Qc Qd"], "hold 7"),
    ],
)
def test_a_file_of_a_game_that_is_not_here_is_told_so(read, rows, cause):
    with pytest.raises(InputError, match=cause):
        read(rows)


def test_a_night_that_runs_past_midnight_is_one_sitting(read):
    rows = ["1/9/2026|23:50", "1/10/2026|00:20", "1/10/2026|21:00", "1/12/2026|01:00"]
    rundown = read(["Date|Time|Action|Hole cards", *(f"{row}|F" for row in rows)])
    assert column(rundown, "sitting") == ["1/9/2026", "1/9/2026", "1/10/2026", "1/12/2026"]


def test_sheets_with_the_same_headers_are_read_and_others_asked_about(read_bytes):
    book = openpyxl.Workbook()
    for name, headers in (("Fri", HEADERS), ("Sat", HEADERS), ("Sun", ("#", *HEADERS[1:]))):
        sheet = book.create_sheet(name)
        sheet.append(headers)
        sheet.append((1, "flush", "F", -5))
    with pytest.raises(InputError, match='"Sun" has different headers'):
        read_bytes(saved(book))
    assert column(read_bytes(saved(book), Sun="read"), "sitting") == ["Fri", "Sat", "Sun"]
    assert column(read_bytes(saved(book), Sun="skip"), "sitting") == ["Fri", "Sat"]
    assert len(read_bytes(saved(book), Sun="skip", Sat="skip").entries) == 1


@pytest.mark.parametrize("longer", ["Maria (back)", "Maria #7731", "maria / Sam"])
def test_a_name_with_an_aside_may_be_the_same_person(read, longer):
    rows = ["Dealer|Action|Hole cards", "Maria|F", f"{longer}|F", "Maria Ruiz|F"]
    with pytest.raises(InputError, match='the same person as "Maria"'):
        read(rows)
    assert column(read(rows, **{longer: "yes"}), "dealer") == ["Maria", "Maria", "Maria Ruiz"]
    assert column(read(rows, **{longer: "no"}), "dealer")[1] == longer


def test_a_dash_for_the_dealer_may_be_a_ditto(read):
    rows = ["Dealer|Action|Hole cards", "Maria|F", "—|F"]
    with pytest.raises(InputError, match="in the Dealer column"):
        read(rows)
    assert column(read(rows, **{"dealer-dash": "same"}), "dealer") == ["Maria", ""]


def test_a_misdeal_is_skipped_if_he_says_so(read):
    rows = ["Action|Hole cards|Net|Note", "1|flush|0|MISDEAL - void", "1|pair|50|avoids the camera"]
    with pytest.raises(InputError, match="Row 2: a note says"):
        read(rows)
    assert column(read(rows, void="skip"), "skipped") == [True, False]


def test_bets_in_money_need_their_ante(read):
    rows = ["Stake up|Action|Hole cards", "25|$75|flush", "25|F|pair"]
    with pytest.raises(InputError, match="no column is marked Ante"):
        read(rows)
    assert column(read(rows, ante="none"), "ante") == ["", ""]
    rows = ["Bet|Action|Hole cards", "20+5|Raise $60|flush", "75|F|pair"]
    assert [column(read(rows), x) for x in ("ante", "side_bet")] == [["20", "75"], ["5", ""]]


def test_an_ante_may_be_written_only_when_it_changes(read):
    rows = ["Player|Ante|Action|Hole cards", "Al|25|F", "Bo|5|F", *["Al||F", "Bo||F"] * 2]
    with pytest.raises(InputError, match="a blank ante"):
        read(rows)
    assert column(read(rows, **{"blank-ante": "same"}), "ante") == ["25", "5"] * 3


def test_a_sheet_with_no_antes_is_not_asked_about_them(read):
    rows = ["Action|Hole cards", "F|pair", "1|flush", "|pair"]
    assert column(read(rows), "ante") == [""] * 3


def test_a_side_bet_may_be_written_only_when_it_changes(read):
    rows = ["Ante|Aces Up|Action|Hole cards", "25|5|F", "||F", "|0|F", "||F", "||F"]
    assert column(read(rows, **{"blank-ante": "bets"}), "side_bet") == ["5", "5", "0", "0", "0"]
    assert column(read(rows, **{"blank-ante": "same"}), "side_bet") == ["5", "", "0", "", ""]


def test_a_running_total_is_asked_about_and_taken_apart(read):
    hands = ["Al|25|1|50", "Bo|5|F|-5", "Al|25|F|25", "Bo|5|F|-10", "Al|25|F|0"]
    rows = ["Player|Ante|Action|Net|Hole cards", *hands]
    with pytest.raises(InputError, match="running total"):
        read(rows)
    nets = column(read(rows, **{"running-total": "yes"}), "net")
    assert nets == ["50", "-5", "-25", "-5", "-25"]


def test_a_note_is_asked_about_when_an_empty_seat_plays_again(read):
    rows = ["Rd|Seat|Action|Hole cards|Notes", "1|2|F|pair", "1|4|F||Gomez colors up"]
    rows += ["2|2|F|flush", "3|2|F|pair", "3|4|F"]
    with pytest.raises(InputError, match="Seat 4 plays again, after “Gomez colors up”"):
        read(rows)
    assert column(read(rows, row6="Seat 4: Reed"), "player")[1::3] == ["Seat 4", "Reed"]
    rows[2] = "1|4|F"
    assert column(read(rows), "player")[1::3] == ["Seat 4", "Seat 4"]


def test_a_note_of_a_person_is_asked_about_only_where_hands_name_no_one(read):
    rows = ["Seat|Action|Hole cards|Notes", "6|F|pair", "6|F|flush|Fred Yu now has it"]
    with pytest.raises(InputError, match="Fred Yu now has it"):
        read(rows)
    named = [x.replace("6|", "Eve|").replace("Seat", "Player") for x in rows]
    assert column(read(named), "player") == ["Eve", "Eve"]


def test_amounts_in_words_are_read_or_told(read):
    rows = ["Ante|Action|Hole cards", *["20 ea|F|pair"] * 4]
    assert column(read(rows), "ante") == ["20"] * 4
    notes = read([x.replace("20 ea", "green") for x in rows]).notes
    assert any('Many cells under Ante, such as "green"' in note for note in notes)


def test_a_family_name_may_come_first():
    assert name_key("CHAN, Victor") == name_key("Victor Chan") != name_key("Victor, Chan")
    assert name_key("Chan, Jr.") == name_key("Chan Jr")


def test_one_title_may_name_several_seats(read):
    rows = ["Seat 1 = Ann Wu, Spot 2 - Bo Diaz", "Rd|Seat|Action|Hole cards", "1|1|F|pair", "1|2|F"]
    assert column(read(rows), "player") == ["Ann Wu", "Bo Diaz"]


def test_a_mark_may_be_the_fold_and_a_column_the_names(read):
    rows = ["Seat/Name|Action|Hole cards", *["#2 Ray|X", "#5 Tom|3"] * 4]
    with pytest.raises(InputError, match=r'"Seat/Name" name the players.*What does "X" mean'):
        read(rows)
    rundown = read(rows, X="fold", **{"Seat/Name": "yes"})
    assert [column(rundown, x)[:2] for x in ("player", "action")] == [
        ["#2 Ray", "#5 Tom"],
        ["fold", "3"],
    ]


def test_a_seats_column_for_the_house_is_that_seats_net_reversed(tmp_path):
    text = "Hole cards,S1 Play,S1 Hold,S4 Play,S4 Hold\nflush,F,25,1,(50)\n"
    (path := tmp_path / "a.csv").write_text(text)
    columns = dict.fromkeys(("S1 Hold", "S4 Hold"), "house_net")
    assert column(read_rundown(path, DEFAULT_GAME, columns=columns), "net") == ["-25", "50"]


def test_a_name_in_other_capitals_is_not_asked_about(read):
    assert not read(["Dealer|Action|Hole cards", "MARIA|F|flush", "Maria|F|pair"]).questions
