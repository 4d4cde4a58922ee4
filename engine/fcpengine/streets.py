"""A game is a list of streets. Each turns some cards, and then the player decides."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction
from typing import NamedTuple, Protocol

from fcpengine.cards import Cards
from fcpengine.reads import Read
from fcpengine.rules import Action, Counts


class Holder(Enum):
    """Whose the cards are that a game turns up."""

    OWN = auto()
    DEALER = auto()
    BOARD = auto()


class Street(NamedTuple):
    turns: Mapping[Holder, int]  # how many more cards the player is shown, in the normal game
    labels: Mapping[Action, str]  # the actions that it allows, in order of stake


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
    def earlier(self) -> tuple[Action, ...]: ...


@dataclass(frozen=True)
class Valuation:
    """What a solver answers: each action's exact worth, with best play on later streets."""

    nets: Mapping[Action, int]  # antes gained, summed over the `total` ways that the hand can go
    total: int
    counts: Counts[int] | None = None  # of the dealer's hands, in a game that is solved by them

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
