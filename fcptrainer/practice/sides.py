"""Dealing a hand that tests one side of a topic, and has a clear answer."""

import random
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from fcpengine import Action, Decision
from fcpengine.cards import DECK, Cards
from fcpengine.errors import InputError
from fcpengine.rules import Bonus
from fcpengine.steps import Progress, Steps
from fcpengine.strategy import Beside, hands_beside, sides_of
from fcptrainer.common.deal import Deal, lay_out
from fcptrainer.common.terms.card_rows import CardId, Line
from fcptrainer.common.terms.verdicts import TOSS_UP
from fcptrainer.common.terms.viewing import Viewing
from fcptrainer.practice.analysis import analyze, decide_seeing
from fcptrainer.practice.placing import NEAR

FIRST_RUNGS = (0, 0, 0, 0, 1, 2)  # most hands are the very next to the line
_TRIES_AT_ONE, _TRIES_NEAR, _TRIES = 8, 12, 30  # sets of dealer cards, as the search widens
_FARTHEST = 40
_LADDER = 200


def beside_a_line(
    line: Line, above: bool, rng: random.Random, viewing: Viewing, bonus: Bonus
) -> Steps[Deal]:
    """One on which the card is right, and crossing the line is more than a toss-up.

    It keeps the viewing's flash, clock and other seats.
    """
    card = line.row.card
    viewing = viewing.only(card.sight)
    for side in _own_or_standing_in(line, above, rng):
        if deal := (yield from _clear_hand(card, side, rng, viewing, bonus)):
            return deal
    raise InputError("no hand could be dealt for this row")


def _clear_hand(
    card: CardId, side: Beside, rng: random.Random, viewing: Viewing, bonus: Bonus
) -> Steps[Deal | None]:
    actions, generator = card.game.actions, np.random.default_rng(rng.getrandbits(64))
    right, across = actions[side.play], actions[side.place + (not side.above)]
    first = rng.choice(FIRST_RUNGS)
    for tried in range(_TRIES):
        end = first + 1 if tried < _TRIES_AT_ONE else NEAR if tried < _TRIES_NEAR else _FARTHEST
        for player, seen, _ in hands_beside(card.strategy, side, range(first, end), generator):
            deal = lay_out(stacked(rng, player + seen), viewing, bonus)
            if _is_clear(decide_seeing(deal, deal.seen), right, across):
                return deal
        yield Progress(tried / _TRIES)
    return None


def across_from(deal: Deal, usual: Action, rng: random.Random) -> Steps[Deal]:
    """The same table, with a hand nearby that is played another way. Failing that, the deal."""
    game = deal.game
    rest = [card for card in DECK if card not in deal.dealer + deal.dead]
    hands = [tuple(rng.sample(rest, game.player_cards)) for _ in range(_LADDER)]
    ladder = sorted([deal.player, *hands], key=game.counter().strength)
    for place in _outward(ladder.index(deal.player), len(ladder), rng):
        other = replace(deal, player=ladder[place])
        if (found := analyze(other)).has_one_answer and usual not in found.decision.best:
            return other
        yield Progress(0)
    return deal


def stacked(rng: random.Random, top: Cards) -> list[int]:
    """A shuffled deck with these cards on top."""
    rest = [card for card in DECK if card not in top]
    return [*top, *rng.sample(rest, len(rest))]


def _own_or_standing_in(line: Line, above: bool, rng: random.Random) -> list[Beside]:
    """That side; then, nearest first, those with another answer than the line's other side."""
    own, sides = Beside(line.row.place, line.place, above), sides_of(line.row.card.strategy)
    others = [side for side in sides if side.play != line.place + (not above)]
    rng.shuffle(others)
    return sorted(others, key=lambda side: (side.row != own.row, side != own))


def _is_clear(decision: Decision, right: Action, across: Action) -> bool:
    return right in decision.best and decision.cost(across) > TOSS_UP


def _outward(start: int, size: int, rng: random.Random) -> Iterator[int]:
    """Places on both sides in turn, in growing strides, as far as both ends."""
    for stride in (2**power for power in range(1, size.bit_length() + 1)):
        for way in rng.sample((-1, 1), 2):
            yield min(max(start + way * stride, 0), size - 1)
