"""Builds the Windows installer and portable zip on Debian under Wine, and tries them there.

    apt install wine wine64 nsis binutils-mingw-w64-x86-64 xvfb xauth    # and micromamba
    xvfb-run -a python packaging/wine.py [prepare] [build] [test]

Everything that Wine needs and Windows does not stays in build/wine, out of the bundle.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

from common import BUILD, DIST, HERE, ROOT, freeze, run, write_checksums
from windows.package import INSTALLER, PORTABLE, package

WORK = BUILD / "wine"
PYTHON, ICU, PREFIX = WORK / "python", WORK / "icu", WORK / "prefix"
SITE, SYSTEM = PYTHON / "Lib" / "site-packages", PREFIX / "drive_c" / "windows" / "system32"
ENV = os.environ | {
    "WINEPREFIX": str(PREFIX),
    "WINEDEBUG": "-all",
    "WINEDLLOVERRIDES": "mscoree=;mshtml=;ucrtbase=n,b",
    "LC_ALL": "C.UTF-8",
}


def windows(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def wine(*command: str | Path, **more: str) -> str:
    """Through pipes: under Wine, Python cannot use a handle to a file or to nothing."""
    env = {name: value for name, value in ENV.items() if not name.startswith(("PYTHON", "FCP"))}
    done = subprocess.run(
        ["wine", *command],
        env=env | more,
        input="",
        capture_output=True,
        text=True,
        errors="replace",
    )
    if done.returncode:
        sys.exit(f"{command} ended with {done.returncode}:\n{done.stdout}{done.stderr[-4000:]}")
    return done.stdout


def prepare() -> None:
    shutil.rmtree(WORK, ignore_errors=True)
    conda = ("micromamba", "create", "-yq", "--platform", "win-64", "-c", "conda-forge", "-p")
    run(*conda, PYTHON, "python=3.11")
    run(*conda, ICU, "icu")
    for clash in ("lib", "bin"):  # made for the host, and Wine would confuse them with Lib
        shutil.rmtree(PYTHON / clash, ignore_errors=True)
    # pip reads markers for the host, so those for Windows are applied here.
    pins = (HERE / "requirements.txt").read_text().splitlines()
    wanted = [pin.split(";")[0] for pin in pins if "darwin" not in pin and ">= '3.12'" not in pin]
    target = ("--target", SITE, "--platform", "win_amd64", "--python-version", "3.11")
    run(
        sys.executable,
        "-m",
        "pip",
        "install",
        "-q",
        "--no-deps",
        "--only-binary=:all:",
        *target,
        *wanted,
    )

    plain = ENV | {"WINEDLLOVERRIDES": "mscoree=;mshtml="}
    for step in (("wineboot", "-i"), ("wine", "winecfg", "-v", "win10"), ("wineserver", "-w")):
        subprocess.run(step, env=plain, check=True, capture_output=True)
    (SYSTEM / "ucrtbase.dll").unlink()
    shutil.copy(PYTHON / "ucrtbase.dll", SYSTEM)  # numpy aborts on Wine's
    _forward_icu()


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
    exports = "".join(f"{name} = {real.stem}.{name}_{version}\n" for name in names)
    (WORK / "icuuc.def").write_text(f"LIBRARY icuuc.dll\nEXPORTS\n{exports}")
    run(
        "x86_64-w64-mingw32-ld",
        "-shared",
        "-e",
        "0",
        "-o",
        SYSTEM / "icuuc.dll",
        WORK / "icuuc.def",
    )


def build() -> None:
    path = f"{windows(PYTHON)};{windows(PYTHON / 'Library' / 'bin')}"

    def python(*arguments: str | Path) -> None:
        given = (windows(each) if isinstance(each, Path) else each for each in arguments)
        wine(PYTHON / "python.exe", *given, WINEPATH=path)

    bundle = freeze(python, WORK)
    if strays := [
        file.name
        for file in bundle.rglob("*.dll")
        if file.name.lower().startswith(("icu", "ucrtbase"))
    ]:
        sys.exit(f"Wine's workarounds got into the bundle: {strays}")
    package(bundle, WORK / "assets")
    write_checksums()


def check(claim: str, holds: object) -> None:
    print(f"{'ok' if holds else 'FAILED'}: {claim}", flush=True)
    if not holds:
        sys.exit(1)


def test() -> None:
    def setup(program: Path, *options: str) -> None:
        wine(program, "/S", *options)
        subprocess.run(["wineserver", "-w"], env=ENV, check=True)  # an uninstaller runs as a copy

    def hands(fcp: Path) -> int:
        return len(json.loads(wine(fcp, "history", "--json")))

    setup(DIST / INSTALLER)
    fcp = next(PREFIX.glob("drive_c/users/*/AppData/Local/Programs/*/fcp.exe"))
    data = fcp.parents[2] / "fcptrainer"
    check("it is in the Start menu", list(PREFIX.glob("drive_c/users/**/Programs/Four Card*.lnk")))
    key = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\fcptrainer"
    check("it is listed in Apps", "DisplayVersion" in wine("reg", "query", key))
    print(wine(fcp, "self-test", "--screenshot", windows(WORK / "self-test.png")), flush=True)

    data.mkdir(exist_ok=True)
    shutil.copy(ROOT / "tests" / "data" / "format-1.sqlite3", data / "records.sqlite3")
    before, stale = hands(fcp), fcp.parent / "_internal" / "fcpengine" / "stale.py"
    stale.touch()
    setup(DIST / INSTALLER)
    check("an upgrade keeps the records", hands(fcp) == before > 0)
    check("an upgrade leaves no old code", not stale.exists())
    setup(fcp.with_name("uninstall.exe"))
    check("uninstalling removes the program", not fcp.parent.exists())
    check("uninstalling leaves the records", (data / "records.sqlite3").exists())

    stick = WORK / "Clé USB"
    shutil.rmtree(stick, ignore_errors=True)
    with zipfile.ZipFile(DIST / PORTABLE) as archive:
        archive.extractall(stick)
    portable = next(stick.glob("*/fcp.exe"))
    check("the portable copy has records of its own", hands(portable) == 0)
    check(
        "it decides a hand", "3,542" in wine(portable, "decide", "2d6sTcJcKd", "--dealer", "2c6hJs")
    )
    check("it keeps its data beside itself", list(portable.parent.glob("data/cache/*")))


if __name__ == "__main__":
    for stage in (prepare, build, test):
        if stage.__name__ in (sys.argv[1:] or [stage.__name__]):
            stage()
