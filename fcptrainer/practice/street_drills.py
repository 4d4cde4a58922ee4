"""A drill's hand in a game of several streets, dealt straight to the street that it asks.

The card finds it. A few candidates at most are then solved, and the grading reuses that work.
"""

import random
from collections.abc import Iterator
from itertools import islice

import numpy as np

from fcpengine import Action
from fcpengine.errors import InputError
from fcpengine.rules import Bonus
from fcpengine.steps import Progress, Steps
from fcpengine.strategy import CARD, Beside, HandKind, Pattern, hands_beside, sides_of
from fcptrainer.common.deal import Deal
from fcptrainer.common.terms.card_rows import CardId, Line
from fcptrainer.common.terms.topics import Side
from fcptrainer.common.terms.verdicts import TOSS_UP
from fcptrainer.common.terms.viewing import Viewing
from fcptrainer.practice.analysis import CLOSE_GAP, decide_seeing
from fcptrainer.practice.pool import Pool, deal_with
from fcptrainer.practice.sides import FIRST_RUNGS

_MOST_SOLVED = 5
_TRIES_FOR_CLOSE = 100
_NO_SUCH_HAND = "no such hand could be dealt"


def for_side(side: Side, rng: random.Random, viewing: Viewing, bonus: Bonus) -> Steps[Deal]:
    topic = side.topic
    if isinstance(topic, Line):
        card, beside = topic.row.card, _own_or_standing_in(topic, side.above, rng)
        viewing, first = viewing.only(card.sight), rng.choice(FIRST_RUNGS)
        rungs = range(first, first + _MOST_SOLVED)
        near = (_beside(card, beside, rung, rng, viewing, bonus) for rung in rungs)
        return (yield from _clearest(near, topic.row.actions[side.above]))
    pool, street = Pool(topic.viewing, bonus, rng), topic.street
    actions = list(topic.game.streets[street].labels)
    play = actions.index(topic.best) if side.above else 1 - actions.index(topic.best)
    fits = pool.holds(topic.hands, street) & pool.shows(topic.pattern)
    agrees, reaches = pool.plays(street) == play, pool.reaches(street)
    at_worst = fits if side.above else agrees & reaches
    deals = pool.deals(street, fits & agrees & reaches, fits & agrees, at_worst)
    return (yield from _clearest(deals, actions[play]))


def close(rng: random.Random, viewing: Viewing, bonus: Bonus) -> Steps[Deal | None]:
    """Right beside a line of the card, and as often below it as above."""
    card, above = CardId.of(viewing.game, viewing.main, CARD), rng.random() < 0.5
    assert card is not None
    sides = [side for side in sides_of(card.strategy) if side.above == above]
    for tried in range(_TRIES_FOR_CLOSE):
        deal = _beside(card, rng.choice(sides), 0, rng, viewing, bonus)
        decision = decide_seeing(deal, deal.seen)
        if max(map(decision.cost, decision.actions)) < CLOSE_GAP:
            return deal
        yield Progress(tried / _TRIES_FOR_CLOSE)
    return None


def changed(rng: random.Random, viewing: Viewing, bonus: Bonus) -> Deal:
    """One that the card for what is seen plays otherwise than the normal game's card."""
    pool, play = Pool(viewing, bonus, rng), rng.randrange(2)
    for street in _any_street(rng, viewing):
        plays = pool.plays(street)
        differs = pool.reaches(street) & (plays != pool.plays(street, sees=False))
        for deal in pool.deals(street, differs & (plays == play)):
            return deal
    raise InputError(_NO_SUCH_HAND)


def chosen(
    hand: HandKind, pattern: Pattern, rng: random.Random, viewing: Viewing, bonus: Bonus
) -> Deal:
    """Where the card always plays that kind one way, half the hands are of other kinds."""
    pool, play = Pool(viewing, bonus, rng), rng.randrange(2)
    for street in _any_street(rng, viewing):
        table, holds = pool.reaches(street) & pool.shows(pattern), pool.holds(hand, street)
        if (table & holds).any():
            agrees = table & (pool.plays(street) == play)
            return next(pool.deals(street, agrees & holds, agrees, table & holds))
    raise InputError(_NO_SUCH_HAND)


def _any_street(rng: random.Random, viewing: Viewing) -> list[int]:
    streets = range(len(viewing.game.streets))
    return rng.sample(streets, len(streets))


def _own_or_standing_in(line: Line, above: bool, rng: random.Random) -> Beside:
    """A row with one answer borrows the other from its street: from a row before it, if it can."""
    card, own = line.row.card.strategy, line.row.place
    alike = (x for x in sides_of(card) if card.rows[x.row].street == line.row.street)
    sides = [side for side in alike if side.above == above]
    rng.shuffle(sides)
    return min(sides, key=lambda side: (side.row != own, side.row > own))


def _beside(
    card: CardId, side: Beside, rung: int, rng: random.Random, viewing: Viewing, bonus: Bonus
) -> Deal:
    generator = np.random.default_rng(rng.getrandbits(64))
    cards = next(hands_beside(card.strategy, side, range(rung, rung + 1), generator))
    return deal_with(rng, viewing, bonus, card.rows[side.row].street, *cards)


def _clearest(deals: Iterator[Deal], right: Action) -> Steps[Deal]:
    """The first on which any other answer is more than a toss-up; failing that, the nearest."""
    margins = {}
    for deal in islice(deals, _MOST_SOLVED):
        ev = decide_seeing(deal, deal.seen).ev
        margins[deal] = ev[right] - max(ev[action] for action in ev if action is not right)
        if margins[deal] > TOSS_UP:
            break
        yield Progress(len(margins) / _MOST_SOLVED)
    if not margins:
        raise InputError(_NO_SUCH_HAND)
    return max(margins, key=margins.__getitem__)
