"""Exact decisions for many deals at once, where some dealer cards are seen only in part."""

import math
from collections.abc import Iterable, Mapping
from functools import cache
from typing import NamedTuple

import numpy as np

from fcpengine.arrays import Flags, Floats, Ints
from fcpengine.cards import DECK
from fcpengine.decision import decide_dealt
from fcpengine.game import Game
from fcpengine.reads import Kinds, ReadKind, read_of
from fcpengine.rules import Counts
from fcpengine.streets import BoardFlash

_STEPS_TO_LIST = 40  # one way to fill the reads, in the units of `Counter.effort`
_STEPS_TO_SOLVE = 900_000  # street by street; three times that for each hidden card of the dealer's


class Sight(NamedTuple):
    """What a player has to go on, on one hand."""

    known: int
    partial: Kinds = ()  # how the last of those cards are seen
    seats: int = 0
    flashed: BoardFlash | None = None

    @property
    def whole(self) -> int:
        return self.known - len(self.partial)

    @property
    def kinds(self) -> Kinds:
        """How each known card is seen."""
        return (ReadKind.CARD,) * self.whole + self.partial

    @property
    def code(self) -> str:
        """Its key in the shipped table."""
        flashed = filter(None, [self.flashed])
        return " ".join([str(self.known), *sorted(self.partial), str(self.seats), *flashed])


Shares = Mapping[Sight, float]  # of the hands, adding up to 1


class Weighed(NamedTuple):
    ev: Floats  # [deal, action]
    play: Ints  # one best action
    ev_if_whole: Floats  # of best play, had the partly seen cards been seen whole


def weigh(game: Game, players: Ints, seen: Ints, dead: Ints, kinds: Kinds) -> Weighed:
    """`seen` holds true cards, of which the last are told apart only as `kinds` allow."""
    if not kinds:
        found = decide_dealt(game, players, seen, dead)
        ev = found.ev
        return Weighed(ev, found.play, ev.max(axis=1))
    deal, filled = _fillings(np.hstack([players, dead]), seen, kinds)
    each = decide_dealt(game, players[deal], filled, dead[deal])
    starts = np.searchsorted(deal, np.arange(len(players)))
    parts = np.broadcast_arrays(*each.counts)
    counts = Counts(*(np.add.reduceat(part, starts) for part in parts))
    bonus = each.bonus[starts]
    # In floats, since a large bonus times so many hands would overflow.
    nets = [game.net(action.stake, counts, 0 * bonus) for action in game.actions]
    ev = (np.array(nets) / counts.total).T
    ev[:, 1:] += bonus[:, None]
    if_whole = np.bincount(deal, each.ev.max(axis=1)) / np.bincount(deal)
    return Weighed(ev, game.best_plays(counts, bonus), if_whole)


def warm_up(game: Game, sights: Iterable[Sight], deals: float) -> None:
    """Load the fast counter, if weighing that many deals calls for it."""
    for sight in sights:
        game.warm_up(math.inf if sight.partial or sight.seats else deals, sight.known)


def effort(game: Game, sight: Sight) -> int:
    """What one deal costs to weigh, on average."""
    if len(game.streets) > 1:
        return int(_STEPS_TO_SOLVE * 3 ** (game.dealer_cards - sight.known))
    one = game.counter().effort(sight.known, game.player_cards * (1 + sight.seats))
    if not sight.partial:
        return one
    ways = math.prod(_looks_alike(kind).sum(axis=1).mean() for kind in sight.partial)
    orders = math.prod(math.factorial(sight.partial.count(kind)) for kind in set(sight.partial))
    return round(ways / orders * (one + _STEPS_TO_LIST))


def _fillings(blocked: Ints, seen: Ints, kinds: Kinds) -> tuple[Ints, Ints]:
    """Every way to put cards behind the reads: the deal that it is for, and the dealer's cards.

    Reads that are alike take their cards in rising order, which thins all of a deal's ways evenly.
    """
    whole, deck = seen.shape[1] - len(kinds), np.array(DECK)
    free = np.ones((len(seen), len(DECK)), bool)
    np.put_along_axis(free, np.hstack([blocked, seen[:, :whole]]), False, axis=1)
    fits = [_looks_alike(kind)[seen[:, place]] & free for place, kind in enumerate(kinds, whole)]
    deal, filled = np.arange(len(seen)), seen[:, :whole]
    for place, fit in enumerate(fits):
        allowed = fit[deal]
        for earlier, taken in zip(fits[:place], filled.T[whole:, :, None], strict=True):
            alike = (earlier == fit).all(axis=1)[deal, None]
            allowed &= (deck > taken) | (~alike & (deck != taken))
        way, card = np.nonzero(allowed)
        deal, filled = deal[way], np.column_stack([filled[way], card])
    return deal, filled


@cache
def _looks_alike(kind: ReadKind) -> Flags:
    """[card, card]"""
    reads = [read_of(card, kind) for card in DECK]
    return np.array([[one == other for other in reads] for one in reads])
