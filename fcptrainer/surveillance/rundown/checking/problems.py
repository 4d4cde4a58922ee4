"""What can be wrong with a row. Code goes by a problem's `kind`, and never by its words."""

from collections.abc import Mapping
from enum import Enum, unique
from typing import NamedTuple


@unique
class ProblemKind(Enum):
    """Each with its words, which a problem's facts fill in."""

    # Of one row
    UNREADABLE = "{reason}"  # as the cell's reader gave it
    OUT_OF_RANGE = "{limit}"
    NO_PLAYER = "the player’s name is missing"
    TOO_MANY_NAMES = "a record may name at most {most:,} {role}s, and this is one more"
    LIKELY_SLIP = "{slip}: they count as two people until you fix it"
    TOO_FEW_CARDS = "fewer than {size} cards. Add the rest, or write ?? for each that was not seen"
    CARD_TWICE = "{card} appears twice: in {one} and in {other}"
    ZERO_IN_DOUBT = "0 was read as not seen. If it was a fold, write F"
    ONLY_RESULT_FOLDS = "this says fold, but the action does not"
    BET_NEEDS_ANTE = "a bet in dollars needs an ante"
    ENTERED_TWICE = "a hand entered twice: row {row} has {shared}"

    # Of the dealer's cards in a round
    PLACES_UNKNOWN = (
        "some cards are missing: write ?? in place of each. "
        "Until then, the round can count only in the players’ favor"
    )
    NOTHING_ABOVE = "a ditto cannot start a new round, so these cards were read as not seen"

    # Of a round that one deck could not deal
    DEALER_HAS_FIVE = "the dealer has five {ranks}"
    FIVE_WITH_DEALER = "the player and the dealer have five {ranks}"
    NOT_THE_NAMED_HAND = "the {whose}’s cards do not make the hand that is named"
    DEALER_HOLDS_TOO = "the dealer holds {cards} too"
    ON_THE_BOARD_TOO = "the board has {cards} too"
    FIVE_WITH_BOARD = "the board and the hands have five {ranks}"
    TOO_MANY_SEATS = "the round from row {row} has {seats:,} seats, and a deck deals only {most}"
    SEATS_SHARE_CARDS = "rows {first} and {second} both hold {cards}"
    FIVE_AMONG_SEATS = "rows {holders} have five {ranks} between them"
    TWO_ORDERS = "rows {first} and {second} give the same dealer’s cards in two orders"
    TWO_DEALERS_HANDS = "rows {first} and {second} are one round with two dealer’s hands{detail}"
    TWO_BOARDS = "rows {first} and {second} are one round with two boards{detail}"
    TWO_VISITS = (
        "rows {first} and {second} have the same dealer’s cards, at another table or sitting. "
        "If they are one round, give them the same table and sitting"
    )

    def at(self, field: str, **facts: object) -> "Problem":
        return Problem(field, self, facts)


# Those whose words say which rows they are about.
NAMING_ROWS = {
    ProblemKind.TOO_MANY_SEATS,
    ProblemKind.SEATS_SHARE_CARDS,
    ProblemKind.FIVE_AMONG_SEATS,
    ProblemKind.TWO_ORDERS,
    ProblemKind.TWO_DEALERS_HANDS,
    ProblemKind.TWO_BOARDS,
    ProblemKind.TWO_VISITS,
}


class Problem(NamedTuple):
    field: str  # the column to correct
    kind: ProblemKind
    facts: Mapping[str, object]

    @property
    def cause(self) -> str:
        """In words, with no capital or period."""
        return self.kind.value.format_map(self.facts)


Found = list[tuple[int, Problem]]  # each with its row


def unreadable(field: str, reason: object) -> Problem:
    """`reason` is an error from the cell's reader, or its message."""
    return ProblemKind.UNREADABLE.at(field, reason=str(reason))
