"""The ways in which a round with a board and a Blind is settled wrongly."""

from collections import Counter
from collections.abc import Iterable
from itertools import combinations

import numpy as np

from fcpengine.cards import Cards, rank_of
from fcpengine.payouts import Payout
from fcptrainer.staff.dealer_check import traps
from fcptrainer.staff.dealer_check.showdown import Deals, Mask, Showdown
from fcptrainer.staff.dealer_check.traps import PAID, PUSHED, TAKEN, Trap, other_odds, reversal


def _with_ante(showdown: Showdown, odds: int) -> list[Payout]:
    return [showdown.due._replace(ante=showdown.dealt.seat.ante * odds)]


def _by_the_card_left_over(showdown: Showdown) -> list[Payout]:
    lead = showdown.lead_left_over
    return [showdown.settled_as(PAID if lead > 0 else TAKEN)] if lead else []


def _in_one_category(deals: Deals) -> Mask:
    """And not tied."""
    mine, theirs = map(deals.game.hands.categories_of, (deals.mine, deals.theirs))
    return (deals.won | deals.lost) & np.equal(mine, theirs)


def _goes_to_a_kicker(showdown: Showdown) -> bool:
    return showdown.mine.value.in_brief == showdown.theirs.value.in_brief


def _third_pair_wins(showdown: Showdown) -> list[Payout]:
    def pairs(cards: Cards) -> int:
        return sum(count > 1 for count in Counter(map(rank_of, cards)).values())

    (_, losers), (_, winners) = showdown.loser_and_winner
    is_counterfeit = _goes_to_a_kicker(showdown) and pairs(losers) > pairs(winners)
    return reversal(showdown) if is_counterfeit else []


def _overlooked(category: str, rule: str) -> Trap:
    """The winner holds it, and would lose without it. A player's side bet then goes too."""

    def fits(deals: Deals) -> Mask:
        mine, theirs = (deals.holds(each, category) for each in (deals.mine, deals.theirs))
        return (deals.won & mine & ~theirs) | (deals.lost & theirs & ~mine)

    def slips(showdown: Showdown) -> list[Payout]:
        hands, ((loser, _), (winner, cards)) = showdown.house.game.hands, showdown.loser_and_winner
        values = (hands.best(some).value for some in combinations(cards, hands.size))
        if any(each >= loser for each in values if each.category != winner.category):
            return []
        side = showdown.with_side(-1).side if showdown.due.play > 0 else showdown.due.side
        return [each._replace(side=side) for each in reversal(showdown)]

    name = category.lower()
    return Trap(f"{name} missed", f"A {name} was missed.", rule, fits, slips, lambda d: d.contested)


def _blind_odds(showdown: Showdown) -> float:
    return showdown.house.game.bonus.gain(showdown.mine.value.category, 1)


def _blind_at_other_odds(showdown: Showdown) -> Iterable[Payout]:
    table = list[float](showdown.house.game.bonus.lines.values())
    return map(showdown.with_bonus, other_odds(table, table.index(_blind_odds(showdown))))


_NO_HAND = "The other bets are settled as usual."
ANTE_PAID = Trap(
    "ante paid without a qualifier",
    "The Ante was paid though the dealer did not qualify.",
    _NO_HAND,
    lambda d: ~d.qualified & (d.mine > d.theirs),
    lambda s: _with_ante(s, 1),
)
ANTE_TAKEN = Trap(
    "ante taken without a qualifier",
    "The Ante was taken though the dealer did not qualify.",
    _NO_HAND,
    lambda d: ~d.qualified & (d.mine < d.theirs),
    lambda s: _with_ante(s, -1),
    lambda d: d.near,
)
QUALIFIER_MISSED = traps.QUALIFIER_MISSED._replace(
    rule="A pair on the board qualifies the dealer.",
    fits=lambda d: (d.won | d.lost) & d.holds(d.theirs, "PAIR") & d.holds(d.board, "PAIR"),
    slips=lambda s: _with_ante(s, 0),
)

BOARD_PLAYS = Trap(
    "board plays",
    "Both hands play the board, but the bets were not pushed.",
    "Neither hand improves on the board.",
    lambda d: d.tied & (d.mine == d.board),
    _by_the_card_left_over,
)
SIXTH_CARD = Trap(
    "sixth card",
    "A card that does not play was used to break a tie.",
    "Only five cards play.",
    lambda d: d.tied & (d.mine > d.board),
    _by_the_card_left_over,
)
KICKER_IGNORED = traps.FALSE_TIE._replace(
    fits=_in_one_category, slips=lambda s: [s.settled_as(PUSHED)] if _goes_to_a_kicker(s) else []
)
KICKER_MISREAD = Trap(
    "kicker misread",
    "The hand with the lower kicker was given the win.",
    KICKER_IGNORED.rule,
    _in_one_category,
    lambda s: reversal(s) if _goes_to_a_kicker(s) else [],
)
COUNTERFEIT = Trap(
    "counterfeited pair",
    "A counterfeited pair was given the win.",
    "Only the top two pairs play. A third is no better than a single card.",
    lambda d: _in_one_category(d) & d.holds(d.mine, "TWO_PAIR"),
    _third_pair_wins,
    lambda d: d.holds(d.board, "TWO_PAIR"),
)
_ANY_FIVE = "Any five of the seven cards may play."
STRAIGHT_MISSED = _overlooked("STRAIGHT", _ANY_FIVE)
FLUSH_MISSED = _overlooked("FLUSH", _ANY_FIVE)

_BLIND = "The Blind is paid only on a winning straight or better."
BLIND_MISSED = Trap(
    "blind missed",
    "The Blind was not paid.",
    _BLIND,
    lambda d: (d.mine > d.theirs) & d.has_bonus,
    lambda s: [s.with_bonus(0)],
)
BLIND_ODDS = Trap(
    "blind at wrong odds",
    "The Blind was paid at the wrong odds.",
    "",
    BLIND_MISSED.fits,
    _blind_at_other_odds,
)
BLIND_ON_A_SMALL_HAND = Trap(
    "blind on a small hand",
    "The Blind was paid on less than a straight.",
    _BLIND,
    lambda d: (d.mine > d.theirs) & ~d.has_bonus,
    lambda s: [s.with_bonus(1)],
    lambda d: d.wins_side_bet,  # or a lost side bet would give it away
)
BLIND_ON_A_LOSER = Trap(
    "blind on a loser",
    "The Blind was paid on a losing hand.",
    _BLIND,
    lambda d: d.lost & d.has_bonus,
    lambda s: [s.with_bonus(_blind_odds(s))],
)
SIDE_TAKEN = traps.SIDE_TAKEN._replace(
    rule="{side} goes by the player’s best five, even when the dealer beats them."
)
SIDE_AFTER_A_FOLD = traps.SIDE_AFTER_A_FOLD._replace(
    name="side bet after a fold",
    dealt=lambda d: d.holds(d.board, "TRIPS") & (d.mine == d.board),
)

# An error takes the name of the first of these that explains it, and a right round its rule.
BOARD_TRAPS = (
    *(traps.CAP_IGNORED, ANTE_PAID, ANTE_TAKEN, BOARD_PLAYS, SIXTH_CARD),
    *(COUNTERFEIT, KICKER_MISREAD, KICKER_IGNORED, STRAIGHT_MISSED, FLUSH_MISSED, QUALIFIER_MISSED),
    *(SIDE_AFTER_A_FOLD, SIDE_TAKEN),
    *(BLIND_MISSED, BLIND_ODDS, BLIND_ON_A_SMALL_HAND, BLIND_ON_A_LOSER),
    *(traps.LOSER_PAID, traps.WINNER_TAKEN, traps.WRONG_AMOUNT, traps.WRONG_ODDS),
)
