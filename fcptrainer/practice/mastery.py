"""How well each row of a card is known. It is read from the latest hands, wherever played.

A drill deals hands right beside a line, which show where he puts it. Fair deals seldom do, so a
long run of right answers counts too: a line that such a run never tries is worth little.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import datetime
from enum import IntEnum
from functools import cache, partial
from typing import NamedTuple

from fcptrainer.common.terms.card_rows import CardId, CardRow, Line
from fcptrainer.common.terms.sources import FIRST
from fcptrainer.common.terms.topics import Side, both_sides
from fcptrainer.common.terms.verdicts import Verdict
from fcptrainer.practice.placing import Placing, placings_of_records, shown_by
from fcptrainer.practice.spacing import span_two_days
from fcptrainer.storage.database import Database
from fcptrainer.storage.hands import HandRecord, latest_hands
from fcptrainer.storage.trainees import Trainee

LATEST_HANDS = 5000
PASSES = 2  # on each side of each line, since that line was last missed
RUN = 30  # straight right answers on one row, which count as a pass on each of its sides
FEW = 5  # straight right answers, after which a row is no longer new
MEANING = (
    "A row is known once you get each of its close hands right twice without help, "
    f"or {PASSES * RUN} of its hands straight. Keep it up on a later day, and it is mastered."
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
        self._runs = Counter[CardRow]()
        self._missed: set[Line] = set()

    def note(self, hand: HandRecord, placing: Placing) -> None:
        """`placing` is on this card."""
        shown, row = shown_by(hand, placing), placing.row
        passed = [side for side in shown.passed if isinstance(side.topic, Line)]
        if shown.missed is not None:
            self._runs[row] = 0
        elif hand.verdict not in (Verdict.TIME_OUT, Verdict.MISREAD) and not hand.helped:
            self._runs[row] += 1
            if self._runs[row] % RUN == 0:
                passed += (side for side in self._sides[row] if self._is_trusted(side))
        if passed or self._runs[row] >= FEW:
            self._met.add(row)
        for side in passed:
            self._passes[side].append(datetime.fromisoformat(hand.played_at).astimezone())
        if shown.missed is not None:
            self._met.add(row)
            self._missed.add(shown.missed)
            for side in both_sides(shown.missed):
                self._passes.pop(side, None)

    def _is_trusted(self, side: Side) -> bool:
        """No run makes up for a line that he has missed, until he is right close beside it."""
        return side.topic not in self._missed or self.passes(side) > 0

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
    return masteries_of(db, trainee, [card])[card]


def masteries_of(
    db: Database, trainee: Trainee | None, cards: Iterable[CardId]
) -> dict[CardId, Mastery]:
    """A hand that was seen whole says as much of the short card as of the full one."""
    read = cache(partial(latest_hands, db, trainee, most=LATEST_HANDS))
    masteries = {card: Mastery(card) for card in cards}
    for card, mastery in masteries.items():
        sight, hands = card.sight, read(card.game_key, card.known)
        hands = [x for x in hands if x.sight._replace(seats=0) == sight and x.drill != FIRST]
        for hand, placing in zip(hands, placings_of_records(card, hands), strict=True):
            mastery.note(hand, placing)
    return masteries
