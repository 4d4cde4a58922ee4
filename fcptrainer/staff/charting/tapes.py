"""Tapes to chart: stretches of a table at which one seat has information."""

import random
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from fcpengine.auditing import Audit, audit
from fcpengine.games import Game
from fcpengine.steps import Steps, portion
from fcptrainer.staff.watching.replay import Frame, Replay
from fcptrainer.staff.watching.tables import draw_table
from fcptrainer.staff.watching.tape import Tape

SHORT, LONG = 10, 40  # rounds


class Exercise(NamedTuple):
    tape: Tape
    informed: str  # the seat
    audit: Audit  # of the whole tape's true chart


def draw_exercise(game: Game, rng: random.Random, length: int) -> Steps[Exercise]:
    """The stretch that tells most against the seat. A long one's true chart flags him."""
    done = 0.0
    while True:
        case = yield from portion(draw_table(game, rng, True), done, done := (4 + done) / 5)
        whole, suspect = case.truth.tape, case.truth.suspect
        assert suspect is not None
        curve = np.append(0, case.truth.finding.curve)
        first = int(np.argmax(curve[length:] - curve[:-length]))
        tape = replace(whole, rounds=whole.rounds[first : first + length])
        found = yield from portion(audit(tape.as_charted(), tape.terms), done, done)
        flagged = [place for place, each in enumerate(found.players) if each.flagged_at]
        if not found.faults and (flagged == [suspect.seat] or (length < LONG and not flagged)):
            return Exercise(tape, tape.seats[suspect.seat], found)


def replay_at(tape: Tape, number: int, frame: Frame) -> Replay:
    replay = Replay(tape)
    while (replay.number, replay.frame) < (number, frame) and replay.forward():
        pass
    return replay
