"""The verdict's picture: the plays in a row, what each one takes, and where the hand falls."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from fcpengine import Action
from fcpengine.games import Game
from fcptrainer.common.numbers import chance, percent, places_apart
from fcptrainer.practice.placing import Placing

_NO_LINE = 4  # rungs: how far off the open end of the first or the last step is taken to be


class Step(NamedTuple):
    action: Action
    name: str
    least: str  # what it takes; empty for the lowest step
    is_exact: bool = False  # "or better" would add nothing

    @property
    def in_full(self) -> str:
        return self.least if self.is_exact or not self.least else f"{self.least} or better"


class Ladder(NamedTuple):
    steps: tuple[Step, ...]  # the weakest first, less any play that no hand makes
    action: Action  # of the step that the hand is on
    along: float  # how far up that step, from 0 to 1
    marker: str

    @property
    def description(self) -> str:
        """For screen readers."""
        rules = [f"{step.name} with {step.in_full}" for step in self.steps if step.least]
        (own,) = (step.name for step in self.steps if step.action is self.action)
        return ". ".join([*rules, f"{self.marker}, so {own.lower()}."])


def by_the_card(placing: Placing) -> Ladder:
    """The hand's row, as it stands against these dealer cards."""
    game, starts = placing.row.card.game, placing.starts
    top = len(game.hands.values)
    if scale := placing.row.data.scale:  # the upper half of a comparison says "better" already
        top = len(scale.rungs) // 2 + 1 if scale.compares else len(scale.rungs) - 1
    steps = tuple(
        Step(action, game.labels[action], placing.least(start) if start else "", start >= top)
        for action, start in starts.items()
    )
    if len(steps) == 1 and not scale:  # a row with a scale holds only some of his hands
        steps = (steps[0]._replace(name=f"{steps[0].name} any hand"),)
    lines = [line for line in starts.values() if line]
    rungs = [placing.rungs_past(line) + 0.5 for line in lines]
    past = min((each for each in rungs if each > 0), default=_NO_LINE)
    short = min((-each for each in rungs if each < 0), default=_NO_LINE)
    streets = placing.row.card.game.streets
    street = streets[placing.row.data.street]  # later cards may be on the table by now
    start = "You have" if street is streets[-1] else f"{street.title}:"
    held = f"{start} {placing.held}"
    return Ladder(steps, placing.action, past / (past + short), held)


def by_win_chance(game: Game, share: Fraction, lines: Sequence[Fraction], best: Action) -> Ladder:
    """`lines` are the win chances from which each action after the fold is best."""
    places = places_for(share, lines)
    spans = dict(zip(game.actions, pairwise([Fraction(0), *lines, Fraction(1)]), strict=True))
    steps = tuple(
        Step(action, game.labels[action], line_text(low, places) if low else "")
        for action, (low, high) in spans.items()
        if low < high or action is best
    )
    low, high = spans[best]
    along = float((share - low) / (high - low)) if low < high else 0.5
    return Ladder(steps, best, along, f"You win {chance(float(share), places)}")


def places_for(share: Fraction, lines: Sequence[Fraction]) -> int:
    """Enough decimals that a near miss does not read as the line itself."""
    return places_apart(float(share), [float(line) for line in lines if line], 0)


def line_text(line: Fraction, places: int) -> str:
    return percent(float(line), places if 100 * line % 1 else 0)
