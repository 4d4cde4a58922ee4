import json
import os
import sys

import pytest
from hypothesis import settings

from fcpengine.jit import cache_folder
from fcptrainer.cli.main import main
from fcptrainer.cli.system_check import missing_libraries
from fcptrainer.storage.database import Database
from fcptrainer.storage.paths import records_file

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
if sys.platform == "win32":  # where that platform has no fonts until it is shown the system's
    os.environ.setdefault("QT_QPA_FONTDIR", os.path.expandvars(r"%SystemRoot%\Fonts"))
# Every test has a data folder of its own, but they all share one compile cache.
if folder := cache_folder():
    os.environ["FCPTRAINER_CACHE"] = str(folder.parent)

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("quick")


@pytest.hookimpl(tryfirst=True)
def pytest_configure(config):
    if problem := missing_libraries(os.environ["QT_QPA_PLATFORM"]):
        raise pytest.UsageError(problem)
    config.pluginmanager.import_plugin("tests.driving.fixtures")  # which needs those libraries


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    folder = tmp_path / "home"
    monkeypatch.setenv("FCPTRAINER_HOME", str(folder))
    return folder


@pytest.fixture
def db():
    with Database(records_file()) as database:
        yield database


@pytest.fixture
def fcp(capsys, request):
    """Run a command. Returns its JSON with --json, its text without, or its refusal."""

    def run(*arguments, status=0):
        if {"--pdf", "self-test"} & set(map(str, arguments)):  # or Qt would start without widgets
            request.getfixturevalue("qapp")
        try:
            code = main(list(map(str, arguments)))
        except SystemExit as stop:
            code = stop.code
        out, err = capsys.readouterr()
        assert code == status, err
        if status == 2:
            assert (out, err.count("\n")) == ("", 1)
            return err
        return json.loads(out) if "--json" in arguments else out

    return run
