"""The ways in which a dealer lets a card show."""

from enum import StrEnum

from fcpengine.reads import ReadKind


class FlashStyle(StrEnum):
    MOVING = "moving"
    TILTED = "tilted"
    CORNER = "corner"
    EDGE = "edge"

    @property
    def shows(self) -> ReadKind:
        """Not an edge's color, since an ace has no ink there."""
        return ReadKind.PIP if self is FlashStyle.EDGE else ReadKind.CARD

    @property
    def label(self) -> str:
        return _LABELS[self]


_LABELS = {
    FlashStyle.MOVING: "In motion",
    FlashStyle.TILTED: "Tilted",
    FlashStyle.CORNER: "Corner only",
    FlashStyle.EDGE: "Edge only",
}
# Those that a viewing may have. Its edges are its partial reads.
WHOLE_STYLES = tuple(style for style in FlashStyle if style.shows is ReadKind.CARD)
