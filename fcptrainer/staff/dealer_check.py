"""Settled rounds, some with a planted error. The key is worked out from the cards, never stored."""

import random
from collections.abc import Callable
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import combinations
from typing import NamedTuple

import numpy as np

from fcpengine.cards import ACE, Cards, rank_of
from fcpengine.games import FOUR_CARD
from fcpengine.hands import BestHand
from fcpengine.payouts import House, Payout, Wagers, pay
from fcpengine.simulation import deal_rounds
from fcptrainer.text.grammar import listed
from fcptrainer.text.numbers import money

_ERROR_SHARE = 0.45
_ORDINARY_SHARE = 0.25
_POOL = 20_000
_HANDS = FOUR_CARD.hands
_PAIR, _TWO_PAIR, _STRAIGHT, _FLUSH, _TRIPS = (
    _HANDS.categories[name] for name in ("PAIR", "TWO_PAIR", "STRAIGHT", "FLUSH", "TRIPS")
)


class Showdown(NamedTuple):
    wagers: Wagers
    house: House
    mine: BestHand
    theirs: BestHand

    @classmethod
    def of(cls, wagers: Wagers, house: House) -> "Showdown":
        return cls(wagers, house, _HANDS.best(wagers.player), _HANDS.best(wagers.dealer))

    @property
    def right(self) -> Payout:
        return pay(self.wagers, self.house)

    @property
    def reversed(self) -> Payout:
        return self.right._replace(ante=-self.right.ante, play=-self.right.play)

    @property
    def tied(self) -> bool:
        return self.mine.value == self.theirs.value

    @property
    def dealer_has_the_fifth_card(self) -> bool:
        return _fifth(self.wagers.dealer, self.theirs) > _fifth(self.wagers.player, self.mine)

    @property
    def wheel_decides(self) -> bool:
        """The winner has A-2-3-4, and would lose without it."""
        sides = (self.mine.value, self.wagers.player), (self.theirs.value, self.wagers.dealer)
        (loser, _), (winner, cards) = sorted(sides)
        others = [
            value for four in combinations(cards, 4) if (value := _HANDS.best(four).value) != winner
        ]
        return winner == (_STRAIGHT, (2, 1, 0, ACE)) and max(others) < loser < winner


def _fifth(cards: Cards, best: BestHand) -> int:
    return max(rank_of(card) for card in cards if card not in best.cards)


class Trap(NamedTuple):
    lesson: str
    stakes: tuple[int, ...]
    likely: Callable[[int, int, bool], bool]  # a quick sieve: both categories, and whether tied
    fits: Callable[[Showdown], bool]
    wrong: Callable[[Showdown], Payout]


_RAISES = (1, 2, 3)
TRAPS = {
    "tie pushed": Trap(
        "A tie was pushed. Ties go to the player.",
        _RAISES,
        lambda _a, _b, tied: tied,
        lambda s: s.tied,
        lambda s: s.right._replace(ante=Decimal(0), play=Decimal(0)),
    ),
    "fifth card": Trap(
        "A fifth card was used as a kicker. Only four play, so this is a tie, and the player wins.",
        _RAISES,
        lambda _a, _b, tied: tied,
        lambda s: s.tied and s.dealer_has_the_fifth_card,
        lambda s: s.reversed,
    ),
    "tie taken": Trap(
        "A tie was taken. Ties go to the player.",
        _RAISES,
        lambda _a, _b, tied: tied,
        lambda s: s.tied and not s.dealer_has_the_fifth_card,
        lambda s: s.reversed,
    ),
    "flush over trips": Trap(
        "A flush was ranked over three of a kind. With four cards, three of a kind is higher.",
        _RAISES,
        lambda a, b, _: {a, b} == {_FLUSH, _TRIPS},
        lambda s: {s.mine.value.category, s.theirs.value.category} == {_FLUSH, _TRIPS},
        lambda s: s.reversed,
    ),
    "low straight": Trap(
        "A-2-3-4 was missed. It is a straight, the lowest.",
        _RAISES,
        lambda a, b, _: max(a, b) == _STRAIGHT,
        lambda s: s.wheel_decides,
        lambda s: s.reversed,
    ),
    "bonus missed": Trap(
        "The Ante Bonus was missed. It is paid even when the hand loses.",
        _RAISES,
        lambda a, b, _: b >= a >= _TRIPS,
        lambda s: s.right.bonus > 0 > s.right.ante,
        lambda s: s.right._replace(bonus=Decimal(0)),
    ),
    "bonus on the raise": Trap(
        "The Ante Bonus was paid on the raise. It is paid on the ante alone.",
        (2, 3),
        lambda a, _b, _: a >= _TRIPS,
        lambda s: s.right.bonus > 0,
        lambda s: s.right._replace(bonus=s.right.bonus * s.wagers.stake),
    ),
    "aces up after a fold": Trap(
        "Aces Up was settled against this house’s rule for a folded hand.",
        (0,),
        lambda a, _b, _: a in (_PAIR, _TWO_PAIR),
        lambda s: _under_the_other_rule(s) != s.right,
        lambda s: _under_the_other_rule(s),
    ),
}
_ORDINARY = Trap("", (0, 1, 1, 2, 3, 3), lambda *_: True, lambda _: True, lambda s: s.right)


def _under_the_other_rule(showdown: Showdown) -> Payout:
    house = showdown.house
    return pay(showdown.wagers, replace(house, fold_forfeits_side=not house.fold_forfeits_side))


@dataclass(frozen=True)
class SettledRound:
    wagers: Wagers
    house: House
    paid: Payout

    @property
    def has_error(self) -> bool:
        return self.paid != pay(self.wagers, self.house)

    @property
    def error_name(self) -> str:
        showdown = Showdown.of(self.wagers, self.house)
        made = (
            name
            for name, trap in TRAPS.items()
            if trap.fits(showdown) and trap.wrong(showdown) == self.paid
        )
        return next(made, "other") if self.has_error else ""

    @property
    def explanation(self) -> str:
        if not self.has_error:
            return "Every bet was settled correctly."
        right = pay(self.wagers, self.house)
        fixes = [
            f"{part} {money(float(due), True)}"
            for part, due, paid in zip(self.house.parts, right, self.paid, strict=True)
            if due != paid
        ]
        lesson = TRAPS[self.error_name].lesson + " " if self.error_name in TRAPS else ""
        return f"{lesson}It should have been: {listed(fixes)}."


def settled_round(rng: random.Random, house: House) -> SettledRound:
    """Tricky rounds are often paid rightly, so that the cards alone give nothing away."""
    if rng.random() < _ORDINARY_SHARE:
        return plant(rng, house, _ORDINARY, error=False)
    trap = rng.choice(list(TRAPS.values()))
    return plant(rng, house, trap, error=rng.random() < _ERROR_SHARE / (1 - _ORDINARY_SHARE))


def plant(rng: random.Random, house: House, trap: Trap, error: bool) -> SettledRound:

    strengths = house.game.counter().strengths
    generator, stake = np.random.default_rng(rng.getrandbits(64)), rng.choice(trap.stakes)
    ante = Decimal(rng.choice((5, 10, 15, 25)))
    aces_up = Decimal(rng.choice((5, 10) if trap.stakes == (0,) else (0, 5, 10)))
    while True:
        rounds = deal_rounds(house.game, generator, _POOL)
        mine, theirs = strengths(rounds.players), strengths(rounds.dealers)
        facts = zip(
            _HANDS.categories_of(mine).tolist(),
            _HANDS.categories_of(theirs).tolist(),
            mine == theirs,
            strict=True,
        )
        for row in (row for row, each in enumerate(facts) if trap.likely(*each)):
            cards = tuple(rounds.players[row].tolist()), tuple(rounds.dealers[row].tolist())
            showdown = Showdown.of(Wagers(*cards, ante, stake, aces_up), house)
            if trap.fits(showdown):
                return SettledRound(
                    showdown.wagers, house, trap.wrong(showdown) if error else showdown.right
                )
