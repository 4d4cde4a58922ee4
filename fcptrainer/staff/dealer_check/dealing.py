"""Finding the cards for a trap, and settling them rightly or wrongly."""

import random
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal

import numpy as np

from fcpengine import limits
from fcpengine.cards import Cards
from fcpengine.dealt import DealtRound
from fcpengine.games import Game
from fcpengine.payouts import House, pay
from fcpengine.simulation import deal_rounds
from fcptrainer.staff.dealer_check import traps
from fcptrainer.staff.dealer_check.mix import spread
from fcptrainer.staff.dealer_check.settled import SettledRound
from fcptrainer.staff.dealer_check.showdown import Deals, Showdown
from fcptrainer.staff.dealer_check.traps import ADDED_TO, Trap

_ANTES = (10, 15, 20, 25, 50)
_SIDE_BETS = (0, 5, 10, 15)
_BATCH = 1000
# Shares of the drill's rounds. The last two are dealt only if the house has that rule.
_ON_OTHER_BETS, _ON_A_MINI_ROYAL, _ON_THE_CAP = 0.2, 0.03, 0.03
_OTHER_BETS_MIX = {
    traps.SIDE_WINNER_TAKEN: 2,
    traps.SIDE_LOSER_PAID: 2,
    traps.SIDE_AT_WRONG_ODDS: 1,
}


def settled_round(rng: random.Random, house: House) -> SettledRound:
    """For the drill, which has all the house's bets. An exam has only those that `plant` makes."""
    error, uncapped = rng.random() < 1 / 2, replace(house, cap=None)
    bet, pays = house.side_bet, house.side_pays
    has_mini_royal = bet.optional_top and len(pays) == len(bet.hands) and pays[0] != pays[1]
    if len(house.sides) > 1 and rng.random() < _ON_OTHER_BETS:
        settled = _on_other_bets(rng, uncapped, error)
    elif has_mini_royal and rng.random() < _ON_A_MINI_ROYAL:
        settled = plant(rng, uncapped, traps.MINI_ROYAL_MISSED, error)
    elif house.cap and rng.random() < _ON_THE_CAP:
        dealt = _past_the_cap(rng, house, house.cap)
        settled = SettledRound(dealt, dealt, uncapped, pay(dealt, uncapped))
    else:
        settled = plant(rng, uncapped, spread(rng, house.game, 1)[0], error)
    dealt = settled.lying
    if pay(dealt, house) == pay(dealt, uncapped):
        return replace(settled, house=house)
    return SettledRound(dealt, dealt, house, pay(dealt, uncapped if error else house))


def _on_other_bets(rng: random.Random, house: House, error: bool) -> SettledRound:
    """A side bet after the game's first; or the first, with no ante."""
    game, place = house.game, rng.randrange(len(house.sides))
    (trap,) = rng.choices(list(_OTHER_BETS_MIX), list(_OTHER_BETS_MIX.values()))
    rounds = _rounds(rng, game, trap._replace(dealt=trap.fits))
    while True:
        sides = *[Decimal(0)] * place, Decimal(rng.choice(_SIDE_BETS[1:]))
        dealt = _bet_on(rng, game, trap, *next(rounds)).with_seat(sides=sides)
        if not place:
            dealt = dealt.with_seat(ante=Decimal(0), stake=0)
        elif not Showdown(dealt, house).as_deals.playable[0]:
            dealt = dealt.with_seat(stake=0)
        if wrongs := _mispaid(dealt, house, trap):
            wrong = rng.choice(wrongs)
            return wrong if error else replace(wrong, paid=wrong.due)


def _past_the_cap(rng: random.Random, house: House, cap: Decimal) -> DealtRound:
    """One of the best hands, with a side bet large enough to win more than the cap."""
    game, bet = house.game, house.side_bet
    best = traps.CAP_IGNORED._replace(dealt=lambda deals: deals.mine >= bet.floors[1])
    dealt = _bet_on(rng, game, best, *next(_rounds(rng, game, best)))
    odds = max(house.side_pays[Showdown(dealt, house).side_line or 0], 1)
    side = _ANTES[-1] * (cap // (odds * _ANTES[-1]) + 1)
    return dealt.with_seat(sides=(min(side, Decimal(limits.SIDE_BET.high)),))


def plant(rng: random.Random, house: House, trap: Trap, error: bool) -> SettledRound:
    """The cards and bets are chosen without regard to `error`, so they cannot give it away."""
    rounds = _rounds(rng, house.game, trap)
    while True:
        dealt = _bet_on(rng, house.game, trap, *next(rounds))
        wrongs = _added_to(dealt, house) if trap is ADDED_TO else _mispaid(dealt, house, trap)
        if wrongs:
            wrong = rng.choice(wrongs)
            honest = rng.choice((wrong.placed, wrong.lying))
            return wrong if error else SettledRound(honest, honest, house, pay(honest, house))


def _rounds(rng: random.Random, game: Game, trap: Trap) -> Iterator[tuple[Cards, ...]]:
    """The player's cards, the dealer's and the board."""
    generator = np.random.default_rng(rng.getrandbits(64))
    while True:
        rounds = deal_rounds(game, generator, _BATCH)
        *hands, boards = parts = rounds.players, rounds.dealers, rounds.boards
        mine, theirs = (game.strengths(np.hstack([each, boards])) for each in hands)
        deals = Deals(game, mine, theirs, game.strengths(boards) if game.board_cards else 0 * mine)
        for row in np.flatnonzero(trap.fits(deals) & trap.dealt(deals)):
            yield tuple(tuple(part[row].tolist()) for part in parts)


def _bet_on(rng: random.Random, game: Game, trap: Trap, *cards: Cards) -> DealtRound:
    (player, dealer, board), most = cards, game.actions[-1].stake
    stake = 0 if trap.folded else rng.choice((1, *range(1, most + 1), most))
    bets = Decimal(rng.choice(_ANTES)), Decimal(rng.choice(_SIDE_BETS))
    return DealtRound.heads_up(player, dealer, stake, *bets)._replace(board=board)


def _mispaid(dealt: DealtRound, house: House, trap: Trap) -> list[SettledRound]:
    """Leaves out what another trap explains better: a plain loser is not a missed straight."""
    payouts = trap.wrong_payouts(Showdown(dealt, house))
    rounds = (SettledRound(dealt, dealt, house, paid) for paid in payouts)
    return [each for each in rounds if each.trap is trap]


def _added_to(placed: DealtRound, house: House) -> list[SettledRound]:
    """To a bet that is still within the rules: where it must match the ante, both are added to."""
    if house.game.has_one_line:
        larger = [
            placed.with_seat(ante=Decimal(ante)) for ante in _ANTES if ante > placed.seat.ante
        ]
    else:
        stakes = range(placed.seat.stake + 1, house.game.actions[-1].stake + 1)
        larger = [placed.with_seat(stake=stake) for stake in stakes]
    return [SettledRound(placed, each, house, pay(each, house)) for each in larger]
