"""The rows of each strategy card. On a street, the first that fits is the one.

A row's place in its card is stored, so a card whose rows change needs a migration. Its examples and
its edge are shipped: after any change, run `python -m fcpengine.derive ultimate cards`.
"""

from collections.abc import Callable

import numpy as np

from fcpengine.arrays import Flags, Ints
from fcpengine.cards import ACE, JACK, KING, QUEEN, TEN
from fcpengine.games.ultimate import scales
from fcpengine.games.ultimate.patterns import NEVER, Case, Features, Hand, Threshold
from fcpengine.games.ultimate.rules import CARDS, Category
from fcpengine.games.ultimate.scales import Lead, Standing
from fcpengine.playbook import Row, Scale, Term, ThresholdWords
from fcpengine.streets import BoardFlash

_BEFORE, _FLOP, _RIVER = range(3)
_THREE, _FIVE, _SIX, _EIGHT = 1, 3, 4, 6

_SUITED = Term("Suited", "Your two cards are of one suit.")
_OWN_PAIR = Term("A pair of your own", "One that uses a card of yours. Any better hand counts too.")
_OUTS = Term("Outs", "Unseen cards that would beat you, if the dealer held just that one.")
_OPEN = Term("Open straight", "Four in a row, such as 6-7-8-9, that either end would fill.")
_KICKER = Term("Kicker", "A card that only breaks a tie, like the king in 9-9-K.")
_LAST = Term("Last kicker", "The lowest kicker in your best five: the 5 in 9-9-K-J-5.")
_MAKES = Term("What his card makes", "The hand from the card that you saw and the board.")
_EARLY = Term("Flashed card", "The board card that you saw. Count it as part of the board.")


def _row(
    street: int,
    label: str,
    test: Callable[[Features], Flags] | None,
    scale: Scale,
    bets_with: str = "",
    rung: Callable[[Features], Ints] | int = 0,
    terms: tuple[Term, ...] = (),
) -> Row:
    """`bets_with` words the hands from `rung` up. Without it, the row never bets."""
    line = Threshold(words=NEVER, rung=len(scale.rungs))
    if bets_with:
        line = Threshold(words=ThresholdWords(bets_with, is_complete=True), rung=rung)
    return Row(Case(label, test, terms), (line,), street, scale)


def _holds_a_pair(shown: Features) -> Flags:
    return shown.mine.is_pair


def _has_paired(shown: Features) -> Flags:
    return np.asarray(shown.mine.category > shown.shared.category)


def _is_only_drawing(shown: Features) -> Flags:
    best = np.maximum(shown.mine.category, shown.his.category)
    return np.asarray((shown.mine.flush_card >= 0) & (best == shown.shared.category))


def _he_is_drawing(shown: Features) -> Flags:
    his = shown.his
    return ((his.flush_card >= 0) | his.has_open_straight) & (his.category < Category.TRIPS)


def _kickers_decide(shown: Features) -> Flags:
    mine = shown.mine
    holds_his_rank = (mine.high == shown.top) | (mine.low == shown.top)
    is_level = (mine.made == shown.his.made) & (mine.category < Category.STRAIGHT)
    return np.asarray(holds_his_rank & is_level)


def _pairs_only(one: Hand, other: Hand) -> Flags:
    """Before the flop, when the flashed card is all the board."""
    own, others = ((hand.own >> 2 == hand.board >> 2).any(axis=1) for hand in (one, other))
    return np.asarray(own & ~others)


_NOTHING_SEEN = (
    _row(_BEFORE, "You hold a pair", _holds_a_pair, scales.PAIR, "3s or better", _THREE),
    _row(
        _BEFORE,
        "Your high card is an ace or a king",
        lambda x: x.mine.high >= KING,
        scales.LOW_CARD,
        "any ace, any suited king, or K-5 and up",
        lambda x: np.where((x.mine.high == ACE) | x.mine.is_suited, 0, _FIVE),
        (_SUITED,),
    ),
    _row(
        _BEFORE,
        "Your high card is a queen",
        lambda x: x.mine.high == QUEEN,
        scales.LOW_CARD,
        "Q-8 and up, or suited Q-6 and up",
        lambda x: np.where(x.mine.is_suited, _SIX, _EIGHT),
        (_SUITED,),
    ),
    _row(
        _BEFORE,
        "Your high card is a jack or lower",
        None,
        scales.LOW_CARD,
        "J-10, or suited J-8 and up",
        lambda x: np.where(x.mine.is_suited & (x.mine.high == JACK), _EIGHT, TEN),
        (_SUITED,),
    ),
    _row(
        _FLOP,
        "You have only four to a flush",
        _is_only_drawing,
        scales.FLUSH_CARD,
        "a 10 or higher of that suit in your hand",
        TEN,
    ),
    _row(
        _FLOP,
        "Any other flop",
        None,
        scales.OWN_PAIR,
        "a pair of your own, but not 2-2 in your hand",
        len(scales.OWN_PAIR.rungs) - 1,
        (_OWN_PAIR,),
    ),
    _row(
        _RIVER, "You have a pair of your own", _has_paired, scales.KIND, "any hand", 0, (_OWN_PAIR,)
    ),
    _row(
        _RIVER,
        "You have no pair of your own",
        None,
        scales.OUTS,
        "20 or fewer outs against you",
        scales.MOST_OUTS - 20,
        (_OUTS,),
    ),
)

_ONE_SEEN = (
    _row(
        _BEFORE,
        "You hold a pair",
        _holds_a_pair,
        scales.PAIR,
        "6s or better, or a pair as high as his card",
        lambda x: np.minimum(x.top, _SIX),
    ),
    _row(
        _BEFORE,
        "No pair, and his card is above both of yours",
        lambda x: x.mine.high < x.top,
        scales.HIGH_CARD,
    ),
    _row(
        _BEFORE,
        "No pair, and both match or beat his card",
        lambda x: x.mine.low >= x.top,
        scales.HIGH_CARD,
        "either card 10 or higher",
        TEN,
    ),
    _row(
        _BEFORE,
        "Only your ace beats his card",
        lambda x: (x.mine.high == ACE) & (x.top < ACE),
        scales.LOW_CARD,
        "A-6 and up, or any suited ace",
        lambda x: np.where(x.mine.is_suited, 0, _SIX),
        (_SUITED,),
    ),
    _row(
        _BEFORE,
        "Only one of yours matches or beats his card",
        None,
        scales.LOW_CARD,
        "both cards 10 or higher",
        TEN,
    ),
    _row(
        _FLOP,
        "His card makes four to a flush or an open straight",
        _he_is_drawing,
        scales.KIND,
        "trips or better",
        Category.TRIPS,
        (_MAKES, _OPEN),
    ),
    _row(
        _FLOP,
        "You have four to a flush, and neither of you has paired",
        _is_only_drawing,
        scales.HIGH_CARD,
        "a card above his",
        lambda x: x.top + 1,
    ),
    _row(
        _FLOP,
        "Any other flop",
        None,
        scales.LEAD,
        "a better hand than his card makes, kickers aside",
        Lead.BETTER,
        (_MAKES, _KICKER),
    ),
    _row(
        _RIVER,
        "You hold his card’s rank, and it comes down to kickers",
        _kickers_decide,
        scales.LAST_KICKER,
        "a last kicker of 6 or higher",
        _SIX,
        (_KICKER, _LAST),
    ),
    _row(
        _RIVER,
        "Any other river",
        None,
        scales.STANDING,
        "any hand that his card does not beat",
        Standing.TIED,
        (_MAKES,),
    ),
)


def _better_hand(label: str) -> Row:
    words = "the better hand, if only by a kicker"
    return _row(_FLOP, label, None, scales.STANDING, words, Standing.OUTKICKS, (_KICKER,))


_BOTH_SEEN = (
    _row(
        _BEFORE,
        "You hold a pair",
        _holds_a_pair,
        scales.PAIR,
        "a pair as high as his low card",
        lambda x: x.his.low,
    ),
    _row(
        _BEFORE,
        "You hold no pair; he holds one, or a card above both of yours",
        lambda x: x.his.is_pair | (x.mine.high < x.top),
        scales.HIGH_CARD,
    ),
    _row(
        _BEFORE,
        "Your high card matches or beats his",
        None,
        scales.LOW_CARD,
        "a low card that matches or beats his too",
        lambda x: x.his.low,
    ),
    _row(
        _FLOP,
        "He has four to a flush or an open straight",
        _he_is_drawing,
        scales.KIND,
        "trips or better",
        Category.TRIPS,
        (_OPEN,),
    ),
    _better_hand("Any other flop"),
    _row(_RIVER, "Any river", None, scales.STANDING, "a winner or a tie", Standing.TIED),
)
# With only one card to come, his draw is no reason to wait.
_BOTH_AND_THE_TURN = (
    *(row for row in _BOTH_SEEN if row.street == _BEFORE),
    _better_hand("Any flop"),
    _BOTH_SEEN[-1],
)

_BOARD_SEEN = (
    _row(
        _BEFORE,
        "The flashed card pairs you, and not him",
        lambda x: _pairs_only(x.mine, x.his),
        scales.LEAD,
        "the better hand so far",
        Lead.BETTER,
        (_EARLY,),
    ),
    _row(
        _BEFORE,
        "The flashed card pairs him, and not you",
        lambda x: _pairs_only(x.his, x.mine),
        scales.LEAD,
        "a higher pair than his",
        Lead.BETTER,
        (_EARLY,),
    ),
)


def rows(known: int, flashed: BoardFlash | None) -> tuple[Row, ...]:
    """A flashed card of the board adds two rows, and counts as part of the board in the others."""
    own: tuple[Row, ...] = (_NOTHING_SEEN, _ONE_SEEN, _BOTH_SEEN)[known]
    if known == CARDS and flashed is BoardFlash.TURN:
        own = _BOTH_AND_THE_TURN
    return _BOARD_SEEN + own if flashed else own
