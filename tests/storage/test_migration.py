"""An older format becomes the newest whole or not at all, and never before a copy has been kept."""

import contextlib
import json
import math
import random
import shutil
import sqlite3
import subprocess
import sys
import time
from itertools import count

import pytest

from fcptrainer.common.disk import DiskError
from fcptrainer.storage import backup, database, schema
from fcptrainer.storage.database import Database
from fcptrainer.storage.hands import add_hands, all_hands
from fcptrainer.storage.trainees import all_trainees
from tests.support import DATA, python, stored_hands, three_card

GAME, BLANK = (repr(bytearray(text)) for text in (b"four-card", b""))
# By format: the cells that it adds to each row of a table. A new table begins empty.
ADDED = {
    2: {
        "hands": [GAME, BLANK, "0", BLANK, "0"],
        "reviews": [GAME, "0"],
        "cases": [GAME, "0", *[BLANK] * 5],
        "case_rows": [BLANK] * 4,
        "results": [GAME, BLANK, "0.0", "0.0"],
        "attempts": [BLANK],
        "milestones": [],
    },
    3: {
        "cases": ["0", *[BLANK] * 7],
        "case_log": [],
        "case_rows": [BLANK] * 7,
        "attempts": [BLANK],
        "trainees": [BLANK],
        "results": ["0"],
        "dealer_audits": [],
    },
}
KEYS = {"decisions": "hand"}  # where there is no rowid
HAND_IN_2 = """rowid id trainee played_at player dealer seen dead known viewing bonus action best
    wins total ev_fold ev_raise_1 ev_raise_3 correct cost net seconds timed_out drill standard
    obvious kind game asks helped recalled misread"""
HAND_IN_3 = "rowid id trainee game played_at viewing drill bonus net player dealer blank dead blank"
DECISION = """rowid id street known correct timed_out obvious helped misread best_ev cost seconds
    seen blank action best ev wins total standard kind asks recalled"""
# Stops, to be killed, at the step with that number or those words. A step is a statement, a few
# pages of the copy, or a change to the folder.
OPENER = """
import functools, itertools, sqlite3, sys
from fcptrainer.storage.database import Database
from fcptrainer.storage.paths import records_file
numbers, db = itertools.count(), Database(records_file())
def step(words):
    if sys.argv[1] == str(next(numbers)) or words.startswith(sys.argv[1]):
        print("stopped", flush=True)
        sys.stdin.readline()
class Watched(sqlite3.Connection):
    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self.execute("PRAGMA cache_size = 1")  # so that unfinished work reaches the disk
        self.set_trace_callback(step)
    def backup(self, target):
        super().backup(target, pages=8, progress=lambda *_: step("copying"))
sqlite3.connect = functools.partial(sqlite3.connect, factory=Watched)
sys.addaudithook(lambda event, _: event in ("os.rename", "os.remove") and step(event))
with db, db.connected():
    step("open")
"""


def sql(path, script):
    with contextlib.closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.executescript(script)


def contents(path):
    """The version, and every cell of every table with its type."""
    with contextlib.closing(sqlite3.connect(path)) as connection:
        connection.text_factory = bytearray
        assert connection.execute("PRAGMA integrity_check").fetchall() == [(b"ok",)]
        names = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
        tables = {
            name: [
                list(map(repr, row))
                for row in connection.execute(
                    f"SELECT {KEYS.get(name, 'rowid')}, * FROM {name} ORDER BY 1"
                )
            ]
            for name in [name.decode() for (name,) in names]
        }
        tables.pop("totals", None)  # format 2's, which held nothing that the hands do not
        return connection.execute("PRAGMA user_version").fetchone()[0], tables


def migrated(old):
    version, tables = old[0], dict(old[1])
    for later in range(version + 1, max(ADDED) + 1):
        for name, cells in ADDED[later].items():
            tables[name] = [row + cells for row in tables.get(name, [])]
    hands = [cells_in_3(row) for row in tables["hands"]]
    for name, columns in {"hands": HAND_IN_3, "decisions": DECISION}.items():
        tables[name] = [[hand[column] for column in columns.split()] for hand in hands]
    return max(ADDED), tables


def cells_in_3(row):
    """By name, from a hand of format 2. The one damaged EV here is the text 'x'."""
    cells = dict(zip(HAND_IN_2.split(), row, strict=True))
    evs = {name[3:]: cell for name, cell in cells.items() if name[:3] == "ev_" and cell != "None"}
    damaged = repr(bytearray(b"x"))
    best = damaged if damaged in evs.values() else max(evs.values(), key=float)
    text = ",".join(f'"{action}":{ev}' for action, ev in evs.items()).replace(damaged, "'x'")
    ev = repr(bytearray(f"{{{text}}}".encode()))
    return cells | {"street": "0", "blank": BLANK, "best_ev": best, "ev": ev}


def beside(db):
    own = {db.path.name + ending for ending in ("", "-wal", "-shm")}
    return sorted({each.name for each in db.path.parent.iterdir()} - own)


@pytest.fixture(params=[1, 2], ids="format {}".format)
def old(request, db, home):
    """An older file with gaps in its ids, orphans, damaged cells and invalid UTF-8."""
    home.mkdir()
    shutil.copy(DATA / f"format-{request.param}.sqlite3", db.path)
    sql(
        db.path,
        """CREATE TEMP TABLE odd AS SELECT * FROM hands;
        UPDATE odd SET id = id * 500, trainee = trainee * 9, ev_raise_3 = 'x', wins = x'ff00',
            player = CAST(x'ff41' AS TEXT), cost = -9e999;
        INSERT INTO hands SELECT * FROM odd;
        INSERT INTO reviews (rowid, trainee, kind, due)
            VALUES (70, 9, 'z', x'00'), (80, 9, CAST(x'41ff' AS TEXT), '')""",
    )
    return contents(db.path)


def opener(step):
    return python(OPENER, step, stdin=-1)


def kill_at(step):
    with opener(step) as process:
        stopped = process.stdout.readline()
        process.kill()
        assert process.stderr.read() == ""
    return bool(stopped)


def check_opens_whole(db, old):
    all_trainees(db)
    db.close()
    copy = f"records-format-{old[0]}-1.fcpbackup"
    assert beside(db) == [copy]
    assert contents(db.path) == migrated(old)
    assert contents(db.path.with_name(copy)) == old


def check_hands_can_be_read(old):
    assert len(stored_hands()) == len(old[1]["hands"]) / 2  # the other half are damaged


def check_after_a_kill(db, old):
    check_hands_can_be_read(old)
    copies = [contents(each) for each in db.path.parent.glob("*.fcpbackup")]
    assert copies in ([], [old])


def test_every_row_survives_and_a_copy_is_kept(db, old):
    check_opens_whole(db, old)


def test_an_ev_keeps_its_last_digit(db, old):
    evs = {"fold": -1.0, "raise_1": math.nextafter(0.1, 1), "raise_3": 1 / 3e7}
    with contextlib.closing(sqlite3.connect(db.path, isolation_level=None)) as connection:
        connection.execute("UPDATE hands SET ev_raise_1 = :raise_1, ev_raise_3 = :raise_3", evs)
    _, hand = next(all_hands(db))
    assert (json.loads(hand.ev), hand.best_ev) == (evs, evs["raise_1"])


def test_no_trigger_or_default_is_left_on_the_practice_tables(db, old):
    with db.connected() as connection:
        left = connection.execute(
            "SELECT name FROM sqlite_master WHERE type = 'trigger' OR name = 'totals' "
            "OR name IN ('hands', 'decisions', 'reviews') AND sql LIKE '%DEFAULT%'"
        )
        assert left.fetchall() == []


def test_a_new_file_needs_no_copy(db):
    all_trainees(db)
    assert beside(db) == []


@pytest.mark.slow
def test_repeated_kills_leave_one_copy_and_no_scraps(db, old):
    for step in ("copying", "ALTER TABLE attempts", "COMMIT"):
        assert kill_at(step)
        check_after_a_kill(db, old)
    check_opens_whole(db, old)


@pytest.mark.slow
def test_a_kill_at_every_step(db, old, home):
    original = db.path.read_bytes()
    for step in count():
        if not kill_at(step):
            break
        check_after_a_kill(db, old)
        check_opens_whole(db, old)
        shutil.rmtree(home)
        home.mkdir()
        db.path.write_bytes(original)
    assert step > sum(map(len, schema.MIGRATIONS[old[0] :])) + 10


@pytest.mark.slow
def test_kills_at_random_moments_inside_the_steps(db, old, home):
    sql(
        db.path,
        """CREATE TEMP TABLE more AS SELECT hands.* FROM hands, (WITH RECURSIVE n (i) AS
            (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 2500) SELECT i FROM n) LIMIT 10000;
        UPDATE more SET id = NULL;
        INSERT INTO hands SELECT * FROM more""",
    )
    rng, old, original = random.Random(1), contents(db.path), db.path.read_bytes()

    def run(seconds):
        with opener(0) as process:
            assert process.stdout.readline()
            start = time.monotonic()
            with contextlib.suppress(subprocess.TimeoutExpired):
                process.communicate(timeout=seconds)
            process.kill()
        return time.monotonic() - start

    whole = run(None)
    for _ in range(20):
        shutil.rmtree(home)
        home.mkdir()
        db.path.write_bytes(original)
        for _ in range(2):  # the second may fall in the recovery from the first
            run(rng.uniform(0, whole))
        check_opens_whole(db, old)


def test_what_was_saved_between_two_tries_is_in_a_second_copy(db, old, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, ("WRONG",)])
        with pytest.raises(sqlite3.OperationalError):
            all_trainees(db)
    sql(db.path, "UPDATE cases SET title = 'Table 13'")
    later = contents(db.path)
    all_trainees(db)
    assert [contents(db.path.with_name(name)) for name in beside(db)] == [old, later]


def test_a_program_that_starts_second_finds_the_work_done(db, old):
    with opener("BEGIN IMMEDIATE") as second:
        assert second.stdout.readline()
        all_trainees(db)
        assert second.communicate() == ("", "")
    check_opens_whole(db, old)


def test_during_the_copy_others_can_read_but_not_write(db, old, monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.01)
    with opener("copying") as first:
        assert first.stdout.readline()
        check_hands_can_be_read(old)
        with pytest.raises(DiskError, match="using it"):
            all_trainees(db)
        assert first.communicate()[1] == ""
    check_opens_whole(db, old)


@contextlib.contextmanager
def no_file_over(size):
    import resource

    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, usual[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)


@pytest.mark.skipif(sys.platform == "win32", reason="no limit on the size of a file")
def test_without_room_for_the_copy_nothing_changes(db, old):
    refusal = "before updating it: the disk is full"
    with pytest.raises(DiskError, match=refusal), no_file_over(40_000):
        all_trainees(db)
    assert (contents(db.path), beside(db)) == (old, [])
    check_opens_whole(db, old)


def test_without_room_for_the_new_tables_nothing_changes(db, old, monkeypatch):
    with monkeypatch.context() as patch:
        cramped = ("PRAGMA max_page_count = 1", "CREATE TABLE big AS SELECT zeroblob(1000000)")
        patch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, cramped])
        with pytest.raises(DiskError, match="the disk is full"):
            all_trainees(db)
    assert contents(db.path) == old
    check_opens_whole(db, old)


def test_a_reader_writes_nothing_and_holds_up_no_migration(db, old):
    sql(db.path, "PRAGMA journal_mode = WAL")
    with Database(db.path, read_only=True) as reader:
        games = [hand.game for _, hand in all_hands(reader)]
        assert games[:2] == ["four-card"] * 2
        assert (contents(db.path), beside(db)) == (old, [])
        add_hands(db, None, [three_card("fold", "As Ad 7c", "Js 9h 3d").record])
    assert [hand.game for hand in stored_hands()] == [*games, "three-card"]


def test_a_damaged_older_back_up_is_refused(db, old, tmp_path):
    saved = db.path.rename(tmp_path / "old.fcpbackup")
    with contextlib.closing(sqlite3.connect(saved)) as connection:
        query = "SELECT rootpage FROM sqlite_master WHERE name = 'hands_by_trainee'"
        (page,) = connection.execute(query).fetchone()
    with saved.open("r+b") as file:
        file.seek(4096 * (page - 1) + 7)  # its count of spare bytes, which a migration drops unread
        file.write(b"\x20")
    with pytest.raises(DiskError, match="is damaged"):
        backup.restore(db, saved)
    assert not db.path.exists()


def test_an_older_back_up_is_restored(db, old, tmp_path):
    saved = db.path.rename(tmp_path / "old.fcpbackup")
    kept = backup.restore(db, saved)
    assert (contents(db.path), contents(saved)) == (migrated(old), old)
    assert beside(db) == [kept.name]
    assert not list(tmp_path.glob("*format*"))
