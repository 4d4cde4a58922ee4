"""One folder that holds both programs. Antivirus software and AppLocker block one-file builds."""

import re
import sys
from pathlib import Path

sys.path.insert(0, SPECPATH)
from common import HERE, ROOT, TITLE, VERSION
from notices import notices

ASSETS = Path(DISTPATH).parent / "assets"
UNUSED_MODULES = [
    *("tkinter", "ssl", "_ssl", "_hashlib", "readline", "curses", "setuptools", "pkg_resources"),
    *("_uuid", "_wmi", "_zstd"),  # Python does without them
    *("pyqtgraph.opengl", "pyqtgraph.examples", "pyqtgraph.jupyter", "numba.tests", "numba.cuda.tests"),
    *(f"PySide6.Qt{name}" for name in ("Network", "Qml", "Quick", "Designer", "UiTools", "DBus")),
]
UNUSED_FILES = re.compile(
    r"Qt6?(Network|Qml|Quick|VirtualKeyboard|Pdf|EglFS|EglFs)|opengl32sw|translations/"
    r"|tbbpool|omppool|libomp|(?i:vcomp)"
    r"|plugins/(tls|networkinformation|generic|egldeviceintegrations|xcbglintegrations)/"
    r"|libq(gtk3|eglfs|linuxfb|vnc|vkkhrdisplay|minimalegl)|q(pdf|tiff|webp|jpeg|tga|wbmp|gif|direct2d)\."
    r"|virtualkeyboard|(^|/)(icu(uc|dt|in)\d*\.dll|ucrtbase\.dll|api-ms-win-)"  # Windows has its own
)
# Of a Linux system's libraries only Python's own are bundled; the desktop's must be its own.
PYTHONS_OWN = re.compile(r"lib(python|sqlite3|ffi|bz2|lzma|expat|mpdec)")


def wanted(entry):
    name, source, kind = entry
    from_system = sys.platform == "linux" and kind == "BINARY" and "site-packages" not in source
    if from_system and not PYTHONS_OWN.match(name):
        return False
    return not UNUSED_FILES.search(name.replace("\\", "/"))


def as_python_has_it(entry):
    """Qt's plug-ins lead to the system's copy of a library, which may be too old for Python."""
    name, source, kind = entry
    own = Path(sys.base_prefix, "lib", name)
    return name, str(own) if kind == "BINARY" and own.is_file() else source, kind


found = Analysis(
    [str(HERE / "start_fcptrainer.py"), str(HERE / "start_fcp.py")],
    pathex=[str(ROOT), str(ROOT / "engine"), str(ROOT / "resources")],
    datas=[
        (str(ROOT / "resources" / "fcpresources"), "fcpresources"),
        (str(ASSETS.with_name("precompiled")), "fcpengine/precompiled"),
    ],
    hiddenimports=[f"fcptrainer.cli.{each.stem}" for each in (ROOT / "fcptrainer" / "cli").glob("[a-z]*.py")],
    excludes=UNUSED_MODULES,
    module_collection_mode={"fcpengine": "pyz+py"},  # compiled kernels are named after their sources
)
modules = PYZ(found.pure)
files = [as_python_has_it(entry) for entry in found.binaries + found.datas if wanted(entry)]
licenses = ASSETS / "licenses.txt"
licenses.write_text(notices(found.scripts + found.pure + files), encoding="utf-8")
files.append(("fcpresources/help/licenses.txt", str(licenses), "DATA"))


def version_information(name):
    from PyInstaller.utils.win32 import versioninfo as v

    numbers = (*map(int, VERSION.split(".")), 0)
    words = {
        "FileDescription": TITLE,
        "ProductName": TITLE,
        "FileVersion": VERSION,
        "ProductVersion": VERSION,
        "OriginalFilename": f"{name}.exe",
    }
    table = v.StringTable("040904B0", [v.StringStruct(*pair) for pair in words.items()])
    language = v.VarFileInfo([v.VarStruct("Translation", [0x409, 1200])])
    return v.VSVersionInfo(v.FixedFileInfo(numbers, numbers), [v.StringFileInfo([table]), language])


def program(name, console):
    scripts = [s for s in found.scripts if s[0] == f"start_{name}" or not s[0].startswith("start_")]
    details = {}
    if sys.platform == "win32":
        details = {"icon": str(ASSETS / "app.ico"), "version": version_information(name)}
    return EXE(modules, scripts, exclude_binaries=True, name=name, console=console, upx=False, **details)


folder = COLLECT(
    program("fcptrainer", console=False),
    program("fcp", console=True),
    files,
    name="fcptrainer",
    upx=False,
)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{TITLE}.app",
        icon=str(ASSETS / "app.icns"),
        bundle_identifier="fcptrainer",
        version=VERSION,
        info_plist={"CFBundleExecutable": "fcptrainer", "LSBackgroundOnly": False},
    )
