from tests.storage.test_wiping import kill_during
from tests.support import DATA


def test_the_next_start_removes_what_a_killed_backup_and_restore_left(start, home, tmp_path):
    (stick := tmp_path / "stick").mkdir()
    kill_during("back_up", stick / "all.fcpbackup")
    kill_during("restore", DATA / "format-1.sqlite3")
    assert all(list(folder.glob(".*")) for folder in (home, stick))
    user = start(folder=str(stick))
    user.until(lambda: user.window.context.is_idle)
    assert [*home.glob(".*"), *stick.iterdir()] == []
