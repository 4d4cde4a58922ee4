"""Builds the installers for this system into dist/. It installs its own pinned tools."""

import platform
import shutil
import sys
import venv
from collections.abc import Callable
from functools import partial
from pathlib import Path

from common import BUILD, DIST, HERE, PYTHON_VERSION, TITLE, VERSION, freeze, run, write_checksums


def package_macos(bundle: Path, assets: Path) -> None:
    disk = bundle.parent / "disk"
    shutil.copytree(bundle.with_name(f"{TITLE}.app"), disk / f"{TITLE}.app", symlinks=True)
    (disk / "Applications").symlink_to("/Applications")
    image = DIST / f"fcptrainer-{VERSION}-macos-{platform.machine()}.dmg"
    run("hdiutil", "create", "-ov", "-format", "UDZO", "-volname", TITLE, "-srcfolder", disk, image)


def main() -> None:
    system, work = platform.system(), BUILD / "native"
    venv.create(work / "tools", clear=True, with_pip=True, symlinks=system != "Windows")
    python = partial(
        run, work / "tools" / ("Scripts/python.exe" if system == "Windows" else "bin/python")
    )
    pins = "--only-binary=:all:", "-r", HERE / "requirements.txt"
    python("-m", "pip", "install", "-q", "--no-compile", *pins)
    package: Callable[[Path, Path], None]
    if system == "Windows":
        from windows.package import package
    elif system == "Linux":
        from linux.package import package
    else:
        package = package_macos
    package(freeze(python, work), work / "assets")
    write_checksums()


if __name__ == "__main__":
    if not platform.python_version().startswith(f"{PYTHON_VERSION}."):
        sys.exit(f"The installers are built with Python {PYTHON_VERSION}. Run this with that.")
    if (platform.system(), platform.machine()) == ("Darwin", "x86_64"):
        sys.exit("The build needs a Mac with Apple silicon: numba has no wheel for Intel Macs.")
    main()
