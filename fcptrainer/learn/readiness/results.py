"""Results of the readiness test: the conditions of each, and how they are stored."""

from datetime import datetime
from functools import partial
from typing import NamedTuple, Self

from fcpengine.errors import check_range
from fcpengine.games import Game
from fcpengine.intervals import Rate
from fcpengine.rules import Bonus
from fcpengine.simulation import Sight, Worth
from fcptrainer.common.terms.card_rows import CardId, cards_for, worth_by_cards
from fcptrainer.common.terms.viewing import Viewing
from fcptrainer.learn.path import card_standard
from fcptrainer.learn.readiness.edge import Readiness
from fcptrainer.learn.table_speed import is_at_table_speed
from fcptrainer.storage.database import Database
from fcptrainer.storage.milestones import (
    READINESS,
    Milestone,
    milestones_of,
    new_milestone,
    save_milestone,
)
from fcptrainer.storage.trainees import Trainee


class Conditions(NamedTuple):
    viewing: Viewing
    bonus: Bonus
    standard: str

    @classmethod
    def of(cls, viewing: Viewing, bonus: Bonus, standard: str) -> Self:
        """A test always goes by a card, so that neither the card's play nor the best is wrong."""
        return cls(viewing, bonus, card_standard(viewing.game, standard))

    @property
    def game(self) -> Game:
        return self.viewing.game.with_bonus(self.bonus)

    @property
    def cards(self) -> list[CardId]:
        """One for each of the viewing's `shares`, made or not; none if the up-card is hidden."""
        return cards_for(self.viewing, self.standard)

    def card_for(self, sight: Sight) -> CardId | None:
        """The one that is par on such a hand. Unless every view has a card, par is best play."""
        has_cards = len(self.cards) == len(self.viewing.shares)
        return CardId.of(self.game, sight, self.standard) if has_cards else None

    @property
    def by_the_cards(self) -> Worth | None:
        return worth_by_cards(self.viewing, self.game, self.standard)


class Result(NamedTuple):
    at: datetime
    conditions: Conditions
    edge: Rate
    hands: int  # that the edge rests on: the latest test hands under these conditions, up to `at`

    @property
    def readiness(self) -> Readiness:
        return Readiness.of(self.edge)

    def ends_the_path(self, viewing: Viewing) -> bool:
        """Ready at table speed, on the views that the path teaches."""
        tested = self.conditions.viewing
        is_hard = is_at_table_speed(tested) and tested.views == viewing.views
        return is_hard and self.readiness is Readiness.READY


def save_result(db: Database, trainee: Trainee | None, result: Result) -> None:
    viewing, bonus, standard = result.conditions
    details = {
        "ready": result.readiness is Readiness.READY,
        "bonus": str(bonus),
        "standard": standard,
        "edge": result.edge,
        "hands": result.hands,
    }
    save_milestone(db, trainee, new_milestone(viewing.game_key, READINESS, viewing.code, details))


def results_of(db: Database, trainee: Trainee | None, game: Game) -> list[Result]:
    """In the order taken."""
    read = partial(_read, game)
    return list(map(read, milestones_of(db, trainee, game.key, READINESS, read)))


def _read(game: Game, milestone: Milestone) -> Result:
    details = milestone.details
    viewing, bonus = Viewing.parse(milestone.subject, game.key), game.bonus.parse(details["bonus"])
    edge = Rate(*details["edge"])
    if "pooled" in details:  # release 2.0 counted several tests together
        hands = int(details["pooled"]) * int(details["evidence"]["hands"])
    else:
        hands = int(details["hands"])
    check_range("the hands", hands, 1, 10**6)
    check_range("the edge", edge.value, edge.low, edge.high)
    at = datetime.fromisoformat(milestone.at).astimezone()
    return Result(at, Conditions(viewing, bonus, details["standard"]), edge, hands)
