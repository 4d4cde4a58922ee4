"""Surveying the sheets of an XLSX workbook."""

import io
import posixpath
import re
from functools import lru_cache
from zipfile import ZipFile

from fcptrainer.surveillance.rundown.sheets.survey import Survey, walk

# From column HA on, which is past those that are looked at.
_FAR_CELL = re.compile(rb'<c r="(?:[A-Z]{3}|[H-Z][A-Z])\d+"[^>]*?(?:/>|>.*?(?:</c>|\Z))', re.DOTALL)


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
        self._lengths = self._shared_lengths()

    def filled_rows(self, sheet: str) -> int:
        """A quick count, which some programs' spacing defeats."""
        return self._sheets[sheet].count(b"</c></row>")

    def survey(self, sheet: str) -> Survey:
        walker = _Walker(self._lengths)
        walk(self._sheets[sheet], walker.start, walker.text)
        return walker.survey

    def _elements(self, part: str, wanted: str) -> list[dict[str, str]]:
        def start(tag: str, attributes: dict[str, str]) -> None:
            if _local(tag) == wanted:
                found.append({_local(name): value for name, value in attributes.items()})

        found: list[dict[str, str]] = []
        walk(self._parts[part], start)
        return found

    def _shared_lengths(self) -> list[int]:
        def start(tag: str, _: object) -> None:
            if _local(tag) == "si":
                lengths.append(0)

        def text(data: str) -> None:
            if lengths:
                lengths[-1] += len(data)

        lengths: list[int] = []
        for name, xml in self._parts.items():
            if name.endswith("sharedstrings.xml"):
                walk(xml, start, text)
        return lengths


def without_far_cells(archive: ZipFile) -> bytes | None:
    """A copy, if there are any. One stray note out there would make the sheet too large to load."""
    parts = {name: archive.read(name) for name in archive.namelist()}
    trimmed = {
        name: _FAR_CELL.sub(b"", xml) if "worksheets" in name else xml
        for name, xml in parts.items()
    }
    if trimmed == parts:
        return None
    with ZipFile(content := io.BytesIO(), "w") as copy:
        for name, xml in trimmed.items():
            copy.writestr(name, xml)
    return content.getvalue()


class _Walker:
    def __init__(self, lengths: list[int]) -> None:
        self.survey, self._lengths = Survey(), lengths
        self._row, self._column, self._kind, self._is_shared = -1, -1, "", False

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
