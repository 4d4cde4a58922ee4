import contextlib
from concurrent.futures import CancelledError
from itertools import count

import pytest

from fcptrainer.common.disk import DiskError
from fcptrainer.storage import backup, database
from fcptrainer.storage.backup import back_up, restore
from fcptrainer.storage.database import Database
from fcptrainer.storage.hands import add_hands, all_hands
from fcptrainer.storage.trainees import all_trainees, delete_trainee, save_trainee
from tests.support import graded, stored_hands


def test_deleting_a_trainee_takes_only_their_hands(db):
    first, second = all_trainees(db)[0], save_trainee(db, "  李 '); DROP TABLE hands;\n--")
    for trainee in (first, second):
        add_hands(db, trainee, [graded().record])
    delete_trainee(db, first)
    assert [name for name, _ in all_hands(db)] == ["李 '); DROP TABLE hands; --"]


@pytest.mark.parametrize(
    ("name", "why"), [(" ", "needed"), ("x" * 61, "at most 60"), ("TRAINEE 1", "already")]
)
def test_bad_names(db, name, why):
    with pytest.raises(ValueError, match=why):
        save_trainee(db, name)


def test_a_restore_can_itself_be_undone(db, tmp_path):
    add_hands(db, None, [graded().record])
    back_up(db, tmp_path / "one.fcpbackup")
    add_hands(db, None, [graded().record])
    kept = restore(db, tmp_path / "one.fcpbackup")
    assert len(stored_hands()) == 1
    assert [file.name for file in tmp_path.glob("*one*")] == ["one.fcpbackup"]
    restore(db, kept)
    assert len(stored_hands()) == 2


def test_a_restore_rescues_damaged_records(db, tmp_path):
    add_hands(db, None, [graded().record])
    back_up(db, tmp_path / "one.fcpbackup")
    db.close()
    db.path.write_text("rubbish " * 99)
    assert restore(db, tmp_path / "one.fcpbackup").read_text() == "rubbish " * 99
    assert len(stored_hands()) == 1


@pytest.mark.parametrize(
    "content", [None, b"", b"rubbish " * 99], ids=["absent", "empty", "rubbish"]
)
def test_a_bad_back_up_changes_nothing(db, tmp_path, content):
    add_hands(db, None, [graded().record])
    if content is not None:
        (tmp_path / "bad").write_bytes(content)
    with pytest.raises(DiskError, match="bad"):
        restore(db, tmp_path / "bad")
    with pytest.raises(DiskError, match="records file itself"):
        restore(db, db.path)
    with pytest.raises(DiskError, match="its own data"):
        back_up(db, db.path)
    assert len(stored_hands()) == 1


@pytest.fixture
def backed_up(db, tmp_path):
    """A backup of 300 hands, of records that now have 301."""
    add_hands(db, None, [graded().record] * 300)
    back_up(db, path := tmp_path / "one.fcpbackup")
    add_hands(db, None, [graded().record])
    return path


def cancel_at(step):
    steps = count()

    def watch(_):
        if next(steps) >= step:
            raise CancelledError

    return watch


def test_a_restore_canceled_at_any_step_changes_nothing(db, backed_up, home):
    for step in count():
        try:
            restore(db, backed_up, cancel_at(step))
        except CancelledError:
            assert (len(stored_hands()), list(home.glob("*.fcpbackup"))) == (301, [])
        else:
            break
    assert (step > 5, len(stored_hands())) == (True, 300)


def test_a_canceled_back_up_leaves_the_old_one(db, backed_up):
    before = backed_up.read_bytes()
    with pytest.raises(CancelledError):
        back_up(db, backed_up, cancel_at(2))
    assert [file.read_bytes() for file in backed_up.parent.glob("*.fcpbackup")] == [before]


def test_a_restore_gives_up_on_a_held_file(db, backed_up, monkeypatch):
    monkeypatch.setattr(backup, "PATIENCE", 0.1)
    with Database(db.path) as other, other.transaction():
        with pytest.raises(DiskError, match="another program is using the records"):
            restore(db, backed_up)
        with pytest.raises(CancelledError):
            restore(db, backed_up, cancel_at(2))
    assert len(stored_hands()) == 301


def test_whatever_is_written_during_a_restore_is_in_the_kept_copy(db, backed_up, monkeypatch):
    def write(progress):
        shares.append(progress.done)
        with contextlib.suppress(DiskError):
            add_hands(other, None, [graded().record])
            written.append(progress)

    monkeypatch.setattr(database, "BUSY_SECONDS", 0)
    shares, written = [], []
    with Database(db.path) as other:
        kept = restore(db, backed_up, write)
    with Database(kept, read_only=True) as old:
        assert len(list(all_hands(old))) == 301 + len(written) > 301
    assert (shares == sorted(shares), shares[-1] > 0.8) == (True, True)


def test_a_back_up_ends_though_play_goes_on(db, backed_up):
    def play(_):
        assert next(steps) < 100
        add_hands(db, None, [graded().record])

    steps = count()
    with Database(db.path, read_only=True) as reader:
        back_up(reader, backed_up, play)
    with Database(backed_up, read_only=True) as copy:
        assert len(list(all_hands(copy))) == 301 < len(stored_hands())
