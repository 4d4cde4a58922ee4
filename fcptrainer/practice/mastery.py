"""How well each row of a card is known. It is read from the latest hands, wherever played."""

from collections import defaultdict
from datetime import datetime
from enum import IntEnum
from typing import NamedTuple

from fcptrainer.common.terms.card_rows import CardId, CardRow, Line
from fcptrainer.common.terms.sources import FIRST
from fcptrainer.common.terms.topics import Side, both_sides
from fcptrainer.practice.placing import Shown, placings_of_records, shown_by
from fcptrainer.practice.spacing import span_two_days
from fcptrainer.storage.database import Database
from fcptrainer.storage.hands import latest_hands
from fcptrainer.storage.trainees import Trainee

LATEST_HANDS = 5000
PASSES = 2  # on each side of each line, since that line was last missed
MEANING = (
    "Get each of a row’s close hands right twice, without help, and it is known. "
    "Do it again on a later day, and it is mastered."
)


class Level(IntEnum):
    NEW = 0
    LEARNING = 1
    KNOWN = 2
    MASTERED = 3

    @property
    def label(self) -> str:
        return self.name.capitalize()


class RowMastery(NamedTuple):
    row: CardRow
    level: Level
    share: float  # of the way to mastered


class Mastery:
    """Of one card."""

    def __init__(self, card: CardId) -> None:
        """It finds the card's sides, so it belongs on a worker. After that it is quick."""
        self.card = card
        self._sides = {row: [Side(*side) for side in row.sides] for row in card.rows}
        self._passes: defaultdict[Side, list[datetime]] = defaultdict(list)
        self._met: set[CardRow] = set()

    def note(self, shown: Shown, at: datetime) -> None:
        for side in shown.passed:
            if isinstance(side.topic, Line):
                self._passes[side].append(at)
                self._met.add(side.topic.row)
        if shown.missed is not None:
            self._met.add(shown.missed.row)
            for side in both_sides(shown.missed):
                self._passes.pop(side, None)

    def passes(self, side: Side) -> int:
        return len(self._passes.get(side, ()))

    def owed(self, row: CardRow) -> list[Side]:
        """A side for each pass that the row lacks to be known."""
        return [side for side in self._sides[row] for _ in range(PASSES - self.passes(side))]

    def to_firm_up(self, row: CardRow, now: datetime) -> list[Side]:
        """The sides on which a pass now would take the row a step further."""
        return [side for side in self._sides[row] if self._steps(side, now) > self._steps(side)]

    def of(self, row: CardRow) -> RowMastery:
        steps = list(map(self._steps, self._sides[row]))
        level = {PASSES: Level.KNOWN, PASSES + 1: Level.MASTERED}.get(min(steps), Level.LEARNING)
        share = sum(steps) / (PASSES + 1) / len(steps)
        return RowMastery(row, level if row in self._met else Level.NEW, share)

    @property
    def rows(self) -> list[RowMastery]:
        return list(map(self.of, self._sides))

    def _steps(self, side: Side, *more: datetime) -> int:
        times = [*self._passes.get(side, ()), *more]
        return min(len(times), PASSES) + (len(times) > PASSES and span_two_days(times))


def mastery_of(db: Database, trainee: Trainee | None, card: CardId) -> Mastery:
    """A hand that was seen whole says as much of the short card as of the full one."""
    hands = latest_hands(db, trainee, card.game_key, card.known, LATEST_HANDS)
    hands = [x for x in hands if x.sight.partial == card.partial and x.drill != FIRST]
    mastery = Mastery(card)
    for hand, placing in zip(hands, placings_of_records(card, hands), strict=True):
        mastery.note(shown_by(hand, placing), datetime.fromisoformat(hand.played_at).astimezone())
    return mastery
