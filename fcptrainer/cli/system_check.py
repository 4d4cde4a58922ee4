"""On Linux, Qt aborts when a library or the display is missing. This says what to do instead."""

import ctypes
import os
import sys

# Each library that Qt loads from the system, with its Debian and Ubuntu package.
ALWAYS_NEEDED = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libxkbcommon.so.0": "libxkbcommon0",
}
NEEDED_FOR_X11 = {
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-shape.so.0": "libxcb-shape0",
}


def window_problem() -> str | None:
    """Why no window can open here, or None if one can."""
    if sys.platform != "linux":
        return None
    default = "wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb"
    platform = os.environ.get("QT_QPA_PLATFORM") or default
    if problem := missing_libraries(platform):
        return problem
    if platform == "xcb" and not _display_answers():
        return (
            "There is no display to open the window on. Start it from a desktop, or for a virtual "
            "screen run: sudo apt install xvfb xauth && xvfb-run fcptrainer"
        )
    return None


def missing_libraries(platform: str) -> str | None:
    if sys.platform != "linux":
        return None
    needed = ALWAYS_NEEDED | (NEEDED_FOR_X11 if platform == "xcb" else {})
    missing = {name: package for name, package in needed.items() if not _loads(name)}
    if not missing:
        return None
    return (
        f"Qt needs system libraries that are not installed ({', '.join(missing)}). On Debian or "
        f"Ubuntu, run: sudo apt install {' '.join(missing.values())} fonts-dejavu-core"
    )


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _display_answers() -> bool:
    if not os.environ.get("DISPLAY"):
        return False
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    # Left open: an X server resets when its last client leaves, and would refuse Qt meanwhile.
    return not xcb.xcb_connection_has_error(connection)
