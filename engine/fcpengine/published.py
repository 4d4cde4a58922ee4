"""Another person's figure for best play, to set beside ours."""

from typing import NamedTuple

from fcpengine.streets import BoardFlash


class Published(NamedTuple):
    source: str
    known: int
    edge: float  # under the game's usual bonus
    hands: int | None = None  # starting hands sampled, where the source says
    flashed: BoardFlash | None = None
    places: int = 2  # of a percent, as it was printed
