"""A deleted case or trainee is gone from every byte of the data folder, and nothing else is."""

import contextlib
import shutil
import sqlite3
from functools import partial

import pytest

from fcptrainer.common.disk import DiskError
from fcptrainer.common.own_files import PENDING_WIPE
from fcptrainer.storage import cases, database, results
from fcptrainer.storage.backup import back_up, restore
from fcptrainer.storage.cases import Case, Entry
from fcptrainer.storage.database import Database
from fcptrainer.storage.error_log import log_error
from fcptrainer.storage.hands import add_hands, all_hands
from fcptrainer.storage.trainees import all_trainees, delete_trainee, save_trainee
from tests.support import DATA, graded, python

NAME = "Quillfeather"
CASE = Case("secret", f"{NAME}’s table", narrative=f"{NAME} sat low in his seat. " * 400)
ROWS = {number: Entry(NAME, str(number), dealer=f"Mrs {NAME}") for number in range(300)}
# Stops, to be killed, once the scratch file of a backup, or of a restore's copy, is written.
KILLED = """
import pathlib, sys
from fcptrainer.common import disk
from fcptrainer.storage import backup
from fcptrainer.storage import database
from fcptrainer.storage import paths
disk.put_in_place = lambda *_: print("stopped", flush=True) or sys.stdin.readline()
getattr(backup, sys.argv[1])(database.Database(paths.records_file()), pathlib.Path(sys.argv[2]))
"""


@pytest.fixture(autouse=True)
def _sqlite_that_does_not_wipe(monkeypatch):
    """As on Windows. It also waits for no lock, so that the tests need not."""

    def connect(*arguments, usual=sqlite3.connect, **options):
        connection = usual(*arguments, **options | {"timeout": 0})
        connection.execute("PRAGMA secure_delete = OFF")
        return connection

    monkeypatch.setattr(sqlite3, "connect", connect)


def holding(folder, text=NAME):
    """The files in which that text can be found."""
    return sorted(each.name for each in folder.iterdir() if text.encode() in each.read_bytes())


def titles_in(path):
    with Database(path, read_only=True) as copy:
        return [case.title for case in cases.all_cases(copy)]


def kill_during(work, path):
    with python(KILLED, work, path, stdin=-1) as process:
        assert process.stdout.readline()
        process.kill()


def older_file(path, version):
    """One from which an earlier release has deleted a case."""
    path.parent.mkdir(exist_ok=True)
    shutil.copy(DATA / f"format-{version}.sqlite3", path)
    with contextlib.closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.execute(
            "INSERT INTO cases (uid, title, dealt_order, gaps_unrelated, one_in, hands_per_hour) "
            "VALUES ('secret', ?, 0, 0, 1000, 40)",
            [NAME * 9000],
        )
        connection.execute("DELETE FROM cases WHERE uid = 'secret'")
    assert path.name in holding(path.parent)
    return path


@pytest.fixture(params=["case", "trainee"])
def delete(request, db):
    """Stores someone, and a case that must stay. Returns what deletes the first."""
    cases.add_case(db, Case("other", "Table 9"), {1: Entry("Ann")})
    if request.param == "case":
        cases.add_case(db, CASE, ROWS)
        return partial(db.erase, "cases", CASE.uid)
    trainee = save_trainee(db, NAME)
    results.save(db, trainee, [results.Attempt(*results.stamp(), f"{NAME}’s paper. " * 900)])
    return partial(delete_trainee, db, trainee)


def test_from_the_records_and_their_log_while_they_are_open(db, delete, home):
    assert holding(home)
    delete()
    assert (holding(home), titles_in(db.path)) == ([], ["Table 9"])
    assert not (home / PENDING_WIPE).exists()


def test_deleting_a_case_erases_it(db, home):
    cases.add_case(db, CASE, ROWS)
    cases.delete_case(db, CASE)
    assert holding(home) == []


def test_text_that_is_typed_over_is_not_left_in_free_pages(db, home):
    cases.add_case(db, case := CASE._replace(title="Table 9"), {})
    cases.change_case(db, case, {"narrative": ""})
    db.close()
    assert holding(home) == []


def test_from_the_copy_kept_by_a_restore_which_keeps_the_rest(db, delete, home, tmp_path):
    back_up(db, saved := tmp_path / "all.fcpbackup")
    cases.add_case(db, Case("later", "Only in the copy"), {})
    kept = restore(db, saved)
    delete()
    assert (holding(home), titles_in(kept)) == ([], ["Only in the copy", "Table 9"])
    assert NAME.encode() in saved.read_bytes()  # the user's own backups are never changed


@pytest.mark.parametrize("version", [1, 2])
def test_from_the_copy_made_before_a_migration_which_keeps_its_format(db, home, version):
    home.mkdir()
    shutil.copy(DATA / f"format-{version}.sqlite3", db.path)
    first, second = all_trainees(db)
    copy = home / f"records-format-{version}-1.fcpbackup"
    delete_trainee(db, second)
    db.erase("cases", cases.all_cases(db)[-1].uid)
    for text in ("Zoë", "Table 12", "Ann Marsh", "Called by the pit"):
        assert holding(home, text) == []
    with Database(copy, read_only=True) as old:
        assert list(all_hands(old)) == list(all_hands(db)) != []
        assert all_trainees(old) == [first]
    with contextlib.closing(sqlite3.connect(copy)) as connection:
        assert connection.execute("PRAGMA user_version").fetchone() == (version,)


@pytest.mark.parametrize("version", [1, 2])
def test_what_an_earlier_release_left_goes_at_the_migration(db, home, version):
    older_file(db.path, version)
    older_file(home / "records-before-restore-1.fcpbackup", version)
    all_trainees(db)
    assert holding(home) == []


def test_what_an_earlier_release_left_is_neither_backed_up_nor_restored(db, home, tmp_path):
    old = older_file(tmp_path / "saved" / "old.fcpbackup", 2)
    with Database(old, read_only=True) as reader:
        back_up(reader, new := old.with_stem("new"))
    assert (holding(old.parent), titles_in(new)) == ([old.name], ["Pit 3", "Table 12"])
    restore(db, old)
    assert holding(home) == []


def test_from_what_a_killed_restore_leaves(db, delete, home, tmp_path):
    back_up(db, saved := tmp_path / "all.fcpbackup")
    kill_during("restore", saved)
    assert holding(home)[0].startswith(".")
    delete()
    assert holding(home) == []


def test_the_next_backup_removes_what_a_killed_one_left(db, delete, tmp_path):
    (stick := tmp_path / "stick").mkdir()
    (stick / ".mine.fcpbackup").touch()
    kill_during("back_up", stick / "all.fcpbackup")
    assert holding(stick)
    delete()
    back_up(db, stick / "all.fcpbackup")
    assert holding(stick) == []
    assert sorted(each.name for each in stick.iterdir()) == [".mine.fcpbackup", "all.fcpbackup"]


def test_from_a_damaged_file_that_was_set_aside(db, home, tmp_path):
    cases.add_case(db, CASE, ROWS)
    add_hands(db, None, [graded().record] * 500)
    back_up(db, saved := tmp_path / "all.fcpbackup")
    db.close()
    db.path.write_bytes(db.path.read_bytes()[:-4096] + b"\xff" * 4096)
    size = (kept := restore(db, saved)).stat().st_size
    (rubbish := home / "records-unreadable-7.sqlite3").write_text("rubbish " * 99)
    db.erase("cases", CASE.uid)
    assert (holding(home), kept.stat().st_size) == ([], size)
    assert (rubbish.read_text(), (home / PENDING_WIPE).exists()) == ("rubbish " * 99, False)


@pytest.mark.parametrize("held", ["records", "copy"])
def test_a_wipe_that_a_reader_holds_up_is_finished_later(db, delete, home, tmp_path, held):
    back_up(db, saved := tmp_path / "all.fcpbackup")
    paths = {"records": db.path, "copy": restore(db, saved)}
    with Database(paths[held], read_only=True) as reader, reader.snapshot():
        delete()
        assert holding(home)
    db.close()
    all_trainees(db)
    assert (holding(home), (home / PENDING_WIPE).exists()) == ([], False)


def test_a_deletion_that_never_happened_takes_nothing_from_a_copy(db, tmp_path, monkeypatch):
    def plan_and_fail(*arguments, plan=database.plan_wipe):
        plan(*arguments)
        raise DiskError

    cases.add_case(db, CASE, ROWS)
    back_up(db, saved := tmp_path / "all.fcpbackup")
    kept = restore(db, saved)
    monkeypatch.setattr(database, "plan_wipe", plan_and_fail)
    with pytest.raises(DiskError):
        db.erase("cases", CASE.uid)
    db.close()
    all_trainees(db)
    assert titles_in(db.path) == titles_in(kept) == [CASE.title]


def test_the_error_log_quotes_nothing_from_the_records(home):
    with pytest.raises(KeyError) as raised:
        {}[CASE.title]
    error = AttributeError("no attribute 'seats'")
    error.__cause__ = raised.value
    log_error(error)
    assert holding(home) == []
    for kept in ("{}[CASE.title]", "KeyError", "no attribute 'seats'"):
        assert holding(home, kept) == ["errors.log"]
