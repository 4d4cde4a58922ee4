"""What kind of mistake a wrong amount is. A record gives only the total, so this is the likeliest
slip that comes to it."""

from collections.abc import Iterator
from decimal import Decimal
from enum import StrEnum

from fcpengine.auditing.money.dues import Bets, Completion
from fcpengine.game import Game
from fcpengine.payouts import House
from fcpengine.rules import Outcome, Settlement


class Slip(StrEnum):
    LOSER_PAID = "a loser paid"
    LOSER_PUSHED = "a loser not collected"
    WINNER_TAKEN = "a winner taken"
    WINNER_PUSHED = "a winner not paid"
    PUSH_PAID = "a push paid"
    PUSH_TAKEN = "a push taken"
    BONUS_MISSED = "a bonus missed"
    SIDE_BET_MISSED = "a side bet missed"
    WRONG_AMOUNT = "a wrong amount"
    UNQUALIFIED_PAID = "the Ante paid with no qualifier"
    UNQUALIFIED_TAKEN = "the Ante taken with no qualifier"
    QUALIFIER_MISSED = "a qualifier missed"
    BLIND_MISSED = "the Blind not paid"
    BLIND_ON_A_SMALL_HAND = "the Blind paid on a small hand"
    BLIND_ON_A_LOSER = "the Blind paid on a loser"
    BLIND_TAKEN = "a winner’s Blind taken"
    BLIND_LEFT = "the Blind not collected"
    BLIND_ODDS = "the Blind at the wrong odds"


def slip_in(paid: Decimal, way: Completion, bets: Bets, house: House) -> Slip:
    game, (stake, ending) = house.game, way
    due, wagered = way.due(bets, house), bets.ante * (1 + game.bonus.stake + stake)
    ante, play, bonus, *sides = house.odds(stake, *ending)
    on_wagers = bets.ante * Decimal(ante + play + game.bonus.stake * bonus)
    as_settled = on_wagers + paid - due  # if an Ante Bonus and the side bets were paid rightly
    if game.bonus.stake:
        for slip, wrong in _with_a_blind(game, way):
            if paid == sum(house.gains(*bets, (*wrong[:3], *sides))):
                return slip
    elif stake and due - paid == bets.ante * Decimal(bonus):
        return Slip.BONUS_MISSED
    for amount, odds in zip(bets.sides, sides, strict=False):
        if (won := amount * Decimal(odds)) > 0 and due - paid - won in (0, amount):
            return Slip.SIDE_BET_MISSED
    if on_wagers < 0 and (as_settled == wagered or due < 0 < min(paid, as_settled)):
        return Slip.LOSER_PAID
    if on_wagers > 0 and (as_settled == -wagered or due > 0 > max(paid, as_settled)):
        return Slip.WINNER_TAKEN
    if not as_settled:
        return Slip.LOSER_PUSHED if on_wagers < 0 else Slip.WINNER_PUSHED
    if ending.outcome is not Outcome.LOSE and stake and abs(as_settled) == wagered:
        return Slip.PUSH_PAID if as_settled > 0 else Slip.PUSH_TAKEN
    return Slip.WRONG_AMOUNT


def _with_a_blind(game: Game, way: Completion) -> Iterator[tuple[Slip, Settlement]]:
    """The ways to settle the Ante, the Play bet and the Blind wrongly, the likeliest first."""
    stake, (outcome, category, _) = way
    due, earned = game.settlement(stake, outcome, category), game.bonus.gain(category, 1)
    for other in game.pays:
        wrong = game.settlement(stake, other, category)
        if slip := _MISJUDGED.get((game.pays[outcome].play, game.pays[other].play)):
            yield slip, wrong
    if due.play and not due.ante:
        slip = Slip.UNQUALIFIED_PAID if due.play > 0 else Slip.UNQUALIFIED_TAKEN
        yield slip, due._replace(ante=1 if due.play > 0 else -1)
    if due.play > 0 and earned:
        yield Slip.BLIND_MISSED, due._replace(bonus=0)
    elif due.play > 0:
        yield Slip.BLIND_ON_A_SMALL_HAND, due._replace(bonus=1)
    if due.play and due.ante:
        yield Slip.QUALIFIER_MISSED, due._replace(ante=0)
    if due.play > 0:
        yield Slip.BLIND_TAKEN, due._replace(bonus=-1)
    elif due.play < 0 and earned:
        yield Slip.BLIND_ON_A_LOSER, due._replace(bonus=earned)
    if due.bonus < 0:
        yield Slip.BLIND_LEFT, due._replace(bonus=0)
    if due.play > 0 and earned:
        for odds in game.bonus.lines.values():
            yield Slip.BLIND_ODDS, due._replace(bonus=odds)


_MISJUDGED = {  # by what the Play bet was due, and what it got, to 1
    (-1, 1): Slip.LOSER_PAID,
    (-1, 0): Slip.LOSER_PUSHED,
    (1, -1): Slip.WINNER_TAKEN,
    (1, 0): Slip.WINNER_PUSHED,
    (0, 1): Slip.PUSH_PAID,
    (0, -1): Slip.PUSH_TAKEN,
}
