"""The results factor for a record that has only names like "pair of 9s".

It is a fair bet on whether the dealer's hand has a better name than the player's: against it after
a bold play, and for it after a timid one. The odds depend on the player's exact cards, so a name
gets the worst odds of any hand that bears it.
"""

from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np

from fcpengine.arrays import Floats, Ints
from fcpengine.cards import masks_of
from fcpengine.hands import HandOrder
from fcpengine.reads import Read, ReadKind
from fcpengine.surveillance.evidence.completions import hands_within
from fcpengine.surveillance.evidence.models import Models
from fcpengine.surveillance.record import Holding

_STAKES = np.array([0.98, 0.85, 0.7])  # [style]: the share of the evidence that is bet


class _Odds(NamedTuple):
    line: int  # the strength that beats the hand's name
    usual: int  # the play
    lowest: float  # the least chance that the dealer falls short
    highest: float


def least_of_all(models: Models) -> Floats:
    """[action, style], in logs: the bet is lost."""
    return np.tile(np.log(1 - _STAKES), (len(models.game.actions), 1))


def with_a_gap(models: Models, mine: Holding, dealer: Holding) -> Floats | None:
    """[action, style], in logs; None unless both hands have a name, and the up-card a rank."""
    up = Holding(dealer.reads[: models.game.up_cards])
    theirs = _strengths(models, dealer)
    if up.ranks is None or theirs is None or _strengths(models, mine) is None:
        return None
    odds = _odds(models, mine, up)
    return np.asarray(_logs(models, odds, [theirs] * len(odds)).min(axis=0)) if odds else None


def of_whole_deals(models: Models, players: Ints, dealers: Ints) -> Floats:
    """[row, action, style], in logs."""
    ups, strengths = dealers[:, : models.game.up_cards], models.game.counter().strengths
    names, lines = _names_and_lines(models, strengths(players))
    chances = models.share_below(players, ups, lines).tolist()
    usual = [
        _usual_play(models, name, tuple(up_ranks))
        for name, up_ranks in zip(names.tolist(), (ups >> 2).tolist(), strict=True)
    ]
    theirs = [range(each, each + 1) for each in strengths(dealers).tolist()]
    return _logs(models, [*map(_Odds, lines.tolist(), usual, chances, chances)], theirs)


def _logs(models: Models, odds: list[_Odds], dealers: list[range]) -> Floats:
    returns, top = [], len(models.game.actions) - 1
    for (line, usual, lowest, highest), theirs in zip(odds, dealers, strict=True):
        bold = (theirs.stop <= line) / highest if highest else 0.0
        timid = (theirs.start >= line) / (1 - lowest) if lowest < 1 else 0.0
        as_usual = bold if usual == top else timid if usual == 0 else 1.0
        returns.append([timid] * usual + [as_usual] + [bold] * (top - usual))
    return np.asarray(np.log1p(_STAKES * (np.array(returns)[..., None] - 1)))


def _strengths(models: Models, holding: Holding) -> range | None:
    if (cards := holding.cards) is None:
        return holding.named
    strength = models.game.counter().strength(cards)
    return range(strength, strength + 1)


@lru_cache(maxsize=10_000)
def _odds(models: Models, mine: Holding, up: Holding) -> list[_Odds]:
    """For each name that the hand may have."""
    game, up_ranks = models.game, up.ranks or ()
    if mine.cards is None and mine.named is not None:
        hands, strengths, _ = hands_within(models, mine.named)
        # Each hand stands for all its suitings, so the up-card must take every suit.
        choices = [Read(ReadKind.RANK, rank).cards for rank in up_ranks]
    else:
        hands = np.array([mine.cards])
        strengths = game.counter().strengths(hands)
        choices = [read.cards for read in up.reads if read]
    seen = np.array(list(product(*choices)), np.int64)
    rows, columns = np.nonzero(masks_of(hands)[:, None] & masks_of(seen) == 0)
    names, lines = _names_and_lines(models, strengths[rows])
    chances = models.share_below(hands[rows], seen[columns], lines) if len(rows) else np.empty(0)
    return [
        _Odds(
            int(lines[names == name][0]),
            _usual_play(models, name, up_ranks),
            float(chances[names == name].min()),
            float(chances[names == name].max()),
        )
        for name in np.unique(names).tolist()
    ]


def _names_and_lines(models: Models, strengths: Ints) -> tuple[Ints, Ints]:
    starts = _name_starts(models.game.hands)
    names = starts.searchsorted(strengths, side="right") - 1
    return names, np.maximum(starts[names + 1], models.game.qualifier)


@cache
def _usual_play(models: Models, name: int, up_ranks: tuple[int, ...]) -> int:
    """For a middling hand of that name, whatever its cards are."""
    middle = _name_starts(models.game.hands)[name : name + 2].sum(keepdims=True) // 2
    up = 4 * np.array([up_ranks], np.int64)
    return int(models.plays(np.empty((1, 0), np.int64), middle, up)[0])


@cache
def _name_starts(hands: HandOrder) -> Ints:
    """The first strength of each category and top rank, and then the end of the last."""
    names = [(value.category, value.ranks[0]) for value in hands.values]
    changes = [place for place in range(1, len(names)) if names[place] != names[place - 1]]
    return np.array([0, *changes, len(names)])
