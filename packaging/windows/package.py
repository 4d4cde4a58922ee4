"""The per-user installer and the portable zip."""

import shutil
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from common import DIST, HERE, PORTABLE_NOTE, TITLE, VERSION, run

INSTALLER = f"fcptrainer-{VERSION}-windows-setup.exe"
PORTABLE = f"fcptrainer-{VERSION}-windows-portable.zip"


def package(bundle: Path, assets: Path) -> None:
    with ThreadPoolExecutor() as pool:
        zipped = pool.submit(_zip, bundle)
        _installer(bundle, assets)
        zipped.result()


def _installer(bundle: Path, assets: Path) -> None:
    makensis = shutil.which("makensis") or shutil.which(r"C:\Program Files (x86)\NSIS\makensis.exe")
    if makensis is None:
        raise SystemExit("The installer needs NSIS: install it, or put makensis on the path.")
    names = {
        "TITLE": TITLE,
        "VERSION": VERSION,
        "BUNDLE": bundle,
        "ICON": assets / "app.ico",
        "OUT": DIST / INSTALLER,
    }
    defines = (f"-D{name}={value}" for name, value in names.items())
    run(makensis, "-V2", *defines, HERE / "windows" / "setup.nsi")


def _zip(bundle: Path) -> None:
    with zipfile.ZipFile(DIST / PORTABLE, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(f"{TITLE}/portable.txt", PORTABLE_NOTE)
        for path in sorted(bundle.rglob("*")):
            archive.write(path, TITLE / path.relative_to(bundle))
