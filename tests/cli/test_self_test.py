import json
import sys

import pytest

from fcptrainer.storage.paths import adopt_portable_home, data_folder
from tests.support import python

FCP = "from fcptrainer.cli.main import main; raise SystemExit(main())"


@pytest.mark.slow
def test_the_self_test_fails_for_a_wrong_result_alone_and_leaves_no_files(home):
    spoil = "import fcptrainer.cli.self_test as t; "
    spoil += "t.THREE_CARD = t.THREE_CARD.with_bonus('5-3-1'); "
    run = python(spoil + FCP, "self-test", "--json")
    checks = json.loads(run.communicate()[0])["checks"]
    assert [check["name"] for check in checks if not check["passed"]] == ["known results"]
    assert (len(checks), run.returncode, home.exists()) == (10, 1, False)


def test_a_portable_copy_keeps_its_data_beside_itself_if_it_can(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(tmp_path / "fcp.exe"))
    monkeypatch.setenv("FCPTRAINER_HOME", "")
    (tmp_path / "portable.txt").touch()
    (tmp_path / "data").touch()  # in the way
    adopt_portable_home()
    assert tmp_path not in data_folder().parents
    (tmp_path / "data").unlink()
    adopt_portable_home()
    assert data_folder() == tmp_path / "data"
