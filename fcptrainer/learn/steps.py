"""What a sitting asks the window to do next. The window reports back how it went."""

from dataclasses import dataclass

from fcptrainer.common.terms.card_rows import CardId, CardRow, Line
from fcptrainer.common.terms.topics import Side
from fcptrainer.practice.drills import LedHand

RULES, NORMAL_GAME, HOLE_CARDS, FLASHES = "rules", "normal-game", "hole-cards", "flashes"
BASICS, GLIMPSES, NEW_VIEW = "basics", "glimpses", "new-view"
PRACTICE, SPEED, POOR_LOOK, NOTHING_SHOWS = "practice", "speed", "poor-look", "nothing-shows"


@dataclass(frozen=True)
class Teach:
    """A few pictured pages, with their own questions."""

    lesson: str
    card: CardId  # the one that it leads to
    is_brief: bool = False  # he has read it in another game
    place: int = 0  # the page to open at

    def mark(self, place: int | None = None) -> str:
        """What is kept once he has reached a page; or with none, once he has read it all."""
        name = self.lesson
        if name == NEW_VIEW:
            name += f" {self.card.known} {self.card.variety}"
        return f"{name} read" if place is None else f"{name} page {place + 1}"


@dataclass(frozen=True)
class ShowRow:
    row: CardRow
    again: bool = False  # as a reminder


@dataclass(frozen=True)
class WhichRow:
    """Deal the dealer's cards for this side, and ask which of these rows they fit."""

    side: Side
    choices: tuple[CardRow, ...]  # in the card's order; they include the side's own

    @property
    def row(self) -> CardRow:
        assert isinstance(self.side.topic, Line)
        return self.side.topic.row


Step = Teach | ShowRow | WhichRow | LedHand
