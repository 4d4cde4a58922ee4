"""No save lands on its own input, or on one of the program's files."""

import os
from pathlib import Path

import pytest

from fcptrainer.common.disk import DiskError, read_file, write_file
from fcptrainer.storage.paths import records_file
from tests.cli.test_audit import SOME, lines

OURS = (
    *(f"records.sqlite3{ending}" for ending in ("", "-wal", "-shm", "-journal")),
    *("settings.json", "errors.log", "errors.old.log", "window.lock", "cache/engine-1/a.nbi"),
    "records-format-1-1.fcpbackup",
    *("records-before-restore-1.fcpbackup", "records-unreadable-2.sqlite3-wal"),
    *("settings-unreadable-1.json", "RECORDS.sqlite3", "settings.json. ", "errors.log::$DATA"),
)


def linked(link, target, hard=False):
    try:
        link.hardlink_to(target) if hard else link.symlink_to(target, target.is_dir())
        link.lstat()  # Wine says that it has made a symbolic link, and has not
    except OSError:
        pytest.skip("this account may not make links")
    return link


SPELLINGS = {
    "itself": lambda path: path,
    "relative": lambda path: Path(os.path.relpath(path)),
    "round about": lambda path: path.parent / ".." / path.parent.name / path.name,
    "a link": lambda path: linked(Path("link.pdf"), path),
    "a linked folder": lambda path: linked(Path("folder"), path.parent) / path.name,
    "a hard link": lambda path: linked(Path("twin.pdf"), path, hard=True),
}


@pytest.fixture(autouse=True)
def _elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("spelled", SPELLINGS.values(), ids=SPELLINGS)
def test_the_input_is_not_replaced(fcp, home, spelled):
    home.mkdir()
    (path := home / "x.csv").write_text(lines(SOME))
    assert "opened here" in fcp("audit", path, "--pdf", spelled(path), status=2)
    assert path.read_text() == lines(SOME)


@pytest.mark.parametrize("spelled", SPELLINGS.values(), ids=SPELLINGS)
@pytest.mark.parametrize("command", ["log --out", "strategy --pdf", "self-test --screenshot"])
def test_no_command_replaces_the_records(fcp, home, command, spelled):
    home.mkdir()
    records_file().write_text("kept")
    assert "its own data" in fcp(*command.split(), spelled(records_file()), status=2)
    assert records_file().read_text() == "kept"


@pytest.mark.parametrize("name", OURS)
def test_a_file_of_ours_is_refused_before_it_exists(home, name):
    with pytest.raises(DiskError, match="its own data"):
        write_file(home / name, "")


def test_records_that_are_a_link_are_guarded_where_they_really_are(home, tmp_path):
    home.mkdir()
    linked(records_file(), tmp_path / "moved.db")
    for name in ("moved.db", "moved.db-wal"):
        with pytest.raises(DiskError, match="its own data"):
            write_file(tmp_path / name, "")


def test_a_chosen_cache_folder_is_guarded_only_in_our_part(tmp_path, monkeypatch):
    monkeypatch.setenv("FCPTRAINER_CACHE", str(tmp_path))
    (folder := tmp_path / "engine-1").mkdir()
    write_file(tmp_path / "log.csv", "")
    with pytest.raises(DiskError, match="its own data"):
        write_file(folder / "a.nbi", "")


def test_other_saves_are_allowed_even_in_the_data_folder(home, tmp_path):
    home.mkdir()
    for path in (home / "records.csv", home / "window.png", tmp_path / "settings.json"):
        write_file(path, "first")
        write_file(path, "second")
        assert read_file(path) == b"second"
        with pytest.raises(DiskError, match="opened here"):
            write_file(path, "third")
