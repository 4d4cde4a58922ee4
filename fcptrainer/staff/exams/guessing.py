"""How well one section can be guessed by someone who knows its mix of answers.

A paper is in random order and tells him nothing as he goes, so all that he can choose is how often
to give each answer. For each mark, he is granted whichever choice is likeliest to reach it. No one
way of guessing does better than that, at any pass mark.
"""

import math
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise, product

from fcptrainer.staff.exams.questions import Mix, Share

Marks = tuple[float, ...]  # the chance of each number of right answers, from none

_MOST_WORK = 300_000  # ways of guessing, times the questions squared: a few hundredths of a second


def binomial(count: int, right: float) -> Marks:
    return tuple(
        math.comb(count, mark) * right**mark * (1 - right) ** (count - mark)
        for mark in range(count + 1)
    )


@lru_cache(maxsize=256)
def best_marks(mix: Mix) -> Marks:
    count = sum(share.questions for share in mix)
    if math.comb(count + len(mix) - 1, count) * count**2 > _MOST_WORK:
        reached = _ceiling(mix, count)
    else:
        ways = {tuple(sorted(zip(mix, way, strict=True))) for way in _splits(count, len(mix))}
        reached = list(map(max, zip(*(_reached(way, count) for way in ways), strict=True)))
    return tuple(this - more for this, more in pairwise([*reached, 0]))


def _splits(count: int, parts: int) -> Iterator[tuple[int, ...]]:
    for first in product(range(count + 1), repeat=parts - 1):
        if sum(first) <= count:
            yield *first, count - sum(first)


def _reached(way: tuple[tuple[Share, int], ...], count: int) -> list[float]:
    """The chance of each mark or more, if each answer is given so many times.

    By inclusion and exclusion, over the ways to pair some answers with questions that they fit.
    """
    pairings: list[int | Fraction] = [1]
    for (questions, variants), given in way:
        fits = Fraction(1, variants) if variants > 1 else 1
        own = [math.comb(given, n) * math.perm(questions, n) * fits**n for n in range(given + 1)]
        before, pairings = pairings, [0] * (len(pairings) + given)
        for (first, these), (second, those) in product(enumerate(before), enumerate(own)):
            pairings[first + second] += these * those
    orders = [ways * math.factorial(count - n) for n, ways in enumerate(pairings)]
    for least in range(count):  # from at least these pairs, to exactly so many
        for n in reversed(range(least, count)):
            orders[n] -= orders[n + 1]
    return [float(sum(orders[mark:]) / math.factorial(count)) for mark in range(count + 1)]


def _ceiling(mix: Mix, count: int) -> list[float]:
    """A key is a random one that happens to have this mix, and P(A | B) ≤ P(A) / P(B)."""
    keys = math.factorial(count) // math.prod(math.factorial(share.questions) for share in mix)
    blind, has_mix = binomial(count, 1 / len(mix)), keys / len(mix) ** count
    return [min(1.0, sum(blind[mark:]) / has_mix) for mark in range(count + 1)]
