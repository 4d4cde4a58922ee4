"""A game is a list of streets. Each turns some cards, and then the player decides."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from fractions import Fraction
from typing import NamedTuple, Protocol

from fcpengine.cards import Card, Cards
from fcpengine.reads import Read
from fcpengine.rules import Action, Counts


class Holder(Enum):
    """Whose the cards are that a game turns up."""

    OWN = auto()
    DEALER = auto()
    BOARD = auto()


class BoardFlash(StrEnum):
    """A card of the board that shows as it is dealt. The values are typed and stored."""

    FLOP = "flop"
    TURN = "turn"  # or the river, which is turned with it


Flashed = tuple[Card | None, ...]  # the board's cards that are still to be turned, as far as seen


class Street(NamedTuple):
    turns: Mapping[Holder, int]  # how many more cards the player is shown, in the normal game
    labels: Mapping[Action, str]  # the actions that it allows, in order of stake
    title: str = ""  # in a game that has several

    @property
    def passive(self) -> Action:
        """What the clock does for a player who has not answered."""
        return next(iter(self.labels))


class Seen(Hashable, Protocol):
    """What a solver is told. A `Spot` is one, and has been checked against its game."""

    @property
    def player(self) -> Cards: ...

    @property
    def dealer(self) -> Cards: ...

    @property
    def partial(self) -> tuple[Read, ...]: ...

    @property
    def dead(self) -> Cards: ...

    @property
    def board(self) -> Cards: ...

    @property
    def flashed(self) -> Flashed: ...

    @property
    def earlier(self) -> tuple[Action, ...]: ...


@dataclass(frozen=True)
class Valuation:
    """What a solver answers: each action's exact worth, with best play on later streets."""

    nets: Mapping[Action, int]  # summed over the ways that the hand can go
    total: int  # by which each of those is divided, to give antes
    counts: Counts[int] | None = None  # of the ways that a showdown would end

    @property
    def ev(self) -> dict[Action, float]:
        return {action: net / self.total for action, net in self.nets.items()}

    @property
    def best(self) -> tuple[Action, ...]:
        """More than one only if they tie exactly."""
        most = max(self.nets.values())
        return tuple(action for action, net in self.nets.items() if net == most)

    def cost(self, action: Action) -> float:
        """The antes that `action` gives up against the best play."""
        return float(Fraction(max(self.nets.values()) - self.nets[action], self.total))
