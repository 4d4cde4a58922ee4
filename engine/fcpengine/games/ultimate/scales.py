"""The short scales on which the rows of a strategy card draw their lines."""

from enum import IntEnum

import numpy as np

from fcpengine.arrays import Ints
from fcpengine.cards import ACE, RANKS
from fcpengine.games.ultimate.patterns import Features
from fcpengine.games.ultimate.rules import HANDS, Category
from fcpengine.once import once
from fcpengine.playbook import Scale, several
from fcpengine.playbook.wording import rank_word

_RANKS = range(len(RANKS))
MOST_OUTS, _FEWEST_OUTS = 26, 15  # the ends of their scale


def _a(rank: int) -> str:
    word = rank_word(rank)
    return f"{'an' if word in ('8', 'ace') else 'a'} {word}"


@once
def _last_ranks() -> Ints:
    """Of the five cards that play, by strength."""
    return np.array([value.ranks[-1] for value in HANDS.values])


PAIR = Scale(tuple(f"a pair of {several(rank)}" for rank in _RANKS), lambda x: x.mine.high)
HIGH_CARD = Scale(tuple(f"{rank_word(rank)} high" for rank in _RANKS), lambda x: x.mine.high)
LOW_CARD = Scale(tuple(f"{_a(rank)} for a low card" for rank in range(ACE)), lambda x: x.mine.low)
FLUSH_CARD = Scale(tuple(f"{_a(rank)} of the suit" for rank in _RANKS), lambda x: x.mine.flush_card)
LAST_KICKER = Scale(
    tuple(f"{_a(rank)} for a last kicker" for rank in _RANKS),
    lambda x: _last_ranks()[x.mine.strength],
)
KIND = Scale(
    ("no pair", "a pair", "two pair", "trips or better"),
    lambda x: np.minimum(x.mine.category, Category.TRIPS),
)
OWN_PAIR = Scale(
    ("no pair of your own", "2-2 in your hand", "a pair of your own"),
    lambda x: (x.mine.category > x.shared.category) * (2 - _is_bare_deuces(x)),
)
OUTS = Scale(
    (
        f"{MOST_OUTS} or more outs against you",
        *(f"{outs} outs against you" for outs in range(MOST_OUTS - 1, _FEWEST_OUTS, -1)),
        f"{_FEWEST_OUTS} or fewer outs against you",
    ),
    lambda x: MOST_OUTS - x.outs.clip(_FEWEST_OUTS, MOST_OUTS),
)


def _is_bare_deuces(shown: Features) -> Ints:
    return np.asarray((shown.mine.high == 0) & (shown.mine.category < Category.TRIPS), np.int64)


class Standing(IntEnum):
    """The player's hand against what the dealer's seen cards make with the board."""

    WORSE = 0
    OUTKICKED = 1
    TIED = 2
    OUTKICKS = 3
    BETTER = 4


class Lead(IntEnum):
    """The same, kickers aside."""

    WORSE = 0
    LEVEL = 1
    BETTER = 2


def standing(shown: Features) -> Ints:
    mine, his = shown.mine, shown.his
    by_kickers = np.sign(mine.strength - his.strength)
    return np.asarray(Standing.TIED + by_kickers + np.sign(mine.made - his.made))


STANDING = Scale(
    ("a worse hand", "a worse kicker", "a tie", "a better kicker", "a better hand"),
    standing,
    compares=True,
)
LEAD = Scale(
    ("a worse hand", "nothing better, kickers aside", "a better hand"),
    lambda x: Lead.LEVEL + np.sign(x.mine.made - x.his.made),
    compares=True,
)
