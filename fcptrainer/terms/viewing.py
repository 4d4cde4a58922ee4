"""How much of the dealer's hand a player gets to see. Results under two viewings never mix."""

from dataclasses import dataclass, replace
from typing import Self

from fcpengine.errors import InputError, check_range, quoted
from fcpengine.limits import Limit
from fcpengine.reads import MAX_PARTIAL_READS, ReadKind
from fcpengine.rules import DEALER_CARDS, MAX_OTHER_SEATS
from fcptrainer.text.game import exposure_name
from fcptrainer.text.grammar import counted, listed

MAX_HOLE_CARDS = DEALER_CARDS - 1
SHARE = Limit("the share of hands exposed", 1, 100, "%")
FLASH = Limit("the flash", 0, 10, " s")
CLOCK = Limit("the decision clock", 0, 120, " s")
PARTIAL_LABELS = {
    ReadKind.RANK: "rank only",
    ReadKind.SUIT: "suit only",
    ReadKind.COLOUR: "red or black",
    ReadKind.PAINT: "paint or not",
}


@dataclass(frozen=True)
class Viewing:
    hole_cards: int = 2  # beside the up-card; -1 hides the up-card too
    partial: tuple[ReadKind, ...] = ()  # how the last of those hole cards are seen
    share: int = 100  # percent of hands on which any are exposed
    flash: float = 0  # seconds until they turn over; 0 leaves them showing
    seats: int = 0  # other players who show their cards
    clock: int = 0  # seconds to answer in; 0 is no limit

    def __post_init__(self) -> None:
        check_range("the number of exposed hole cards", self.hole_cards, -1, MAX_HOLE_CARDS)
        SHARE.check(self.share)
        FLASH.check(self.flash)
        check_range("the number of other seats", self.seats, 0, MAX_OTHER_SEATS)
        CLOCK.check(self.clock)
        check_range("the number of partial reads", len(self.partial), 0, MAX_PARTIAL_READS)

    def with_hole_cards(self, other: "Viewing") -> "Viewing":
        return replace(self, hole_cards=other.hole_cards)

    def effective(self) -> "Viewing":
        """Without what has no effect, so that viewings which are alike compare equal."""
        partial = tuple(kind for kind in PARTIAL_LABELS for seen in self.partial if seen is kind)
        if self.hole_cards <= 0:
            return replace(self, partial=(), share=100, flash=0)
        return replace(self, partial=partial[: self.hole_cards])

    @property
    def has_exact_edge(self) -> bool:
        """Whether the solved game covers it."""
        return not self.partial and not self.seats

    @property
    def code(self) -> str:
        """As it is stored: `2`, or `2 partial=rank,paint share=50 flash=1.5 seats=2 clock=8`."""
        parts = [str(self.hole_cards)]
        if self.partial:
            parts.append(f"partial={','.join(self.partial)}")
        for name in ("share", "flash", "seats", "clock"):
            if getattr(self, name) != getattr(Viewing, name):
                parts.append(f"{name}={getattr(self, name):g}")
        return " ".join(parts)

    @classmethod
    def parse(cls, code: str) -> Self:
        try:
            hole_cards, *rest = code.split()
            given = dict(part.split("=") for part in rest)
            kinds = given.get("partial", "").split(",")
            return cls(
                int(hole_cards),
                tuple(ReadKind(kind) for kind in kinds if kind),
                int(given.get("share", 100)),
                float(given.get("flash", 0)),
                int(given.get("seats", 0)),
                int(given.get("clock", 0)),
            )
        except ValueError as error:
            raise InputError(f"{quoted(code)} is not a viewing condition") from error

    @property
    def label(self) -> str:
        parts = [exposure_name(self.hole_cards + 1)]
        if self.partial:
            kinds = dict.fromkeys(self.partial)
            reads = [f"{self.partial.count(kind)} {PARTIAL_LABELS[kind]}" for kind in kinds]
            parts[0] += f" ({listed(reads)})"
        if self.share < 100:
            parts[0] += f" on {self.share}% of hands"
        if self.flash:
            parts.append(f"{self.flash:g} s flash")
        if self.seats:
            parts.append(counted(self.seats, "other seat"))
        if self.clock:
            parts.append(f"{self.clock} s clock")
        return ", ".join(parts)


# Each keeps the number of hole cards that is set on the table.
PRESETS = {
    "Clear view": Viewing(),
    "Quick flash": Viewing(flash=1),
    "Glimpses": Viewing(partial=(ReadKind.RANK, ReadKind.PAINT)),
    "Team play": Viewing(seats=3),
    "Real table": Viewing(partial=(ReadKind.PAINT,), share=60, flash=1.5, clock=10),
}


def preset_name(viewing: Viewing) -> str | None:
    alike = (name for name, each in PRESETS.items() if each.with_hole_cards(viewing) == viewing)
    return next(alike, None)
