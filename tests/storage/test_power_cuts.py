"""What is said to be saved has been flushed to the disk."""

import os
import sys

import pytest

from fcptrainer.common.disk import write_file

FULL = 2  # SQLite then flushes its log at every commit


def test_every_commit_is_flushed(db):
    with db.connected() as connection:
        assert connection.execute("PRAGMA synchronous").fetchone() == (FULL,)


@pytest.mark.skipif(sys.platform == "win32", reason="a folder cannot be flushed")
def test_a_file_is_flushed_before_it_is_renamed_and_its_name_after(tmp_path, monkeypatch):
    path, flushed = tmp_path / "report.csv", []
    monkeypatch.setattr(os, "fsync", lambda x: flushed.append((os.fstat(x).st_ino, path.exists())))
    write_file(path, "whole")
    assert flushed == [(path.stat().st_ino, False), (tmp_path.stat().st_ino, True)]
