"""What must be known of an XLSX or ODS sheet before calamine loads it.

calamine makes room for every cell up to the furthest, at 32 bytes each, copies a text for each cell
that uses it, and aborts the process if memory runs out. It also gives a blank for an error, and for
a formula with no saved value.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from xml.parsers import expat

from fcptrainer.surveillance.rundown.sheets.grids import Merge
from fcptrainer.surveillance.rundown.sheets.worksheets import Place


@dataclass
class Survey:
    height: int = 0
    width: int = 0
    characters: int = 0
    formulas: list[Place] = field(default_factory=list)  # those that should show something
    errors: list[Place] = field(default_factory=list)
    merges: list[Merge] = field(default_factory=list)  # where calamine does not give them
    struck: dict[Place, str] = field(default_factory=dict)  # what is left of such cells

    def reach(self, row: int, column: int) -> None:
        if row >= self.height:
            self.height = row + 1
        if column >= self.width:
            self.width = column + 1


def walk(
    xml: bytes,
    start: Callable[[str, dict[str, str]], object],
    text: Callable[[str], object] | None = None,
    end: Callable[[str], object] | None = None,
) -> None:
    """Names keep their prefixes. No workbook declares entities, which could swell without end."""

    def refuse(*_: object) -> None:
        raise ValueError("a document type")

    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartDoctypeDeclHandler = refuse
    parser.StartElementHandler, parser.CharacterDataHandler = start, text
    parser.EndElementHandler = end
    parser.Parse(xml, True)
