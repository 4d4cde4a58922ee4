"""The .deb and the portable .tar.gz."""

import os
import platform
import re
import shutil
import subprocess
from pathlib import Path

from common import DIST, HERE, PORTABLE_NOTE, ROOT, TITLE, VERSION, run

# Qt does without these plug-ins if their libraries are absent.
_OPTIONAL = re.compile("wayland|wlshell|cups")


def package(bundle: Path, assets: Path) -> None:
    largest = *bundle.glob("_internal/llvmlite/binding/*.so"), *bundle.glob("_internal/libpython*")
    run("strip", "--strip-unneeded", *largest)
    for path in (bundle, *bundle.rglob("*")):  # whatever the builder's umask
        if not path.is_symlink():
            path.chmod(0o755 if os.access(path, os.X_OK) else 0o644)
    if shutil.which("dpkg-deb"):
        _deb(bundle, assets)
    (bundle / "portable.txt").write_text(PORTABLE_NOTE)
    archive = DIST / f"fcptrainer-{VERSION}-linux-{platform.machine()}.tar.gz"
    run("tar", "--owner=0", "--group=0", "-czf", archive, "-C", bundle.parent, bundle.name)


def _output(*command: str | Path) -> str:
    return subprocess.check_output(command, text=True, stderr=subprocess.DEVNULL)


def _packages_needed(bundle: Path) -> tuple[list[str], list[str]]:
    """Those that own the system libraries which the bundle links to: required, and optional."""
    libraries = {path for path in bundle.rglob("*.so*") if path.is_file()}
    own, needed = {path.name for path in libraries}, dict[str, bool]()
    for path in libraries:
        for name in re.findall(r"NEEDED\s+(\S+)", _output("objdump", "-p", path)):
            if name not in own:
                needed[name] = needed.get(name, False) or not _OPTIONAL.search(str(path).lower())
    packages: tuple[set[str], set[str]] = {"fonts-dejavu-core"}, set()
    for name, required in needed.items():
        owner = subprocess.run(
            ["dpkg", "-S", f"*-linux-gnu/{name}"], capture_output=True, text=True
        )
        if owner.returncode == 0:
            packages[not required].add(owner.stdout.split(":")[0])
        elif required:
            raise SystemExit(f"The bundle needs {name}, which is not installed: see .ci/run.")
    return sorted(packages[0] - {"libc6"}), sorted(packages[1] - packages[0])


def _deb(bundle: Path, assets: Path) -> None:
    root, architecture = bundle.parent / "deb", _output("dpkg", "--print-architecture").strip()
    os.umask(0o022)
    shutil.copytree(bundle, root / "opt/fcptrainer", symlinks=True, copy_function=os.link)
    for source, place in (
        (HERE / "linux/fcptrainer.desktop", "usr/share/applications/fcptrainer.desktop"),
        (
            ROOT / "resources/fcpresources/icons/app.svg",
            "usr/share/icons/hicolor/scalable/apps/fcptrainer.svg",
        ),
        (assets / "licenses.txt", "usr/share/doc/fcptrainer/copyright"),
    ):
        (root / place).parent.mkdir(parents=True)
        shutil.copyfile(source, root / place)
    for folder in ("usr/bin", "DEBIAN"):
        (root / folder).mkdir()
    for name in ("fcp", "fcptrainer"):
        (root / "usr/bin" / name).symlink_to(f"/opt/fcptrainer/{name}")
    required, optional = _packages_needed(bundle)
    control = {
        "Package": "fcptrainer",
        "Version": VERSION,
        "Architecture": architecture,
        "Maintainer": f"{TITLE} maintainers",
        "Installed-Size": _output("du", "-sk", root).split()[0],
        "Depends": ", ".join([f"libc6 (>= {platform.libc_ver()[1]})", *required]),
        "Recommends": ", ".join(optional),
        "Section": "games",
        "Priority": "optional",
        "Description": f"{TITLE}\n Exact practice, and tools for casino surveillance.",
    }
    (root / "DEBIAN/control").write_text("".join(f"{k}: {v}\n" for k, v in control.items() if v))
    deb = DIST / f"fcptrainer_{VERSION}_{architecture}.deb"
    run("dpkg-deb", "--root-owner-group", "-Zxz", "-z3", "--build", root, deb)
