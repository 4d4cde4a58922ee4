"""How well one section can be guessed by someone who knows its mix of answers.

A paper is in random order and tells him nothing as he goes, so all that he can choose is how often
to give each answer. For each mark, he is granted whichever choice is likeliest to reach it. No one
way of guessing does better than that, at any pass mark. Where he can see that a question is in one
part of the section, he makes that choice for each part.
"""

import math
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache, reduce
from itertools import groupby, pairwise, product
from operator import attrgetter

import numpy as np

from fcpengine.arrays import Floats
from fcptrainer.staff.exams.questions import Mix, Share

Marks = tuple[float, ...]  # the chance of each number of right answers, from none

_MOST_WORK = 300_000  # ways of guessing, times the questions squared: a few hundredths of a second
_MOST_MIXTURES = 20_000  # of one way for each part


def binomial(count: int, right: float) -> Marks:
    return tuple(
        math.comb(count, mark) * right**mark * (1 - right) ** (count - mark)
        for mark in range(count + 1)
    )


@lru_cache(maxsize=256)
def best_marks(mix: Mix) -> Marks:
    parts = [tuple(own) for _, own in groupby(mix, attrgetter("part"))]
    count = _questions(mix)
    splits = [math.comb(_questions(own) + len(own) - 1, len(own) - 1) for own in parts]
    work = sum(ways * _questions(own) ** 2 for ways, own in zip(splits, parts, strict=True))
    if work > _MOST_WORK or (len(parts) > 1 and math.prod(splits) > _MOST_MIXTURES):
        reached = _ceiling(parts, count)
    else:
        marks = np.array([reduce(np.convolve, each) for each in product(*map(_ways, parts))])
        reached = marks[:, ::-1].cumsum(axis=1).max(axis=0)[::-1].tolist()
    return tuple(this - more for this, more in pairwise([*reached, 0]))


def _questions(mix: Mix) -> int:
    return sum(share.questions for share in mix)


def _ways(mix: Mix) -> list[Floats]:
    """The chance of each mark, for each distinct way to guess one part."""
    count = _questions(mix)
    ways = {tuple(sorted(zip(mix, way, strict=True))) for way in _splits(count, len(mix))}
    return [np.array(_marks(way, count)) for way in ways]


def _splits(count: int, parts: int) -> Iterator[tuple[int, ...]]:
    for first in product(range(count + 1), repeat=parts - 1):
        if sum(first) <= count:
            yield *first, count - sum(first)


def _marks(way: tuple[tuple[Share, int], ...], count: int) -> list[float]:
    """The chance of each mark, if each answer is given so many times.

    By inclusion and exclusion, over the ways to pair some answers with questions that they fit.
    """
    pairings: list[int | Fraction] = [1]
    for (questions, variants, _), given in way:
        fits = Fraction(1, variants) if variants > 1 else 1
        own = [math.comb(given, n) * math.perm(questions, n) * fits**n for n in range(given + 1)]
        before, pairings = pairings, [0] * (len(pairings) + given)
        for (first, these), (second, those) in product(enumerate(before), enumerate(own)):
            pairings[first + second] += these * those
    orders = [ways * math.factorial(count - n) for n, ways in enumerate(pairings)]
    for least in range(count):  # from at least these pairs, to exactly so many
        for n in reversed(range(least, count)):
            orders[n] -= orders[n + 1]
    return [float(ways / math.factorial(count)) for ways in orders]


def _ceiling(parts: list[Mix], count: int) -> list[float]:
    """A key is a random one that happens to have this mix, and P(A | B) ≤ P(A) / P(B)."""

    def has_mix(own: Mix) -> float:
        keys = math.factorial(_questions(own))
        keys //= math.prod(math.factorial(share.questions) for share in own)
        return float(keys / len(own) ** _questions(own))

    blind = binomial(count, 1 / min(map(len, parts)))
    chance = math.prod(map(has_mix, parts))
    return [min(1.0, sum(blind[mark:]) / chance) for mark in range(count + 1)]
