"""Where a trainee stands in one game today: on the path, in each row, and with his reviews."""

from dataclasses import dataclass, field
from datetime import date, datetime

from fcpengine.games import GAMES, Game
from fcptrainer.common.terms.card_rows import CardId, CardRow, Line, all_lines
from fcptrainer.common.terms.viewing import Viewing
from fcptrainer.learn.path import Stage, Work, lessons_of, stages_of
from fcptrainer.learn.placement import own_play, passed_in_play
from fcptrainer.learn.readiness.results import results_of
from fcptrainer.learn.reading.run import history_of
from fcptrainer.practice.mastery import Level, Mastery, masteries_of
from fcptrainer.practice.review import Queue, Schedule, schedule_of
from fcptrainer.practice.spacing import study_day
from fcptrainer.storage.database import Database
from fcptrainer.storage.milestones import PATH, milestones_of
from fcptrainer.storage.trainees import Trainee


@dataclass
class PathStanding:
    """A sitting keeps it up to date as it goes."""

    viewing: Viewing  # the dealer's
    stages: list[Stage]
    standard: str  # the card that is chosen on the table
    read_at: datetime
    today: date  # the `study_day` at that time
    masteries: dict[CardId, Mastery]  # of the path's cards
    schedule: Schedule
    reached: set[str]  # the keys of stages that he has passed, and the codes of rows taught
    flash: float | None = None  # the shortest that he reads reliably, in seconds
    elsewhere: set[str] = field(default_factory=set)  # what he has reached in other games
    lessons: dict[CardId, list[tuple[CardRow, ...]]] = field(init=False)

    def __post_init__(self) -> None:
        self.lessons = {card: lessons_of(card) for card in self.masteries}

    @property
    def card(self) -> CardId:
        """The first that the path teaches."""
        return self.stages[0].card

    @property
    def game(self) -> Game:
        return self.card.game

    @property
    def mastery(self) -> Mastery:
        return self.masteries[self.card]

    @property
    def queue(self) -> Queue:
        return self.reviews()

    def reviews(self, past_limit: bool = False) -> Queue:
        queue, waiting = self.schedule.queue(self.standard, past_limit), self._waiting
        return queue._replace(sides=[side for side in queue.sides if side.topic not in waiting])

    def due_rows(self, *cards: CardId) -> set[CardRow]:
        lines = set(all_lines(cards)) - self._waiting
        return {line.row for line in lines if self.schedule.is_due(line)}

    @property
    def _waiting(self) -> set[Line]:
        """While the path is teaching a card, a row's reviews wait for its lesson."""
        new = self.next_stage
        rows = new.card.rows if new and new.work is Work.ROWS else ()
        return {line for row in rows if not self.has_met(row) for line in row.lines}

    def has_met(self, row: CardRow) -> bool:
        """He was taught it, or has shown that he need not be."""
        mastery = self.masteries.get(row.card)
        return row.code in self.reached or bool(mastery and mastery.of(row).level >= Level.KNOWN)

    def next_lesson(self, card: CardId) -> tuple[CardRow, ...]:
        return next((rows for rows in self.lessons[card] if not all(map(self.has_met, rows))), ())

    def share_done(self, stage: Stage) -> float:
        if stage.work is Work.ROWS:
            return sum(map(self.has_met, stage.card.rows)) / len(stage.card.rows)
        if stage.key in self.reached:
            return 1
        counts = self.counts_left(stage)
        return 1 - min(counts) / (max(counts) + 1) if counts else 0

    def counts_left(self, stage: Stage) -> list[int]:
        """Of the hands still to get right, as he went through a stage that he has not finished."""
        if stage.key in self.reached:
            return []
        counts = (mark.removeprefix(stage.countdown) for mark in self.reached)
        return [int(count) for count in counts if count.isdecimal() and int(count)]

    @property
    def next_stage(self) -> Stage | None:
        left = (x for x in self.stages if not x.is_optional and self.share_done(x) < 1)
        return next(left, None)


def standing_of(
    db: Database, trainee: Trainee | None, viewing: Viewing, standard: str, now: datetime
) -> PathStanding:
    """On the path for a dealer with that viewing. It uses the engine, so it belongs on a worker."""
    game, stages = viewing.game, stages_of(viewing, standard)
    masteries = masteries_of(db, trainee, (x.card for x in stages if x.work is Work.ROWS))
    reached = {each.subject for each in milestones_of(db, trainee, game.key, PATH)}
    reached |= passed_in_play(stages, own_play(db, trainee, game), masteries[stages[0].card])
    reading, tests = history_of(db, trainee, game), results_of(db, trainee, game)
    if any(result.estimate for result in reading.results):  # even if it found no speed
        reached.add(Work.READING)
    if any(test.ends_the_path(viewing) for test in tests):
        reached.add(Work.READINESS)
    flash, today = reading.reliable_flash(game), study_day(db, trainee, now)
    schedule = schedule_of(db, trainee, today, game.key)
    others = (key for key in GAMES if key != game.key)
    elsewhere = {x.subject for key in others for x in milestones_of(db, trainee, key, PATH)}
    return PathStanding(
        viewing, stages, standard, now, today, masteries, schedule, reached, flash, elsewhere
    )
