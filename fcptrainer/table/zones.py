"""What a table is made of: rows of zones, such as the dealer's cards or one seat's.

A view describes its zones, `layout.lay_out` places them, and a `TablePainter` draws them.
Sizes are in widths of a card unless they say otherwise, so that a table fits any room.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Enum, Flag, auto
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor

from fcpengine.reads import Read
from fcptrainer.kit.shapes import CENTER

WHITE, SOFT, GOLD = QColor("#ffffff"), QColor("#c5e2d3"), QColor("#f0c75e")
OUTLINE = QColor(255, 255, 255, 70)
TEXT_IN_LINE = 0.64  # the size of a caption's lettering, as a share of its line's height


class Length(NamedTuple):
    """So many widths of a card, and so many pixels more."""

    cards: float = 0
    pixels: float = 0

    def at(self, card_width: float) -> float:
        return self.cards * card_width + self.pixels


NOTHING = Length()


def line_for(size: float) -> Length:
    """The line of a caption whose lettering is that many pixels, however large the cards."""
    return Length(pixels=size / TEXT_IN_LINE)


class Mark(Flag):
    NONE = 0
    PLAYS = auto()  # it is part of the hand
    MATTERS = auto()  # a reason speaks of it
    RINGED = auto()  # in its zone's color
    EXPOSED = auto()  # it should have stayed face down


class Slot(NamedTuple):
    """The place of one card."""

    face: Read | None = None  # None is a card face down
    mark: Mark = Mark.NONE
    is_empty: bool = False  # its card is still to come
    label: str = ""  # written in it while it is empty
    opacity: float = 1
    shift: tuple[float, float] = (0, 0)  # right and down from its place, while it moves
    breadth: float = 1  # the share of its width that shows, while it turns over


EMPTY = Slot(is_empty=True)


def slots_of(faces: Iterable[Read | None], count: int, rest: Slot) -> list[Slot]:
    """`count` slots: those faces, and then `rest` as often as it takes."""
    slots = [Slot(face) for face in faces][:count]
    return slots + [rest] * (count - len(slots))


def ringed_slots(faces: Iterable[Read | None], ringed: Iterable[int]) -> list[Slot]:
    """`ringed` are places among the faces."""
    marks = dict.fromkeys(ringed, Mark.RINGED)
    return [Slot(face, marks.get(place, Mark.NONE)) for place, face in enumerate(faces)]


class Beside(Enum):
    ABOVE = auto()
    BELOW = auto()
    LEFT = auto()
    RIGHT = auto()
    OVER = auto()


class Caption(NamedTuple):
    """Words by a zone's cards. They shrink to fit one line, unless they wrap."""

    text: str
    side: Beside
    line: Length  # its height, which sets the size of the lettering
    ink: QColor = WHITE
    bold: bool = True
    gap: Length = NOTHING  # between it and the cards
    align: Qt.AlignmentFlag = CENTER
    wraps: bool = False
    run: range | None = None  # the slots that it speaks of, if not all; a rule joins them
    pill: QColor | None = None  # the ground that it is written on


class Wager(NamedTuple):
    """A betting circle. `text` is on its top chip, or printed in it if there is none."""

    chips: int
    text: str = ""
    name: str = ""  # printed under it while chips cover it


class Circles(NamedTuple):
    """Where a zone's wagers lie, side by side."""

    middle: tuple[float, float] = (0, 0)  # right and down from the middle of the cards
    radius: float = 0
    chip: float = 0  # its radius
    ink: QColor = OUTLINE


class Margins(NamedTuple):
    """Room that is kept round a zone's cards for its captions and wagers.

    It is kept whether or not they show, so that no card moves when they come and go.
    """

    left: Length = NOTHING
    above: Length = NOTHING
    right: Length = NOTHING
    below: Length = NOTHING


@dataclass(frozen=True)
class Zone:
    slots: list[Slot]
    captions: list[Caption] = field(default_factory=list)
    margins: Margins = field(default_factory=Margins)
    pitch: float = 1.08  # from one card to the next
    scale: float = 1  # its cards' width, as a share of the table's
    wagers: list[Wager] = field(default_factory=list)
    circles: Circles = field(default_factory=Circles)
    ring: QColor = field(default_factory=lambda: GOLD)
    is_cleared: bool = False  # its cards have been taken away, and one outline is left

    @property
    def span(self) -> float:
        """From the left of its first card to the right of its last."""
        return span_of(len(self.slots), self.pitch)


def span_of(cards: int, pitch: float) -> float:
    return (cards - 1) * pitch + 1 if cards else 0
