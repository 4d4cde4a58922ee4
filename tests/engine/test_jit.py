"""The compile cache, tried in fresh processes on a copy of the engine."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

import fcpengine
from fcpengine.old_caches import remove_old_caches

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


def run(engine, cache, call="probe()"):
    """The kernel's answer, and whether it came from the cache."""
    code = (
        f"from fcpengine.probe import probe; print({call}, len(probe.stats.cache_hits))\n"
        "import threading; [thread.join() for thread in threading.enumerate()[1:]]"
    )
    env = {**os.environ, "FCPTRAINER_CACHE": str(cache)}
    output = subprocess.check_output([sys.executable, "-c", code], cwd=engine.parent, env=env)
    return tuple(map(int, output.split()))


def old_cache(root, number, days, file="wins.count-9.py311.nbi"):
    """A cache as release 1.0 lays it out, last used so many days ago."""
    folder = root / f"engine-{number:016x}"
    (path := folder / f"counting_{'a' * 40}" / file).parent.mkdir(parents=True)
    path.touch()
    return last_used(folder, days)


def last_used(folder, days):
    os.utime(folder, (time.time() - days * 24 * 3600,) * 2)
    return folder


@pytest.mark.slow
def test_a_moved_engine_finds_its_cache_but_a_changed_callee_is_never_stale(engine, tmp_path):
    assert run(engine, tmp_path / "cache") == (1, 0)
    engine = engine.parent.rename(tmp_path / "another drive") / engine.name
    assert run(engine, tmp_path / "cache") == (1, 1)
    (engine / "callee.py").write_text(CALLEE.format(22))
    assert run(engine, tmp_path / "cache") == (22, 0)


@pytest.mark.slow
def test_only_a_change_to_what_a_kernel_imports_compiles_it_again(engine, tmp_path):
    (engine / "deep").mkdir()
    (engine / "deep" / "__init__.py").touch()
    (engine / "deep" / "value.py").write_text("VALUE = 1\n")
    callee = "from fcpengine.deep import (\n    value,\n)\n" + CALLEE.format("value.VALUE")
    (engine / "callee.py").write_text(callee)
    assert run(engine, tmp_path / "cache") == (1, 0)
    (engine / "holdem" / "boards.py").write_text("# changed")
    assert run(engine, tmp_path / "cache") == (1, 1)
    (engine / "deep" / "value.py").write_text("VALUE = 22\n")
    assert run(engine, tmp_path / "cache") == (22, 0)


@pytest.mark.slow
def test_a_damaged_cache_mends_itself(engine, tmp_path):
    run(engine, tmp_path / "cache")
    for pattern in ("*.nbc", "*.nbi"):
        (file,) = (tmp_path / "cache").rglob(pattern)
        file.write_bytes(file.read_bytes()[:40])
        assert run(engine, tmp_path / "cache") == (1, 0)
    assert run(engine, tmp_path / "cache") == (1, 1)


@pytest.mark.slow
def test_damaged_machine_code_is_never_run(engine, tmp_path):
    (engine / "callee.py").write_text(CALLEE.format(0x1234567))
    run(engine, tmp_path / "cache")
    (file,) = (tmp_path / "cache").rglob("*.nbc")
    file.write_bytes(file.read_bytes().replace(b"\x67\x45\x23\x01", b"\x00\x45\x23\x01"))
    assert run(engine, tmp_path / "cache")[0] == 0x1234567


def test_the_engine_runs_with_nowhere_to_write(engine, tmp_path):
    (tmp_path / "file").touch()
    assert run(engine, tmp_path / "file" / "cache") == (1, 0)


@pytest.mark.slow
def test_code_for_other_argument_types_is_never_run(engine, tmp_path):
    (engine / "probe.py").write_text(PROBE.replace("probe()", "probe(x)").replace("r()", "r() + x"))
    run(engine, tmp_path / "cache", "int(probe(1) + probe(0.5))")
    for_integers, for_floats = sorted((tmp_path / "cache").rglob("*.nbc"))
    shutil.copy(for_integers, for_floats)
    assert run(engine, tmp_path / "cache", "int(2 * probe(0.5))") == (3, 0)


@pytest.mark.slow
def test_a_start_marks_its_cache_as_used_and_removes_old_ones(engine, tmp_path):
    root = tmp_path / "cache"
    run(engine, root)
    (own,) = root.iterdir()
    last_used(shutil.copytree(own, root / f"engine-{'f' * 16}"), 50)
    kept = {last_used(own, 99), old_cache(root, 1, days=10), old_cache(root, 2, days=20)}
    assert run(engine, root) == (1, 1)
    assert set(root.iterdir()) == kept
    assert own.stat().st_mtime > time.time() - 24 * 3600


@pytest.mark.parametrize(
    ("days", "kept"),
    [((400, 10, 30, 20), {10, 20}), ((1, 2, 3, 6, 8), {1, 2, 3, 6}), ((-365, 10, 20), {10, 20})],
)
def test_the_newest_caches_stay_and_so_do_all_of_this_week(tmp_path, days, kept):
    caches = {age: old_cache(tmp_path, number, age) for number, age in enumerate(days)}
    remove_old_caches(old_cache(tmp_path, 99, days=0))
    assert {age for age, folder in caches.items() if folder.exists()} == kept


def test_only_what_is_plainly_a_cache_is_removed(tmp_path):
    current, *_ = (old_cache(tmp_path, number, days=0) for number in range(3))
    old_cache(tmp_path, 3, days=99, file="notes.txt")
    old_cache(tmp_path, 4, days=99).rename(tmp_path / "engine-drawings")
    (old_cache(tmp_path, 5, days=99) / "photographs").mkdir()
    (tmp_path / f"engine-{6:016x}").touch()
    for number in (5, 6):
        last_used(tmp_path / f"engine-{number:016x}", 99)
    before = set(tmp_path.rglob("*"))
    old_cache(tmp_path, 7, days=999)
    remove_old_caches(current)
    assert set(tmp_path.rglob("*")) == before


EVERY_KERNEL = """
import gc, importlib, pkgutil, numba, fcpengine
from fcpengine.every_kernel import run_every_kernel
from fcptrainer.cli.main import main

for each in pkgutil.walk_packages(fcpengine.__path__, "fcpengine."):
    importlib.import_module(each.name)
kernels = [x for x in gc.get_objects() if isinstance(x, numba.core.registry.CPUDispatcher)]
kernels = [x for x in kernels if x.targetoptions.get("nogil") and "fcpengine" in x.__module__]
run_every_kernel()
before = [len(each.signatures) for each in kernels]
for command in ("simulate --known 3 --seats 4 --rounds 9000", "simulate --partial paint --known 3",
                "cycle --known 1", "cycle --known 3", "log --known 4 --hands 90000 --out log.csv",
                "holdem bad-beat --minimum 8888 --both-play --games 90000"):
    assert not main(command.split())
assert len(kernels) > 15 and all(before), before
assert [len(each.signatures) for each in kernels] == before
"""


@pytest.mark.slow
def test_what_an_installer_compiles_is_all_that_the_commands_need(tmp_path):
    subprocess.run([sys.executable, "-c", EVERY_KERNEL], cwd=tmp_path, check=True)
