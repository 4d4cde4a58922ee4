"""Builds the Windows installer and portable zip on Debian under Wine, and tries them there.

    dpkg --add-architecture i386 && apt update
    apt install wine wine64 wine32:i386 nsis binutils-mingw-w64-x86-64 xvfb xauth xdotool
    xvfb-run -a python packaging/wine.py [prepare] [build] [test] [OLDER-setup.exe]

It also needs micromamba, to fetch Python for Windows. Given the installer of release 2.0 or later,
it ends by using that release and upgrading it. What Wine needs and Windows does not stays in
build/wine, out of the bundle.
"""

import json
import os
import re
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from common import (
    BUILD,
    DIST,
    HERE,
    PYTHON_VERSION,
    ROOT,
    TITLE,
    VERSION,
    freeze,
    run,
    write_checksums,
)
from windows.package import INSTALLER, PORTABLE, package

WORK = BUILD / "wine"
PYTHON, ICU, PREFIX = WORK / "python", WORK / "icu", WORK / "prefix"
SITE, SYSTEM = PYTHON / "Lib" / "site-packages", PREFIX / "drive_c" / "windows" / "system32"
ENV = os.environ | {
    "WINEPREFIX": str(PREFIX),
    "WINEDEBUG": "-all",
    "WINEDLLOVERRIDES": "mscoree=;mshtml=;winedbg.exe=;ucrtbase=n,b",  # a crash ends, unasked
    "LC_ALL": "C.UTF-8",
}
BARE_ENV = ENV | {"WINEDLLOVERRIDES": "mscoree=;mshtml="}  # with Wine's own ucrtbase
LOADER = "/usr/lib/wine/wine64"  # plain `wine` may start a go-between, which a kill would hit
APPS_KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\fcptrainer"
VERSION_KEY = r"HKLM\Software\Microsoft\Windows NT\CurrentVersion"
PATIENCE = 180  # seconds
LONG_COMMAND = "simulate", "--rounds", "1000000000"


def windows(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def start(*command: str | Path, **more: str) -> subprocess.Popen[str]:
    """Through pipes: under Wine, Python cannot use a handle to a file or to nothing."""
    env = {name: value for name, value in ENV.items() if not name.startswith(("PYTHON", "FCP"))}
    return subprocess.Popen(
        [LOADER, *command],
        env=env | more,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        errors="replace",
    )


def wine(*command: str | Path, **more: str) -> str:
    process = start(*command, **more)
    output, errors = process.communicate()
    if process.returncode:
        sys.exit(f"{command} ended with {process.returncode}:\n{output}{errors[-4000:]}")
    return output


def pretend(version: str, build: int | None = None, **more: str) -> None:
    """Sets the Windows that Wine reports. It makes the prefix if there is none."""
    steps = [["wine", "winecfg", "-v", version]]
    for name in ("CurrentBuild", "CurrentBuildNumber") if build else ():
        for view in ("/reg:32", "/reg:64"):
            steps += [["wine", "reg", "add", VERSION_KEY, "/f", "/v", name, "/d", str(build), view]]
    for step in (*steps, ["wineserver", "-w"]):
        subprocess.run(step, env=BARE_ENV | more, check=True, capture_output=True)


def prepare() -> None:
    shutil.rmtree(WORK, ignore_errors=True)
    conda = ("micromamba", "create", "-yq", "--platform", "win-64", "-c", "conda-forge", "-p")
    run(*conda, PYTHON, f"python={PYTHON_VERSION}")
    run(*conda, ICU, "icu")
    for clash in ("lib", "bin"):  # made for the host, and Wine would confuse them with Lib
        shutil.rmtree(PYTHON / clash, ignore_errors=True)
    # pip reads markers for the host, so those for Windows are applied here.
    pins = (HERE / "requirements.txt").read_text().splitlines()
    wanted = [pin.split(";")[0] for pin in pins if "darwin" not in pin]
    target = "--target", SITE, "--platform", "win_amd64", "--python-version", PYTHON_VERSION
    wheels = "--no-deps", "--no-compile", "--only-binary=:all:", "--ignore-requires-python", *wanted
    run(sys.executable, "-m", "pip", "install", "-q", *target, *wheels)
    # Python does without these two, and Wine 8 aborts on either.
    (PYTHON / "DLLs" / "_wmi.pyd").unlink()
    (SITE / "wine.pth").write_text("import _winapi; del _winapi.CopyFile2\n")

    pretend("win10")
    (SYSTEM / "ucrtbase.dll").unlink()
    shutil.copy(PYTHON / "ucrtbase.dll", SYSTEM)  # numpy aborts on Wine's
    _forward_icu()
    # Rust's libraries take random numbers from here. Windows 10 has it, and Wine 8 does not.
    _forward("bcryptprimitives", {"ProcessPrng": "advapi32.SystemFunction036"})


def _forward_icu() -> None:
    """Qt imports Windows' own icuuc.dll, which Wine lacks: point its names at conda-forge's ICU."""
    real = next(ICU.glob("Library/bin/icuuc[0-9]*.dll"))
    version = real.stem.removeprefix("icuuc")
    for library in real.parent.glob(f"icu*{version}.dll"):
        shutil.copy(library, SYSTEM)
    imports = subprocess.check_output(
        ["x86_64-w64-mingw32-objdump", "-p", SITE / "PySide6" / "Qt6Core.dll"], text=True
    )
    names = sorted(set(re.findall(r"\b(?:ucnv|UCNV)_\w+", imports)))
    _forward("icuuc", {name: f"{real.stem}.{name}_{version}" for name in names})


def _forward(library: str, targets: dict[str, str]) -> None:
    """A system library that only passes its calls on."""
    exports = "".join(f"{name} = {target}\n" for name, target in targets.items())
    (listing := WORK / f"{library}.def").write_text(f"LIBRARY {library}.dll\nEXPORTS\n{exports}")
    run("x86_64-w64-mingw32-ld", "-shared", "-e", "0", "-o", SYSTEM / f"{library}.dll", listing)


def build() -> None:
    path = f"{windows(PYTHON)};{windows(PYTHON / 'Library' / 'bin')}"

    def python(*arguments: str | Path) -> None:
        given = (windows(each) if isinstance(each, Path) else each for each in arguments)
        wine(PYTHON / "python.exe", *given, WINEPATH=path)

    package(freeze(python, WORK), WORK / "assets")
    write_checksums()


def check(claim: str, holds: object) -> None:
    print(f"{'ok' if holds else 'FAILED'}: {claim}", flush=True)
    if not holds:
        sys.exit(1)


def until(claim: str, condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + PATIENCE
    while not condition():
        if time.monotonic() > deadline:
            check(claim, False)
        time.sleep(0.2)


def windows_open() -> int:
    search = ["xdotool", "search", "--onlyvisible", "--name", TITLE]
    return len(subprocess.run(search, capture_output=True).stdout.split())


@contextmanager
def running(program: Path, *arguments: str) -> Iterator[subprocess.Popen[str]]:
    """It is killed at the end, so that it has no chance to tidy up."""
    with start(program, *arguments) as process:
        try:
            memory = Path(f"/proc/{process.pid}/maps")
            until(f"{program.name} starts", lambda: "python3" in memory.read_text())
            yield process
        finally:
            process.kill()
    until("its window goes", lambda: not windows_open())


def setup(program: Path) -> None:
    wine(program, "/S")
    subprocess.run(["wineserver", "-w"], env=ENV, check=True)  # an uninstaller runs as a copy


def history(fcp: Path) -> list[dict[str, object]]:
    return list(json.loads(wine(fcp, "history", "--json")))


def hands(fcp: Path) -> int:
    return len(history(fcp))


def installed() -> Path:
    return next(PREFIX.glob("drive_c/users/*/AppData/Local/Programs/*/fcp.exe"))


def files(folder: Path) -> dict[Path, int]:
    return {path: path.stat().st_mtime_ns for path in folder.rglob("*") if path.is_file()}


def try_refusals(installer: Path, folder: Path) -> None:
    # With _?= the uninstaller runs in place and has a status. It must reach NSIS without quotes.
    in_place = f"_?={windows(folder)}".split(" ")
    attempts = {
        "an upgrade": (installer, ["/S"]),
        "uninstalling": (folder / "uninstall.exe", ["/S", *in_place]),
    }
    for name, *arguments in (("fcptrainer.exe",), ("fcp.exe", *LONG_COMMAND)):
        with running(folder / name, *arguments):
            before = files(folder)
            for attempt, (program, options) in attempts.items():
                with start(program, *options) as process:
                    refused = process.wait(PATIENCE) == 2 and files(folder) == before
                check(f"while {name} runs, {attempt} changes nothing and ends with 2", refused)


def try_one_window(program: Path) -> None:
    for occasion in ("a start", "a start after a kill"):
        with running(program) as first:
            until(f"{occasion} opens the window", windows_open)
            with running(program) as second:
                until("a second start ends", lambda: second.poll() is not None)
                outcome = first.poll(), second.poll(), windows_open()
                first.kill()
        check(f"{occasion} opens the window, and a second start gives way", outcome == (None, 0, 1))


def try_upgrade(installer: Path, fcp: Path) -> None:
    """Ends with the program uninstalled."""
    records = fcp.parents[2] / "fcptrainer" / "records.sqlite3"
    records.parent.mkdir(exist_ok=True)
    for old in records.parent.glob("records.sqlite3*"):
        old.unlink()
    shutil.copy(ROOT / "tests" / "data" / "format-1.sqlite3", records)
    before, stale = hands(fcp), fcp.parent / "_internal" / "fcpengine" / "stale.py"
    stale.touch()
    setup(installer)
    check(f"an upgrade by {installer.name} keeps the records", hands(fcp) == before > 0)
    check("it leaves no old code", not stale.exists())
    try_refusals(installer, fcp.parent)
    setup(fcp.with_name("uninstall.exe"))
    check("uninstalling removes the program", not fcp.parent.exists())
    check("uninstalling leaves the records", records.exists())


def press(*keys: str) -> None:
    search = "search", "--onlyvisible", "--name", TITLE
    run("xdotool", *search, "windowfocus", "key", "--delay=300", *keys)


def stored(data: Path, table: str) -> list[dict[str, object]]:
    """Read from a copy, since Wine's locks are not this system's."""
    with tempfile.TemporaryDirectory() as scratch:
        for name in ("records.sqlite3", "records.sqlite3-wal"):
            with suppress(FileNotFoundError):
                shutil.copy(data / name, scratch)
        with closing(sqlite3.connect(Path(scratch, "records.sqlite3"))) as db:
            db.row_factory = sqlite3.Row
            return [dict(row) for row in db.execute(f"SELECT * FROM {table}")]


def use(fcp: Path, data: Path, more_hands: int) -> None:
    """By keys in the real window: plays, then opens the case, which at first is the sample."""

    def has_played() -> bool:
        press("ctrl+1", *["f", "space", "1", "space"] * 2)
        return hands(fcp) >= wanted

    def has_a_case() -> bool:
        press("ctrl+1", "ctrl+6")
        time.sleep(10)
        if not stored(data, "cases"):
            press("Tab", "Tab", "Tab", "space")  # Try the sample
            time.sleep(10)
        return bool(stored(data, "case_rows"))

    wanted = hands(fcp) + more_hands
    with running(fcp.with_name("fcptrainer.exe")) as window:
        until("the window opens", windows_open)
        until("hands are played", has_played)
        until("a case is opened", has_a_case)
        press("ctrl+q")
        until("the window closes", lambda: window.poll() == 0)


def try_older(installer: Path) -> None:
    def contents() -> dict[str, list[dict[str, object]]]:
        tables = {name: stored(data, name) for name in ("trainees", "cases", "case_rows")}
        return {"hands": history(fcp), **tables}

    setup(installer)
    fcp = installed()
    shutil.rmtree(data := fcp.parents[2] / "fcptrainer", ignore_errors=True)
    use(fcp, data, 10)
    before, version = contents(), wine(fcp, "--version").strip()
    setup(DIST / INSTALLER)
    upgraded = VERSION not in version and VERSION in wine(fcp, "--version")
    check(f"{version} is upgraded to {VERSION}", upgraded)
    check("Apps shows the new version", VERSION in wine("reg", "query", APPS_KEY))
    use(fcp, data, 2)
    for name, after in contents().items():
        pairs = zip(before[name], after, strict=False)
        kept = len(after) >= len(before[name]) and all(a.items() <= b.items() for a, b in pairs)
        check(f"its {name} ({len(before[name])}) are as they were", kept)
    check("a copy of the old records is kept", list(data.glob("records-format-*.fcpbackup")))
    check("no error is logged", not (data / "errors.log").exists())
    setup(fcp.with_name("uninstall.exe"))


def try_portable() -> None:
    stick = WORK / "Clé USB"
    shutil.rmtree(stick, ignore_errors=True)
    with zipfile.ZipFile(DIST / PORTABLE) as archive:
        archive.extractall(stick)
    check("the portable copy has records of its own", hands(stick / TITLE / "fcp.exe") == 0)
    for letter in "pq":
        (drive := PREFIX / "dosdevices" / f"{letter}:").symlink_to(stick)
        try:
            fcp = rf"{letter}:\{TITLE}\fcp.exe"
            answer = wine(fcp, "decide", "2d6sTcJcKd", "--dealer", "2c6hJs")
            wine(fcp, "cycle", "--known", "0")  # which needs the compiled code
        finally:
            drive.unlink()
        check(f"it decides a hand as drive {letter.upper()}:", "3,542" in answer)
    check("it compiles nothing", not (stick / TITLE / "data" / "cache").exists())


def try_unsupported_windows() -> None:
    def refuses(claim: str, prefix: Path) -> None:
        env = BARE_ENV | {"WINEPREFIX": str(prefix)}
        status = subprocess.run(["wine", DIST / INSTALLER, "/S"], env=env).returncode
        written = list(prefix.glob("drive_c/users/*/AppData/Local/Programs/*"))
        check(f"on {claim}, it installs nothing and ends with 3", status == 3 and not written)

    shutil.rmtree(small := WORK / "prefix-32", ignore_errors=True)
    pretend("win10", WINEPREFIX=str(small), WINEARCH="win32")
    refuses("32-bit Windows 10", small)
    try:
        for version in ("win7", "win81"):
            pretend(version)
            refuses(version, PREFIX)
        pretend("win10", build=17134)
        refuses("Windows 10 1803", PREFIX)
    finally:
        pretend("win10", build=17763)  # 1809, on which all else is tried


def test() -> None:
    try_unsupported_windows()
    setup(DIST / INSTALLER)
    fcp = installed()
    check("it is in the Start menu", list(PREFIX.glob("drive_c/users/**/Programs/Four Card*.lnk")))
    check("it is listed in Apps", "DisplayVersion" in wine("reg", "query", APPS_KEY))
    print(wine(fcp, "self-test", "--screenshot", windows(WORK / "self-test.png")), flush=True)
    try_one_window(fcp.with_name("fcptrainer.exe"))
    try_upgrade(DIST / INSTALLER, fcp)
    try_portable()


if __name__ == "__main__":
    for stage in (prepare, build, test):
        if stage.__name__ in (sys.argv[1:] or [stage.__name__]):
            stage()
    for older in (each for each in sys.argv[1:] if each.endswith(".exe")):
        try_older(Path(older).resolve())
