"""A run of the "what did you see?" drill, and the record of such runs."""

import math
import random
from collections import Counter
from dataclasses import dataclass, replace
from typing import NamedTuple

from fcpengine.cards import DECK, SUITS, Card, Cards
from fcpengine.errors import check_range
from fcpengine.games import Game
from fcpengine.reads import MAX_PARTIAL_READS, ReadKind, format_reads, parse_reads, read_of
from fcptrainer.common.terms.flashes import WHOLE_STYLES, FlashStyle
from fcptrainer.common.terms.viewing import FLASH, Viewing
from fcptrainer.learn.reading.confusions import Confused, Missed, Reads, confusions_in, misses_in
from fcptrainer.learn.reading.speed import MOST_FLASHES, SLOWEST, Estimate, SpeedSearch
from fcptrainer.storage.database import Database
from fcptrainer.storage.hands import recalled_hands
from fcptrainer.storage.milestones import READING, Milestone, milestones_of, new_milestone
from fcptrainer.storage.trainees import Trainee

CARD_COUNTS = range(1, MAX_PARTIAL_READS + 1)
SPEEDS = (2, 1.5, 1, 0.7, 0.5, 0.35, 0.25, 0.18, 0.12, 0.08, 0.05)  # seconds
SET_FLASHES = 20  # in a run at a chosen speed

_MOST_CONFUSIONS, _MOST_MISSED = 5, 7
_RANKS_ONLY = "ranks"
_EASY_PACE = 0.7  # seconds
_EDGE_READS = parse_reads("A? paint pip")


class Task(NamedTuple):
    """What is flashed. Speeds under two of these are not compared."""

    style: FlashStyle
    cards: int
    ranks_only: bool = False  # of whole cards, he is not asked the suits

    @classmethod
    def usual(cls, game: Game) -> "Task":
        cards = game.playbook.first_known - game.up_cards
        return cls(FlashStyle.MOVING, cards, ranks_suffice(game, cards))

    @classmethod
    def parse(cls, code: str) -> "Task":
        style, cards, *rest = code.split()
        return cls(FlashStyle(style), int(cards), rest == [_RANKS_ONLY])

    @property
    def code(self) -> str:
        code = f"{self.style} {self.cards}"
        return f"{code} {_RANKS_ONLY}" if self.ranks_only else code

    @property
    def asked(self) -> tuple[ReadKind, ...]:
        """What he must say of each card."""
        return (ReadKind.RANK,) * self.cards if self.ranks_only else self.kinds

    @property
    def kinds(self) -> tuple[ReadKind, ...]:
        """What shows of each card."""
        return (self.style.shows,) * self.cards

    @property
    def guess(self) -> float:
        """The best chance of naming all the cards, in any order, without seeing them."""
        if self.style.shows is ReadKind.CARD:
            ways = math.prod([len(SUITS)] * self.cards) if self.ranks_only else 1
            return ways / math.comb(len(DECK), self.cards)
        return math.factorial(self.cards) / math.prod([len(_EDGE_READS)] * self.cards)

    def viewing(self, game: Game, seconds: float) -> Viewing:
        """For hands whose hole cards flash in this way."""
        if self.style.shows is ReadKind.CARD:
            return Viewing.of(game, self.cards, flash=seconds, style=self.style)
        return Viewing.of(game, self.cards, self.kinds, flash=seconds)


def card_counts(game: Game) -> range:
    """How many cards may be flashed at once."""
    return CARD_COUNTS[: game.hole_cards]


def styles_of(game: Game) -> tuple[FlashStyle, ...]:
    """An edge gives only a partial read."""
    return tuple(FlashStyle) if game.takes_reads else WHOLE_STYLES


def ranks_suffice(game: Game, hole_cards: int) -> bool:
    """Whether the strategy card for that many has no use for their suits."""
    return hole_cards + game.up_cards in game.playbook.suitless_exposures


class Trial(NamedTuple):
    seen: Reads
    said: Reads  # fewer, if he did not see them all
    asked: float  # seconds
    shown: float  # seconds, as timed on the screen

    @property
    def is_right(self) -> bool:
        return Counter(self.seen) == Counter(self.said)


class Result(NamedTuple):
    task: Task
    trials: tuple[Trial, ...]
    speed: float | None  # that he chose
    estimate: Estimate | None  # if it searched for his speed, to the end
    seconds: float | None  # the shortest reliable flash, if that search found one

    @property
    def right(self) -> int:
        return sum(trial.is_right for trial in self.trials)

    def milestone(self, game: Game) -> Milestone:
        trials = [(format_reads(a), format_reads(b), *times) for a, b, *times in self.trials]
        details = {
            "seconds": self.seconds,
            "speed": self.speed,
            "estimate": self.estimate,
            "trials": trials,
        }
        return new_milestone(game.key, READING, self.task.code, details)

    @classmethod
    def of(cls, milestone: Milestone) -> "Result":
        """Raises if it is damaged."""
        task, details = Task.parse(milestone.subject), milestone.details
        speed, seconds = (
            None if x is None else _seconds(x) for x in (details["speed"], details["seconds"])
        )
        trials = tuple(
            Trial(parse_reads(seen), parse_reads(said), _seconds(asked), _seconds(shown))
            for seen, said, asked, shown in details["trials"]
        )
        check_range("the number of cards", task.cards, CARD_COUNTS[0], CARD_COUNTS[-1])
        check_range("a flash", max(speed or 0, seconds or 0), 0, FLASH.high)
        is_whole = {len(trial.seen) for trial in trials} == {task.cards}
        if not is_whole or (seconds and not details["estimate"]):
            raise ValueError(milestone)
        estimate = Estimate(*map(_seconds, details["estimate"])) if details["estimate"] else None
        return cls(task, trials, speed, estimate, seconds)


class Run:
    """With no `seconds`, it searches for his speed. With `weak`, it drills those: each is a
    pair that he confuses, or one card that he misses."""

    def __init__(
        self,
        task: Task,
        seconds: float | None,
        rng: random.Random,
        weak: tuple[Reads, ...] = (),
    ) -> None:
        self.task, self.speed, self.weak, self._rng = task, seconds, weak, rng
        self._search = SpeedSearch(task.guess)
        self.trials: list[Trial] = []
        self._deal()

    @property
    def most_flashes(self) -> int:
        return SET_FLASHES if self.speed else MOST_FLASHES

    @property
    def is_over(self) -> bool:
        return len(self.trials) >= SET_FLASHES if self.speed else self._search.is_over

    @property
    def result(self) -> Result:
        searched = self.speed is None and self.is_over
        found = (self._search.estimate, self._search.reliable) if searched else (None, None)
        return Result(self.task, tuple(self.trials), self.speed, *found)

    def answer(self, said: Reads, shown: float) -> Trial:
        """Of `cards`, which were on the screen for so many seconds. Then the next are dealt."""
        seen = tuple(map(read_of, self.cards, self.task.asked))
        trial = Trial(seen, said, round(self.seconds, 3), max(round(shown, 3), 0.001))
        self.trials.append(trial)
        self._search.add(trial.shown, trial.is_right)
        self._deal()
        return trial

    def _deal(self) -> None:
        self.seconds = self.speed or self._search.next_seconds()
        self.cards: Cards = ()
        while len(self.cards) < self.task.cards:
            if left := [card for card in self._pool() if card not in self.cards]:
                self.cards += (self._rng.choice(left),)

    def _pool(self) -> tuple[Card, ...]:
        """An edge is an ace, paint or a pip equally often, or always saying "pip" would pass.

        For the same reason, a card that he misses takes turns with any other.
        """
        if self.weak:
            reads = self._rng.choice(self.weak)
            if len(reads) > 1 or self._rng.choice((True, False)):
                return self._rng.choice(reads).cards
        if self.task.style.shows is ReadKind.PIP:
            return self._rng.choice(_EDGE_READS).cards
        return tuple(DECK)


@dataclass(frozen=True)
class History:
    results: tuple[Result, ...] = ()  # oldest first
    confused: tuple[Confused, ...] = ()  # in those, and in hands that he was asked to recall
    missed: tuple[Missed, ...] = ()  # likewise

    def searches(self, task: Task) -> list[Result]:
        """Those that found a speed."""
        return [result for result in self.results if result.task == task and result.seconds]

    def pace(self, task: Task) -> float:
        """For a drill: his latest speed, if he has one."""
        return next((x.seconds for x in reversed(self.searches(task)) if x.seconds), _EASY_PACE)

    def reliable_flash(self, game: Game) -> float | None:
        """The latest found for whole cards, and as many as the first strategy card needs.

        If every search found even the slowest too quick, it is the slowest.
        """
        fewest = Task.usual(game).cards
        found = []
        for result in reversed(self.results):
            style, cards, ranks_only = result.task
            if ranks_only and not ranks_suffice(game, fewest):
                continue
            if result.estimate and style.shows is ReadKind.CARD and cards >= fewest:
                found.append(result.seconds)
        return next(filter(None, found), SLOWEST) if found else None

    def with_result(self, result: Result) -> "History":
        return replace(self, results=(*self.results, result))


def history_of(db: Database, trainee: Trainee | None, game: Game) -> History:
    results = _results(db, trainee, game)
    answers = [(trial.seen, trial.said) for result in results for trial in result.trials]
    for hand in recalled_hands(db, trainee, game.key):
        answers.append((parse_reads(hand.seen)[game.up_cards :], parse_reads(hand.recalled)))
    confused, missed = confusions_in(answers)[:_MOST_CONFUSIONS], misses_in(answers)[:_MOST_MISSED]
    return History(tuple(results), tuple(confused), tuple(missed))


def _results(db: Database, trainee: Trainee | None, game: Game) -> list[Result]:
    """Each is read once: reading it is also the check that leaves out a damaged one."""
    results: list[Result] = []
    milestones_of(db, trainee, game.key, READING, lambda each: results.append(Result.of(each)))
    return results


def _seconds(stored: float) -> float:
    if not 0 < stored < 1e6:
        raise ValueError(stored)
    return float(stored)
