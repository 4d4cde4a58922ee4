"""The rows of each strategy card. On a street, the first that fits is the one.

A row's place in its card is stored, so a card whose rows change needs a migration.
"""

from collections.abc import Callable

import numpy as np

from fcpengine.arrays import Flags, Ints
from fcpengine.cards import ACE, JACK, KING, QUEEN, TEN
from fcpengine.games.ultimate import scales
from fcpengine.games.ultimate.patterns import Case, Features, Threshold
from fcpengine.games.ultimate.rules import Category
from fcpengine.games.ultimate.scales import Standing
from fcpengine.playbook import Row, Scale, Term, ThresholdWords

_BEFORE, _FLOP, _RIVER = range(3)
_TWO, _THREE, _FOUR, _FIVE, _SIX, _SEVEN, _EIGHT, _NINE = range(TEN)


def _row(street, label, test, scale, needs="", rung=None, *terms) -> Row:
    rung = len(scale.rungs) if rung is None else rung
    line = Threshold(words=ThresholdWords(needs or "never", is_complete=True), rung=rung)
    return Row(Case(label, test, terms), (line,), street, scale)


S = scales
_NORMAL = (
    _row(0, "You hold a pair", lambda x: x.mine.is_pair, S.PAIR, "3s or better", _THREE),
    _row(
        0,
        "You hold an ace or a king",
        lambda x: x.mine.high >= KING,
        S.LOW_CARD,
        "any ace, a suited king, or K-5 or better",
        lambda x: _FIVE * ((x.mine.high == KING) & ~x.mine.is_suited),
    ),
    _row(
        0,
        "You hold a queen",
        lambda x: x.mine.high == QUEEN,
        S.LOW_CARD,
        "Q-8 or better; suited, Q-6",
        lambda x: _EIGHT - 2 * x.mine.is_suited,
    ),
    _row(
        0,
        "Jack high or lower",
        None,
        S.LOW_CARD,
        "J-10; suited, J-8 or better",
        lambda x: np.where(x.mine.high == JACK, TEN - 2 * x.mine.is_suited, TEN),
    ),
    _row(
        1,
        "Four to a flush",
        lambda x: (x.mine.flush_card >= 0) & (x.mine.category == x.shared.category),
        S.FLUSH_CARD,
        "a 10 or better of the suit",
        TEN,
    ),
    _row(1, "Any other flop", None, S.OWN_PAIR, "a pair of your own", 2),
    _row(
        2,
        "A pair of your own",
        lambda x: x.mine.category > x.shared.category,
        S.KIND,
        "any hand",
        0,
    ),
    _row(2, "No pair of your own", None, S.OUTS, "20 outs or fewer", S.MOST_OUTS - 20),
)
_ONE = (
    _row(
        0,
        "You hold a pair",
        lambda x: x.mine.is_pair,
        S.PAIR,
        "6s or better, or a pair as high as his card",
        lambda x: np.minimum(x.top, _SIX),
    ),
    _row(0, "His card is above both of yours", lambda x: x.mine.high < x.top, S.HIGH_CARD),
    _row(
        0,
        "Both of yours match or beat his card",
        lambda x: x.mine.low >= x.top,
        S.HIGH_CARD,
        "a 10 or higher",
        TEN,
    ),
    _row(
        0,
        "You hold an ace, and his card is no ace",
        lambda x: (x.mine.high == ACE) & (x.top < ACE),
        S.LOW_CARD,
        "A-6 or better, or any suited ace",
        lambda x: _SIX * ~x.mine.is_suited,
    ),
    _row(
        0,
        "Only one of yours matches or beats his card",
        None,
        S.LOW_CARD,
        "both cards 10 or higher",
        TEN,
    ),
    _row(
        1,
        "His card makes four to a flush or an open straight",
        lambda x: (
            ((x.his.flush_card >= 0) | x.his.has_open_straight) & (x.his.category < Category.TRIPS)
        ),
        S.KIND,
        "trips or better",
        3,
    ),
    _row(
        1,
        "Your pocket pair is below his card",
        lambda x: x.mine.is_pair & (x.mine.high < x.top) & (x.his.category < Category.TRIPS),
        S.KIND,
        "trips or better",
        3,
    ),
    _row(
        1,
        "You have four to a flush, and no pair",
        lambda x: (x.mine.flush_card >= 0) & (x.mine.made == x.his.made),
        S.HIGH_CARD,
        "a card above his",
        lambda x: x.top + 1,
    ),
    _row(1, "Any other flop", None, S.LEAD, "a better hand than his card makes", 2),
    _row(2, "Any river", None, S.STANDING, "any hand that his card does not beat", Standing.TIED),
)
_BOTH = (
    _row(
        0,
        "You hold a pair",
        lambda x: x.mine.is_pair,
        S.PAIR,
        "a pair above his low card",
        lambda x: x.his.low + 1,
    ),
    _row(0, "He holds a pair", lambda x: x.his.is_pair, S.HIGH_CARD),
    _row(
        0,
        "The same high card",
        lambda x: x.mine.high == x.top,
        S.LOW_CARD,
        "a better low card",
        lambda x: x.his.low + 1,
    ),
    _row(0, "Different high cards", None, S.HIGH_CARD, "the higher card", lambda x: x.top + 1),
    _row(1, "Any flop", None, S.STANDING, "the better hand", Standing.OUTKICKS),
    _row(2, "Any river", None, S.STANDING, "a tie or better", Standing.TIED),
)


def rows(known: int, sees_the_board: bool) -> tuple[Row, ...]:
    return (_NORMAL, _ONE, _BOTH)[known]
