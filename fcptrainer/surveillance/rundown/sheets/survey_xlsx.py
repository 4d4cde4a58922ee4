"""Surveying the sheets of an XLSX workbook."""

import io
import posixpath
import re
from functools import lru_cache
from zipfile import ZipFile

from fcptrainer.surveillance.rundown.sheets.survey import Survey, walk

# From column HA on, which is past those that are looked at.
_FAR_CELL = re.compile(rb'<c r="(?:[A-Z]{3}|[H-Z][A-Z])\d+"[^>]*?(?:/>|>.*?(?:</c>|\Z))', re.DOTALL)
_SLICE = 2**19  # bytes: the window waits while a pattern runs through them
_SHARED = rb'(?: s="\d+")? t="s"><v>\d+</v></c>'
_OWN = (
    rb'(?: s="\d+")?(?: t="(?:n|b|str|inlineStr)")?'
    rb"(?: ?/>|>(?:<v>[^<>&]*</v>|<is><t>[^<>&]*</t></is>)</c>)"
)
# Rows of numbered cells with no formula or error. A row with no number counts on from the last.
_USUAL_ROWS = re.compile(
    rb'(?:<row r="(\d+)"(?: [\w:]+="[\w:.]*")*>(?:<c r="[A-Z]{1,2}\1"(?:%b|%b))*</row>)+(?=<row r=)'
    % (_SHARED, _OWN)
)
_FILLED_ROW = re.compile(rb'<row r="(\d+)"[^>]*>(?:<c[^>]*/>)*<c[^>/]*>')
_FILLED_COLUMN = re.compile(rb'<c r="([A-Z]+)[^>/]*>')
_SHARED_TEXT = re.compile(rb'"s"><v>(\d+)')


class Xlsx:
    def __init__(self, archive: ZipFile) -> None:
        self._parts = {
            name.replace("\\", "/").lower(): archive.read(name) for name in archive.namelist()
        }
        book = next(name for name in self._parts if name.endswith("workbook.xml"))
        folder = posixpath.dirname(book)
        links = self._elements(posixpath.join(folder, "_rels/workbook.xml.rels"), "Relationship")
        targets = {
            link["Id"]: posixpath.normpath(posixpath.join(folder, link["Target"])).lower()
            for link in links
        }
        self._sheets = {
            sheet["name"]: self._parts.get(targets.get(sheet.get("id", ""), "").lstrip("/"), b"")
            for sheet in self._elements(book, "sheet")
        }
        self._shared, self._struck_styles = _Texts(), set[str]()
        for name, xml in self._parts.items():
            if name.endswith("sharedstrings.xml"):
                walk(xml, self._shared.start, self._shared.text)
            elif name.endswith("styles.xml"):
                self._struck_styles = _struck_styles(xml)

    def filled_rows(self, sheet: str) -> int:
        """A quick count, which some programs' spacing defeats."""
        return self._sheets[sheet].count(b"</c></row>")

    def survey(self, sheet: str) -> Survey:
        xml, shared = self._sheets[sheet], self._shared.found
        has_strikes = self._struck_styles or self._shared.has_strikes or b"strike" in xml
        walker = _StrikeWalker(shared, self._struck_styles) if has_strikes else _Walker(shared)
        if not has_strikes:
            slices = (xml[start : start + _SLICE] for start in range(0, len(xml), _SLICE))
            xml = b"".join(_USUAL_ROWS.sub(walker.take_usual_rows, each) for each in slices)
        walk(xml, walker.start, walker.text)
        return walker.survey

    def _elements(self, part: str, wanted: str) -> list[dict[str, str]]:
        def start(tag: str, attributes: dict[str, str]) -> None:
            if _local(tag) == wanted:
                found.append({_local(name): value for name, value in attributes.items()})

        found: list[dict[str, str]] = []
        walk(self._parts[part], start)
        return found


Runs = list[tuple[str, bool | None]]  # its pieces, and if each is struck; None: as its cell is


class _Texts:
    """The shared texts of a workbook, or those that a sheet holds in its cells."""

    def __init__(self) -> None:
        self.found: list[Runs] = []
        self.has_strikes = False
        self._is_struck: bool | None = None

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if (tag := _local(tag)) in ("si", "c"):
            self.found.append([])
        if tag in ("si", "c", "r", "rPr"):
            self._is_struck = False if tag == "rPr" else None
        elif tag == "strike" and _is_on(attributes):
            self._is_struck = self.has_strikes = True

    def text(self, data: str) -> None:
        if self.found:
            self.found[-1].append((data, self._is_struck))


def _is_on(attributes: dict[str, str]) -> bool:
    return attributes.get("val") not in ("0", "false")


def _struck_styles(xml: bytes) -> set[str]:
    """Their numbers, as cells give them."""
    fonts: list[bool] = []
    styles: list[int] = []  # each one's font
    section = ""

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal section
        if (tag := _local(tag)) in ("fonts", "fills", "cellXfs", "cellStyles", "dxfs"):
            section = tag
        elif (section, tag) == ("fonts", "font"):
            fonts.append(False)
        elif (section, tag) == ("fonts", "strike"):
            fonts[-1] = _is_on(attributes)
        elif (section, tag) == ("cellXfs", "xf"):
            styles.append(int(attributes.get("fontId", 0)))

    walk(xml, start)
    return {str(number) for number, font in enumerate(styles) if any(fonts[font : font + 1])}


def without_far_cells(archive: ZipFile) -> bytes | None:
    """A copy, if there are any. One stray note out there would make the sheet too large to load."""
    parts = {name: archive.read(name) for name in archive.namelist()}
    trimmed = {
        name: _FAR_CELL.sub(b"", xml) if "worksheets" in name and _has_far_cell(xml) else xml
        for name, xml in parts.items()
    }
    if trimmed == parts:
        return None
    with ZipFile(content := io.BytesIO(), "w") as copy:
        for name, xml in trimmed.items():
            copy.writestr(name, xml)
    return content.getvalue()


def _has_far_cell(xml: bytes) -> bool:
    starts = range(0, len(xml), _SLICE)
    return any(_FAR_CELL.search(xml, start, start + _SLICE + 1000) for start in starts)


class _Walker:
    def __init__(self, shared: list[Runs]) -> None:
        self.survey, self._shared = Survey(), shared
        self._lengths = [sum(len(text) for text, _ in runs) for runs in shared]
        self._row, self._column, self._kind, self._is_shared = -1, -1, "", False

    def take_usual_rows(self, rows: re.Match[bytes]) -> bytes:
        """A short cut for `_USUAL_ROWS`. Gives what is left of them to walk, which is nothing."""
        if filled := _FILLED_ROW.findall(xml := rows[0]):
            columns = map(bytes.decode, set(_FILLED_COLUMN.findall(xml)))
            self.survey.reach(max(map(int, filled)) - 1, max(map(_column_of, columns)))
        texts = map(int, _SHARED_TEXT.findall(xml))
        self.survey.characters += sum(map(self._lengths.__getitem__, texts))
        return b""

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        tag, self._is_shared = _local(tag), False
        if tag == "c":
            self._kind = attributes.get("t", "")
            if name := attributes.get("r"):
                letters = name.rstrip("0123456789")
                self._row, self._column = int(name[len(letters) :]) - 1, _column_of(letters)
            else:
                self._column += 1
        elif tag in ("v", "is"):
            self.survey.reach(self._row, self._column)
            self._is_shared = self._kind == "s"
            if self._kind == "e":
                self.survey.errors.append((self._row, self._column))
        elif tag == "row":
            self._row, self._column = int(attributes.get("r", self._row + 2)) - 1, -1
        elif tag == "f" and self._kind not in ("str", "e"):  # "str" may rightly be empty
            self.survey.formulas.append((self._row, self._column))

    def text(self, data: str) -> None:
        if self._is_shared and data.strip():
            self.survey.characters += self._lengths[int(data)]


class _StrikeWalker(_Walker):
    """Slower, so it is only for a workbook that may have struck-out text."""

    def __init__(self, shared: list[Runs], struck_styles: set[str]) -> None:
        super().__init__(shared)
        self._struck_styles, self._own = struck_styles, _Texts()
        self._in_struck_style = self._in_formula = False

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        super().start(tag, attributes)
        if _local(tag) == "c":
            self._in_struck_style = attributes.get("s", "0") in self._struck_styles
        if _local(tag) in ("c", "headerFooter", "mergeCells", "extLst", "conditionalFormatting"):
            self._own.found.clear()
        self._in_formula = _local(tag) == "f"
        self._own.start(tag, attributes)

    def text(self, data: str) -> None:
        super().text(data)
        if self._in_formula or not self._own.found:
            return
        self._own.text(data)
        runs = self._shared[int(data)] if self._is_shared and data.strip() else self._own.found[-1]
        pieces = [(text, self._in_struck_style if own is None else own) for text, own in runs]
        if any(is_struck and text.strip() for text, is_struck in pieces):
            left = "".join(text for text, is_struck in pieces if not is_struck)
            self.survey.struck[self._row, self._column] = left


@lru_cache(maxsize=1000)
def _local(name: str) -> str:
    return name.rpartition(":")[2]


@lru_cache(maxsize=1000)
def _column_of(letters: str) -> int:
    if not re.fullmatch(r"[A-Za-z]{1,3}", letters):
        raise ValueError(letters)
    number = 0
    for letter in letters.upper():
        number = 26 * number + ord(letter) - ord("A") + 1
    return number - 1
