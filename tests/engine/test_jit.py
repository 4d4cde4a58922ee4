"""The compile cache, tried in fresh processes on a copy of the engine."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import fcpengine

PROBE = """
from fcpengine.jit import kernel
from fcpengine.callee import answer

@kernel
def probe():
    return answer()
"""
CALLEE = "from fcpengine.jit import inlined\n@inlined\ndef answer():\n    return {}\n"


@pytest.fixture
def engine(tmp_path):
    copy = shutil.copytree(Path(fcpengine.__file__).parent, tmp_path / "source" / "fcpengine")
    (copy / "probe.py").write_text(PROBE)
    (copy / "callee.py").write_text(CALLEE.format(1))
    return copy


def run(engine, cache):
    """The kernel's answer, and whether it came from the cache."""
    code = "from fcpengine.probe import probe; print(probe(), len(probe.stats.cache_hits))"
    env = {**os.environ, "FCPTRAINER_CACHE": str(cache)}
    output = subprocess.check_output([sys.executable, "-c", code], cwd=engine.parent, env=env)
    return tuple(map(int, output.split()))


def test_a_changed_callee_is_never_served_stale(engine, tmp_path):
    assert [run(engine, tmp_path / "cache") for _ in range(2)] == [(1, 0), (1, 1)]
    (engine / "callee.py").write_text(CALLEE.format(22))
    assert run(engine, tmp_path / "cache") == (22, 0)


def test_a_damaged_cache_mends_itself(engine, tmp_path):
    run(engine, tmp_path / "cache")
    for pattern in ("*.nbc", "*.nbi"):
        (file,) = (tmp_path / "cache").rglob(pattern)
        file.write_bytes(file.read_bytes()[:40])
        assert run(engine, tmp_path / "cache") == (1, 0)
    assert run(engine, tmp_path / "cache") == (1, 1)


def test_damaged_machine_code_is_never_run(engine, tmp_path):
    (engine / "callee.py").write_text(CALLEE.format(0x1234567))
    run(engine, tmp_path / "cache")
    (file,) = (tmp_path / "cache").rglob("*.nbc")
    file.write_bytes(file.read_bytes().replace(b"\x67\x45\x23\x01", b"\x00\x45\x23\x01"))
    assert run(engine, tmp_path / "cache")[0] == 0x1234567


def test_the_engine_runs_with_nowhere_to_write(engine, tmp_path):
    (tmp_path / "file").touch()
    assert run(engine, tmp_path / "file" / "cache") == (1, 0)
