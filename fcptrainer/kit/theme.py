"""Colors, spacing and icons: the one place that says how the window looks."""

import re
from dataclasses import asdict, dataclass
from functools import cache
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QIcon, QPainter, QPalette, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication, QWidget

import fcpresources
from fcptrainer.kit.shapes import font

TIGHT, SMALL, GAP, MARGIN = 4, 8, 12, 16
TEXT = 13  # pixels, before `zoom`
SIDE = 304  # the width of the narrow column that most pages have
NARROW_SIDE = 240  # and where a cramped window needs the room beside it
SMALLER_TITLES = """
QLabel[role="title"], QLabel[role="figure"] { font-size: 17px; }
QLabel[role="headline"] { font-size: 15px; }
"""
_ALIKE = {"check": "fold", "raise_2": "raise_1", "raise_4": "raise_3"}  # actions of one color


@dataclass(frozen=True)
class Theme:
    window: str
    surface: str
    raised: str
    field: str
    stripe: str
    border: str
    text: str
    muted: str
    faint: str
    accent: str  # for lines and text
    accent_wash: str
    good: str
    bad: str
    blue: str  # the second series of a chart
    felt: str
    # The three actions, in maps. They also go from faint to strong in grayscale.
    fold: str
    raise_1: str
    raise_3: str
    accent_fill: str = "#e6b54a"
    on_accent: str = "#1d1604"

    def color(self, name: str, opacity: float = 1.0) -> QColor:
        color = QColor(getattr(self, _ALIKE.get(name, name)))
        color.setAlphaF(opacity)
        return color

    def ink_on(self, name: str) -> QColor:
        """For lettering on that color."""
        inks = {"raise_1": "#ffffff", "raise_3": self.on_accent}
        return QColor(inks.get(_ALIKE.get(name, name), self.text))


DARK = Theme(
    window="#101417",
    surface="#191f24",
    raised="#242c33",
    field="#11161a",
    stripe="#1e252b",
    border="#303a43",
    text="#e9edf0",
    muted="#aab6bf",
    faint="#5c6872",
    accent="#e6b54a",
    accent_wash="#38321f",
    good="#62d195",
    bad="#ff8177",
    blue="#6db4f2",
    felt="#17664a",
    fold="#2b343c",
    raise_1="#3a78b0",
    raise_3="#e6b54a",
)
LIGHT = Theme(
    window="#eff1f0",
    surface="#ffffff",
    raised="#f7f8f8",
    field="#ffffff",
    stripe="#f5f7f7",
    border="#d3d9dc",
    text="#1a2126",
    muted="#4b5862",
    faint="#a3adb4",
    accent="#9c6a00",
    accent_wash="#fbf0d2",
    good="#157540",
    bad="#c02b25",
    blue="#1e68b0",
    felt="#1f7d5a",
    fold="#e9edef",
    raise_1="#2f6fab",
    raise_3="#e6b54a",
)
_THEMES = {"dark": DARK, "light": LIGHT}


def current() -> Theme:
    """Read back from the application's palette, so that there is no second copy to keep in step."""
    return DARK if QApplication.palette().window().color() == QColor(DARK.window) else LIGHT


def zoom() -> float:
    """How much larger than in a small window the lettering is. See `widgets/zoom.py`."""
    return max(QApplication.font().pixelSize() / TEXT, 1)


def px(size: float) -> int:
    """A length that must grow with the lettering."""
    return round(size * zoom())


def lettering(size: float = TEXT, bold: bool = False) -> QFont:
    return font(size * zoom(), bold)


def apply_theme(name: str, text_size: int = TEXT) -> None:
    """The application's part. Each page, bar and dialog is then given the `style_sheet`."""
    app, theme = QApplication.instance(), _THEMES[name]
    assert isinstance(app, QApplication)
    if app.style().name() != "fusion":
        app.setStyle("Fusion")
    app.setFont(font(text_size))
    app.styleHints().setColorScheme(Qt.ColorScheme.Dark if theme is DARK else Qt.ColorScheme.Light)
    app.setPalette(_palette(theme))


def style_sheet() -> str:
    """On the application or the window, a change would restyle every page that is out of sight."""
    rules = re.sub(r"(\d+)zx\b", lambda x: f"{px(int(x[1]))}px", fcpresources.text("style.qss"))
    icons = fcpresources.path("icons").as_posix()
    return Template(rules).substitute(asdict(current()), icons=icons)


def set_sheet(widget: QWidget, sheet: str) -> None:
    """Qt would restyle all that is inside it, even if the sheet were the same."""
    if widget.styleSheet() != sheet:
        widget.setStyleSheet(sheet)


def styled_parent(widget: QWidget) -> QWidget:
    """For one of Qt's own dialogs to belong to: the page or dialog that has the `style_sheet`."""
    found = widget.window()
    while True:
        found = widget if widget.styleSheet() else found
        if widget.isWindow() or (parent := widget.parentWidget()) is None:
            return found
        widget = parent


def set_role(widget: QWidget, role: str) -> None:
    """For a widget that is already styled."""
    widget.setProperty("role", role)
    widget.style().polish(widget)


def _palette(theme: Theme) -> QPalette:
    palette, role = QPalette(QColor(theme.raised), QColor(theme.window)), QPalette.ColorRole
    for color, roles in (
        (theme.text, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (theme.field, (role.Base,)),
        (theme.faint, (role.PlaceholderText,)),
        (theme.accent_fill, (role.Highlight, role.Accent)),
        (theme.on_accent, (role.HighlightedText,)),
        (theme.accent, (role.Link,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(color))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(theme.faint))
    return palette


def icon(name: str, color: str = "muted") -> QIcon:
    return _icon(name, getattr(current(), color))


@cache
def _icon(name: str, color: str) -> QIcon:
    source = fcpresources.text(f"icons/{name}.svg").replace("currentColor", color)
    renderer, result = QSvgRenderer(source.encode()), QIcon()
    for size in (20, 24, 40, 48, 128):
        pixmap = QPixmap(size, size)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            renderer.render(painter)
        result.addPixmap(pixmap)
    return result
