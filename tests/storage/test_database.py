import contextlib
import sqlite3
import time

import pytest

from fcptrainer.common.disk import DiskError
from fcptrainer.storage import database, schema
from fcptrainer.storage.database import Database, UnusableRecordsError
from fcptrainer.storage.hands import add_hands, all_hands
from fcptrainer.storage.outbox import Outbox
from tests.support import graded, python, stored_hands

WRITER = """
import sys, time
from fcptrainer.storage.database import Database
from fcptrainer.storage.hands import HandRecord, add_hands
from fcptrainer.storage.paths import records_file
db, record = Database(records_file()), eval(sys.argv[1])
time.sleep(max(0, float(sys.argv[3]) - time.time()))
for count in range(1, int(sys.argv[2]) + 1):
    add_hands(db, None, [record])
    print(count, flush=True)
"""


def save(db, count=1):
    add_hands(db, None, [graded().record] * count)


def sql(path, statement):
    with contextlib.closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def test_a_hand_comes_back_as_it_was_saved(db):
    record = graded("raise_3").record
    add_hands(db, None, [record])
    assert list(all_hands(db)) == [("Trainee 1", record)]
    assert (record.player, record.dealer) == ("2d 6s Tc Jc Kd", "2c 6h Js Jh 8d 4s")
    assert (record.seen, record.wins, record.net) == ("2c 6h Js", 3542, -4)


def test_odd_characters_in_the_path(tmp_path):
    path = tmp_path / "Zoë's #1 100%20 file" / "records.sqlite3"
    with Database(path) as db:
        save(db)
    assert sql(path, "SELECT count(*) FROM hands") == [(1,)]


def test_reading_creates_nothing(home):
    assert stored_hands() == []
    assert not home.exists()


def test_a_kill_loses_no_saved_hand():
    with python(WRITER, repr(graded().record), 10**9, 0) as writer:
        for _ in range(100):
            saved = int(writer.stdout.readline())
        writer.kill()
    assert len(stored_hands()) >= saved == 100


def test_copies_that_start_together_all_keep_their_hands(db):
    start = time.time() + 1
    for writer in [python(WRITER, repr(graded().record), 100, start) for _ in range(3)]:
        assert writer.communicate()[1] == ""
    assert len(stored_hands()) == 300
    assert sql(db.path, "SELECT count(*) FROM trainees") == [(1,)]


def overwrite_a_page(path):
    content = bytearray(path.read_bytes())
    content[-8192:-4096] = b"\xff" * 4096
    path.write_bytes(content)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda path: path.write_bytes(b"not a database " * 100), "is damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:30_000]), "is damaged"),
        (overwrite_a_page, "is damaged"),
        (lambda path: sql(path, "PRAGMA user_version = 999"), "newer version"),
        (lambda path: sql(path, "PRAGMA application_id = 7"), "not a Four Card Poker"),
    ],
)
def test_an_unusable_file_is_named_and_left_alone(db, spoil, message):
    save(db, 500)
    db.close()
    spoil(db.path)
    before = db.path.read_bytes()
    with pytest.raises(UnusableRecordsError, match=f"records.sqlite3 .*{message}"):
        save(db)
    assert db.set_aside().read_bytes() == before
    save(db)
    assert len(stored_hands()) == 1


def test_hands_wait_out_a_full_disk(db):
    outbox = Outbox(db)
    with db.connected() as connection:
        connection.execute("PRAGMA max_page_count = 1")
    with pytest.raises(DiskError, match="the disk is full"):
        outbox.send(lambda db: save(db, 200))
    assert (len(outbox), stored_hands()) == (1, [])
    outbox.send(save)  # the limit went with the connection
    assert (len(outbox), len(stored_hands())) == (0, 201)


def test_a_read_only_file_is_explained(db):
    with db.connected() as connection:
        connection.execute("PRAGMA query_only = ON")
    with pytest.raises(DiskError, match="read-only"):
        save(db)


def test_a_held_file_is_explained(db, monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.01)
    with (
        Database(db.path) as other,
        other.transaction(),
        pytest.raises(DiskError, match="using it"),
    ):
        save(db)


def test_a_migration_keeps_the_hands(db, monkeypatch):
    save(db, 3)
    db.close()
    later = ("ALTER TABLE hands ADD COLUMN later TEXT DEFAULT 'x'",)
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, later])
    assert len(stored_hands()) == 3  # read through a migrated copy
    assert sql(db.path, "PRAGMA user_version") == [(len(schema.MIGRATIONS) - 1,)]
    save(db)
    assert sql(db.path, "SELECT later FROM hands") == [("x",)] * 4


def test_a_failed_migration_changes_nothing(db, monkeypatch):
    save(db)
    db.close()
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, ("DELETE FROM hands", "WRONG")])
    with pytest.raises(sqlite3.OperationalError):
        save(db)
    assert sql(db.path, "SELECT count(*) FROM hands") == [(1,)]
