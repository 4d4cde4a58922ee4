"""A case's log and its lock, through the editor and in storage."""

import sqlite3

import pytest

from fcpengine.games import GAMES
from fcptrainer.storage import backup, case_writer, cases, paths
from fcptrainer.storage.case_log import log_of
from fcptrainer.storage.cases import FIELDS, Answer, Case, Entry, SignedError, Source
from fcptrainer.storage.settings import Settings, read_case_rules
from fcptrainer.surveillance.cases.editor import CaseEditor, Cell
from fcptrainer.surveillance.cases.edits import edits_in
from fcptrainer.surveillance.cases.grid_lines import next_hand
from fcptrainer.surveillance.report.change_log import edits_summary, log_sheet
from tests.support import DATA
from tests.surveillance.test_editor import Host

NET, ACTION = FIELDS.index("net"), FIELDS.index("action")
ROWS = {n: Entry("Ann", str(n), "2d 6s Tc Jc Kd", action="1", net="100") for n in range(1, 5)}
FILE, RULES = Source("/nights/monday.csv", "ab" * 32), Settings().case_rules()


@pytest.fixture
def editor(db):
    editor = CaseEditor(Case("1", "Table 12", sources=(FILE,)), ROWS, Host(db))
    editor.store_as_new()
    return editor


def said(db, editor, start=2):
    """What, from and to, as stored; by default, after the case began."""
    log = log_of(db, editor.case)
    assert log == editor.log
    return [tuple(row[2:]) for row in log_sheet(log, editor.game).rows[start:]]


def summary(editor):
    return edits_summary(editor.log, edits_in(editor.log), has_files=True)


def test_an_edit_that_is_undone_loses_its_mark_but_not_its_line(db, editor):
    editor.set_cell(Cell(1, NET), "900")
    assert edits_in(editor.log).originals == {2: {"net": "100"}}
    editor.undo()
    assert summary(editor) == "No hand was edited."
    editor.redo()
    assert summary(editor) == "1 hand was edited."
    assert said(db, editor, 1) == [
        ("Added the file monday.csv", "", ""),
        ("Net of row 2 (round 2, Ann)", "100", "900"),
        ("Undo: Net of row 2 (round 2, Ann)", "900", "100"),
        ("Redo: Net of row 2 (round 2, Ann)", "100", "900"),
    ]
    assert {line.who for line in editor.log} == {"Pat"}


def test_like_changes_are_one_line_and_a_deletion_says_what_went(db, editor):
    editor.put({n: ROWS[n]._replace(player="Bo") for n in (1, 2, 4)})
    editor.delete([3])
    assert said(db, editor) == [
        ("Player of 3 rows (1 to 2 and 4)", "Ann", "Bo"),
        ("Deleted row 3 (round 3, Ann)", "2d 6s Tc Jc Kd · 1 · 100", ""),
    ]
    assert summary(editor) == "3 hands were edited (only in a name or an ID) and 1 was deleted."


def test_charting_and_typing_new_rows_are_one_addition(db, editor):
    editor.type_in(draft='{"half": 1}')
    editor.save_typing()
    editor.put({5: ROWS[1]}, draft="")
    editor.set_cell(next_hand(editor), "2c 3c 4c 5c 7d")
    editor.set_cell(Cell(5, ACTION), "3")
    assert said(db, editor) == [("Added 2 rows (5 to 6)", "", "")]
    assert summary(editor) == "No hand was edited, but 2 were added by hand."
    editor.set_cell(Cell(5, ACTION), "1")
    assert edits_in(editor.log).originals == {6: {"action": "3"}}


def test_deleting_a_row_and_bringing_it_back_hides_no_edit(editor):
    editor.set_cell(Cell(3, NET), "900")
    editor.delete([4])
    editor.put({4: ROWS[1]})
    assert edits_in(editor.log) == ({}, 1, 1)
    editor.undo()
    editor.undo()
    assert edits_in(editor.log).originals == {4: {"net": "100"}}


def test_a_narrative_is_one_line_that_is_stored_with_each_key(db, editor):
    for text in ("T", "Th", "The pit"):
        editor.type_in(narrative=text)
        editor.save_typing()
        assert said(db, editor) == [("Narrative", "(blank)", text)]
    editor.change(narrative="The pit")
    editor.change(prompted=Answer.NO)
    editor.change(prompted=Answer.YES)
    assert said(db, editor, 4) == [("Answer: Prompted by a win", "No", "Yes")]


def test_an_undone_file_is_no_longer_a_source(db, editor):
    editor.append([ROWS[1]], (), Source("/nights/tuesday.csv", "cd" * 32))
    editor.undo()
    assert cases.all_cases(db)[0].sources == (FILE,)
    assert said(db, editor)[0][0] == "Added the file tuesday.csv"


def test_no_change_is_stored_without_its_line(db, editor, monkeypatch):
    def fail(*_):
        raise OSError

    monkeypatch.setattr(case_writer, "write_lines", fail)
    with pytest.raises(OSError):  # noqa: PT011
        editor.set_cell(Cell(0, NET), "900")
    assert cases.entries_of(db, editor.case) == ROWS


def test_the_log_survives_a_restore_and_is_wiped_with_its_case(db, editor, tmp_path):
    editor.set_cell(Cell(0, NET), "Zanzibar")
    editor.undo()
    backup.back_up(db, kept := tmp_path / "kept.fcpbackup")
    cases.delete_case(db, editor.case)
    assert not any(b"Zanzibar" in x.read_bytes() for x in db.path.parent.glob("records*"))
    backup.restore(db, kept)
    assert said(db, editor)[0][2] == "Zanzibar"


def test_an_older_case_and_a_damaged_log_say_so(db):
    cases.add_case(db, case := Case("1", "Old"), ROWS)
    editor = CaseEditor(case, ROWS, Host(db))
    editor.set_cell(Cell(0, NET), "900")
    assert summary(editor).endswith("begins at the upgrade. Since then, 1 hand was edited.")
    with sqlite3.connect(db.path) as other:
        other.execute("UPDATE case_log SET row_changes = '[1, 2, 3]'")
    other.close()
    log = log_of(db, case)
    assert edits_summary(log, edits_in(log), False).startswith("Part of the log is damaged")


def test_a_signed_case_refuses_every_change_until_it_is_reopened(db, editor):
    editor.set_cell(Cell(0, NET), "900")
    editor.sign("Ortiz", RULES)
    case, entries = editor.case, editor.entries
    changes = [
        lambda: editor.set_cell(Cell(0, NET), "5"),
        lambda: editor.put({9: ROWS[1]}),
        lambda: editor.append([ROWS[1]], (), FILE),
        lambda: editor.delete([1]),
        lambda: editor.change(prompted=Answer.NO),
        lambda: editor.sign("Another", RULES),
        editor.undo,
    ]
    for change in changes:
        change()
    editor.type_in(narrative="Later")
    assert len(editor._host.refusals) == len(changes)
    for write in (
        lambda: cases.change_rows(db, case, entries, {1: ROWS[2]}),
        lambda: cases.change_case(db, case, {"title": "Other"}),
        lambda: cases.delete_case(db, case._replace(signoff=None)),
    ):
        with pytest.raises(SignedError):
            write()
    assert (editor.case, editor.entries) == (case, entries)
    assert (cases.all_cases(db), cases.entries_of(db, case)) == ([case], entries)
    editor.reopen("Ortiz", "More video")
    editor.delete([1])
    assert [what for what, *_ in said(db, editor, 3)] == [
        "Signed off",
        "Reopened: More video",
        "Deleted row 1 (round 1, Ann)",
    ]


@pytest.mark.parametrize("signs_first", [True, False])
def test_a_signature_covers_no_edit_from_another_window(db, editor, signs_first):
    other = CaseEditor(editor.case, ROWS, Host(db))
    other.take_log(other.reading_log()(db))
    steps = [lambda: editor.sign("Ortiz", RULES), lambda: other.set_cell(Cell(0, NET), "900")]
    for step in steps if signs_first else reversed(steps):
        step()
    stored = {bool(x.signoff): cases.entries_of(db, x)[1].net for x in cases.all_cases(db)}
    assert stored == {True: "100", False: "900"}
    first, *_, last = said(db, other if signs_first else editor, 0)
    assert (first[0], last[0][:14]) == ("Began the case", "Kept as a copy")


def test_the_rules_that_are_kept_give_the_same_house():
    changes = {"bonus": "30-15-2", "fold_forfeits_pair_plus": False, "flag_odds": 10_000}
    settings = Settings().changed(changes)
    kept = read_case_rules(settings.case_rules())
    assert kept.flag_odds == 10_000
    for game in GAMES.values():
        assert kept.house(game) == settings.house(game)
        assert game.bonus.stake or kept.house(game) != Settings().house(game)  # a Blind is fixed


def test_fcp_saves_over_no_source_file(fcp, db, tmp_path):
    assert db.path == paths.records_file()
    (source := tmp_path / "monday.csv").write_text("evidence")
    cases.add_case(db, Case("1", "Monday", sources=(Source(str(source), ""),)), {})
    assert "opened here" in fcp("audit", DATA / "rundown-clean.csv", "--pdf", source, status=2)
    assert source.read_text() == "evidence"
