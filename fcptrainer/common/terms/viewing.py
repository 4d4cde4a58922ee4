"""How much of the dealer's hand a player gets to see. Results under two viewings never mix."""

from dataclasses import dataclass, replace
from typing import Self

from fcpengine.errors import InputError, check_range, quoted
from fcpengine.games import DEFAULT_GAME, Game, game_named
from fcpengine.limits import Limit
from fcpengine.reads import MAX_PARTIAL_READS, ReadKind
from fcpengine.rules import MAX_OTHER_SEATS, Bonus
from fcpengine.simulation import Sight, Worth, known_worth, measured_worth
from fcpengine.steps import Steps
from fcptrainer.common.game_words import exposure_name
from fcptrainer.common.grammar import counted, listed
from fcptrainer.common.terms.flashes import WHOLE_STYLES, FlashStyle

SHARE = Limit("the share of hands exposed", 1, 100, "%")
FLASH = Limit("the flash", 0, 10, " s")
CLOCK = Limit("the decision clock", 0, 120, " s")
PARTIAL_LABELS = {
    ReadKind.RANK: "rank only",
    ReadKind.SUIT: "suit only",
    ReadKind.COLOUR: "red or black",
    ReadKind.PAINT: "paint or not",
    ReadKind.PIP: "ace, paint or pip",
}


@dataclass(frozen=True)
class Viewing:
    hole_cards: int = 2  # beside the up-card; -1 hides the up-card too
    partial: tuple[ReadKind, ...] = ()  # how the last of those hole cards are seen
    share: int = 100  # percent of hands on which any are exposed
    flash: float = 0  # seconds until they turn over; 0 leaves them showing
    seats: int = 0  # other players who show their cards
    clock: int = 0  # seconds to answer in; 0 is no limit
    game_key: str = DEFAULT_GAME.key
    style: FlashStyle = FlashStyle.MOVING  # of the flash, for the cards that are seen whole

    def __post_init__(self) -> None:
        fewest, most = -self.game.up_cards, self.game.hole_cards
        check_range("the number of exposed hole cards", self.hole_cards, fewest, most)
        SHARE.check(self.share)
        FLASH.check(self.flash)
        check_range("the number of other seats", self.seats, 0, MAX_OTHER_SEATS)
        CLOCK.check(self.clock)
        check_range("the number of partial reads", len(self.partial), 0, MAX_PARTIAL_READS)
        if self.style not in WHOLE_STYLES:
            raise InputError("an edge does not show a whole card: make it a partial read")

    @classmethod
    def clear(cls, game: Game, known: int) -> Self:
        """Of that many of the dealer's cards, counting the up-card."""
        return cls(known - game.up_cards, game_key=game.key)

    @property
    def game(self) -> Game:
        """Under its usual bonus."""
        return game_named(self.game_key)

    @property
    def known(self) -> int:
        return self.hole_cards + self.game.up_cards

    @property
    def sight(self) -> Sight:
        """On a hand that is exposed."""
        return Sight(self.known, self.effective().partial, self.seats)

    @property
    def hole_kinds(self) -> tuple[ReadKind, ...]:
        """How each exposed hole card is seen."""
        partial = self.effective().partial
        return (ReadKind.CARD,) * (self.hole_cards - len(partial)) + partial

    def with_hole_cards(self, other: "Viewing") -> "Viewing":
        return replace(self, hole_cards=other.hole_cards)

    def effective(self) -> "Viewing":
        """Without what has no effect, so that viewings which are alike compare equal."""
        partial = tuple(kind for kind in PARTIAL_LABELS for seen in self.partial if seen is kind)
        if self.hole_cards <= 0:
            return replace(self, partial=(), share=100, flash=0, style=Viewing.style)
        style = self.style if self.flash and len(partial) < self.hole_cards else Viewing.style
        return replace(self, partial=partial[: self.hole_cards], style=style)

    @property
    def code(self) -> str:
        """As it is stored: `2`, or `2 partial=rank,paint share=50 flash=1.5 seats=2 clock=8`."""
        parts = [str(self.hole_cards)]
        if self.partial:
            parts.append(f"partial={','.join(self.partial)}")
        for name in ("share", "flash", "seats", "clock"):
            if getattr(self, name) != getattr(Viewing, name):
                parts.append(f"{name}={getattr(self, name):g}")
        if self.style is not Viewing.style:
            parts.append(f"style={self.style}")
        return " ".join(parts)

    @classmethod
    def parse(cls, code: str, game_key: str = DEFAULT_GAME.key) -> Self:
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
                game_key,
                FlashStyle(given.get("style", Viewing.style)),
            )
        except ValueError as error:
            raise InputError(f"{quoted(code)} is not a viewing condition") from error

    @property
    def label(self) -> str:
        parts = [exposure_name(self.game, self.known)]
        if self.partial:
            kinds = dict.fromkeys(self.partial)
            reads = [f"{self.partial.count(kind)} {PARTIAL_LABELS[kind]}" for kind in kinds]
            parts[0] += f" ({listed(reads)})"
        if self.share < 100:
            parts[0] += f" on {self.share}% of hands"
        if self.flash:
            style = "" if self.style is Viewing.style else f" ({self.style.label.lower()})"
            parts.append(f"{self.flash:g} s flash{style}")
        if self.seats:
            parts.append(counted(self.seats, "other seat"))
        if self.clock:
            parts.append(f"{self.clock} s clock")
        return ", ".join(parts)


def worth(viewing: Viewing, bonus: Bonus) -> Worth | None:
    """What best play earns, with no card misread. At once; None if it has to be measured."""
    return known_worth(viewing.game.with_bonus(bonus), viewing.sight, viewing.share / 100)


def measure_worth(viewing: Viewing, bonus: Bonus) -> Steps[Worth]:
    """For any viewing. A step's snapshot, unless it is None, is the `Worth` so far."""
    return measured_worth(viewing.game.with_bonus(bonus), viewing.sight, viewing.share / 100)
