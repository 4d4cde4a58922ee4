"""The set test at its coarsest grain, for a record that has only names like "pair of 9s".

It is a fair bet on whether the dealer's hand has a better name than the player's: against it after
a bold play, and for it after a timid one. The odds depend on the player's exact cards, so a name
gets the worst odds of any hand that bears it.
"""

from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np

from fcpengine.arrays import Floats, Ints
from fcpengine.cards import Cards, masks_of
from fcpengine.hands import HandOrder
from fcpengine.reads import Read, ReadKind
from fcpengine.surveillance.evidence.completions import hands_within
from fcpengine.surveillance.evidence.models import COVER, Models
from fcpengine.surveillance.record import Holding

# The share of the evidence that is staked on a play that is bolder than usual, as usual, or more
# timid: for each share of the hole cards that is seen. One who is told has a stake for each style.
_BOLD, _USUAL, _TIMID = range(3)
_STAKES_IF_SEEN, _STAKES_IF_TOLD = (0.4, 0.05, 1.3), (0.98, 0.85, 0.7)


class _Odds(NamedTuple):
    line: int  # the strength that beats the hand's name
    usual: int  # the play
    lowest: float  # the least chance that the dealer falls short
    highest: float


def floor(models: Models) -> Floats:
    """[action, size, style]: the largest bet is lost."""
    return np.tile(1 - _stakes(models).max(axis=0), (len(models.game.actions), 1, 1))


def least_factors(models: Models, mine: Holding, dealer: Holding) -> Floats | None:
    """[action, size, style]; None unless both hands have a name, and the up-card a rank."""
    up = Holding(dealer.reads[: models.game.up_cards])
    theirs = _strengths(models, dealer)
    if up.ranks is None or theirs is None or _strengths(models, mine) is None:
        return None
    odds = _odds(models, mine, up)
    return np.asarray(_factors(models, odds, [theirs] * len(odds)).min(axis=0)) if odds else None


def whole_factors(models: Models, starts: tuple[Cards, ...], dealers: Ints) -> Floats:
    """[hand, action, size, style], where every card is known."""
    theirs = [range(each, each + 1) for each in models.game.counter().strengths(dealers).tolist()]
    return _factors(models, _whole_odds(models, starts), theirs)


def _factors(models: Models, odds: list[_Odds], dealers: list[range]) -> Floats:
    returns, kinds, top = [], [], len(models.game.actions) - 1
    for (line, usual, lowest, highest), theirs in zip(odds, dealers, strict=True):
        bold = (theirs.stop <= line) / highest if highest else 0.0
        timid = (theirs.start >= line) / (1 - lowest) if lowest < 1 else 0.0
        as_usual = bold if usual == top else timid if usual == 0 else 1.0
        kinds.append([_TIMID] * usual + [_USUAL] + [_BOLD] * (top - usual))
        returns.append([(bold, as_usual, timid)[kind] for kind in kinds[-1]])
    return np.asarray(1 + _stakes(models)[kinds] * (np.array(returns)[..., None, None] - 1))


@cache
def _stakes(models: Models) -> Floats:
    """[kind of play, size, style]"""
    seen = np.outer(models.sizes[:-1], 1 - COVER) / models.game.hole_cards
    return np.array([np.vstack([stake * seen, _STAKES_IF_TOLD]) for stake in _STAKES_IF_SEEN])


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


@lru_cache(maxsize=16)
def _whole_odds(models: Models, starts: tuple[Cards, ...]) -> list[_Odds]:
    """For each player's cards, with the up-card after them."""
    players, ups = np.hsplit(np.array(starts), [models.game.player_cards])
    names, lines = _names_and_lines(models, models.game.counter().strengths(players))
    chances = models.share_below(players, ups, lines).tolist()
    usual = [
        _usual_play(models, name, tuple(up_ranks))
        for name, up_ranks in zip(names.tolist(), (ups >> 2).tolist(), strict=True)
    ]
    return [*map(_Odds, lines.tolist(), usual, chances, chances)]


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
