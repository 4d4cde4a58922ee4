"""A simulated learner. He tests the coach's scheduling, and says nothing about people.

He starts with the normal game's simple rule in place of every line of the card. Each time that he
is shown a mistake on a line, he learns it with some chance; lessons teach him nothing.
Each night he may forget a line; one that he has used rightly on a later day lasts twice as long.
"""

import math
import random
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from functools import cache
from itertools import count

import numpy as np

from fcpengine.decision import decide_dealt
from fcpengine.simulation import deal_rounds
from fcpengine.strategy import OPTIMAL
from fcptrainer.learn.path import first_card, stages_of
from fcptrainer.learn.plans import for_today
from fcptrainer.learn.standing import PathStanding
from fcptrainer.learn.steps import WhichRow
from fcptrainer.practice.analysis import analyze
from fcptrainer.practice.drills import Drill, LedHand, deal_for
from fcptrainer.practice.grading import Answer, grade
from fcptrainer.practice.mastery import Mastery
from fcptrainer.practice.review import Schedule
from fcptrainer.practice.standards import standard_of

GOAL = 2  # antes per 100 hands, beyond the card's own cost
START = datetime(2026, 3, 2, 12, tzinfo=UTC)


@dataclass(frozen=True)
class Nature:
    learns: float = 0.3  # the chance, for each correction
    lasts: float = 4  # days, on average, for a line that was just learned
    hands_a_day: int = 50


def new_standing(game, day=START):
    card = first_card(game, OPTIMAL)
    stages, standard = stages_of(card.viewing, OPTIMAL), standard_of(card)
    masteries = {stage.card: Mastery(stage.card) for stage in stages}
    schedule = Schedule({}, game.key, day.date())
    return PathStanding(card.viewing, stages, standard, day, day.date(), masteries, schedule, set())


def next_day(standing):
    day = standing.today + timedelta(1)
    schedule = Schedule(standing.schedule.reviews, standing.game.key, day)
    return replace(standing, read_at=standing.read_at + timedelta(1), today=day, schedule=schedule)


@cache
def _sample(card):
    rounds = deal_rounds(card.game, np.random.default_rng(1), 100_000)
    mine, seen = rounds.players, rounds.dealers[:, : card.known]
    ev = decide_dealt(card.game, mine, seen, rounds.dead).ev
    lines = card.strategy.lines(mine, seen)[:, 1:-1]
    return card.strategy.row_for(mine, seen), lines, card.game.counter().strengths(mine), ev


def _plays(strengths, lines):
    """He goes on from one line to the next only while his hand makes them."""
    return np.logical_and.accumulate(strengths[:, None] >= lines, axis=1).sum(axis=1)


@cache
def _earns(card, row, known):
    """What one row adds to his edge, when he knows these of its lines."""
    rows, lines, strengths, ev = _sample(card)
    here, simple = rows == row, card.game.playbook.simplest.weakest
    plays = _plays(strengths[here], np.where(known, lines[here], simple))
    return ev[here][np.arange(len(plays)), plays].sum() / len(rows)


class Learner:
    def __init__(self, game, nature, seed):
        self.game, self.nature, self.rng = game, nature, random.Random(seed)
        self.card, self.day = first_card(game, OPTIMAL), 0
        self._simple = game.playbook.simplest.weakest
        self._known, self._lasts = {}, {}  # by line: the day it was last used, and its life

    @property
    def loss(self):
        """In antes per 100 natural hands, against playing the card."""
        everything = (True,) * len(self._simple)
        return 100 * sum(
            _earns(self.card, row.place, everything) - _earns(self.card, row.place, self._of(row))
            for row in self.card.rows
        )

    def _of(self, row):
        return tuple((row, place) in self._known for place in range(len(self._simple)))

    def play(self, hand):
        deal = deal_for(hand.drill, self.rng, hand.viewing, self.game.bonus)
        deal, lines = replace(deal, standard=hand.standard), self._simple
        if placing := analyze(deal).placing:
            lines = np.where(self._of(placing.row), placing.weakest, lines)
        (play,) = _plays(np.array([self.game.hands.best(deal.player).strength]), np.array([lines]))
        graded = grade(deal, Answer(self.game.actions[play], 1, START + timedelta(self.day)))
        for line in {side.topic for side in graded.shown.passed} & self._known.keys():
            self._lasts[line] *= 2 if self._known[line] < self.day else 1
            self._known[line] = self.day
        line = graded.shown.missed
        if line and line not in self._known and self.rng.random() < self.nature.learns:
            self._known[line] = self.day
            self._lasts.setdefault(line, self.nature.lasts)
        return graded

    def sleep(self):
        self.day += 1
        for line in list(self._known):
            if self.rng.random() > math.exp(-1 / self._lasts[line]):
                del self._known[line]


def natural_days(learner):
    """Yields after each hand."""
    hand = LedHand(Drill(), learner.card.viewing, standard_of(learner.card))
    for played in count(1):
        learner.play(hand)
        yield
        if played % learner.nature.hands_a_day == 0:
            learner.sleep()


def coached_days(learner):
    """He presses the key for today's work, again and again, until the day's hands are used up."""
    standing = new_standing(learner.game)
    standing.reached.update(stage.key for stage in standing.stages if not stage.is_a_sitting)
    while True:
        left = learner.nature.hands_a_day
        while left:
            sitting = for_today(standing, learner.rng)
            while left and (step := sitting.step):
                if isinstance(step, LedHand):
                    sitting.played(learner.play(step))
                    left -= 1
                    yield
                elif isinstance(step, WhichRow):
                    sitting.chose(step.row)
                else:
                    sitting.taught()
        learner.sleep()
        standing = next_day(standing)


def hands_to_the_goal(days, learner, most=3000):
    for played, _ in enumerate(days(learner), 1):
        if learner.loss <= GOAL or played == most:
            break
    return played
