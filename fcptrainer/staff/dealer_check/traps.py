"""The ways in which a round is settled wrongly."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import NamedTuple

from fcpengine.payouts import Payout, SideRule, pay
from fcpengine.rules import Outcome, Pay
from fcptrainer.staff.dealer_check.showdown import Deals, Mask, Showdown

CHIP = 5  # the smallest on the table
PAID, PUSHED, TAKEN = Pay(1, 1), Pay(0, 0), Pay(-1, -1)

_Sieve = Callable[[Deals], Mask]
_Slips = Callable[[Showdown], Iterable[Payout]]


class Trap(NamedTuple):
    """In its words, `{play}` and `{side}` stand for the game's names for those bets."""

    name: str  # stored with a drill's result
    error: str
    rule: str  # true of every round that it fits, however that was settled
    fits: _Sieve
    slips: _Slips
    dealt: _Sieve = lambda deals: deals.playable  # of the rounds that it fits, those to show
    folded: bool | None = False  # None if it fits either way
    usual_bets: bool | None = True  # it fits only rounds that have them, or only those that do not

    def wrong_payouts(self, showdown: Showdown) -> list[Payout]:
        if self.usual_bets not in (None, showdown.has_usual_bets):
            return []
        if self.folded == bool(showdown.dealt.seat.stake) or not self.fits(showdown.as_deals)[0]:
            return []
        return [each for each in self.slips(showdown) if each != showdown.due]


def _as(pays: Pay, when: Callable[[Showdown], bool] = lambda _: True) -> _Slips:
    return lambda showdown: [showdown.settled_as(pays)] if when(showdown) else []


def reversal(showdown: Showdown) -> list[Payout]:
    return [showdown.settled_as(TAKEN if showdown.due.ante > 0 else PAID)]


def _miscounted(showdown: Showdown) -> list[Payout]:
    """A chip too many or too few, or a raise paid as if it were another number of antes."""
    due, dealt = showdown.due, showdown.dealt
    stakes = range(1, showdown.house.game.actions[-1].stake + 1)
    plays = [due.play - CHIP, due.play + CHIP, *(dealt.seat.ante * stake for stake in stakes)]
    slips = [due._replace(play=play) for play in plays]
    slips += [due._replace(ante=due.ante + chip) for chip in (-CHIP, CHIP)]
    return [each for each in slips if each.ante > 0 and each.play > 0]


def other_odds(table: Iterable[float], line: int) -> list[float]:
    """Those of the lines above and below; in a table that has no others, one more."""
    pays = list(table)
    beside = [odds for odds in pays[max(line - 1, 0) : line + 2] if odds != pays[line]]
    return beside or [pays[line] + 1]


def _side_at_other_odds(showdown: Showdown) -> Iterable[Payout]:
    if showdown.side_line is None or showdown.due.side < 0:
        return []
    return map(showdown.with_side, other_odds(showdown.side_pays, showdown.side_line))


def _side_loser_paid(showdown: Showdown) -> list[Payout]:
    return [showdown.with_side(showdown.side_pays[-1])] if showdown.side_line is None else []


def _without_the_top_line(showdown: Showdown) -> list[Payout]:
    bet, pays = showdown.side_bet, showdown.side_pays
    return [showdown.with_side(pays[1])] if bet.optional_top and len(pays) == len(bet.hands) else []


def _under_the_other_rule(showdown: Showdown) -> list[Payout]:
    house, (pays, forfeits) = showdown.house, showdown.house.sides[0]
    return [pay(showdown.dealt, house.with_side(0, SideRule(pays, not forfeits)))]


def _bonus_on_the_raise(showdown: Showdown) -> list[Payout]:
    """In place of the ante, or as well."""
    due, stake = showdown.due, showdown.dealt.seat.stake
    return [due._replace(bonus=due.bonus * antes) for antes in (stake, stake + 1)]


def _barely_qualified(deals: Deals) -> Mask:
    hands = deals.game.hands
    category, ranks = hands.values[deals.game.qualifier]
    barely = deals.theirs < hands.first_strength(category, ranks[0] + 1)
    return deals.qualified & barely & bool(deals.game.qualifier)


def _plain(deals: Deals) -> Mask:
    return deals.contested & deals.near


LOSER_PAID = Trap("loser paid", "A losing hand was paid.", "", lambda d: d.lost, _as(PAID), _plain)
WINNER_TAKEN = Trap(
    "winner taken", "A winning hand was taken.", "", lambda d: d.won, _as(TAKEN), _plain
)
WRONG_AMOUNT = Trap(
    "wrong amount", "A winner was paid the wrong amount.", "", lambda d: d.won, _miscounted, _plain
)
WRONG_ODDS = Trap(
    "wrong odds",
    "{side} was paid at the wrong odds.",
    "",
    lambda d: d.wins_side_bet,
    _side_at_other_odds,
)
# This one changes the bets, which are then paid as they lie.
ADDED_TO = Trap(
    "bet added to",
    "Chips were added after the cards were seen, and the dealer paid them.",
    "",
    lambda d: d.won,
    lambda _: [],
    _plain,
)

_NO_HAND = "When the dealer does not qualify, the Ante wins and the {play} bet pushes"
UNQUALIFIED_PAID = Trap(
    "paid without a qualifier",
    "The {play} bet was paid though the dealer did not qualify.",
    f"{_NO_HAND}.",
    lambda d: ~d.qualified,
    _as(PAID),
)
UNQUALIFIED_TAKEN = Trap(
    "taken without a qualifier",
    "The bets were taken though the dealer did not qualify.",
    f"{_NO_HAND}, even if his hand is the higher.",
    lambda d: ~d.qualified & (d.mine < d.theirs),
    _as(TAKEN),
    lambda d: d.near,
)
QUALIFIER_MISSED = Trap(
    "qualifier missed",
    "The round was settled as if the dealer had not qualified.",
    "The dealer qualifies with {qualifier} or better.",
    _barely_qualified,
    lambda s: [s.settled_as(s.house.game.pays[Outcome.UNQUALIFIED])],
)

TIE_PUSHED = Trap("tie pushed", "A tie was pushed.", "", lambda d: d.tied, _as(PUSHED))
TIE_PAID = Trap("tie paid", "A tie was paid.", "", lambda d: d.tied, _as(PAID))
TIE_TAKEN = Trap("tie taken", "A tie was taken.", "", lambda d: d.tied, _as(TAKEN))
FIFTH_CARD = Trap(
    "fifth card",
    "A fifth card was used to break a tie.",
    "Only four cards play.",
    lambda d: d.tied,
    _as(TAKEN, lambda s: s.lead_left_over < 0),
)
FALSE_TIE = Trap(
    "false tie",
    "The bets were pushed, but this is no tie.",
    "Every card that plays counts, down to the last.",
    lambda d: (d.won | d.lost) & (abs(d.mine - d.theirs) <= 3),
    _as(PUSHED, lambda s: s.mine.value.in_brief == s.theirs.value.in_brief),
)
FLUSH_OVER_TRIPS = Trap(
    "flush over trips",
    "A flush was ranked over three of a kind.",
    "In this game three of a kind beats a flush.",
    lambda d: d.between("FLUSH", "TRIPS"),
    reversal,
)
FLUSH_OVER_STRAIGHT = Trap(
    "flush over straight",
    "A flush was ranked over a straight.",
    "With three cards, a straight beats a flush.",
    lambda d: d.between("FLUSH", "STRAIGHT") & (d.game.hands.size == 3),
    reversal,
)
LOW_STRAIGHT = Trap(
    "low straight",
    "A straight was missed.",
    "An ace may be low: {lowest} is the lowest straight.",
    lambda d: (d.won & d.holds(d.mine, "STRAIGHT")) | (d.lost & d.holds(d.theirs, "STRAIGHT")),
    lambda s: reversal(s) if s.low_straight_decides else [],
)

_BONUS = "The Ante Bonus is paid on the Ante alone, win or lose."
BONUS_MISSED = Trap(
    "bonus missed",
    "The Ante Bonus was missed.",
    _BONUS,
    lambda d: d.has_bonus,
    lambda s: [s.with_bonus(0)],
    lambda d: d.lost,
)
BONUS_ON_THE_RAISE = Trap(
    "bonus on the raise",
    "The Ante Bonus was paid on the {play} bet.",
    _BONUS,
    lambda d: d.has_bonus,
    _bonus_on_the_raise,
)
BONUS_ON_A_FLUSH = Trap(
    "bonus on a flush",
    "An Ante Bonus was paid on a flush.",
    "A flush earns no Ante Bonus.",
    lambda d: d.holds(d.mine, "FLUSH") & ~d.has_bonus,
    lambda s: [s.with_bonus(min(s.house.game.bonus.lines.values()))],
)
SIDE_TAKEN = Trap(
    "side bet taken",
    "{side} was taken with the losing hand.",
    "{side} goes by the player’s own cards, even when the dealer beats them.",
    lambda d: d.lost & d.wins_side_bet,
    lambda s: [s.with_side(-1)],
)
SIDE_AFTER_A_FOLD = Trap(
    "aces up after a fold",
    "{side} was settled against this casino’s rule for a folded hand.",
    "Here {side} {after_a_fold} after a fold.",
    lambda d: d.wins_side_bet,
    _under_the_other_rule,
    lambda d: d.holds(d.mine, "PAIR") | d.holds(d.mine, "TWO_PAIR"),
    folded=True,
)

MINI_ROYAL_MISSED = Trap(
    "mini royal missed",
    "A Mini Royal was paid as a straight flush.",
    "A suited A-K-Q is a Mini Royal.",
    lambda d: d.mine >= d.game.side_bets[0].floors[0],
    _without_the_top_line,
)
CAP_IGNORED = Trap(
    "cap ignored",
    "The hand was paid more than the payout cap.",
    "The cap is on all that one hand wins.",
    lambda d: d.mine >= 0,
    lambda s: [pay(s.dealt, replace(s.house, cap=None))] if s.house.cap else [],
    folded=None,
    usual_bets=None,
)


def _on_other_bets(name: str, error: str, slips: _Slips) -> Trap:
    """For the game's other side bets, and for one that is made with no ante."""
    return Trap(name, error, "", lambda d: d.mine >= 0, slips, folded=None, usual_bets=False)


SIDE_WINNER_TAKEN = _on_other_bets(
    "side winner taken", "{side} won, and was taken.", lambda s: [s.with_side(-1)]
)
SIDE_LOSER_PAID = _on_other_bets("side loser paid", "{side} lost, and was paid.", _side_loser_paid)
SIDE_AT_WRONG_ODDS = _on_other_bets("side at wrong odds", WRONG_ODDS.error, _side_at_other_odds)

# An error takes the name of the first of these that explains it, so the plain ones come last.
TRAPS = (
    *(CAP_IGNORED, MINI_ROYAL_MISSED, SIDE_WINNER_TAKEN, SIDE_LOSER_PAID, SIDE_AT_WRONG_ODDS),
    *(UNQUALIFIED_TAKEN, UNQUALIFIED_PAID, QUALIFIER_MISSED),
    *(FIFTH_CARD, TIE_TAKEN, TIE_PUSHED, TIE_PAID, FALSE_TIE),
    *(FLUSH_OVER_TRIPS, FLUSH_OVER_STRAIGHT, LOW_STRAIGHT),
    *(SIDE_AFTER_A_FOLD, BONUS_MISSED, BONUS_ON_THE_RAISE, BONUS_ON_A_FLUSH, SIDE_TAKEN),
    *(LOSER_PAID, WINNER_TAKEN, WRONG_AMOUNT, WRONG_ODDS),
)
