"""Finding the cards for a trap, and settling them rightly or wrongly."""

import random
from collections.abc import Iterator
from decimal import Decimal

import numpy as np

from fcpengine.cards import Cards
from fcpengine.dealt import DealtRound
from fcpengine.games import Game
from fcpengine.payouts import House, pay
from fcpengine.simulation import deal_rounds
from fcptrainer.staff.dealer_check.mix import spread
from fcptrainer.staff.dealer_check.settled import SettledRound
from fcptrainer.staff.dealer_check.showdown import Deals, Showdown
from fcptrainer.staff.dealer_check.traps import ADDED_TO, Trap

_ANTES = (10, 15, 20, 25, 50)
_SIDE_BETS = (0, 5, 10, 15)
_BATCH = 1000


def settled_round(rng: random.Random, house: House) -> SettledRound:
    (trap,) = spread(rng, house.game, 1)
    return plant(rng, house, trap, error=rng.random() < 1 / 2)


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


def _rounds(rng: random.Random, game: Game, trap: Trap) -> Iterator[tuple[Cards, Cards]]:
    strengths, generator = game.counter().strengths, np.random.default_rng(rng.getrandbits(64))
    while True:
        rounds = deal_rounds(game, generator, _BATCH)
        deals = Deals(game, strengths(rounds.players), strengths(rounds.dealers))
        for row in np.flatnonzero(trap.fits(deals) & trap.dealt(deals)):
            yield tuple(rounds.players[row].tolist()), tuple(rounds.dealers[row].tolist())


def _bet_on(rng: random.Random, game: Game, trap: Trap, player: Cards, dealer: Cards) -> DealtRound:
    most = game.actions[-1].stake
    stake = 0 if trap.folded else rng.choice((1, *range(1, most + 1), most))
    bets = Decimal(rng.choice(_ANTES)), Decimal(rng.choice(_SIDE_BETS))
    return DealtRound.heads_up(player, dealer, stake, *bets)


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
