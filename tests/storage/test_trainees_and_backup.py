import pytest

from fcptrainer.disk import DiskError
from fcptrainer.storage.backup import back_up, restore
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
        back_up(db, db.path)
    assert len(stored_hands()) == 1
