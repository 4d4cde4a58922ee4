import os

import pytest
from hypothesis import settings

from fcpengine.jit import cache_folder
from fcptrainer.cli.system_check import missing_libraries

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
# Every test has a data folder of its own, but they all share one compile cache.
if folder := cache_folder():
    os.environ["FCPTRAINER_CACHE"] = str(folder.parent)

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("quick")


@pytest.hookimpl(tryfirst=True)
def pytest_configure():
    if problem := missing_libraries(os.environ["QT_QPA_PLATFORM"]):
        raise pytest.UsageError(problem)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    folder = tmp_path / "home"
    monkeypatch.setenv("FCPTRAINER_HOME", str(folder))
    return folder
