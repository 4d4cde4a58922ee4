import random

import pytest

from fcpengine.errors import InputError
from fcpengine.steps import finish
from fcptrainer.storage.cases import FIELDS, Case, Entry, all_cases, delete_case, entries_of
from fcptrainer.surveillance.cases import editor as editing
from fcptrainer.surveillance.cases.case_list import CaseList
from fcptrainer.surveillance.cases.editor import CaseEditor, Cell
from fcptrainer.surveillance.cases.grid_lines import (
    FIRST_TYPED,
    cell_after,
    lacks_its_action,
    next_hand,
    next_problem,
    status_at,
)
from fcptrainer.surveillance.rundown.checking.status import Status
from fcptrainer.surveillance.rundown.layout.columns import header_score
from fcptrainer.surveillance.rundown.sheets.grids import text_grid

ACTION = FIELDS.index("action")
RAISE = Entry("Ann", "", "2d 6s Tc Jc Kd", "2c", "6h Js Jh 8d 4s", action="1")
FOLD = Entry("Ann", action="f")


class Host:
    def __init__(self, db):
        self.db, self.refusals, self.who = db, [], "Pat"
        self.refused = self.refusals.append
        self.rows_edited = self.settings_edited = self.typed = lambda: None

    def keep(self, write):
        write(self.db)

    def stored_apart(self, editor, copy, line):
        editor.become(copy, line)


@pytest.fixture
def host(db):
    return Host(db)


@pytest.fixture
def editor(host):
    editor = CaseEditor(Case("1", "Table 12"), {}, host)
    editor.store_as_new()
    return editor


def paste(editor, text, line, column):
    editor.paste(text_grid("the clipboard", text, header_score, "\t"), Cell(line, column))


def check(editor):
    editor.take_check(finish(editor.checking()()))


def test_the_next_hand_is_carried_down(editor):
    assert next_hand(editor) == (0, 0)
    editor.put({5: Entry("Ann", "9", "As", action="f", ante="5", dealer="Bo", note="x")})
    assert editor.entry_at(2) == Entry("Ann", "11", ante="5", dealer="Bo")
    assert cell_after(editor, Cell(0, ACTION)) == next_hand(editor) == (1, FIRST_TYPED)
    editor.set_cell(next_hand(editor), " Kd ")
    assert editor.entries[6] == Entry("Ann", "10", "Kd", ante="5", dealer="Bo")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1\n\n3\n", "1/5 /5 3/5 f/5"),
        ("\r\n\r\n3\r\n", "/5 /5 3/5 f/5"),
        ("1\n\n\n\n\n\n", "1/5 /5 /5 /5"),
        ("\r\n", "/5 f/5 f/5 f/5"),
        ("", "f/5 f/5 f/5 f/5"),
        ("1\t7\n\t\n\t9", "1/7 / /9 f/5"),
    ],
)
def test_blank_cells_keep_the_others_on_their_own_hands(editor, text, expected):
    editor.append(Entry("Ann", str(n), action="f", ante="5") for n in range(1, 5))
    paste(editor, text, 0, ACTION)
    assert " ".join(f"{row.action}/{row.ante}" for row in editor.entries.values()) == expected


def test_a_refused_edit_changes_nothing_and_is_not_a_step_to_undo(editor, host, monkeypatch):
    monkeypatch.setattr(editing, "MAX_ROWS", 2)
    editor.append([FOLD, FOLD])
    editor.append([FOLD])
    with pytest.raises(InputError, match="past the last column"):
        paste(editor, "a\tb", 0, len(FIELDS) - 1)
    assert (editor.numbers, len(host.refusals)) == ([1, 2], 1)
    editor.undo()
    assert editor.entries == {}


def test_bad_rows_are_visited_in_turn_and_then_warnings(editor):
    editor.append([Entry("Ann"), FOLD._replace(ante="n/a"), FOLD._replace(up_card="1x")])
    assert next_problem(editor, 0) is None
    check(editor)
    assert [next_problem(editor, line) for line in (0, 2)] == [(2, 3), (0, ACTION)]
    assert [lacks_its_action(editor, line) for line in range(3)] == [True, False, False]
    editor.toggle_skip([1, 3])
    assert [status_at(editor, line) for line in (0, 1)] == [Status.SKIPPED, Status.WARNED]
    check(editor)
    assert next_problem(editor, 0) == (1, FIELDS.index("ante"))


def test_editing_goes_on_in_a_copy_when_the_case_was_deleted_elsewhere(editor, db):
    editor.append([FOLD])
    delete_case(db, editor.case)
    editor.append([RAISE])
    editor.undo()
    assert [case.title for case in all_cases(db)] == [editor.case.title] == ["Table 12 (copy)"]
    assert entries_of(db, editor.case) == {1: FOLD}


@pytest.mark.parametrize("seed", range(3))
def test_random_edits_and_undos_are_stored_as_they_are_shown(editor, db, seed):
    rng, history = random.Random(seed), []

    def cell():
        return Cell(rng.randint(0, len(editor.numbers)), rng.randrange(FIELDS.index("time")))

    def some():
        return rng.sample(editor.numbers, min(len(editor.numbers), 2))

    edits = (
        lambda: editor.set_cell(cell(), rng.choice(["", "7", "As"])),
        lambda: editor.append([RAISE, FOLD]),
        lambda: paste(editor, rng.choice(["a\tb\n\nc", "\n\n", "1"]), *cell()),
        lambda: editor.toggle_skip(some()),
        lambda: editor.delete(some()),
        lambda: editor.change(one_in=rng.randint(100, 102)),
    )
    for _ in range(150):
        before = editor.entries
        if rng.random() < 0.3:
            editor.undo()
            assert editor.entries == (history.pop() if history else {})
        else:
            rng.choice(edits)()
            history += [before] * (editor.entries is not before)
        stored = entries_of(db, editor.case)
        assert (stored, list(stored)) == (editor.entries, editor.numbers)
        assert all_cases(db) == [editor.case]
    assert len(history) > 10


def test_the_columns_follow_the_game_and_what_is_written(editor):
    editor.change(game="three-card")
    assert not {"up_card", "net"} & set(editor.fields)
    assert cell_after(editor, Cell(0, FIRST_TYPED)) == (0, FIELDS.index("hole_cards"))
    paste(editor, "2c 3c 4d\tAs Ks 9h\tplay\t5\tBo\t21:00\tnote", 0, FIRST_TYPED)
    assert (editor.entries[1].hole_cards, editor.entries[1].note) == ("As Ks 9h", "note")
    editor.append([Entry(up_card="Kd", net="5")])
    check(editor)
    assert {"up_card", "net", "result"} & set(editor.fields) == {"up_card", "net"}


def test_the_list_remembers_a_case_as_it_was_left_but_not_one_that_has_gone():
    old, new, gone = Case("1", "Old"), Case("2", "New"), Case("3", "Gone")
    cases = CaseList([old])
    cases.switch(old._replace(one_in=50), new)
    cases.switch(gone, old)
    assert (list(cases.titles.values()), cases["1"].one_in) == (["New", "Old"], 50)
    assert CaseList([new, old]).to_open(old.uid) == old
    assert (CaseList([new, old]).to_open(gone.uid), CaseList().to_open(gone.uid)) == (new, None)


def test_a_title_that_is_taken_gets_the_first_free_number():
    titles = ("Pit 4", "pit 4 (2)", "x" * 60)
    cases = CaseList(Case(title, title) for title in titles)
    free = [cases.free_title(title) for title in ("Pit 5", "Pit 4", "x" * 60)]
    assert free == ["Pit 5", "Pit 4 (3)", "x" * 55 + "… (2)"]


def test_redo_brings_back_rows_and_what_the_reader_said_of_them(editor, db):
    editor.append([FOLD])
    editor.append([RAISE], ["A remark was left out."])
    pasted = editor.case, editor.entries
    assert editor.case.reader_notes == ("Pasted at row 2: A remark was left out.",)
    editor.undo()
    assert editor.case.reader_notes == ()
    editor.redo()
    assert (*all_cases(db), entries_of(db, editor.case)) == pasted
    editor.undo()
    editor.set_cell(Cell(0, 0), "Bo")
    editor.redo()
    assert editor.numbers == [1]
